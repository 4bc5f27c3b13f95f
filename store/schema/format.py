"""The format of an index, on any store. An index is derived, so another format is built again and never migrated."""

from ...core.errors import OutdatedIndexError, ProjectError

FORMAT = 6  # Raise it when the arrays, the mappings, the packed records or the making of keys change.


def check_format(found: object, place: object) -> None:
    """Refuses an index that this release would misread."""
    if isinstance(found, int) and found > FORMAT:
        raise ProjectError(
            f"the index at {place} was built by a newer termclue; upgrade termclue",
            cli_advice="or run `termclue index` to build it again",
        )
    if found != FORMAT:
        raise OutdatedIndexError(f"the index at {place} was built by an older termclue")
