import pytest

from termclue.language.analyzers import analyzer
from termclue.language.declension import GENITIVE, declension
from termclue.language.morphology import agrees, dictionary_form, disagreeing

# The language, a phrase as a sentence has it, the number asked for, and its dictionary form.
FORMS = [
    ("en", "physical and mental symptoms", False, "physical and mental symptom"),
    ("en", "movies", False, "movie"),
    ("es", "efecto indirecto", True, "efectos indirectos"),
    ("es", "causa común", True, "causas comunes"),
    ("es", "síntoma físico y psicológico", True, "síntomas físicos y psicológicos"),
    ("es", "diferencia estadísticamente significativa", True, "diferencias estadísticamente significativas"),
    ("es", "alto nivel de estrés", True, "altos niveles de estrés"),
    ("es", "buenos usos", False, "buen uso"),
    ("es", "estudio piloto", True, "estudios piloto"),
    ("es", "imagen mental", True, "imágenes mentales"),
    ("es", "análisis factorial", True, "análisis factoriales"),
    ("es", "meses", False, "mes"),
    ("es", "pirámides", False, "pirámide"),
    ("fr", "nouvelle méthode directe", True, "nouvelles méthodes directes"),
    ("pt", "efeito indireto", True, "efeitos indiretos"),
    ("ru", "СПИДа", None, "СПИД"),
    ("ru", "нейронных сетей", None, "нейронные сети"),
    ("ru", "нейронных сетей", False, "нейронная сеть"),
    ("ru", "методами машинного обучения", False, "метод машинного обучения"),
    ("ru", "Российской академии наук", None, "Российская академия наук"),
    ("ru", "больших данных", None, "большие данные"),
    ("uk", "робочої пам'яті", None, "робоча пам'ять"),
    ("uk", "нейронних мережах", None, "нейронні мережі"),
    ("uk", "штучного інтелекту", None, "штучний інтелект"),
    ("uk", "методом машинного навчання", None, "метод машинного навчання"),
    ("cs", "umělé inteligence", None, "umělá inteligence"),
    ("cs", "strojového učení", None, "strojové učení"),
    ("cs", "pracovní paměti", None, "pracovní paměť"),
    ("cs", "neuronových sítích", None, "neuronové sítě"),
    ("de", "künstlichen Intelligenz", None, "künstliche Intelligenz"),
    ("de", "neuronalen Netzen", True, "neuronale Netze"),
    ("de", "überwachten Lernens", False, "überwachtes Lernen"),
    ("de", "Arbeitsgedächtnisses", None, "Arbeitsgedächtnis"),
    ("de", "großen Daten", None, "große Daten"),
    ("tr", "çalışma belleğinin", None, "çalışma belleği"),
    ("tr", "sinir ağlarında", None, "sinir ağları"),
    ("tr", "yapay zekanın", None, "yapay zeka"),
    ("tr", "hastalığın", None, "hastalık"),
    ("tr", "öğrenme", None, "öğrenme"),
    ("pl", "sztucznej inteligencji", None, "sztuczna inteligencja"),
    ("pl", "sieciach neuronowych", None, "sieci neuronowe"),
    ("pl", "uczenia maszynowego", None, "uczenie maszynowe"),
    ("pl", "metodą sztucznej inteligencji", None, "metoda sztucznej inteligencji"),
    ("pl", "języka polskiego", None, "język polski"),
    ("fi", "sosiaalisessa mediassa", None, "sosiaalinen media"),
    ("fi", "oppimisen tuen", None, "oppimisen tuki"),
    ("fi", "neuroverkkojen", None, "neuroverkot"),
    ("hu", "mesterséges intelligenciát", None, "mesterséges intelligencia"),
    ("hu", "neurális hálózatokban", None, "neurális hálózatok"),
]


@pytest.mark.parametrize(("code", "phrase", "plural", "expected"), FORMS)
def test_a_noun_phrase_goes_into_its_dictionary_form_and_stays_there(code, phrase, plural, expected):
    assert dictionary_form(phrase, analyzer(code), plural) == expected
    assert dictionary_form(expected, analyzer(code), plural) == expected or plural is None


@pytest.mark.parametrize(
    ("code", "word", "part_of_speech", "expected"),
    [
        ("es", "correctas", "adjective", "correcto"),
        ("es", "basadas en", "adjective", "basado en"),
        ("es", "agrícola", "adjective", "agrícola"),
        ("ru", "тяжелого", "adjective", "тяжелый"),
        ("ru", "заражает", "verb", "заражать"),
    ],
)
def test_adjectives_and_verbs_have_dictionary_forms_too(code, word, part_of_speech, expected):
    assert dictionary_form(word, analyzer(code), None, part_of_speech) == expected


@pytest.mark.parametrize(
    ("code", "phrase", "genitive"),
    [
        ("ru", "нейронная сеть", "нейронной сети"),
        ("uk", "штучний інтелект", "штучного інтелекту"),
        ("cs", "umělá inteligence", "umělé inteligence"),
    ],
)
def test_a_phrase_goes_into_the_genitive(code, phrase, genitive):
    assert declension(code).declined(phrase, GENITIVE, False) == genitive


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("es", "efectos indirecto"),
        ("es", "memoria operativo"),
        ("es", "altos nivel de estrés"),
        ("es", "problema ética"),
        ("fr", "traduction automatisé"),
        ("pt", "efeitos indireto"),
        ("ru", "нейронный сеть"),
    ],
)
def test_broken_agreement_is_found(code, phrase):
    assert not agrees(phrase, analyzer(code))


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("es", "redes de apoyo familiares"),
        ("es", "redes de apoyo familiar"),
        ("es", "estudios piloto"),
        ("es", "análisis factoriales"),
        ("es", "lenguas inglesa y francesa"),
        ("es", "mano derecha"),
        ("es", "atleta profesional retirado"),
        ("ru", "оценка риска"),
        ("zh", "神经网络"),
    ],
)
def test_sound_phrases_agree(code, phrase):
    assert agrees(phrase, analyzer(code))


def test_a_phrase_is_spoilt_only_where_it_has_an_adjective():
    spanish = analyzer("es")
    assert disagreeing("memoria operativa", spanish) == "memoria operativo"
    assert disagreeing("red social", spanish) == "red sociales"
    assert disagreeing("memoria de trabajo", spanish) is None
