"""Loads a project's exports in OmegaT, and takes its sheets through LibreOffice and back into `review import`.

python benchmarks/exports.py PROJECT MANUSCRIPT

It needs Debian's `omegat` and `libreoffice-calc-nogui`. The project is copied, and stays as it is.
"""

import csv
import io
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import openpyxl

from termclue import Glossary, GlossaryEntry, Project, export

# What a spreadsheet or a parser may take for something else: formulas, numbers, dates, comments and markup.
AWKWARD = [
    ("=SUM(A1)", "-ismo"),
    ("+1 effect", "@efecto"),
    ("#hashtag", "etiqueta"),
    ('R&D <"unit">', "unidad de I+D; «otra»"),
    ("007", "1/2"),
    ("true", "1e5"),
    ("Chinese sample", "工作记忆"),
    ("Japanese sample", "ワーキングメモリ"),
]
OMEGAT_PROJECT = """<?xml version="1.0" encoding="UTF-8"?>
<omegat><project version="1.0">
<source_dir>source</source_dir><target_dir>target</target_dir><tm_dir>tm</tm_dir>
<glossary_dir>glossary</glossary_dir><dictionary_dir>dictionary</dictionary_dir>
<source_lang>{}</source_lang><target_lang>{}</target_lang><sentence_seg>true</sentence_seg>
</project></omegat>"""
OMEGAT_SCRIPT = """
import org.omegat.core.Core
import org.omegat.gui.glossary.*

if (eventType.toString() == "LOAD") {
    def root = Core.project.projectProperties.glossaryRoot
    new File(root).eachFile { file ->
        def entries = (file.name.endsWith(".tbx") ? GlossaryReaderTBX : GlossaryReaderTSV).read(file, false)
        new File(root, "../" + file.name + ".read").withWriter("UTF-8") { out ->
            entries.each { out.println([it.srcText, it.locText, it.commentText.replace("\\n", " ")].join("\\t")) }
        }
    }
}
"""
CSV_FILTER = "Text - txt - csv (StarCalc)"
CSV_OPTIONS = "44,34,76"  # Commas, double quotes, UTF-8.


def in_omegat(glossary: Glossary, folder: Path) -> None:
    """Opens a project in OmegaT's console mode, and prints how many of the pairs its own readers find in each file."""
    for name in ("source", "target", "tm", "glossary", "dictionary", "omegat", "config"):
        (folder / name).mkdir(parents=True)
    (folder / "omegat.project").write_text(OMEGAT_PROJECT.format(glossary.source, glossary.target))
    (folder / "source" / "text.txt").write_text(glossary.entries[0].term)
    (folder / "read.groovy").write_text(OMEGAT_SCRIPT)
    pairs = {(entry.term, entry.translation) for entry in glossary.entries}
    for name, suffix in (("omegat", ".txt"), ("tbx", ".tbx"), ("tbx3", ".tbx")):
        file = folder / "glossary" / (name + suffix)
        file.write_bytes(export(glossary, name))
        options = ["--mode=console-translate", f"--config-dir={folder}/config", f"--script={folder}/read.groovy"]
        log = subprocess.run(["omegat", str(folder), *options], capture_output=True, text=True, check=True)
        file.unlink()
        if not (read := folder / f"{file.name}.read").exists():
            errors = [line for line in (log.stdout + log.stderr).splitlines() if "Exception" in line]
            print(f"OmegaT, {name}: not read ({errors[0].strip()[:200]})")
            continue
        rows = [line.split("\t") for line in read.read_text().splitlines()]
        missing = pairs - {(term.strip(), translation) for term, translation, _ in rows}
        print(f"OmegaT, {name}: {len(pairs) - len(missing)} of {len(pairs)} pairs", *sorted(missing))
        print(*(f"    {' | '.join(row)[:240]}\n" for row in rows if "forbidden" in row[2].lower()), sep="", end="")


def through_libreoffice(project: Project, glossary: Glossary, folder: Path) -> None:
    """Has Calc open and save each sheet, as it was exported and with edits, and imports what Calc wrote."""
    folder.mkdir()
    first, second, *_ = (entry for entry in glossary.entries if not entry.decisions)
    edits = {first.term: (1, "otra traducción"), second.term: (2, "reject")}
    edits |= {term: (2, "accept") for term, _ in AWKWARD}
    expected = {(first.term, "otra traducción", "accepted"), (first.term, first.translation, "rejected")}
    expected |= {(second.term, second.translation, "rejected"), *((*pair, "accepted") for pair in AWKWARD)}
    for name, edit, target in (("xlsx", _edited_xlsx, "xlsx"), ("csv", _edited_csv, f"csv:{CSV_FILTER}:{CSV_OPTIONS}")):
        files = [folder / f"untouched.{name}", folder / f"edited.{name}"]
        files[0].write_bytes(data := export(glossary, name))
        files[1].write_bytes(edit(data, edits))
        command = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
        command += [f"--infilter={CSV_FILTER}:{CSV_OPTIONS}"] * (name == "csv")
        command += ["--convert-to", target, "--outdir", str(folder / "saved"), *map(str, files)]
        subprocess.run(command, capture_output=True, check=True)
        for file, wanted in zip(files, (set(), expected), strict=True):
            review = project.using(termbase=file.name).review
            report = review.import_file(folder / "saved" / file.name)
            found = {(each.english, each.foreign, each.verdict.value) for each in review.decisions()}
            print(
                f"LibreOffice, {file.name}: {len(found & wanted)} of {len(wanted)} edits, {len(found - wanted)} others"
            )
            print(*(f"    {each}\n" for each in (*sorted(found ^ wanted), *report.problems)), sep="", end="")


def _edited_xlsx(data: bytes, edits: dict[str, tuple[int, str]]) -> bytes:
    workbook, out = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    for row in workbook.worksheets[0].iter_rows():
        if edit := edits.get(str(row[0].value)):
            row[edit[0]].value = edit[1]
    workbook.save(out)
    return out.getvalue()


def _edited_csv(data: bytes, edits: dict[str, tuple[int, str]]) -> bytes:
    rows, out = list(csv.reader(io.StringIO(data.decode("utf-8-sig")))), io.StringIO()
    for row in rows:
        if edit := edits.get(row[0].removeprefix("'")):
            row[edit[0]] = edit[1]
    csv.writer(out).writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def main() -> None:
    """Prints a line for each tool and file."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        project = Project(shutil.copytree(sys.argv[1], folder / "project"))
        entry = project.glossary(sys.argv[2], source="en").entries[-1]
        project.review.correct(entry.term, "término de la casa", note="house style")
        glossary = project.glossary(sys.argv[2], source="en")
        glossary = replace(glossary, entries=(*glossary.entries, *(GlossaryEntry(*pair, 0.6) for pair in AWKWARD)))
        print(f"{len(glossary.entries)} entries and {len(glossary.unsure)} open terms")
        in_omegat(glossary, folder / "omegat")
        through_libreoffice(project, glossary, folder / "calc")


if __name__ == "__main__":
    main()
