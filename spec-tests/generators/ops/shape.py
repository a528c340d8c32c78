"""Ops that rearrange a whole tensor: `transpose`, `reshape`, the broadcasts, `reverse` and `concatenate`."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..draw import Draw
from ..elements import BF16, C64, EVERY, F32, F64, I8, I16, I32, QI8, UI8, UI64, Element, per_axis, quantized
from ..points import special_values, subnormal_values
from ..tensor import Shape, Tensor, sizes, tensor
from ..vector import Breaker, Vector, Vectors, generator

SIZES_OF_ELEMENT = [I8, BF16, F32, F64, C64]
SPECIAL = tensor(F32, [special_values(F32)[:6], [*special_values(F32)[6:9], *subnormal_values(F32)[:3]]])


def transposed(name: str, operand: Tensor, permutation: list[int], result: Element | None = None) -> Vector:
    results = [tensor(result or operand.element, operand.data.transpose(permutation))]
    return Vector("transpose", name, [operand], results, {"permutation": permutation})


@generator
def transpose() -> Vectors:
    for element in EVERY:
        yield transposed("matrix", Draw().distinct(element, [2, 3]), [1, 0])
    for order in [*itertools.permutations(range(3)), (0, 2, 3, 1), (0, 3, 1, 2), (2, 3, 0, 1), (3, 0, 4, 2, 1)]:
        operand = Draw().distinct(F32, [2, 3, 4] if len(order) == 3 else [2, 3, 1, 4, 2][: len(order)])
        yield transposed(f"order_{''.join(map(str, order))}", operand, list(order))
    for element in SIZES_OF_ELEMENT:
        yield transposed("past_a_tile", Draw().distinct(element, [9, 11]), [1, 0])
    yield transposed("long", Draw().distinct(I32, [17, 35]), [1, 0])
    yield transposed("scalar", tensor(F32, 3), [])
    yield transposed("empty", Draw().distinct(F32, [2, 0, 3]), [2, 0, 1])
    yield transposed("special_values", SPECIAL, [1, 0]).tagged("special")
    yield transposed("matrix", Draw().distinct(F32, [2, 3]), [1, 0]).dynamic()
    yield transposed("per_axis", Draw().distinct(per_axis(0, 2), [2, 3, 4]), [2, 0, 1], per_axis(1, 2))
    bounded = Draw().distinct(F32, [2, 3])
    results = [bounded.holding(bounded.data.T).dynamic([1], ["?", 4])]
    yield Vector("transpose", "bounded", [bounded.dynamic([0], [4, "?"])], results, {"permutation": [1, 0]})

    broken = Breaker("transpose", "2x2xf32 -> 2x2xf32", permutation=[1, 0])
    yield broken("C1", "element_type", "_ -> 2x2xi32")
    yield broken("C1", "scale", f"2x2x{QI8} -> 2x2x{quantized(0.25, -3)}")
    yield broken("C1", "per_axis_scales", f"2x2x{per_axis(0, 2)} -> 2x2x{quantized([4.0, 8.0], axis=1)}")
    wrong = {"repeated": [0, 0], "too_short": [0], "too_long": [1, 0, 2], "past_rank": [0, 2], "negative": [-1, 0]}
    for name, permutation in wrong.items():
        yield broken("C2", name, permutation=permutation)
    yield broken("C3", "shape", "2x3xf32 -> 2x3xf32")
    yield broken("C3", "inverse_permutation", "2x3x4xf32 -> 4x2x3xf32", permutation=[1, 2, 0])
    yield broken("C4", "axis_not_moved", f"2x2x{per_axis(0, 2)} -> 2x2x{per_axis(0, 2)}")


def with_shape_operand(vector: Vector, op: str, element: Element = I32, constant: bool = False) -> Vector:
    """The dynamic twin of an op whose result type gives the shape."""
    result = vector.results[0]
    assert isinstance(result, Tensor)
    shape = sizes(result.shape, element)
    operands = [*vector.operands, shape.constant() if constant else shape]
    return replace(vector, op=op, operands=operands, type=vector.type or result.element)


def with_dynamic_twin(vector: Vector) -> Vectors:
    yield vector
    yield with_shape_operand(vector, f"dynamic_{vector.op}", constant=True)


def run_time_shapes(vector: Vector) -> Vectors:
    """The dynamic twin of `vector`, with a shape that is known only when it runs."""
    for element in I32, UI8, UI64:
        twin = with_shape_operand(vector, f"dynamic_{vector.op}", element).named(f"shape_of_{element}")
        yield twin.dynamic(range(len(vector.operands)))
    yield with_shape_operand(vector, f"dynamic_{vector.op}").named("shape_argument")
    if vector.operands:
        yield with_shape_operand(vector, f"dynamic_{vector.op}").constant_data(1)


def reshaped(name: str, operand: Tensor, shape: Shape, result: Element | None = None) -> Vector:
    return Vector("reshape", name, [operand], [tensor(result or operand.element, operand.data.reshape(shape))])


@generator
def reshape() -> Vectors:
    for element in EVERY:
        yield from with_dynamic_twin(reshaped("matrix", Draw().distinct(element, [2, 3]), [3, 2]))
    shapes: dict[str, tuple[Shape, Shape]] = {
        "flatten": ([2, 3, 2], [12]),
        "split": ([12], [2, 1, 6]),
        "to_scalar": ([1, 1], []),
        "from_scalar": ([], [1, 1]),
        "empty": ([0, 3], [5, 0, 2]),
    }
    for name, (before, after) in shapes.items():
        yield from with_dynamic_twin(reshaped(name, Draw().distinct(F32, before), after))
    yield from with_dynamic_twin(reshaped("special_values", SPECIAL, [4, 3]).tagged("special"))
    yield from with_dynamic_twin(
        reshaped("per_axis", Draw().distinct(per_axis(2, 3), [2, 2, 3, 4]), [4, 3, 2, 2], per_axis(1, 3))
    )
    yield reshaped("matrix", Draw().distinct(F32, [2, 3]), [6]).dynamic(results=False)
    yield from run_time_shapes(reshaped("matrix", Draw().distinct(F32, [2, 3]), [3, 1, 2]))

    for op, shape in ("reshape", ""), ("dynamic_reshape", "; 2xi32"):
        broken = Breaker(op, f"2x3xf32{shape} -> 3x2xf32")
        yield broken("C1", "element_type", "_ -> 3x2xi32")
        yield broken("C1", "zero_point", f"2x3x{QI8}{shape} -> 3x2x{quantized(0.5)}")
        yield broken("C1", "per_axis_scales", f"2x3x{per_axis(0, 2)}{shape} -> 2x3x{quantized([4.0, 8.0], axis=0)}")
        yield broken("C2", "more_elements", "_ -> 7x1xf32")
        yield broken("C2", "fewer_elements", "_ -> 5x1xf32")
        yield broken("C3", "axis_moves_across_elements", f"2x3x{per_axis(0, 2)}{shape} -> 3x2x{per_axis(1, 2)}")
        yield broken("C3 C1", "axis_size", f"2x3x{per_axis(0, 2)}{shape} -> 3x2x{per_axis(0, 3)}")
    yield Breaker("reshape", "2x3xf32 -> ?xf32")("", "dynamic_result")
    yield broken("C4", "shape_too_short", "2x3xf32; 1xi32 -> _")
    yield broken("C4", "shape_too_long", "2x3xf32; 3xi32 -> _")
    yield broken("I2", "shape_of_floats", "2x3xf32; 2xf32 -> _")
    yield broken("I2 C4", "shape_is_a_matrix", "2x3xf32; 2x1xi32 -> _")


def broadcasted(
    name: str, operand: Tensor, dimensions: list[int], shape: Shape, result: Element | None = None
) -> Vector:
    values = np.empty(shape, object)
    for index in np.ndindex(*shape):
        values[index] = operand.data[
            tuple(0 if n == 1 else index[d] for n, d in zip(operand.shape, dimensions, strict=True))
        ]
    results = [tensor(result or operand.element, values)]
    return Vector("broadcast_in_dim", name, [operand], results, {"broadcast_dimensions": dimensions})


@generator
def broadcast_in_dim() -> Vectors:
    for element in EVERY:
        yield from with_dynamic_twin(broadcasted("columns", Draw().distinct(element, [3]), [0], [3, 2]))
    layouts: dict[str, tuple[Shape, list[int], Shape]] = {
        "rows": ([3], [1], [2, 3]),
        "from_scalar": ([], [], [2, 3]),
        "scalar": ([], [], []),
        "expands_ones": ([1, 3, 1], [0, 1, 2], [2, 3, 2]),
        "new_middle_dimension": ([2, 3], [0, 2], [2, 2, 3]),
        "transposes": ([2, 3], [1, 0], [3, 2]),
        "transposes_and_expands": ([2, 1, 3], [3, 0, 1], [2, 3, 2, 2]),
        "one_to_none": ([1, 2], [0, 1], [0, 2]),
        "from_empty": ([0], [1], [2, 0]),
        "long": ([2], [0], [2, 35]),
    }
    for name, (before, dimensions, after) in layouts.items():
        yield from with_dynamic_twin(broadcasted(name, Draw().distinct(F32, before), dimensions, after))
    yield from with_dynamic_twin(
        broadcasted("per_axis", Draw().distinct(per_axis(0, 3), [3]), [1], [2, 3], per_axis(1, 3))
    )
    single, repeated = quantized([0.5], 3, axis=0), quantized([0.5, 0.5], 3, axis=1)
    yield from with_dynamic_twin(
        broadcasted("per_axis_expands", Draw().distinct(single, [1, 3]), [1, 0], [3, 2], repeated)
    )
    expanding = broadcasted("expanding", Draw().distinct(F32, [1, 3]), [0, 2], [2, 2, 3])
    yield from run_time_shapes(expanding)
    yield expanding.dynamic(results=False)
    known = {**expanding.attributes, "known_expanding_dimensions": [0], "known_nonexpanding_dimensions": [1]}
    yield replace(with_shape_operand(expanding, "dynamic_broadcast_in_dim"), name="known_dimensions", attributes=known)

    for op, shape in ("broadcast_in_dim", ""), ("dynamic_broadcast_in_dim", "; 3xi32"):
        broken = Breaker(op, f"1x2xf32{shape} -> 2x2x2xf32", broadcast_dimensions=[0, 1])
        yield broken("C1", "element_type", "_ -> 2x2x2xi32")
        yield broken("C1", "scale", f"1x2x{QI8}{shape} -> 2x2x2x{quantized(0.25, -3)}")
        wider = quantized([0.25, 0.5], [-1, 0], axis=1, storage=I16)
        yield broken("C1", "per_axis_storage_type", f"1x2x{per_axis(1, 2)}{shape} -> 2x2x2x{wider}")
        yield broken("C2", "too_few_dimensions", broadcast_dimensions=[0])
        yield broken("C2", "too_many_dimensions", broadcast_dimensions=[0, 1, 2])
        yield broken("C3", "negative", broadcast_dimensions=[-1, 1])
        yield broken("C3", "past_rank", broadcast_dimensions=[0, 3])
        yield broken("C4", "repeated", broadcast_dimensions=[1, 1])
        yield broken("C5", "grows", "_ -> 2x4x2xf32")
        yield broken("C5", "shrinks", "_ -> 2x1x2xf32")
        yield broken("C6", "axis", f"1x2x{per_axis(1, 2)}{shape} -> 2x2x2x{per_axis(2, 2)}")
        yield broken("C6", "expanded_scales", f"1x2x{single}{shape} -> 2x2x2x{quantized([0.5, 1.0], 3, axis=0)}")
        yield broken(
            "C6", "expanded_zero_points", f"1x2x{single}{shape} -> 2x2x2x{quantized([0.5, 0.5], [3, 4], axis=0)}"
        )
    yield broken("C7", "shape_too_short", "1x2xf32; 2xi32 -> _")
    yield broken("C7", "shape_too_long", "1x2xf32; 4xi32 -> _")
    yield broken("I2", "shape_of_floats", "1x2xf32; 3xf32 -> _")
    yield broken("C8", "known_both_ways", known_expanding_dimensions=[0], known_nonexpanding_dimensions=[0])
    yield broken("C8", "known_twice", known_expanding_dimensions=[0, 0])
    for name, dimension in ("negative", -1), ("past_rank", 2):
        yield broken("C9", name, known_expanding_dimensions=[dimension])
        yield broken("C10", name, known_nonexpanding_dimensions=[dimension])


@generator
def broadcast() -> Vectors:
    def prefixed(name: str, operand: Tensor, leading: list[int]) -> Vector:
        result = operand.holding(np.broadcast_to(operand.data, [*leading, *operand.shape]))
        return Vector("broadcast", name, [operand], [result], {"broadcast_sizes": leading})

    for element in EVERY:
        yield prefixed("rows", Draw().distinct(element, [3]), [2])
    for name, leading in {"two_dimensions": [3, 2], "nothing": [], "empty": [0]}.items():
        yield prefixed(name, Draw().distinct(F32, [2, 1]), leading)
    yield prefixed("from_scalar", tensor(F32, 2.5), [3])

    broken = Breaker("broadcast", "3xf32 -> 2x3xf32", broadcast_sizes=[2])
    yield broken("", "sizes_appended", "_ -> 3x2xf32")
    yield broken("", "element_type", "_ -> 2x3xi32")
    yield broken("", "negative_size", broadcast_sizes=[-2])


@generator
def reverse() -> Vectors:
    def flipped(name: str, operand: Tensor, dimensions: list[int]) -> Vector:
        result = operand.holding(np.flip(operand.data, tuple(dimensions)))
        return Vector("reverse", name, [operand], [result], {"dimensions": dimensions})

    for element in EVERY:
        yield flipped("columns", Draw().distinct(element, [2, 3]), [1])
    for dimensions in [], [0], [1], [2], [2, 0], [0, 1], [1, 2, 0]:
        yield flipped(f"along_{''.join(map(str, dimensions)) or 'none'}", Draw().distinct(F32, [2, 3, 4]), dimensions)
    for element in SIZES_OF_ELEMENT:
        yield flipped("long", Draw().distinct(element, [67]), [0])
    yield flipped("scalar", tensor(F32, 2), [])
    yield flipped("empty", Draw().distinct(F32, [0, 2]), [0, 1])
    yield flipped("special_values", SPECIAL, [0, 1]).tagged("special")
    yield flipped("rows", Draw().distinct(F32, [3, 2]), [0]).dynamic()

    broken = Breaker("reverse", "2x3xf32 -> 2x3xf32", dimensions=[0])
    yield broken("I1", "per_axis", f"2x3x{per_axis(0, 2)} -> 2x3x{per_axis(0, 2)}")
    yield broken("C1", "shape", "_ -> 3x2xf32")
    yield broken("C1", "element_type", "_ -> 2x3xi32")
    yield broken("C2", "repeated", dimensions=[1, 0, 1])
    yield broken("C3", "negative", dimensions=[-1])
    yield broken("C3", "past_rank", dimensions=[2])


@generator
def concatenate() -> Vectors:
    def joined(name: str, element: Element, shapes: Sequence[Shape], dimension: int) -> Vector:
        inputs = [Draw(i).distinct(element, shape, first=1 + 15 * i) for i, shape in enumerate(shapes)]
        result = tensor(element, np.concatenate([t.data for t in inputs], dimension))
        return Vector("concatenate", name, inputs, [result], {"dimension": dimension})

    for element in EVERY:
        yield joined("columns", element, [[2, 1], [2, 3]], 1)
    for dimension in range(3):
        shapes = [[n if d == dimension else 2 for d in range(3)] for n in (1, 3, 2)]
        yield joined(f"three_along_{dimension}", F32, shapes, dimension)
    yield joined("one_input", F32, [[2, 3]], 0)
    yield joined("empty_among_others", F32, [[2, 0], [2, 2], [2, 0], [2, 1]], 1)
    yield joined("all_empty", F32, [[0, 2], [0, 3]], 1)
    yield joined("long", I8, [[35], [1], [33]], 0)
    yield joined("rows", F32, [[1, 3], [2, 3]], 0).dynamic()
    yield joined("first", F32, [[1, 3], [2, 3]], 0).dynamic([0], results=False)
    yield joined("second", F32, [[1, 3], [2, 3]], 0).dynamic([1], results=False)

    broken = Breaker("concatenate", "2x3xf32; 2x4xf32 -> 2x7xf32", dimension=1)
    yield broken("C1", "element_types", "2x3xf32; 2x4xf64 -> _")
    yield broken("C2", "other_dimension", "2x3xf32; 3x4xf32 -> _")
    yield broken("C2", "rank", "2x3xf32; 2x4x1xf32 -> _")
    yield broken("C2", "third_after_dynamic", "?x3xf32; 2x3xf32; 3x1xf32 -> ?x7xf32")
    yield broken("C3", "no_inputs", " -> _")
    yield broken("C4", "negative", dimension=-1)
    yield broken("C4", "past_rank", "2x3xf32; 2x3xf32 -> 2x3xf32", dimension=2)
    yield broken("C4", "scalars", "f32; f32 -> f32", dimension=0)
    yield broken("C5", "element_type", "_ -> 2x7xf64")
    yield broken("C6", "joined_size", "_ -> 2x6xf32")
    yield broken("C6", "other_size", "_ -> 4x7xf32")
    yield broken("C6", "size_known_from_second", "?x3xf32; 2x4xf32 -> 3x7xf32")
