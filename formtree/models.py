"""The names of the bundled models, and their terms. docs/model.md traces each source."""

from typing import NamedTuple


class BundledModel(NamedTuple):
    checkpoint: str
    second_checkpoint: str | None = None  # reads the languages that the first cannot
    is_for_research_only: bool = False


_DEFAULT = BundledModel("default", "default-multilingual")
BUNDLED_MODELS = {
    "default": _DEFAULT,
    "permissive": _DEFAULT,
    "research": BundledModel("research", "multilingual", is_for_research_only=True),
    "multilingual": BundledModel("multilingual", is_for_research_only=True),
}
