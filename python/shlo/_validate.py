"""Judges a kernel against the program that it implements."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, Unpack

from . import _native, _programs
from ._errors import with_keywords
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


class Report:
    """The verdict on a kernel. It is true only if the kernel passed; `str` explains it, and a notebook draws it."""

    def __init__(self, validation: _native.Validation) -> None:
        self._validation = validation

    def __bool__(self) -> bool:
        return self._validation.is_pass()

    def __repr__(self) -> str:
        return with_keywords(self._validation.text().rstrip())

    def _repr_html_(self) -> str:
        return self._validation.html()

    def to_dict(self) -> dict[str, Any]:
        """Each trial's findings, as `shlo validate --json` gives them."""
        return dict(json.loads(self._validation.json()))


def validate(
    program: _programs.ProgramLike, kernel: Callable[..., Any], /, *arrays: Any, **options: Unpack[ValidateOptions]
) -> Report:
    """Calls `kernel` on several sets of inputs, and judges whether its results are those of `program`.

    `kernel` takes NumPy arrays, arranged as the function's own arguments if `program` is from JAX, and returns an array
    or several. Its exceptions pass through. `arrays` fixes the first inputs; shlo chooses the rest, and each `None`.
    """
    judging: dict[str, Any] = dict(options)
    program = _programs.traced(program, arrays)
    settings = _programs.settings(program, {name: judging.pop(name) for name in options.keys() & Options.__optional_keys__})
    parsed, convention = _programs.parse(program, settings)
    if convention:
        kernel, arrays = partial(convention.call, kernel), tuple(convention.flatten_some(arrays))
    return Report(_native.Validation(parsed, settings, kernel, arrays, **judging))
