"""`convolution` and `dynamic_conv`. Operands are small integers, so every sum is exact."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..attributes import dense, precisions, structure
from ..draw import Draw, fitting
from ..elements import BF16, C32, EVERY, F32, F64, I8, I32, I64, Element, quantized
from ..points import INF, NAN
from ..quantization import dequantize
from ..tensor import Array, Shape, Tensor, array, sizes, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator
from ..windows import windows
from .dot import TOTALS, WEIGHTS, factors, total, wrong_quantization
from .window import WRONG_PADDINGS, wrong_lists


def convolve(lhs: Array, rhs: Array, feature_group_count: int = 1, batch_group_count: int = 1, **window: Any) -> Array:
    """The spec's formula, with the dimensions in the order `bf01…`, `oi01…` and `bf01…`."""
    groups = feature_group_count * batch_group_count
    if groups > 1:
        parts = zip(np.split(lhs, groups, int(feature_group_count > 1)), np.split(rhs, groups), strict=True)
        return np.concatenate([convolve(a, b, **window) for a, b in parts], 1)
    # Reversing the kernel pairs the same elements as reversing the window does.
    kernel = np.flip(rhs, tuple(2 + d for d, reverse in enumerate(window.get("window_reversal", [])) if reverse))
    spatial = lhs.shape[2:]
    geometry = [window.get(name) for name in ("window_strides", "lhs_dilation", "rhs_dilation", "padding")]
    positions = windows(np.arange(np.prod(spatial, dtype=int)).reshape(spatial), None, rhs.shape[2:], *geometry)
    result = np.zeros([lhs.shape[0], rhs.shape[0], *positions.shape], object)
    for b, o, *index in np.ndindex(result.shape):
        for i in range(lhs.shape[1]):
            taps = zip(positions[tuple(index)], array(kernel[o, i]).flat, strict=True)
            values = array(lhs[b, i]).flat
            result[(b, o, *index)] += sum((0 if k is None else values[k]) * weight for k, weight in taps)
    return result


def axes(layout: str) -> list[int]:
    """Where a layout such as `b01f` keeps each dimension of `bf01` or `oi01`."""
    return [layout.index(letter) for letter in "bfoi0123" if letter in layout]


def pack(
    layout: str | dict[str, Any], padding: Any = None, precision: list[str] | None = None, **inputs: Any
) -> Attributes:
    if isinstance(layout, str):
        numbers = "#stablehlo.conv<[{}]x[{}]->[{}]>".format(*map(", ".join, layout.split()))
    else:
        numbers = structure("conv", **layout).replace("<", "<raw ", 1)
    defaults = {"dimension_numbers": numbers, "feature_group_count": 1, "batch_group_count": 1}
    return defaults | inputs | {"padding": dense(padding), "precision_config": precisions(precision)}


def convolved(name: str, layout: str, lhs: Tensor, rhs: Tensor, result: Element | None = None, **inputs: Any) -> Vector:
    """`layout` reads `b01f 01io b01f`."""
    orders = [axes(part) for part in layout.split()]
    values = convolve(dequantize(lhs).transpose(orders[0]), dequantize(rhs).transpose(orders[1]), **inputs)
    results = [total(result or lhs.element, values.transpose(np.argsort(orders[2])))]
    return Vector("convolution", name, [lhs, rhs], results, pack(layout, **inputs))


def drawn(name: str, layout: str, lhs: Shape, rhs: Shape, element: Element = F32, **inputs: Any) -> Vector:
    """The shapes are given in the order `bf01…` and `oi01…`, whatever the layout."""
    shapes = [
        [shape[d] for d in np.argsort(axes(part))] for shape, part in zip((lhs, rhs), layout.split(), strict=False)
    ]
    return convolved(name, layout, *factors(Draw(name), element, *shapes), **inputs)


def twin(vector: Vector, padding: Any, element: Element = I64, constant: bool = True) -> Vector:
    amounts = sizes(padding, element)
    operands = [*vector.operands, amounts.constant() if constant else amounts]
    return replace(vector, op="dynamic_conv", operands=operands, attributes={**vector.attributes, "padding": None})


LINE, IMAGE = "bf0 oi0 bf0", "b01f 01io b01f"
WINDOWS: dict[str, dict[str, Any]] = {
    "defaults": {},
    "strides": {"window_strides": [2, 3]},
    "padding": {"padding": [[1, 0], [0, 2]]},
    "padding_wider_than_the_kernel": {"padding": [[3, 0], [0, 4]], "window_strides": [3, 3]},
    "negative_padding": {"padding": [[-1, 1], [1, -2]]},
    "lhs_dilation": {"lhs_dilation": [2, 1]},
    "transposed": {"lhs_dilation": [2, 3], "padding": [[1, 1], [2, 0]], "window_strides": [1, 2]},
    "dilates_before_padding": {"lhs_dilation": [1, 2], "padding": [[0, 0], [-1, -3]]},
    "rhs_dilation": {"rhs_dilation": [3, 2]},
    "dilated_kernel_too_large": {"rhs_dilation": [1, 3]},
    "reverses_rows": {"window_reversal": [True, False]},
    "reverses_columns": {"window_reversal": [False, True], "padding": [[0, 0], [1, 0]], "rhs_dilation": [1, 2]},
    "precision_config": {"precision": ["HIGHEST", "HIGH"]},
}


def mixed(seed: int) -> Vector:
    draw = Draw(seed)
    groups: dict[str, Any] = draw.choice([{}, {"feature_group_count": 2}, {"batch_group_count": 2}])
    lhs = [2 * groups.get("batch_group_count", 1), 2 * groups.get("feature_group_count", 1), 4, 3]
    return drawn(
        f"mixed_{seed}",
        " ".join("".join(draw.shuffled(part)) for part in IMAGE.split()),
        lhs,
        [4, 2, *draw.shuffled([1, 2])],
        window_strides=draw.integers(2, 1, 3),
        lhs_dilation=draw.shuffled([1, draw.integer(1, 2)]),
        rhs_dilation=draw.integers(2, 1, 2),
        padding=[draw.integers(2, -1, 1), draw.integers(2, 0, 1)],
        window_reversal=[draw.integer(0, 3) == 0 for _ in range(2)],
        **groups,
    )


@generator
def convolution() -> Vectors:
    for element in EVERY:
        vector = fitting(
            lambda draw, t: convolved("pairs", LINE, *factors(draw, t, [1, 1, 6], [1, 1, 2]), window_strides=[2]),
            element,
        )
        yield vector
        yield twin(vector, [[0, 0]])
    for name, window in WINDOWS.items():
        for element in F32, I32:
            yield drawn(name, IMAGE, [1, 2, 4, 5], [2, 2, 2, 3], element, **window)
        yield twin(drawn(name, IMAGE, [1, 2, 4, 5], [2, 2, 2, 3], **window), window.get("padding", [[0, 0]] * 2))
    for layout in "bf01 oi01 bf01", "f01b i01o 01bf", "1bf0 o1i0 f0b1", "b10f 01io b01f":
        yield drawn(f"layout_{layout.replace(' ', '_')}", layout, [2, 2, 3, 4], [3, 2, 2, 3])
    for element in F32, I32:
        yield drawn("feature_groups", IMAGE, [1, 4, 3, 3], [6, 2, 2, 2], element, feature_group_count=2)
        yield drawn(
            "depthwise", IMAGE, [1, 9, 3, 3], [9, 1, 2, 2], element, feature_group_count=9, padding=[[1, 0], [0, 1]]
        )
        yield drawn(
            "depthwise_channels_first", "bf01 oi01 bf01", [2, 3, 2, 9], [3, 1, 2, 3], element, feature_group_count=3
        )
        yield drawn("depthwise_with_multiplier", IMAGE, [1, 3, 3, 3], [6, 1, 2, 2], element, feature_group_count=3)
        yield drawn("batch_groups", IMAGE, [4, 2, 3, 2], [6, 2, 2, 1], element, batch_group_count=2)
    for element in F32, F64, C32:
        yield drawn("pointwise", IMAGE, [2, 5, 2, 2], [19, 5, 1, 1], element)
    yield from map(mixed, range(16))
    yield drawn("no_spatial_dimensions", "bf oi bf", [2, 3], [4, 3])
    yield drawn(
        "three_spatial_dimensions", "b012f 012io b012f", [1, 2, 3, 2, 4], [2, 2, 2, 1, 3], window_strides=[1, 2, 1]
    )
    yield drawn("long", LINE, [1, 2, 69], [1, 2, 3])
    yield drawn("no_batch", LINE, [0, 2, 4], [3, 2, 2])
    yield drawn("no_input_features", LINE, [1, 0, 4], [2, 0, 2])
    yield drawn("no_output_features", LINE, [1, 2, 4], [0, 2, 2])
    yield drawn("only_padding", LINE, [1, 1, 0], [2, 1, 2], padding=[[2, 1]], lhs_dilation=[2])
    special = tensor(F32, [[[1, INF, 2, 3, NAN, 4, 5]]]), tensor(F32, [[[1, -1]], [[0, 2]]])
    yield convolved("special_values", LINE, *special).tagged("special")
    # C27 asks for one element type, but the dialect allows a wider result, and exporters rely on it.
    extremes = tensor(I8, [[[127, -128, 127], [-128, -128, 100]]]), tensor(I8, [[[127, -128]], [[-128, -128]]])
    yield convolved("widens", LINE, *extremes, I32, feature_group_count=2).optional("convention")
    yield convolved("widens", LINE, tensor(BF16, [[[256, 1, 512]]]), tensor(BF16, [[[1, 1]]]), F32).optional(
        "convention"
    )
    padded = drawn("padded", LINE, [2, 2, 4], [3, 2, 2], padding=[[2, -1]])
    yield padded.dynamic()
    yield padded.named("lhs").dynamic([0], results=False)
    yield twin(padded, [[2, -1]], I32, constant=False).named("padding_argument")
    yield twin(padded, [[2, -1]], I32, constant=False).constant_data(2)
    yield twin(padded, [[2, -1]], I8, constant=False).dynamic([0])

    stored, real = Draw().small(quantized(0.5, -3), [1, 2, 4]), Draw().small(F32, [1, 2, 4])
    weights, filters = (Draw(1).small(t, [3, 2, 2]) for t in (WEIGHTS, quantized([0.25, 0.5, 1.0], axis=0)))
    for name, (lhs, rhs, result) in {
        "pads_with_real_zero": (stored, weights, TOTALS),
        "rhs_zero_point": (stored, Draw(1).small(quantized(0.25, 2), [3, 2, 2]), TOTALS),
        "per_axis": (stored, filters, TOTALS),
        "per_axis_result": (stored, filters, quantized([0.125, 0.25, 0.5], 1, axis=1)),
        "hybrid": (real, weights, F32),
        "hybrid_per_axis": (real, filters, F32),
    }.items():
        vector = convolved(f"quantized_{name}", LINE, lhs, rhs, result, padding=[[1, 1]])
        yield vector
        yield twin(vector, [[1, 1]]).optional("dialect") if "per_axis" in name else twin(vector, [[1, 1]])


RAW = {
    "input_batch_dimension": 0,
    "input_feature_dimension": 1,
    "input_spatial_dimensions": [2, 3],
    "kernel_input_feature_dimension": 1,
    "kernel_output_feature_dimension": 0,
    "kernel_spatial_dimensions": [2, 3],
    "output_batch_dimension": 0,
    "output_feature_dimension": 1,
    "output_spatial_dimensions": [2, 3],
}


def wrong_dimension_numbers(broken: Breaker) -> Vectors:
    for side, feature, size, distinct in [
        ("input", "input_feature_dimension", "C12", "C13"),
        ("kernel", "kernel_input_feature_dimension", "C17", "C18"),
        ("output", "output_feature_dimension", "C19", "C20"),
    ]:
        spatial = f"{side}_spatial_dimensions"
        yield broken(size, f"too_few_{spatial}", layout=RAW | {spatial: [2]})
        yield broken(f"{size} {distinct}", f"too_many_{spatial}", layout=RAW | {spatial: [2, 3, 4]})
        yield broken(distinct, "repeated", layout=RAW | {spatial: [2, 2]})
        yield broken(distinct, "feature_is_spatial", layout=RAW | {feature: 2})
        yield broken(distinct, "negative", layout=RAW | {feature: -1})
        yield broken(distinct, "past_rank", layout=RAW | {spatial: [2, 4]})


@generator
def invalid_convolution() -> Vectors:
    for op, more in ("convolution", ""), ("dynamic_conv", f"; {sizes([[0, 0], [0, 0]]).constant()}"):

        def types(lhs: str, rhs: str, result: str, more: str = more) -> str:
            return f"{lhs}xf32; {rhs}xf32{more} -> {result}xf32"

        broken = Breaker(op, types("2x2x3x3", "4x2x2x2", "2x4x2x2"), pack=pack, layout="bf01 oi01 bf01")
        yield broken("C1", "ranks_differ", types("2x2x3x3", "4x2x2x2x1", "2x4x2x2"))
        yield broken("", "empty_kernel", types("2x2x3x3", "4x2x0x2", "2x4x?x2")).optional("convention")
        if op == "dynamic_conv":
            yield broken("", "padding_of_floats", "2x2x3x3xf32; 4x2x2x2xf32; 2x2xf32 -> _")
        yield from wrong_lists(broken, "window_strides", "C2", "C3")
        for name, padding in WRONG_PADDINGS.items():
            if op == "convolution":
                yield broken("C4 I4" if name == "flat" else "C4", name, padding=padding)
            else:
                signature = types("2x2x3x3", "4x2x2x2", "2x4x2x2", f"; {sizes(padding).constant()}")
                yield broken("C4 I3" if name == "flat" else "C4", name, signature)
        yield from wrong_lists(broken, "lhs_dilation", "C5", "C6")
        yield from wrong_lists(broken, "rhs_dilation", "C7", "C8")
        yield broken("C9", "too_short", window_reversal=[False])
        yield broken("C9", "too_long", window_reversal=[False] * 3)
        yield broken("C10", "batch_not_divisible", types("3x2x3x3", "4x2x2x2", "1x4x2x2"), batch_group_count=2)
        yield broken("C11 C14", "features_not_divisible", types("2x5x3x3", "4x2x2x2", "2x4x2x2"), feature_group_count=2)
        yield from wrong_dimension_numbers(broken)
        yield broken("C14", "kernel_features", types("2x2x3x3", "4x3x2x2", "2x4x2x2"))
        yield broken("C14", "kernel_features_not_divided", feature_group_count=2)
        yield broken("C15", "outputs_not_divisible", types("2x2x3x3", "3x2x2x2", "1x3x2x2"), batch_group_count=2)
        yield broken("C16", "outputs_not_divisible", types("2x2x3x3", "3x1x2x2", "2x3x2x2"), feature_group_count=2)
        for name, count in ("zero", 0), ("negative", -1):
            yield broken("C21", name, feature_group_count=count)
            yield broken("C22", name, batch_group_count=count)
        yield broken(
            "C23", "both_groups", types("2x2x3x3", "4x1x2x2", "1x4x2x2"), feature_group_count=2, batch_group_count=2
        )
        yield broken("C24", "three_precisions", precision=["DEFAULT"] * 3)
        for name, result in {"batch": "1x4x2x2", "features": "2x2x2x2", "windows": "2x4x2x3"}.items():
            yield broken("C25", name, f"_ -> {result}xf32")
        yield broken("C26 C25", "rank", "_ -> 2x4x2x2x1xf32")
        q, filters = WEIGHTS, quantized([0.5] * 4, axis=0)
        for label, name, (lhs, rhs, element) in [
            *wrong_quantization(
                {"mixture": "C28", "storage": "C31", "expressed": "C32", "granularity": "C33", "hybrid": "C34"}
            ),
            ("I1", "lhs_per_axis", (quantized([0.5] * 2, axis=0), q, q)),
            ("C27", "element_types", (F32, I32, F32)),
            ("C29", "rhs_axis", (q, quantized([0.5] * 2, axis=1), q)),
            ("C30", "result_axis", (q, filters, quantized([0.5] * 2, axis=0))),
        ]:
            yield broken(label, name, f"2x2x3x3x{lhs}; 4x2x2x2x{rhs}{more} -> 2x4x2x2x{element}")
