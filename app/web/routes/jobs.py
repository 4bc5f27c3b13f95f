"""Uploads, and the jobs that work on them."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Request

from ...services.scope import Scope
from ..guard import is_loopback
from ..jobs import Job
from ..tasks.checks import CheckTask, KeywordsTask
from ..tasks.corpus import CollectTask, DictionaryTask, HarvestTask, IndexTask, RemoveTask
from ..tasks.glossaries import GlossaryTask, RefreshTask
from ..uploads import Upload
from ..views import scope_of
from .common import FILE_BODY, FileName, InLanguage, Preferring, Queue, Uploaded

router = APIRouter(tags=["Jobs"])

JobId = Annotated[str, Path(description="The job's id.")]


async def _may_fetch(request: Request) -> None:
    """With no token, a proxy on this machine could pass anyone's request on. It then names the real client."""
    if not request.app.state.shared and not (request.client and is_loopback(request.client.host)):
        raise HTTPException(403, "the server fetches only for someone on its own machine, or for one with its token")


_FETCHES = [Depends(_may_fetch)]


@router.post("/uploads", openapi_extra=FILE_BODY)
async def upload(request: Request, uploads: Uploaded, name: FileName) -> Upload:
    """Takes a file for a job, sent as the body. It is deleted when its job has ended, or after a day."""
    return await uploads.receive(name, request.stream())


@router.post("/jobs/index", status_code=202)
def start_indexing(jobs: Queue, task: IndexTask) -> Job:
    """Adds papers, memories or dictionaries, and updates the index."""
    return jobs.submit(task, Scope())


@router.post("/jobs/remove", status_code=202)
def start_removing(jobs: Queue, task: RemoveTask) -> Job:
    """Takes papers, files or dictionaries out, and updates the index."""
    return jobs.submit(task, Scope())


@router.post("/jobs/harvest", status_code=202, dependencies=_FETCHES)
def start_harvesting(jobs: Queue, task: HarvestTask) -> Job:
    """Adds the records of a journal or repository, and updates the index."""
    return jobs.submit(task, Scope())


@router.post("/jobs/collect", status_code=202, dependencies=_FETCHES)
def start_collecting(jobs: Queue, task: CollectTask) -> Job:
    """Adds a field's papers from open services, and updates the index."""
    return jobs.submit(task, Scope())


@router.post("/jobs/dictionary", status_code=202, dependencies=_FETCHES)
def start_fetching_dictionary(jobs: Queue, project: InLanguage, task: DictionaryTask) -> Job:
    """Adds an openly licensed dictionary, and updates the index."""
    return jobs.submit(task, scope_of(project))


@router.post("/jobs/glossary", status_code=202)
def start_glossary(jobs: Queue, project: Preferring, task: GlossaryTask) -> Job:
    """Makes a glossary. The outcome has its id."""
    return jobs.submit(task, scope_of(project))


@router.post("/jobs/refresh", status_code=202)
def start_refreshing(jobs: Queue, task: RefreshTask) -> Job:
    """Translates the terms of a stored glossary again."""
    return jobs.submit(task, Scope())


@router.post("/jobs/check", status_code=202)
def start_check(jobs: Queue, project: Preferring, task: CheckTask) -> Job:
    """Checks a draft or a submission. The outcome has the id of its findings."""
    return jobs.submit(task, scope_of(project))


@router.post("/jobs/keywords", status_code=202)
def start_keyword_check(jobs: Queue, project: Preferring, task: KeywordsTask) -> Job:
    """Checks the corpus's keywords. The outcome has the id of its findings."""
    return jobs.submit(task, scope_of(project))


@router.get("/jobs")
def list_jobs(jobs: Queue) -> list[Job]:
    """The jobs that are kept, the newest first."""
    return jobs.all()


@router.get("/jobs/{id}")
def show_job(jobs: Queue, id: JobId) -> Job:
    """One job, with its progress or its outcome."""
    return jobs.get(id)


@router.post("/jobs/{id}/cancel")
def cancel_job(jobs: Queue, id: JobId) -> Job:
    """Stops a job, unless it has ended. The index that was there before goes on answering."""
    return jobs.cancel(id)


@router.delete("/jobs/{id}", status_code=204)
def delete_job(jobs: Queue, id: JobId) -> None:
    """Forgets a job, with its findings and its copy of the checked document."""
    jobs.delete(id)
