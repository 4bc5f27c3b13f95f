import errno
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


def test_uploads_of_one_name_are_known_by_their_content(serve, tmp_path):
    def export(title):
        return api.upload("export.csv", f"id,title_es,title_en\n1,El {title},The {title}\n".encode())

    def memory(translation):
        return api.upload("tm.csv", f"en,es\nThe tide rises.,La marea sube.\nIt falls.,{translation}\n".encode())

    api = serve(Project(tmp_path / "new"))
    api.outcome("index", papers=[export("faro"), memory("Se cae.")], lang="es")
    french = api.upload("a.jsonl", json.dumps({"lang": "fr", "title": {"fr": "Le phare", "en": "The beacon"}}))
    outcome = api.outcome("index", papers=[export("molino"), memory("Baja."), french])
    assert outcome["other_languages"] == [{"lang": "fr", "name": "French", "papers": 1}]
    origins = {each["name"]: each for each in api.ask("contents")["origins"]}
    sizes = {name: (each["papers"], each["segments"]) for name, each in origins.items()}
    assert sizes == {"export.csv": (1, 0), "export.csv (2)": (1, 0), "tm.csv": (0, 2), "a.jsonl": (1, 0)}
    assert api.ask("memory", file=origins["tm.csv"]["file"], offset=1) == [{"en": "It falls.", "es": "Baja."}]


def test_a_full_disk_leaves_the_list_of_jobs_working_and_no_uploads(api, project, journal, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    journal.open.clear()
    harvest = api.start("harvest", url=f"{journal.url}/oai")
    cancelled, failed = (api.start("index", papers=[api.upload("a.ris", b"TY  - JOUR")]) for _ in range(2))
    journal.asked.wait()
    monkeypatch.setattr(jobs, "write_atomically", full)
    assert api.post("/api/jobs/index", json={}).status_code == 507
    for job in (cancelled, harvest):
        api.post(f"/api/jobs/{job['id']}/cancel")
    assert "disk is full" in api.ended(failed)["error"]
    assert sorted(job["state"] for job in api.ask("jobs")) == ["cancelled", "cancelled", "failed"]
    assert (len(list(project.folder.glob("jobs/*"))), list(project.folder.glob("uploads/*"))) == (3, [])


def test_no_error_names_a_command(serve, tmp_path):
    api = serve(Project(tmp_path / "new"))
    assert api.get("/api/status").json()["detail"] == f"there is no index in {tmp_path / 'new'}"


def test_a_job_that_fails_says_why_by_the_files_own_name(api, project):
    job = api.ended(api.start("glossary", manuscript=api.upload("cut.pdf", b"%PDF-1.4")))
    assert (job["state"], job["error"].startswith("cut.pdf: ")) == ("failed", True)
    assert list(project.folder.glob("uploads/*")) == []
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
