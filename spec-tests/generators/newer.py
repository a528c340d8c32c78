"""What StableHLO has gained beyond the spec: three element types, and block-scaled and sparse products."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .attributes import structure
from .elements import (
    C32,
    F8E4M3FN,
    F8E5M3FNU,
    F8E8M0FNU,
    F32,
    I8,
    I32,
    NARROW_COMPLEXES,
    Complex,
    Element,
    Float,
    Unrepresentable,
)
from .tensor import Array, Tensor, each, sums, tensor
from .vector import Vector, Vectors
from .weakness import is_weak

# Their results depend on a type's bits, or on values along the way.
PARTICULAR = (
    "bitcast",
    "batch_norm",
    "cholesky",
    "triangular",
    "fft",
    "rng",
    "reduce_precision",
    "uniform",
    "fused",
    "folded",
)


def retyped(vector: Vector, types: dict[Element, Element]) -> Vector:
    """Raises `Unrepresentable` unless the new types hold the same operands, and the same exact results."""

    def changed(value: Any) -> Tensor:
        if not isinstance(value, Tensor) or value.declared or (value.bound is not None and value.bound.any()):
            raise Unrepresentable
        new = types.get(value.element, value.element)
        if value.relation == "~" and isinstance(new, Complex):
            return replace(value, element=new, data=each(lambda z: new.round(z.real, z.imag), value.data))
        if value.relation == "~" and isinstance(new, Float):
            return replace(value, element=new, data=each(new.round, value.data))
        return replace(value, element=new, data=each(new.exact, value.data))

    operands, results = list(map(changed, vector.operands)), list(map(changed, vector.results))
    return replace(vector, operands=operands, results=results, type=next(iter(types.values())))


def in_newer_types(vectors: Sequence[Vector]) -> Vectors:
    """For each op and each new type, the first two vectors that the type can hold."""
    changes: list[dict[Element, Element]] = [{F8E4M3FN: F8E5M3FNU}, {F32: F8E5M3FNU}]
    changes += [{C32: element, F32: element.part} for element in NARROW_COMPLEXES]
    taken: dict[tuple[str, Element], set[str]] = {}
    for types, vector in itertools.product(changes, vectors):
        (old, new), *_ = types.items()
        names = taken.setdefault((vector.op, new), set())
        is_plain = not (
            vector.regions
            or vector.functions
            or vector.body
            or vector.breaks
            or vector.tags
            or vector.op.startswith(PARTICULAR)
        )
        has_old = any(
            isinstance(value, Tensor) and value.element == old for value in (*vector.operands, *vector.results)
        )
        is_mixed = old == F32 and (
            vector.op == "complex" or "complex" in "".join(map(str, (*vector.operands, *vector.results)))
        )
        if (
            is_plain
            and not is_mixed
            and has_old
            and len(names) < 2
            and vector.name not in names
            and str(old) not in f"{vector.attributes}{vector.name}"
        ):
            try:
                candidate = retyped(vector, types)
            except Unrepresentable:
                continue
            if not is_weak(candidate):
                names.add(vector.name)
                yield candidate.optional("newer")
    values = [0, 2**-17, 1.5 * 2**-17, 1.0625, 1.1875, 114688, 118000]
    rounded = tensor(F8E5M3FNU, [F8E5M3FNU.round(value) for value in values])
    yield Vector("convert", "rounds_to_f8E5M3FNU", [tensor(F32, values)], [rounded], source="formula").optional("newer")


def scaled(stored: Array, axis: int, scales: Array, zeros: Array, blocks: Sequence[int]) -> Array:
    return np.asarray((stored - zeros.take(blocks, axis)) * scales.take(blocks, axis))


def filled(stored: Array, indices: Array, slots: int, stride: int) -> Array:
    """Along the last axis."""
    dense = np.zeros((len(stored), stored.shape[1] * slots))
    for row, at in np.ndindex(*stored.shape):
        dense[row, at // stride * slots * stride + indices[row, at] * stride + at % stride] = stored[row, at]
    return dense


def extended_products() -> Vectors:
    rng = np.random.RandomState(0)

    def product(name: str, operands: Sequence[Tensor], result: Array, **configs: str) -> Vector:
        attributes = {
            "dot_dimension_numbers": structure("dot", lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[0])
        }
        attributes |= {key: f"#stablehlo.{key}<{fields}>" for key, fields in configs.items()}
        return Vector("dot_general", name, operands, [sums(F32, result)], attributes).optional("newer")

    layouts = {
        "adjacent": ("", [at // 4 for at in range(16)]),
        "interleaved": (", strides = [4], steps = [2]", [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]),
        "padded": (", block_sizes = [6]", [at // 6 for at in range(16)]),
    }
    for (name, (options, blocks)), (element, scale) in itertools.product(
        layouts.items(), [(F8E4M3FN, F8E8M0FNU), (I8, F32)]
    ):
        lhs, rhs, zeros = rng.randint(-4, 5, (3, 16)), rng.randint(-4, 5, (16, 2)), rng.randint(-2, 3, (3, 4))
        left, right = 2.0 ** rng.randint(-2, 3, (3, 4)), 2.0 ** rng.randint(-2, 3, (4, 2))
        yield product(
            f"block_scaled_{name}",
            [
                tensor(element, lhs),
                tensor(element, rhs),
                tensor(scale, left),
                tensor(element, zeros),
                tensor(scale, right),
            ],
            scaled(lhs, 1, left, zeros, blocks) @ scaled(rhs, 0, right, 0 * right, blocks),
            block_scaling_config=f"lhs = <scale_idx = 2, zero_idx = 3{options}>, rhs = <scale_idx = 4{options}>",
        )
    for stride in 1, 2:
        stored, indices, dense = rng.randint(1, 9, (3, 4)), rng.randint(0, 4, (3, 4)), rng.randint(-4, 5, (16, 2))
        scales, sparsity = (
            2.0 ** rng.randint(-2, 3, (3, 2)),
            f"<num_non_zero = 1, block_size = 4, stride = {stride}, idx = 2",
        )
        operands = [tensor(F32, stored), tensor(F32, dense), tensor(I32, indices)]
        result = filled(stored, indices, 4, stride) @ dense
        yield product(
            f"sparse_lhs_stride_{stride}", operands, result, sparsity_config=f"lhs = {sparsity}, dimension = 1>"
        )
        turned = [tensor(F32, dense.T), tensor(F32, stored.T), tensor(I32, indices.T)]
        yield product(
            f"sparse_rhs_stride_{stride}", turned, result.T, sparsity_config=f"rhs = {sparsity}, dimension = 0>"
        )
        yield product(
            f"sparse_and_scaled_stride_{stride}",
            [*operands, tensor(F32, scales)],
            filled(scaled(stored, 1, scales, 0 * scales, [0, 0, 1, 1]), indices, 4, stride) @ dense,
            sparsity_config=f"lhs = {sparsity}, dimension = 1>",
            block_scaling_config="lhs = <scale_idx = 3>",
        )


def newer(vectors: Sequence[Vector]) -> Vectors:
    yield from in_newer_types(vectors)
    yield from extended_products()
