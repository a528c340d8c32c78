"""What is only for PyTorch models. Each function imports torch when it is called."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from . import _native
from ._errors import InvalidError
from ._validate import Report, ValidateOptions, split_options

if TYPE_CHECKING:
    from ._torch.bisection import Bisection
    from ._torch.lowering import Lowered
    from ._torch.recording import Recording


def export(model: Any, folder: str | os.PathLike[str], /, *inputs: Any, **keywords: Any) -> None:
    """Writes `program.mlir`, `weights.safetensors` and `inputs.safetensors` for this call of `model`."""
    from ._torch import programs

    programs.export(model, Path(folder), inputs, keywords)


def record(model: Any, /, *inputs: Any, **keywords: Any) -> Recording:
    """Calls `model`, and keeps each submodule's inputs and outputs. `save` writes them for `bisect`."""
    from ._torch.recording import Recording

    return Recording.of(model, inputs, keywords)


def bisect(
    reference: Any,
    candidate: Any,
    /,
    *inputs: Any,
    keywords: dict[str, Any] | None = None,
    **options: Unpack[ValidateOptions],
) -> Bisection:
    """Judges each submodule of `candidate` on its own inputs, against that of the same name in `reference`.

    `candidate` is a module, a recording, or the path of one. `inputs` and `keywords` are the model's arguments.
    """
    import copy

    import torch
    from torch.utils._pytree import tree_map_only

    from ._torch import bisection
    from ._torch.recording import Recording

    def placed(model: Any) -> Any:
        """Each model gets arguments of its own, since it may change them."""
        device = next((weight.device for weight in model.parameters()), "cpu")
        return copy.deepcopy(tree_map_only(torch.Tensor, lambda x: x.detach().to(device), (inputs, keywords or {})))

    def judge(lowered: Lowered, given: list[Any], results: list[Any]) -> Report:
        settings, judging = split_options(reference, options)
        program = _native.Program.parse(lowered.text.encode(), settings)
        # What a call writes to its inputs shows in the submodule around it.
        judging["skip_results"] = [len(lowered.results) + at for at in range(len(lowered.changed))]
        results = results + [given[at] for at in lowered.changed]
        return Report({"": _native.Validation(program, settings, lambda: results, given, len(given), **judging)})

    if isinstance(candidate, (str, os.PathLike)):
        candidate = Recording.read(candidate)
    elif isinstance(candidate, torch.nn.Module):
        candidate = Recording.of(candidate, *placed(candidate))
    if not isinstance(reference, torch.nn.Module) or not isinstance(candidate, Recording):
        raise InvalidError("`bisect` takes a torch module, and then another or a recording of it")
    return bisection.bisect(reference, candidate, placed(reference), judge)
