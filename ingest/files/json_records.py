"""The records of a JSON file, one at a time, however large the file is."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from ...core.errors import InputError
from . import limits
from .file import File

_BLOCK = 1 << 18
_GAP = re.compile(r"[\s,\ufeff]*")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(strict=False)


def records(file: File, key: str = "") -> Iterator[tuple[int, Any]]:
    """The line and the value of each record: those listed under `key` in a service's replies, if the file has it.

    Else they are the items of an array, or values that follow each other, as in JSON Lines.
    """
    opening = re.compile(rf'"{key}"\s*:\s*\[')
    with file.text() as stream:
        window = _Window(stream, file.name)
        if key and opening.search(window.text):
            while window.skip_past(opening):
                yield from window.items()
            return
        while start := window.peek():
            if start == "[":
                window.advance(window.at + 1)
                yield from window.items()
            else:
                yield window.line, window.value()


class _Window:
    """The part of a text that is being read. `at` is the position in `text`, which is on `line` of the file."""

    def __init__(self, stream: IO[str], name: str) -> None:
        self._stream, self._name = stream, name
        self.text, self.at, self.line = stream.read(_BLOCK), 0, 1

    def advance(self, to: int) -> None:
        self.line += self.text.count("\n", self.at, to)
        self.at = to

    def extend(self) -> bool:
        """Drops what was read, and doubles the rest. False at the end of the file."""
        if len(self.text) - self.at > limits.LINE_CHARACTERS:
            raise self._fault(f"a record is damaged, or passes the limit of {limits.LINE_CHARACTERS:,} characters")
        more = self._stream.read(max(_BLOCK, len(self.text) - self.at))
        self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def peek(self) -> str:
        """The next character after any spaces and commas, or "" at the end of the file."""
        while True:
            self.advance(gap.end() if (gap := _GAP.match(self.text, self.at)) else self.at)
            if self.at < len(self.text) or not self.extend():
                return self.text[self.at : self.at + 1]

    def skip_past(self, pattern: re.Pattern[str]) -> bool:
        while not (found := pattern.search(self.text, self.at)):
            self.advance(max(self.at, len(self.text) - 100))
            if not self.extend():
                return False
        self.advance(found.end())
        return True

    def items(self) -> Iterator[tuple[int, Any]]:
        """The rest of an array."""
        while self.peek() != "]":
            yield self.line, self.value()
        self.advance(self.at + 1)

    def value(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self.text, self.at)
                if _SURROGATE.search(self.text, self.at, end):  # Half of a pair is no character, and cannot be stored.
                    value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="ignore"))
            except RecursionError:
                raise self._fault("the JSON is nested too deeply") from None
            except ValueError as error:
                if not self.extend():
                    cause = getattr(error, "msg", "a number is too long")
                    raise self._fault(f"the JSON is truncated or damaged from this record on ({cause})") from None
            else:
                self.advance(end)
                return value

    def _fault(self, message: str) -> InputError:
        return InputError(message, self._name, self.line)
