"""Ops that cut a box out of a tensor or put one in: the slices and the pads."""

from collections.abc import Sequence
from dataclasses import replace

from ..draw import Draw
from ..elements import EVERY, F32, I8, I32, I64, INTEGERS, QI8, UI8, Element, Scalar, per_axis, quantized
from ..tensor import Shape, Tensor, sizes, tensor
from ..vector import Breaker, Vector, Vectors, generator
from ..windows import pad_model
from .shape import SIZES_OF_ELEMENT, SPECIAL


def attributes_as_operands(vector: Vector, op: str, element: Element = I64, constant: bool = True) -> Vector:
    lists = [sizes(values, element) for values in vector.attributes.values()]
    operands = [*vector.operands, *(t.constant() if constant else t for t in lists)]
    return replace(vector, op=op, operands=operands, attributes={})


def with_twin(vector: Vector, op: str) -> Vectors:
    yield vector
    yield attributes_as_operands(vector, op)


def run_time_twins(vector: Vector, op: str, elements: Sequence[Element]) -> Vectors:
    for element in elements:
        yield attributes_as_operands(vector, op, element, False).named(f"arguments_of_{element}").dynamic([0])
    yield attributes_as_operands(vector, op, I32, False).named("arguments")
    yield attributes_as_operands(vector, op, I32, False).constant_data(len(vector.operands))


def sliced(name: str, operand: Tensor, start: list[int], limit: list[int], strides: list[int]) -> Vector:
    result = operand.holding(operand.data[tuple(map(slice, start, limit, strides))])
    attributes = {"start_indices": start, "limit_indices": limit, "strides": strides}
    return Vector("slice", name, [operand], [result], attributes)


@generator
def static_slice() -> Vectors:
    twin = "real_dynamic_slice"
    for element in EVERY:
        yield from with_twin(sliced("strided", Draw().distinct(element, [3, 4]), [1, 0], [3, 4], [1, 2]), twin)
    boxes = {
        "whole": ([0, 0], [4, 7], [1, 1]),
        "inner": ([1, 2], [3, 6], [1, 1]),
        "whole_rows": ([1, 0], [3, 7], [1, 1]),
        "stride_rounds_up": ([0, 1], [4, 6], [3, 2]),
        "stride_past_limit": ([2, 3], [4, 7], [5, 100]),
        "empty": ([1, 3], [3, 3], [1, 2]),
        "empty_at_the_end": ([4, 7], [4, 7], [1, 1]),
    }
    for name, box in boxes.items():
        yield from with_twin(sliced(name, Draw().distinct(F32, [4, 7]), *box), twin)
    yield sliced("rank_three", Draw().distinct(F32, [3, 4, 5]), [1, 0, 2], [3, 4, 5], [1, 3, 2])
    yield sliced("scalar", tensor(F32, 4), [], [], [])
    yield sliced("special_values", SPECIAL, [0, 1], [2, 6], [1, 1]).tagged("special")
    for element in SIZES_OF_ELEMENT:
        yield sliced("long", Draw().distinct(element, [75]), [3], [74], [2])
    corner = sliced("corner", Draw().distinct(F32, [3, 4]), [1, 1], [3, 4], [1, 2])
    yield corner.dynamic(results=False)
    yield from run_time_twins(corner, twin, [I32, UI8])

    broken = Breaker("slice", "3x4xf32 -> 2x2xf32", start_indices=[1, 0], limit_indices=[3, 4], strides=[1, 2])
    yield broken(
        "I1", "per_axis", f"2x4x{per_axis(0, 2)} -> 2x2x{per_axis(0, 2)}", start_indices=[0, 0], limit_indices=[2, 4]
    )
    yield broken("C1", "element_type", "_ -> 2x2xi32")
    for attribute, values in broken.inputs.items():
        yield broken("C2", f"{attribute}_too_short", **{attribute: values[:1]})
        yield broken("C2", f"{attribute}_too_long", **{attribute: [*values, 1]})
    yield broken("C2", "all_too_short", "3x4x1xf32 -> _")
    yield broken("C3", "negative_start", start_indices=[-1, 0], limit_indices=[1, 4])
    yield broken("C3", "start_past_limit", "_ -> 0x2xf32", start_indices=[3, 0], limit_indices=[2, 4])
    yield broken("C3", "limit_past_size", start_indices=[2, 0], limit_indices=[4, 4])
    yield broken("C4", "zero_stride", strides=[1, 0])
    yield broken("C4", "negative_stride", strides=[-1, 2])
    yield broken("C5", "rounds_down", "_ -> 2x1xf32", strides=[1, 3])
    yield broken("C5", "ignores_stride", "_ -> 2x4xf32")

    broken = Breaker(twin, "3x4xf32; 2xi32; 2xi32; 2xi32 -> ?x?xf32")
    yield broken("", "too_few_starts", "3x4xf32; 1xi32; 2xi32; 2xi32 -> _")
    yield broken("", "too_many_limits", "3x4xf32; 2xi32; 3xi32; 2xi32 -> _")
    yield broken("", "too_few_strides", "3x4xf32; 2xi32; 2xi32; 1xi32 -> _")


def padded(name: str, operand: Tensor, fill: Scalar, low: list[int], high: list[int], interior: list[int]) -> Vector:
    result = operand.holding(pad_model(operand.data, fill, low, high, interior))
    attributes = {"edge_padding_low": low, "edge_padding_high": high, "interior_padding": interior}
    return Vector("pad", name, [operand, operand.holding(fill)], [result], attributes)


@generator
def pad() -> Vectors:
    twin = "dynamic_pad"
    for element in EVERY:
        yield from with_twin(
            padded("all_three", Draw().distinct(element, [2, 2], first=2), 1, [1, 0], [0, 2], [0, 1]), twin
        )
    paddings = {
        "nothing": ([0, 0], [0, 0], [0, 0]),
        "low": ([1, 2], [0, 0], [0, 0]),
        "high": ([0, 0], [2, 1], [0, 0]),
        "interior": ([0, 0], [0, 0], [2, 1]),
        "negative_low": ([-1, -2], [0, 0], [0, 0]),
        "negative_high": ([0, 0], [-1, -2], [0, 0]),
        "shifts": ([-1, 2], [1, -2], [0, 0]),
        "crops_into_interior": ([-1, -2], [-2, -1], [2, 2]),
        "crops_onto_element": ([-2, -3], [0, -3], [1, 2]),
        "crops_everything": ([-3, 0], [0, 1], [0, 0]),
        "crops_past_the_operand": ([-5, 6], [4, -7], [0, 0]),
    }
    for name, amounts in paddings.items():
        yield from with_twin(padded(name, Draw().distinct(F32, [3, 4]), -1, *amounts), twin)
    for seed in range(8):
        draw = Draw(seed)
        amounts = draw.integers(3, -1, 2), draw.integers(3, -1, 1), draw.integers(3, 0, 1)
        yield padded(f"mixed_{seed}", draw.distinct(I32, [2, 3, 2]), 0, *amounts)
    yield from with_twin(padded("empty_operand", Draw().distinct(F32, [0, 2]), 7, [1, 0], [1, 0], [3, 1]), twin)
    yield padded("interior_of_one_element", tensor(F32, [5]), 7, [0], [1], [4])
    yield padded("scalar", tensor(F32, 5), 7, [], [], [])
    yield padded("special_values", SPECIAL, -0.0, [0, 1], [1, 0], [0, 0]).tagged("special")
    yield padded("long", Draw().distinct(I8, [35]), -1, [33], [2], [1])
    mixed = padded("mixed", Draw().distinct(F32, [2, 3]), -1, [1, -1], [0, 2], [1, 0])
    yield mixed.dynamic()
    yield from run_time_twins(mixed, twin, [I8, I64])

    broken = Breaker(
        "pad", "2x3xf32; f32 -> 4x5xf32", edge_padding_low=[1, 0], edge_padding_high=[0, 2], interior_padding=[1, 0]
    )
    yield broken("I2", "padding_value_not_scalar", "2x3xf32; 1xf32 -> _")
    yield broken("C1", "padding_value_type", "2x3xf32; f64 -> _")
    yield broken("C1", "padding_value_scale", f"2x3x{QI8}; {quantized(1.0)} -> 4x5x{QI8}")
    yield broken("C1", "result_type", "_ -> 4x5xf64")
    for attribute, values in broken.inputs.items():
        yield broken("C2", f"{attribute}_too_short", **{attribute: values[:1]})
        yield broken("C2", f"{attribute}_too_long", **{attribute: [*values, 0]})
    yield broken("C2", "all_too_short", "2x3x1xf32; f32 -> 4x5x1xf32")
    yield broken("C3", "negative_interior", "_ -> 2x5xf32", interior_padding=[-1, 0])
    yield broken("C4", "interior_after_last", "_ -> 5x5xf32")
    yield broken("C4", "negative_size", "_ -> 4x0xf32", edge_padding_high=[0, -4])

    broken = Breaker(twin, "2xf32; f32; 1xi32; 1xi32; 1xi32 -> ?xf32")
    yield broken("I2", "padding_value_not_scalar", "2xf32; 1xf32; 1xi32; 1xi32; 1xi32 -> _")
    yield broken("C1", "padding_value_type", "2xf32; f64; 1xi32; 1xi32; 1xi32 -> _")
    yield broken("C1", "result_type", "_ -> ?xf64")
    yield broken("C2", "all_too_long", "2xf32; f32; 2xi32; 2xi32; 2xi32 -> _")
    yield broken("C2", "low_too_long", "2xf32; f32; 2xi32; 1xi32; 1xi32 -> _")
    yield broken("C2", "high_too_long", "2xf32; f32; 1xi32; 2xi32; 1xi32 -> _")
    yield broken("C2", "interior_too_long", "2xf32; f32; 1xi32; 1xi32; 2xi32 -> _")
    one, minus_one = sizes([1]).constant(), sizes([-1]).constant()
    yield broken("C3", "negative_interior", f"2xf32; f32; {one}; {one}; {minus_one} -> 3xf32")
    yield broken("C4", "result_size", f"2xf32; f32; {one}; {one}; {one} -> 6xf32")


def clamped_box(shape: Shape, starts: Sequence[int], box: Shape) -> tuple[slice, ...]:
    corner = [min(max(start, 0), n - size) for n, start, size in zip(shape, starts, box, strict=True)]
    return tuple(slice(start, start + size) for start, size in zip(corner, box, strict=True))


def read_and_write(name: str, operand: Tensor, starts: list[int], box: list[int], index: Element = I32) -> list[Vector]:
    indices = [sizes(start, index) for start in starts]
    where = clamped_box(operand.shape, starts, box)
    update = Draw(1).distinct(operand.element, box, first=50)
    updated = operand.data.copy()
    updated[where] = update.data if box else update.data.item()
    return [
        Vector(
            "dynamic_slice", name, [operand, *indices], [operand.holding(operand.data[where])], {"slice_sizes": box}
        ),
        Vector("dynamic_update_slice", name, [operand, update, *indices], [operand.holding(updated)]),
    ]


@generator
def dynamic_slices() -> Vectors:
    for element in EVERY:
        yield from read_and_write("inner", Draw().distinct(element, [3, 4]), [1, 1], [2, 2])
    matrix = Draw().distinct(F32, [4, 5])
    boxes = {
        "origin": ([0, 0], [2, 3]),
        "last_position": ([2, 2], [2, 3]),
        "one_past_the_last_clamps": ([3, 1], [2, 3]),
        "negative_clamps": ([1, -1], [2, 3]),
        "whole": ([2, -2], [4, 5]),
        "whole_rows": ([1, 3], [2, 5]),
        "nothing": ([9, 1], [0, 2]),
    }
    for name, (starts, box) in boxes.items():
        yield from read_and_write(name, matrix, starts, box)
    for index in INTEGERS:
        for vector in read_and_write(f"extreme_{index}_indices", matrix, [index.min, index.max], [2, 2], index):
            yield vector.tagged("special")
    yield from read_and_write("index_beyond_32_bits", matrix, [2**32, 1 - 2**32], [2, 2], I64)
    yield from read_and_write("size_beyond_the_index_type", Draw().distinct(I32, [260]), [120], [3], I8)
    yield from read_and_write("rank_three", Draw().distinct(I32, [3, 2, 4]), [1, 1, 2], [2, 1, 2])
    yield from read_and_write("scalar", tensor(F32, 3), [], [])
    yield from read_and_write("empty", Draw().distinct(F32, [0, 3]), [1, 1], [0, 2])
    read, write = read_and_write("inner", matrix, [1, 4], [2, 2])
    yield read.dynamic(results=False)
    yield write.dynamic()
    yield write.dynamic([0], results=False)
    yield write.named("update").dynamic([1], results=False)
    body = """
%r = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2, %arg3
  : (tensor<4x5xf32>, tensor<2x2xf32>, tensor<i32>, tensor<i32>) -> tensor<4x5xf32>
%old = stablehlo.negate %arg0 : tensor<4x5xf32>
return %r, %old : tensor<4x5xf32>, tensor<4x5xf32>"""
    yield replace(write, name="operand_survives", body=body, results=[*write.results, matrix.holding(-matrix.data)])

    broken = Breaker("dynamic_slice", "3x4xf32; i32; i32 -> 2x2xf32", slice_sizes=[2, 2])
    yield broken("I2", "float_indices", "3x4xf32; f32; f32 -> _")
    yield broken("I2", "indices_not_scalar", "3x4xf32; 1xi32; 1xi32 -> _")
    yield broken("C1", "element_type", "_ -> 2x2xi32")
    yield broken("C2", "too_few_indices", "3x4xf32; i32 -> _")
    yield broken("C2", "too_many_indices", "3x4xf32; i32; i32; i32 -> _")
    yield broken("C2", "too_few_sizes", "_ -> 2xf32", slice_sizes=[2])
    yield broken("C2", "too_few_of_both", "3x4x2xf32; i32; i32 -> _")
    yield broken("C3", "index_types", "3x4xf32; i32; i64 -> _")
    yield broken("C4 C5", "negative_size", slice_sizes=[2, -1])
    yield broken("C4", "too_large", "_ -> 4x2xf32", slice_sizes=[4, 2])
    yield broken("C5", "shape", "_ -> 2x3xf32")

    broken = Breaker("dynamic_update_slice", "3x4xf32; 2x2xf32; i32; i32 -> 3x4xf32")
    yield broken("I3", "float_indices", "3x4xf32; 2x2xf32; f32; f32 -> _")
    yield broken("I3", "indices_not_scalar", "3x4xf32; 2x2xf32; 1xi32; 1xi32 -> _")
    yield broken("C1", "shape", "_ -> 2x2xf32")
    yield broken("C1", "element_type", "_ -> 3x4xf64")
    yield broken("C2", "update_type", "3x4xf32; 2x2xf64; i32; i32 -> _")
    yield broken("C3", "lower_rank", "3x4xf32; 2xf32; i32; i32 -> _")
    yield broken("C3", "higher_rank", "3x4xf32; 2x2x1xf32; i32; i32 -> _")
    yield broken("C4", "too_few_indices", "3x4xf32; 2x2xf32; i32 -> _")
    yield broken("C4", "too_many_indices", "3x4xf32; 2x2xf32; i32; i32; i32 -> _")
    yield broken("C5", "index_types", "3x4xf32; 2x2xf32; i32; ui32 -> _")
    yield broken("C6", "update_too_large", "3x4xf32; 2x5xf32; i32; i32 -> _")
