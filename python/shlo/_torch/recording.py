"""What each submodule of a model was given, and what it gave."""

import copy
import json
import math
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._errors import InvalidError, UnsupportedError
from .tensors import by_path, replaced, tensors_in

VERSION = 1
# The root mean square of a probe, whose variance is then about the usual epsilons.
SMALL = 2.0**-10


@dataclass
class Call:
    inputs: dict[str, Any]
    """Tensors, numbers, strings and `None`, by their paths in the arguments and keywords."""
    outputs: list[Any] = field(default_factory=list)
    probe: "Call | None" = None
    """The same call on small inputs."""


@contextmanager
def watching(model: Any, before: Callable[..., Any], after: Callable[..., None]) -> Iterator[None]:
    """Calls `before(arguments)` as a submodule begins, and `after(name, turn, that, output)` as it ends."""
    turns: Counter[str] = Counter()
    begun, is_busy = [], False

    def begin(_: Any, positional: Any, keywords: Any) -> None:
        if not is_busy:
            begun.append(before((positional, keywords)))

    def end(name: str, _: Any, __: Any, output: Any) -> None:
        nonlocal is_busy
        if not is_busy:
            # `after` may call the submodule itself.
            is_busy = True
            after(name, turns[name], begun.pop(), output)
            turns[name] += 1
            is_busy = False

    with ExitStack() as hooks, torch.no_grad():
        for name, module in model.named_modules():
            hooks.enter_context(module.register_forward_pre_hook(begin, with_kwargs=True, prepend=True))
            hooks.enter_context(module.register_forward_hook(partial(end, name)))
        yield


def _copy(tensor: Any) -> Any:
    return tensor.detach().to("cpu", copy=True, memory_format=torch.contiguous_format)


def _plain_leaves(arguments: Any) -> dict[str, Any]:
    return {
        path: _copy(leaf) if isinstance(leaf, torch.Tensor) else leaf
        for path, leaf in by_path(arguments).items()
        if leaf is None or isinstance(leaf, (torch.Tensor, bool, int, float, str))
    }


def _probe(module: Any, arguments: Any) -> Call | None:
    """Calls a norm or an activation on its inputs made small. In 16 bits, others hide a wrong epsilon."""
    weights, inputs = [*module.parameters(), *module.buffers()], pytree.tree_leaves(arguments)
    is_plain = all(isinstance(x, torch.Tensor) and x.is_floating_point() and x.itemsize > 1 for x in inputs)
    if module.training or any(module.children()) or any(w.ndim > 1 for w in weights) or not inputs or not is_plain:
        return None
    if not 0 < (size := float(inputs[0].float().square().mean().sqrt())) < math.inf:
        return None
    positional, keywords = arguments = replaced(arguments, (x * (SMALL / size) for x in inputs))
    given = _plain_leaves(arguments)
    # A copy, in case the call changes the module.
    return Call(given, [_copy(y) for y in tensors_in(copy.deepcopy(module).forward(*positional, **keywords))])


class Recording:
    """The calls of each submodule in one run of a model, by its qualified name."""

    def __init__(self, calls: dict[str, list[Call]]) -> None:
        self.calls = calls

    @classmethod
    def of(cls, model: Any, positional: tuple[Any, ...], keywords: dict[str, Any]) -> "Recording":
        calls: dict[str, list[Call]] = {}

        modules = dict(model.named_modules())

        def keep(name: str, turn: int, begun: tuple[Any, dict[str, Any]], output: Any) -> None:
            call = Call(begun[1], [_copy(tensor) for tensor in tensors_in(output)])
            call.probe = None if turn else _probe(modules[name], begun[0])
            calls.setdefault(name, []).append(call)

        with watching(model, lambda arguments: (arguments, _plain_leaves(arguments)), keep):
            model(*positional, **keywords)
        return cls(calls)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a safetensors file, whose metadata says which tensor is which."""
        from safetensors.torch import save_file

        tensors: dict[str, Any] = {}

        def stored(item: Any) -> dict[str, Any]:
            if isinstance(item, Call):
                return vars(item)
            tensors[key := str(len(tensors))] = item
            return {"tensor": key}

        index = json.dumps({"version": VERSION, "calls": self.calls}, default=stored)
        with tempfile.TemporaryDirectory(dir=Path(path).parent) as scratch:
            save_file(tensors, Path(scratch, "recording"), {"shlo.recording": index})
            os.replace(Path(scratch, "recording"), path)

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Recording":
        from safetensors import SafetensorError, safe_open

        try:
            with safe_open(path, "pt") as file:

                def restored(item: dict[str, Any]) -> Any:
                    if item.keys() == {"inputs", "outputs", "probe"} and isinstance(item["inputs"], dict):
                        return Call(**item)
                    return file.get_tensor(item["tensor"]) if isinstance(item.get("tensor"), str) else item

                index = json.loads(file.metadata()["shlo.recording"], object_hook=restored)
            if index["version"] != VERSION:
                raise UnsupportedError(
                    f"{path}: this shlo reads version {VERSION} of recordings, not {index['version']}"
                )
            return cls(index["calls"])
        except (SafetensorError, KeyError, TypeError, json.JSONDecodeError) as error:
            raise InvalidError(f"{path}: it is not a whole recording from `shlo.record`: {error}") from None
