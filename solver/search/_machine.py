"""The kernels as machine code: compiled by numba once, cached, and then loaded without numba.

Importing numba and filling its registries takes longer than a whole search, while llvmlite, its
back end, loads finished object code at once.
"""

import contextlib
import ctypes
import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import llvmlite
import platformdirs
from llvmlite import binding as llvm

from solver.errors import SolverError
from solver.textfiles import replace_file

SYMBOL_PREFIX: Final = "wordlebot_"
_FORMAT = 1
_PACKAGE = Path(__file__).parent
_DIGEST_SIZE = hashlib.sha256().digest_size


class Machine:
    """The loaded kernels."""

    def __init__(self, code: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._functions: dict[str, Callable[..., None]] = {}

    def call(self, name: str, *arguments: int) -> list[int]:
        """Run a kernel without the GIL. Tuples go in flattened, and up to two integers come back."""
        if name not in self._functions:
            # numba's calling convention puts places for the result and for an exception first.
            prototype = ctypes.CFUNCTYPE(
                None, ctypes.c_void_p, ctypes.c_void_p, *[ctypes.c_int64] * len(arguments)
            )
            if not (address := self._engine.get_function_address(SYMBOL_PREFIX + name)):
                raise mismatch(f"it has no {name}")
            self._functions[name] = prototype(address)
        result = (ctypes.c_int64 * 2)()
        self._functions[name](result, ctypes.byref(ctypes.c_void_p()), *arguments)
        return list(result)


def mismatch(cause: str) -> SolverError:
    return SolverError(
        f"The compiled search does not work with llvmlite {llvmlite.__version__} ({cause}); "
        f"reinstall wordlebot to get matching versions of numba and llvmlite."
    )


_loaded: list[Machine] = []


def load_machine(on_first_compile: Callable[[], None]) -> Machine:
    """The kernels, from the cache. One that is damaged is rebuilt without a word."""
    if not _loaded:
        path = cache_path()
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a folder that cannot be read)
            on_first_compile()
        _loaded.append(Machine(cached(path, lambda: _tried(_compiled()))))
    return _loaded[0]


def cache_path(package: Path = _PACKAGE) -> Path:
    """A file in the user's cache folder, named after everything that the machine code depends on."""
    digest = hashlib.sha256(repr((llvmlite.__version__, llvm.get_process_triple(), _processor())).encode())
    for source in sorted(package.rglob("*.py")):
        digest.update(source.read_bytes())
    folder = platformdirs.user_cache_path("wordlebot", appauthor=False)
    return folder / f"search-{_FORMAT}-{digest.hexdigest()[:16]}.bin"


def cached(path: Path, build: Callable[[], bytes]) -> bytes:
    """What `build` makes, kept in a file under a checksum."""
    with contextlib.suppress(OSError):
        content = path.read_bytes()
        if content[:_DIGEST_SIZE] == hashlib.sha256(content[_DIGEST_SIZE:]).digest():
            return content[_DIGEST_SIZE:]
    code = build()
    # Without a writable cache the search still works; it only compiles every time.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, hashlib.sha256(code).digest() + code)
    return code


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    name, features = _processor()
    # LLVM's loader wants static relocations on x86.
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, opt=3, reloc=relocation, jit=True)


def _processor() -> tuple[str, str]:
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        # Some systems do not list the features, which the name then implies.
        return llvm.get_host_cpu_name(), ""


def _compiled() -> bytes:
    """Compile in another process, which takes numba's memory with it and which Ctrl-C ends at once."""
    done = _run("_kernels", b"")
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or f"exit {done.returncode}"
        raise SolverError(f"The search could not be compiled ({cause}); reinstall wordlebot to mend numba.")
    return done.stdout


def _tried(code: bytes) -> bytes:
    """New code runs first in another process, since code that does not match its caller may crash."""
    if status := _run("_trial", code).returncode:
        raise mismatch(f"a trial on a known case ended with status {status}")
    return code


def _run(module: str, given: bytes) -> subprocess.CompletedProcess[bytes]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    # The whole is optimised once it is linked, so numba need not optimise each function.
    environment |= {"NUMBA_OPT": "0", "PYTHONPATH": os.pathsep.join([str(_PACKAGE.parent.parent), *sys.path])}
    command = [sys.executable, "-P", "-m", f"{__package__}.{module}"]
    return subprocess.run(command, env=environment, input=given, capture_output=True, check=False)
