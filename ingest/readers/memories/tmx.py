"""Translation Memory eXchange, 1.1 to 1.4."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.detection import code
from ...files.file import File
from ...files.xmltree import own_language, records
from .inline import inline_text
from .units import Unit, by_code, papers


def stream(file: File) -> Iterator[Paper | Problem]:
    """The translated units as papers."""
    return papers(units(file), file.name)


def units(file: File) -> Iterator[Unit]:
    """Each `<tu>`, in all its languages."""
    default, number = "", 0
    for record in records(file, "header", "tu"):
        if record.tag == "header":
            default = record.get("srclang", "")
            continue
        number += 1
        texts = by_code((own_language(variant), inline_text(variant.find("seg"))) for variant in record.iter("tuv"))
        if (source := code(record.get("srclang", default))) in texts:  # It may be "*all*".
            texts = {source: texts[source]} | texts
        yield Unit(record.get("tuid") or str(number), texts)
