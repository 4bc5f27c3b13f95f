"""Drafts in Word, XLIFF and sheets, checked from the file to the findings."""

import json

import pytest
from translate.storage import xliff

JOB = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="en-GB" target-language="es-ES"><body>
<trans-unit id="a"><source>We counted 12 hives.</source><target>Contamos 12 colmenas.</target></trans-unit>
<trans-unit id="b"><source>They held 30 queens.</source><target>Tenían 80 reinas.</target></trans-unit>
</body></file></xliff>"""


def test_every_shared_draft_gets_just_its_faults(shared, project):
    folder = shared / "formats/drafts"
    project.review.import_file(folder / "client.csv")
    cases = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    reports = {case["files"][0]: project.check_draft(*(folder / name for name in case["files"])) for case in cases}
    listed = {"forbidden", "unused", "number", "missing"}  # The cases say nothing of other kinds.
    found = {name: sorted(listed & {each.fault.value for each in report.findings}) for name, report in reports.items()}
    assert found == {case["files"][0]: case["expect"]["faults"] for case in cases}


@pytest.mark.parametrize("options", [(), ("--to", "es-ES", "--from", "en_GB")])
def test_check_writes_its_findings_into_a_copy_of_the_job(sample_project, run, tmp_path, options):
    job, copy = tmp_path / "job.xlf", tmp_path / "checked.xlf"
    job.write_text(JOB, encoding="utf-8")
    run(sample_project, "check", job, "-o", copy, *options)
    sound, faulty = (unit.getnotes("termclue") for unit in xliff.xlifffile.parsestring(copy.read_bytes()).units)
    assert not sound
    assert "80" in faulty


def test_the_glossary_of_a_job_has_the_terms_of_its_source_side(sample_project):
    job = JOB.replace("We counted 12 hives.", 'We measured <g id="1">working memory</g> in the children.')
    glossary = sample_project.using(to="es-ES").glossary("job.xlf", data=job.encode())
    terms = {entry.term: entry.translation for entry in glossary.entries}
    assert terms["working memory"] == "memoria de trabajo"
    assert not any(word in term for term in terms for word in ("unit", "target", "colmena"))
