"""What a release offered to callers is still there."""

import importlib
import json

import pytest

from tests.release import interface


def accepts_the_same_calls(released, present):
    """Whether every call that fits the released parameters fits the present ones."""

    def positional(parameters):
        names = [one.rstrip("=") for one in parameters]
        return names[: next((at for at, name in enumerate(names) if name.startswith("*")), len(names))]

    kept = all(one in present or f"{one}=" in present for one in released if one != "*")
    required = [one for one in present if not one.endswith("=") and not one.startswith("*")]
    in_order = positional(present)[: len(positional(released))] == positional(released)
    return kept and in_order and set(required) <= set(released)


@pytest.mark.parametrize(
    ("present", "accepts"),
    [
        ("a b= * c=", True),
        ("a= b= c= d=", True),
        ("a b * c=", False),
        ("a d= b= * c=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
        ("a b=", False),
    ],
)
def test_which_changes_to_parameters_break_a_call(present, accepts):
    assert accepts_the_same_calls(["a", "b=", "*", "c="], present.split()) is accepts


def test_public_names_import_and_take_their_released_arguments(snapshot):
    broken = []
    for written, released in json.loads((snapshot / "names.json").read_text()).items():
        module, _, path = written.partition(":")
        name, _, member = path.partition(".")
        value = getattr(importlib.import_module(module), name, broken)
        if value is broken or (member and member not in (*dir(value), *interface.members_of(value))):
            broken.append(f"{written} is gone")
        elif released is not None:
            present = interface.parameters_of(getattr(value, member) if member else value)
            if present is None or not accepts_the_same_calls(released, present):
                broken.append(f"{written} took {released}, and now takes {present}")
    assert broken == []


def test_commands_keep_their_options(snapshot):
    present = interface.commands()
    for command, options in json.loads((snapshot / "commands.json").read_text()).items():
        assert set(options) <= set(present[command]), command


def test_settings_keep_their_names(snapshot):
    assert set((snapshot / "settings.txt").read_text().split()) <= set(interface.settings())


def test_documented_modules_import_and_keep_their_options(snapshot):
    for name, options in json.loads((snapshot / "modules.json").read_text()).items():
        assert set(options) <= set(interface.options_of(importlib.import_module(name))), name
