import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import solver

ROOT = Path(solver.__file__).parent.parent


def modules_loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    return done.stdout.split()


def test_the_examples_in_the_docs_run():
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("name", solver.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(solver, name).__name__ == name
    assert name in (ROOT / "docs/api.md").read_text("utf-8")


def test_other_names_are_missing():
    assert not hasattr(solver, "Sieve")


def test_importing_the_package_loads_nothing_heavy():
    assert "numpy" not in modules_loaded_by("import solver")


def test_a_search_off_the_book_compiles_nothing():
    loaded = modules_loaded_by(
        "from solver import *\nAdvisor(load_lexicon()).advise(Position.after(Clue('crane', 'YYBBY')), 3)"
    )
    assert "solver.policy.search" in loaded
    assert not {"numba", "llvmlite"} & set(loaded)
