"""Tensors as arrays and back, and the tensors inside arguments and results."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from .._arrays import Array

# The integers whose bits carry a type that NumPy lacks.
_CARRIERS = {1: "int8", 2: "int16"}


def to_array(tensor: Any) -> Array:
    """It shares the tensor's memory, if that is the host's."""
    import ml_dtypes

    tensor = tensor.detach().resolve_conj().resolve_neg().cpu()
    name = str(tensor.dtype).removeprefix("torch.")
    if hasattr(ml_dtypes, name) and tensor.itemsize in _CARRIERS:
        return np.asarray(
            tensor.view(getattr(torch, _CARRIERS[tensor.itemsize])).numpy().view(getattr(ml_dtypes, name))
        )
    return np.asarray(tensor.numpy())


def from_array(array: Array) -> Any:
    array = np.require(array, requirements=["C", "W"])
    if array.dtype.isbuiltin == 2:
        return torch.from_numpy(array.view(_CARRIERS[array.itemsize])).view(getattr(torch, array.dtype.name))
    return torch.from_numpy(array)


def with_tensors(tree: Any) -> Any:
    return pytree.tree_map_only(np.ndarray, from_array, tree)


def tensors_in(tree: Any) -> list[Any]:
    """In PyTorch's order. Anything else, such as a model's cache, is left out."""
    return [leaf for leaf in pytree.tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def by_path(tree: Any) -> dict[str, Any]:
    return {pytree.keystr(path): leaf for path, leaf in pytree.tree_leaves_with_path(tree)}


def replaced(tree: Any, tensors: Iterable[Any]) -> Any:
    """`tree` with these in place of its tensors."""
    remaining = iter(tensors)
    return pytree.tree_map_only(torch.Tensor, lambda _: next(remaining), tree)


def as_index(tensor: Any, dtype: Any) -> Any:
    """An integer tensor in the reference's integer type, if that holds its values."""
    if tensor.dtype == dtype or any(
        own.is_floating_point or own.is_complex or own == torch.bool for own in (tensor.dtype, dtype)
    ):
        return tensor
    converted = from_array(to_array(tensor).astype(str(dtype).removeprefix("torch.")))
    return converted if (to_array(converted) == to_array(tensor)).all() else tensor
