"""Detects a host program's package that hides one of formtree's top-level packages."""

import importlib.util
import sys
from pathlib import Path

from formtree.errors import SetupError

_PACKAGES = ("console", "flows", "model_serving", "model_training", "storage", "workers")


def check_packages() -> None:
    """Raise `SetupError` if importing one of our packages would give someone else's."""
    root = Path(__file__).resolve().parent.parent
    hidden = {}
    for name in _PACKAGES:
        spec = (
            getattr(sys.modules[name], "__spec__", None)
            if name in sys.modules
            else importlib.util.find_spec(name)
        )
        origin = (spec.origin or next(iter(spec.submodule_search_locations or ()), None)) if spec else None
        if origin is None or Path(origin).resolve() != root / name / "__init__.py":
            hidden[name] = origin
    if hidden:
        found = ", ".join(f"`{name}` ({origin or 'no file'})" for name, origin in hidden.items())
        raise SetupError(
            f"formtree installs top-level packages named {', '.join(_PACKAGES)}, and this program has "
            f"its own {found}. Rename yours or move it into a package, or run the `formtree` command "
            "without it on PYTHONPATH."
        )
