"""`sort` and `map`. A sort that is not stable gets no ties."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..draw import Draw
from ..elements import BF16, EVERY, F32, F64, I1, I8, I32, I64, UI8, UI32, UI64, Element
from ..points import INF, NAN, special_values
from ..regions import (
    Body,
    binary,
    compare_op,
    comparison,
    keep,
    region,
    select_op,
    typed,
    wrong_predicates,
    wrong_reducers,
)
from ..tensor import Tensor, each, tensor
from ..vector import Breaker, Vector, Vectors, generator
from .comparison import total_order


def sorted_by(
    name: str, inputs: Sequence[Tensor], less: Body, dimension: int | None, stable: bool | None = True
) -> Vector:
    axis = -1 if dimension is None else dimension
    lines = [np.moveaxis(t.data.copy(), axis, -1) for t in inputs]

    def three_way(a: tuple[object, ...], b: tuple[object, ...]) -> int:
        before, after = ([v for pair in zip(*sides, strict=True) for v in pair] for sides in ((a, b), (b, a)))
        return int(less.function(*after)[0]) - int(less.function(*before)[0])

    for index in np.ndindex(lines[0].shape[:-1]):
        rows = sorted(zip(*(data[index] for data in lines), strict=True), key=functools.cmp_to_key(three_way))
        for i, data in enumerate(lines):
            data[index] = [row[i] for row in rows]
    results = [t.holding(np.moveaxis(data, -1, axis)) for t, data in zip(inputs, lines, strict=True)]
    return Vector("sort", name, inputs, results, {"dimension": dimension, "is_stable": stable}, [less])


def by_key(direction: str, element: Element, kind: str = "") -> Body:
    """Compares the first input, and carries a second one of i32."""
    ops = [f"%r = {compare_op(direction, 'a', 'b', element, kind)}"]
    text = region({"a": element, "b": element, "i": I32, "j": I32}, ops, {"r": I1})
    key = total_order if kind else lambda v: v
    return Body(text, lambda a, b, i, j: (key(a) < key(b) if direction == "LT" else key(a) > key(b),), [I1])


def by_both() -> Body:
    ops = [
        f"%less = {compare_op('LT', 'a', 'b', F32)}",
        f"%tie = {compare_op('EQ', 'a', 'b', F32)}",
        f"%greater = {compare_op('GT', 'i', 'j', I32)}",
        f"%r = {select_op('tie', 'greater', 'less', I1)}",
    ]
    text = region({"a": F32, "b": F32, "i": I32, "j": I32}, ops, {"r": I1})
    return Body(text, lambda a, b, i, j: (i > j if a == b else a < b,), [I1])


def by_magnitude() -> Body:
    ops = [*(f"%{v}m = stablehlo.abs %{v} : tensor<i32>" for v in "ab"), f"%r = {compare_op('LT', 'am', 'bm', I32)}"]
    return Body(region({"a": I32, "b": I32}, ops, {"r": I1}), lambda a, b: (abs(a) < abs(b),), [I1])


def numbered(keys: Tensor) -> list[Tensor]:
    return [keys, tensor(I32, np.arange(math.prod(keys.shape)).reshape(keys.shape))]


@generator
def sort() -> Vectors:
    for element in EVERY:
        yield sorted_by("ascending", [Draw().distinct(element, [2, 4])], comparison("LT", element), 1)
    for dimension in *range(-3, 3), None:
        name = "default_dimension" if dimension is None else f"along_{dimension}".replace("-", "minus_")
        yield sorted_by(name, [Draw().distinct(F32, [3, 2, 4])], comparison("GT", F32), dimension, None)
    for element in I8, I32, F32, F64:
        yield sorted_by("long", [Draw().distinct(element, [67], first=-30)], comparison("LT", element), 0, False)
        for direction in "LT", "GT":
            keys = Draw().among(element, [45], range(-3, 4))
            yield sorted_by(f"stable_{direction.lower()}", numbered(keys), by_key(direction, element), 0)
    for element in I8, UI8, I32, UI32, I64, UI64:
        yield sorted_by(
            "special_values", [tensor(element, special_values(element))], comparison("LT", element), 0
        ).tagged("special")
    for element in BF16, F32, F64:
        keys = tensor(element, [2, NAN, -INF, 2, -NAN, 0.0, INF, -1])
        for direction in "LT", "GT":
            less = by_key(direction, element, "TOTALORDER")
            yield sorted_by(f"total_order_{direction.lower()}", numbered(keys), less, 0).tagged("special")
        zeros = tensor(element, [0.0, 1, -0.0, -1, 0.0, -0.0])
        yield sorted_by("zeros_are_equal", [zeros], comparison("LT", element), 0).tagged("special")
    yield sorted_by("two_keys", numbered(Draw().among(F32, [5, 2], [1, 2])), by_both(), 0, False)
    yield sorted_by("computed_key", [tensor(I32, [3, -1, 2, 1, -3, -2, 0])], by_magnitude(), 0)
    yield sorted_by("one_element", [tensor(F32, [[3], [1]])], comparison("LT", F32), 1)
    for dimension in 0, 1:
        yield sorted_by(f"empty_along_{dimension}", [Draw().distinct(F32, [0, 3])], comparison("LT", F32), dimension)
    yield sorted_by("pairs", numbered(Draw().distinct(F32, [2, 3])), by_key("LT", F32), 1).dynamic()
    keys = tensor(I32, [3, 1, 2])
    once = sorted_by("operand_survives", [keys], comparison("LT", I32), 0)
    body = f"""
%r = "stablehlo.sort"(%arg0) ({{
{once.regions[0]}
}}) : (tensor<3xi32>) -> tensor<3xi32>
%old = stablehlo.negate %arg0 : tensor<3xi32>
return %r, %old : tensor<3xi32>, tensor<3xi32>"""
    yield replace(once, attributes={}, regions=(), body=body, results=[*once.results, keys.holding(-keys.data)])

    broken = Breaker("sort", "2x3xf32 -> 2x3xf32", [comparison("LT", F32)], dimension=0)
    yield broken("C1 C5", "no_inputs", " -> ")
    yield broken("C2", "element_type", "_ -> 2x3xf64")
    yield broken("C2", "extra_result", "_ -> 2x3xf32; 2x3xf32")
    yield broken("C2 C3", "result_shape", "_ -> 3x2xf32")
    yield broken("C3", "input_shapes", "2x3xf32; 2x4xi32 -> 2x3xf32; 2x4xi32", [by_both()])
    yield broken("C4", "past_rank", dimension=2)
    yield broken("C4", "before_minus_rank", dimension=-3)
    yield broken("C4", "scalar", "f32 -> f32")
    for name, predicate in wrong_predicates().items():
        yield broken("C5", name, regions=[predicate])
    yield broken(
        "C5", "arguments_not_paired", "2x3xf32; 2x3xi32 -> 2x3xf32; 2x3xi32", [typed("f32; i32; f32; i32 -> i1")]
    )


def mapped(name: str, inputs: Sequence[Tensor], body: Body) -> Vector:
    result = tensor(body.results[0], each(lambda *values: body.function(*values)[0], *(t.data for t in inputs)))
    return Vector("map", name, inputs, [result], {"dimensions": list(range(len(result.shape)))}, [body], "formula")


@generator
def map_elements() -> Vectors:
    def pair(element: Element, *shape: int) -> list[Tensor]:
        return [Draw(i).distinct(element, shape, 1 if shape else 3 * i) for i in (1, 2)]

    for element in EVERY:
        yield mapped("second_input", pair(element, 2, 3), keep("b", element))
    for name, shape in {"matrix": [2, 3], "scalar": [], "empty": [0, 2], "long": [67]}.items():
        for element in I32, F32:
            yield mapped(f"subtract_{name}", pair(element, *shape), binary("subtract", element, swapped=name == "long"))
    yield mapped("other_result_type", pair(F32, 2, 3), comparison("LT", F32))
    ops = ["%x = stablehlo.convert %n : (tensor<i32>) -> tensor<f32>", f"%r = {select_op('p', 'x', 'v', F32)}"]
    mixed = Body(region({"p": I1, "n": I32, "v": F32}, ops, {"r": F32}), lambda p, n, v: (n if p else v,), [F32])
    yield mapped("three_types", [tensor(I1, [1, 0, 1]), tensor(I32, [4, 5, -6]), tensor(F32, [0.5, 1.5, 2.5])], mixed)
    ops = ["%row = stablehlo.broadcast_in_dim %a, dims = [] : (tensor<i32>) -> tensor<3xi32>"]
    ops.append(
        "%r = stablehlo.dot_general %row, %row, contracting_dims = [0] x [0]"
        " : (tensor<3xi32>, tensor<3xi32>) -> tensor<i32>"
    )
    yield mapped(
        "body_with_tensors", pair(I32, 4)[:1], Body(region({"a": I32}, ops, {"r": I32}), lambda a: (3 * a * a,), [I32])
    )
    yield mapped("matrix", pair(F32, 2, 3), binary("subtract", F32)).dynamic()

    broken = Breaker("map", "2x3xf32; 2x3xf32 -> 2x3xf32", [binary("add", F32)], dimensions=[0, 1])
    yield broken("C1", "input_shapes", "2x3xf32; 2x4xf32 -> _")
    yield broken("C1", "result_shape", "_ -> 3x2xf32")
    yield broken("C2", "no_inputs", " -> _", [typed(" -> f32")])
    for name, dimensions in {"too_few": [0], "too_many": [0, 1, 2], "reordered": [1, 0]}.items():
        yield broken("C3", name, dimensions=dimensions)
    for name, regions in wrong_reducers().items():
        yield broken("C4", name, regions=regions)
    yield broken("C4", "result_type", "_ -> 2x3xf64")
