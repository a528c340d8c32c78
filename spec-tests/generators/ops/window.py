"""`reduce_window` and `select_and_scatter`."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..attributes import dense
from ..draw import Draw, fitting
from ..elements import BF16, EVERY, F32, F64, I8, I32, Element
from ..points import INF, NAN
from ..regions import (
    Body,
    affine,
    argmax,
    binary,
    comparison,
    last_nonzero,
    monoid,
    typed,
    wrong_predicates,
    wrong_reducers,
)
from ..tensor import Shape, Tensor, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator
from ..windows import windows
from .reduce import fold, folded, identities


def pack(padding: Any = None, **inputs: Any) -> Attributes:
    return {**inputs, "padding": dense(padding)}


def pooled(name: str, inputs: Sequence[Tensor], inits: Sequence[Tensor], body: Body, **window: Any) -> Vector:
    views = [windows(t.data, init.data.item(), **window) for t, init in zip(inputs, inits, strict=True)]
    states = [fold(body, inits, slices) for slices in zip(*(view.flat for view in views), strict=True)]
    return Vector(
        "reduce_window", name, [*inputs, *inits], folded(body, states, views[0].shape), pack(**window), [body]
    )


def pool(name: str, operand: Tensor, op: str = "add", wide: Element | None = None, **window: Any) -> Vector:
    init = operand.holding(identities(operand.element)[op])
    return pooled(name, [operand], [init], binary(op, wide or operand.element), **window)


WINDOWS: dict[str, dict[str, Any]] = {
    "oblong": {"window_dimensions": [2, 3]},
    "single_elements": {"window_dimensions": [1, 1]},
    "whole": {"window_dimensions": [4, 5]},
    "too_large": {"window_dimensions": [2, 6]},
    "strides": {"window_dimensions": [2, 2], "window_strides": [2, 3]},
    "strides_leave_a_rest": {"window_dimensions": [1, 2], "window_strides": [2, 2]},
    "padding": {"window_dimensions": [2, 3], "padding": [[1, 0], [0, 2]]},
    "only_padding": {"window_dimensions": [1, 2], "window_strides": [3, 2], "padding": [[1, 2], [2, 3]]},
    "negative_padding": {"window_dimensions": [2, 2], "padding": [[-1, 1], [1, -2]]},
    "base_dilations": {"window_dimensions": [3, 2], "window_strides": [2, 3], "base_dilations": [2, 3]},
    "base_dilation_of_unit_window": {"window_dimensions": [1, 4], "base_dilations": [2, 1]},
    "window_dilations": {"window_dimensions": [2, 2], "window_dilations": [3, 2]},
    "cumulative_rows": {"window_dimensions": [1, 5], "padding": [[0, 0], [4, 0]]},
    "cumulative_columns_backwards": {"window_dimensions": [4, 1], "padding": [[0, 3], [0, 0]]},
    # Each of these is one change away from a cumulative sum, which compilers recognise.
    "whole_rows": {"window_dimensions": [1, 5]},
    "nearly_cumulative_short": {"window_dimensions": [1, 4], "padding": [[0, 0], [3, 0]]},
    "nearly_cumulative_more_padding": {"window_dimensions": [1, 5], "padding": [[0, 0], [6, 0]]},
    "nearly_cumulative_exclusive": {"window_dimensions": [1, 5], "padding": [[0, 0], [5, 0]]},
    "nearly_cumulative_both_ends": {"window_dimensions": [1, 5], "padding": [[0, 0], [4, 4]]},
    "nearly_cumulative_two_rows": {"window_dimensions": [2, 5], "padding": [[0, 0], [4, 0]]},
    "nearly_cumulative_padded_rows": {"window_dimensions": [1, 5], "padding": [[1, 0], [4, 0]]},
    "nearly_cumulative_stride": {"window_dimensions": [1, 5], "window_strides": [1, 2], "padding": [[0, 0], [4, 0]]},
}


@generator
def reduce_window() -> Vectors:
    def pairs(draw: Draw, element: Element) -> Vector:
        body, init = monoid(element)
        return pooled("pairs", [draw.small(element, [4])], [init], body, window_dimensions=[2], padding=[[1, 0]])

    for element in EVERY:
        yield fitting(pairs, element)
    for name, window in WINDOWS.items():
        yield pool(f"sum_{name}", Draw().distinct(F32, [4, 5]), **window)
        yield pool(f"maximum_{name}", Draw().distinct(I32, [4, 5], first=-15), "maximum", **window)
        sparse = Draw(name).among(I32, [4, 5], [0] * 7 + list(range(1, 10)))
        yield pooled(f"in_index_order_{name}", [sparse], [tensor(I32, 0)], last_nonzero(), **window)
    for seed in range(12):
        draw = Draw(seed)
        window = {name: draw.integers(3, 1, 2) for name in ("window_dimensions", "window_strides", "window_dilations")}
        window |= {
            "base_dilations": draw.shuffled([1, 1, 2]),
            "padding": [draw.integers(2, -(d > 0), 1) for d in range(3)],
        }
        yield pool(f"mixed_{seed}", draw.distinct(F32, [3, 5, 4]), draw.choice(["add", "maximum", "minimum"]), **window)
    for element, op in itertools.product([I8, F32], ["maximum", "minimum"]):
        image = Draw().distinct(element, [1, 4, 3, 9], first=-50)
        pooling = {"window_strides": [1, 2, 2, 1], "padding": [[0, 0], [0, 1], [1, 1], [0, 0]]}
        yield pool(f"{op}_of_channels", image, op, None, window_dimensions=[1, 3, 2, 1], **pooling)
    for op in identities(F32):
        values = Draw().among(F32, [37], [1, 1, -1, 2, 0.5] if op == "multiply" else range(-20, 20))
        yield pool(f"long_cumulative_{op}", values, op, window_dimensions=[37], padding=[[36, 0]])
    # The spec lets this init value be used any number of times, which changes only the lowest bit.
    backwards = {"window_dimensions": [5], "padding": [[0, 4]]}
    loose = pooled(
        "init_is_no_identity", [tensor(I32, [4, 8, 16, 32, 64])], [tensor(I32, 1)], binary("xor", I32), **backwards
    )
    yield replace(loose, results=[result.within(1) for result in loose.results if isinstance(result, Tensor)])
    yield pool("long", Draw().distinct(F32, [70]), window_dimensions=[4])
    yield pool("scalar", tensor(F32, 3), window_dimensions=[])
    yield pool("empty", Draw().distinct(F32, [0, 3]), window_dimensions=[1, 2], base_dilations=[2, 1])
    yield pool(
        "empty_but_padded",
        Draw().distinct(F32, [0]),
        "minimum",
        window_dimensions=[2],
        base_dilations=[3],
        padding=[[2, 1]],
    )
    for op in "maximum", "minimum":
        special = tensor(F32, [1, NAN, 2, -0.0, 0.0, -0.0, INF, -INF])
        yield pool(f"{op}_special_values", special, op, window_dimensions=[2]).tagged("special")
    yield pool("promotes", tensor(I8, [100, 100, -128, -128]), "add", I32, window_dimensions=[2])
    yield pool("promotes", tensor(BF16, [256, 1, 1, 512]), "add", F32, window_dimensions=[3])
    values, positions = Draw().among(F32, [7], range(4)), tensor(I32, range(7))
    inits = [tensor(F32, -INF), tensor(I32, I32.max)]
    yield pooled("argmax", [values, positions], inits, argmax(F32), window_dimensions=[3], padding=[[1, 1]])
    maps = [Draw(1).among(I32, [5], [-1, 2, 3]), Draw(2).small(I32, [5])]
    yield pooled(
        "scan_in_order", maps, [tensor(I32, 1), tensor(I32, 0)], affine(I32), window_dimensions=[5], padding=[[0, 4]]
    )
    yield pool("matrix", Draw().distinct(F32, [4, 5]), **WINDOWS["strides"]).dynamic()


def wrong_lists(broken: Breaker, attribute: str, size: str, positive: str) -> Vectors:
    """For a list that needs two positive entries."""
    yield broken(size, f"{attribute}_too_short", **{attribute: [1]})
    yield broken(size, f"{attribute}_too_long", **{attribute: [1, 1, 1]})
    yield broken(positive, f"{attribute}_zero", **{attribute: [1, 0]})
    yield broken(positive, f"{attribute}_negative", **{attribute: [-1, 1]})


WRONG_PADDINGS = {
    "too_few_rows": [[0, 0]],
    "too_many_rows": [[0, 0]] * 3,
    "three_columns": [[0] * 3] * 2,
    "flat": [0] * 4,
}


@generator
def invalid_reduce_window() -> Vectors:
    pair = [typed("f32; i32; f32; i32 -> f32; i32")]
    broken = Breaker("reduce_window", "4x5xf32; f32 -> 3x3xf32", [binary("add", F32)], pack, window_dimensions=[2, 3])
    yield broken("I2", "init_not_scalar", "4x5xf32; 1xf32 -> _")
    yield broken("C1 C13", "no_inputs", " -> ")
    yield broken("C1", "init_missing", "4x5xf32; 4x5xi32; f32 -> 3x3xf32; 3x3xi32", pair)
    yield broken("C1", "extra_result", "_ -> 3x3xf32; 3x3xf32")
    yield broken("C2", "input_shapes", "4x5xf32; 4x6xi32; f32; i32 -> 3x3xf32; 3x3xi32", pair)
    yield broken("C3", "init_type", "4x5xf32; f16 -> _")
    for i, attribute in enumerate(["window_dimensions", "window_strides", "base_dilations", "window_dilations"]):
        yield from wrong_lists(broken, attribute, f"C{4 + 2 * i}", f"C{5 + 2 * i}")
    for name, padding in WRONG_PADDINGS.items():
        yield broken("C12 I7" if name == "flat" else "C12", name, padding=padding)
    for name, regions in wrong_reducers().items():
        yield broken("C13", name, regions=regions)
    yield broken("C13", "body_narrower", "_ -> 3x3xf16", [typed("f16; f16 -> f16")])
    yield broken("C14", "result_shapes", "4x5xf32; 4x5xi32; f32; i32 -> 3x3xf32; 3x4xi32", pair)
    yield broken("C15", "window_count", "_ -> 3x4xf32")
    yield broken("C15", "partial_window_counted", "_ -> 2x2xf32", window_strides=[2, 3])
    yield broken("C16", "element_type", "_ -> 3x3xf64")
    yield broken("C16", "not_promoted", regions=[binary("add", F64)])


def routed(
    draw: Draw, name: str, operand: Tensor, direction: str, scatter: tuple[Body, Tensor], window: dict[str, Any]
) -> Vector:
    """No window may be all padding: the spec leaves that open."""
    select, (body, init) = comparison(direction, operand.element), scatter
    values = operand.data.ravel()
    positions = windows(np.arange(values.size).reshape(operand.shape), None, **window)
    source = draw.small(operand.element, positions.shape)
    states = [(init.data.item(),)] * values.size
    for candidates, value in zip(positions.flat, source.data.flat, strict=True):
        best, *rest = (k for k in candidates if k is not None)
        for k in rest:
            best = best if select.function(values[best], values[k])[0] else k
        states[best] = body.function(*states[best], value)
    results = folded(body, states, operand.shape)
    return Vector("select_and_scatter", name, [operand, source, init], results, pack(**window), [select, body])


@generator
def select_and_scatter() -> Vectors:
    def usual(name: str, operand: Tensor, direction: str = "GE", **window: Any) -> Vector:
        return fitting(routed, name, operand, direction, monoid(operand.element), window)

    def block(shape: Shape) -> Tensor:
        return Draw().distinct(F32, shape, first=-15)

    for element in EVERY:
        yield usual("pairs", Draw().distinct(element, [5]), window_dimensions=[2])
    for name in "oblong", "single_elements", "whole", "strides", "strides_leave_a_rest", "padding", "negative_padding":
        yield usual(name, block([4, 5]), **WINDOWS[name])
    for direction in "GE", "GT", "LE", "LT":
        tied = Draw().among(I32, [3, 5], [1, 2, 3])
        yield usual(f"ties_{direction.lower()}", tied, direction, window_dimensions=[2, 2], padding=[[0, 1], [1, 0]])
    yield usual("channels", block([1, 4, 4, 3]), window_dimensions=[1, 2, 3, 1], window_strides=[1, 2, 1, 1])
    yield usual("long", block([67]), window_dimensions=[3], window_strides=[2])
    yield usual("scalar", block([]), window_dimensions=[])
    yield usual("empty", block([0, 3]), window_dimensions=[1, 2])
    yield usual("matrix", block([4, 5]), **WINDOWS["strides"]).dynamic()
    yield routed(Draw(), "no_windows", block([4, 5]), "GE", monoid(F32), WINDOWS["too_large"])
    yield routed(
        Draw(), "maximum_with_init", block([4, 5]), "GE", (binary("maximum", F32), tensor(F32, -9)), WINDOWS["oblong"]
    )
    yield routed(
        Draw(),
        "in_index_order",
        Draw().distinct(I32, [4, 5]),
        "GE",
        (last_nonzero(), tensor(I32, 0)),
        WINDOWS["oblong"],
    )
    yield routed(Draw(), "promotes", block([4, 5]), "GE", (binary("add", F64), tensor(F32, 0)), WINDOWS["oblong"])

    select, add = comparison("GE", F32), binary("add", F32)
    broken = Breaker(
        "select_and_scatter", "4x5xf32; 3x3xf32; f32 -> 4x5xf32", [select, add], pack, window_dimensions=[2, 3]
    )
    yield broken("I3", "init_not_scalar", "4x5xf32; 3x3xf32; 1xf32 -> _")
    yield broken("C1", "source_type", "4x5xf32; 3x3xf16; f32 -> _")
    yield broken("C2", "source_shape", "4x5xf32; 3x4xf32; f32 -> _")
    yield broken("C2", "source_rank", "4x5xf32; 9xf32; f32 -> _")
    yield broken("C3", "init_type", "4x5xf32; 3x3xf32; f16 -> _")
    yield from wrong_lists(broken, "window_dimensions", "C4", "C5")
    yield from wrong_lists(broken, "window_strides", "C6", "C7")
    for name, padding in WRONG_PADDINGS.items():
        yield broken("C8 I6" if name == "flat" else "C8", name, padding=padding)
    for name, signature in wrong_predicates().items():
        yield broken("C9", name, regions=[signature, add])
    for name, regions in wrong_reducers().items():
        yield broken("C10", name, regions=[select, *regions])
    yield broken("C10", "body_narrower", "_ -> 4x5xf16", [select, typed("f16; f16 -> f16")])
    yield broken("C11", "shape", "_ -> 3x3xf32")
    yield broken("C12", "element_type", "_ -> 4x5xf64")
    yield broken("C12", "not_promoted", regions=[select, binary("add", F64)])
