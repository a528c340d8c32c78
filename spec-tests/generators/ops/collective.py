"""The collective ops, and the ids of a process."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..draw import Draw, fitting
from ..elements import BF16, EVERY, F32, I8, I32, UI32, Element, Quantized, quantized
from ..grid import ACROSS_BOTH, ACROSS_PARTITIONS, ACROSS_REPLICAS, PAIR, Grouping
from ..regions import Body, binary, last_nonzero, monoid
from ..tensor import Array, Shape, Tensor, each, sums, tensor
from ..vector import Breaker, Vector, Vectors, generator

Exchange = Callable[[list[Array]], Sequence[Array | None]]
"""From the values of a group's members to their results, where `None` is a tensor of zeros."""


def zeros(element: Element, shape: Shape) -> Tensor:
    if not element.holds(0):
        return tensor(element, np.ones(shape, object)).unspecified()
    return tensor(element, np.full(shape, element.zero_points[0] if isinstance(element, Quantized) else 0, object))


def exchanged(
    op: str,
    name: str,
    grouping: Grouping,
    operands: Sequence[Sequence[Tensor]],
    exchange: Exchange,
    body: Body | None = None,
    **attributes: Any,
) -> Vector:
    """`operands` holds, for each of the op's operands, its value in every process."""
    results = []
    for values in operands:
        element = body.results[0] if body else values[0].element
        own = [zeros(element, values[0].shape)] * grouping.size
        for group in grouping.groups:
            for process, data in zip(group, exchange([values[p].data for p in group]), strict=True):
                if data is not None:
                    own[process] = (sums if body else tensor)(element, data)
        results.append(own)
    ids = grouping.attributes("source_target_pairs" if op == "collective_permute" else "replica_groups")
    operands_in_turn, results_in_turn = (
        [t for own in zip(*side, strict=True) for t in own] for side in (operands, results)
    )
    grid = grouping.replicas, grouping.partitions
    return Vector(op, name, operands_in_turn, results_in_turn, {**attributes, **ids}, [body] if body else [], grid=grid)


def spread(grouping: Grouping, shape: Shape, element: Element = I32) -> list[Tensor]:
    return [Draw(p).distinct(element, shape, first=1 + 12 * p) for p in range(grouping.size)]


def combine(body: Body, values: list[Array]) -> Array:
    return functools.reduce(lambda a, b: each(lambda x, y: body.function(x, y)[0], a, b), values)


@generator
def all_gather() -> Vectors:
    def gathered(name: str, grouping: Grouping, dimension: int, *operands: list[Tensor]) -> Vector:
        def exchange(values: list[Array]) -> list[Array]:
            return [np.concatenate(values, dimension)] * len(values)

        return exchanged("all_gather", name, grouping, operands, exchange, all_gather_dim=dimension)

    for element in EVERY:
        yield gathered("columns", PAIR, 1, spread(PAIR, [2, 1], element))
    for name, grouping in (ACROSS_REPLICAS | ACROSS_BOTH).items():
        yield gathered(name, grouping, 0, spread(grouping, [1, 2]))
    yield gathered("two_operands", PAIR, 1, spread(PAIR, [2, 2, 2]), spread(PAIR, [1, 3], F32))
    yield gathered("empty", PAIR, 1, spread(PAIR, [0, 2]))
    yield gathered("rows", PAIR, 0, spread(PAIR, [1, 2])).dynamic()


@generator
def all_to_all() -> Vectors:
    def shuffled(name: str, grouping: Grouping, split: int, concat: int, *operands: list[Tensor]) -> Vector:
        count = len(grouping.ids[0])

        def exchange(values: list[Array]) -> list[Array]:
            return [np.concatenate([np.split(v, count, split)[i] for v in values], concat) for i in range(count)]

        dimensions = {"split_dimension": split, "concat_dimension": concat, "split_count": count}
        return exchanged("all_to_all", name, grouping, operands, exchange, None, **dimensions)

    for element in EVERY:
        yield shuffled("columns_to_rows", PAIR, 1, 0, spread(PAIR, [1, 4], element))
    for name, grouping in (ACROSS_REPLICAS | ACROSS_PARTITIONS).items():
        yield shuffled(name, grouping, 0, 1, spread(grouping, [6, 1]))
    yield shuffled("same_dimension", PAIR, 1, 1, spread(PAIR, [2, 4]))
    yield shuffled("two_operands", PAIR, 2, 0, spread(PAIR, [1, 2, 4]), spread(PAIR, [2, 1, 2], F32))
    yield shuffled("empty", PAIR, 1, 0, spread(PAIR, [0, 2]))
    yield shuffled("rows", PAIR, 0, 1, spread(PAIR, [2, 2])).dynamic()


def reduced(op: str, name: str, grouping: Grouping, body: Body, *operands: list[Tensor], dimension: int = 0) -> Vector:
    def exchange(values: list[Array]) -> Sequence[Array | None]:
        result, count = combine(body, values), len(values)
        if op == "reduce_scatter":
            return np.split(result, count, dimension)
        return [result, *[None] * (count - 1)] if op == "collective_reduce" else [result] * count

    attributes = {"scatter_dimension": dimension} if op == "reduce_scatter" else {}
    vector = exchanged(op, name, grouping, operands, exchange, body, **attributes)
    return replace(vector, regions=[]) if op == "cross-replica-sum" else vector


def with_roots(vector: Vector, roots: list[int], results: list[Tensor]) -> Vector:
    """For a grid of `PAIR`: appends the operand that names each result's root."""
    half = len(roots)
    operands = [*vector.operands[:half], tensor(I32, roots), *vector.operands[half:], tensor(I32, roots)]
    attributes = {**vector.attributes, "has_dynamic_root": "unit"}
    return replace(vector, name="dynamic_roots", operands=operands, results=results, attributes=attributes)


@generator
def reductions() -> Vectors:
    def pair(draw: Draw, op: str, element: Element) -> Vector:
        values = [draw.small(element, [4]) for _ in range(2)]
        if op == "cross-replica-sum" and isinstance(element, Quantized):
            values = [tensor(quantized(0.5), value.data) for value in values]
        return reduced(
            op,
            "pair",
            PAIR,
            binary("add", values[0].element) if op == "cross-replica-sum" else monoid(element)[0],
            values,
        )

    add = binary("add", I32)
    for op, more in {
        "all_reduce": ACROSS_BOTH,
        "reduce_scatter": ACROSS_BOTH,
        "collective_reduce": ACROSS_PARTITIONS,
        "cross-replica-sum": {},
    }.items():
        for element in EVERY:
            yield fitting(pair, op, element)
        for name, grouping in (ACROSS_REPLICAS | more).items():
            yield reduced(op, name, grouping, add, spread(grouping, [6]))
        yield reduced(op, "empty", PAIR, add, spread(PAIR, [2, 0]))
        if op == "cross-replica-sum":
            continue
        three = ACROSS_REPLICAS["in_group_order"]
        sparse = [Draw(p).among(I32, [6], [0, p + 1, p + 1]) for p in range(3)]
        yield reduced(op, "body_does_not_commute", three, last_nonzero(), sparse)
        yield reduced(op, "maximum", PAIR, binary("maximum", F32), spread(PAIR, [3, 4], F32), dimension=1)
        yield reduced(op, "promotes", PAIR, add, [tensor(I8, [100, -128]), tensor(I8, [100, -1])])
        yield reduced(op, "promotes", PAIR, binary("add", F32), [tensor(BF16, [256, 1]), tensor(BF16, [1, 512])])
    yield reduced("all_reduce", "scalar", PAIR, add, spread(PAIR, []))
    yield reduced("all_reduce", "two_operands", PAIR, add, spread(PAIR, [2]), spread(PAIR, [3, 1]))
    yield reduced("all_reduce", "vector", PAIR, add, spread(PAIR, [2])).dynamic()
    yield reduced("reduce_scatter", "vector", PAIR, add, spread(PAIR, [4])).dynamic()
    a, b = spread(PAIR, [2]), spread(PAIR, [3])
    both = reduced("collective_reduce", "two_operands", PAIR, add, a, b)
    yield both
    sum_a, sum_b = (tensor(I32, values[0].data + values[1].data) for values in (a, b))
    yield with_roots(both, [1, 0], [zeros(I32, [2]), sum_b, sum_a, zeros(I32, [3])])


@generator
def collective_broadcast() -> Vectors:
    def sent(name: str, grouping: Grouping, *operands: list[Tensor]) -> Vector:
        return exchanged("collective_broadcast", name, grouping, operands, lambda values: values[:1] * len(values))

    partial = Grouping("cross_replica", [[2, 0]], 3)
    for element in EVERY:
        yield sent("outsiders_get_zeros", partial, spread(partial, [2], element))
    for name, grouping in (ACROSS_REPLICAS | ACROSS_PARTITIONS).items():
        yield sent(name, grouping, spread(grouping, [2]))
    a, b = spread(PAIR, [2]), spread(PAIR, [], F32)
    yield sent("two_operands", PAIR, a, b)
    yield with_roots(sent("", PAIR, a, b), [1, 0], [a[1], b[0]] * 2)


@generator
def collective_permute() -> Vectors:
    def moved(name: str, grouping: Grouping, shape: Shape, element: Element = I32) -> Vector:
        values = [spread(grouping, shape, element)]
        return exchanged("collective_permute", name, grouping, values, lambda pair: [None, pair[0]])

    shift = Grouping("cross_replica", [[0, 1]], 2)
    for element in EVERY:
        yield moved("non_targets_get_zeros", shift, [3], element)
    yield moved("ring", Grouping("cross_replica", [[0, 1], [1, 2], [2, 0]], 3), [2])
    yield moved("to_itself", Grouping("cross_replica", [[1, 1], [2, 0]], 3), [2])
    yield moved("within_each_partition", Grouping("cross_replica", [[1, 0]], 2, 2), [])
    yield moved("cross_partition", Grouping("cross_partition", [[2, 0], [0, 1]], 2, 3), [2])
    yield moved("empty", shift, [0])


@generator
def process_ids() -> Vectors:
    for replicas, partitions in (1, 1), (3, 1), (1, 3), (2, 3):
        ids = [divmod(process, partitions) for process in range(replicas * partitions)]
        for which, op in enumerate(["replica_id", "partition_id"]):
            results = [tensor(UI32, id[which]) for id in ids]
            grid = (replicas, partitions) if len(ids) > 1 else None
            yield Vector(op, f"grid_{replicas}_by_{partitions}", [], results, source="formula", grid=grid)
    for op in "replica_id", "partition_id":
        yield Breaker(op, " -> i32")("", "signed_result")
        yield Breaker(op, " -> 1xui32")("", "result_not_scalar")
