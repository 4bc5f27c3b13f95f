"""A made-up paper, and a printer that lays it out as different journals would."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from termclue.core.paper import Paper
from termclue.ingest.readers.cleaning.tidy import tidy

SAMPLE = SimpleNamespace(
    title={
        "es": "Efecto de la sombra sobre el rendimiento de los cafetales de ladera",
        "en": "Effect of shade on the yield of hillside coffee plantations",
    },
    abstract={
        "es": "Se mide el efecto de la sombra sobre el rendimiento de veinte cafetales de ladera durante tres "
        "cosechas. Los árboles altos reducen la temperatura del suelo y retrasan la maduración del grano.",
        "en": "We measure the effect of shade on the yield of twenty hillside coffee plantations over three harvests. "
        "Tall trees lower the temperature of the soil and delay the ripening of the bean.",
    },
    keywords={
        "es": ("Cultivo de café", "Árboles de sombra", "Humedad del suelo"),
        "en": ("Coffee growing", "Shade trees", "Soil moisture"),
    },
    lists={
        "es": "Cultivo de café, Árboles de sombra, Humedad del suelo",
        "en": "Coffee growing, Shade trees, Soil moisture",
    },
    authors="Irene Valcuende Soto y Mateo Larrañeta",
    body="El café se cultiva desde hace dos siglos en las laderas de la sierra, donde las familias conservan los "
    "árboles del bosque para proteger las plantas del sol y de la lluvia. En los últimos años muchos los han talado.",
)


class Printer:
    """Draws wrapped text. `y` is measured from the top of the page, and goes on from the last paragraph."""

    def __init__(self, **options):
        self.buffer = BytesIO()
        self.canvas = Canvas(self.buffer, pagesize=(600, 800), **options)
        self.y = 60

    def put(self, text, size=10, font="Times-Roman", x=60, y=None, width=480, after=8):
        self.y = y or self.y
        self.canvas.setFont(font, size)
        for line in simpleSplit(text, font, size, width):
            self.y += 1.2 * size
            self.canvas.drawString(x, 800 - self.y, line)
        self.y += after

    def turn(self):
        self.canvas.showPage()
        self.y = 60

    def data(self):
        self.canvas.save()
        return self.buffer.getvalue()


@pytest.fixture
def sample():
    return SAMPLE


@pytest.fixture
def new_printer():
    return Printer


@pytest.fixture
def printer():
    return Printer()


@pytest.fixture
def paper_in():
    def paper_in(reader, data, name="paper"):
        [paper] = reader.read(data.encode() if isinstance(data, str) else data, name)
        assert isinstance(paper, Paper)
        return tidy(paper)

    return paper_in


@pytest.fixture
def front_of():
    return lambda paper: (paper.title, paper.abstract, paper.keywords)
