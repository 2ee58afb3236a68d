import sys
from importlib import import_module

import pytest


@pytest.mark.parametrize(
    ("extra", "missing"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_is_named(extra, missing, monkeypatch):
    monkeypatch.delitem(sys.modules, f"dungeoneer_core.adapters.{extra}", raising=False)
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "dungeoneer-core\[{extra}\]"'):
        import_module(f"dungeoneer_core.adapters.{extra}")
