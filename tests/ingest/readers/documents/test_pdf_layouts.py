import pytest

from termclue.ingest.readers.documents import pdf

BOLD, ITALIC = "Times-Bold", "Times-Italic"


def stacked(page, paper):
    page.put(paper.title["es"], 16, BOLD)
    page.put(paper.title["en"], 13, ITALIC)
    page.put(paper.authors, 11)
    page.put("Department of Plant Science, University of the Southern Hills", 9)
    page.put("Resumen: " + paper.abstract["es"], after=0)
    page.put("Palabras clave: " + paper.lists["es"])
    page.put("Abstract: " + paper.abstract["en"], after=0)
    page.put("Key words: " + paper.lists["en"], after=0)
    page.put("1. Introducción")
    page.put(paper.body)


def labels_swapped(page, paper):
    page.put(paper.title["es"], 12, BOLD, after=0)
    page.put(paper.title["en"], 12, BOLD)
    for lang, abstract, keywords in ("es", "ABSTRACT", "Keywords"), ("en", "RESUMEN", "Palabras clave"):
        page.put(abstract, font=BOLD)
        page.put(paper.abstract[lang])
        page.put(f"{keywords}: {paper.lists[lang]}.")
    page.put(paper.body)


def side_by_side(page, paper):
    page.put(f"{paper.title['es']} / {paper.title['en']}", 14, BOLD)
    for lang, x, abstract, keywords in ("en", 310, "Abstract", "Keywords"), ("es", 60, "Resumen", "Palabras clave"):
        page.put(abstract, font=BOLD, x=x, y=140)
        page.put(paper.abstract[lang], 9, x=x, width=230)
        page.put(f"{keywords}: {paper.lists[lang]}", 9, x=x, width=230)
    page.put(paper.body, y=280)


def keywords_in_a_sidebar(page, paper):
    page.put("Cuadernos de Cafetales", 26, BOLD)
    page.put("www.cuadernos.example", 8)
    page.put(paper.title["es"], 15, BOLD)
    page.put(paper.authors, 12)
    for lang, y, abstract, keywords in (
        ("es", 220, "R E S U M E N", "Palabras clave:"),
        ("en", 340, "A B S T R A C T", "Keywords:"),
    ):
        page.put(keywords, 7, ITALIC, y=y, after=0)
        for keyword in paper.keywords[lang]:
            page.put(keyword, 7, after=0)
        page.y = y
        if lang == "en":
            page.put(paper.title["en"], 10, BOLD, x=200)
        page.put(abstract, 8, x=200)
        page.put(paper.abstract[lang], 8, x=200, width=340, after=0)
        page.put("© 2015 Editorial de la Sierra.", 8, x=400)
    page.put("Introducción", font=BOLD, y=470)
    page.put(paper.body)


def english_at_the_end(page, paper):
    page.put(paper.title["es"], 18, BOLD)
    page.put(paper.abstract["es"], 9, x=200, y=150, width=340)
    page.put(paper.lists["es"], 9, x=200, y=220)
    page.put("RESUMEN", 9, BOLD, y=150)
    page.put("Palabras clave", 9, BOLD, y=220)
    page.put(paper.body, y=280)
    for _ in range(2):
        page.turn()
        page.put(" ".join([paper.body] * 28), 9, y=100)
    page.turn()
    page.put("Resumen", font=BOLD)
    page.put("En suma, la sombra conviene a las fincas pequeñas, que no pueden pagar el riego ni los abonos químicos.")
    page.put("ABSTRACT", font=BOLD)
    page.put(paper.title["en"], 12, BOLD)
    page.put(paper.abstract["en"], 9)
    page.put("Key words: " + paper.lists["en"], 9)


def one_label_for_both(page, paper):
    page.put(paper.title["es"], 15, BOLD)
    page.put(f"({paper.title['en']})", 12)
    page.put("Resumen – Abstract", 12, BOLD)
    page.put(paper.abstract["es"])
    page.put(paper.abstract["en"])
    page.put("Keywords – Palabras clave", 12, BOLD)
    page.put(paper.lists["es"], after=0)
    page.put(paper.lists["en"])
    page.put("1 El café de ladera", 12, BOLD)
    page.put(paper.body)


def abstract_over_the_page(page, paper):
    start, end = paper.abstract["en"].split(" hillside ")
    page.put(paper.title["es"], 15, BOLD)
    page.put(paper.title["en"], 13)
    page.put("Resumen. " + paper.abstract["es"])
    page.put("Palabras clave: " + paper.lists["es"])
    page.put("Abstract. " + start, y=660)
    page.put("* Escuela de Agronomía de la Sierra.", 7, y=720)
    page.turn()
    page.put("hillside " + end)
    page.put(f"Keywords: {paper.lists['en']}. JEL classification: Q12")
    page.put(paper.body)


@pytest.mark.parametrize(
    "layout",
    [
        stacked,
        labels_swapped,
        side_by_side,
        keywords_in_a_sidebar,
        english_at_the_end,
        one_label_for_both,
        abstract_over_the_page,
    ],
)
def test_front_matter_is_found_in_each_layout(layout, printer, sample, paper_in, front_of):
    layout(printer, sample)
    paper = paper_in(pdf, printer.data())
    assert front_of(paper) == front_of(sample)
    assert sample.body in paper.text
    assert "Tall trees" not in paper.text


@pytest.mark.parametrize("drawn", ["left first", "right first", "across"])
def test_columns_are_read_one_after_the_other(drawn, printer, paper_in):
    words = ["uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho"]
    left = [(60, row, f"la columna izquierda sigue por su línea {word}") for row, word in enumerate(words)]
    right = [(320, row, f"la columna derecha sigue por su línea {word}") for row, word in enumerate(words)]
    order = {
        "left first": left + right,
        "right first": right + left,
        "across": sorted(left + right, key=lambda cell: cell[1]),
    }
    printer.put("Dos columnas en una sola página", 16, BOLD)
    for x, row, line in order[drawn]:
        printer.put(line, x=x, y=100 + 12 * row)
    assert paper_in(pdf, printer.data()).text == " ".join(line for _, _, line in left + right)


def test_running_heads_give_year_and_doi_and_stay_out_of_the_text(printer, sample, paper_in):
    for number, word in enumerate(["primera", "segunda", "tercera"]):
        printer.put("Cuadernos de la Sierra 12(3), 2019. doi:10.5555/sierra.12.3", 8, y=20)
        if not number:
            printer.put(sample.title["es"], 16, BOLD, y=60)
        printer.put(f"el texto llega a la {word} página y sigue", y=120)
        printer.put(str(2021 + number), 8, y=760)
        printer.canvas.rotate(90)
        printer.canvas.drawString(200, -20, f"Descargado por la {word} biblioteca")
        printer.turn()
    paper = paper_in(pdf, printer.data())
    assert (paper.year, paper.doi) == (2019, "10.5555/sierra.12.3")
    assert paper.text == " ".join(
        f"el texto llega a la {word} página y sigue" for word in ["primera", "segunda", "tercera"]
    )


def test_a_doi_in_a_footnote_is_not_the_papers(printer, sample, paper_in):
    stacked(printer, sample)
    printer.put("1 Olmedo, R. (2003). El Suelo. doi:10.5555/otro", 7, y=720)
    paper = paper_in(pdf, printer.data())
    assert (paper.doi, paper.year) == ("", None)


def test_a_footnote_mark_is_no_part_of_the_title(printer, sample, paper_in):
    text = printer.canvas.beginText(60, 720)
    text.setFont(BOLD, 14)
    text.textOut(sample.title["es"])
    text.setFont(BOLD, 8)
    text.setRise(6)
    text.textOut("1")
    text.setRise(0)
    printer.canvas.drawText(text)
    printer.put(sample.body, y=120)
    assert paper_in(pdf, printer.data()).title == {"es": sample.title["es"]}


def test_hanging_indents_part_the_references(printer, sample, paper_in):
    entries = [
        ("Olmedo, R. (2003). El suelo de los cafetales.", "Lima, Perú: Editorial de la Sierra."),
        ("Instituto del Café (1998). Censo de fincas.", "Quito, Ecuador: Imprenta Nacional."),
    ]
    stacked(printer, sample)
    printer.put("Referencias", font=BOLD)
    for first, second in entries:
        printer.put(first, after=0)
        printer.put(second, x=78, after=0)
    printer.put("Anexo A", font=BOLD)
    printer.put("Las fincas se visitaron en 2012.")
    paper = paper_in(pdf, printer.data())
    assert [reference.raw for reference in paper.references] == [" ".join(entry) for entry in entries]
    assert "Olmedo" not in paper.text
    assert paper.text.endswith("Las fincas se visitaron en 2012.")


def test_an_abstract_goes_on_past_a_footnote_on_the_next_page(printer, sample, paper_in):
    first, second = sample.abstract["es"].split(" Los ")
    printer.put(sample.title["es"], 16)
    printer.put(f"Resumen: {first}", y=680)
    printer.put("1 Este trabajo se hizo con una beca de la cooperativa.", 8, y=750)
    printer.turn()
    printer.put(f"Los {second}")
    printer.put(f"Palabras clave: {sample.lists['es']}")
    assert paper_in(pdf, printer.data()).abstract == {"es": sample.abstract["es"]}


def test_accents_drawn_after_their_line_go_on_their_letters(printer, paper_in):
    plain = "La educacion del nino en la montana"
    printer.put(plain, 12, y=100)
    for accent, letter in (("´", plain.index("on ")), ("˜", plain.index("no ")), ("˜", len(plain) - 2)):
        left = printer.canvas.stringWidth(plain[:letter], "Times-Roman", 12)
        printer.canvas.drawString(61 + left, 800 - 114.4, accent)
    assert paper_in(pdf, printer.data()).heading == "La educación del niño en la montaña"
