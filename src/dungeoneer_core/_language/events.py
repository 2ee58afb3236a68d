"""Events."""

EVENTS: dict[str, tuple[str, str]] = {}
