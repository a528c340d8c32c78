"""`dot_general`, and the deprecated `dot` and einsums. Operands are small integers, so every sum is exact."""

from dataclasses import replace
from string import ascii_lowercase
from typing import Any

import numpy as np

from ..attributes import precisions, structure
from ..draw import Draw, fitting
from ..elements import (
    BF16,
    C32,
    EVERY,
    F8E4M3FN,
    F16,
    F32,
    F64,
    I4,
    I8,
    I16,
    I32,
    I64,
    UI8,
    UI32,
    Element,
    Quantized,
    quantized,
)
from ..points import INF, NAN
from ..quantization import computed, dequantize
from ..tensor import Array, Shape, Tensor, array, sums, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator

WEIGHTS = quantized(0.25)
TOTALS = quantized(0.125, 7, storage=I32)


def total(element: Element, values: Array) -> Tensor:
    return computed(element, values) if isinstance(element, Quantized) else sums(element, values)


def factors(draw: Draw, element: Element, lhs: Shape, rhs: Shape) -> tuple[Tensor, Tensor]:
    return draw.small(element, lhs), draw.small(WEIGHTS if isinstance(element, Quantized) else element, rhs)


def contract(formula: str, *operands: Tensor) -> Array:
    """Einstein summation, one term at a time."""
    inputs, output = formula.split("->")
    indexed = list(zip(inputs.split(","), map(dequantize, operands), strict=True))
    size = {letter: n for letters, data in indexed for letter, n in zip(letters, data.shape, strict=True)}
    result = np.zeros([size[letter] for letter in output], object)
    for index in np.ndindex(*size.values()):
        at = dict(zip(size, index, strict=True))
        term = 1
        for letters, data in indexed:
            term *= data[tuple(at[letter] for letter in letters)]
        result[tuple(at[letter] for letter in output)] += term
    return array(result)


def pack(
    precision: list[str] | None = None, algorithm: dict[str, Any] | None = None, **numbers: list[int]
) -> Attributes:
    fields = {
        f"{name}_dimensions": numbers.get(name, [])
        for name in ("lhs_batching", "rhs_batching", "lhs_contracting", "rhs_contracting")
    }
    return {
        "dot_dimension_numbers": structure("dot", **fields),
        "precision_config": precisions(precision),
        "algorithm": algorithm and structure("dot_algorithm", **algorithm),
    }


def dotted(name: str, formula: str, lhs: Tensor, rhs: Tensor, result: Element | None = None, **extra: Any) -> Vector:
    """`formula` reads `bik,bkj`, where `a` to `c` are batching dimensions and `k` to `m` contracting ones."""
    left, right = formula.split(",")
    batching, contracting = ([c for c in letters if c in left] for letters in ("abc", "klm"))
    output = "".join(batching + [c for c in left + right if c not in batching + contracting])
    attributes = pack(
        lhs_batching=[left.index(c) for c in batching],
        rhs_batching=[right.index(c) for c in batching],
        lhs_contracting=[left.index(c) for c in contracting],
        rhs_contracting=[right.index(c) for c in contracting],
        **extra,
    )
    values = contract(f"{formula}->{output}", lhs, rhs)
    return Vector("dot_general", name, [lhs, rhs], [total(result or lhs.element, values)], attributes)


SIZES = dict(zip(ascii_lowercase, [2, 3, 2, 2, 2, 2, 2, 2, 2, 4, 3, 2, 2], strict=False))


def shapes(formula: str, **sizes: int) -> list[list[int]]:
    return [[(SIZES | sizes)[letter] for letter in letters] for letters in formula.partition("->")[0].split(",")]


def drawn(name: str, formula: str, element: Element = F32, **sizes: int) -> Vector:
    return dotted(name, formula, *factors(Draw(name), element, *shapes(formula, **sizes)))


def algorithm(operands: str = "f32", components: int = 1, operations: int = 1, **changes: Any) -> dict[str, Any]:
    return {
        "lhs_precision_type": operands,
        "rhs_precision_type": operands,
        "accumulation_type": "f32",
        "lhs_component_count": components,
        "rhs_component_count": components,
        "num_primitive_operations": operations,
        "allow_imprecise_accumulation": "false",
    } | changes


@generator
def dot_general() -> Vectors:
    for element in EVERY:
        yield fitting(lambda draw, t: dotted("matrices", "ik,kj", *factors(draw, t, [2, 2], [2, 2])), element)
    formulas = {
        "oblong": "ik,kj",
        "lhs_transposed": "ki,kj",
        "rhs_transposed": "ik,jk",
        "both_transposed": "ki,jk",
        "inner": "k,k",
        "outer": "i,j",
        "scalars": ",",
        "scalar_times_matrix": ",ij",
        "matrix_vector": "ik,k",
        "vector_matrix": "k,kj",
        "batched": "bik,bkj",
        "batch_in_the_middle": "ibk,kjb",
        "only_batch": "ab,ba",
        "two_batches_out_of_order": "baik,akbj",
        "two_contractions": "ikl,klj",
        "two_contractions_crossed": "lik,kjl",
        "two_free_dimensions": "hki,gkj",
        "everything": "lbika,kajlb",
    }
    for name, formula in formulas.items():
        for element in I32, F32:
            yield drawn(name, formula, element)
    for element in I32, F32, F64, C32:
        yield drawn("past_a_tile", "ik,kj", element, i=7, k=5, j=19)
        yield drawn("long_contraction", "ik,k", element, i=3, k=67)
    yield drawn("many_rows", "ik,k", i=35, k=9)
    yield drawn("many_columns", "k,kj", k=3, j=67)
    yield drawn("very_long_contraction", "k,k", k=531)
    for letter in "bik":
        yield drawn(f"empty_{letter}", "bik,bkj", F32, **{letter: 0})
    yield drawn("batched", "bik,bkj").dynamic()
    yield drawn("lhs", "bik,bkj").dynamic([0], results=False)
    yield drawn("rhs", "bik,bkj").dynamic([1], results=False)
    special = tensor(F32, [[INF, 1], [NAN, 1], [INF, -INF], [0, 2]]), tensor(F32, [[1, 0, INF], [1, 1, 1]])
    yield dotted("special_values", "ik,kj", *special).tagged("special")
    for narrow, wide in (I4, I32), (I8, I16), (I8, I32), (UI8, I32), (UI8, UI32), (I16, I32), (I32, I64):
        extremes = tensor(narrow, [[narrow.min, narrow.max], [narrow.max, narrow.max]])
        yield dotted(f"widens_to_{wide}", "ik,kj", extremes, extremes, wide)
    for small, large, big in (F8E4M3FN, F32, 448), (BF16, F32, 256), (F16, F32, 2048), (F32, F64, 2**24):
        yield dotted(
            f"widens_to_{large}", "ik,k", tensor(small, [[big, 1, 1], [1, big, big]]), tensor(small, [1, 2, 1]), large
        )
    wrapping = dotted("overflow_wraps", "k,k", tensor(I8, [100, 100]), tensor(I8, [3, 2]), I32)
    yield replace(wrapping, results=[tensor(I8, I8.decode(500))]).optional("overflow")
    lhs, rhs = factors(Draw(), F32, [2, 3], [3, 4])
    yield dotted("precision_config", "ik,kj", lhs, rhs, precision=["HIGH", "DEFAULT"])
    fine = tensor(F32, [[1 + 2**-23, 0], [0, 3]]), tensor(F32, [[1, 0], [0, 1 + 2**-21]])
    yield dotted("highest_precision_keeps_every_bit", "ik,kj", *fine, precision=["HIGHEST"] * 2)
    for name, chosen in {"f32": algorithm(), "bf16": algorithm("bf16"), "bf16_x6": algorithm("bf16", 1, 6)}.items():
        yield dotted(f"algorithm_{name}", "ik,kj", lhs, rhs, algorithm=chosen, precision=["DEFAULT"] * 2)

    # Each operand needs every one of its components, and each product of components is exact.
    for name, operands, operations, left, right in (
        ("bf16_x3", "bf16", 3, [1 + 2**-10, 3], [1, 1 + 2**-11]),
        ("bf16_x6", "bf16", 6, [1 + 2**-9 + 2**-19, 1], [1, 1 + 2**-10 + 2**-20]),
        ("bf16_x9", "bf16", 9, [1 + 2**-9 + 2**-19, 1], [1, 1 + 2**-10 + 2**-20]),
        ("tf32_x3", "tf32", 3, [1 + 2**-13, 3], [1, 1 + 2**-14]),
    ):
        chosen, split = algorithm(operands, 1, operations), (tensor(F32, left), tensor(F32, right))
        yield dotted(f"algorithm_{name}_keeps_low_bits", "k,k", *split, algorithm=chosen)
    for name, (element, chosen) in {
        "f16": (F32, algorithm("f16")),
        "f64": (F64, algorithm("f64", accumulation_type="f64")),
        "f8": (F32, algorithm("f8E4M3FN", rhs_precision_type="f8E5M2", allow_imprecise_accumulation="true")),
    }.items():
        yield dotted(f"algorithm_{name}", "ik,kj", *factors(Draw(), element, [2, 3], [3, 4]), algorithm=chosen)

    stored, columns = Draw().small(quantized(0.5, -3), [2, 3]), quantized([0.25, 0.5, 1.0, 2.0], axis=1)
    weights, per_column = Draw(1).small(WEIGHTS, [3, 4]), Draw(1).small(columns, [3, 4])
    yield dotted("quantized_to_i32", "ik,kj", stored, weights, TOTALS)
    yield dotted("quantized_saturates", "ik,kj", stored, weights, quantized(2**-6))
    yield dotted("quantized_per_axis", "ik,kj", stored, per_column, TOTALS)
    yield dotted(
        "quantized_per_axis_result", "ik,kj", stored, per_column, quantized([0.125, 0.25, 0.5, 1.0], 1, axis=1)
    )
    yield dotted("quantized_hybrid", "ik,kj", lhs, weights)
    yield dotted("quantized_hybrid_per_axis", "ik,kj", lhs, per_column)
    yield dotted("quantized_hybrid_i4", "ik,kj", lhs, Draw().small(quantized(0.5, storage=I4), [3, 4]))


def wrong_quantization(labels: dict[str, str]) -> list[tuple[str, str, tuple[Element, Element, Element]]]:
    """Types of lhs, rhs and result that a dot or a convolution rejects, given its labels for each kind of rule."""
    q, double = WEIGHTS, quantized(0.25, expressed=F64)
    return [
        (labels["mixture"], "rhs_not_quantized", (q, F32, q)),
        (labels["mixture"], "result_not_quantized", (q, q, F32)),
        (labels["mixture"], "lhs_not_quantized", (F32, q, q)),
        (labels["mixture"], "only_result_quantized", (F32, F32, q)),
        (labels["storage"], "storage_types", (q, quantized(0.25, storage=I16), q)),
        (labels["expressed"], "rhs_expressed_type", (q, double, q)),
        (labels["expressed"], "result_expressed_type", (q, q, double)),
        (labels["granularity"], "only_result_per_axis", (q, q, quantized([0.5] * 4, axis=1))),
        (labels["hybrid"], "hybrid_expressed_type", (F32, double, F32)),
        (labels["hybrid"], "hybrid_result_type", (F32, q, F64)),
    ]


@generator
def invalid_dot_general() -> Vectors:
    numbers: dict[str, Any] = {"lhs_batching": [0], "rhs_batching": [0], "lhs_contracting": [2], "rhs_contracting": [1]}
    broken = Breaker("dot_general", "2x2x2xf32; 2x2x2xf32 -> 2x2x2xf32", (), pack, **numbers)
    yield broken("C1 C9", "more_on_the_left", lhs_batching=[0, 1])
    yield broken("C1 C9", "more_on_the_right", rhs_batching=[0, 2])
    yield broken("C2 C10", "more_on_the_left", lhs_contracting=[1, 2])
    yield broken("C2 C10", "more_on_the_right", rhs_contracting=[1, 2])
    yield broken("C3", "batching_and_contracting", lhs_contracting=[0])
    yield broken("C3", "contracted_twice", lhs_contracting=[2, 2], rhs_contracting=[1, 2])
    yield broken("C4", "batching_and_contracting", rhs_contracting=[0])
    yield broken("C4", "batched_twice", lhs_batching=[0, 1], rhs_batching=[0, 0])
    for label, name in {
        "C5": "lhs_batching",
        "C6": "lhs_contracting",
        "C7": "rhs_batching",
        "C8": "rhs_contracting",
    }.items():
        yield broken(label, "negative", **{name: [-1]})
        yield broken(label, "past_rank", **{name: [3]})
    yield broken("C9", "batch_sizes", "2x2x2xf32; 3x2x2xf32 -> _")
    yield broken("C9", "batch_of_one_is_not_broadcast", "2x2x2xf32; 1x2x2xf32 -> _")
    yield broken("C10", "contracted_sizes", "2x2x2xf32; 2x3x2xf32 -> _")
    yield broken("C11", "three_precisions", precision=["DEFAULT"] * 3)
    yield broken("C12", "free_dimensions_swapped", "2x3x2xf32; 2x2x4xf32 -> 2x4x3xf32")
    yield broken("C12", "batch_size", "_ -> 3x2x2xf32")
    yield broken("C12", "rank", "_ -> 2x2xf32")
    # Exporters mix floats and integers, and the dialect lets them.
    yield broken("C13", "real_and_complex", "2x2x2xf32; 2x2x2xcomplex<f32> -> _")
    yield broken("C13", "boolean_and_integer", "2x2x2xi1; 2x2x2xi32 -> 2x2x2xi32")
    yield broken("C21", "lhs_precision_with_algorithm", precision=["HIGH", "DEFAULT"], algorithm=algorithm())
    yield broken("C21", "rhs_precision_with_algorithm", precision=["DEFAULT", "HIGHEST"], algorithm=algorithm())
    for label, count in {
        "C22": "lhs_component_count",
        "C23": "rhs_component_count",
        "C24": "num_primitive_operations",
    }.items():
        for name, value in ("zero", 0), ("negative", -1):
            yield broken(label, name, algorithm=algorithm() | {count: value})
    for name, chosen in {
        "f8_by_f32": algorithm("f8E5M2", rhs_precision_type="f32"),
        "f32_by_f8": algorithm(rhs_precision_type="f8E5M2"),
        "f16_by_f32": algorithm("f16", rhs_precision_type="f32"),
        "f32_in_two_operations": algorithm(operations=2),
        "imprecise_f32": algorithm(allow_imprecise_accumulation="true"),
    }.items():
        yield broken("", f"unknown_algorithm_{name}", algorithm=chosen).optional("convention")

    broken = Breaker("dot_general", "_ -> _", pack=pack, lhs_contracting=[1], rhs_contracting=[0])
    q = WEIGHTS
    for label, name, types in [
        *wrong_quantization(
            {"mixture": "C14", "storage": "C17", "expressed": "C18", "granularity": "C19", "hybrid": "C20"}
        ),
        ("I1", "lhs_per_axis", (quantized([0.5] * 2, axis=0), q, q)),
        ("C15", "rhs_zero_point", (q, quantized(0.25, 1), q)),
        ("C15", "one_rhs_zero_point", (q, quantized([0.25] * 4, [0, 0, -1, 0], axis=1), q)),
        ("C16", "axis_contracted", (q, quantized([0.25] * 3, axis=0), q)),
    ]:
        yield broken(label, name, "2x3x{}; 3x4x{} -> 2x4x{}".format(*types))


@generator
def deprecated() -> Vectors:
    def product(draw: Draw, op: str, name: str, formula: str, element: Element, sizes: dict[str, int]) -> Vector:
        if op == "unary_einsum":
            operands: tuple[Tensor, ...] = (draw.small(element, *shapes(formula, **sizes)),)
        else:
            operands = factors(draw, element, *shapes(formula, **sizes))
        attributes = {} if op == "dot" else {"einsum_config": f'"{formula}"'}
        return Vector(op, name, operands, [total(element, contract(formula, *operands))], attributes)

    formulas = {
        "dot": {"matrices": "ik,kj->ij", "matrix_vector": "ik,k->i", "vector_matrix": "k,kj->j", "inner": "k,k->"},
        "einsum": {
            "matrices": "ik,kj->ij",
            "transposed_result": "ik,kj->ji",
            "batch_last": "bik,jbk->ijb",
            "outer": "i,j->ij",
            "elementwise": "ij,ji->ij",
            "to_scalar": "ik,ki->",
            "sums_an_unshared_index": "ik,kj->i",
        },
        "unary_einsum": {"row_sums": "ik->i", "transpose": "ijk->kij", "sum_and_transpose": "ijk->ki", "total": "ij->"},
    }
    for op, named in formulas.items():
        for element in EVERY:
            yield fitting(product, op, "small", next(iter(named.values())), element, {"j": 2, "k": 2})
        for name, formula in named.items():
            yield product(Draw(), op, name, formula, F32, {})
        yield product(Draw(), op, "empty_sum", next(iter(named.values())), F32, {"k": 0})

    zeros = tensor(F32, [[-0.0, 1, 0], [2, -0.0, 3]])
    moved = [zeros.holding(zeros.data.T)]
    yield Vector("unary_einsum", "transpose_keeps_zeros", [zeros], moved, {"einsum_config": '"ij->ji"'}).optional(
        "convention"
    )

    lhs, rhs = Draw().small(F32, [2, 3]), Draw().small(quantized([0.25, 0.5], axis=1), [3, 2])
    yield Vector("dot", "quantized_hybrid_per_axis", [lhs, rhs], [total(F32, contract("ik,kj->ij", lhs, rhs))])

    broken = Breaker("dot", "2x3xf32; 3x4xf32 -> 2x4xf32")
    yield broken("", "contracted_sizes", "2x3xf32; 2x4xf32 -> _")
    yield broken("", "rank_three", "1x2x3xf32; 3x4xf32 -> 1x2x4xf32")
    yield broken("", "result_shape", "_ -> 4x2xf32")
    broken = Breaker("einsum", "2x3xf32; 3x4xf32 -> 2x4xf32", einsum_config='"ik,kj->ij"')
    yield broken("", "contracted_sizes", "2x3xf32; 2x4xf32 -> _")
    yield broken("", "too_few_letters", einsum_config='"k,kj->j"')
    yield broken("", "unknown_result_letter", einsum_config='"ik,kj->iz"')
    yield broken("", "result_shape", "_ -> 4x2xf32")
    broken = Breaker("unary_einsum", "2x3xf32 -> 2xf32", einsum_config='"ik->i"')
    yield broken("", "too_many_letters", einsum_config='"ijk->i"')
    yield broken("", "result_shape", "_ -> 3xf32")
