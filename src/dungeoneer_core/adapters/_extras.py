"""Saying which extra an adapter needs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"dungeoneer_core.adapters.{extra} needs {error.name}, which is not installed: "
            f'pip install "dungeoneer-core[{extra}]"',
            name=error.name,
        ) from None
