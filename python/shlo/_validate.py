"""Judges a kernel against the program that it implements."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from textwrap import indent
from typing import Any, Literal, Unpack

from . import _native, _programs
from ._errors import InvalidError, with_keywords
from ._run import Options


class ValidateOptions(Options, total=False):
    """The keywords of `validate`: those of `load`, and how results are judged."""

    profile: Literal["precise", "portable", "fast"]
    """How accurate inexact results must be."""
    rtol: float | None
    """With `atol` and `ulp`, a fixed tolerance in place of the error that shlo works out."""
    atol: float | None
    ulp: float | None
    narrow_accumulator: bool
    """Whether a dot or a convolution of narrow floats may sum in that type, and not in f32."""
    special_values: bool
    """Whether a program of several ops is tried on infinities and NaN too."""
    skip_results: Sequence[int]
    """The results that are left out of the verdict, counted from 0."""
    trials: Sequence[str]
    """The only trials to make, such as `random` and `large`."""
    skip_trials: Sequence[str]
    ranges: dict[int, tuple[float, float]]
    """For arguments counted from 0, the least and the most that their generated elements may be."""
    device: Any
    """Where the kernel's tensors are. This and those below are for a torch reference."""
    gradients: bool
    """Whether the gradients that autograd gives through the kernel are judged too."""
    free: Sequence[str]
    """For each tensor, names for the dimensions to vary and `_` for the others: `["m k", "k _"]`."""
    strided: bool
    """Whether the kernel also gets inputs that are not contiguous."""


_FOR_TORCH = {"device", "gradients", "free", "strided"}


class Report:
    """The verdict on a kernel. It is true only if the kernel passed; `str` explains it, and a notebook draws it."""

    def __init__(self, variants: dict[str, _native.Validation]) -> None:
        self._variants = variants

    @cached_property
    def _outcomes(self) -> dict[str, str]:
        return {heading: json.loads(own.json())["outcome"] for heading, own in self._variants.items()}

    def _worst(self) -> _native.Validation:
        rank = ["fail", "undecided", "pass"].index
        return self._variants[min(self._variants, key=lambda heading: rank(self._outcomes[heading]))]

    def __bool__(self) -> bool:
        return all(own.is_pass() for own in self._variants.values())

    def __repr__(self) -> str:
        worst = self._worst()
        if len(self._variants) == 1:
            return with_keywords(worst.text().rstrip())
        lines = []
        for heading, own in self._variants.items():
            said = f"\n{indent(own.text(), '  ').rstrip()}" if own is worst else f" {self._outcomes[heading]}"
            lines.append(f"{heading or 'as given'}:{said}")
        return with_keywords("\n".join(lines))

    def _repr_html_(self) -> str:
        return self._worst().html()

    def to_dict(self) -> dict[str, Any]:
        """Each trial's findings, as `shlo validate --json` gives them.

        With several shapes, layouts or directions they are those of the worst, and `variants` has them all.
        """
        findings = dict(json.loads(self._worst().json()))
        if len(self._variants) > 1:
            findings["variants"] = {heading: json.loads(own.json()) for heading, own in self._variants.items()}
        return findings


def split_options(program: _programs.ProgramLike, options: ValidateOptions) -> tuple[_native.Options, dict[str, Any]]:
    """How the program runs, and the other keywords."""
    others: dict[str, Any] = dict(options)
    running = {name: others.pop(name) for name in options.keys() & Options.__optional_keys__}
    return _programs.settings(program, running), others


def validate(
    program: _programs.ProgramLike, kernel: Callable[..., Any], /, *arrays: Any, **options: Unpack[ValidateOptions]
) -> Report:
    """Calls `kernel` on several sets of inputs, and judges whether its results are those of `program`.

    `kernel` takes NumPy arrays, arranged as the function's own arguments if `program` is from JAX, and returns an array
    or several. Its exceptions pass through. `arrays` fixes the first inputs; shlo chooses the rest, and each `None`.
    With a torch reference, `arrays` are all its arguments, and shlo chooses the values of the meta tensors among them.
    """
    program = _programs.traced(program, arrays)
    settings, judging = split_options(program, options)
    if _programs.is_torch(program, arrays):
        from ._torch.kernels import variants

        verdicts, ways = {}, {name: judging.pop(name) for name in options.keys() & _FOR_TORCH}
        for heading, lowered, call, given in variants(program, kernel, arrays, **ways):
            parsed = _native.Program.parse(lowered.text.encode(), settings)
            # The gradients are other results than those that the user counted.
            own = judging | {"skip_results": []} if heading.startswith("gradients") else judging
            verdicts[heading] = _native.Validation(parsed, settings, call, given, len(lowered.state), **own)
        return Report(verdicts)
    if misplaced := options.keys() & _FOR_TORCH:
        raise InvalidError(f"`{min(misplaced)}` needs a torch reference")
    parsed, convention = _programs.parse(program, settings)
    if convention:
        kernel, arrays = partial(convention.call, kernel), tuple(convention.flatten_some(arrays))
    return Report({"": _native.Validation(parsed, settings, kernel, arrays, **judging)})
