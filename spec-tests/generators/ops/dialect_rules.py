"""Invalid vectors for checks that a wrong result type would hide, and for the dialect's unnumbered rules."""

from typing import Any

from ..attributes import dense, enum
from ..elements import F32, I32, QI8, per_axis
from ..regions import binary, typed
from ..tensor import sizes, tensor
from ..vector import Breaker, Vectors, generator
from .dot import pack as pack_dot
from .linear_algebra import pack_fft


@generator
def behind_a_dynamic_result() -> Vectors:
    """The result type fits any size, so only the rule itself can refuse these."""
    negative = sizes([-1]).constant()
    yield Breaker("broadcast", "3xf32 -> ?x3xf32", broadcast_sizes=[-2])("", "negative_size_of_dynamic_result")
    yield Breaker("dynamic_iota", f"{negative} -> ?xf32", iota_dimension=0)("", "negative_size")
    yield Breaker("dynamic_reshape", f"?xf32; {negative} -> ?xf32")("", "negative_size")
    yield Breaker("set_dimension_size", f"?xf32; {tensor(I32, -1).constant()} -> ?xf32", dimension=0)(
        "", "negative_size"
    )
    yield Breaker("fft", "?xf32 -> ?xcomplex<f32>", pack=pack_fft, kind="RFFT", length=[-4])("C4", "negative_length")
    broken = Breaker("dot_general", "2x2x2xf32; 2x2x2xf32 -> ?x?x?xf32", pack=pack_dot, lhs_contracting=[1, 2])
    yield broken("C2", "lhs_has_more", rhs_contracting=[1])
    yield broken("C1", "lhs_has_more", lhs_batching=[0], rhs_contracting=[1, 2])
    for name, config in {
        "digit": "1k,kj->1j",
        "result_letter_repeated": "ik,kj->ii",
        "result_letter_unknown": "ik,kj->iz",
        "result_without_ellipsis": "...k,kj->j",
    }.items():
        rank = "?x" * len(config.partition("->")[2])
        yield Breaker("einsum", f"2x2xf32; 2x2xf32 -> {rank}f32", einsum_config=f'"{config}"')("", name)


@generator
def types_of_operands() -> Vectors:
    yield Breaker("bitcast_convert", "2xi64 -> 2xindex")("", "index_result")
    yield Breaker("bitcast_convert", "2xi8 -> 2x1xf6E2M3FN")("C1", "widths_do_not_divide")
    yield Breaker("uniform_quantize", f"2xi32 -> 2x{QI8}")("I1", "integers")
    yield Breaker("uniform_dequantize", "2xf32 -> 2xf32")("I1", "floats")
    yield Breaker("uniform_dequantize", f"2x{per_axis(0, 3)} -> 2xf32")("", "scale_count")
    yield Breaker("dynamic_pad", "2xf32; f32; 1xi32; 1xi64; 1xi32 -> ?xf32")("", "amounts_of_two_types")
    yield Breaker("dot_general", "2xi32; 2xi1 -> i32", pack=pack_dot, lhs_contracting=[0], rhs_contracting=[0])(
        "C13", "integer_and_boolean"
    )
    yield Breaker("sort", "2xindex -> 2xindex", [typed("index; index -> i1")])("I1", "index_elements")
    solve = {"left_side": True, "lower": True, "unit_diagonal": False, "transpose_a": enum("transpose", "NO_TRANSPOSE")}
    yield Breaker("triangular_solve", "3x4xf32; 3x2xf32 -> 3x2xf32", (), dict, **solve)("C3", "oblong")


@generator
def dialect_only() -> Vectors:
    """The official verifier refuses these, though no constraint of the spec does."""
    add = [binary("add", F32)]
    groups: dict[str, Any] = {"replica_groups": dense([[0, 1]])}
    for vector in (
        Breaker("all_gather", "0xf32 -> 0xf32", all_gather_dim=0, **groups)("", "empty_dimension"),
        Breaker("reduce_scatter", "0xf32 -> ?xf32", add, scatter_dimension=0, **groups)("", "empty_dimension"),
        Breaker("all_reduce", "2xf32 -> 2xf32", add, replica_groups=dense([0, 1]))("", "groups_not_a_matrix"),
        Breaker("broadcast_in_dim", "2xf32 -> ?x2xf32", broadcast_dimensions=[1])("", "dynamic_result"),
    ):
        yield vector.optional("convention")
