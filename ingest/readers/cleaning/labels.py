"""The label that a field may still start with, as "Palabras clave:" or "【摘要】"."""

import re

from ....language.analyzers import analyzer, language_codes
from ....language.text import has_unspaced


def label_pattern(resource: str) -> str:
    """A pattern for a label of any language and its colon. Chinese and Japanese space it out, or have no colon."""
    labels = sorted(
        {label for lang in language_codes() for label in analyzer(lang).labels[resource]}, key=lambda x: (-len(x), x)
    )
    unspaced = "|".join(r"\s?".join(map(re.escape, label)) for label in labels if has_unspaced(label))
    every = "|".join([unspaced, *map(re.escape, labels)])
    return rf"[\[【〔［](?:{every})[\]】〕］]\s*[:：]?\s*|(?:{every}) ?[:：∶]\s*|(?:{unspaced})\s+"
