import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import InputError, Problem, QueryError
from termclue.glossary.review.imports.formats import read_changes
from termclue.glossary.review.imports.headings import heading
from termclue.glossary.review.imports.options import AmbiguousFileError, Change, ImportOptions

SCREENING = [("screening", "cribado", "rejected"), ("screening", "tamizaje", "accepted")]


def items(text, name="list.csv", codec="utf-8", languages=("es",), **options):
    return read_changes(text.encode(codec), ImportOptions(name, languages, **options))


def decisions(text, *arguments, **options):
    return [item.decision for item in items(text, *arguments, **options) if isinstance(item, Change)]


def read(text, *arguments, **options):
    """The pairs with their verdicts, and the problems."""
    return [
        str(item)
        if isinstance(item, Problem)
        else (item.decision.english, item.decision.foreign, item.decision.verdict)
        for item in items(text, *arguments, **options)
        if isinstance(item, Problem | Change)
    ]


def tbx(*entries):
    body = "".join(f"<termEntry>{entry}</termEntry>\n" for entry in entries)
    return f'<martif type="TBX" xml:lang="en"><text><body>\n{body}</body></text></martif>'


def language(tag, *terms):
    groups = (f"<tig><term>{text}</term>{fields}</tig>" for text, _, fields in (term.partition("|") for term in terms))
    return f'<langSet xml:lang="{tag}">{"".join(groups)}</langSet>'


def status(value, name="administrativeStatus"):
    return f'<termNote type="{name}">{value}</termNote>'


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("dog,perro,,perro", []),
        ("dog,perro,Accept,perro", [("dog", "perro", "accepted")]),
        ("dog,perro,SÍ,perro", [("dog", "perro", "accepted")]),
        ("dog,perro,admit,perro", [("dog", "perro", "admitted")]),
        ("dog,can,admit,perro", [("dog", "can", "admitted")]),
        ("dog,perro,reject,perro", [("dog", "perro", "rejected")]),
        ("dog,perro,Forbidden,perro", [("dog", "perro", "rejected")]),
        ("dog,,,perro", [("dog", "perro", "rejected")]),
        ("dog,can,,perro", [("dog", "perro", "rejected"), ("dog", "can", "accepted")]),
        ("dog,can,reject,perro", [("dog", "perro", "rejected"), ("dog", "can", "accepted")]),
        ("dog,can | perro,,perro", [("dog", "perro", "accepted"), ("dog", "can", "accepted")]),
        ("dog,perro,,perros", [("dog", "perro", "accepted")]),
        ("dog,perro,exclude,perro", [("dog", "", "rejected")]),
        (",perro,excluded", [("", "perro", "rejected")]),
        ("dog,perro", [("dog", "perro", "accepted")]),
        ("dog,perro,reject", [("dog", "perro", "rejected")]),
        ("dog", ["list.csv, line 2: “dog” has no translation, so the row was not taken"]),
        ("dog,#REF!,,perro", ["list.csv, line 2: #REF! is a spreadsheet's error value, and no term"]),
        ("'=dog,'-perro,ok,'-perro", [("=dog", "-perro", "accepted")]),
    ],
)
def test_a_row_of_an_edited_export(row, expected):
    assert read(f"English,Spanish,Decision,Proposed\n{row}\n") == expected


def test_a_list_of_ones_own_is_accepted_whole_as_a_spreadsheet_saves_it():
    text = "Glosario de la casa;\r\n;\r\nEspañol;Inglés\r\nniño;child\r\n;\r\nEspañol;Inglés\r\nseñal;signal\r\n"
    assert read(text, codec="cp1252") == [("child", "niño", "accepted"), ("signal", "señal", "accepted")]


def test_an_export_that_lost_its_review_columns_is_not_accepted_whole():
    (problem,) = read("English,Spanish,Confidence\ndog,perro,0.6\n")
    assert "nothing was taken, on line 2" in problem


def test_the_columns_of_an_export_may_be_moved():
    assert read("Proposed,Spanish,English\nperro,can,dog\ngato,gato,cat\n") == [
        ("dog", "perro", "rejected"),
        ("dog", "can", "accepted"),
    ]


def test_the_verdict_of_an_export_is_no_decision_wherever_it_stands():
    header = "Verdict,English,Spanish,Decision,Proposed\n"
    assert read(f"{header}usual,dog,perro,reject,perro\nadmitted,cat,gato,,gato\n") == [("dog", "perro", "rejected")]
    assert "write it under Decision" in read(f"{header}reject,dog,perro,,perro\n")[0]


def test_an_export_that_lost_its_stamps_is_warned_of():
    assert "Stamp is gone" in read("English,Spanish,Decision,Confidence,Proposed\ndog,perro,accept,1,perro\n")[0]


@pytest.mark.parametrize(
    "text",
    [
        "Term #,Source,Target\n1,therapy,terapia\n",
        "1,therapy,terapia\n2,therapy,terapia\n",
        "Entry_ID,English,Term_Info,Spanish,Term_Info\n0,therap|y,HalfPrefix,terapia*,HalfPrefix\n",
        "location,source,target,id,fuzzy,context,translator_comments,developer_comments\n,therapy,terapia,,False,,,\n",
    ],
)
def test_ids_and_a_tools_marks_are_no_terms(text):
    assert read(text, source="en") == [("therapy", "terapia", "accepted")]


def test_bars_end_stems_only_in_a_file_that_shows_it():
    warning, *pairs = read("en,es\ntherap|y,terapi|a\nevalua|tion,evalua|ción | examen\n")
    assert "line 2: a bar inside a word" in warning
    assert [each[:2] for each in pairs] == [
        ("therapy", "terapia"),
        ("evaluation", "examen"),
        ("evaluation", "evaluación"),
    ]
    assert [each[1] for each in read("en,es\nsea,océano|mar\n")] == ["mar", "océano"]
    for term, expected in (("terapi|a", "terapia"), ("entrada|salida", "entrada|salida")):
        text = tbx(language("en", "word") + language("es", "TERM")).replace("TERM", term)
        assert read(text, "a.tbx") == [("word", expected, "accepted")]


def test_a_column_of_corrections_is_understood():
    assert read("en,es-MX,Correction\ndog,perro,can\ncat,gato,\n")[:2] == [
        ("dog", "perro", "rejected"),
        ("dog", "can", "accepted"),
    ]


def test_a_bad_row_is_named_and_the_rest_is_read():
    first, second, third = read("English,Spanish,Decision\ndog,perro,maybe\ncat,,accept\ncow,vaca,ok\n")
    assert first.startswith("list.csv, line 2: 'maybe' is no decision")
    assert second == "list.csv, line 3: there is no translation of 'cat' to accept"
    assert third == ("cow", "vaca", "accepted")


def test_verdicts_under_an_unknown_heading_are_not_passed_over():
    with pytest.raises(InputError, match="line 1: head the column “Revisado” as “Decision”"):
        read("English,Spanish,Revisado\ndog,perro,sí\ncat,vaca,no\n")


@pytest.mark.parametrize(
    "text",
    [
        "English,Spanish,Status\nscreening,tamizaje,Preferred\nscreening,cribado,DO NOT USE\n",
        "Inglés;Español;Estado\nscreening;tamizaje;\nscreening;cribado;prohibido\n",
        "en,es,Acceptability\nscreening,tamizaje,preferred\nscreening,cribado,forbidden\n",
        "en,es,Forbidden\nscreening,tamizaje,FALSE\nscreening,cribado,x\n",
        "en,es,Do not use\nscreening,tamizaje,cribado\n",
        "Forbidden term (es),Term (English),Preferred Spanish\ncribado,screening,tamizaje\n",
        "English,Spanish\nscreening,tamizaje; cribado (deprecated)\n",
        "English,Spanish,Comment\nscreening,tamizaje,\nscreening,cribado,Forbidden. See the style guide\n",
        "ID,English,English definition,Spanish,Spanish status\n"
        "1,screening,a test,tamizaje,\n2,screening,,cribado,obsolete\n",
        "Entry_ID,English_United_States,Term_Info,Spanish_Def,Spanish,Term_Info,Spanish,Term_Info\n"
        "0,screening,HalfPrefix,una prueba,tamizaje,HalfPrefix,cribado,HalfPrefix;NonTerm\n",
        "CID,en,status,forbidden,es,status,forbidden,es,status,forbidden\n"
        "a,screening,Approved,false,tamizaje,Approved,false,cribado,New,true\n",
        "Concept ID,Language,Term,Status\n7,en,screening,\n7,es,tamizaje,preferred\n7,es,cribado,deprecated\n"
        "7,de,Test,\n",
        "# Glossary in tab-separated format -*- coding: utf-8 -*-\n#old\tviejo\n"
        "screening\ttamizaje\nscreening\tcribado\tforbidden\n",
        "English,English source,Spanish,Status\nscreening,WHO,tamizaje,\nscreening,WHO,cribado,forbidden\n",
        "screening\ttamizaje\tforbidden terms: cribado\n",
        '"# Glossary -*- coding: utf-8 -*-"\n"screening"\t"tamizaje"\t"forbidden terms: cribado"\n',
        "# Glossary -*- coding: utf-8 -*-;;\nscreening;tamizaje;forbidden terms: cribado\n",
        "Source,Target,Status\nscreening,tamizaje,preferred\nscreening,cribado,forbidden\n",
        "Term,Spanish,Status\nscreening,tamizaje,preferred\nscreening,cribado,forbidden\n",
    ],
)
def test_sheets_in_their_many_layouts(text):
    assert sorted(read(text, source="en")) == SCREENING


@pytest.mark.parametrize(
    "text",
    [
        *(
            tbx(language("en-US", "screening") + language("ES_mx", "tamizaje", f"cribado|{field}"))
            for field in (
                status("deprecatedTerm-admn-sts"),
                status("supersededTerm", "normativeAuthorization"),
                status("notRecommended", "usageStatus"),
                status("true", "forbidden") + status("Approved", "status"),
                '<descripGrp><descrip type="Status">Forbidden</descrip></descripGrp>',
            )
        ),
        tbx(language("en", "screening") + language("es", "tamizaje")).replace(
            "</body>",
            f'<termEntry weblate-flags="forbidden">{language("en", "screening")}{language("es", "cribado")}'
            "</termEntry></body>",
        ),
        tbx(
            language("en", "screening") + '<langSet xml:lang="es"><ntig><termGrp><term>tamizaje</term></termGrp></ntig>'
            f"<ntig><termGrp><term>cribado</term>{status('forbidden')}</termGrp></ntig></langSet>"
        ),
        '<tbx style="dct" xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min"><text><body>'
        '<conceptEntry><langSec xml:lang="en"><termSec><term>screening</term></termSec></langSec>'
        '<langSec xml:lang="es"><termSec><term>tamizaje</term></termSec><termSec><term>cribado</term>'
        "<min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus></termSec></langSec>"
        "</conceptEntry></body></text></tbx>",
        '<TBX dialect="TBX-Min"><body><entry><langGroup xml:lang="en"><termGroup><term>screening</term></termGroup>'
        '</langGroup><langGroup xml:lang="es"><termGroup><term>tamizaje</term></termGroup><termGroup>'
        "<term>cribado</term><termStatus>obsolete</termStatus></termGroup></langGroup></entry></body></TBX>",
        '<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>1</concept><languageGrp>'
        '<language type="English" lang="EN-GB"/><termGrp><term>screening</term></termGrp></languageGrp>'
        '<languageGrp><language type="Spanish"/><termGrp><term>tamizaje</term></termGrp><termGrp><term>cribado</term>'
        '<descripGrp><descrip type="Status">Forbidden</descrip></descripGrp></termGrp></languageGrp>'
        "</conceptGrp></mtf>",
    ],
)
@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_xml_in_its_dialects(text, codec):
    assert sorted(read(text, "terms.xml", codec)) == SCREENING


def test_a_term_with_no_status_is_admitted_beside_a_preferred_one_and_keeps_its_note():
    spanish = language("es", "criba|<note>Only in Spain</note>", f"tamizaje|{status('preferredTerm-admn-sts')}")
    found = decisions(tbx(language("en", "screening") + spanish), "a.tbx")
    assert [(each.foreign, each.verdict, each.note) for each in found] == [
        ("tamizaje", "accepted", ""),
        ("criba", "admitted", "Only in Spain"),
    ]


def test_an_unknown_status_is_named_once_until_the_user_explains_it():
    text = "en,es,Status\ndog,perro,Draft\ncat,gato,Draft\ncow,vaca,\n"
    problem, kept = read(text)
    assert problem.startswith(
        "list.csv, line 2: the status “Draft” is not known, so its term was left out here and in 1"
    )
    assert kept == ("cow", "vaca", "accepted")
    assert read(text, statuses={"draft": "admitted"})[0] == ("dog", "perro", "admitted")
    assert read(text, statuses={"draft": "skip"}) == [kept]
    with pytest.raises(QueryError, match="no status 'fine'"):
        read(text, statuses={"draft": "fine"})


def test_an_unknown_status_in_xml_is_named_even_if_no_term_is_left():
    (problem,) = read(tbx(language("en", "dog") + language("es", f"can|{status('pending')}")), "a.tbx")
    assert problem.startswith("a.tbx, line 2: the status “pending”")


def test_a_note_that_may_forbid_another_term_is_not_guessed_at():
    assert "is not known" in read("en,es,Note\nscreening,tamizaje,Do not use: cribado\n")[0]
    assert read("en,es,Note\nscreening,tamizaje,Do not use cribado\n") == SCREENING[1:]


@pytest.mark.parametrize(
    ("text", "name", "choices"),
    [
        ("en,es-ES,es_MX\ncomputer,ordenador,computadora\n", "a.csv", ("es-ES", "es-MX")),
        (
            "English,Spanish (Spain),Spanish (Mexico)\ncomputer,ordenador,computadora\n",
            "a.csv",
            ("es-Spain", "es-Mexico"),
        ),
        ("en,es-ES,es-MX,Decision\ncomputer,ordenador,computadora,ok\n", "a.csv", ("es-ES", "es-MX")),
        (
            tbx(language("en", "computer") + language("es-es", "ordenador") + language("es-mx", "computadora")),
            "a.tbx",
            ("es-ES", "es-MX"),
        ),
    ],
)
def test_of_two_regions_the_user_chooses(text, name, choices):
    with pytest.raises(AmbiguousFileError, match="say which with --locale") as raised:
        read(text, name)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.option, set(error.choices)) == ("locales", set(choices))
    assert read(text, name, locales=[choices[1].lower()]) == [("computer", "computadora", "accepted")]
    with pytest.raises(InputError, match="no terms in es-AR"):
        read(text, name, locales=["es-AR"])


def test_a_region_falls_back_on_the_plain_language():
    assert read("en,es,es-MX\ncomputer,ordenador,computadora\ndog,perro,\n", locales=["es-MX"]) == [
        ("computer", "computadora", "accepted"),
        ("dog", "perro", "accepted"),
    ]


def test_one_entry_gives_decisions_in_each_of_the_projects_languages():
    text = "English,Español,Português,Deutsch,中文\ndog,perro,cão,Hund,狗\n"
    found = [item for item in items(text, languages=("es", "pt")) if isinstance(item, Change)]
    assert [(item.lang, item.decision.foreign) for item in found] == [("es", "perro"), ("pt", "cão")]


def test_deepl_names_the_languages_on_each_row():
    assert read("dog,perro,EN,ES\ngato,cat,es,en\ncow,Kuh,EN,DE\n") == [
        ("dog", "perro", "accepted"),
        ("cat", "gato", "accepted"),
        "list.csv, line 3: left out, as not in both English and Spanish: “cow”",
    ]


def test_with_no_header_the_words_or_the_papers_or_the_user_tell_the_sides():
    clear = "memoria de trabajo\tworking memory\natención sostenida\tsustained attention\nlos niños\tthe children\n"
    assert read(clear, "a.tsv")[0] == ("working memory", "memoria de trabajo", "accepted")
    with pytest.raises(AmbiguousFileError, match="--from en or --from es"):
        read("motor,moto\n")
    assert read("motor,moto\n", source="es") == [("moto", "motor", "accepted")]
    assert read("motor,moto\n", count_english=lambda texts: texts.count("motor")) == [("motor", "moto", "accepted")]


def test_a_cell_may_hold_several_terms_of_which_the_first_is_decided_last():
    assert read('en,es\nsleep,"sueño | dormir\nreposo"\nand/or,y/o\nrest,#N/A\nnap,TBD\nbed,"cama, lecho"\n') == [
        "list.csv, line 5: #N/A is a spreadsheet's error value, and no term",
        "list.csv, line 7: “cama, lecho” was taken as one term; part several with |",
        *(("sleep", each, "accepted") for each in ("reposo", "dormir", "sueño")),
        ("and/or", "y/o", "accepted"),
        ("bed", "cama, lecho", "accepted"),
        "list.csv, line 6: left out, as not in both English and Spanish: “nap”",
    ]


def test_a_file_that_contradicts_itself_is_named():
    problem, kept = read("en,es,Status\ndog,can,forbidden\ndog,can,preferred\n")
    assert ("both allowed and forbidden" in problem, kept) == (True, ("dog", "can", "rejected"))
    problem, kept = read("en,es,Status\nvideo,vídeo,forbidden\nvideo,video,preferred\n")
    assert ("differs only in form" in problem, kept) == (True, ("video", "video", "accepted"))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("English,French\ndog,chien\n", "has terms in “English”, “French”; it needs “English” and “Spanish”"),
        ("Title\nGerman,French,Note\nHund,chien,\n", "“German”, “French”"),
        ("dog,Hund,EN,DE\n", "has terms in de, en"),
        (tbx(language("en", "dog") + language("fr-CA", "chien")), "has terms in en, fr-CA"),
        (
            "the working memory\tdas Arbeitsgedächtnis\nschool dropout\tder Schulabbruch und die Schüler\n",
            "languages are",
        ),
        ("English\ndog\n", "no row has a term and its translation"),
        ("EN,ES,dog\nEN,ES,cat\n", "holds a language's code"),
        ("a,b,c,d,e\n", "5 columns"),
        ('<tmx version="1.4"/>', "<tmx>, and neither TBX nor"),
        (tbx(), "no terms"),
        ("", "no terms"),
    ],
)
def test_another_kind_of_file_is_refused_with_what_was_found(text, found):
    with pytest.raises(InputError, match=found):
        read(text, "a.txt")


@pytest.mark.parametrize(
    ("text", "role", "locale"),
    [
        ("Término en español", "term", "es"),
        ("Source (en-us)", "term", "en-US"),
        ("term_es", "term", "es"),
        ("es-419", "term", "es-419"),
        ("zh-Hans", "term", "zh-Hans"),
        ("英語", "term", "en"),
        ("Spanish 2", "term", "es"),
        ("Spanish (do not use)", "forbidden", "es"),
        ("Status ES", "status", "es"),
        ("Spanish example", "other", "es"),
        ("Term in use", "usage", ""),
        ("Close rivals", "", ""),
    ],
)
def test_headings(text, role, locale):
    assert (heading(text).role, heading(text).locale) == (role, locale)


WORDS = ["en", "es", "es-MX", "Status", "Forbidden", "Decision", "Proposed", "Note", "Term", "ID", "Language", "Stamp"]
CELLS = st.sampled_from([*WORDS, "Preferred Spanish", "dog", "perro", "ok", "no", "exclude", "#N/A", "a|b", "?", ""])


@given(st.lists(st.lists(CELLS, max_size=6), max_size=4), st.sampled_from(["", "en,es,"]))
def test_any_table_is_read_or_refused_with_a_message(rows, start):
    try:
        found = decisions(start + "\n".join(map(",".join, rows)), source="en")
    except InputError as error:
        assert str(error).startswith("list.csv")  # noqa: PT017
    else:
        assert all(each.english or each.foreign for each in found)


@pytest.mark.parametrize("line", ["{} → {}", "{}={}", "1. {} -> {}", "{} - {}", "- **{}**: {}", "{}, {}, see: p. 2"])
def test_a_typed_list_may_have_any_sign_between_a_term_and_its_translation(line):
    pairs = [("self-esteem", "autoestima"), ("working memory", "memoria de trabajo")]
    text = "\n".join(line.format(*pair) for pair in pairs)
    assert read(text, "list.txt", source="en") == [(*pair, "accepted") for pair in pairs]
