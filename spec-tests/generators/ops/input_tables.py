"""Invalid vectors for rows of the spec's input tables that rule out per-axis quantization, and their like."""

from typing import Any

from ..attributes import dense, enum
from ..elements import F32, QI8, per_axis
from ..regions import binary, comparison, typed
from ..vector import TOKEN, Attributes, Breaker, Vectors, generator
from . import gather, scatter, transfer

AXIS = f"2x{per_axis(0, 2)}"
GROUPS = dense([[0, 1]])


@generator
def per_axis_operands() -> Vectors:
    """A scalar cannot be per-axis, so the rules that tie init values and bodies to the operand break too."""
    add, less = binary("add", QI8), comparison("LT", QI8)
    window = {"window_dimensions": [1]}
    padding = {"edge_padding_low": [0], "edge_padding_high": [0], "interior_padding": [0]}
    picks: dict[str, Any] = {"collapsed_slice_dims": [0], "start_index_map": [0], "index_vector_dim": 1}
    places = {"inserted_window_dims": [0], "scatter_dims_to_operand_dims": [0], "index_vector_dim": 1}
    exchange = {"split_dimension": 0, "concat_dimension": 0, "split_count": 2, "replica_groups": GROUPS}
    table: list[tuple[str, str, str, list[object], Attributes]] = [
        ("clamp", "I1 C3", f"{AXIS}; 2x{QI8}; {QI8} -> 2x{QI8}", [], {}),
        ("clamp", "I2 C3", f"{QI8}; {AXIS}; {QI8} -> {AXIS}", [], {}),
        ("clamp", "I3 C3", f"{QI8}; 2x{QI8}; {AXIS} -> 2x{QI8}", [], {}),
        ("select", "I2 I3", f"i1; {AXIS}; {AXIS} -> {AXIS}", [], {}),
        ("select", "I3 C2", f"i1; 2x{QI8}; {AXIS} -> 2x{QI8}", [], {}),
        ("concatenate", "I1", f"{AXIS} -> {AXIS}", [], {"dimension": 0}),
        ("dynamic_slice", "I1", f"{AXIS}; i32 -> {AXIS}", [], {"slice_sizes": [2]}),
        ("dynamic_update_slice", "I1 I2", f"{AXIS}; {AXIS}; i32 -> {AXIS}", [], {}),
        ("pad", "I1 C1", f"{AXIS}; {QI8} -> {AXIS}", [], padding),
        ("dynamic_pad", "I1 C1", f"{AXIS}; {QI8}; 1xi32; 1xi32; 1xi32 -> {AXIS}", [], {}),
        ("gather", "I1", f"{AXIS}; 2xi32 -> {AXIS}", [], gather.pack(slice_sizes=[1], **picks)),
        ("dynamic_gather", "I1", f"{AXIS}; 2xi32; 1xi32 -> {AXIS}", [], gather.pack(**picks)),
        ("scatter", "I1 I3 C23", f"{AXIS}; 2xi32; {AXIS} -> {AXIS}", [add], scatter.pack(**places)),
        ("reduce", "I1 C2", f"{AXIS}; {QI8} -> {QI8}", [add], {"dimensions": [0]}),
        ("reduce_window", "I1 C3", f"{AXIS}; {QI8} -> 2x{QI8}", [add], window),
        ("select_and_scatter", "I1 I2 C3", f"{AXIS}; {AXIS}; {QI8} -> 2x{QI8}", [less, add], window),
        ("sort", "I1 C5", f"{AXIS} -> {AXIS}", [less], {}),
        ("map", "I1 C4", f"{AXIS} -> 2xf32", [typed(f"{QI8} -> f32")], {"dimensions": [0]}),
        ("all_gather", "I1", f"{AXIS} -> {AXIS}", [], {"all_gather_dim": 0, "replica_groups": dense([[0]])}),
        ("all_reduce", "I1 C5", f"{AXIS} -> 2x{QI8}", [add], {"replica_groups": GROUPS}),
        ("all_to_all", "I1", f"{AXIS} -> {AXIS}", [], exchange),
        ("collective_broadcast", "I1", f"{AXIS} -> {AXIS}", [], {"replica_groups": GROUPS}),
        ("collective_permute", "I1", f"{AXIS} -> {AXIS}", [], {"source_target_pairs": GROUPS}),
        ("collective_reduce", "I1 C4", f"{AXIS} -> 2x{QI8}", [add], {"replica_groups": GROUPS}),
        ("reduce_scatter", "I1 C7", f"{AXIS} -> 1x{QI8}", [add], {"scatter_dimension": 0, "replica_groups": GROUPS}),
    ]
    for op, labels, signature, regions, attributes in table:
        yield Breaker(op, signature, regions, dict, **attributes)(labels, "per_axis")


@generator
def other_operands() -> Vectors:
    yield Breaker("bitcast_convert", "2xindex -> 2xi64")("I1", "index_elements")
    yield Breaker("optimization_barrier", "tuple<tensor<f32>> -> tuple<tensor<f32>>")("I1", "tuple")
    for position in range(3):
        amounts = "; ".join("1xf32" if i == position else "1xi32" for i in range(3))
        yield Breaker("dynamic_pad", f"2xf32; f32; {amounts} -> ?xf32")(f"I{3 + position}", "amounts_of_floats")
    uniform = enum("rng_distribution", "UNIFORM")
    yield Breaker("rng", "f32; f32; 1xf32 -> 2xf32", rng_distribution=uniform)("I3", "shape_of_floats")
    broken = Breaker("send", f"_ -> {TOKEN}", pack=transfer.pack, source_target_pairs=[[0, 1]])
    yield broken("I1", "token_as_payload", f"{TOKEN}; {TOKEN} -> _")
    yield broken("I2", "token_missing", "f32; f32 -> _")
    broken = Breaker("recv", f"f32 -> f32; {TOKEN}", pack=transfer.pack, source_target_pairs=[[0, 1]])
    yield broken("I1", "operand_not_a_token")
    broken = Breaker("collective_reduce", "2xf32 -> 2xf32", [binary("add", F32)], replica_groups=GROUPS)
    yield broken("I3", "global_ids_without_channel", use_global_device_ids="unit")
