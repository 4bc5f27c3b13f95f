import io
import json
import zipfile

import psutil

from termclue import Project
from termclue.app.web import jobs

PAPER = {
    "lang": "es",
    "title": {"es": "El faro", "en": "The lighthouse"},
    "keywords": {"es": ["faro"], "en": ["lighthouse"]},
}


def first(api, term):
    return api.ask("translate", term=term)["translations"][0]["text"]


def test_an_empty_project_takes_files_names_what_it_left_out_and_gives_them_up_again(serve, tmp_path):
    api, archive = serve(Project(tmp_path / "new")), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr("faro.jsonl", json.dumps(PAPER))
        members.writestr("cut.pdf", b"%PDF-1.4")
    assert api.ask("project")["ready"] is False

    papers, words = api.upload("papers.zip", archive.getvalue()), api.upload("words.tsv", b"es\ten\nmar\tsea\n")
    outcome = api.outcome("index", papers=[papers], dictionaries=[words])
    assert [problem["file"] for problem in outcome["problems"]] == ["papers.zip/cut.pdf"]
    assert (api.ask("project")["targets"], first(api, "lighthouse")) == (["es"], "faro")
    assert list(tmp_path.glob("new/uploads/*")) == []

    contents = api.ask("contents")
    assert [(each["name"], each["papers"]) for each in contents["origins"]] == [("papers.zip", 1)]
    api.outcome("remove", files=[contents["origins"][0]["file"]], dictionaries=[contents["dictionaries"][0]["name"]])
    assert api.ask("project")["ready"] is False


def test_a_job_that_fails_says_why_by_the_files_own_name(api):
    job = api.ended(api.start("glossary", manuscript=api.upload("cut.pdf", b"%PDF-1.4")))
    assert (job["state"], job["error"].startswith("cut.pdf: ")) == ("failed", True)
    assert api.post("/api/jobs/check", json={"file": "../termclue.yaml"}).status_code == 404


def test_look_ups_go_on_beside_a_job_which_can_be_cancelled_and_the_next_then_runs(api, journal, monkeypatch):
    journal.open.clear()
    harvest = api.start("harvest", url=f"{journal.url}/oai")
    collect = api.start("collect", topic="mill", services=["hal"])
    journal.asked.wait()
    assert [job["state"] for job in api.ask("jobs")] == ["queued", "running"]
    assert first(api, "lighthouse") == "faro"
    monkeypatch.setattr(jobs, "MOST_PENDING", 2)
    assert api.post("/api/jobs/index", json={}).status_code == 409

    assert api.post(f"/api/jobs/{harvest['id']}/cancel").json()["state"] == "cancelled"
    journal.open.set()
    assert api.ended(collect)["state"] == "done"
    assert [api.ask("search", q=word)["total"] for word in ("molino", "zigurat")] == [1, 0]


def test_a_second_server_does_not_take_a_running_job_for_an_interrupted_one(api, serve, project, journal):
    journal.open.clear()
    job, other = api.start("harvest", url=f"{journal.url}/oai"), serve(project)
    assert other.ask(f"jobs/{job['id']}")["state"] in ("queued", "running")
    assert other.delete(f"/api/jobs/{job['id']}").status_code == 409
    assert api.delete(f"/api/jobs/{job['id']}").status_code == 204
    assert other.ask("jobs") == []


def test_a_crash_leaves_no_process_and_its_job_shows_as_interrupted(journal, command):
    journal.open.clear()
    job = command.api.start("harvest", url=f"{journal.url}/oai")
    journal.asked.wait()
    children = psutil.Process(command.process.pid).children()
    command.crash()
    command.start()
    assert command.api.ask(f"jobs/{job['id']}")["state"] == "interrupted"
    _, left = psutil.wait_procs(children, timeout=1)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
