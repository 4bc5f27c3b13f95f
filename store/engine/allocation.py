"""Index creation, with the engine's explanation if a shard cannot be allocated."""

import time

from ...core.errors import EngineError
from .connection import Connection, Json, MissingIndexError

_PATIENCE = 120  # Seconds, for shards that nothing forbids and that are only slow to start.


def create_index(connection: Connection, index: str, body: Json) -> None:
    """Creates an index, and waits until every primary shard has started."""
    if connection.request("PUT", f"/{index}", body, timeout="5s").get("shards_acknowledged", True):
        return
    deadline = time.monotonic() + _PATIENCE
    for shard in range(body["settings"]["number_of_shards"]):
        while (answer := _explain(connection, index, shard)).get("current_state") != "started":
            if answer.get("can_allocate") == "no" or time.monotonic() > deadline:
                raise EngineError(f"the engine at {connection.url} cannot place a new index's shards: {_cause(answer)}")
            time.sleep(0.5)


def _explain(connection: Connection, index: str, shard: int) -> Json:
    try:
        return connection.request(
            "POST", "/_cluster/allocation/explain", {"index": index, "shard": shard, "primary": True}
        )
    except MissingIndexError:  # A busy cluster has not even made the index yet.
        return {}


def _cause(answer: Json) -> str:
    deciders = [each for node in answer.get("node_allocation_decisions", ()) for each in node.get("deciders", ())]
    refusals = {each["decider"]: each["explanation"] for each in deciders if each["decision"] == "NO"}
    if "disk_threshold" in refusals:
        return f"its disk is too full ({refusals['disk_threshold']}); free some space there, or raise the watermark"
    return "; ".join(refusals.values()) or str(answer.get("allocate_explanation", "they are slow to start"))
