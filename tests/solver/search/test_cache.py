import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from solver.errors import SolverError
from solver.search import _machine, _trial
from solver.search._machine import cache_path, cached, load_machine

CODE = bytes(range(256)) * 400


@pytest.fixture
def fresh(monkeypatch, tmp_path):
    """An empty cache, and a compiler that hands over the real machine code at once."""
    code, path = cached(cache_path(), _machine._compiled), tmp_path / "cache" / "search.bin"
    monkeypatch.setattr(_machine, "_compiled", lambda: code)
    monkeypatch.setattr(_machine, "_tried", lambda code: code)
    monkeypatch.setattr(_machine, "cache_path", lambda: path)
    monkeypatch.setattr(_machine, "_loaded", [])
    return path


def test_only_the_first_compilation_is_announced(fresh):
    notices = []
    load_machine(lambda: notices.append("first"))
    whole = fresh.read_bytes()
    for content in (whole, whole[:1000]):
        fresh.write_bytes(content)
        _machine._loaded.clear()
        load_machine(lambda: notices.append("again"))
        assert fresh.read_bytes() == whole
    assert notices == ["first"]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda whole: whole[:20], lambda whole: whole[:-1], lambda whole: whole[:-1] + b"?"],
)
def test_a_damaged_cache_is_rebuilt_once(tmp_path, damage):
    path = tmp_path / "search.bin"
    cached(path, lambda: CODE)
    path.write_bytes(damage(path.read_bytes()))
    assert cached(path, lambda: CODE) == CODE
    assert cached(path, pytest.fail) == CODE


def test_runs_that_start_at_once_leave_one_whole_file(tmp_path):
    together = threading.Barrier(4, timeout=60)

    def build():
        together.wait()
        return CODE

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cached, [tmp_path / "new" / "search.bin"] * 4, [build] * 4)) == [CODE] * 4
    (path,) = (tmp_path / "new").iterdir()
    assert cached(path, pytest.fail) == CODE


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert cached(tmp_path / "file" / "search.bin", lambda: CODE) == CODE


def test_the_cache_lies_outside_the_package_and_any_edit_renames_it(tmp_path):
    package = Path(_machine.__file__).parent
    copy = shutil.copytree(package, tmp_path / "search")
    paths = [cache_path(copy)]
    assert paths == [cache_path()]
    assert package.parent not in paths[0].parents
    for source in copy.rglob("*.py"):
        source.write_bytes(source.read_bytes() + b"#")
        paths.append(cache_path(copy))
    assert len(set(paths)) == len(paths) > 10


def test_a_failed_compilation_is_one_sentence(monkeypatch, tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('too old')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SolverError, match=r"could not be compiled \(ImportError: too old\)"):
        _machine._compiled()


def test_code_that_crashes_is_an_error_and_is_not_kept(monkeypatch, tmp_path):
    body = "{ store volatile i64 0, ptr null \n ret void }"
    module = _machine.llvm.parse_assembly(f"define void @{_machine.SYMBOL_PREFIX}fill_rows() {body}")
    monkeypatch.setattr(_machine, "_compiled", lambda: _machine.target_machine().emit_object(module))
    monkeypatch.setattr(_machine, "cache_path", lambda: tmp_path / "search.bin")
    monkeypatch.setattr(_machine, "_loaded", [])
    with pytest.raises(SolverError, match="does not work with llvmlite"):
        load_machine(lambda: None)
    assert not list(tmp_path.iterdir())


def test_loaded_code_that_miscounts_is_an_error():
    class Miscounting:
        def call(self, name, *arguments):
            return [0, 0] if name == "fill_rows" else load_machine(lambda: None).call(name, *arguments)

    with pytest.raises(SolverError, match="known case"):
        _trial.check(Miscounting())


def test_a_search_never_imports_numba():
    script = (
        "import sys, solver.words.lexicon as l, solver.search as s;"
        "s.find_tree(l.load_lexicon(), openers=['salet'], width=1); print('numba' in sys.modules)"
    )
    root = Path(_machine.__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True) == "False\n"
