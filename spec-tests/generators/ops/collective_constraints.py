"""Invalid vectors for the collective ops."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..attributes import channel, dense
from ..elements import F32, F64, I32
from ..regions import binary, typed, wrong_reducers
from ..tensor import tensor
from ..vector import Attributes, Breaker, Vectors, generator


def pack(replica_groups: Any = None, source_target_pairs: Any = None, **inputs: Any) -> Attributes:
    return {**inputs, "replica_groups": dense(replica_groups), "source_target_pairs": dense(source_target_pairs)}


def broken_pairs(broken: Breaker) -> Vectors:
    yield broken("C1", "three_columns", source_target_pairs=[[0, 1, 2]])
    yield broken("C1", "one_column", source_target_pairs=[[0], [1]])
    yield broken("C1", "flat", source_target_pairs=[0, 1])
    yield broken("C2", "source_repeated", source_target_pairs=[[0, 1], [0, 2]])
    yield broken("C3", "target_repeated", source_target_pairs=[[0, 2], [1, 2]])
    yield broken("C4", "negative_source", source_target_pairs=[[-1, 0]])
    yield broken("C4", "negative_target", source_target_pairs=[[0, -1]])
    yield replace(broken("C4", "outside_the_grid", source_target_pairs=[[0, 2]]), grid=(2, 2))


def broken_groups(broken: Breaker, unique: str, bounds: str, size: str = "", global_ids: str = "") -> Vectors:
    yield broken(unique, "repeated", replica_groups=[[0, 0]])
    yield broken(unique, "repeated_across_groups", replica_groups=[[0, 1], [2, 1]])
    yield broken(bounds, "negative", replica_groups=[[0, -2]])
    if size:
        yield broken(bounds, "id_past_the_count", replica_groups=[[0, 2]])
        yield replace(broken(size, "too_few_ids"), grid=(4, 1))
        yield replace(broken(size, "too_many_ids", replica_groups=[[0, 1], [2, 3]]), grid=(2, 1))
    else:
        yield replace(broken(bounds, "outside_the_grid", replica_groups=[[0, 2]]), grid=(2, 1))
    if global_ids:
        yield broken(global_ids, "global_ids_without_channel", use_global_device_ids="unit")
        no_groups = {"replica_groups": np.zeros([0, 0], int), "channel_handle": channel(1)}
        yield broken("", "global_ids_without_groups", use_global_device_ids="unit", **no_groups).optional("convention")
        yield broken(global_ids, "global_ids_on_channel_zero", use_global_device_ids="unit", channel_handle=channel(0))


def broken_body(broken: Breaker, label: str, result_label: str, shape: str) -> Vectors:
    for name, regions in wrong_reducers().items():
        yield broken(label, name, regions=regions)
    yield broken(label, "body_narrower", f"_ -> {shape}xf16", [typed("f16; f16 -> f16")])
    yield broken(result_label, "element_type", f"_ -> {shape}xf64")
    yield broken(result_label, "not_promoted", regions=[binary("add", F64)])


@generator
def invalid_collectives() -> Vectors:
    add, groups = [binary("add", F32)], [[0, 1]]
    broken = Breaker("all_gather", "2x3xf32 -> 2x6xf32", pack=pack, replica_groups=groups, all_gather_dim=1)
    yield broken("C1", "negative", all_gather_dim=-1)
    yield broken("C1", "past_rank", all_gather_dim=2)
    yield from broken_groups(broken, "C2", "C4", "C3", "C5")
    for name, result in {
        "element_type": "2x6xf64",
        "other_dimension": "4x6xf32",
        "not_a_multiple": "2x7xf32",
        "rank": "2x6x1xf32",
    }.items():
        yield broken("C6", name, f"_ -> {result}")
    yield replace(broken("C6", "another_multiple", "_ -> 2x9xf32"), grid=(2, 1))

    broken = Breaker("all_reduce", "4xf32 -> 4xf32", add, pack, replica_groups=groups)
    yield from broken_groups(broken, "C1", "C3", "C2", "C4")
    yield from broken_body(broken, "C5", "C7", "4")
    yield broken("C6", "shape", "_ -> 2xf32")

    broken = Breaker("reduce_scatter", "3x4xf32 -> 3x2xf32", add, pack, replica_groups=groups, scatter_dimension=1)
    yield replace(broken("C1 C8", "not_divisible", "3x5xf32 -> _"), grid=(2, 1))
    yield broken("C2", "negative", scatter_dimension=-1)
    yield broken("C2", "past_rank", scatter_dimension=2)
    yield from broken_groups(broken, "C3", "C5", "C4", "C6")
    yield from broken_body(broken, "C7", "C9", "3x2")
    yield broken("C8", "other_dimension", "_ -> 2x2xf32")
    yield broken("C8", "rank", "_ -> 3x2x1xf32")
    yield broken("C8", "no_divisor", "_ -> 3x3xf32", replica_groups=np.zeros([0, 0], int))
    yield replace(broken("C8", "another_divisor", "_ -> 3x1xf32"), grid=(2, 1))

    dimensions: dict[str, Any] = {"split_dimension": 1, "concat_dimension": 0, "split_count": 2}
    broken = Breaker("all_to_all", "3x4xf32 -> 6x2xf32", (), pack, replica_groups=groups, **dimensions)
    for name, value in ("negative", -1), ("past_rank", 2):
        yield broken("C1", name, split_dimension=value)
        yield broken("C3", name, concat_dimension=value)
    yield broken("C2", "not_divisible", "3x5xf32 -> _")
    yield broken("C4 C8", "zero", split_count=0)
    yield broken("C4 C8", "negative", split_count=-2)
    yield from broken_groups(broken, "C5", "C7", "C6")
    yield broken("C8", "group_size", replica_groups=[[0, 1, 2, 3]])
    for name, result in {"element_type": "6x2xf64", "not_split": "6x4xf32", "not_concatenated": "3x2xf32"}.items():
        yield broken("C9", name, f"_ -> {result}")

    broken = Breaker("collective_permute", "4xf32 -> 4xf32", pack=pack, source_target_pairs=groups)
    yield from broken_pairs(broken)
    yield broken("C5", "shape", "_ -> 2xf32")
    yield broken("C5", "element_type", "_ -> 4xf64")

    broken = Breaker("collective_broadcast", "4xf32 -> 4xf32", pack=pack, replica_groups=groups)
    yield from broken_groups(broken, "C1", "C2")
    yield broken("C3", "no_operands", " -> ")
    yield broken("C3", "shape", "_ -> 2xf32")
    yield broken("C3", "element_type", "_ -> 4xf64")
    rooted = {
        "only_roots": "0xi32 -> ",
        "roots_not_i32": "4xf32; 1xi64 -> _",
        "root_count": "4xf32; 2xi32 -> _",
        "result_type": "4xf32; 1xi32 -> 4xf64",
    }
    for name, signature in rooted.items():
        yield broken("C4", name, signature, has_dynamic_root="unit")
    yield broken("C5", "extra_result", "_ -> 4xf32; 4xf32")
    yield broken("C5", "result_for_the_roots", "4xf32; 1xi32 -> 4xf32; 1xi32", has_dynamic_root="unit")
    for name, root in ("negative_root", -1), ("root_past_the_group", 2):
        yield broken("C6", name, f"4xf32; {tensor(I32, [root]).constant()} -> _", has_dynamic_root="unit")

    broken = Breaker("collective_reduce", "4xf32 -> 4xf32", add, pack, replica_groups=groups)
    yield from broken_groups(broken, "C1", "C2")
    yield broken("C3", "shape", "_ -> 2xf32")
    yield broken("C3", "root_count", "4xf32; 2xi32 -> _", has_dynamic_root="unit")
    yield broken("C3", "roots_not_a_vector", "4xf32; 1x1xi32 -> _", has_dynamic_root="unit")
    for name, regions in wrong_reducers().items():
        yield broken("C4", name, regions=regions)

    yield Breaker("cross-replica-sum", "4xf32 -> 2xf32", pack=pack, replica_groups=groups)("", "shape")
