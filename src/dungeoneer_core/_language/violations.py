"""Violations."""

VIOLATIONS: dict[str, tuple[str, str]] = {}
