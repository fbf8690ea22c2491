"""Lists what a release promises to callers: Python names, commands, settings and `python -m` modules."""

import ast
import dataclasses
import enum
import importlib
import inspect
import re
import typing
from pathlib import Path

import pydantic
import typer

PUBLIC_MODULES = {
    "formtree": "document page structure graph geometry findings settings errors assembly values corrections",
    "flows": "extract watch in_process validation learning",
    "workers": "reader render graph",
    "model_serving": "predictor",
    "model_training": "generated datasets",
    "storage": "database sources",
}


def public_names():
    """Map each public name, written as `module:name` or `module:Class.member`, to its parameters or None."""
    names = {"console.cli:main": []}
    for package, modules in PUBLIC_MODULES.items():
        for module in (importlib.import_module(f"{package}.{name}") for name in modules.split()):
            for name in getattr(module, "__all__", None) or _defined_in(module):
                value = getattr(module, name)
                names[f"{module.__name__}:{name}"] = parameters_of(value)
                for member in members_of(value):
                    names[f"{module.__name__}:{name}.{member}"] = parameters_of(getattr(value, member, None))
    return names


def _defined_in(module):
    names = []
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names += [target.id for target in getattr(node, "targets", None) or [node.target]]
    return [name for name in names if not name.startswith("_") and name not in ("P", "T", "log", "logger")]


def members_of(value):
    """Return the public fields, methods and constants that a class has from our own code."""
    if not inspect.isclass(value):
        return []
    ours = [base for base in value.__mro__ if base.__module__.partition(".")[0] in PUBLIC_MODULES]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names |= {field.name for field in dataclasses.fields(value)} if dataclasses.is_dataclass(value) else set()
    return sorted(name for name in names if not name.startswith("_"))


def parameters_of(value):
    """Return a function's or a class's parameters as Python writes them, with `=` for any default."""
    if inspect.isclass(value):
        if issubclass(value, enum.Enum | BaseException | pydantic.BaseModel) or not members_of(value):
            return None
    elif not (inspect.isroutine(value) or hasattr(value, "__wrapped__")) or inspect.ismethoddescriptor(value):
        return None
    written = []
    for parameter in inspect.signature(value).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(one.startswith("*") for one in written):
            written.append("*")
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        written.append(f"{stars}{parameter.name}{'' if parameter.default is parameter.empty else '='}")
    return written


def commands():
    """Map each command to its options, and to the values of those that take one of a few."""
    from console.cli import app

    def walk(name, command):
        options = [one for one in command.params if one.param_type_name == "option"]
        flags = [flag for one in options for flag in (*one.opts, *one.secondary_opts)]
        hints = typing.get_type_hints(command.callback) if options else {}
        choices = [f"{one.opts[0]}={each}" for one in options for each in _choices(hints.get(one.name))]
        yield name, sorted(flags + choices)
        for child_name, child in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {child_name}", child)

    return dict(walk("formtree", typer.main.get_command(app)))


def _choices(hint):
    kinds = typing.get_args(hint) or [hint]
    return [each.value for kind in kinds if isinstance(kind, enum.EnumType) for each in kind]


def settings():
    from formtree.settings import Settings

    names = []
    for name, field in Settings.model_fields.items():
        nested = pydantic.TypeAdapter(field.annotation).json_schema().get("properties", ())
        names += [name, *(f"{name}.{key}" for key in nested)]
    return names


def runnable_modules(project):
    """Map each module that the docs tell users to run with `python -m` to its options."""
    docs = " ".join(path.read_text() for path in (project / "README.md", *project.glob("docs/*.md")))
    names = set(re.findall(r"python -m ((?:benchmarks|model_training)(?:\.[a-z_]+)+)", docs))
    # One table names its benchmarks without the command.
    names |= {
        f"benchmarks.{one.stem}" for one in project.glob("benchmarks/*.py") if f"| `{one.stem}` |" in docs
    }
    return {name: options_of(importlib.import_module(name)) for name in sorted(names)}


def options_of(module):
    source = Path(module.__file__).read_text()
    assert '__name__ == "__main__"' in source, f"{module.__name__} cannot be run"
    return sorted(set(re.findall(r'add_argument\(\s*"(--[\w-]+)"', source)))
