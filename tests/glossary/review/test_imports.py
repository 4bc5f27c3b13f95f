import pytest

from termclue import InputError, Problem
from termclue.glossary.review.imports import read_decisions


def read(text, encoding="utf-8"):
    return [
        str(item) if isinstance(item, Problem) else (item.english, item.foreign, item.verdict.value)
        for item in read_decisions(text.encode(encoding), "list.csv", "es")
    ]


@pytest.mark.parametrize(
    ("row", "decisions"),
    [
        ("dog,perro,,perro", []),
        ("dog,perro,Accept,perro", [("dog", "perro", "accepted")]),
        ("dog,perro,SÍ,perro", [("dog", "perro", "accepted")]),
        ("dog,perro,reject,perro", [("dog", "perro", "rejected")]),
        ("dog,,,perro", [("dog", "perro", "rejected")]),
        ("dog,can,,perro", [("dog", "perro", "rejected"), ("dog", "can", "accepted")]),
        ("dog,can,reject,perro", [("dog", "perro", "rejected"), ("dog", "can", "accepted")]),
        ("dog,perro,,perros", [("dog", "perro", "accepted")]),
        ("dog,perro,exclude,perro", [("dog", "", "rejected")]),
        (",perro,excluded", [("", "perro", "rejected")]),
        ("dog,perro", []),
        ("'=dog,'-perro,ok,'-perro", [("=dog", "-perro", "accepted")]),
    ],
)
def test_a_row_of_an_edited_export(row, decisions):
    assert read(f"English,Spanish,Decision,Proposed\n{row}\n") == decisions


def test_a_list_of_ones_own_is_accepted_whole_as_a_spreadsheet_saves_it():
    text = "Glosario de la casa;\r\n;\r\nEspañol;Inglés\r\nniño;child\r\n;\r\nEspañol;Inglés\r\nseñal;signal\r\n"
    assert read(text, "cp1252") == [("child", "niño", "accepted"), ("signal", "señal", "accepted")]


def test_an_export_that_lost_its_review_columns_is_not_accepted_whole():
    assert read("English,Spanish,Confidence\ndog,perro,0.6\n") == []


def test_the_columns_of_an_export_may_be_moved():
    assert read("Proposed,Spanish,English\nperro,can,dog\ngato,gato,cat\n") == [
        ("dog", "perro", "rejected"),
        ("dog", "can", "accepted"),
    ]


def test_a_column_of_corrections_is_understood():
    assert read("en,es-MX,Correction\ndog,perro,can\ncat,gato,\n") == [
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


@pytest.mark.parametrize("text", ["dog,perro\n", "English,French\ndog,chien\n", ""])
def test_a_file_must_name_the_projects_languages(text):
    with pytest.raises(InputError, match="“English” and “Spanish”"):
        read(text)
