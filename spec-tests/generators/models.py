"""The ops of a `Program`, each with its NumPy model."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from . import regions
from .attributes import dense, enum, structure
from .elements import I1, I32, Complex, Element, Float, Integer
from .program import Value
from .recipes import held, numbers_of
from .tensor import Array, Shape

Function = Callable[..., Any]


def divided(a: Array, b: Array) -> Any:
    return a / b if a.dtype.kind in "fc" else np.sign(a) * np.sign(b) * (abs(a) // abs(b))


EXACT: dict[str, Function] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "negate": np.negative,
    "abs": np.abs,
    "sign": np.sign,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "remainder": np.fmod,
    "floor": np.floor,
    "ceil": np.ceil,
    "round_nearest_even": np.round,
    "round_nearest_afz": lambda x: np.trunc(x + np.copysign(0.5, x)),
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "not": np.invert,
    "shift_left": np.left_shift,
    "shift_right_arithmetic": np.right_shift,
    "shift_right_logical": np.right_shift,  # For operands that are not negative, as the next two are.
    "popcnt": lambda x: sum(x >> bit & 1 for bit in range(63)),
    "count_leading_zeros": lambda x: 32 - np.frexp(x)[1],
    "select": np.where,
    "clamp": lambda low, x, high: np.minimum(np.maximum(x, low), high),
}
INEXACT: dict[str, Function] = {
    "divide": divided,
    "power": np.power,
    "atan2": np.arctan2,
    "sqrt": np.sqrt,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "cbrt": np.cbrt,
    "exponential": np.exp,
    "exponential_minus_one": np.expm1,
    "log": np.log,
    "log_plus_one": np.log1p,
    "logistic": lambda x: 1 / (1 + np.exp(-x)),
    "tanh": np.tanh,
    "sine": np.sin,
    "cosine": np.cos,
    "tan": np.tan,
}


def one(op: str, operands: Sequence[Value], data: Any, element: Element | None = None, **more: Any) -> Value:
    result = (element or operands[0].element, data)
    return operands[0].program.apply(op, operands, [result], **more)[0]


def each(op: str, *operands: Value | float) -> Value:
    """An elementwise op. A number stands for a constant that is full of it."""
    like = [operand for operand in operands if isinstance(operand, Value)][-1]
    values = [x if isinstance(x, Value) else like.program.constant(x, like.shape, like.element) for x in operands]
    data = (EXACT | INEXACT)[op](*(value.data for value in values))
    rounds = op in INEXACT and not isinstance(like.element, Integer)
    # NumPy's extremes do not order the zeros.
    signed_zeros = op not in ("maximum", "minimum", "clamp") and not isinstance(like.element, Complex)
    return one(op, values, data, like.element, rounds=rounds, signed_zeros=signed_zeros)


def compare(direction: str, a: Value, b: Value) -> Value:
    attributes = {"comparison_direction": enum("comparison_direction", direction)}
    return one("compare", [a, b], regions.DIRECTIONS[direction](a.data, b.data), I1, attributes=attributes)


def convert(x: Value, element: Element) -> Value:
    data = np.trunc(x.data) if isinstance(element, Integer) and x.data.dtype.kind == "f" and element != I1 else x.data
    result = one("convert", [x], data if isinstance(element, Integer) else held(element, data + 0 * 1.0), element)
    return replace(result, signed_zeros=False)


def iota(like: Value, dimension: int, element: Element = I32) -> Value:
    data = np.indices(like.shape, sparse=True)[dimension] + np.zeros(like.shape, int)
    return like.program.apply("iota", [], [(element, held(element, data))], {"iota_dimension": dimension})[0]


def transpose(x: Value, permutation: Shape) -> Value:
    return one("transpose", [x], x.data.transpose(permutation), attributes={"permutation": list(permutation)})


def reshape(x: Value, shape: Shape) -> Value:
    return one("reshape", [x], x.data.reshape(shape))


def reverse(x: Value, dimensions: Shape) -> Value:
    return one("reverse", [x], np.flip(x.data, tuple(dimensions)), attributes={"dimensions": list(dimensions)})


def broadcast(x: Value, shape: Shape, dimensions: Shape) -> Value:
    added = tuple(d for d in range(len(shape)) if d not in dimensions)
    data = np.broadcast_to(np.expand_dims(x.data.transpose(np.argsort(dimensions).astype(int)), added), shape)
    return one("broadcast_in_dim", [x], data, attributes={"broadcast_dimensions": list(dimensions)})


def sliced(x: Value, *ranges: slice) -> Value:
    padded = [*ranges, *[slice(None)] * (len(x.shape) - len(ranges))]
    starts, limits, strides = zip(*(r.indices(n) for r, n in zip(padded, x.shape, strict=True)), strict=True)
    attributes = {"start_indices": starts, "limit_indices": limits, "strides": strides}
    return one("slice", [x], x.data[ranges], attributes=attributes)


def spread(data: Array, fill: Any, low: Shape, high: Shape, interior: Shape) -> Array:
    result = np.full([(n - 1) * (i + 1) + 1 for n, i in zip(data.shape, interior, strict=True)], fill, data.dtype)
    result[tuple(slice(None, None, i + 1) for i in interior)] = data
    result = np.pad(result, np.maximum(np.transpose([low, high]), 0), constant_values=fill)
    return result[tuple(slice(max(-a, 0), b if b < 0 else None) for a, b in zip(low, high, strict=True))]


def pad(x: Value, fill: Value, low: Shape, high: Shape, interior: Shape | None = None) -> Value:
    interior = interior or [0] * len(low)
    attributes = {"edge_padding_low": low, "edge_padding_high": high, "interior_padding": interior}
    return one("pad", [x, fill], spread(x.data, fill.data, low, high, interior), attributes=attributes)


def concatenate(inputs: Sequence[Value], dimension: int) -> Value:
    data = np.concatenate([x.data for x in inputs], dimension)
    return one("concatenate", inputs, data, attributes={"dimension": dimension})


def box(x: Value, starts: Sequence[Value], shape: Shape) -> tuple[slice, ...]:
    clamped = (int(np.clip(start.data, 0, n - size)) for start, n, size in zip(starts, x.shape, shape, strict=True))
    return tuple(slice(start, start + size) for start, size in zip(clamped, shape, strict=True))


def dynamic_slice(x: Value, starts: Sequence[Value], shape: Shape) -> Value:
    return one("dynamic_slice", [x, *starts], x.data[box(x, starts, shape)], attributes={"slice_sizes": shape})


def dynamic_update_slice(x: Value, update: Value, starts: Sequence[Value]) -> Value:
    data = x.data.copy()
    data[box(x, starts, update.shape)] = update.data
    return one("dynamic_update_slice", [x, update, *starts], data)


def summed(op: str, operands: Sequence[Value], model: Function, element: Element | None = None, **more: Any) -> Value:
    """A sum, which is exact if its terms are whole and no order of adding them needs more bits than the result has."""
    element = element or operands[0].element
    part = element.part if isinstance(element, Complex) else element
    data = [value.data for value in operands]
    rounds = False
    if isinstance(part, Float):
        most = model(*(abs(x.real) + abs(x.imag) if x.dtype.kind != "i" or i == 0 else x for i, x in enumerate(data)))
        are_whole = all(np.all(numbers_of(x) % 1 == 0) for x in data)
        rounds = not are_whole or np.max(most, initial=0) > min(2 / part.epsilon, part.max)
    return one(op, operands, model(*data), element, rounds=rounds, signed_zeros=False, **more)


def dot(formula: str, lhs: Value, rhs: Value, element: Element | None = None) -> Value:
    """`formula` is as for `einsum`, with the result's dimensions in the spec's order."""
    (left, right), output = formula.split("->")[0].split(","), formula.split("->")[1]
    batch = [letter for letter in output if letter in left and letter in right]
    inner = [letter for letter in left if letter not in output]
    numbers = {
        f"{side}_{role}_dimensions": [own.index(letter) for letter in letters]
        for role, letters in (("batching", batch), ("contracting", inner))
        for side, own in (("lhs", left), ("rhs", right))
    }

    def model(a: Array, b: Array) -> Any:
        if a.dtype.kind != "i":
            return np.einsum(formula, a, b, optimize=True)
        # Floats are quicker, and hold these sums.
        return np.einsum(formula, a.astype(float), b.astype(float), optimize=True).astype(np.int64)

    attributes = {"dot_dimension_numbers": structure("dot", **numbers)}
    return summed("dot_general", [lhs, rhs], model, element, attributes=attributes)


def windows(data: Array, fill: Any, window: Shape, strides: Shape, padding: Sequence[Shape], gaps: Shape) -> Array:
    """The dimensions of `data`, then those of a window."""
    padded = spread(data, fill, [low for low, _ in padding], [high for _, high in padding], [0] * data.ndim)
    view = sliding_window_view(padded, [(n - 1) * gap + 1 for n, gap in zip(window, gaps, strict=True)])
    return np.asarray(view[tuple(slice(None, None, step) for step in [*strides, *gaps])])


def convolution(
    layout: str, lhs: Value, rhs: Value, element: Element | None = None, groups: int = 1, **window: int
) -> Value:
    """`layout` reads `b01f 01io b01f`. `stride`, `padding`, `lhs_dilation` and `rhs_dilation` hold every way."""
    orders = [[part.index(letter) for letter in "bfoi012" if letter in part] for part in layout.split()]
    rank = len(lhs.shape) - 2
    stride, holes, gap = (window.get(name, 1) for name in ("stride", "lhs_dilation", "rhs_dilation"))
    padding = [[window.get("padding", 0)] * 2] * rank

    def model(a: Array, b: Array) -> Any:
        x, w = a.transpose(orders[0]).astype(float), b.transpose(orders[1]).astype(float)
        x = spread(x, 0, [0] * x.ndim, [0] * x.ndim, [0, 0] + [holes - 1] * rank)
        sizes, edges = [1, 1, *w.shape[2:]], [[0, 0], [0, 0], *padding]
        taps = windows(x, 0, sizes, [1, 1] + [stride] * rank, edges, [1, 1] + [gap] * rank)
        spatial = taps.shape[2 : 2 + rank]
        taps = taps.reshape(len(x), groups, w.shape[1], math.prod(spatial), -1)
        result = np.einsum("bgipt,goit->bgop", taps, w.reshape(groups, -1, w.shape[1], taps.shape[-1]), optimize=True)
        return result.reshape(len(x), len(w), *spatial).transpose(np.argsort(orders[2])).astype(a.dtype)

    attributes = {
        "dimension_numbers": "#stablehlo.conv<[{}]x[{}]->[{}]>".format(*map(", ".join, layout.split())),
        "feature_group_count": groups,
        "batch_group_count": 1,
        "window_strides": [stride] * rank,
        "padding": dense(padding),
        "lhs_dilation": [holes] * rank,
        "rhs_dilation": [gap] * rank,
    }
    return summed("convolution", [lhs, rhs], model, element, attributes=attributes)


def identity(op: str, element: Element) -> Any:
    if op not in ("maximum", "minimum"):
        return int(op in ("multiply", "and"))
    if isinstance(element, Integer):
        return element.min if op == "maximum" else element.max
    return -math.inf if op == "maximum" else math.inf


def combined(name: str, op: str, operands: Sequence[Value], model: Function, attributes: Any) -> Value:
    more: dict[str, Any] = {"attributes": attributes, "regions": [regions.binary(op, operands[0].element)]}
    if op == "add":
        return summed(name, operands, model, **more)
    return one(name, operands, model(*(value.data for value in operands)), signed_zeros=False, **more)


def reduce(op: str, x: Value, dimensions: Shape, init: Value | None = None) -> Value:
    init = init or x.program.constant(identity(op, x.element), [], x.element)
    fold: Any = EXACT[op]
    attributes = {"dimensions": list(dimensions)}
    return combined("reduce", op, [x, init], lambda data, _: fold.reduce(data, tuple(dimensions)), attributes)


def pooled(op: str, x: Value, init: Value, window: Shape, strides: Shape, padding: Sequence[Shape]) -> Value:
    fold: Any = EXACT[op]
    rank = len(window)

    def model(data: Array, fill: Array) -> Any:
        return fold.reduce(windows(data, fill, window, strides, padding, [1] * rank), tuple(range(rank, 2 * rank)))

    attributes = {"window_dimensions": window, "window_strides": strides, "padding": dense(padding)}
    return combined("reduce_window", op, [x, init], model, attributes)


def scan(op: str, x: Value, init: Value, dimension: int, is_reverse: bool = False) -> Value:
    """As JAX writes it: a window as long as the dimension."""
    fold: Any = EXACT[op]
    window = [n if d == dimension else 1 for d, n in enumerate(x.shape)]
    padding = [[0, n - 1] if is_reverse else [n - 1, 0] for n in window]
    turn: Function = (lambda data: np.flip(data, dimension)) if is_reverse else (lambda data: data)
    attributes = {"window_dimensions": window, "padding": dense(padding)}
    return combined(
        "reduce_window", op, [x, init], lambda data, _: turn(fold.accumulate(turn(data), dimension)), attributes
    )


def arg_maximum(x: Value, dimension: int) -> list[Value]:
    """The largest element and its first position, as JAX writes it."""
    program, element = x.program, x.element
    ops = [
        f"%beats = {regions.compare_op('GT', 'a', 'b', element)}",
        f"%ties = {regions.compare_op('EQ', 'a', 'b', element)}",
        f"%leads = {regions.compare_op('LT', 'i', 'j', I32)}",
        "%first = stablehlo.and %ties, %leads : tensor<i1>",
        "%wins = stablehlo.or %beats, %first : tensor<i1>",
        f"%r = {regions.select_op('wins', 'a', 'b', element)}",
        f"%k = {regions.select_op('wins', 'i', 'j', I32)}",
    ]
    body = regions.region({"a": element, "i": I32, "b": element, "j": I32}, ops, {"r": element, "k": I32})
    operands = [
        x,
        iota(x, dimension),
        program.constant(identity("maximum", element)),
        program.constant(I32.max, [], I32),
    ]
    results = [(element, x.data.max(dimension)), (I32, x.data.argmax(dimension))]
    return program.apply("reduce", operands, results, {"dimensions": [dimension]}, [body])


def sort(inputs: Sequence[Value], dimension: int, direction: str = "LT") -> list[Value]:
    order = np.argsort(inputs[0].data * (1 if direction == "LT" else -1), dimension, kind="stable")
    arguments: dict[str, object] = {f"{side}{i}": x.element for i, x in enumerate(inputs) for side in "ab"}
    body = regions.region(
        arguments, [f"%r = {regions.compare_op(direction, 'a0', 'b0', inputs[0].element)}"], {"r": I1}
    )
    results = [(x.element, np.take_along_axis(x.data, order, dimension)) for x in inputs]
    attributes = {"dimension": dimension, "is_stable": True}
    return inputs[0].program.apply("sort", inputs, results, attributes, [body])


def take(x: Value, indices: Value, dimension: int) -> Value:
    """Whole slices along one dimension, with indices that are clamped."""
    rank, batch = len(x.shape), len(indices.shape)
    numbers = structure(
        "gather",
        offset_dims=[d + (batch - 1) * (d > dimension) for d in range(rank) if d != dimension],
        collapsed_slice_dims=[dimension],
        start_index_map=[dimension],
        index_vector_dim=batch,
    )
    sizes = [1 if d == dimension else n for d, n in enumerate(x.shape)]
    data = np.take(x.data, indices.data, dimension, mode="clip")
    return one("gather", [x, indices], data, attributes={"dimension_numbers": numbers, "slice_sizes": sizes})


def take_points(x: Value, indices: Value) -> Value:
    """Elements by their whole indices, which lie along the last dimension."""
    every = list(range(len(x.shape)))
    numbers = structure(
        "gather", collapsed_slice_dims=every, start_index_map=every, index_vector_dim=len(indices.shape) - 1
    )
    data = x.data[tuple(np.moveaxis(np.clip(indices.data, 0, np.array(x.shape) - 1), -1, 0))]
    return one("gather", [x, indices], data, attributes={"dimension_numbers": numbers, "slice_sizes": [1] * len(every)})


def take_in_rows(x: Value, indices: Value) -> Value:
    numbers = structure(
        "gather",
        collapsed_slice_dims=[1],
        operand_batching_dims=[0],
        start_indices_batching_dims=[0],
        start_index_map=[1],
        index_vector_dim=2,
    )
    data = np.take_along_axis(x.data, indices.data, 1)
    return one("gather", [x, indices], data, attributes={"dimension_numbers": numbers, "slice_sizes": [1, 1]})


def scatter_numbers(rank: int, dimension: int) -> str:
    return structure(
        "scatter",
        update_window_dims=[d for d in range(rank) if d != dimension],
        inserted_window_dims=[dimension],
        scatter_dims_to_operand_dims=[dimension],
        index_vector_dim=1,
    )


def scatter(op: str, x: Value, indices: Value, updates: Value, dimension: int = 0) -> Value:
    """Whole slices along one dimension. `op` may be `replace`, for indices that are distinct."""
    inside = (indices.data >= 0) & (indices.data < x.shape[dimension])

    def model(data: Array, _: Array, new: Array) -> Any:
        result, new = np.moveaxis(data, dimension, 0).copy(), np.moveaxis(new, dimension, 0)[inside]
        if op == "replace":
            result[indices.data[inside]] = new
        else:
            fold: Any = EXACT[op]
            fold.at(result, indices.data[inside], new)
        return np.moveaxis(result, 0, dimension)

    attributes = {"scatter_dimension_numbers": scatter_numbers(len(x.shape), dimension)}
    if op != "replace":
        return combined("scatter", op, [x, indices, updates], model, attributes)
    data = model(x.data, indices.data, updates.data)
    return one("scatter", [x, indices, updates], data, attributes=attributes, regions=[regions.keep("b", x.element)])
