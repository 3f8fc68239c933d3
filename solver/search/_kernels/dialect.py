"""Teaches numba the types of `_layout`, so that kernels need nothing from Python or numba to run.

A kernel works on integers, named tuples, a `Search` and flat arrays. An array is a bare pointer: it
takes `array[index]` and `array[start:]`, and neither is checked. Kernels are compiled as they are
defined, so each stands below the ones that it calls.
"""

import inspect
import operator
from collections.abc import Callable
from typing import Any, Concatenate, NewType, ParamSpec, TypeAlias, TypeVar, cast, get_type_hints

import numba
from llvmlite import ir
from numba import extending, types
from numba.core.typing.templates import AttributeTemplate

from solver.search._layout import LANES, Bytes, Ints, Longs, Search

Lanes = NewType("Lanes", object)
"""One byte for each guess of a block, held in vector registers."""
Builder: TypeAlias = Any
LONG = ir.IntType(64)
VECTOR = ir.VectorType(ir.IntType(8), LANES)

_P = ParamSpec("_P")
_R = TypeVar("_R")
_FIELDS = get_type_hints(Search, include_extras=True)


class _Plain(types.Type):  # type: ignore[misc]
    """A numba type whose values are one LLVM value each."""

    def __init__(self, name: str, llvm_type: Any) -> None:
        self.llvm_type = llvm_type
        super().__init__(name)


extending.register_model(_Plain)(
    lambda models, kind: extending.models.PrimitiveModel(models, kind, kind.llvm_type)
)

_TYPES: dict[Any, Any] = {
    int: types.int64,
    bool: types.boolean,
    slice: types.slice2_type,
    type(None): types.none,
    Bytes: _Plain("Bytes", ir.IntType(8).as_pointer()),
    Ints: _Plain("Ints", ir.IntType(32).as_pointer()),
    Longs: _Plain("Longs", LONG.as_pointer()),
    Lanes: _Plain("Lanes", VECTOR),
    Search: _Plain("Search", LONG.as_pointer()),
}


def _numba_type(annotation: Any) -> Any:
    if annotation in _TYPES:
        return _TYPES[annotation]
    fields = get_type_hints(annotation, include_extras=True).values()
    return types.BaseTuple.from_types([_numba_type(field) for field in fields], annotation)


def _signature(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function, include_extras=True)
    hints.pop("builder", None)
    return _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))


def kernel(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Compile a function now, for the types that it is annotated with."""
    options = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast("Callable[_P, _R]", numba.njit(_signature(function), **options)(function))


def primitive(emit: Callable[Concatenate[Builder, _P], _R]) -> Callable[_P, _R]:
    """Make a function for kernels to call out of one that emits its LLVM instructions."""
    _define(emit, emit, _signature(emit))
    return cast("Callable[_P, _R]", emit)


def _define(function: Callable[..., Any], emit: Callable[..., Any], signature: Any) -> None:
    def typer(*given: Any) -> Any:
        return signature if tuple(map(types.unliteral, given)) == signature.args else None

    parameters = list(inspect.signature(emit).parameters.values())[1:]
    typer.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    extending.type_callable(function)(lambda _context: typer)
    extending.lower_builtin(function, *signature.args)(lambda _c, builder, _s, values: emit(builder, *values))


def _read(builder: Builder, array: Any, index: Any) -> Any:
    # Every element widens to int64, which spares kernels numba's rules for mixing integer types.
    element = builder.load(builder.gep(array, [index], inbounds=True))
    return (builder.zext if element.type == VECTOR.element else builder.sext)(element, LONG)


def _write(builder: Builder, array: Any, index: Any, value: Any) -> None:
    builder.store(builder.trunc(value, array.type.pointee), builder.gep(array, [index], inbounds=True))


def _rest(builder: Builder, array: Any, span: Any) -> Any:
    return builder.gep(array, [builder.extract_value(span, 0)], inbounds=True)


for _array in (_TYPES[Bytes], _TYPES[Ints], _TYPES[Longs]):
    _define(operator.getitem, _read, types.int64(_array, types.int64))
    _define(operator.getitem, _rest, _array(_array, types.slice2_type))
    _define(operator.setitem, _write, types.none(_array, types.int64, types.int64))


@extending.infer_getattr
class _SearchFields(AttributeTemplate):  # type: ignore[misc]
    key = _TYPES[Search]

    def generic_resolve(self, _search: Any, name: str) -> Any:
        return _numba_type(_FIELDS[name])


@extending.lower_getattr_generic(_TYPES[Search])  # type: ignore[untyped-decorator]
def _field(_context: Any, builder: Builder, _kind: Any, search: Any, name: str) -> Any:
    """A `Search` reaches a kernel as one int64 for each field: its value or its address."""
    slot = builder.gep(search, [LONG(list(_FIELDS).index(name))], inbounds=True)
    if _FIELDS[name] is not int:
        slot = builder.bitcast(slot, _TYPES[_FIELDS[name]].llvm_type.as_pointer())
    value = builder.load(slot)
    # No kernel assigns to a field, so the optimiser may keep it in a register.
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value
