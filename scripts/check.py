"""Runs the project's checks: all of them, or those named.

python scripts/check.py [lint] [types] [imports] [tests]
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECKS = {
    "lint": ["ruff check .", "ruff format --check ."],
    "types": ["mypy --package termclue"],
    "imports": ["lint-imports"],
    "tests": ["pytest"],
}
STATIC = ("types", "imports")


def package_tree() -> Path:
    """A folder with the package as it is installed, made of links to the layers.

    An editable install maps the top-level folders into `termclue` by an import hook, which static tools cannot follow.
    """
    folders = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
    package = ROOT / "build" / "tree" / "termclue"
    package.mkdir(parents=True, exist_ok=True)
    for link in package.iterdir():
        if link.is_symlink():
            link.unlink()
    own_files = [path for path in (ROOT / folders.pop("termclue")).iterdir() if path.is_file()]
    for target in [*own_files, *(ROOT / folder for folder in folders.values())]:
        (package / target.name).symlink_to(target, target.is_dir())
    return package.parent


def main(names: list[str]) -> int:
    """Runs each check even if an earlier one fails, and returns the exit code."""
    if unknown := set(names) - CHECKS.keys():
        sys.exit(f"there is no check {min(unknown)!r}; choose from {', '.join(CHECKS)}")
    failed = []
    for name in names or CHECKS:
        paths = dict.fromkeys(("MYPYPATH", "PYTHONPATH"), str(package_tree())) if name in STATIC else {}
        for command in CHECKS[name]:
            print(f"$ {command}", flush=True)
            if subprocess.run(command.split(), cwd=ROOT, env=os.environ | paths, check=False).returncode:
                failed.append(command)
    if failed:
        print(f"Failed: {'; '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
