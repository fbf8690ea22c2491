import re

import pytest

from formtree.errors import SetupError
from formtree.settings import Settings, load_settings
from tests.command import PROJECT


@pytest.fixture
def settings_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "formtree.toml"


def test_an_option_beats_a_variable_which_beats_the_file(settings_file, monkeypatch):
    settings_file.write_text(
        'db = "file.db"\nworkers = 1\ninterval = 1\n[limits]\npages = 7\npage_words = 8\n'
    )
    monkeypatch.setenv("FORMTREE_WORKERS", "2")
    monkeypatch.setenv("FORMTREE_INTERVAL", "2")
    monkeypatch.setenv("FORMTREE_LIMITS__PAGES", "9")
    settings = load_settings(db=None, workers=None, interval=3)
    assert (settings.db, settings.workers, settings.interval) == ("file.db", 2, 3)
    assert (settings.limits.pages, settings.limits.page_words) == (9, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wokers = 2", "no setting named wokers"),
        ("[limits]\npages = -1", "limits.pages"),
        ("db = ", "not valid TOML"),
        ('webhook_url = "file:///secret"', "https://"),
    ],
)
def test_a_mistake_names_its_key(settings_file, text, cause):
    settings_file.write_text(text)
    with pytest.raises(SetupError, match=cause) as raised:
        load_settings()
    assert "secret" not in str(raised.value)


def test_every_setting_is_documented():
    documented = set(re.findall(r"`(\w+)", (PROJECT / "docs/cli.md").read_text()))
    assert Settings.model_fields.keys() - documented == set()


def test_settings_reach_another_process_through_variables(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    settings = load_settings(
        db="postgresql://formtree:a b@localhost/formtree",
        webhook_url="https://example.org/hook",
        force=True,
        log_format="json",
        limits={"pages": 7},
        our_company={"names": ["Fenwick, Söhne & Co."]},
    )
    for name, value in settings.as_variables().items():
        monkeypatch.setenv(name, value)
    assert load_settings() == settings
