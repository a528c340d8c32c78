"""`scatter`. Where indices repeat, the body gives the same result in any order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..attributes import structure
from ..draw import Draw, fitting
from ..elements import BF16, EVERY, F32, F64, I8, I32, I64, INTEGERS, Element
from ..indexing import ELEMENTS, LAYOUTS, ROWS, WINDOWS, Layout
from ..points import INF, NAN
from ..regions import Body, argmax, binary, keep, monoid, typed, wrong_reducers
from ..tensor import Tensor, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator

NUMBERS = {
    "update_window_dims": "offset_dims",
    "inserted_window_dims": "collapsed_slice_dims",
    "input_batching_dims": "operand_batching_dims",
    "scatter_indices_batching_dims": "start_indices_batching_dims",
    "scatter_dims_to_operand_dims": "start_index_map",
    "index_vector_dim": "index_vector_dim",
}


def pack(**inputs: Any) -> Attributes:
    return {"scatter_dimension_numbers": structure("scatter", **{name: inputs.get(name, []) for name in NUMBERS})}


def scattered(name: str, layout: Layout, inputs: Sequence[Tensor], updates: Sequence[Tensor], body: Body) -> Vector:
    results = [t.data.copy() for t in inputs]
    for index, target in layout.positions(clamp=False):
        if all(0 <= k < n for k, n in zip(target, layout.shape, strict=True)):
            values = body.function(*(result[target] for result in results), *(t.data[index] for t in updates))
            for result, value in zip(results, values, strict=True):
                result[target] = value
    attributes = pack(**{own: getattr(layout, field) for own, field in NUMBERS.items()})
    operands = [*inputs, layout.indices, *updates]
    return Vector("scatter", name, operands, list(map(tensor, body.results, results)), attributes, [body])


def drawn(name: str, layout: Layout, body: Body | None = None, element: Element = I32) -> Vector:
    inputs, updates = (
        Draw(1).distinct(element, layout.shape),
        Draw(2).distinct(element, layout.windowed_shape, first=30),
    )
    return scattered(name, layout, [inputs], [updates], body or binary("subtract", element))


@generator
def scatter() -> Vectors:
    def accumulated(draw: Draw, element: Element) -> Vector:
        return scattered(
            "accumulates", ROWS, [draw.small(element, [3, 2])], [draw.small(element, [2, 2])], monoid(element)[0]
        )

    for element in EVERY:
        yield drawn("replaces_rows", ROWS, keep("b", element), element)
        yield fitting(accumulated, element)
    for name, layout in LAYOUTS.items():
        yield drawn(name, layout)
    for op in "add", "multiply", "maximum", "minimum":
        for element in I32, F32:
            updates = tensor(element, [-3, 9, 7, -2])
            inputs = Draw().distinct(element, [5])
            yield scattered(
                f"repeated_indices_{op}", LAYOUTS["repeated_indices"], [inputs], [updates], binary(op, element)
            )
    yield drawn("overlapping_windows", WINDOWS.at([[0, 0], [1, 1], [1, 2]]), binary("add", F32), F32)
    yield drawn("update_minus_input", ELEMENTS, binary("subtract", I32, swapped=True))
    yield drawn("keeps_input", ELEMENTS, keep("a", I32))
    yield drawn("promotes", ELEMENTS.at([1, 1, 1, 1, 3]), binary("add", I32), I8)
    yield drawn("promotes", ELEMENTS.at([1] * 9), binary("add", F32), BF16)
    for index in INTEGERS:
        yield drawn(f"extreme_{index}_indices", ELEMENTS.at([index.min, index.max, 1], index)).tagged("special")
    yield drawn("window_at_extreme_indices", WINDOWS.at([[I64.max, 0], [0, I64.min], [1, 1]], I64)).tagged("special")
    yield drawn("index_beyond_32_bits", ELEMENTS.at([2**32 + 1, 2 - 2**32, 4], I64))
    yield drawn("size_beyond_the_index_type", replace(ELEMENTS, shape=[260]).at([127, -128, 100], I8))
    yield drawn("empty_input", replace(ROWS, shape=[3, 0], slice_sizes=[1, 0]))
    yield drawn("windows", WINDOWS).dynamic([0])
    yield drawn("batching", LAYOUTS["batching"]).dynamic()
    promised = drawn("sorted_and_unique", ELEMENTS.at([0, 2, 3]))
    yield replace(promised, attributes={**promised.attributes, "indices_are_sorted": True, "unique_indices": True})
    special = [tensor(F32, [-0.0, 1, INF, NAN, 2])], [tensor(F32, [3, 0.0, NAN])]
    yield scattered("special_values", ELEMENTS, *special, binary("maximum", F32)).tagged("special")
    pair = [tensor(F32, [1, 5, 1, 7, 1]), tensor(I32, [9] * 5)]
    pair_updates = [tensor(F32, [6, 2, 8, 8]), tensor(I32, [0, 1, 2, 3])]
    yield scattered("two_inputs", LAYOUTS["repeated_indices"], pair, pair_updates, argmax(F32))

    once = drawn("operand_survives", ELEMENTS, keep("b", I32))
    body = f"""
%r = "stablehlo.scatter"(%arg0, %arg1, %arg2) ({{
{once.regions[0]}
}}) {{scatter_dimension_numbers = {once.attributes["scatter_dimension_numbers"]}}}
  : (tensor<5xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<5xi32>
%old = stablehlo.optimization_barrier %arg0 : tensor<5xi32>
return %r, %old : tensor<5xi32>, tensor<5xi32>"""
    yield replace(once, attributes={}, regions=(), body=body, results=[*once.results, once.operands[0]])


@generator
def invalid_scatter() -> Vectors:
    add, pair = [binary("add", F32)], [typed("f32; f32; f32; f32 -> f32; f32")]
    block, windows = "3x4x5x6xf32", "7x2x2xf32"
    broken = Breaker(
        "scatter",
        f"{block}; 7x2xi32; {windows} -> {block}",
        add,
        pack,
        update_window_dims=[1, 2],
        inserted_window_dims=[0, 1],
        scatter_dims_to_operand_dims=[0, 2],
        index_vector_dim=1,
    )
    yield broken("I2", "float_indices", f"{block}; 7x2xf32; {windows} -> _")
    yield broken(
        "C1", "input_shapes", f"{block}; 3x4x5x7xf32; 7x2xi32; {windows}; {windows} -> {block}; 3x4x5x7xf32", pair
    )
    yield broken("C2 C4", "too_few_dimensions", inserted_window_dims=[0])
    yield broken("C2 C4", "too_many_dimensions", inserted_window_dims=[0, 1, 2])
    yield broken("C3", "update_shapes", f"{block}; {block}; 7x2xi32; {windows}; 7x2x3xf32 -> {block}; {block}", pair)
    for name, updates in {"update_count": "6x2x2", "window_too_large": "7x2x7", "update_rank": "7x2x2x1"}.items():
        yield broken("C4", name, f"{block}; 7x2xi32; {updates}xf32 -> _")
    yield broken("C5 C23", "no_inputs", "7x2xi32 -> ")
    yield broken("C5", "update_missing", f"{block}; {block}; 7x2xi32; {windows} -> {block}; {block}", pair)
    yield broken("C6", "update_type", f"{block}; 7x2xi32; 7x2x2xf16 -> _")
    yield broken("C7 C4", "repeated", update_window_dims=[1, 1])
    yield broken("C7", "unsorted", update_window_dims=[2, 1])
    yield broken("C8 C4", "negative", update_window_dims=[-1, 2])
    yield broken("C8 C4", "past_rank", update_window_dims=[1, 3])
    yield broken("C9", "inserted_twice", inserted_window_dims=[0, 0])
    yield broken("C10", "unsorted", inserted_window_dims=[1, 0])
    yield broken("C11", "negative", inserted_window_dims=[-1, 1])
    yield broken("C11", "past_rank", inserted_window_dims=[0, 4])
    yield broken("C19", "map_too_short", scatter_dims_to_operand_dims=[0])
    yield broken("C19", "map_too_long", scatter_dims_to_operand_dims=[0, 2, 1])
    yield broken("C19", "implicit_index_vector", f"{block}; 7xi32; {windows} -> _")
    yield broken("C20", "mapped_twice", scatter_dims_to_operand_dims=[2, 2])
    yield broken("C21", "negative", scatter_dims_to_operand_dims=[-1, 2])
    yield broken("C21", "past_rank", scatter_dims_to_operand_dims=[0, 4])
    yield broken("C22", "negative", index_vector_dim=-1)
    yield broken(
        "C22", "past_rank", f"{block}; 7xi32; {windows} -> _", index_vector_dim=2, scatter_dims_to_operand_dims=[0]
    )
    for name, regions in wrong_reducers().items():
        yield broken("C23", name, regions=regions)
    yield broken("C23", "body_narrower", "_ -> 3x4x5x6xf16", [typed("f16; f16 -> f16")])
    yield broken("C23", "body_of_another_kind", "_ -> 3x4x5x6xi32", [typed("i32; i32 -> i32")])
    yield broken("C24", "shape", "_ -> 3x4x5x7xf32")
    yield broken("C25", "element_type", "_ -> 3x4x5x6xf64")
    yield broken("C25", "not_promoted", regions=[binary("add", F64)])

    broken = Breaker(
        "scatter",
        "2x2x5xf32; 2x2x1xi32; 2x2xf32 -> 2x2x5xf32",
        add,
        pack,
        inserted_window_dims=[2],
        input_batching_dims=[0, 1],
        scatter_indices_batching_dims=[0, 1],
        scatter_dims_to_operand_dims=[2],
        index_vector_dim=2,
    )
    yield broken("C9", "inserted_and_batching", inserted_window_dims=[1])
    yield broken("C12", "unsorted", input_batching_dims=[1, 0])
    yield broken("C13", "negative", input_batching_dims=[-1, 1])
    yield broken("C13", "past_rank", input_batching_dims=[0, 3])
    yield broken("C14", "repeated", scatter_indices_batching_dims=[0, 0])
    yield broken("C15", "negative", scatter_indices_batching_dims=[-1, 1])
    yield broken("C15", "past_rank", scatter_indices_batching_dims=[0, 3])
    yield broken(
        "C16",
        "index_vector_batched",
        "2x1x5xf32; 2x2x1xi32; 2x2xf32 -> 2x1x5xf32",
        scatter_indices_batching_dims=[0, 2],
    )
    yield broken("C17 C18", "unpaired", scatter_indices_batching_dims=[0])
    yield broken("C18", "sizes_differ", "2x3x5xf32; 2x2x1xi32; 2x2xf32 -> 2x3x5xf32")
    yield broken("C20", "mapped_and_batching", scatter_dims_to_operand_dims=[1])
