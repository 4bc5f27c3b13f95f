"""How an index names the encoder that made its dense vectors."""

from ...core.named_arrays import Tables, from_tables
from ...language.encoder import Encoder, load_encoder

ENCODER_TABLE = "encoder"


def encoder_of(tables: Tables) -> Encoder | None:
    """The encoder that an index was built with, if any."""
    return load_encoder(from_tables(str, tables, ENCODER_TABLE)) if f"{ENCODER_TABLE}.json" in tables else None
