"""Compile the kernels for this processor, and write the object code to standard output."""

import sys
from typing import Any

from llvmlite import binding as llvm

from solver.search._kernels.bounds import assess
from solver.search._kernels.secure import record_secured, secure
from solver.search._kernels.shortlist import shortlist
from solver.search._kernels.solve import cheapest, record
from solver.search._kernels.table import fill_rows, renumber
from solver.search._machine import SYMBOL_PREFIX, target_machine

_ENTRY_POINTS: tuple[Any, ...] = (
    fill_rows,
    renumber,
    assess,
    shortlist,
    cheapest,
    record,
    secure,
    record_secured,
)


def _linked() -> Any:
    """One module, in which only the entry points are visible."""
    whole, symbols = llvm.parse_assembly(""), {}
    for entry in _ENTRY_POINTS:
        (compiled,) = entry.overloads.values()
        symbols[compiled.fndesc.llvm_func_name] = SYMBOL_PREFIX + entry.__name__
        module = llvm.parse_assembly(compiled.library.get_llvm_str())
        # Entry points call one another, so several modules define each.
        module.get_function(compiled.fndesc.llvm_func_name).linkage = "weak_odr"
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if value.name in symbols:
            value.name, value.linkage = symbols[value.name], "external"
        elif not value.is_declaration:
            value.linkage = "internal"
    return whole


def _object_code() -> bytes:
    machine, module = target_machine(), _linked()
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    needed = [f.name for f in module.functions if f.is_declaration and not f.name.startswith("llvm.")]
    if needed:
        sys.exit(f"The kernels call {', '.join(needed)}, which only numba's runtime has.")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    sys.stdout.buffer.write(_object_code())
