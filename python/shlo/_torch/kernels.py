"""Calls a kernel on torch tensors, in each of the ways in which it is to be tried."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.fx.experimental.proxy_tensor import make_fx

from .._errors import InvalidError, KernelFault
from .decompositions import of_gradients
from .lowering import Arguments, Lowered, blanks, lower, refusal
from .programs import unpack
from .tensors import as_index, from_array, replaced, tensors_in, to_array

Function = Callable[..., Any]
# A heading, the program, the kernel on arrays, and the given arrays.
Variant = tuple[str, Lowered, Function, list[Any]]

# Around the edges of the usual tiles.
SIZES = (1, 17, 31, 64, 65, 127, 129, 257)


def variants(
    program: Any,
    kernel: Function,
    positional: tuple[Any, ...],
    device: Any = "cpu",
    gradients: bool = False,
    free: Sequence[str] = (),
    strided: bool = False,
) -> Iterator[Variant]:
    function, own = unpack(program, positional, {})
    if not tensors_in(own):
        raise InvalidError("a torch reference needs its tensors after the kernel; a meta tensor gives just a shape")
    for shape, arguments in [("", own), *_resized(own, free)]:
        lowered = lower(function, arguments)
        calls = [("", lowered, kernel, arguments)]
        if gradients:
            backward, inputs = _backward(function, arguments, lowered), _with_cotangents(arguments, lowered)
            calls.append(("gradients", lower(backward, inputs), _pulled_back(kernel, arguments), inputs))
        for direction, reference, call, inputs in calls:
            given = [None if x.is_meta else to_array(x) for x in [*tensors_in(inputs), *reference.state.values()]]
            for layout, arrange in _LAYOUTS.items() if strided and not shape else [("", torch.clone)]:
                heading = ", ".join(filter(None, [direction, shape, layout]))
                yield heading, reference, _on_arrays(call, inputs, reference, device, arrange), given


def _resized(arguments: Arguments, free: Sequence[str]) -> Iterator[tuple[str, Arguments]]:
    tensors = tensors_in(arguments)
    if isinstance(free, str) or len(free) > len(tensors):
        raise InvalidError("`free` is a list with at most one string for each tensor, such as ['m k', 'k n']")
    axes = [(free[at] if at < len(free) else "").split() or ["_"] * x.ndim for at, x in enumerate(tensors)]
    for at, (own, x) in enumerate(zip(axes, tensors, strict=True)):
        if len(own) != x.ndim:
            raise InvalidError(f"`free` names {len(own)} dimensions of tensor {at}, which has {x.ndim}; `_` keeps one")
    names = list(dict.fromkeys(name for own in axes for name in own if name != "_"))
    for turn in range(len(SIZES) if names else 0):
        # Three is prime to their number, so each name gets every size, and no two the same.
        sizes = {name: SIZES[(turn + 3 * at) % len(SIZES)] for at, name in enumerate(names)}
        resized = (
            torch.empty(list(map(sizes.get, own, x.shape)), dtype=x.dtype, device="meta") if set(own) - {"_"} else x
            for own, x in zip(axes, tensors, strict=True)
        )
        yield " ".join(f"{name}={size}" for name, size in sizes.items()), replaced(arguments, resized)


def _transposed(tensor: Any) -> Any:
    order = list(reversed(range(tensor.ndim)))
    return tensor.permute(order).clone(memory_format=torch.contiguous_format).permute(order)


def _sliced(tensor: Any, step: int) -> Any:
    """Inside longer rows, whose other elements have every bit set: NaN, for a float."""
    if not tensor.ndim:
        return tensor.clone()
    *rows, width = tensor.shape
    size = (step * width + 16) * tensor.itemsize
    room = torch.full((*rows, size), 255, dtype=torch.uint8, device=tensor.device).view(tensor.dtype)
    return room[..., 8 : 8 + step * width : step].copy_(tensor)


_LAYOUTS: dict[str, Function] = {
    "": torch.clone,
    "transposed inputs": _transposed,
    "inputs with padded rows": lambda tensor: _sliced(tensor, 1),
    "inputs with a step of 2": lambda tensor: _sliced(tensor, 2),
}


def _on_arrays(kernel: Function, arguments: Arguments, reference: Lowered, device: Any, arrange: Function) -> Function:
    def call(*arrays: Any) -> list[Any]:
        tensors = [arrange(from_array(array).to(device)) for array in arrays]
        positional, keywords = replaced(arguments, tensors)
        results = tensors_in(kernel(*positional, **keywords))
        for at, (name, array, tensor) in enumerate(zip(reference.names, arrays, tensors, strict=True)):
            if at not in reference.changed and to_array(tensor).tobytes() != array.tobytes():
                raise KernelFault(f"the kernel changed its input `{name}`, which the reference leaves alone")
        return as_results(results, reference) + [to_array(tensors[at]) for at in reference.changed]

    return call


def as_results(tensors: list[Any], reference: Lowered) -> list[Any]:
    if len(tensors) == len(reference.results):
        tensors = [as_index(own, like.dtype) for own, like in zip(tensors, reference.results, strict=True)]
    return [to_array(tensor) for tensor in tensors]


def _with_cotangents(arguments: Arguments, lowered: Lowered) -> Arguments:
    return (*tensors_in(arguments), *(y for y in lowered.results if y.is_floating_point())), {}


def _pulled_back(function: Function, arguments: Arguments) -> Function:
    """From the inputs and a cotangent for each float result to the gradients.

    They are those of the inputs that require one, or of all floats if none does.
    """
    inputs = tensors_in(arguments)
    wanted = [x.requires_grad for x in inputs]
    if not any(wanted := wanted if any(wanted) else [x.is_floating_point() for x in inputs]):
        raise InvalidError("`gradients` needs an input of floats")

    def gradients(*tensors: Any) -> Any:
        with torch.enable_grad():
            leaves = [x.detach().requires_grad_(is_wanted) for x, is_wanted in zip(tensors, wanted, strict=False)]
            positional, keywords = replaced(arguments, leaves)
            results = [y for y in tensors_in(function(*positional, **keywords)) if y.is_floating_point()]
            pairs = [pair for pair in zip(results, tensors[len(leaves) :], strict=False) if pair[0].requires_grad]
            if not pairs:
                raise KernelFault("no result has a gradient; a kernel needs a torch.autograd.Function for that")
            outputs, cotangents = zip(*pairs, strict=True)
            return torch.autograd.grad(
                outputs, [x for x in leaves if x.requires_grad], cotangents, materialize_grads=True
            )

    return gradients


def _backward(function: Function, arguments: Arguments, lowered: Lowered) -> Any:
    """The reference's gradients as a graph, since `torch.export` does not follow autograd."""
    trace = make_fx(_pulled_back(function, arguments), of_gradients(), tracing_mode="fake", _allow_non_fake_inputs=True)
    try:
        with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
            return trace(*blanks(function, _with_cotangents(arguments, lowered)))
    except Exception as error:
        raise refusal(error) from error
