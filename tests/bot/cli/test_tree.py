import json
import signal
import subprocess
import sys

import pytest

from bot.views.tree import ProgressReport, show_tree
from solver.search import Progress, Tree
from solver.search.tree import figures, read_strategy
from tests.conftest import ROOT

SALET = {"opener": "salet", "games": 2315, "total": 7920, "average": 3.4212, "worst": 5, "lost": 0}


@pytest.fixture(scope="module")
def salet(wordlebot, tmp_path_factory):
    path = tmp_path_factory.mktemp("tree") / "salet.txt"
    done = wordlebot("tree", "--words", "classic", "--opener", "SALET", "--prove", "--json", "--out", path)
    assert (done.returncode, json.loads(done.stdout)) == (0, SALET | {"proved": True})
    return path


def test_the_independent_checker_accepts_the_file(salet, shared):
    lists = [f"--answers={shared}/words/classic-answers.txt", f"--words={shared}/words/classic-accepted.txt"]
    checked = subprocess.check_output([sys.executable, shared / "tools/check_strategy.py", salet, *lists])
    assert json.loads(checked) == SALET


def test_a_search_from_rows_gives_that_branch_of_the_whole_tree(wordlebot, salet):
    branch = [game for game in read_strategy(salet) if set(game[-1]).isdisjoint("salet")]
    found = json.loads(wordlebot("tree", "salet:BBBBB", "--words", "classic", "--prove", "--json").stdout)
    assert (found["guess"], found["games"], found["total"]) == ("courd", 221, figures(branch).total)


def test_people_are_told_whether_it_is_proved(wordlebot):
    done = wordlebot("tree", "--words", "classic", "--opener", "parse,clint")
    assert "8,325 in all" in done.stdout
    assert "Proved   no" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--opener", "salet", "--max-guesses", "3"], 1, "No strategy that opens with SALET"),
        (["--strategy", "frequency"], 2, "cannot rank guesses by 'frequency'"),
        (["--prove", "--out", "missing/tree.txt"], 2, "Cannot write missing"),
        (["crane:BBBBY", "moist:YYYBB"], 1, "None of the answers fits the rows, though 'emoji' does"),
        (["crane:BBBBY/BBBBB"], 2, "one board"),
    ],
)
def test_a_refusal_is_one_sentence(wordlebot, arguments, code, message):
    done = wordlebot("tree", "--json", *arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert message in done.stderr.splitlines()[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to just one process")
@pytest.mark.usefixtures("salet")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_a_termination_saves_the_best_tree_so_far(tmp_path, ending):
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "tree", "--prove", "--json", "--out", tmp_path / "tree.txt"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs deaf to Ctrl-C, and that is inherited.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            next(line for line in process.stderr if "best total" in line)
            process.send_signal(ending)
            output, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert errors == "Interrupted: this is the best strategy so far.\n"
    assert json.loads(output) == figures(read_strategy(tmp_path / "tree.txt"))._asdict() | {"proved": False}


@pytest.mark.parametrize(("interrupted", "why"), [(False, "--prove searches"), (True, "the search was")])
def test_an_unproved_tree_says_why(capsys, interrupted, why):
    show_tree(Tree((("salet", "crane"),), proved=False), None, 0, interrupted=interrupted, json=False)
    assert f"Proved   no ({why}" in capsys.readouterr().out


def test_a_pipe_gets_a_line_of_progress_now_and_then(capsys):
    times = [0.0]
    with ProgressReport(lambda: times[-1]) as report:
        for now in (0.5, 1.0, 2.0, 3.0, 13.0):
            times.append(now)
            report(Progress("proving", now / 100, 300, 7920))
    assert capsys.readouterr().err.splitlines() == [
        "Proving: 2.0%, about 5 min left, best total 7,920",
        "Proving: 13.0%, about 5 min left, best total 7,920",
    ]


def test_explore_gives_branches_that_add_up(wordlebot, salet):
    fork = json.loads(wordlebot("explore", salet, "0", "--json").stdout)
    assert fork["clues"] == [{"word": "salet", "feedback": "BBBBB"}]
    assert (fork["guess"], fork["games"]) == ("courd", 221)
    for key in ("games", "total"):
        assert sum(branch[key] for branch in fork["branches"]) == fork[key]


def test_explore_shows_a_table(wordlebot, salet):
    lines = wordlebot("explore", salet).stdout.splitlines()
    assert lines[0].startswith("Guess SALET. 2,315 answers take 7,920 guesses")
    assert lines[3].split()[:4] == ["SALET", "BBBBB", "0", "221"]


def test_explore_names_a_faulty_line(wordlebot, salet, tmp_path):
    (tmp_path / "bad.txt").write_text(salet.read_text() + "crane,zonal\n")
    done = wordlebot("explore", tmp_path / "bad.txt")
    assert done.returncode == 2
    assert "line 2316" in done.stderr
