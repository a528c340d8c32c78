"""Tokens, feeds, channels and futures."""

from dataclasses import replace
from typing import Any

from ..attributes import attribute, channel, dense
from ..draw import Draw
from ..elements import EVERY, F32, I32, UI32
from ..regions import compare_op
from ..tensor import Tensor, tensor
from ..vector import TOKEN, Attributes, Breaker, Vector, Vectors, generator
from .collective_constraints import broken_pairs
from .control import NEW_TOKEN, program, samples


def read(name: str, token: str, values: list[Tensor]) -> str:
    types = ", ".join([*(value.type for value in values), TOKEN])
    return f'%{name}:{len(values) + 1} = "stablehlo.infeed"({token}) : ({TOKEN}) -> ({types})'


def write(name: str, token: str, values: dict[str, Tensor]) -> str:
    types = ", ".join([*(value.type for value in values.values()), TOKEN])
    return f'%{name} = "stablehlo.outfeed"({", ".join([*values, token])}) : ({types}) -> {TOKEN}'


@generator
def feeds() -> Vectors:
    def reading(name: str, values: list[Tensor], *lines: str) -> Vector:
        return Vector("infeed", name, [], values, source="formula", body="\n".join([NEW_TOKEN, *lines]), infeed=values)

    def writing(name: str, operands: list[Tensor], written: list[Tensor], *lines: str) -> Vector:
        vector = program(
            "outfeed", name, operands, operands[:1], NEW_TOKEN, *lines, f"return %arg0 : {operands[0].type}"
        )
        return replace(vector, outfeed=written)

    for suffix, (a,) in samples(1):
        yield reading(f"one_tensor{suffix}", [a], read("r", "%token", [a]), f"return %r#0 : {a.type}")
        yield writing(f"one_tensor{suffix}", [a], [a], write("done", "%token", {"%arg0": a}))
    a, b = tensor(I32, [1, 2]), tensor(F32, 2.5)
    types = f"{a.type}, {b.type}"
    yield reading("two_tensors", [a, b], read("r", "%token", [a, b]), f"return %r#0, %r#1 : {types}")
    yield reading(
        "in_token_order", [a, b], read("r", "%token", [a]), read("s", "%r#1", [b]), f"return %r#0, %s#0 : {types}"
    )
    yield writing("two_tensors", [a, b], [a, b], write("done", "%token", {"%arg0": a, "%arg1": b}))
    yield writing(
        "in_token_order", [a, b], [b, a], write("first", "%token", {"%arg1": b}), write("done", "%first", {"%arg0": a})
    )

    broken = Breaker("infeed", f"{TOKEN} -> f32; {TOKEN}")
    yield broken("I1", "operand_not_a_token", "f32 -> _")
    yield broken("C1 C3", "no_results", "_ -> ")
    yield broken("C2", "token_as_payload", f"_ -> {TOKEN}; {TOKEN}")
    yield broken("C3", "token_missing", "_ -> f32")
    broken = Breaker("outfeed", f"f32; {TOKEN} -> {TOKEN}")
    yield broken("I1", "token_as_payload", f"{TOKEN}; {TOKEN} -> _")
    yield broken("I2", "token_missing", "f32; f32 -> _")
    yield broken("", "result_not_a_token", "_ -> f32")


@generator
def tokens() -> Vectors:
    value = tensor(I32, 7)

    def threaded(op: str, name: str, *lines: str) -> Vector:
        barrier = f"%r:2 = stablehlo.optimization_barrier %last, %arg0 : {TOKEN}, tensor<i32>"
        return program(op, name, [value], [value], *lines, barrier, "return %r#1 : tensor<i32>")

    yield threaded("after_all", "no_inputs", f"%last = stablehlo.after_all : {TOKEN}")
    yield threaded("after_all", "joins_two", NEW_TOKEN, f"%last = stablehlo.after_all %token, %token : {TOKEN}")
    yield threaded("create_token", "new_token", f"%last = stablehlo.create_token : {TOKEN}")
    yield Breaker("after_all", f"{TOKEN}; f32 -> {TOKEN}")("I1", "input_not_a_token")
    yield Breaker("after_all", f"{TOKEN} -> f32")("", "result_not_a_token")
    yield Breaker("create_token", " -> f32")("", "result_not_a_token")


def pack(source_target_pairs: Any, kind: int = 1, is_host_transfer: bool = False) -> Attributes:
    pairs = dense(source_target_pairs)
    return {"channel_handle": channel(1, kind), "is_host_transfer": is_host_transfer, "source_target_pairs": pairs}


def one_way(op: str, name: str, values: list[Tensor], source: int, target: int) -> Vector:
    """Partition `source` sends its value to `target`. The spec says little on channels; a send may block."""
    type = values[0].type
    attributes = ", ".join(f"{key} = {attribute(value)}" for key, value in pack([[source, target]]).items())
    vector = program(
        op,
        name,
        values,
        [values[source], values[source]],
        NEW_TOKEN,
        "%id = stablehlo.partition_id : tensor<ui32>",
        f"%source = stablehlo.constant dense<{source}> : tensor<ui32>",
        f"%sends = {compare_op('EQ', 'id', 'source', UI32)}",
        '%r:2 = "stablehlo.if"(%sends) ({',
        f'  %sent = "stablehlo.send"(%arg0, %token) {{{attributes}}} : ({type}, {TOKEN}) -> {TOKEN}',
        f"  stablehlo.return %arg0, %sent : {type}, {TOKEN}",
        "}, {",
        f'  %got:2 = "stablehlo.recv"(%token) {{{attributes}}} : ({TOKEN}) -> ({type}, {TOKEN})',
        f"  stablehlo.return %got#0, %got#1 : {type}, {TOKEN}",
        f"}}) : (tensor<i1>) -> ({type}, {TOKEN})",
        f"return %r#0 : {type}",
    )
    return replace(vector, grid=(1, 2)).optional("convention")


@generator
def send_and_recv() -> Vectors:
    for op, signature in ("send", f"f32; {TOKEN} -> {TOKEN}"), ("recv", f"{TOKEN} -> f32; {TOKEN}"):
        for suffix, values in samples(2):
            yield one_way(op, f"forwards{suffix}", values, 0, 1)
        yield one_way(op, "backwards", [tensor(F32, 10), tensor(F32, 11)], 1, 0)
        broken = Breaker(op, signature, pack=pack, source_target_pairs=[[0, 1]])
        yield from broken_pairs(broken)
        yield broken("C5", "host_transfer_between_devices", is_host_transfer=True)
        yield broken("C5", "device_transfer_with_the_host", kind=2 if op == "send" else 3)
    yield broken("", "token_missing", "_ -> f32")


def asynchronous(
    op: str, name: str, operands: list[Tensor], results: list[Tensor], inner: str, count: int = 1
) -> Vector:
    """`inner` is an op on `%a0`, `%a1`, … that gives `%r`; `count` is the number of operands in one process."""
    own, type = operands[:count], results[0].type
    future = f"!stablehlo.future<{type}>"
    vector = program(
        op,
        name,
        operands,
        results,
        f'%future = "stablehlo.async_start"({", ".join(f"%arg{i}" for i in range(count))}) ({{',
        f"^bb0({', '.join(f'%a{i}: {value.type}' for i, value in enumerate(own))}):",
        f"  %r = {inner} : ({', '.join(value.type for value in own)}) -> {type}",
        f"  stablehlo.return %r : {type}",
        f"}}) : ({', '.join(value.type for value in own)}) -> {future}",
        f'%done = "stablehlo.async_done"(%future) : ({future}) -> {type}',
        f"return %done : {type}",
    )
    return replace(vector, type=operands[0].element)


@generator
def futures() -> Vectors:
    for op in "async_start", "async_done":
        for element in EVERY:
            value = Draw().distinct(element, [4])
            yield asynchronous(op, "slice", [value], [value.holding(value.data[1:3])], "stablehlo.slice %a0 [1:3]")
    op, row = "async_start", tensor(F32, [1, 2, 3, 4])
    yield asynchronous(
        op,
        "dynamic_slice",
        [row, tensor(I32, 2)],
        [tensor(F32, [3, 4])],
        "stablehlo.dynamic_slice %a0, %a1, sizes = [2]",
        2,
    )
    update = [row, tensor(F32, [9]), tensor(I32, 1)]
    yield asynchronous(
        op,
        "dynamic_update_slice",
        update,
        [tensor(F32, [1, 9, 3, 4])],
        "stablehlo.dynamic_update_slice %a0, %a1, %a2",
        3,
    )
    gather = f'"stablehlo.all_gather"(%a0) {{all_gather_dim = 0 : i64, replica_groups = {dense([[0, 1]])}}}'
    yield replace(
        asynchronous(op, "all_gather", [tensor(F32, [1, 2]), tensor(F32, [3, 4])], [row, row], gather), grid=(2, 1)
    )

    def body(argument: str, *ops: str, returned: str = "%r") -> list[str]:
        return ["\n  ".join([f"^bb0(%a: tensor<{argument}>):", *ops, f"stablehlo.return {returned} : tensor<2xf32>"])]

    cut = "%r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>"
    future = "!stablehlo.future<tensor<2xf32>>"
    broken = Breaker(op, f"4xf32 -> {future}", body("4xf32", cut))
    yield broken("C1", "two_ops", regions=body("4xf32", cut.replace("%r", "%s"), cut))
    yield broken("C1", "no_op", "2xf32 -> _", body("2xf32", returned="%a"))
    yield broken("C2", "elementwise_op", "2xf32 -> _", body("2xf32", "%r = stablehlo.negate %a : tensor<2xf32>"))
    yield broken("C3", "operand_type", "5xf32 -> _")
    yield broken("C3", "operand_count", "4xf32; 4xf32 -> _")
    yield broken("C4", "future_of_another_type", "_ -> !stablehlo.future<tensor<3xf32>>")
    yield broken("C4", "result_not_a_future", "_ -> 2xf32")
    broken = Breaker("async_done", f"{future} -> 2xf32")
    yield broken("I1", "operand_not_a_future", "2xf32 -> _")
    yield broken("C1", "shape", "_ -> 3xf32")
    yield broken("C1", "element_type", "_ -> 2xf64")
