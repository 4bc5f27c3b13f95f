"""The units of a bilingual file in any format, for those who check a translation and need its ids."""

from collections.abc import Iterator

from ....core.errors import InputError
from ...files.file import File
from ..registry import identify
from . import table, tmx, word_table, xliff
from .units import Unit

_READERS = {"tmx": tmx.units, "xliff": xliff.units, "table": table.units, "word-table": word_table.units}


def is_bilingual_format(data: bytes, name: str) -> bool:
    """Whether a file is TMX, XLIFF or a table. A table may yet prove to hold something else."""
    found = identify(File.of(data, name))
    return found is not None and found.name in _READERS


def read_units(data: bytes, name: str, encoding: str = "") -> Iterator[Unit]:
    """Every unit in order, translated or not. Raises `InputError` for a file in another format."""
    file = File.of(data, name, encoding)
    found = identify(file)
    if found is None or found.name not in _READERS:
        kind = f"its format is {found.name}" if found else "its format is not known"
        raise InputError(f"the file is not bilingual: {kind}; give TMX, XLIFF or a table of two columns", name)
    return _READERS[found.name](file)
