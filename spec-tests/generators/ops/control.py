"""Control flow, and the ops that only pass values along."""

from dataclasses import replace

from ..attributes import i32
from ..draw import Draw
from ..elements import EVERY, F32, I1, I32, Element, Quantized, per_axis
from ..regions import compare_op, region, typed
from ..tensor import Tensor, tensor
from ..vector import TOKEN, Breaker, Vector, Vectors, generator

ANY: dict[str, list[Element]] = {"": EVERY, "_per_axis": [per_axis(0, 3)]}
NEW_TOKEN = f"%token = stablehlo.after_all : {TOKEN}"


def samples(count: int) -> list[tuple[str, list[Tensor]]]:
    """For every element type, a suffix for the name and `count` tensors."""
    return [
        (suffix, [Draw(i).distinct(element, [3], first=1 + 4 * i) for i in range(count)])
        for suffix, elements in ANY.items()
        for element in elements
    ]


def program(
    op: str, name: str, operands: list[Tensor], results: list[Tensor], *lines: str, functions: str = ""
) -> Vector:
    """A vector with a body of its own, which is filed under the type of its last operand."""
    body = "\n".join(lines)
    return Vector(
        op, name, operands, results, source="formula", body=body, functions=functions, type=operands[-1].element
    )


def branching(op: str, name: str, selector: Tensor, options: list[Tensor], chosen: int) -> Vector:
    type = options[0].type
    branches = ", ".join(f"{{\n  stablehlo.return %arg{i + 1} : {type}\n}}" for i in range(len(options)))
    call = f'%r = "stablehlo.{op}"(%arg0) ({branches}) : ({selector.type}) -> {type}'
    return program(op, name, [selector, *options], [options[chosen]], call, f"return %r : {type}")


def with_token_and_pair(op: str, selector: Tensor, first_branch: bool) -> Vector:
    types = f"tensor<f32>, {TOKEN}, tensor<2xi32>"
    operands = [selector, tensor(I32, [4, 5]), tensor(F32, 1.5)]
    return program(
        op,
        f"several_results_{'first' if first_branch else 'second'}",
        operands,
        [tensor(F32, -1.5 if first_branch else 1.5), tensor(I32, [4, 5] if first_branch else [16, 25])],
        NEW_TOKEN,
        f'%r:3 = "stablehlo.{op}"(%arg0) ({{',
        "  %negated = stablehlo.negate %arg2 : tensor<f32>",
        f"  stablehlo.return %negated, %token, %arg1 : {types}",
        "}, {",
        "  %squared = stablehlo.multiply %arg1, %arg1 : tensor<2xi32>",
        f"  stablehlo.return %arg2, %token, %squared : {types}",
        f"}}) : ({selector.type}) -> ({types})",
        "return %r#0, %r#2 : tensor<f32>, tensor<2xi32>",
    )


@generator
def if_and_case() -> Vectors:
    for suffix, options in samples(2):
        yield branching("if", f"false_branch{suffix}", tensor(I1, 0), options, 1)
        yield branching("case", f"first_branch{suffix}", tensor(I32, 0), options, 0)
    options = [tensor(F32, [i, -i]) for i in (1, 2, 3)]
    yield branching("if", "true_branch", tensor(I1, 1), options[:2], 0)
    for name, index in {
        "middle": 1,
        "last": 2,
        "past_the_end": 3,
        "negative": -1,
        "minus_two": -2,
        "least": I32.min,
    }.items():
        yield branching("case", f"index_{name}", tensor(I32, index), options, 1 if index == 1 else 2)
    yield branching("case", "one_branch", tensor(I32, 5), options[:1], 0)
    for first in True, False:
        yield with_token_and_pair("if", tensor(I1, first), first)
        yield with_token_and_pair("case", tensor(I32, not first), first)

    good, taking, other, two = typed(" -> f32"), typed("f32 -> f32"), typed(" -> i32"), typed(" -> f32; f32")
    for op, selector, (inputs, outputs, results) in (
        ("if", "i1", ("C1", "C2", "C3")),
        ("case", "i32", ("C2", "C3", "C4")),
    ):
        broken = Breaker(op, f"{selector} -> f32", [good, good])
        yield broken("I1", "selector_type", "i64 -> _")
        yield broken("I1", "selector_not_scalar", f"1x{selector} -> _")
        yield broken(inputs, "first_branch_takes_an_argument", regions=[taking, good])
        yield broken(inputs, "second_branch_takes_an_argument", regions=[good, taking])
        yield broken(outputs, "branch_types", regions=[good, other])
        yield broken(outputs, "branch_shapes", regions=[good, typed(" -> 2xf32")])
        yield broken(outputs, "branch_result_counts", regions=[good, two])
        yield broken(results, "result_type", "_ -> f64")
        yield broken(results, "result_count", "_ -> f32; f32")
    yield broken("C1", "no_branches", regions=[])
    yield broken("C3", "third_branch_type", regions=[good, good, other])


def counting_loop(name: str, start: int, limit: int, step: int, a: Tensor, b: Tensor) -> Vector:
    """Swaps `a` and `b` on every trip."""
    inside = a.type.removeprefix("tensor<").removesuffix(">")
    state: dict[str, object] = {"i": I32, "a": inside, "b": inside}
    cond = region(state, [f"%more = {compare_op('LT', 'i', 'arg1', I32)}"], {"more": I1})
    body = region(state, ["%next = stablehlo.add %i, %arg2 : tensor<i32>"], {"next": I32, "b": inside, "a": inside})
    types = f"tensor<i32>, {a.type}, {a.type}"
    trips = len(range(start, limit, step))
    return program(
        "while",
        name,
        [*(tensor(I32, v) for v in (start, limit, step)), a, b],
        [tensor(I32, start + trips * step), *([b, a] if trips % 2 else [a, b])],
        f'%r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({{\n{cond}\n}}, {{\n{body}\n}}) : ({types}) -> ({types})',
        f"return %r#0, %r#1, %r#2 : {types}",
    )


NESTED = """
%zero = stablehlo.constant dense<0> : tensor<i32>
%one = stablehlo.constant dense<1> : tensor<i32>
%r:2 = stablehlo.while(%i = %zero, %row = %arg1) : tensor<i32>, tensor<5xi32>
cond {
  %more = stablehlo.compare LT, %i, %arg0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.return %more : tensor<i1>
} do {
  %inner:2 = stablehlo.while(%j = %zero, %sum = %zero) : tensor<i32>, tensor<i32>
  cond {
    %again = stablehlo.compare LE, %j, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %again : tensor<i1>
  } do {
    %item = stablehlo.dynamic_slice %arg1, %j, sizes = [1] : (tensor<5xi32>, tensor<i32>) -> tensor<1xi32>
    %term = stablehlo.reshape %item : (tensor<1xi32>) -> tensor<i32>
    %added = stablehlo.add %sum, %term : tensor<i32>
    %k = stablehlo.add %j, %one : tensor<i32>
    stablehlo.return %k, %added : tensor<i32>, tensor<i32>
  }
  %cell = stablehlo.reshape %inner#1 : (tensor<i32>) -> tensor<1xi32>
  %written = stablehlo.dynamic_update_slice %row, %cell, %i
    : (tensor<5xi32>, tensor<1xi32>, tensor<i32>) -> tensor<5xi32>
  %next = stablehlo.add %i, %one : tensor<i32>
  stablehlo.return %next, %written : tensor<i32>, tensor<5xi32>
}
return %r#1 : tensor<5xi32>"""


@generator
def while_loop() -> Vectors:
    for suffix, (a, b) in samples(2):
        yield counting_loop(f"three_swaps{suffix}", 0, 3, 1, a, b)
    trips = {"no_trips": (5, 5, 1), "starts_past_the_limit": (9, 2, 1), "one_trip": (0, 1, 1), "overshoots": (-3, 8, 3)}
    for name, (start, limit, step) in (trips | {"many_trips": (0, 1001, 1)}).items():
        yield counting_loop(name, start, limit, step, tensor(F32, [1, 2]), tensor(F32, [3, 4]))
    yield counting_loop("empty_state", 0, 3, 1, tensor(F32, []), tensor(F32, []))
    row = [3, 1, 4, 1, 5]
    prefix_sums = tensor(I32, [*(sum(row[: i + 1]) for i in range(4)), row[4]])
    yield program("while", "nested_loops_read_the_original", [tensor(I32, 4), tensor(I32, row)], [prefix_sums], NESTED)

    cond, body = typed("f32; i32 -> i1"), typed("f32; i32 -> f32; i32")
    broken = Breaker("while", "f32; i32 -> f32; i32", [cond, body])
    for name, signature in {
        "argument_count": "f32 -> i1",
        "argument_type": "f32; i64 -> i1",
        "result_not_boolean": "f32; i32 -> i32",
        "result_not_scalar": "f32; i32 -> 1xi1",
        "two_results": "f32; i32 -> i1; i1",
    }.items():
        yield broken("C1", name, regions=[typed(signature), body])
    for name, signature in {
        "argument_count": "f32 -> f32; i32",
        "argument_type": "f64; i32 -> f32; i32",
        "result_count": "f32; i32 -> f32",
        "results_swapped": "f32; i32 -> i32; f32",
        "result_shape": "f32; i32 -> f32; 2xi32",
    }.items():
        yield broken("C2", name, regions=[cond, typed(signature)])
    yield broken("C3", "result_type", "_ -> f32; i64")
    yield broken("C3", "result_count", "_ -> f32")


@generator
def tuples() -> Vectors:
    for suffix, (a, b) in samples(2):
        pair = f"tuple<{a.type}, {b.type}>"
        for op, index in ("tuple", 0), ("get_tuple_element", 1):
            lines = [
                f"%pair = stablehlo.tuple %arg0, %arg1 : {pair}",
                f"%r = stablehlo.get_tuple_element %pair[{index}] : ({pair}) -> {a.type}",
            ]
            yield program(op, f"pair{suffix}", [a, b], [[a, b][index]], *lines, f"return %r : {a.type}")
    inner = f"tuple<tensor<2xi32>, {TOKEN}>"
    outer = f"tuple<tuple<>, tensor<f32>, {inner}>"
    operands = [tensor(F32, 2.5), tensor(I32, [3, 4])]
    for op in "tuple", "get_tuple_element":
        yield program(
            op,
            "nested",
            operands,
            operands,
            NEW_TOKEN,
            '%none = "stablehlo.tuple"() : () -> tuple<>',
            f"%inner = stablehlo.tuple %arg1, %token : {inner}",
            f"%outer = stablehlo.tuple %none, %arg0, %inner : {outer}",
            f"%a = stablehlo.get_tuple_element %outer[1] : ({outer}) -> tensor<f32>",
            f"%again = stablehlo.get_tuple_element %outer[2] : ({outer}) -> {inner}",
            f"%b = stablehlo.get_tuple_element %again[0] : ({inner}) -> tensor<2xi32>",
            "return %a, %b : tensor<f32>, tensor<2xi32>",
        )

    broken = Breaker("tuple", "f32; i32 -> _")
    yield broken("C1", "order", "_ -> tuple<tensor<i32>, tensor<f32>>")
    yield broken("C1", "count", "_ -> tuple<tensor<f32>>")
    yield broken("C1", "result_not_a_tuple", "_ -> f32")
    broken = Breaker("get_tuple_element", "tuple<tensor<f32>, tensor<i32>> -> i32", index=i32(1))
    yield broken("I1", "operand_not_a_tuple", "2xi32 -> _")
    yield broken("C1", "negative", index=i32(-1))
    yield broken("C1", "past_the_end", index=i32(2))
    yield broken("C2", "other_element", index=i32(0))


@generator
def optimization_barrier() -> Vectors:
    op = "optimization_barrier"
    for suffix, values in samples(2):
        if not suffix:
            yield Vector(op, "pair", values, values, source="formula")
    mixed = [tensor(I32, 3), tensor(F32, [[-0.0, 1]]), tensor(I1, [])]
    yield Vector(op, "mixed_types", mixed, mixed, source="formula")
    barrier = f"%r:2 = stablehlo.optimization_barrier %token, %arg0 : {TOKEN}, tensor<i32>"
    yield program(op, "token", mixed[:1], mixed[:1], NEW_TOKEN, barrier, "return %r#1 : tensor<i32>")

    broken = Breaker(op, "2xf32; i32 -> _")
    yield broken("C1", "element_type", "_ -> 2xf32; i64")
    yield broken("C1", "shape", "_ -> 3xf32; i32")
    yield broken("C1", "count", "_ -> 2xf32")


@generator
def composite() -> Vectors:
    def function(type: str, *ops: str, returned: str = "%b, %a") -> str:
        lines = [f"func.func private @expansion(%a: {type}, %b: {type}) -> ({type}, {type}) {{", *ops]
        return "\n  ".join([*lines, f"return {returned} : {type}, {type}"]) + "\n}"

    attributes = {"name": '"example.swap"', "decomposition": "@expansion"}
    for suffix, (a, b) in samples(2):
        yield Vector(
            "composite", f"swaps{suffix}", [a, b], [b, a], attributes, source="formula", functions=function(a.type)
        )
    ops = ["%sum = stablehlo.add %a, %b : tensor<2xf32>", "%difference = stablehlo.subtract %a, %b : tensor<2xf32>"]
    yield Vector(
        "composite",
        "attributes_and_version",
        [tensor(F32, [5, 1]), tensor(F32, [2, 7])],
        [tensor(F32, [5 + 2, 1 + 7]), tensor(F32, [5 - 2, 1 - 7])],
        attributes | {"name": '"example.v2.butterfly"', "composite_attributes": "{radix = 2 : i32}", "version": i32(3)},
        source="formula",
        functions=function("tensor<2xf32>", *ops, returned="%sum, %difference"),
    )

    def pack(symbol: str = "example.swap", decomposition: str = "@expansion") -> dict[str, str]:
        return {"name": f'"{symbol}"', "decomposition": decomposition}

    broken = Breaker("composite", "f32; f32 -> f32; f32", pack=pack)
    names = {"no_namespace": "swap", "empty_namespace": ".swap", "empty_name": "example.", "leading_digit": "1a.swap"}
    for vector in [
        *(broken("C1", what, symbol=symbol) for what, symbol in (names | {"space": "example.a b"}).items()),
        broken("C2", "undefined", decomposition="@missing"),
        broken("C3", "input_count", "f32 -> _"),
        broken("C3", "input_type", "f32; f64 -> _"),
        broken("C4", "result_count", "_ -> f32"),
        broken("C4", "result_type", "_ -> f32; 1xf32"),
    ]:
        yield replace(vector, functions=function("tensor<f32>"))


@generator
def custom_call() -> Vectors:
    """The spec names only three targets, all for buffers, and asks no backend to have them."""
    for suffix, (value,) in samples(1):
        buffer = value.type.replace("tensor", "memref")
        yield program(
            "custom_call",
            f"pin_and_unpin{suffix}",
            [value],
            [value],
            f"%buffer = stablehlo.custom_call @Pin(%arg0) {{api_version = 4 : i32}} : ({value.type}) -> {buffer}",
            f"%r = stablehlo.custom_call @Unpin(%buffer) {{api_version = 4 : i32}} : ({buffer}) -> {value.type}",
            f"return %r : {value.type}",
        ).optional("dialect" if isinstance(value.element, Quantized) else "convention")

    def alias(operand: int, output: str = "") -> str:
        fields = f"output_tuple_indices = [{output}], operand_index = {operand}, operand_tuple_indices = []"
        return f"[#stablehlo.output_operand_alias<{fields}>]"

    broken = Breaker("custom_call", "2xf32; 2xi32 -> 2xf32", call_target_name='"example"')
    yield broken("", "alias_types_differ", output_operand_aliases=alias(1))
    yield broken("", "alias_operand_past_the_end", output_operand_aliases=alias(2))
    yield broken("", "alias_into_a_tensor", output_operand_aliases=alias(0, "0"))
