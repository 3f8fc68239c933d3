import json
from pathlib import Path

import pytest

from bot.practice import PracticeServer
from scripts import headless

WORDS = ("crane", "recur", "moist", "lucre", "ulcer", "handy", "cruel", "lover")
LABEL = Path(headless.__file__).with_name("label_page.js").read_text("utf-8")


class Page:
    def __init__(self, server, tab):
        self.server, self.tab = server, tab

    def open(self, **options):
        self.tab.open(self.server.url(**{"answer": "ulcer", "reveal_time": 0} | options))

    def play(self, *words):
        for word in words:
            self.tab.press(*word, "Enter")

    def report(self, until=lambda report: True):
        """The server's report, once it has caught up with the page and passes `until`."""
        count = self.tab.evaluate('import("/report.js").then(({ report }) => report.inputs.length)')
        return self.server.wait(lambda r: r.ready and len(r.inputs) == count and until(r), 30)

    def label(self):
        return self.tab.evaluate(LABEL)

    def board(self):
        return self.label()["boards"][0]

    def has(self, selector):
        return self.tab.evaluate(f"document.querySelector({selector!r}) !== null")

    def click(self, place):
        self.tab.evaluate(f"document.querySelector('[data-place={place}]').click()")

    def rules(self, function, cases):
        script = f'import("/rules.js").then((r) => {json.dumps(cases)}.map((c) => r.{function}(...c)))'
        return self.tab.evaluate(script)


@pytest.fixture(scope="package")
def page():
    with PracticeServer(lambda lang, length: (WORDS, WORDS)) as server, headless.headless_tab() as tab:
        page = Page(server, tab)
        page.open()
        yield page
