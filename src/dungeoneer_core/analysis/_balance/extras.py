"""The packages that only some runs need."""

from importlib import import_module
from types import ModuleType
from typing import Literal, TypeAlias

Extra: TypeAlias = Literal["plot", "dask"]
_MODULES = {"plot": "matplotlib", "dask": "distributed"}


def how_to_install(extra: Extra) -> str:
    """The command that installs an extra."""
    return f'pip install "dungeoneer-core[{extra}]"'


def require(extra: Extra) -> ModuleType:
    """The extra's package, or an `ImportError` that says how to get it."""
    try:
        return import_module(_MODULES[extra])
    except ImportError as error:
        raise ImportError(f"this needs the {extra} extra: {how_to_install(extra)}") from error
