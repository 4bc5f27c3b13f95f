"""The type of a `--lang` option."""

import click

from ...language.analyzers import ENGLISH, analyzer, language_codes
from ...language.names import primary_language


class LanguageCode(click.Choice[str]):
    """Any language besides English. The choices, which a shell completes, are those that have a language file."""

    def __init__(self) -> None:
        super().__init__([code for code in language_codes() if code != ENGLISH], case_sensitive=False)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        """The language code of a tag such as es-ES. An unknown one is refused with the nearest that is known."""
        if (code := analyzer(primary_language(value)).code) == ENGLISH:
            self.fail("name the language besides English", param, ctx)
        return code
