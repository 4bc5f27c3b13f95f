"""What a layout prints."""

from collections.abc import Callable
from dataclasses import dataclass

JOURNAL = "Cuadernos de Psicología y Sociedad"
ISSUE = "Vol. 12, núm. 2, julio-diciembre de 2021, pp. 45-62. ISSN 1234-5679"
DOI = "https://doi.org/10.5555/cps.2021.45"
AFFILIATION = "Departamento de Psicología Social, Universidad del Ejemplo, México"
DATES = "Recibido: 3 de marzo de 2021. Aceptado: 18 de junio de 2021."
FUNDING = (
    "Este trabajo forma parte de un proyecto financiado por el fondo de investigación de la universidad, y se "
    "presentó en una versión anterior en el seminario del departamento."
)
LICENCE = "Este es un artículo de acceso abierto distribuido bajo los términos de la licencia Creative Commons BY 4.0."


@dataclass(frozen=True)
class Content:
    """Front matter by language, and paragraphs."""

    title: dict[str, str]
    abstract: dict[str, str]
    keywords: dict[str, list[str]]
    authors: list[str]
    body: list[str]

    def escaped(self, escape: Callable[[str], str]) -> "Content":
        """The same in a typesetter's notation."""
        return Content(
            {lang: escape(text) for lang, text in self.title.items()},
            {lang: escape(text) for lang, text in self.abstract.items()},
            {lang: list(map(escape, listed)) for lang, listed in self.keywords.items()},
            list(map(escape, self.authors)),
            list(map(escape, self.body)),
        )

    def listed(self, lang: str, separator: str = ", ") -> str:
        """One keyword list."""
        return separator.join(self.keywords[lang])

    @property
    def byline(self) -> str:
        """All the authors."""
        return ", ".join(self.authors)

    @property
    def citation(self) -> str:
        """How the journal asks to be cited."""
        return f"{self.byline} (2021). {self.title['es']}. {JOURNAL}, 12(2), 45-62. {DOI}"
