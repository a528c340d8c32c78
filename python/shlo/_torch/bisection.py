"""Finds the submodule at which a model goes wrong."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._errors import InvalidError, UnsupportedError
from .._validate import Report
from .kernels import as_results
from .lowering import Arguments, Lowered, lower
from .recording import Call, Recording, watching
from .tensors import by_path, tensors_in, to_array

# Takes a program, its arguments, and the results to judge.
Judge = Callable[[Lowered, list[Any], list[Any]], Report]


@dataclass(repr=False)
class Bisection:
    """It is true only if no submodule is wrong, and the whole model passed."""

    culprit: str | None = None
    """The qualified name of the first and innermost submodule that is wrong; that of the model itself is empty."""
    report: Report | None = None
    """The verdict on it."""
    right: list[str] = field(default_factory=list)
    """The submodule of each call that passed."""
    unjudged: dict[str, str] = field(default_factory=dict)
    """Why the others before the culprit were not judged."""

    def __bool__(self) -> bool:
        return self.culprit is None and "" in self.right

    def __repr__(self) -> str:
        found = (
            "no submodule is wrong" if self.culprit is None else f"wrong result in {self.culprit or 'the model itself'}"
        )
        lines = [
            found,
            *([str(self.report)] if self.report is not None else []),
            f"calls that are right alone: {len(self.right)}",
        ]
        return "\n".join(lines + [f"not judged: {name or 'the model'}: {why}" for name, why in self.unjudged.items()])


class _Found(BaseException):
    """Ends the reference's run."""


def _snapshot(arguments: Arguments) -> Any:
    """With copies of what the call may change and a recording cannot hold, such as a cache."""
    return pytree.tree_map(lambda x: x if isinstance(x, torch.Tensor) or callable(x) else copy.deepcopy(x), arguments)


def bisect(reference: Any, recording: Recording, arguments: Arguments, judge: Judge) -> Bisection:
    """The reference runs too: it gives the order of the calls, and the arguments that a recording cannot hold."""
    found, whole = Bisection(), recording.calls.get("", [Call({})])[0].inputs
    modules = dict(reference.named_modules())
    if not tensors_in(arguments):
        arguments = _flat_arguments(whole)

    def check(name: str, turn: int, own: Arguments, _: Any) -> None:
        calls = recording.calls.get(name, [])
        try:
            if turn >= len(calls):
                raise UnsupportedError("the candidate does not call it")
            report = _judged(modules[name], own, calls[turn], judge)
            if report and (probe := calls[turn].probe):
                small = _judged(modules[name], own, probe, judge)
                report = small if small.to_dict()["outcome"] == "fail" else report
        except (InvalidError, UnsupportedError) as error:
            found.unjudged[name] = str(error)
            return
        if report.to_dict()["outcome"] == "fail":
            found.culprit, found.report = name, report
            raise _Found
        if report:
            found.right.append(name)
        else:
            found.unjudged[name] = "it is undecided"

    try:
        with watching(reference, _snapshot, check):
            reference(*arguments[0], **arguments[1])
    except _Found:
        pass
    return found


def _flat_arguments(inputs: dict[str, Any]) -> Arguments:
    """The model's own, if none of them is nested."""
    positional = tuple(inputs[path] for at in range(len(inputs)) if (path := f"[0][{at}]") in inputs)
    keywords = {path[5:-2]: leaf for path, leaf in inputs.items() if path[:3] == "[1]" and path[5:-2].isidentifier()}
    if len(positional) + len(keywords) != len(inputs):
        raise InvalidError("the model's arguments are nested; give them after the recording")
    return positional, keywords


def _shapes(leaves: dict[str, Any]) -> dict[str, Any]:
    return {path: leaf.shape for path, leaf in leaves.items() if isinstance(leaf, torch.Tensor)}


def _judged(module: Any, own: Arguments, call: Call, judge: Judge) -> Report:
    leaves = by_path(own)
    if _shapes(leaves) != _shapes(call.inputs):
        raise UnsupportedError("the candidate calls it with other arguments")
    arguments = pytree.tree_unflatten(list(map(call.inputs.get, leaves, leaves.values())), pytree.tree_structure(own))
    lowered = lower(module, arguments)
    given = [to_array(tensor) for tensor in [*tensors_in(arguments), *lowered.state.values()]]
    return judge(lowered, given, as_results(call.outputs, lowered))
