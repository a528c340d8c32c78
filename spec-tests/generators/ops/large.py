"""The ops that backends tile or split, on both sides of the usual tile sizes, and on equal sizes."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import models as m
from .. import regions
from ..attributes import enum
from ..elements import (
    BF16,
    C32,
    C64,
    F8E4M3FN,
    F8E5M2,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    UI8,
    UI32,
    Element,
    Float,
    Integer,
)
from ..program import Program, small
from ..recipes import SHUFFLED, Recipe, choices, integers, reals
from ..tensor import Shape
from ..vector import Vector, Vectors, generator

EDGES = [size + side for size in (16, 32, 64, 128, 256) for side in (-1, 0, 1)]
# Each has more than 65,536 elements.
SHAPES = [
    [65539],
    [257, 259],
    [33, 31, 65],
    [17, 15, 17, 19],
    [9, 17, 5, 7, 13],
    [7, 5, 9, 6, 5, 7],
    [17, 4097],
    [1025, 65],
]
HUGE = [4097, 4099]


def sized(prefix: str, *shapes: Shape) -> str:
    return "_".join([prefix, *("x".join(map(str, shape)) for shape in shapes)])


def terms(element: Element, count: int) -> Recipe:
    """Whole numbers, so few that `count` of them add exactly in `element`."""
    room = 2 / element.epsilon if isinstance(element, Float) else getattr(element, "max", 2**24)
    return small(element) if 49 * count <= room else integers(-element.holds(-1), 1, math.ceil(2 * count / room))


def product(name: str, formula: str, size: dict[str, int], element: Element, result: Element | None = None) -> Vector:
    p = Program("dot_general", f"{name}_to_{result}" if result else name, element)
    left, right = ([size[letter] for letter in side] for side in formula.split("->")[0].split(","))
    count = math.prod(n for letter, n in size.items() if letter not in formula.split("->")[1])
    if result and isinstance(element, Integer):
        recipes = [integers(element.min, element.max)] * 2
    else:
        lhs = terms(result, count) if result == F32 else terms(result or element, count)
        recipes = [lhs, small(element, 7 if lhs.arguments[1] > 1 else 1)]
    return p.vector(m.dot(formula, p.argument(left, recipes[0]), p.argument(right, recipes[1]), result))


@generator
def dots() -> Vectors:
    def matrices(sizes: Shape, element: Element, result: Element | None = None) -> Vector:
        return product(sized("matrices", sizes), "mk,kn->mn", dict(zip("mkn", sizes, strict=True)), element, result)

    for size in *EDGES, 1023, 1025, 4097:
        yield matrices([size] * 3, F32)
    skinny = [
        [1, 4097, 1025],
        [1025, 4095, 1],
        [4097, 17, 33],
        [17, 33, 4097],
        [33, 4097, 31],
        [3, 65539, 2],
        [4095, 1, 65],
    ]
    for sizes in [31, 65, 129], [257, 127, 65], [130, 1026, 258], *skinny:
        yield from (matrices(sizes, element) for element in (F32, I32))
    widths = [
        (BF16, None),
        (F16, None),
        (F64, None),
        (I64, None),
        (C32, None),
        (BF16, F32),
        (F16, F32),
        (I8, I32),
        (UI8, I32),
    ]
    pairs: list[tuple[Element, Element | None]] = [*widths, (I16, I64), (I8, None), (F8E4M3FN, F32), (F8E5M2, F32)]
    for (element, result), sizes in itertools.product(
        pairs, [[17, 33, 31], [64, 64, 64], [129, 259, 257], [1, 4099, 65]]
    ):
        yield matrices(sizes, element, result)
    yield from (matrices([1025] * 3, element, result) for element, result in [(BF16, F32), (I8, I32)])

    formulas = {
        "lhs_transposed": "km,kn->mn",
        "rhs_transposed": "mk,nk->mn",
        "both_transposed": "km,nk->mn",
        "batched": "bmk,bkn->bmn",
        "heads": "bmhk,bnhk->bhmn",
        "two_sums": "mkh,hkn->mn",
        "rank_six": "cbmdhk,kbhcn->bcmdn",
        "vectors": "bk,bk->b",
    }
    for (name, formula), element in itertools.product(formulas.items(), [F32, BF16, I32]):
        extents = {"m": 65, "k": 129, "n": 67, "b": 5, "h": 3, "c": 2, "d": 2} | (
            {"b": 517} if name == "vectors" else {}
        )
        used = {letter: n for letter, n in extents.items() if letter in formula}
        yield product(f"large_{name}", formula, used, element, F32 if element == BF16 else None)
        if element != BF16:
            yield product(f"{name}_of_equal_sizes", formula, dict.fromkeys(used, 3), element)

    for element, sizes in itertools.product([F32, BF16, F16], [[33, 257, 35], [5, 8195, 7]]):
        p = Program("dot_general", sized("inexact", sizes), element)
        yield p.vector(m.dot("mk,kn->mn", p.argument(sizes[:2], reals()), p.argument(sizes[1:], reals())))
    for integer, wide in (I8, I32), (UI8, I32), (I16, I64):
        p = Program("dot_general", "extremes_side_by_side", integer, tags=["special"])
        lhs, rhs = (p.argument(shape, choices(integer.min, integer.max)) for shape in ([5, 66], [66, 7]))
        yield p.vector(m.dot("mk,kn->mn", lhs, rhs, wide))


@generator
def convolutions() -> Vectors:
    last, first = "b01f 01io b01f", "bf01 oi01 bf01"
    cases: dict[str, tuple[str, Shape, Shape, dict[str, Any]]] = {
        "3x3": (last, [2, 33, 31, 33], [3, 3, 33, 65], {"padding": 1}),
        "3x3_channels_first": (first, [1, 65, 35, 33], [31, 65, 3, 3], {"padding": 1}),
        "3x3_whole_tiles": (last, [1, 32, 32, 64], [3, 3, 64, 64], {"padding": 1}),
        "3x3_strided": (last, [1, 65, 67, 17], [3, 3, 17, 33], {"stride": 2, "padding": 1}),
        "3x3_dilated": (last, [1, 35, 33, 17], [3, 3, 17, 15], {"rhs_dilation": 2}),
        "1x1": (last, [1, 17, 19, 257], [1, 1, 257, 129], {}),
        "1x1_strided": (first, [2, 129, 17, 19], [65, 129, 1, 1], {"stride": 2}),
        "7x7_stem": (first, [1, 3, 129, 257], [17, 3, 7, 7], {"stride": 2, "padding": 3}),
        "depthwise": (last, [1, 33, 35, 65], [3, 3, 1, 65], {"groups": 65, "padding": 1}),
        "depthwise_multiplied": (first, [1, 33, 31, 65], [66, 1, 5, 5], {"groups": 33, "stride": 2}),
        "grouped": (last, [1, 17, 19, 68], [3, 3, 17, 132], {"groups": 4}),
        "many_channels": (last, [1, 5, 6, 1025], [3, 3, 1025, 17], {}),
        "many_filters": (last, [1, 7, 6, 17], [3, 3, 17, 1027], {}),
        "many_images": (last, [129, 9, 9, 7], [3, 3, 7, 17], {"padding": 1}),
        "upsampling": (last, [1, 17, 19, 33], [4, 4, 33, 17], {"lhs_dilation": 2, "padding": 2}),
        "long_line": ("b0f 0io b0f", [1, 4099, 17], [5, 17, 15], {"padding": 2}),
        "volume": ("b012f 012io b012f", [1, 17, 15, 19, 17], [3, 3, 3, 17, 9], {}),
        "equal_sizes": ("f0b1 1oi0 0bf1", [3] * 4, [3] * 4, {"padding": 1}),
    }
    widths: list[tuple[Element, Element | None]] = [(F32, None), (I32, None), (BF16, F32), (F16, F32), (I8, I32)]
    for (name, (layout, lhs, rhs, more)), (element, result) in itertools.product(cases.items(), widths):
        if element == F32 or name in ("3x3", "1x1", "depthwise", "many_channels"):
            p = Program("convolution", f"large_{name}" if name != "equal_sizes" else name, element)
            recipe = integers(-128, 127) if element == I8 else None
            yield p.vector(m.convolution(layout, p.argument(lhs, recipe), p.argument(rhs, recipe), result, **more))
    for integer in I8, UI8:
        p = Program("convolution", "extremes_side_by_side", integer, tags=["special"])
        x, w = (p.argument(shape, choices(integer.min, integer.max)) for shape in ([1, 4, 4, 34], [3, 3, 34, 3]))
        yield p.vector(m.convolution(last, x, w, I32))


def reductions_of(shape: Shape) -> Iterator[list[int]]:
    rank = len(shape)
    yield from map(list, sorted({(0,), (rank - 1,), tuple(range(rank)), tuple(range(rank % 2, rank, 2)) or (0,)}))


def reduced(op: str, element: Element, shape: Shape, dimensions: Shape, recipe: Recipe, name: str = "") -> Vector:
    p = Program("reduce", sized(f"{name or op}_over_{''.join(map(str, dimensions))}_of", shape), element)
    return p.vector(m.reduce(op, p.argument(shape, recipe), dimensions, p.scalar(m.identity(op, element))))


@generator
def reductions() -> Vectors:
    for shape in SHAPES:
        for dimensions in reductions_of(shape):
            yield reduced("add", F32, shape, dimensions, integers(1, 9))
    for size, dimension in itertools.product([*EDGES, 1023, 1025], [0, 1]):
        yield reduced("add", F32, [size, size], [dimension], integers(1, 9))
        if size % 2:
            # Some row's maximum is in its last few places, and all are below the 0 that a tail may be padded with.
            shape = [size, 300] if dimension == 0 else [300, size]
            yield reduced("maximum", F32, shape, [dimension], reals(-9, -1))
    yield from (reduced("add", F32, HUGE, [dimension], integers(1, 9)) for dimension in (0, 1))
    yield reduced("add", F32, [1048579], [0], integers(1, 9))
    for shape, dimension in ([257, 259], 0), ([259, 257], 1), ([33, 4097], 1), ([4097, 33], 0):
        for element in F64, I32, I64, BF16, F16, I8:
            yield reduced("add", element, shape, [dimension], terms(element, shape[dimension]))
        for element in F32, I32:
            yield reduced("minimum", element, shape, [dimension], SHUFFLED)
        yield reduced("maximum", BF16, shape, [dimension], integers(-99, 99, 50))
        yield reduced("or", I1, shape, [dimension], integers(1, 1, shape[dimension]))
        yield reduced("xor", UI32, shape, [dimension], integers(0, 2**32 - 1))
        yield reduced("multiply", I32, shape, [dimension], choices(1, -1))
        yield reduced("add", F32, shape, [dimension], reals(), "inexact")
    for dimensions in [0], [1], [2], [0, 2]:
        yield reduced("add", I32, [3, 3, 3], dimensions, SHUFFLED)
    for integer in I8, I32:
        yield reduced("add", integer, [3, 66], [1], choices(integer.min, integer.max), "extremes").tagged("special")


@generator
def windows() -> Vectors:
    pools = {
        "3x3_strided": ([2, 65, 67, 17], [1, 3, 3, 1], [1, 2, 2, 1], 1),
        "2x2": ([1, 33, 64, 66], [1, 1, 2, 2], [1, 1, 2, 2], 0),
        "7x7": ([1, 17, 19, 257], [1, 7, 7, 1], [1, 1, 1, 1], 3),
        "long_window": ([17, 4099], [1, 129], [1, 31], 5),
    }
    kinds: list[tuple[str, Element]] = [("maximum", F32), ("add", F32), ("add", I32), ("maximum", BF16)]
    for (name, (shape, window, strides, edge)), (op, element) in itertools.product(pools.items(), kinds):
        p = Program("reduce_window", f"{op}_pool_{name}", element)
        x, init = p.argument(shape, integers(-99, 9)), p.scalar(m.identity(op, element))
        yield p.vector(m.pooled(op, x, init, window, strides, [[edge * (n > 1)] * 2 for n in window]))

    lines = [([17, n], 1) for n in (31, 33, 127, 129, 255, 257, 1025, 4097)] + [([259, 257], 0), ([17, 65, 63], 1)]
    for (shape, dimension), (op, element) in itertools.product(lines, kinds[:3]):
        for is_reverse in [False, True][: 1 + (shape[dimension] in (257, 259))]:
            p = Program(
                "reduce_window", sized(f"{op}_{'reverse_' * is_reverse}scan_along_{dimension}_of", shape), element
            )
            x, init = p.argument(shape, integers(1, 9) if op == "add" else SHUFFLED), p.scalar(m.identity(op, element))
            yield p.vector(m.scan(op, x, init, dimension, is_reverse))

    for shape in [2, 66, 34, 17], [1, 16, 18, 257]:
        p = Program("select_and_scatter", sized("pool_gradient", shape), F32)
        x, source = p.argument(shape, SHUFFLED), p.argument([shape[0], shape[1] // 2, shape[2] // 2, shape[3]])
        tiles = x.data.reshape(shape[0], -1, 2, shape[2] // 2, 2, shape[3])
        data = (tiles == tiles.max((2, 4), keepdims=True)) * source.data[:, :, None, :, None]
        attributes = {"window_dimensions": [1, 2, 2, 1], "window_strides": [1, 2, 2, 1]}
        bodies = [regions.comparison("GE", F32), regions.binary("add", F32)]
        operands = [x, source, p.scalar(0)]
        yield p.vector(
            m.one(p.op, operands, data.reshape(shape), attributes=attributes, regions=bodies, signed_zeros=False)
        )


@generator
def sorts() -> Vectors:
    lines = [([33, n], 1) for n in (17, 31, 33, 65, 127, 129, 257, 1023, 1025)]
    for shape, dimension in *lines, ([65539], 0), ([17, 4097], 1), ([259, 257], 0), ([17, 65, 63], 1), ([3, 3, 3], 1):
        for element in F32, I32:
            p = Program("sort", sized(f"along_{dimension}_of", shape), element)
            yield p.vector(*m.sort([p.argument(shape, integers(-99999, 99999))], dimension))
        for key in [F32, BF16, I8] if shape[dimension] in (129, 4097) else [F32]:
            p = Program("sort", sized(f"stable_ties_along_{dimension}_of", shape), key)
            yield p.vector(*m.sort([p.argument(shape), p.argument(shape, SHUFFLED, I32)], dimension, "GT"))


def moved(op: str, name: str, element: Element, shape: Shape) -> tuple[Program, Any]:
    p = Program(op, sized(name, shape), element)
    is_wide = element in (F32, F64, I32, I64) and math.prod(shape) < 2**21
    return p, p.argument(shape, SHUFFLED if is_wide else small(element, 99))


@generator
def movement() -> Vectors:
    def transposed(element: Element, shape: Shape, permutation: Shape) -> Vector:
        p, x = moved("transpose", f"order_{''.join(map(str, permutation))}_of", element, shape)
        return p.vector(m.transpose(x, permutation))

    yield from (transposed(F32, [size, size + 2 * (size % 2)], [1, 0]) for size in [*EDGES, 1023, 1025])
    yield transposed(I8, HUGE, [1, 0])
    for element, shape in itertools.product([I1, I8, BF16, I32, F64, C64], [[257, 259], [4097, 17], [64, 128]]):
        yield transposed(element, shape, [1, 0])
    for shape in [33, 31, 65], [3, 3, 3], [33, 33, 33]:
        yield from (transposed(F32, shape, order) for order in list(itertools.permutations(range(3)))[1:])
    for order in [0, 3, 1, 2], [0, 2, 3, 1], [0, 2, 1, 3], [4, 2, 0, 3, 1], [5, 0, 3, 1, 4, 2], [1, 2, 3, 4, 5, 0]:
        yield from (transposed(F32, shape, order) for shape in (SHAPES[len(order) - 1], [2] * len(order)))

    kinds = [(F32, shape) for shape in SHAPES] + [(element, SHAPES[1]) for element in (I8, BF16, I32)]
    for element, shape in kinds:
        rank = len(shape)
        p, x = moved("reverse", "ends_of", element, shape)
        yield p.vector(m.reverse(x, sorted({0, rank - 1})))
        p, x = moved("slice", "inside", element, shape)
        yield p.vector(m.sliced(x, *[slice(1, None)] * (rank - 1), slice(2, -1, 1 + rank % 2)))
        p, x = moved("pad", "around", element, shape)
        low, high = [1] * (rank - 1) + [3], [-1] * (rank - 1) + [2]
        yield p.vector(m.pad(x, p.scalar(-5), low, high, [0] * (rank - 1) + [rank % 2]))
        p, x = moved("concatenate", "after", element, shape)
        yield p.vector(m.concatenate([x, p.argument([*shape[:-1], 3]), p.argument(shape)], rank - 1))
        p, x = moved("reshape", "reversing", element, shape)
        yield p.vector(m.reshape(x, [*shape[::-1], 1]))
        p, x = moved("dynamic_slice", "inside", element, shape)
        yield p.vector(
            m.dynamic_slice(x, [p.scalar(1 + 9 * (d % 2), I32) for d in range(rank)], [n - 2 for n in shape])
        )
        p, x = moved("dynamic_update_slice", "inside", element, shape)
        update = p.argument([n - 2 for n in shape])
        yield p.vector(m.dynamic_update_slice(x, update, [p.scalar(1 + 9 * (d % 2), I32) for d in range(rank)]))
    for shape in *SHAPES[1:], [3, 3, 3]:
        for dimensions in [0], [len(shape) - 1], [len(shape) - 1, 0]:
            p = Program("broadcast_in_dim", sized(f"from_{''.join(map(str, dimensions))}_to", shape), F32)
            yield p.vector(m.broadcast(p.argument([shape[d] for d in dimensions], SHUFFLED), shape, dimensions))
    for element, shape in itertools.product([F32, I32], [SHAPES[0], SHAPES[2], SHAPES[6]]):
        p = Program("iota", sized("last_of", shape), element)
        data = np.broadcast_to(np.arange(shape[-1], dtype=float if element == F32 else int), shape)
        yield p.vector(*p.apply("iota", [], [(element, data)], {"iota_dimension": len(shape) - 1}))


@generator
def indexing() -> Vectors:
    tables = [([1025, 65], 0, [4097]), ([65539], 0, [257, 259]), ([33, 4097], 0, [17]), ([129, 1023], 1, [257])]
    for (shape, dimension, count), element in itertools.product(
        [*tables, ([17, 300, 15], 1, [9, 33])], [F32, I32, BF16, I8]
    ):
        p, x = moved("gather", f"slices_along_{dimension}_of", element, shape)
        yield p.vector(m.take(x, p.argument(count, integers(-2, shape[dimension] + 1), I32), dimension))
    for shape in [257, 259], [41, 41, 41], [3, 3]:
        p, x = moved("gather", "points_of", F32, shape)
        yield p.vector(m.take_points(x, p.argument([shape[0], 65, len(shape)], integers(0, shape[0]), I32)))
    for shape in [257, 259], [17, 4097], [3, 3]:
        p, x = moved("gather", "in_rows_of", F32, shape)
        yield p.vector(m.take_in_rows(x, p.argument(shape, integers(0, shape[1] - 1), I32)))

    targets = [([1025, 65], 0, 4097), ([65539], 0, 65537), ([17], 0, 65539), ([33, 4097], 0, 65), ([129, 1023], 1, 257)]
    kinds: list[tuple[str, Element]] = [("add", F32), ("add", I32), ("maximum", F32), ("replace", F32), ("replace", I8)]
    for (shape, dimension, most), (op, element) in itertools.product([*targets, ([3, 3, 3], 1, 3)], kinds):
        p = Program("scatter", sized(f"{op}_along_{dimension}_of", shape), element)
        points = min(most, shape[dimension]) if op == "replace" else most
        x, indices = (
            p.argument(shape),
            p.argument([points], SHUFFLED if op == "replace" else integers(0, shape[dimension] - 1), I32),
        )
        updates = p.argument([*shape[:dimension], points, *shape[dimension + 1 :]], integers(8, 99))
        yield p.vector(m.scatter(op, x, indices, updates, dimension))


@generator
def transforms() -> Vectors:
    lengths = [([17, n], 1) for n in (31, 128, 255, 257, 1024, 1025, 4096, 4097)]
    for (shape, rank), kind in itertools.product(
        [*lengths, ([131072], 1), ([65, 128], 2), ([16, 17, 33], 3)], ["FFT", "IFFT", "RFFT"]
    ):
        p = Program("fft", sized(kind.lower(), shape), F32 if kind == "RFFT" else C32)
        x = p.argument(shape, reals())
        model: Any = {"FFT": np.fft.fftn, "IFFT": np.fft.ifftn, "RFFT": np.fft.rfftn}[kind]
        attributes = {"fft_type": enum("fft_type", kind), "fft_length": shape[-rank:]}
        yield p.vector(m.one("fft", [x], model(x.data, axes=range(-rank, 0)), C32, attributes=attributes, rounds=True))


def operands_for(op: str, element: Element) -> list[Recipe]:
    """In the op's domain, and without overflow."""
    if isinstance(element, Integer):
        most = min(element.max, 2**31 - 1) // 2
        most = math.isqrt(most) if op == "multiply" else most >> 4 if op == "shift_left" else most
        is_natural = op in ("popcnt", "count_leading_zeros", "shift_right_logical")
        first = integers(0, 1) if element == I1 else integers(0 if is_natural else -most, most)
        second = (
            integers(0, 4) if op.startswith("shift") else integers(1, 9) if op in ("divide", "remainder") else first
        )
    else:
        first = reals(0.125, 8) if op in ("sqrt", "rsqrt", "log", "log_plus_one", "power") else reals(-4, 4)
        first = reals(-1.25, 1.25) if op == "tan" else first
        second = reals(0.5, 3) if op in ("divide", "remainder", "power") else first
    binary = "add subtract multiply divide remainder power atan2 maximum minimum and or xor"
    return [first, second][: 1 + (op in binary.split() or op.startswith("shift"))]


@generator
def elementwise() -> Vectors:
    rounding, bits = "floor ceil round_nearest_even round_nearest_afz", "popcnt count_leading_zeros"
    shifts = "shift_left shift_right_arithmetic shift_right_logical"
    kinds: list[tuple[str, list[Element]]] = [
        ("add subtract multiply maximum minimum negate abs", [F32, F64, BF16, F16, I32, I8]),
        ("divide remainder sign", [F32, I32]),
        ("exponential tanh logistic rsqrt", [F32, BF16]),
        (f"{rounding} power atan2 sqrt cbrt exponential_minus_one log log_plus_one sine cosine tan", [F32]),
        (f"{bits} {shifts}", [I32]),
        ("and or xor not", [I32, I1]),
    ]
    cases = [(op, element) for ops, elements in kinds for op in ops.split() for element in elements]
    # The lengths are odd, so every vector loop has a tail.
    for (op, element), shape in zip(cases, itertools.cycle(SHAPES)):
        p = Program(op, sized("large", shape), element)
        yield p.vector(m.each(op, *(p.argument(shape, recipe) for recipe in operands_for(op, element))))
    for element, shape in *((F32, [n, n]) for n in (*EDGES, 1025)), (I8, HUGE), *((F32, shape) for shape in SHAPES):
        p = Program("add", sized("whole", shape), element)
        yield p.vector(m.each("add", p.argument(shape, integers(1, 60)), p.argument(shape, integers(1, 60))))

    for element, shape in zip([F32, I32, BF16, I8], SHAPES, strict=False):
        p = Program("compare", sized("large", shape), element)
        yield p.vector(m.compare("LE", p.argument(shape), p.argument(shape)))
        p = Program("select", sized("large", shape), element)
        yield p.vector(m.each("select", p.argument(shape, None, I1), p.argument(shape), p.argument(shape)))
        p = Program("clamp", sized("large", shape), element)
        yield p.vector(m.each("clamp", p.scalar(-3), p.argument(shape), p.argument(shape, integers(0, 5))))
    pairs = [
        (F32, BF16),
        (F32, F16),
        (F32, F8E4M3FN),
        (F32, I32),
        (F32, I8),
        (BF16, F32),
        (F64, F32),
        (I32, F32),
        (I8, F32),
        (I32, I1),
    ]
    for (source, target), shape in zip(pairs, itertools.cycle(SHAPES)):
        p = Program("convert", sized(f"to_{target}", shape), source)
        yield p.vector(
            m.convert(p.argument(shape, reals(-99, 99) if isinstance(source, Float) else small(source, 99)), target)
        )
