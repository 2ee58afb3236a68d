"""Why a position is impossible, in English and Spanish."""

DEFECTS: dict[str, tuple[str, str]] = {}
