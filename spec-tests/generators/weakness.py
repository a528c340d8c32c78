"""Finds the vectors that a backend would pass by returning zeros, or its operands."""

from fnmatch import fnmatch

import numpy as np

from .document import case_name, case_type
from .tensor import Array, Tensor
from .vector import Vector

# The cases whose point that is, by why.
INTENDED = {
    "the op gives back its operand": ("after_all/* create_token/* *tuple*/* optimization_barrier/* custom_call/pin_*"),
    "one process has nothing to exchange": "*/one_process/*",
    "the only id is 0": "partition_id/grid_?_by_1/* replica_id/grid_1_by_?/*",
    "a real number is its real part, and has no other": (
        "real/*/f* real/*/bf16 real/*/tf32 imag/*/f* imag/*/bf16 imag/*/tf32"
    ),
    "nothing is to change": (
        "*/nothing/* */whole/* */along_none/* *_over_none/* *_single_elements/* concatenate/one_input/*"
        " sort/one_element/* transpose/order_012/* set_dimension_size/all_rows/* fft/*fft_of_1/*"
        " scatter/keeps_input/* scatter/no_indices/* scatter/empty_window/* reduce_precision/to_*"
        " bitcast_convert/to_itself/*"
    ),
    "rank 0 leaves nothing to move": (
        "*broadcast_in_dim/scalar/* *slice/scalar/* pad/scalar/* reduce*/scalar/* reverse/scalar/* transpose/scalar/*"
    ),
    "there are no terms": (
        "*/empty_sum/* */empty_k/* */empty_along_1/* */add_of_nothing_is_init/* */no_windows/*"
        " */no_input_features/* */only_padding/*"
    ),
    "the least integer is its own negation": "abs/overflow_wraps/* negate/overflow_wraps/*",
    "so small a number is kept, or rounds to 0": "*/subnormals/*",
    "the type has too few values for more": (
        "*/f8E8M0FNU */one_mantissa_bit/f4E2M1FN batch_norm_*/exact/f[468]E?M[12]* rng/upper_bound_is_excluded/i1"
    ),
    "the spec leaves the bits open": (
        "rng_bit_generator/philox/* rng_bit_generator/*_empty/* */*_odd_size/* */philox_scalar/* */three_fry_scalar/*"
    ),
}


def accepts(result: Tensor, data: Array) -> bool:
    if result.relation is None:
        return True
    bounds = np.broadcast_to(0 if result.bound is None else result.bound, result.shape)
    return data.shape == result.shape and all(
        str(want) == str(got) or (want == got != 0) or (result.bound is not None and abs(want - got) <= bound)
        for want, got, bound in zip(result.data.flat, data.flat, bounds.flat, strict=True)
    )


def is_weak(vector: Vector) -> bool:
    results = [result for result in vector.results if isinstance(result, Tensor)]
    if vector.outfeed or not any(result.data.size for result in results):
        return False
    zeros = (
        np.array([r.element.exact(0) if r.element.holds(0) else 0] * r.data.size, object).reshape(r.shape)
        for r in results
    )
    operands = [operand for operand in vector.operands if isinstance(operand, Tensor)][: len(results)]
    is_alike = [operand.element for operand in operands] == [result.element for result in results]
    return all(map(accepts, results, zeros)) or (
        is_alike and all(accepts(r, x.data) for r, x in zip(results, operands, strict=True))
    )


def full_name(vector: Vector) -> str:
    return f"{vector.op}/{case_name(vector)}/{case_type(vector) or ''}"


def is_unintended(vector: Vector) -> bool:
    name = full_name(vector)
    is_to_itself = vector.op.endswith("convert") and vector.name.replace("_", "") == f"to{case_type(vector)}".translate(
        {60: None, 62: None}
    )
    patterns = (pattern for line in INTENDED.values() for pattern in line.split())
    return is_weak(vector) and not is_to_itself and not any(fnmatch(name, pattern) for pattern in patterns)
