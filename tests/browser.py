"""The review page in headless Chromium, served by `formtree review` itself."""

import shutil
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from storage.database import open_database
from tests.command import Command
from tests.reviewed import misread_order, store
from tests.servers import wait_for
from tests.stored import rows

TOKEN = "a-token-that-is-long-enough"
OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
# The page takes no final step on what it has only just shown.
LOOKING_MS = 900
expect.set_options(timeout=60_000)


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def opened_site(folder, db=None, env=None, address=lambda url: url):
    """`address` turns the server's URL into the one that the browser opens."""
    db, variables = db or str(folder / "formtree.db"), {"FORMTREE_REVIEW_TOKEN": TOKEN} | (env or {})
    with (
        open_database(db) as database,
        Command(folder, "review", "--port", "0", "--db", db, env=variables) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=chromium(), args=[*OFF_THE_NETWORK, "--disable-gpu"]
        )
        wait_for(lambda: server.stdout.endswith("\n"), "the address")
        page, problems = (
            browser.new_page(viewport={"width": 1440, "height": 900}, ignore_https_errors=True),
            [],
        )
        page.set_default_timeout(60_000)
        url = address(server.stdout.strip())
        page.on("pageerror", problems.append)
        page.on("dialog", problems.append)
        page.on(
            "request",
            lambda request: urlsplit(url).netloc not in request.url and problems.append(request.url),
        )
        page.goto(url)
        page.get_by_label("Token").fill(TOKEN)
        page.keyboard.press("Enter")
        expect(page.get_by_text("All done.")).to_be_visible()
        page.get_by_label("Reviewer").fill("Grace")
        page.keyboard.press("Enter")
        yield SimpleNamespace(folder=folder, database=database, db=db, page=page, url=url, server=server)
        browser.close()
        server.press_ctrl_c()
        assert server.wait() == 0
    assert problems == []
    assert "Traceback" not in server.stderr


class Card:
    """A misread library card, or other `pages`, open in the browser."""

    def __init__(self, site, name, holder, pages=None):
        self.site, self.page, self.path = site, site.page, site.folder / f"{name}.pdf"
        self.source_id = store(site.database, self.path, misread_order(holder), pages=pages)
        self.page.goto(f"{site.url}#/documents/{self.source_id}")
        expect(self.page.locator("#title")).to_contain_text(f"{name}.pdf")
        expect(self.chip(holder).first).to_be_visible()
        self.corrections = 0

    def chip(self, text):
        return self.page.locator(".chip").filter(has=self.page.get_by_text(text, exact=True))

    def box(self, text):
        return self.page.locator(f'rect[data-id="{self.chip(text).get_attribute("data-id")}"]')

    def press(self, *keys, corrections=0):
        for key in keys:
            self.page.keyboard.press(key)
        self.corrections += corrections
        expect(self.page.locator(".correction")).to_have_count(self.corrections)

    def rows(self, query):
        return rows(self.site.database, query.replace("WHERE", f"WHERE uri = '{self.path}' AND"))

    def answers(self, question):
        return [row[0] for row in self.rows(f"SELECT answer FROM fields WHERE question = '{question}'")]
