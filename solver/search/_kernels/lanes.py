"""Vector instructions on a block of guesses. LLVM fits them to whatever the processor has."""

# llvmlite has no types, and the annotations here describe the values that the instructions make.
# mypy: warn-return-any=False

from llvmlite import ir

from solver.search._kernels.dialect import LONG, VECTOR, Builder, Lanes, primitive
from solver.search._layout import LANES, Bytes

_FLAGS = ir.VectorType(ir.IntType(1), LANES)


def _splat(builder: Builder, value: int) -> Lanes:
    first = builder.insert_element(VECTOR(None), builder.trunc(value, VECTOR.element), LONG(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


@primitive
def load(builder: Builder, source: Bytes) -> Lanes:
    return builder.load(builder.bitcast(source, VECTOR.as_pointer()), align=1)


@primitive
def store(builder: Builder, target: Bytes, lanes: Lanes) -> None:
    builder.store(lanes, builder.bitcast(target, VECTOR.as_pointer()), align=1)


@primitive
def spread(builder: Builder, bits: int, value: int) -> Lanes:
    """`value` in the lanes whose bit is set, and 0 in the others."""
    return builder.select(builder.bitcast(bits, _FLAGS), _splat(builder, value), VECTOR(None))


@primitive
def below(builder: Builder, lanes: Lanes, limit: int) -> int:
    """A bit for each lane that is less than `limit`."""
    return builder.bitcast(builder.icmp_unsigned("<", lanes, _splat(builder, limit)), LONG)


@primitive
def add(builder: Builder, left: Lanes, right: Lanes) -> Lanes:
    return builder.add(left, right)


@primitive
def count_zeros(builder: Builder, counts: Lanes, lanes: Lanes) -> Lanes:
    """`counts`, with one more wherever `lanes` is 0."""
    return builder.sub(counts, builder.sext(builder.icmp_unsigned("==", lanes, VECTOR(None)), VECTOR))


@primitive
def difference(builder: Builder, left: Lanes, right: Lanes) -> Lanes:
    """0 where the two are equal."""
    return builder.xor(left, right)


@primitive
def either(builder: Builder, left: Lanes, right: Lanes) -> Lanes:
    """0 where both are 0."""
    return builder.or_(left, right)


@primitive
def least(builder: Builder, left: Lanes, right: Lanes) -> Lanes:
    return builder.select(builder.icmp_unsigned("<", left, right), left, right)


@primitive
def lowest_bit(builder: Builder, bits: int) -> int:
    return builder.cttz(bits, ir.IntType(1)(1))
