"""The group `fused`: patterns of ops that compilers rewrite as a whole. Each comes small and large."""

import itertools
import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import models as m
from .. import regions
from ..elements import BF16, F16, F32, F64, FLOATS, I8, I32, I64, INTEGERS, TF32, Element, Float, quantized
from ..program import Program, Value, small
from ..recipes import SHUFFLED, integers, reals
from ..tensor import tensor_type
from ..vector import Vectors, generator

Pattern = Callable[[Program, int, int, int], Value | list[Value]]
PATTERNS: list[tuple[Pattern, list[Element]]] = []
ALL = slice(None)


def pattern(*elements: Element) -> Callable[[Pattern], Pattern]:
    """The function gets three sizes, none of them equal."""

    def register(function: Pattern) -> Pattern:
        PATTERNS.append((function, list(elements)))
        return function

    return register


def along(x: Value, like: Value, dimension: int = -1) -> Value:
    return m.broadcast(x, like.shape, [dimension % len(like.shape)])


def in_rows(op: str, x: Value) -> Value:
    """Each row's reduction, in all its places."""
    rank = len(x.shape)
    return m.broadcast(m.reduce(op, x, [rank - 1]), x.shape, range(rank - 1))


def softmax_of(x: Value) -> Value:
    powers = m.each("exponential", m.each("subtract", x, in_rows("maximum", x)))
    return m.each("divide", powers, in_rows("add", powers))


def widened(p: Program, shape: list[int], low: float = -1, high: float = 1) -> Value:
    x = p.argument(shape, reals(low, high))
    return x if p.element == F32 else m.convert(x, F32)


def stored(x: Value) -> Value:
    return x if x.element == x.program.element else m.convert(x, x.program.element)


def dense_layer(p: Program, rows: int, depth: int, columns: int, recipe: Any = None) -> Value:
    x, w = p.argument([rows, depth], recipe), p.argument([columns, depth], recipe)
    product = m.dot("mk,kn->mn", x, m.transpose(w, [1, 0]), F32 if p.element == BF16 else None)
    return m.each("add", product, along(p.argument([columns], recipe, product.element), product))


@pattern(F32, I32, BF16)
def dense_relu(p: Program, a: int, b: int, c: int) -> Value:
    return m.each("maximum", dense_layer(p, a, b, c), 0)


@pattern(F32)
def dense_gelu(p: Program, a: int, b: int, c: int) -> Value:
    x = dense_layer(p, a, b, c, reals(-0.5, 0.5))
    inner = m.each("add", x, m.each("multiply", m.each("multiply", m.each("multiply", x, x), x), 0.044715))
    gate = m.each("add", m.each("tanh", m.each("multiply", inner, 0.7978846)), 1)
    return m.each("multiply", x, m.each("multiply", gate, 0.5))


@pattern(F32)
def gated_dense(p: Program, a: int, b: int, c: int) -> Value:
    x = p.argument([a, b], reals())
    gate, up = (m.dot("mk,kn->mn", x, p.argument([b, c], reals(-0.25, 0.25))) for _ in range(2))
    return m.each("multiply", m.each("multiply", gate, m.each("logistic", gate)), up)


@pattern(F32, I32)
def square_dense_with_row_bias(p: Program, a: int, _: int, __: int) -> Value:
    product = m.dot("mk,kn->mn", m.transpose(p.argument([a, a]), [1, 0]), p.argument([a, a]))
    return m.transpose(m.each("add", product, along(p.argument([a]), product, 0)), [1, 0])


@pattern(F32, I32)
def scaled_dot_with_residual(p: Program, a: int, b: int, c: int) -> list[Value]:
    product = m.dot("mk,kn->mn", p.argument([a, b]), p.argument([b, c]))
    return [m.each("subtract", p.argument([a, c]), m.each("multiply", product, 3)), product]


@pattern(F32, I32)
def two_dots(p: Program, a: int, b: int, c: int) -> Value:
    hidden = m.dot("mk,kn->mn", p.argument([a, b], integers(-2, 2)), p.argument([b, c], integers(-2, 2)))
    return m.dot("mk,kn->mn", m.each("maximum", hidden, 0), p.argument([c, b], integers(-2, 2)))


@pattern(F32, I32)
def gram_matrix(p: Program, a: int, b: int, _: int) -> Value:
    x = p.argument([a, b])
    return m.dot("mk,kn->mn", x, m.transpose(x, [1, 0]))


@pattern(F32, I32)
def dot_then_sum_of_squares(p: Program, a: int, b: int, _: int) -> Value:
    rotation = p.constant(np.array([[0, 1, 0], [2, 0, 1], [0, -1, 3]]))
    product = m.dot("mk,nk->mn", rotation, p.argument([2 ** (a * b).bit_length() + 1, 3]))
    return m.reduce("add", m.each("multiply", product, product), [0])


@pattern(F32, I32)
def product_summed(p: Program, a: int, b: int, c: int) -> Value:
    shape = [a, b, min(c, 9)]
    lhs, rhs = m.broadcast(p.argument(shape[:2]), shape, [0, 1]), m.broadcast(p.argument(shape[1:]), shape, [1, 2])
    return m.reduce("add", m.each("multiply", lhs, rhs), [1])


@pattern(F32, I32)
def sum_and_sum_of_squares(p: Program, a: int, b: int, _: int) -> list[Value]:
    x = p.argument([a, b])
    return [m.reduce("add", x, [1]), m.reduce("add", m.each("multiply", x, x), [1]), m.reduce("add", x, [0])]


@pattern(F32, I32)
def transposed_sum_of_sums(p: Program, a: int, b: int, _: int) -> Value:
    return m.reduce("maximum", m.reduce("add", m.transpose(p.argument([a, 5, b]), [2, 0, 1]), [1]), [1])


@pattern(F32, I32, BF16)
def arg_maximum(p: Program, a: int, b: int, _: int) -> list[Value]:
    return m.arg_maximum(p.argument([a, 8 * b + 1], integers(-9, min(b, 99))), 1)


@pattern(F32, I32)
def top_k(p: Program, a: int, b: int, _: int) -> list[Value]:
    x = p.argument([a, b], integers(-99, 99))
    return [m.sliced(part, ALL, slice(3)) for part in m.sort([x, m.iota(x, 1)], 1, "GT")]


@pattern(F32, BF16, F16)
def softmax(p: Program, a: int, b: int, _: int) -> Value:
    return stored(softmax_of(widened(p, [a, b], -4, 4)))


@pattern(F32)
def softmax_far_from_zero(p: Program, a: int, b: int, _: int) -> list[Value]:
    return [softmax_of(widened(p, [a, b], low, low + 8)) for low in (200, -208)]


@pattern(F32)
def log_softmax(p: Program, a: int, b: int, _: int) -> Value:
    x = widened(p, [5, a * b // 4], -4, 4)
    shifted = m.each("subtract", x, in_rows("maximum", x))
    return m.each("subtract", shifted, m.each("log", in_rows("add", m.each("exponential", shifted))))


def normalized(x: Value) -> Value:
    mean_square = m.each("divide", in_rows("add", m.each("multiply", x, x)), x.shape[-1])
    scaled = m.each("multiply", x, m.each("rsqrt", m.each("add", mean_square, 1e-5)))
    return m.each("multiply", scaled, along(widened(x.program, [x.shape[-1]]), x))


@pattern(F32, BF16)
def layer_norm(p: Program, a: int, b: int, _: int) -> Value:
    x = widened(p, [a, b], 63, 65)
    centered = m.each("subtract", x, m.each("divide", in_rows("add", x), b))
    return stored(m.each("add", normalized(centered), along(widened(p, [b]), x)))


@pattern(F32, BF16)
def rms_norm(p: Program, a: int, b: int, _: int) -> Value:
    return stored(normalized(widened(p, [a, b], -0.01, 0.01)))


def attend(p: Program, queries: int, keys: int, is_causal: bool) -> Value:
    q, k, v = (widened(p, [2, length, 32], -2, 2) for length in (queries, keys, keys))
    scores = m.each("multiply", m.dot("hqd,hkd->hqk", q, k), 1 / math.sqrt(32))
    if is_causal:
        scores = m.each(
            "select",
            m.compare("GE", m.iota(scores, 1), m.iota(scores, 2)),
            scores,
            p.constant(-1e30, scores.shape, F32),
        )
    return stored(m.dot("hqk,hkd->hqd", softmax_of(scores), v))


@pattern(F32, BF16)
def attention(p: Program, a: int, b: int, _: int) -> Value:
    return attend(p, a, b, is_causal=False)


@pattern(F32)
def causal_attention(p: Program, a: int, _: int, __: int) -> Value:
    return attend(p, a, a, is_causal=True)


@pattern(F32, I32)
def rotary_halves(p: Program, a: int, b: int, _: int) -> Value:
    x = p.argument([a, 2 * b])
    turned = m.concatenate([m.each("negate", m.sliced(x, ALL, slice(b, None))), m.sliced(x, ALL, slice(b))], 1)
    return m.each("add", *(m.each("multiply", part, p.argument(x.shape)) for part in (x, turned)))


def convolved(p: Program, a: int, c: int, recipe: Any = None) -> Value:
    x, w = p.argument([1, a // 8 + 3, a // 8 + 4, c], recipe), p.argument([3, 3, c, c + 2], recipe)
    return m.convolution("b01f 01io b01f", x, w, padding=1)


@pattern(F32, I32)
def convolution_bias_relu_pool(p: Program, a: int, _: int, c: int) -> Value:
    y = convolved(p, a, c)
    y = m.each("maximum", m.each("add", y, along(p.argument([c + 2]), y)), 0)
    return m.pooled(
        "maximum", y, p.constant(m.identity("maximum", p.element)), [1, 2, 2, 1], [1, 2, 2, 1], [[0, 0]] * 4
    )


@pattern(F32)
def convolution_batch_norm(p: Program, a: int, _: int, c: int) -> Value:
    y = convolved(p, a, c, reals(-0.5, 0.5))
    scale, offset, mean, variance = (p.constant(reals(0.01, 2), [c + 2]) for _ in range(4))
    data = (y.data - mean.data) / np.sqrt(variance.data + float(np.float32(0.001))) * scale.data + offset.data
    attributes = {"epsilon": "0.001 : f32", "feature_index": 3}
    return m.one("batch_norm_inference", [y, scale, offset, mean, variance], data, attributes=attributes, rounds=True)


@pattern(F32, I32)
def pad_then_convolution(p: Program, a: int, _: int, c: int) -> list[Value]:
    x, w = p.argument([1, a // 8 + 3, a // 8 + 4, c]), p.argument([3, 3, c, 5])
    padded = (m.pad(x, p.constant(fill), [0, 2, 0, 0], [0, -1, 1, 0]) for fill in (0, 3))
    return [m.convolution("b01f 01io b01f", one, w, stride=2, padding=1) for one in padded]


@pattern(F32, I32)
def pad_then_reductions(p: Program, a: int, b: int, _: int) -> list[Value]:
    x = m.pad(p.argument([a, b], integers(-9, -1)), p.constant(2), [1, 0], [0, 3], [0, 1])
    zero = p.constant(0)
    return [
        m.reduce("add", x, [1]),
        m.reduce("maximum", x, [0]),
        m.pooled("add", x, zero, [2, 3], [1, 2], [[1, 0], [0, 1]]),
    ]


@pattern(F32, I32)
def slices_of_a_dot(p: Program, a: int, b: int, c: int) -> Value:
    lhs, rhs = (
        m.sliced(p.argument([a + 2, b + 3]), slice(1, -1), slice(3, None)),
        m.sliced(p.argument([2 * b, c]), slice(1, None, 2)),
    )
    return m.sliced(m.dot("mk,kn->mn", lhs, rhs), slice(1, None), slice(1, None, 2))


@pattern(F32, I32)
def slices_of_slices_and_pads(p: Program, a: int, b: int, _: int) -> list[Value]:
    x = p.argument([a, 3 * b], SHUFFLED)
    padded = m.pad(m.pad(x, p.constant(-1), [1, 0], [0, 2], [0, 1]), p.constant(-2), [0, 1], [1, -1])
    joined = m.concatenate([x, m.reverse(x, [1]), x], 1)
    return [
        m.sliced(m.sliced(x, slice(1, None), slice(1, None, 2)), ALL, slice(1, None, 3)),
        m.sliced(padded, slice(0, -1), slice(1, None, 3)),
        m.sliced(joined, ALL, slice(3 * b - 2, 6 * b + 1)),
        m.sliced(m.pad(x, p.constant(7), [2, 1], [1, 2]), slice(1, None), slice(0, -1)),
    ]


@pattern(F32, I32)
def stencil(p: Program, a: int, b: int, _: int) -> Value:
    x, zero = p.argument([a, b]), p.constant(0)
    up, left = m.pad(m.sliced(x, slice(1, None)), zero, [0, 0], [1, 0]), m.pad(x, zero, [0, 1], [0, -1])
    return m.each("subtract", m.each("multiply", x, 2), m.each("add", up, left))


@pattern(F32, I32)
def transposes_and_reshapes(p: Program, a: int, b: int, _: int) -> list[Value]:
    x = p.argument([4, 4, 4, a * b // 16 + 1], SHUFFLED)
    twice = m.transpose(m.transpose(x, [1, 2, 0, 3]), [0, 2, 1, 3])
    heads = m.transpose(m.reshape(m.transpose(x, [2, 0, 1, 3]), [2, 8, 4, -1]), [1, 0, 3, 2])
    spread = m.transpose(m.broadcast(p.argument([4, 4], SHUFFLED), [4, 4, 4], [2, 0]), [1, 2, 0])
    return [m.each("subtract", twice, x), heads, spread]


@pattern(F32, I32)
def embedding_bag(p: Program, a: int, b: int, c: int) -> Value:
    return m.reduce("add", m.take(p.argument([b, c]), p.argument([a, 5], integers(0, b - 1), I32), 0), [1])


@pattern(F32, I32)
def one_hot_dot(p: Program, a: int, b: int, c: int) -> Value:
    labels = m.broadcast(p.argument([a], integers(-1, b), I32), [a, b], [0])
    return m.dot("mk,kn->mn", m.convert(m.compare("EQ", labels, m.iota(labels, 1)), p.element), p.argument([b, c]))


@pattern(F32)
def quantize_dot_dequantize(p: Program, a: int, b: int, c: int) -> Value:
    scaled = m.each("multiply", p.argument([a, b], integers(-600, 600)), 0.25)
    x = m.convert(m.each("clamp", -128, m.each("round_nearest_even", scaled), 127), I8)
    product = m.convert(m.dot("mk,kn->mn", x, p.argument([b, c], integers(-128, 127), I8), I32), F32)
    return m.each("multiply", product, along(p.constant(2.0 ** -(np.arange(c) % 5)), product))


@pattern(F32)
def dot_with_dequantized_weights(p: Program, a: int, b: int, c: int) -> Value:
    stored_weights = m.convert(p.argument([b, c], integers(-128, 127), I8), F32)
    centered = m.each("subtract", stored_weights, along(p.argument([c]), stored_weights))
    return m.dot("mk,kn->mn", p.argument([a, b]), m.each("multiply", centered, 2))


@pattern(F32)
def quantized_types_around_a_dot(p: Program, a: int, b: int, c: int) -> Value:
    def through(x: Value, element: Element) -> Value:
        name, narrow = f"%{len(p.lines)}", tensor_type(x.shape, element)
        p.lines.append(f"{name} = stablehlo.uniform_quantize {x.name} : ({x.type}) -> {narrow}")
        p.lines.append(f"%back{name[1:]} = stablehlo.uniform_dequantize {name} : ({narrow}) -> {x.type}")
        return Value(p, f"%back{name[1:]}", F32, x.data)

    p.tags.append("quantized")
    return m.dot(
        "mk,kn->mn", through(p.argument([a, b]), quantized(0.5, -3)), through(p.argument([b, c]), quantized(0.25))
    )


def loop(p: Program, start: Value, turns: int, turn: Callable[[Value, Value], Value]) -> Value:
    """`turn` gets the counter and the state. It is written once, and computed for each turn."""
    first, limit, step = (p.constant(number, [], I32) for number in (0, turns, 1))
    begin, state = len(p.lines), start
    for count in range(turns):
        del p.lines[begin:]
        counter = Value(p, "%count", I32, np.array(count))
        state = turn(counter, Value(p, "%state", start.element, state.data, state.is_exact, state.signed_zeros))
    ops = [*p.lines[begin:], f"%next = stablehlo.add %count, {step.name} : tensor<i32>"]
    del p.lines[begin:]
    carried: dict[str, object] = {"count": I32, "state": start.type[7:-1]}
    cond = regions.region(
        carried, [f"%more = {regions.compare_op('LT', 'count', limit.name[1:], I32)}"], {"more": "i1"}
    )
    body = regions.region(carried, ops, {"next": I32, state.name[1:]: carried["state"]})
    # The values inside have taken the next names.
    body = body.replace("%", "%in").replace("%incount", "%count").replace("%instate", "%state")
    for outer in [f"%arg{i}" for i in range(len(p.operands))] + [f"%{i}" for i in range(begin)]:
        body = re.sub(rf"%in{outer[1:]}\b", outer, body)
    results = [(I32, np.array(turns)), (start.element, state.data)]
    return p.apply("while", [first, start], results, None, [cond, body], not state.is_exact, state.signed_zeros)[1]


@pattern(F32, I32)
def loop_that_updates_rows(p: Program, a: int, b: int, _: int) -> list[Value]:
    x, zero = p.argument([a, b]), p.constant(0, [], I32)

    def turn(count: Value, state: Value) -> Value:
        rows = [m.dynamic_slice(source, [count, zero], [1, b]) for source in (state, x)]
        return m.dynamic_update_slice(state, m.each("add", *rows), [m.each("add", count, 1), zero])

    return [loop(p, x, a - 1, turn), x]


@pattern(F32, I32)
def loop_that_shifts_in_place(p: Program, a: int, b: int, _: int) -> Value:
    x, zero, one = p.argument([a, b], SHUFFLED), p.constant(0, [], I32), p.constant(1, [], I32)

    def turn(_: Value, state: Value) -> Value:
        return m.dynamic_update_slice(state, m.reverse(m.sliced(state, slice(-1), slice(-1)), [1]), [one, zero])

    return loop(p, x, 3, turn)


@pattern(F32, I32)
def loop_that_transposes_its_state(p: Program, a: int, _: int, __: int) -> Value:
    return loop(
        p, p.argument([a, a]), 3, lambda _, state: m.each("subtract", m.transpose(state, [1, 0]), m.reverse(state, [0]))
    )


@pattern(F32, I32)
def update_beside_its_operand(p: Program, a: int, b: int, _: int) -> Value:
    x = m.each("negate", p.argument([a, b]))
    updated = m.dynamic_update_slice(x, p.argument([a - 2, b - 1]), [p.scalar(1, I32), p.scalar(1, I32)])
    scattered = m.scatter("add", x, p.argument([a], integers(0, a - 1), I32), x)
    return m.each("add", m.each("subtract", updated, x), scattered)


@generator
def patterns() -> Vectors:
    for (function, elements), (suffix, sizes) in itertools.product(
        PATTERNS, [("", (5, 7, 3)), ("_large", (129, 131, 67))]
    ):
        for element in elements:
            p = Program("fused", function.__name__ + suffix, element, tags=["large"] * bool(suffix))
            results = function(p, *sizes)
            yield p.vector(*results if isinstance(results, list) else [results])


@generator
def inner_types() -> Vectors:
    """A backend may treat a type at its boundary otherwise than one that only lives inside."""
    for element in *INTEGERS, *FLOATS:
        if element.holds(0) and element != TF32:
            p = Program("fused", "type_only_inside", element)
            a, b = (m.convert(p.argument([35], integers(-element.holds(-1), most), F32), element) for most in (1, 0))
            yield p.vector(m.convert(m.each("maximum", m.each("add", a, b), m.each("multiply", a, b)), F32))
        if isinstance(element, Float) and element.holds(0) and element.bits < 32 and element != TF32:
            p = Program("fused", "rounds_on_the_way", element)
            yield p.vector(m.convert(m.convert(p.argument([35], reals(1, 3), F32), element), F32))
    for wide, narrow, step in (F64, F32, 2**30), (I64, I32, 2**40):
        p = Program("fused", "needs_its_inner_type", wide)
        x = m.convert(p.argument([35], integers(-99, 99), narrow), wide)
        yield p.vector(m.convert(m.each("remainder", m.each("add", x, step), 1000), narrow))
    for element in I8, *INTEGERS[:2]:
        p = Program("fused", "wraps_on_the_way", element)
        yield p.vector(m.convert(m.convert(p.argument([35], small(I32, 999), I32), element), I32))
