import importlib
import sys

from formtree.deferred_imports import deferring


def test_a_deferred_module_is_imported_when_it_is_used(tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text("ANSWER = 42")
    monkeypatch.syspath_prepend(tmp_path)
    with deferring("slow_module", "json"):
        stand_in = importlib.import_module("slow_module")
        assert importlib.import_module("json").loads("1") == 1
    assert "slow_module" not in sys.modules
    assert stand_in.ANSWER == 42
    assert sys.modules.pop("slow_module").__file__ == str(tmp_path / "slow_module.py")
