"""How a workload describes its arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass
class Weights:
    """Normal values, scaled so that a sum of `terms` products keeps its size."""

    shape: tuple[int, ...]
    terms: int


Function = Callable[..., Any]
# A bare shape gets normal f32 values.
Argument = tuple[int, ...] | Weights | NDArray[Any]
Workload = tuple[Function, list[Argument]]


def indices(limit: int, *shape: int, dtype: str = "i4") -> NDArray[Any]:
    return np.random.default_rng(limit).integers(limit, size=shape).astype(dtype)


def doubles(*shape: int) -> NDArray[Any]:
    return np.random.default_rng(1).normal(size=shape)


def materialize(seed: int, argument: Argument) -> NDArray[Any]:
    if isinstance(argument, Weights):
        return np.asarray(materialize(seed, argument.shape) * np.float32(argument.terms**-0.5))
    if isinstance(argument, tuple):
        return np.asarray(np.random.default_rng(seed).normal(size=argument), "f4")
    return argument
