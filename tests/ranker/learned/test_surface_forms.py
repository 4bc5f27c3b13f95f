from termclue.language.analyzers import analyzer
from termclue.ranker.learned.candidates.paraphrases import paraphrases
from termclue.ranker.learned.surface_forms import lowered


def test_paraphrases_turn_a_term_round_and_close_it_up():
    assert paraphrases("corpus building", analyzer("en")) == ["building of corpus", "corpusbuilding"]
    assert "corpus building" in paraphrases("building of corpus", analyzer("en"))


def test_only_acronyms_keep_their_capitals():
    forms = [lowered(text) for text in ("Prevención del VIH", "MEMORIA DE TRABAJO", "TDAH")]
    assert forms == ["prevención del VIH", "memoria de trabajo", "TDAH"]
