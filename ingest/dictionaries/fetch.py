"""Downloading a dictionary from FreeDict, whose catalogue lists each one with its releases."""

import hashlib
import io
import lzma
import tarfile
import zlib
from dataclasses import dataclass
from urllib.parse import urljoin

import msgspec

from ...core.errors import InputError, Problem
from ...language.analyzers import ENGLISH, analyzer
from ...language.detection import code
from ..files import limits, xmltree
from ..library.dictionary import Dictionary
from ..sources.download import Notify, download
from . import freedict
from .registry import collect

_CATALOGUE_BYTES = 16 * limits.MIB
_ARCHIVE_BYTES = 256 * limits.MIB


@dataclass(frozen=True)
class Fetched:
    """A dictionary, where it came from, and the licence that it states."""

    dictionary: Dictionary
    url: str
    licence: str
    problems: tuple[Problem, ...] = ()  # Of adding it to a project.


class _Release(msgspec.Struct):
    url: str = msgspec.field(name="URL", default="")
    platform: str = ""
    date: str = ""
    checksum: str = ""  # SHA-512.


class _Listing(msgspec.Struct):
    name: str = ""  # Such as "eng-spa". The listing of FreeDict's own tools has none.
    headwords: int = 0
    releases: tuple[_Release, ...] = ()


def fetch(lang: str, catalogue: str, notify: Notify) -> Fetched:
    """The catalogue's largest dictionary between English and `lang`. Its TEI source is taken, for the licence in it."""
    name, release = _choose(download(catalogue, _CATALOGUE_BYTES, notify), lang, catalogue)
    url = urljoin(catalogue, release.url)
    archive = download(url, _ARCHIVE_BYTES, notify)
    if hashlib.sha512(archive).hexdigest() != release.checksum.lower():
        raise InputError("the download does not match the catalogue's checksum; try again", url)
    root = xmltree.parse(_member(archive, f"{name}.tei", url), url)
    if not (licence := freedict.licence(root)):
        raise InputError("the dictionary states no licence, so it is not added", url)
    dictionary, _ = collect(freedict.read_tei(root, url, lang), f"freedict-{name}", lang, url)
    return Fetched(dictionary, url, licence)


def _choose(catalogue: bytes, lang: str, url: str) -> tuple[str, _Release]:
    try:
        listings = msgspec.json.decode(catalogue, type=list[_Listing], strict=False)  # Its numbers are strings.
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"this is not a FreeDict catalogue ({error})", url) from None
    offers = [
        (listing, release)
        for listing in listings
        if sorted(map(code, listing.name.split("-"))) == sorted([ENGLISH, lang])
        for release in listing.releases
        if release.platform == "src" and ".tar." in release.url
    ]
    if not offers:
        raise InputError(f"the catalogue has no dictionary between English and {analyzer(lang).name}", url)
    listing, release = max(offers, key=lambda offer: (offer[0].headwords, offer[1].date))
    return listing.name, release


def _member(archive: bytes, name: str, url: str) -> bytes:
    """One file of a tar archive. Nothing is written to disk."""
    limit = min(limits.FILE_BYTES, limits.most_unpacked(len(archive)))
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                if member.offset_data + member.size > limit:
                    raise InputError(f"the archive expands past its limit of {limit // limits.MIB:,} MiB", url)
                if member.isfile() and member.name.rpartition("/")[2] == name and (file := tar.extractfile(member)):
                    return file.read()
    except (tarfile.TarError, lzma.LZMAError, zlib.error, EOFError, OSError):
        raise InputError("the archive is damaged", url) from None
    raise InputError(f"the archive holds no {name}", url)
