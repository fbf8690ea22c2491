"""The wordings that formtree knows, one TOML file for each language. `en.toml` explains every key."""

from formtree.languages.loading import Checkpoint, Language, language, languages, load_languages, words

__all__ = ["Checkpoint", "Language", "language", "languages", "load_languages", "words"]
