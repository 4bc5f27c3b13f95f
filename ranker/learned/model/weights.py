"""The fitted parameters of one direction, and the file of default weights."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from ....core.named_arrays import from_tables
from ....core.numpy_files import read_npz
from ....language.analyzers import Analyzer
from .calibration import Calibration
from .network import Network

DEFAULT_WEIGHTS = Path(__file__).with_name("weights.npz")
TABLE = "weights"


@dataclass(frozen=True)
class Weights:
    """The network that scores candidates, and the calibration of its chances."""

    network: Network
    calibration: Calibration
    unfamiliar: Calibration  # For a language that the network was not trained on.

    def for_language(self, lang: Analyzer) -> Self:
        """The weights with the calibration that a project in this language starts from."""
        return self if lang.has_file else replace(self, calibration=self.unfamiliar)


def default_weights(path: Path = DEFAULT_WEIGHTS) -> tuple[Weights, Weights]:
    """The weights that ship with termclue: from English, and into it."""
    return from_tables(tuple[Weights, Weights], read_npz(path), TABLE)
