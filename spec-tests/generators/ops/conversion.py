"""Ops that change the element type or its precision."""

import itertools
import math
from fractions import Fraction

from ..attributes import i32
from ..draw import Draw
from ..elements import (
    BF16,
    C32,
    C64,
    COMPLEXES,
    F8E8M0FNU,
    F16,
    F32,
    F64,
    FLOATS,
    I1,
    I4,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    PLAIN,
    QI8,
    UI4,
    UI8,
    UI16,
    UI32,
    UI64,
    WIDE_FLOATS,
    Complex,
    Element,
    Float,
    Integer,
    Scalar,
    Unrepresentable,
    exponent_of,
    per_axis,
    quantized,
)
from ..points import INF, NAN, ordinary_values, representable, subnormal_values, unique
from ..quantization import computed, dequantize
from ..tensor import Tensor, array, each, tensor
from ..vector import Breaker, Vector, Vectors, generator


def word(element: Element) -> str:
    return element.name.replace("<", "_").removesuffix(">")


def extremes(element: Element) -> list[Scalar]:
    if isinstance(element, Complex):
        return extremes(element.part)
    if isinstance(element, Integer):
        return [element.min, element.max, element.max // 2 + 1]
    assert isinstance(element, Float)
    return [element.max, -element.max, element.min_normal, 1 + element.epsilon, 2 / element.epsilon - 1]


def convert_exactly(value: Scalar, target: Element) -> Scalar:
    """Raises `Unrepresentable` where the spec says "TBD"."""
    if isinstance(target, Complex):
        return target.exact(value)
    if target == I1:
        return int(value.real != 0)
    if isinstance(target, Integer) and math.isfinite(value.real):
        return target.exact(math.trunc(value.real))
    return target.exact(value.real)


def converted(name: str, operand: Tensor, result: Tensor) -> Vector:
    return Vector("convert", f"{name}_{word(result.element)}", [operand], [result], source="formula")


def exact_conversion(source: Element, target: Element) -> Vector:
    candidates = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, INF, -INF, NAN]
    part = source.part if isinstance(source, Complex) else source
    values = unique(part.exact(v) for v in [*candidates, *extremes(source), *extremes(target)] if part.holds(v))
    if isinstance(source, Complex):
        # Whether an imaginary part alone makes a number true is unclear, so zero gets none.
        values = [complex(v, 1.5 if v else 0) for v in values]
    pairs = []
    for value in values:
        try:
            result = convert_exactly(value, target)
        except Unrepresentable:
            continue
        if not (isinstance(part, Float) and part.may_flush(value.real)):
            pairs.append((value, result))
    operand, results = zip(*pairs, strict=True)
    return converted("to", tensor(source, operand), tensor(target, results))


def rounding_conversion(source: Integer | Float, target: Float) -> Vector:
    """Ties, and the values beside them that rounding twice gets wrong."""
    base = 1 << source.bits - 2 if isinstance(source, Integer) else 2
    nudge = 1 if isinstance(source, Integer) else 2 * Fraction(source.epsilon)
    ties = [base * (1 + Fraction(target.epsilon) * k / 2) for k in (1, 3)]
    values = [sign * (tie + offset) for tie in ties for offset in (0, nudge, -nudge) for sign in (1, -1)]
    if target.specials == "ieee":
        values += [Fraction(target.max) * (1 + Fraction(target.epsilon) / k) for k in (1, 8)]
    operand = tensor(source, [v for v in values if source.holds(v)])
    return converted("rounds_once_to", operand, tensor(target, each(target.round, operand.data))).optional("convention")


@generator
def convert() -> Vectors:
    main = [I1, I8, UI8, I32, UI64, BF16, F32, F64, C32]
    for source, target in itertools.product(PLAIN, PLAIN):
        if source in (I32, F32) or target in main or (source, target) in [(C32, C64), (I4, UI4), (I64, UI32)]:
            yield exact_conversion(source, target)
    for target in FLOATS:
        for source in F32, F64:
            if F8E8M0FNU != target and target.mantissa_bits < source.mantissa_bits:
                yield rounding_conversion(source, target)
    for integer, target in [
        *itertools.product([I32, UI32, I64, UI64], [BF16, F32]),
        (I64, F64),
        (UI64, F64),
        (I16, F16),
    ]:
        yield rounding_conversion(integer, target)
    for source, target in (F16, F32), (BF16, F32), (F32, F64):
        values = subnormal_values(source)
        yield converted("subnormals_to", tensor(source, values), tensor(target, values)).optional("subnormal")
        yield converted("subnormals_to", tensor(target, values), tensor(source, values)).optional("subnormal")
    for name, shape in {"scalar_to": [], "empty_to": [0, 3], "long_to": [67], "matrix_to": [2, 3]}.items():
        for source, target in (I32, F32), (F32, BF16), (F16, F32), (F32, I8):
            operand = Draw().distinct(source, shape)
            vector = converted(name, operand, tensor(target, operand.data))
            yield vector.dynamic() if name == "matrix_to" else vector

    broken = Breaker("convert", "2x3xf32 -> 2x3xi32")
    yield broken("C1", "shape", "_ -> 3x2xi32")
    yield broken("C1", "rank", "_ -> 6xi32")


def bitcast(operand: Tensor, source: Integer | Float, target: Integer | Float, result: Element | None = None) -> Vector:
    """Puts the low bits first where the widths differ."""
    bits = each(source.encode, operand.data)
    if source.bits > target.bits:
        bits = bits[..., None] >> array(range(0, source.bits, target.bits)) & (1 << target.bits) - 1
    elif source.bits < target.bits:
        bits = (bits << array(range(0, target.bits, source.bits))).sum(axis=-1)
    results = [tensor(result or target, each(target.decode, bits))]
    return Vector("bitcast_convert", f"to_{word(target)}", [operand], results, source="formula")


@generator
def bitcast_convert() -> Vectors:
    unsigned = {element.bits: element for element in [I1, *INTEGERS] if not element.signed}
    scalars: list[Integer | Float] = [I1, *INTEGERS, *FLOATS]
    for element in scalars:
        operand = tensor(element, unique(filter(element.holds, [*ordinary_values(element)[:9], *extremes(element)])))
        twin = unsigned.get(element.bits, element)
        if twin == element and isinstance(element, Integer) and element != I1:
            twin = next(t for t in INTEGERS if t.signed and t.bits == element.bits)
        yield bitcast(operand, element, twin)
        if isinstance(element, Float) and twin != element:
            yield bitcast(tensor(twin, each(element.encode, operand.data)), twin, element)
    for pair in COMPLEXES:
        operand = Draw().distinct(pair, [3])
        yield Vector("bitcast_convert", "to_itself", [operand], [operand], source="formula")
    for element in WIDE_FLOATS:
        vector = bitcast(tensor(element, [0.0, -0.0, INF, -INF]), element, unsigned[element.bits])
        yield vector.named("special_values").tagged("special")
    for wide, narrow in (UI32, UI8), (I64, I16), (UI64, UI32), (UI16, I8), (UI8, UI4), (UI8, I1), (I32, I4), (F32, I16):
        # The order of the parts is the backend's choice, so only operands whose parts are alike are required.
        patterns = [
            part * ((1 << wide.bits) - 1) // ((1 << narrow.bits) - 1) for part in (1, 0, 0x4B % (1 << narrow.bits))
        ]
        mixed = [0x0123_4567_49AB_CDEF % (1 << wide.bits), 0x7E54_3210_4EDC_BA98 % (1 << wide.bits)]
        for name, bits in ("like_parts", patterns), ("low_bits_first", mixed):
            split = bitcast(tensor(wide, [wide.decode(b) for b in bits]), wide, narrow)
            assert isinstance(split.results[0], Tensor)
            for vector in split, bitcast(split.results[0], narrow, wide):
                named = vector.named(f"{name}_{vector.name}")
                yield named if name == "like_parts" else named.optional("convention")
    yield bitcast(tensor(F32, 1.5), F32, I32).named("scalar")
    yield bitcast(tensor(I32, 0x0505_0505), I32, I8).named("scalar_to_parts")
    yield bitcast(tensor(I8, [5] * 4), I8, I32).named("parts_to_scalar")
    yield bitcast(Draw().distinct(I32, [0, 3]), I32, I8).named("empty")
    yield bitcast(Draw().distinct(F32, [2, 3]), F32, I32).named("matrix").dynamic()
    yield bitcast(tensor(QI8, [-128, 5, 127]), I8, I8).named("quantized_to_storage")
    yield bitcast(tensor(per_axis(0, 2), [-128, 5]), I8, UI8).named("quantized_per_axis_to_storage")
    yield bitcast(tensor(UI8, [128, 5, 127]), UI8, I8, QI8).named("storage_to_quantized")

    broken = Breaker("bitcast_convert", "2x3xf32 -> 2x3xi32")
    yield broken("C1", "same_width_shape", "_ -> 3x2xi32")
    yield broken("C1", "same_width_rank", "_ -> 2x3x1xi32")
    yield broken("C1", "narrower_without_new_dimension", "_ -> 2x3xi8")
    yield broken("C1", "narrower_too_few_parts", "_ -> 2x3x3xi8")
    yield broken("C1", "narrower_too_many_parts", "_ -> 2x3x5xi8")
    yield broken("C1", "narrower_leading_dimensions", "_ -> 2x2x4xi8")
    yield broken("C1", "wider_keeps_rank", "3x2xf32 -> 3x1xi64")
    yield broken("C1", "wider_part_count", "_ -> 2xi64")
    yield broken("C1", "wider_leading_dimensions", "3x2xf32 -> 2xi64")
    yield broken("C1", "wider_from_scalar", "f32 -> i64")
    yield broken("C2", "from_complex", "2xcomplex<f32> -> 2xi64")
    yield broken("C2", "to_complex", "2xf64 -> 2xcomplex<f32>")


def reduce_value(value: float, element: Float, exponent_bits: int, mantissa_bits: int) -> float:
    if math.isnan(value) and mantissa_bits == 0:
        raise Unrepresentable("a format without a mantissa has no NaN")
    if not math.isfinite(value) or value == 0:
        return value
    step = Fraction(2) ** (exponent_of(abs(Fraction(value))) - mantissa_bits)
    steps = abs(Fraction(value)) / step
    rounded, bias = round(steps) * step, (1 << exponent_bits - 1) - 1
    if (mantissa_bits == 0 and steps == 1.5) or abs(value) < element.min_normal:
        raise Unrepresentable("there is no last mantissa bit to make even")
    if exponent_bits < element.exponent_bits and not 1 - bias <= exponent_of(rounded) <= bias:
        if -bias - mantissa_bits - 1 <= exponent_of(rounded) <= 0:
            raise Unrepresentable("the narrow format might keep a subnormal")
        return element.exact(math.copysign(INF if rounded > 1 else 0, value))
    return element.round(rounded if value > 0 else -rounded)


def reduced(name: str, element: Float, values: list[float], exponent_bits: int, mantissa_bits: int) -> Vector:
    pairs = []
    for value in unique(representable(element, values)):
        try:
            pairs.append((value, reduce_value(value, element, exponent_bits, mantissa_bits)))
        except Unrepresentable:
            continue
    operand, result = (tensor(element, [pair[i] for pair in pairs]) for i in (0, 1))
    attributes = {"exponent_bits": i32(exponent_bits), "mantissa_bits": i32(mantissa_bits)}
    return Vector("reduce_precision", name, [operand], [result], attributes, source="formula")


@generator
def reduce_precision() -> Vectors:
    for element in FLOATS:
        yield reduced("one_mantissa_bit", element, [1, 1.25, 1.75, 1.375, 2.5, 3.5, -1.125, -2.75, 0.0], 8, 1)
    formats = {"half": (5, 10), "bfloat": (8, 7), "e4m3": (4, 3), "e2m0": (2, 0), "single": (8, 23), "wider": (12, 60)}
    for element, (name, (exponent_bits, mantissa_bits)) in itertools.product(WIDE_FLOATS, formats.items()):
        step, bias = 2.0**-mantissa_bits, min((1 << exponent_bits - 1) - 1, 1000)
        ties = [1 + step * k / 2 + nudge for k in (1, 3) for nudge in (0, element.epsilon, -element.epsilon)]
        edges = [2.0**bias * m for m in (1, 2 - step, 2 - step / 4, 2)] + [2.0 ** (1 - bias), 2.0 ** (-bias - 30)]
        values = [sign * v for v in [*ties, *edges, 0.1, 0.0, element.max, INF] for sign in (1, -1)]
        yield reduced(f"to_{name}", element, [*values, NAN], exponent_bits, mantissa_bits).tagged("special")
    yield reduced("one_exponent_bit", F32, [0.0, 8, -8, 2**-20, -(2**-20)], 1, 2)
    yield reduced("long", F32, [1 + i / 32 for i in range(67)], 5, 3)
    yield reduced("empty", F32, [], 5, 3)
    yield reduced("vector", F32, [1.3, -2.7], 5, 3).dynamic()
    operand = tensor(QI8, [-3, 2, 4, 8, 20, -14])
    result = computed(quantized(0.25, 1), each(lambda v: reduce_value(v, F32, 5, 1), dequantize(operand)))
    attributes = {"exponent_bits": i32(5), "mantissa_bits": i32(1)}
    yield Vector("reduce_precision", "quantized", [operand], [result], attributes, source="formula")

    broken = Breaker("reduce_precision", "2xf32 -> 2xf32", (), dict, **attributes)
    yield broken("I1", "integer", "2xi32 -> 2xi32")
    yield broken("I1", "complex", "2xcomplex<f32> -> 2xcomplex<f32>")
    yield broken("C1", "result_shape", "_ -> 3xf32")
    yield broken("C1", "result_element_type", "_ -> 2xf16")
    yield broken("C2", "no_exponent_bits", exponent_bits=i32(0))
    yield broken("C2", "negative_exponent_bits", exponent_bits=i32(-1))
    yield broken("C3", "negative_mantissa_bits", mantissa_bits=i32(-1))


@generator
def complex_from_parts() -> Vectors:
    def joined(name: str, element: Complex, lhs: Tensor, rhs: Tensor) -> Vector:
        return Vector(
            "complex", name, [lhs, rhs], [tensor(element, each(complex, lhs.data, rhs.data))], source="formula"
        )

    for element in COMPLEXES:
        for name, shape in {"ordinary": [2, 3], "scalar": [], "empty": [0], "long": [35]}.items():
            vector = joined(name, element, Draw(1).distinct(element.part, shape), Draw(2).small(element.part, shape))
            yield vector
            if name == "ordinary":
                yield vector.dynamic()
        parts = tensor(element.part, [-0.0, 1, INF, NAN, 0]), tensor(element.part, [0, INF, -0.0, 2, NAN])
        yield joined("special_values", element, *parts).tagged("special")

    broken = Breaker("complex", "2xf32; 2xf32 -> 2xcomplex<f32>")
    yield broken("I1 I2 C3", "half_precision", "2xf16; 2xf16 -> _")
    yield broken("I1 I2 C3", "integers", "2xi32; 2xi32 -> _")
    yield broken("C1", "rhs_shape", "2xf32; 3xf32 -> _")
    yield broken("C1", "rhs_element_type", "2xf32; 2xf64 -> _")
    yield broken("C2", "result_shape", "_ -> 3xcomplex<f32>")
    yield broken("C3", "result_part_type", "_ -> 2xcomplex<f64>")
    yield broken("C3", "result_not_complex", "_ -> 2xf32")
