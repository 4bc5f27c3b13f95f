"""Finding faults of terminology."""
