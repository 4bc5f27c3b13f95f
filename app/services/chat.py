"""A client for OpenAI's chat completions, as OpenAI, Anthropic, Ollama, llama.cpp and vLLM serve them.

A request sets no limit on tokens. No one limit suits them all: OpenAI's reasoning models refuse `max_tokens`, Ollama
ignores `max_completion_tokens`, vLLM refuses a limit beyond its context, and thinking counts against each.
"""

import json
import os
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

import tenacity
import urllib3

from ...ranker.suggesters import SuggesterError

KEY_VARIABLE = "TERMCLUE_SUGGESTER_KEY"

_TIMEOUT = urllib3.Timeout(connect=5, read=300)
_TRIES = 4
_LONGEST_WAIT = 30  # Seconds. A server that asks for more is done without.
_BUSY = (429, 503, 529)  # The last is Anthropic's.
_MOST_BYTES = 1 << 22
_LONGEST_REASON = 300  # Characters.


@dataclass(frozen=True)
class _Response:
    status: int
    body: bytes
    wait: float  # Seconds, from `Retry-After`.


class ChatClient:
    """Asks one model for JSON. `tokens` counts what the server says that it has read and written."""

    def __init__(self, url: str, model: str) -> None:
        base = url.rstrip("/").removesuffix("/chat/completions")
        self.url = base + ("/chat/completions" if urllib3.util.parse_url(base).path else "/v1/chat/completions")
        self.model, self.tokens = model, 0
        self._refused: set[str] = set()

    def ask(self, instructions: str, question: object, schema: Mapping[str, object]) -> dict[str, Any]:
        """The JSON object that the model answers with. Raises `SuggesterError`.

        An optional parameter that the server refuses by name, as reasoning models do `temperature`, is not sent again.
        """
        messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": json.dumps(question, ensure_ascii=False)},
        ]
        json_schema = {"name": "translations", "strict": True, "schema": schema}
        optional = {"temperature": 0, "response_format": {"type": "json_schema", "json_schema": json_schema}}
        sent = {name: value for name, value in optional.items() if name not in self._refused}
        response = self._post({"model": self.model, "messages": messages, **sent})
        if response.status == 200:
            return self._answer(response.body)
        if response.status in (400, 422) and (refused := {name for name in sent if name.encode() in response.body}):
            self._refused |= refused
            return self.ask(instructions, question, schema)
        hint = f"; check {KEY_VARIABLE}" * (response.status in (401, 403))
        raise SuggesterError(
            f"{self.url} answered with status {response.status}{_quoted(_reason(response.body))}{hint}"
        )

    @tenacity.retry(
        retry=tenacity.retry_if_result(lambda response: response.status in _BUSY and response.wait <= _LONGEST_WAIT),
        wait=lambda state: _last_response(state).wait,
        stop=tenacity.stop_after_attempt(_TRIES),
        retry_error_callback=lambda state: _last_response(state),
    )
    def _post(self, request: Mapping[str, object]) -> _Response:
        headers = {"Authorization": f"Bearer {_key()}"} if _key() else {}
        try:
            response = urllib3.request(
                "POST",
                self.url,
                json=request,
                headers=headers,
                timeout=_TIMEOUT,
                retries=False,
                redirect=False,
                preload_content=False,
            )
            with closing(response):
                return _Response(response.status, response.read(_MOST_BYTES), _retry_after(response))
        except (urllib3.exceptions.HTTPError, ValueError) as error:  # Its text might hold the key.
            raise SuggesterError(f"no answer came from {self.url}") from error

    def _answer(self, body: bytes) -> dict[str, Any]:
        """The reply's JSON. Thinking or a code fence may surround it, since Anthropic ignores the schema."""
        try:
            completion = json.loads(body)
            self.tokens += (completion.get("usage") or {}).get("total_tokens") or 0
            choice = completion["choices"][0]
            if choice.get("finish_reason") == "length":
                raise SuggesterError("its reply was cut short; raise the server's limit on context or on output")
            if (refusal := choice["message"].get("refusal")) or choice.get("finish_reason") == "content_filter":
                raise SuggesterError(f"the model declined to answer{_quoted(refusal or '')}")
            content = choice["message"]["content"].rpartition("</think>")[2]
            return dict(json.JSONDecoder().raw_decode(content, content.index("{"))[0])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise SuggesterError(f"its reply was not the JSON that was asked for{_quoted(_reason(body))}") from error


def _key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _last_response(state: tenacity.RetryCallState) -> _Response:
    assert state.outcome
    response: _Response = state.outcome.result()
    return response


def _retry_after(response: urllib3.BaseHTTPResponse) -> float:
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", "1"))
    return 1


def _reason(body: bytes) -> str:
    """The server's own message, from any of the places in which these servers put it."""
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case (
                {"error": {"message": str(text)}}
                | {"error": str(text)}
                | {"message": str(text)}
                | {"detail": str(text)}
            ):
                return text
    return ""


def _quoted(text: str) -> str:
    """A server's words in parentheses, on one line, without the key or a masked part of it such as `sk-ab***yz`."""
    words = (text.replace(_key(), "***") if _key() else text).split()
    line = "".join(filter(str.isprintable, " ".join("[key]" if "***" in word else word for word in words)))
    return f" (“{line[:_LONGEST_REASON]}”)" if line else ""
