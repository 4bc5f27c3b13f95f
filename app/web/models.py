"""The parts that request bodies are made of."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from ...language.names import primary_language
from ...ranker.translator import LONGEST_TERM


class Strict(BaseModel):
    """A JSON body. A mistyped field must not pass for one that was left at its default."""

    model_config = ConfigDict(extra="forbid", str_max_length=2000)


TermText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TERM), Field(description="The term.")
]
_Language = Annotated[str, AfterValidator(primary_language)]  # Also a tag, such as "es-MX".
SourceField = Annotated[_Language, Field(alias="from", description="The language of the term.")]
DetectedField = Annotated[
    _Language | None, Field(alias="from", description="The language of the text; detected unless given.")
]
