import hashlib
import io
import json
import tarfile

import pytest

from termclue import Project
from termclue.core.errors import InputError
from termclue.ingest.dictionaries.fetch import fetch

LICENCE = '<availability><p>Licensed under <ref target="https://example.org/by-sa">CC BY-SA</ref></p></availability>'
ENTRIES = (("knowledge", "conocimiento"), ("thought", "pensamiento"), ("childhood", "niñez"))


def archive(licence=LICENCE, member="eng-spa/eng-spa.tei"):
    entry = '<entry><form><orth>{}</orth></form><sense><cit type="trans"><quote>{}</quote></cit></sense></entry>'
    body = "".join(entry.format(*pair) for pair in ENTRIES)
    tei = f"<TEI><teiHeader><fileDesc>{licence}</fileDesc></teiHeader><text><body>{body}</body></text></TEI>".encode()
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz") as tar:
        info = tarfile.TarInfo(member)
        info.size = len(tei)
        tar.addfile(info, io.BytesIO(tei))
    return packed.getvalue()


def publish(server, data, checksum=None):
    def listing(name, headwords):
        release = {"date": "2024-10-10", "size": "1", "checksum": checksum or hashlib.sha512(data).hexdigest()}
        releases = [
            {**release, "platform": platform, "URL": f"{server.url}/{name}.{platform}.tar.xz"}
            for platform in ("dictd", "src")
        ]
        return {"name": name, "headwords": headwords, "releases": releases}

    sizes = {"spa-eng": "4502", "eng-spa": "60000", "eng-deu": "400000", "spa-deu": "90000"}
    catalogue = [*map(listing, sizes, sizes.values()), {"software": {"tools": {}}}]
    files = {"/": json.dumps(catalogue).encode(), "/eng-spa.src.tar.xz": data}
    server.answer = lambda path, _: files.get(path, (404, {}, b""))


def test_the_largest_dictionary_of_the_language_comes_with_its_licence(server):
    publish(server, archive())
    fetched = fetch("es", server.url, print)
    assert (fetched.dictionary.name, fetched.dictionary.entries) == ("freedict-eng-spa", ENTRIES)
    assert fetched.licence == "Licensed under CC BY-SA <https://example.org/by-sa>"


@pytest.mark.parametrize(
    ("data", "checksum", "lang", "message"),
    [
        (archive(), "0" * 128, "es", "does not match the catalogue's checksum"),
        (archive(), None, "fr", "no dictionary between English and French"),
        (archive(licence=""), None, "es", "states no licence"),
        (archive(member="README"), None, "es", "holds no eng-spa.tei"),
        (archive()[:150], None, "es", "the archive is damaged"),
    ],
    ids=["checksum", "language", "licence", "member", "truncated"],
)
def test_a_faulty_download_is_refused(server, data, checksum, lang, message):
    publish(server, data, checksum)
    with pytest.raises(InputError, match=message):
        fetch(lang, server.url, print)


def test_a_page_that_is_no_catalogue_is_refused(server):
    server.script = [b"<html>Sign in to this network</html>"]
    with pytest.raises(InputError, match="not a FreeDict catalogue"):
        fetch("es", server.url, print)


def test_the_commands_fetch_list_and_remove(server, project, run):
    publish(server, archive())
    before = project.store.summary.fingerprint
    fetched = run(project, "dictionary", "fetch", "--catalogue", server.url)
    assert fetched.exit_code == 0
    assert "Licence: Licensed under CC BY-SA" in fetched.stdout
    assert project.store.summary.fingerprint != before
    assert run(project, "dictionary", "list").stdout.split()[-3:] == ["freedict-eng-spa", "Spanish", "3"]
    assert run(project, "dictionary", "remove", "freedict-eng-spa").exit_code == 0
    assert project.store.summary.fingerprint == before
    assert "the project has dictionary.tsv" in run(project, "dictionary", "remove", "freedict-eng-spa").stderr


def test_a_dictionary_may_come_before_the_first_paper(server, run, tmp_path):
    publish(server, archive())
    project = Project(tmp_path / "new")
    assert "has no dictionary" in run(project, "dictionary", "list").stderr
    assert not project.folder.exists()
    assert "--lang" in run(project, "dictionary", "fetch", "--catalogue", server.url).stderr
    assert run(project, "dictionary", "fetch", "--catalogue", server.url, "--lang", "es").exit_code == 0
    assert "freedict-eng-spa" in run(project, "dictionary", "list").stdout
