"""Programs that were written against the last release keep working."""

import runpy
from pathlib import Path

HERE = Path(__file__).parent


def test_no_released_name_option_or_route_is_lost():
    released = set((HERE / "released.txt").read_text("utf-8").splitlines())
    assert sorted(released - runpy.run_path(HERE / "surface.py")["facts"]()) == []
