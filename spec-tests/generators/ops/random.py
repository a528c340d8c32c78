"""`rng` and `rng_bit_generator`. The spec fixes no bits, so these demand ranges, moments, shapes and determinism."""

import itertools
import math

import numpy as np

from ..attributes import enum
from ..elements import BF16, F32, F64, FLOATS, I1, I32, INTEGERS, UI8, UI16, UI32, UI64, Element, Scalar
from ..random_bits import philox, three_fry
from ..tensor import Shape, sizes, tensor, tensor_type
from ..vector import Breaker, Vector, Vectors, generator


def sampled(
    name: str, distribution: str, element: Element, a: Scalar, b: Scalar, shape: Shape, middle: Scalar, spread: Scalar
) -> Vector:
    operands = [tensor(element, a), tensor(element, b), sizes(shape).constant()]
    result = tensor(element, np.full(shape, middle, object)).within(spread)
    return Vector(
        "rng", name, operands, [result], {"rng_distribution": enum("rng_distribution", distribution)}, source="formula"
    )


def moments(distribution: str, element: Element, a: Scalar, b: Scalar, mean: float, variance: float) -> Vector:
    """The mean and the variance of a large sample, each to within more than seven standard errors."""
    count = 2048
    sample, wide, scalar = tensor_type([count], element), tensor_type([count], F32), tensor_type([], element)
    total = f"init: %zero) applies stablehlo.add across dimensions = [0] : ({wide}, tensor<f32>) -> tensor<f32>"
    signature = f"({scalar}, {scalar}, tensor<1xi64>) -> {sample}"
    lines = [
        f"%shape = stablehlo.constant dense<{count}> : tensor<1xi64>",
        f"%sample = stablehlo.rng %arg0, %arg1, %shape, distribution = {distribution} : {signature}",
        f"%x = stablehlo.convert %sample : ({sample}) -> {wide}",
        f"%mean = stablehlo.constant dense<{mean}> : {wide}",
        f"%deviations = stablehlo.subtract %x, %mean : {wide}",
        f"%squares = stablehlo.multiply %deviations, %deviations : {wide}",
        "%zero = stablehlo.constant dense<0.0> : tensor<f32>",
        f"%first = stablehlo.reduce(%deviations {total}",
        f"%second = stablehlo.reduce(%squares {total}",
        "return %first, %second : tensor<f32>, tensor<f32>",
    ]
    results = [
        tensor(F32, 0).within(math.ceil(7 * math.sqrt(count * variance))),
        tensor(F32, count * variance).within(math.ceil(7 * variance * math.sqrt(2 * count))),
    ]
    operands = [tensor(element, a), tensor(element, b)]
    return Vector("rng", f"{distribution.lower()}_moments", operands, results, source="formula", body="\n".join(lines))


@generator
def rng() -> Vectors:
    for integer in I1, *INTEGERS:
        low = next(low for low in (2, -2, 0) if integer.holds(low) and integer.holds(low + 1))
        yield sampled("upper_bound_is_excluded", "UNIFORM", integer, low, low + 1, [2, 4], low, 0)
    for element in FLOATS:
        yield sampled("uniform", "UNIFORM", element, 2, 4, [2, 4], *((3, 1) if element.holds(3) else (2, 2)))
        if element.holds(0):
            yield sampled("no_deviation", "NORMAL", element, 2, 0, [4], 2, 0)
    yield sampled("negative_range", "UNIFORM", I32, -7, -2, [35], -5, 2)
    for element in BF16, F32, F64:
        yield sampled("narrow_range", "UNIFORM", element, -3, -2, [35], -2.5, 0.5)
        yield sampled("within_eight_deviations", "NORMAL", element, 100, 0.5, [35], 100, 4)
    yield moments("UNIFORM", F32, 5, 11, mean=8.0, variance=3)
    yield moments("UNIFORM", I32, -2, 5, mean=1.0, variance=4)
    yield moments("NORMAL", F32, -4, 3, mean=-4.0, variance=9)
    # The sample is the lower end once in 2^23 times at most, so the range may leave that out.
    yield sampled("scalar", "UNIFORM", F32, 1, 2, [], 1.5, 0.5 - 2**-24)
    yield sampled("empty", "NORMAL", F32, 0, 1, [0, 2], 0, 0)

    shape = sizes([2, 3]).constant()
    broken = Breaker("rng", f"f32; f32; {shape} -> 2x3xf32", rng_distribution=enum("rng_distribution", "NORMAL"))
    yield broken("I1", "a_not_scalar", f"1xf32; f32; {shape} -> _")
    yield broken("I2", "b_not_scalar", f"f32; 1xf32; {shape} -> _")
    yield broken("I1 I2 C2", "complex", f"complex<f32>; complex<f32>; {shape} -> 2x3xcomplex<f32>")
    yield broken("C1", "b_type", f"f32; f64; {shape} -> _")
    yield broken("C1", "result_type", "_ -> 2x3xf64")
    yield broken("C2", "normal_integers", f"i32; i32; {shape} -> 2x3xi32")
    yield broken("C3", "shape", "_ -> 3x2xf32")
    yield broken("C3", "rank", "_ -> 6xf32")
    yield broken("C3", "rank_of_unknown_shape", "f32; f32; 2xi64 -> 6xf32")
    yield broken("C3", "negative_size", f"f32; f32; {sizes([-1]).constant()} -> ?xf32")


def generate(state: str, name: str, algorithm: str, words: int) -> str:
    state_type = tensor_type([words], UI64)
    return (
        f"%{name}:2 = stablehlo.rng_bit_generator {state}, algorithm = {algorithm}"
        f" : ({state_type}) -> ({state_type}, tensor<5xui64>)"
    )


def compared_runs(name: str, algorithm: str, words: int, second_state: str, equal: bool) -> Vector:
    lines = [
        generate("%arg0", "first", algorithm, words),
        generate(second_state, "second", algorithm, words),
        (
            f"%holds = stablehlo.compare {'EQ' if equal else 'NE'}, %first#1, %second#1"
            " : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>"
        ),
        "return %holds : tensor<5xi1>",
    ]
    states = [tensor(UI64, [11, 22, 33][:words]), tensor(UI64, [11 if equal else 12, 22, 33][:words])]
    name = f"{algorithm.lower()}_{words}_{name}"
    return Vector("rng_bit_generator", name, states, [tensor(I1, [True] * 5)], source="formula", body="\n".join(lines))


@generator
def rng_bit_generator() -> Vectors:
    def bits(name: str, algorithm: str, element: Element, shape: Shape) -> Vector:
        state = tensor(UI64, [11, 22])
        results = [state.unspecified(), tensor(element, np.ones(shape, object)).unspecified()]
        attributes = {"rng_algorithm": enum("rng_algorithm", algorithm)}
        return Vector("rng_bit_generator", name, [state], results, attributes, source="formula", type=element)

    for element in *INTEGERS, *FLOATS:
        yield bits("philox", "PHILOX", element, [2, 3])
    for name, shape in {"odd_size": [3, 3], "scalar": [], "empty": [0, 2]}.items():
        for algorithm in "THREE_FRY", "PHILOX":
            yield bits(f"{algorithm.lower()}_{name}", algorithm, UI32, shape)
    for algorithm, words in ("THREE_FRY", 2), ("PHILOX", 2), ("PHILOX", 3):
        yield compared_runs("is_deterministic", algorithm, words, "%arg1", equal=True)
        yield compared_runs("depends_on_the_state", algorithm, words, "%arg1", equal=False)
        yield compared_runs("advances_the_state", algorithm, words, "%first#0", equal=False)

    shapes = {"vector": [6], "odd": [5], "scalar": [], "even_rows": [3, 4, 2], "all_odd": [3, 5, 3], "last": [3, 2]}
    for algorithm, model, state in (
        ("THREE_FRY", three_fry, [0x0123_4567_89AB_CDEF, 2**32 - 2]),
        ("PHILOX", philox, [0x0123_4567_89AB_CDEF, 2**32 - 1]),
        ("PHILOX", philox, [0x0123_4567_89AB_CDEF, 2**64 - 1, 7]),
    ):
        attributes = {"rng_algorithm": enum("rng_algorithm", algorithm)}
        for (name, shape), unsigned in itertools.product(shapes.items(), [UI8, UI16, UI32, UI64]):
            if unsigned == UI32 or name in ("odd", "even_rows"):
                after, output = model(state, shape, unsigned.bits)
                results = [tensor(UI64, after), tensor(unsigned, output)]
                name = f"{algorithm.lower()}_{len(state)}_usual_bits_{name}"
                operands = [tensor(UI64, state)]
                yield Vector("rng_bit_generator", name, operands, results, attributes, type=unsigned).optional(
                    "convention"
                )

    broken = Breaker("rng_bit_generator", "2xui64 -> 2xui64; 4xui32", rng_algorithm=enum("rng_algorithm", "PHILOX"))
    yield broken("C1", "state_size", "_ -> 3xui64; 4xui32")
    yield broken("C1", "state_type", "_ -> 2xui32; 4xui32")
    for algorithm, words in ("THREE_FRY", 1), ("THREE_FRY", 3), ("PHILOX", 1), ("PHILOX", 4):
        signature = f"{words}xui64 -> {words}xui64; 4xui32"
        yield broken(
            "C2", f"{algorithm.lower()}_{words}_words", signature, rng_algorithm=enum("rng_algorithm", algorithm)
        )
    yield broken("", "boolean_output", "_ -> 2xui64; 4xi1")
