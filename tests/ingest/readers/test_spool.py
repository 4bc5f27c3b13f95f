from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.core.paper import Paper, Reference
from termclue.ingest.library.merging import merge
from termclue.ingest.library.record import Record
from termclue.ingest.readers.spool import merged

IDS = st.sampled_from(["a", "b1", "c-2", "d.x", "é"])
PAPERS = st.builds(
    Paper,
    id=IDS,
    doi=st.sampled_from(["", "", "10.5555/1", "10.5555/2"]),
    title=st.sampled_from([{}, {"en": "The sleep of the bees"}, {"en": "THE SLEEP OF THE BEES."}, {"en": "Ants"}]),
    references=st.lists(st.builds(Reference, id=IDS), max_size=2).map(tuple),
)


@settings(max_examples=100)
@given(st.lists(st.builds(Record, PAPERS, st.sampled_from("fg"), st.sampled_from(["ris", "oai"])), max_size=5))
def test_spooled_records_merge_as_they_do_in_memory(records):
    assert list(merged(records)) == merge(records)
