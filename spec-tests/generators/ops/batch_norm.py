"""The three batch normalizations."""

from collections.abc import Sequence

import numpy as np
from mpmath import mp

from ..draw import Draw
from ..elements import F8E8M0FNU, F32, F64, FLOATS, Element, Float, Quantized, quantized
from ..quantization import dequantize, quantize
from ..scalar_models import rational
from ..tensor import Array, Shape, Tensor, array, each, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator
from .linear_algebra import holding, tolerance

OPERANDS = {
    "inference": ["operand", "scale", "offset", "mean", "variance"],
    "training": ["operand", "scale", "offset"],
    "grad": ["operand", "scale", "mean", "variance", "grad_output"],
}
RESULTS = {
    "inference": ["result"],
    "training": ["output", "batch_mean", "batch_var"],
    "grad": ["grad_operand", "grad_scale", "grad_offset"],
}
FULL_SIZE = {"operand", "grad_output", "result", "output", "grad_operand"}


def model(kind: str, operands: dict[str, Array], epsilon: float, feature_index: int) -> list[Array]:
    """The spec's decompositions, with the features moved last so that they broadcast."""
    v = {
        name: each(mp.mpf, np.moveaxis(data, feature_index, -1) if name in FULL_SIZE else data)
        for name, data in operands.items()
    }
    count = mp.mpf(v["operand"].size) / len(v["scale"])

    def total(data: Array) -> Array:
        return array(data.reshape(-1, data.shape[-1]).sum(0))

    if kind == "training":
        v["mean"] = total(v["operand"]) / count
        v["variance"] = total((v["operand"] - v["mean"]) ** 2) / count
    centered, stddev = v["operand"] - v["mean"], each(mp.sqrt, v["variance"] + epsilon)
    if kind == "grad":
        grad = v["grad_output"]
        i6 = grad * count - total(grad) - total(grad * centered) * centered / (v["variance"] + epsilon)
        full, rest = v["scale"] / stddev / count * i6, [total(grad * centered / stddev), total(grad)]
    else:
        full, rest = v["scale"] * centered / stddev + v["offset"], [v["mean"], v["variance"]] * (kind == "training")
    return [np.moveaxis(full, -1, feature_index), *rest]


def pack(epsilon: float, feature_index: int) -> Attributes:
    return {"epsilon": f"{float(epsilon)} : f32", "feature_index": feature_index}


def normalized(kind: str, name: str, operands: Sequence[Tensor], epsilon: float, feature_index: int) -> Vector:
    element = operands[0].element
    named = dict(zip(OPERANDS[kind], map(dequantize, operands), strict=True))
    results = []
    for values in model(kind, named, F32.round(epsilon), feature_index):
        if isinstance(element, Quantized):
            result = quantize(element, each(float, values))
        else:
            assert isinstance(element, Float)
            result = tensor(element, each(element.round, each(rational, values)))
        results.append(result.within(tolerance(element, array([8 * (name != "exact"), *values.flat]), 16)))
    return Vector(f"batch_norm_{kind}", name, operands, results, pack(epsilon, feature_index), source="mpmath")


def drawn(kind: str, name: str, element: Element, shape: Shape, feature_index: int, epsilon: float = 0.001) -> Vector:
    draw = Draw(name)
    operands = [
        draw.among(
            element,
            shape if role in FULL_SIZE else [shape[feature_index]],
            [1, 2, 3, 5] if role == "variance" else [-3, -1, 1, 2, 4],
        )
        for role in OPERANDS[kind]
    ]
    return normalized(kind, name, operands, epsilon, feature_index)


# Every intermediate of the spec's decompositions is exact, even in four bits.
EXACT = {
    "inference": ([[[3], [2]], [2], [2], [1], [3]], 1),
    "training": ([[[0], [2]], [2], [3]], 3),
    "grad": ([[[2], [0]], [2], [1], [0], [[1], [2]]], 1),
}


@generator
def batch_norm() -> Vectors:
    for kind, (values, epsilon) in EXACT.items():
        for element in FLOATS:
            if element != F8E8M0FNU:
                yield normalized(kind, "exact", [holding(element, array(v)) for v in values], epsilon, 1)
        # Without zeros or signs next to nothing is representable, so this asks only that the op runs.
        ones = [tensor(F8E8M0FNU, [[1]] if role in FULL_SIZE else [1]) for role in OPERANDS[kind]]
        anything = [ones[role not in FULL_SIZE].unspecified() for role in RESULTS[kind]]
        yield Vector(f"batch_norm_{kind}", "runs", ones, anything, pack(1, 1), source="formula")
        for element in F32, F64:
            for feature_index in range(3):
                yield drawn(kind, f"feature_index_{feature_index}", element, [2, 3, 4], feature_index)
        yield drawn(kind, "large_epsilon", F32, [3, 2], 1, epsilon=2.5)
        yield drawn(kind, "only_features", F32, [3], 0, epsilon=0.5)
        yield drawn(kind, "long", F32, [2, 35], 1, epsilon=0.5)
        yield drawn(kind, "matrix", F32, [3, 2], 1).dynamic()
        yield drawn(kind, "quantized", quantized(0.25, -1), [4, 2], 1)
    empty = [Draw().small(F32, [0, 2]), *[tensor(F32, [1, 2])] * 4]
    yield normalized("inference", "empty", empty, 0.5, 1)


@generator
def invalid_batch_norm() -> Vectors:
    labels = {
        "inference": {"scale": "C3", "offset": "C4", "mean": "C5", "variance": "C6", "result": "C7"},
        "training": {"scale": "C3", "offset": "C4", "batch_mean": "C5", "batch_var": "C6", "output": "C7"},
        "grad": dict.fromkeys(["grad_output", "grad_operand"], "C3")
        | dict.fromkeys(["mean", "variance", "grad_scale", "grad_offset"], "C4")
        | {"scale": "C4 C5"},
    }
    for kind, of_shape in labels.items():

        def signature(kind: str = kind, element: str = "f32", **changed: str) -> str:
            sides = (
                "; ".join(changed.get(role, f"{'2x3' if role in FULL_SIZE else '3'}x{element}") for role in roles)
                for roles in (OPERANDS[kind], RESULTS[kind])
            )
            return " -> ".join(sides)

        broken = Breaker(f"batch_norm_{kind}", signature(), pack=pack, epsilon=0.5, feature_index=1)
        yield broken("I1", "integers", signature(element="i32"))
        for row, role in enumerate(OPERANDS[kind], 1):
            if role not in FULL_SIZE:
                yield broken(f"I{row} {of_shape[role]}", f"{role}_is_a_matrix", signature(**{role: "3x1xf32"}))
        yield broken("C1", "negative", feature_index=-1)
        yield broken("C1", "past_rank", feature_index=2)
        for role, label in of_shape.items():
            full = role in FULL_SIZE
            yield broken(
                "C2 C7" if label == "C7" else "C2", f"{role}_type", signature(**{role: "2x3xf64" if full else "3xf64"})
            )
            yield broken(label, f"{role}_shape", signature(**{role: "4x3xf32" if full else "2xf32"}))
        if kind == "grad":
            yield broken("C5", "feature_count", feature_index=0)
