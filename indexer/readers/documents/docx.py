"""Word documents."""

from collections.abc import Iterator
from io import BytesIO

from docx import Document

from ....core.errors import Problem
from ....core.paper import Paper


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a Word document."""
    yield Paper(text="\n\n".join(paragraph.text for paragraph in Document(BytesIO(data)).paragraphs))
