"""`reduce`. Every body and its init values form a monoid on the operands, so the schedule does not matter."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np

from ..draw import Draw, fitting
from ..elements import (
    BF16,
    C32,
    C64,
    EVERY,
    F8E4M3FN,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    QI8,
    UI8,
    UI32,
    WIDE_FLOATS,
    Element,
    Integer,
    Scalar,
    quantized,
)
from ..points import INF, NAN, special_values
from ..regions import Body, affine, argmax, binary, last_nonzero, monoid, typed, wrong_reducers
from ..tensor import Shape, Tensor, sums, tensor
from ..vector import Breaker, Vector, Vectors, generator


def fold(body: Body, inits: Sequence[Tensor], slices: Iterable[Iterable[Scalar]]) -> tuple[Scalar, ...]:
    state = tuple(init.data.item() for init in inits)
    for values in zip(*slices, strict=True):
        state = body.function(*state, *values)
    return state


def folded(body: Body, states: Sequence[tuple[Scalar, ...]], shape: Shape) -> list[Tensor]:
    """The results, from one state for each of their positions."""
    is_arithmetic = any(op in body.text for op in ("add", "multiply"))
    return [
        (sums if is_arithmetic else tensor)(element, np.array([state[i] for state in states], object).reshape(shape))
        for i, element in enumerate(body.results)
    ]


def reduced(name: str, inputs: Sequence[Tensor], inits: Sequence[Tensor], dimensions: list[int], body: Body) -> Vector:
    kept = [d for d in range(inputs[0].data.ndim) if d not in dimensions]
    shape = [inputs[0].shape[d] for d in kept]
    moved = [t.data.transpose(kept + sorted(dimensions)) for t in inputs]
    states = [fold(body, inits, [data[(*index, ...)].flat for data in moved]) for index in np.ndindex(*shape)]
    return Vector("reduce", name, [*inputs, *inits], folded(body, states, shape), {"dimensions": dimensions}, [body])


def simple(
    name: str, operand: Tensor, init: Scalar, dimensions: list[int], op: str, wide: Element | None = None
) -> Vector:
    return reduced(name, [operand], [operand.holding(init)], dimensions, binary(op, wide or operand.element))


def identities(element: Element) -> dict[str, Scalar]:
    if not isinstance(element, Integer):
        return {"add": 0, "multiply": 1, "maximum": -INF, "minimum": INF}
    bitwise = {"and": element.decode(-1), "or": 0, "xor": 0}
    return {"add": 0, "multiply": 1, "maximum": element.min, "minimum": element.max} | bitwise


@generator
def reduce() -> Vectors:
    def row_totals(draw: Draw, element: Element) -> Vector:
        body, init = monoid(element)
        return reduced("rows", [draw.small(element, [3, 2])], [init], [1], body)

    def combined(draw: Draw, element: Element, op: str, dimension: int) -> Vector:
        return simple(f"{op}_along_{dimension}", draw.small(element, [3, 3]), identities(element)[op], [dimension], op)

    for element in EVERY:
        yield fitting(row_totals, element)
    for element in I1, I8, I32, UI32, I64, BF16, F32, F64:
        for op, dimension in itertools.product(identities(element), (0, 1)):
            yield fitting(combined, element, op, dimension)
    for dimensions in [], [0], [1], [2], [0, 1], [2, 0], [1, 2], [1, 2, 0]:
        suffix = "".join(map(str, dimensions)) or "none"
        yield simple(f"sum_over_{suffix}", Draw().distinct(F32, [2, 3, 4]), 0, dimensions, "add")
        sparse = Draw(suffix).among(I32, [2, 3, 4], [0] * 9 + list(range(1, 10)))
        yield reduced(f"in_index_order_over_{suffix}", [sparse], [tensor(I32, 0)], dimensions, last_nonzero())
    for element, op in itertools.product([I32, F32, F64], ["add", "maximum", "minimum"]):
        for name, (shape, dimension) in {"row": ([2, 67], 1), "column": ([3, 35], 0), "tall": ([35, 2], 0)}.items():
            yield simple(f"{op}_long_{name}", Draw().distinct(element, shape), identities(element)[op], [dimension], op)
    yield simple("sum_of_a_thousand", Draw().small(F32, [1027]), 0, [0], "add")
    yield simple("sum_over_alternate_dimensions", Draw().distinct(F32, [2, 3, 2, 3]), 0, [1, 3], "add")
    yield simple("scalar", tensor(F32, 2.5), 0, [], "add")
    yield simple("empty_result", Draw().distinct(F32, [0, 3]), 0, [1], "add")
    for op, init in identities(F32).items():
        yield simple(f"{op}_of_nothing_is_init", Draw().distinct(F32, [2, 0]), init, [1], op)
    for element in WIDE_FLOATS:
        rows = tensor(
            element, [[NAN, 1, 2], [1, NAN, 2], [1, 2, NAN], [-0.0, 0.0, -0.0], [0.0, -0.0, 0.0], [INF, 1, -INF]]
        )
        for op in "add", "maximum", "minimum":
            yield simple(f"{op}_special_values", rows, identities(element)[op], [1], op).tagged("special")
    for integer, op in itertools.product([I8, UI8, I64], ["maximum", "minimum"]):
        extremes = tensor(integer, [special_values(integer), [3] * len(special_values(integer))])
        yield simple(f"{op}_special_values", extremes, identities(integer)[op], [1], op).tagged("special")
    for narrow, wide, value in (
        (I8, I32, 100),
        (UI8, UI32, 200),
        (F8E4M3FN, F32, 448),
        (BF16, F32, 256),
        (F16, F64, 2048),
    ):
        yield simple("promotes", tensor(narrow, [value, 1, value, 1, 1]), 0, [0], "add", wide)
    yield simple("promotes", tensor(C32, [2**24, 1j, 1, 2**24 * 1j]), 0, [0], "add", C64)
    yield simple("promotes", tensor(QI8, [5, -7, 30]), -128, [0], "maximum", quantized(0.5, -3, storage=I16))
    for element, direction, dimension in itertools.product([I32, F32], ["GT", "LT"], [0, 1]):
        values = Draw(dimension).among(element, [4, 9], range(-2, 4))
        inits = [
            tensor(element, identities(element)["maximum" if direction == "GT" else "minimum"]),
            tensor(I32, I32.max),
        ]
        name = f"{'argmax' if direction == 'GT' else 'argmin'}_along_{dimension}"
        positions = tensor(I32, np.indices(values.shape)[dimension])
        yield reduced(name, [values, positions], inits, [dimension], argmax(element, direction))
    maps = [Draw(1).among(I32, [2, 5], [-1, 2, 3]), Draw(2).small(I32, [2, 5])]
    yield reduced("composes_in_order", maps, [tensor(I32, 1), tensor(I32, 0)], [1], affine(I32))
    yield simple("matrix", Draw().distinct(F32, [2, 3]), 0, [1], "add").dynamic()
    yield reduced("two_inputs", maps, [tensor(I32, 1), tensor(I32, 0)], [1], affine(I32)).dynamic([0], results=False)


@generator
def invalid_reduce() -> Vectors:
    pair = [typed("f32; i32; f32; i32 -> f32; i32")]
    broken = Breaker("reduce", "2x3xf32; f32 -> 2xf32", [binary("add", F32)], dimensions=[1])
    yield broken("I2", "init_not_scalar", "2x3xf32; 1xf32 -> _")
    yield broken("C1", "input_shapes", "2x3xf32; 2x4xi32; f32; i32 -> 2xf32; 2xi32", pair)
    yield broken("C2", "init_type", "2x3xf32; f16 -> _")
    yield broken("C2", "second_init_type", "2x3xf32; 2x3xi32; f32; i16 -> 2xf32; 2xi32", pair)
    yield broken("C3 C6", "no_inputs", " -> ")
    yield broken("C3", "init_missing", "2x3xf32; 2x3xi32; f32 -> 2xf32; 2xi32", pair)
    yield broken("C3", "extra_result", "_ -> 2xf32; 2xf32")
    yield broken("C4", "negative", dimensions=[-1])
    yield broken("C4", "past_rank", "_ -> 2x3xf32", dimensions=[2])
    yield broken("C5", "repeated", dimensions=[1, 1])
    for name, regions in wrong_reducers().items():
        yield broken("C6", name, regions=regions)
    yield broken("C6", "body_on_longer_vectors", "2x3xf32; f32 -> 2xf32", [typed("5xf32; 5xf32 -> 5xf32")])
    unpromotable = {
        "narrower_float": ("f32", "f16"),
        "narrower_integer": ("i32", "i16"),
        "narrower_complex": ("complex<f64>", "complex<f32>"),
        "narrower_storage": (str(quantized(0.5, storage=I16)), str(QI8)),
        "other_expressed_type": (str(QI8), str(quantized(0.5, expressed=F64))),
        "integer_to_float": ("i32", "f32"),
        "boolean_to_integer": ("i1", "i32"),
        "float_to_complex": ("f32", "complex<f32>"),
    }
    for name, (given, used) in unpromotable.items():
        yield broken("C6", name, f"2x3x{given}; {given} -> 2x{used}", [typed(f"{used}; {used} -> {used}")])
    interleaved = [typed("f32; f32; i32; i32 -> f32; i32")]
    yield broken("C6", "arguments_interleaved", "2x3xf32; 2x3xi32; f32; i32 -> 2xf32; 2xi32", interleaved)
    yield broken("C7", "wrong_dimension_kept", "_ -> 3xf32")
    yield broken("C7", "dimension_kept_as_one", "_ -> 2x1xf32")
    yield broken("C8", "element_type", "_ -> 2xf64")
    yield broken("C8", "not_promoted", regions=[binary("add", F64)])
