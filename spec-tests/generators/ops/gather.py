"""`gather`, `dynamic_gather` and `torch_index_select`."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..attributes import structure
from ..draw import Draw
from ..elements import EVERY, F32, I8, I32, I64, INTEGERS, UI8, Element
from ..indexing import ELEMENTS, LAYOUTS, ROWS, WINDOWS, Layout
from ..tensor import Tensor, sizes, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator

NUMBERS = [
    "offset_dims",
    "collapsed_slice_dims",
    "operand_batching_dims",
    "start_indices_batching_dims",
    "start_index_map",
    "index_vector_dim",
]


def pack(slice_sizes: list[int] | None = None, indices_are_sorted: bool | None = None, **inputs: Any) -> Attributes:
    return {
        "dimension_numbers": structure("gather", **{name: inputs.get(name, []) for name in NUMBERS}),
        "slice_sizes": slice_sizes,
        "indices_are_sorted": indices_are_sorted,
    }


def gathered(name: str, layout: Layout, element: Element = F32, is_sorted: bool | None = None) -> Vector:
    operand = Draw().distinct(element, layout.shape)
    values = np.empty(layout.windowed_shape, object)
    for index, source in layout.positions(clamp=True):
        values[index] = operand.data[source]
    attributes = pack(indices_are_sorted=is_sorted, **vars(layout))
    return Vector("gather", name, [operand, layout.indices], [operand.holding(values)], attributes)


def twin(vector: Vector, element: Element = I64, constant: bool = True) -> Vector:
    slice_sizes = sizes(vector.attributes["slice_sizes"], element)
    operands = [*vector.operands, slice_sizes.constant() if constant else slice_sizes]
    return replace(
        vector, op="dynamic_gather", operands=operands, attributes={**vector.attributes, "slice_sizes": None}
    )


@generator
def gather() -> Vectors:
    for element in EVERY:
        yield gathered("rows", ROWS, element)
        yield twin(gathered("rows", ROWS, element))
    for name, layout in LAYOUTS.items():
        yield gathered(name, layout)
        if not layout.operand_batching_dims:
            yield twin(gathered(name, layout))
    for index in INTEGERS:
        yield gathered(f"extreme_{index}_indices", ELEMENTS.at([index.min, index.max, 1], index)).tagged("special")
    yield gathered("index_beyond_32_bits", ELEMENTS.at([2**32 + 1, 1 - 2**32], I64))
    yield gathered("size_beyond_the_index_type", replace(ELEMENTS, shape=[260]).at([127, -128, 100], I8))
    yield gathered("sorted_indices", ELEMENTS.at([0, 2, 2, 4]), is_sorted=True)
    yield gathered("windows", WINDOWS).dynamic()
    yield gathered("batching", LAYOUTS["batching"]).dynamic()
    for element in I32, UI8:
        yield twin(gathered(f"sizes_of_{element}", WINDOWS), element, constant=False).dynamic([0])
    yield twin(gathered("sizes_argument", WINDOWS), constant=False)
    yield twin(gathered("", WINDOWS), constant=False).constant_data(2)


@generator
def invalid_gather() -> Vectors:
    numbers: dict[str, Any] = {"offset_dims": [1, 2], "collapsed_slice_dims": [0, 1], "start_index_map": [0, 2]}
    static = Breaker("gather", "3x4x5x6xf32; 7x2xi32 -> 7x2x2xf32", (), pack, index_vector_dim=1, **numbers)
    dynamic = Breaker("dynamic_gather", "_ -> 7x2x2xf32", (), pack, **static.inputs)

    def both(labels: str, name: str, indices: str = "7x2xi32", result: str = "_", **changes: Any) -> Vectors:
        """`labels` holds the labels of `gather`, a slash, and those of `dynamic_gather`."""
        slice_sizes = changes.pop("slice_sizes", [1, 1, 2, 2])
        own, twins = labels.split("/")
        yield static(own, name, f"3x4x5x6xf32; {indices} -> {result}", slice_sizes=slice_sizes, **changes)
        yield dynamic(twins, name, f"3x4x5x6xf32; {indices}; {sizes(slice_sizes).constant()} -> {result}", **changes)

    yield from both("I2/I2", "float_indices", "7x2xf32")
    yield from both("C1 C22/C1 C13", "too_few_dimensions", result="7x2xf32", offset_dims=[1])
    yield from both("C1 C22/C1 C13", "too_many_dimensions", result="7x2x2x1xf32", offset_dims=[1, 2, 3])
    yield from both("C2/C2", "negative", index_vector_dim=-1)
    yield from both("C2/C2", "past_rank", "7xi32", index_vector_dim=2, start_index_map=[0])
    yield from both("C3/C3", "map_too_short", start_index_map=[0])
    yield from both("C3/C3", "map_too_long", start_index_map=[0, 2, 1])
    yield from both("C3/C3", "implicit_index_vector", "7xi32")
    yield from both("C4/C4", "repeated", offset_dims=[1, 1])
    yield from both("C4/C4", "unsorted", offset_dims=[2, 1])
    yield from both("C5/C5", "negative", offset_dims=[-1, 2])
    yield from both("C5/C5", "past_rank", offset_dims=[1, 3])
    yield from both("C6/C6", "collapsed_twice", collapsed_slice_dims=[0, 0])
    yield from both("C7/C6", "collapsed_unsorted", collapsed_slice_dims=[1, 0])
    yield from both("C8/C7", "negative", collapsed_slice_dims=[-1, 1])
    yield from both("C8/C7", "past_rank", collapsed_slice_dims=[0, 4])
    yield from both("C9/C8", "collapsed_size", slice_sizes=[1, 2, 2, 2])
    yield from both("C18/C9", "mapped_twice", start_index_map=[2, 2])
    yield from both("C19/C10", "negative", start_index_map=[-1, 2])
    yield from both("C19/C10", "past_rank", start_index_map=[0, 4])
    yield from both("C20 C22/C11 C13", "too_few_sizes", slice_sizes=[1, 1, 2])
    yield from both("C20 C22/C11 C13", "too_many_sizes", slice_sizes=[1, 1, 2, 2, 1])
    yield from both("C21/C12", "negative", slice_sizes=[-1, 1, 2, 2])
    yield from both("C21/C12", "too_large", result="7x2x7xf32", slice_sizes=[1, 1, 2, 7])
    yield from both("C22/C13", "batch_size", result="6x2x2xf32")
    yield from both("C22/C13", "offset_size", result="7x2x3xf32")
    yield from both("C22/C13", "rank", result="7x2x2x1xf32")
    yield from both("C23/C14", "element_type", result="7x2x2xi32")
    yield dynamic("I3", "float_sizes", "3x4x5x6xf32; 7x2xi32; 4xf32 -> _")

    numbers = {"collapsed_slice_dims": [2], "operand_batching_dims": [0, 1], "start_indices_batching_dims": [0, 1]}
    broken = Breaker(
        "gather",
        "2x2x5xf32; 2x2x1xi32 -> 2x2xf32",
        pack=pack,
        start_index_map=[2],
        index_vector_dim=2,
        slice_sizes=[1, 1, 1],
        **numbers,
    )
    yield broken("C6", "collapsed_and_batching", collapsed_slice_dims=[1])
    yield broken("C10", "unsorted", operand_batching_dims=[1, 0])
    yield broken("C11", "negative", operand_batching_dims=[-1, 1])
    yield broken("C11", "past_rank", operand_batching_dims=[0, 3])
    yield broken("C12", "batching_size", slice_sizes=[1, 2, 1])
    yield broken("C13", "repeated", start_indices_batching_dims=[0, 0])
    yield broken("C14", "negative", start_indices_batching_dims=[-1, 1])
    yield broken("C14", "past_rank", start_indices_batching_dims=[0, 3])
    yield broken("C15", "index_vector_batched", "2x1x5xf32; 2x2x1xi32 -> _", start_indices_batching_dims=[0, 2])
    yield broken("C16 C17", "unpaired", start_indices_batching_dims=[0])
    yield broken("C17", "sizes_differ", "2x3x5xf32; 2x2x1xi32 -> _")
    yield broken("C18", "mapped_and_batching", start_index_map=[1])


@generator
def torch_index_select() -> Vectors:
    def selected(name: str, operand: Tensor, index: Tensor, dim: int, batch_dims: int) -> Vector:
        shape = [*operand.shape[:dim], *index.shape[batch_dims:], *operand.shape[dim + 1 :]]
        values = np.empty(shape, object)
        for batch in np.ndindex(operand.shape[:batch_dims]):
            values[batch] = np.take(operand.data[batch], np.array(index.data[batch], int), dim - batch_dims)
        attributes = {"dim": dim, "batch_dims": batch_dims}
        return Vector("torch_index_select", name, [operand, index], [operand.holding(values)], attributes)

    for element in EVERY:
        yield selected("rows", Draw().distinct(element, [3, 2]), tensor(I32, [2, 0]), 0, 0)
    block = Draw().distinct(F32, [2, 3, 4])
    yield selected("middle", block, tensor(I64, [[2, 0], [1, 1]]), 1, 0)
    yield selected("scalar_index", block, tensor(I32, 3), 2, 0)
    yield selected("batched", block, tensor(I32, [[2, 0], [1, 2]]), 1, 1)
    yield selected("batched_with_a_gap", block, tensor(I32, [[3, 0], [1, 2]]), 2, 1)
    batched = selected("negative_dimensions", block, tensor(I32, [[3, 0], [1, 2]]), 2, 1)
    yield replace(batched, attributes={"dim": -1, "batch_dims": -1}).optional("convention")
    yield selected("no_indices", block, tensor(I32, []), 1, 0)

    broken = Breaker("torch_index_select", "3x2xf32; 4xi32 -> 4x2xf32", dim=0, batch_dims=0)
    yield broken("", "dim_past_rank", dim=2)
    yield broken("", "result_shape", "_ -> 3x2xf32")
