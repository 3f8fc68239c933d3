import json
import re
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from bot.errors import StoppedError, UsageError
from bot.practice import PracticeServer


@pytest.fixture(scope="module")
def server():
    with PracticeServer() as server:
        yield server


def request(server, path, body=None):
    connection = HTTPConnection(urlsplit(server.url()).netloc, timeout=30)
    connection.request("GET" if body is None else "POST", path, body)
    with connection.getresponse() as reply:
        return reply.status, reply.read().decode()


def visit(server, query=""):
    _, page = request(server, f"/?{query}")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def test_it_listens_on_loopback_only(server):
    assert urlsplit(server.url()).hostname == server._http.server_address[0] == "127.0.0.1"


def test_the_page_gets_its_words_and_picks_the_answer_itself(server):
    game = visit(server, "length=6&boards=2")
    assert {len(word) for word in game["answers"].split()} == {6}
    assert (game["options"]["rows"], game["options"]["answer"]) == (7, [])


def test_other_word_lists_can_be_given():
    with PracticeServer(lambda lang, length: (["abba", "baba"], [])) as server:
        game = visit(server, "length=4")
    assert (game["answers"], game["alphabet"]) == ("abba baba", ["a", "b"])


@pytest.mark.parametrize(
    ("query", "shown"), [("rows=0", "rows"), ("lang=xx", "xx"), ("theme=<b>", "&lt;b&gt;")]
)
def test_a_wrong_option_is_named_on_the_page(server, query, shown):
    status, page = request(server, f"/?{query}")
    assert status == 400
    assert shown in page


def test_a_wrong_option_is_refused_before_any_browser_opens(server):
    with pytest.raises(UsageError, match="'gu4no' for 'answer'"):
        server.url(answer="gu4no")


def test_only_the_pages_own_files_are_served(server):
    assert request(server, "/main.js")[0] == 200
    assert request(server, "/../server.py")[0] == 404


def test_only_the_latest_page_is_heard(server):
    old, new = visit(server)["visit"], visit(server)["visit"]
    request(server, f"/report?{new}", '{"result": "lost"}')
    request(server, f"/report?{old}", '{"result": "won"}')
    assert server.report.result == "lost"


@pytest.mark.parametrize("body", ["", "{", '{"result": "drawn"}'])
def test_a_malformed_report_is_refused(server, body):
    assert request(server, f"/report?{visit(server)['visit']}", body)[0] == 400
    assert server.report.result == "playing"


def test_load_sends_the_page_on_and_waits_for_the_next(server):
    old = visit(server)["visit"]
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(server.load, theme="dark")
        assert request(server, f"/destination?{old}") == (200, server.url(theme="dark"))
        request(server, f"/report?{old}", '{"ready": true}')
        assert not server.report.ready
        request(server, f"/report?{visit(server)['visit']}", '{"ready": true}')
        loading.result(30)


def test_a_browser_that_never_comes_is_reported(server):
    visit(server)
    with pytest.raises(StoppedError, match="No browser showed the practice game"):
        server.wait_ready(timeout=0)
