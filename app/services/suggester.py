"""Asking a language model for candidates, through any server that speaks OpenAI's chat completions."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import urllib3

from ...core.settings import SuggesterSettings
from ...ranker.suggesters import Offers, SuggesterError
from ...ranker.terms import LONGEST_TERM, Direction

KEY_VARIABLE = "TERMCLUE_SUGGESTER_KEY"
CACHE_NAME = "suggestions.cache"

_BATCH = 25
_TIMEOUT = urllib3.Timeout(connect=5, read=120)
_TRIES = 4
_LONGEST_WAIT = 30  # Seconds. A server that asks for more is done without.
_PAUSE = 60  # Seconds for which a server that failed is not asked again.
_MOST_BYTES = 1 << 20
_BUSY = (429, 503)
_INSTRUCTIONS = (
    "You translate scientific terms from {source} into {target}, as the authors of papers in this field write them. "
    "The user sends JSON with the field's keywords, the terms, and perhaps a sentence that they stand in. "
    "Answer with one JSON object that maps each term, exactly as given, to its one best translation."
)


class ChatSuggester:
    """A `Suggester`. Each answer is kept in the project's folder, so that a term is asked once."""

    def __init__(self, settings: SuggesterSettings, folder: Path) -> None:
        self._settings, self._cache = settings, folder / CACHE_NAME
        self._url = settings.url.rstrip("/").removesuffix("/chat/completions")
        self._url += "/chat/completions" if urllib3.util.parse_url(self._url).path else "/v1/chat/completions"
        self._failure, self._quiet_until = "", 0.0

    def suggest(self, terms: Sequence[str], direction: Direction, field: Sequence[str], context: str = "") -> Offers:
        """See `Suggester.suggest`."""
        scope = self._url, self._settings.model, direction.source.code, direction.target.code, context
        digests = {term: hashlib.sha256(json.dumps([*scope, term]).encode()).hexdigest() for term in terms}
        known = self._cached(digests)
        missing = [term for term in digests if term not in known]
        for start in range(0, len(missing), _BATCH):
            found = self._ask(missing[start : start + _BATCH], direction, field, context)
            self._keep({digests[term]: translation for term, translation in found.items()})
            known |= found
        return {term: [translation] for term, translation in known.items() if translation}

    def _ask(self, terms: list[str], direction: Direction, field: Sequence[str], context: str) -> dict[str, str]:
        if time.monotonic() < self._quiet_until:
            raise SuggesterError(self._failure)
        try:
            return _translations(self._post(_request(self._settings.model, terms, direction, field, context)), terms)
        except SuggesterError as error:
            self._failure, self._quiet_until = str(error), time.monotonic() + _PAUSE
            raise

    def _post(self, request: dict[str, Any]) -> bytes:
        key = os.environ.get(KEY_VARIABLE, "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        for tries_left in reversed(range(_TRIES)):
            try:
                response = urllib3.request(
                    "POST",
                    self._url,
                    json=request,
                    headers=headers,
                    timeout=_TIMEOUT,
                    retries=False,
                    redirect=False,
                    preload_content=False,
                )
                with closing(response):
                    body = response.read(_MOST_BYTES)
            except (urllib3.exceptions.HTTPError, ValueError) as error:  # Its text might hold the key.
                raise SuggesterError(f"no answer came from {self._url}") from error
            if response.status == 200:
                return body
            if response.status not in _BUSY or not tries_left or (wait := _wait(response)) > _LONGEST_WAIT:
                break
            time.sleep(wait)
        hint = f"; check {KEY_VARIABLE}" * (response.status in (401, 403))
        raise SuggesterError(f"{self._url} answered with status {response.status}{hint}")

    def _cached(self, digests: dict[str, str]) -> dict[str, str]:
        """A cache that cannot be read, like one that cannot be written, only costs requests."""
        with suppress(sqlite3.Error), closing(self._connect()) as db:
            query = "SELECT translation FROM suggestions WHERE digest = ?"
            return {term: row[0] for term, digest in digests.items() for row in db.execute(query, [digest])}
        return {}

    def _keep(self, translations: dict[str, str]) -> None:
        with suppress(sqlite3.Error), closing(self._connect()) as db, db:
            db.executemany("REPLACE INTO suggestions VALUES (?, ?)", translations.items())

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._cache)
        db.execute("CREATE TABLE IF NOT EXISTS suggestions (digest TEXT PRIMARY KEY, translation TEXT)")
        return db


def _request(model: str, terms: list[str], direction: Direction, field: Sequence[str], context: str) -> dict[str, Any]:
    question = {"field": list(field), "terms": terms} | ({"sentence": context} if context else {})
    properties = {term: {"type": "string"} for term in terms}
    schema = {"type": "object", "properties": properties, "required": terms, "additionalProperties": False}
    return {
        "model": model,
        "temperature": 0,
        "max_tokens": 100 + sum(30 + len(term) for term in terms),
        "response_format": {"type": "json_schema", "json_schema": {"name": "translations", "schema": schema}},
        "messages": [
            {
                "role": "system",
                "content": _INSTRUCTIONS.format(source=direction.source.name, target=direction.target.name),
            },
            {"role": "user", "content": json.dumps(question, ensure_ascii=False)},
        ],
    }


def _translations(body: bytes, terms: list[str]) -> dict[str, str]:
    """A translation for each term, empty where the model gave none. It may wrap its JSON in prose or a code fence."""
    try:
        content = json.loads(body)["choices"][0]["message"]["content"].rpartition("</think>")[2]
        answer, _ = json.JSONDecoder().raw_decode(content, content.index("{"))
        given = {term.casefold(): " ".join(text.split()) for term, text in answer.items() if isinstance(text, str)}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SuggesterError("its reply was not the JSON that was asked for") from error
    usable = {term: text for term, text in given.items() if text.isprintable() and len(text) <= LONGEST_TERM}
    found = {term: usable.get(term.casefold(), "") for term in terms}
    if not any(found.values()):
        raise SuggesterError("its reply translated none of the terms")
    return found


def _wait(response: urllib3.BaseHTTPResponse) -> float:
    """`Retry-After` is a number of seconds or a date."""
    try:
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", "1"))
    except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return 1
