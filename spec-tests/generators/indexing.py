"""The index arithmetic that `gather` and `scatter` share, and layouts that exercise it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from .draw import Draw
from .elements import I32, Element
from .tensor import Array, Tensor, tensor


@dataclass(frozen=True)
class Layout:
    """Named as for `gather`; the windowed tensor is its result, and `scatter`'s updates."""

    shape: list[int]
    slice_sizes: list[int]
    indices: Tensor
    offset_dims: list[int]
    collapsed_slice_dims: list[int]
    start_index_map: list[int]
    index_vector_dim: int
    operand_batching_dims: list[int] = field(default_factory=list)
    start_indices_batching_dims: list[int] = field(default_factory=list)

    def at(self, indices: object, element: Element = I32) -> "Layout":
        return replace(self, indices=tensor(element, indices))

    @property
    def window_dims(self) -> list[int]:
        """The operand's dimensions that `offset_dims` stand for."""
        return [d for d in range(len(self.shape)) if d not in self.collapsed_slice_dims + self.operand_batching_dims]

    @property
    def index_vectors(self) -> Array:
        data = self.indices.data
        return data[..., None] if self.index_vector_dim == data.ndim else np.moveaxis(data, self.index_vector_dim, -1)

    @property
    def windowed_shape(self) -> list[int]:
        shape = list(self.index_vectors.shape[:-1])
        for position, d in zip(self.offset_dims, self.window_dims, strict=True):
            shape.insert(position, self.slice_sizes[d])
        return shape

    def positions(self, clamp: bool) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
        """Each index of the windowed tensor, with the operand's index that belongs to it."""
        for index in np.ndindex(*self.windowed_shape):
            batch_index = tuple(k for d, k in enumerate(index) if d not in self.offset_dims)
            full = [0] * len(self.shape)
            for d, start in zip(self.start_index_map, self.index_vectors[batch_index], strict=True):
                full[d] = min(max(start, 0), self.shape[d] - self.slice_sizes[d]) if clamp else start
            for d, d_start in zip(self.operand_batching_dims, self.start_indices_batching_dims, strict=True):
                full[d] += batch_index[d_start - (d_start >= self.index_vector_dim)]
            for d, position in zip(self.window_dims, self.offset_dims, strict=True):
                full[d] += index[position]
            yield index, tuple(full)


def drawn_layout(seed: int) -> Layout:
    """Any valid combination of the attributes. A start is out of bounds for a whole window, or not at all."""
    draw = Draw(seed)
    shape = draw.shuffled([2, 3, 4, 2][: draw.integer(2, 4)])
    roles = draw.shuffled(["offset", *(draw.choice(["offset", "collapsed", "batching"]) for _ in shape[1:])])
    offset, collapsed, batching = (
        [d for d, r in enumerate(roles) if r == role] for role in ("offset", "collapsed", "batching")
    )
    slice_sizes = [draw.integer(1, min(n, 3)) if d in offset else 1 for d, n in enumerate(shape)]
    mapped = draw.shuffled(offset + collapsed)[: draw.integer(1, 3)]

    sources = draw.shuffled([*batching, None])
    batch_shape = [3 if d is None else shape[d] for d in sources]
    starts = [[-5, 6, *list(range(shape[d] - slice_sizes[d] + 1)) * 8] for d in mapped]
    vectors = np.stack([draw.among(I32, batch_shape, options).data for options in starts], -1)
    vector_dim = draw.integer(0, len(batch_shape))
    implicit = len(mapped) == 1 and vector_dim == len(batch_shape)
    indices = tensor(I32, vectors[..., 0] if implicit else np.moveaxis(vectors, -1, vector_dim))
    paired = [sources.index(d) + (sources.index(d) >= vector_dim) for d in batching]
    offset_dims = sorted(draw.shuffled(range(len(offset) + len(batch_shape)))[: len(offset)])
    return Layout(shape, slice_sizes, indices, offset_dims, collapsed, mapped, vector_dim, batching, paired)


ROWS = Layout([3, 2], [1, 2], tensor(I32, [[2], [0]]), [1], [0], [0], 1)
WINDOWS = Layout([4, 5], [2, 3], tensor(I32, [[0, 2], [2, 0]]), [1, 2], [], [0, 1], 1)
ELEMENTS = Layout([5], [1], tensor(I32, [3, 0, 4]), [], [0], [0], 1)
BATCHED = Layout([2, 4], [1, 1], tensor(I32, [[3, 0, 1], [1, 2, 0]]), [], [1], [1], 2, [0], [0])

LAYOUTS = {
    "elements": ELEMENTS,
    "windows": WINDOWS,
    "columns": Layout([2, 4], [2, 1], tensor(I32, [[3], [0], [2]]), [0], [1], [1], 1),
    "points": Layout([3, 4], [1, 1], tensor(I32, [[2, 1], [0, 3], [1, 0]]), [], [0, 1], [0, 1], 1),
    "index_map_swapped": replace(WINDOWS, start_index_map=[1, 0]).at([[1, 2], [2, 0]]),
    "index_vector_first": replace(WINDOWS, index_vector_dim=0).at([[0, 2, 1], [1, 0, 2]]),
    "batch_between_offsets": replace(WINDOWS, offset_dims=[0, 2]),
    "unmapped_dimension_starts_at_zero": replace(WINDOWS, start_index_map=[1]).at([[2], [1]]),
    "one_index_vector": replace(WINDOWS, offset_dims=[0, 1], index_vector_dim=0).at([1, 2]),
    "scalar_index": replace(ROWS, offset_dims=[0], index_vector_dim=0).at(1),
    "empty_index_vector": replace(WINDOWS, start_index_map=[]).at([[], []]),
    "no_indices": ELEMENTS.at([]),
    "empty_window": replace(ROWS, slice_sizes=[1, 0]),
    "repeated_indices": ELEMENTS.at([1, 3, 1, 1]),
    "out_of_bounds": ELEMENTS.at([-1, 5, 2, -6, 100]),
    "out_of_bounds_in_one_dimension": Layout(
        [3, 4], [1, 1], tensor(I32, [[0, 4], [1, -1], [1, 2]]), [], [0, 1], [0, 1], 1
    ),
    "window_partly_out_of_bounds": WINDOWS.at([[3, 1], [-1, 3], [1, -2]]),
    "batching": BATCHED,
    "batching_out_of_bounds": BATCHED.at([[4, 0, -1], [-1, 3, 4]]),
    "batching_after_index_vector": Layout(
        [4, 2], [2, 1], tensor(I32, [[[2, 0], [1, 2], [0, 1]]]), [1], [], [0], 0, [1], [2]
    ),
    "long": Layout([37], [1], Draw().among(I32, [67], range(37)), [], [0], [0], 1),
    "long_rows": replace(ROWS, shape=[3, 35], slice_sizes=[1, 35]),
} | {f"mixed_{seed}": drawn_layout(seed) for seed in range(16)}
