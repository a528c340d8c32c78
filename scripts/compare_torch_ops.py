"""Runs the samples of PyTorch's own op tests through `shlo.run`, and compares the results with PyTorch's.

An op may be refused, but it may not give another result. It needs `shlo[torch]`, expecttest and hypothesis.
"""

import argparse
import random
import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db

import shlo
from shlo._torch.tensors import replaced, tensors_in

# Their results are random or uninitialized.
OPEN = re.compile(
    r"empty|rand|dropout|multi_head|bernoulli|multinomial|normal\b|uniform|cauchy|exponential|geometric|rrelu|fractional"
    r"|resize|jiterator"
)


def compare(op: Any, samples: list[Any]) -> tuple[str, str]:
    """The outcome of the samples as one program, and its cause."""
    calls = [((one.input, *one.args), one.kwargs) for one in samples]
    inputs = tensors_in(calls)

    def function(*given: Any) -> Any:
        return [op.op(*positional, **keywords) for positional, keywords in replaced(calls, given)]

    if not inputs or any(x.layout != torch.strided for x in inputs):
        return "skipped", ""
    try:
        expected = tensors_in(function(*(x.clone() for x in inputs)))
    except RuntimeError:
        return "skipped", ""
    try:
        actual = shlo.run(function, *inputs)
    except (shlo.UnsupportedError, shlo.InvalidError) as error:
        return "refused", str(error)
    if op.name in ("sort", "topk"):
        # The order of ties is open.
        actual, expected = actual[::2], expected[::2]
    tolerance = 4e-2 if any(x.is_floating_point() and x.itemsize < 4 for x in inputs) else 1e-3
    try:
        for own, wanted in zip(actual[: len(expected)], expected, strict=True):
            room = tolerance if wanted.is_floating_point() or wanted.is_complex() else 0
            torch.testing.assert_close(own, wanted, equal_nan=True, rtol=room, atol=room)
    except AssertionError as error:
        return "wrong", str(error)
    return "right", ""


def outcomes(op: Any, samples: list[Any]) -> Iterator[tuple[Any, str, str]]:
    """Lowering takes most of the time, so samples go together until one stands out."""
    outcome, cause = compare(op, samples)
    if outcome == "right" or len(samples) == 1:
        yield from ((sample, outcome, cause) for sample in samples)
    else:
        yield from outcomes(op, samples[::2])
        yield from outcomes(op, samples[1::2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for an op's name")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--samples", type=int, default=8, help="the most for each op")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--refusals", action="store_true", help="print these too")
    arguments = parser.parse_args()
    dtype, counts = getattr(torch, arguments.dtype), Counter[str]()
    warnings.simplefilter("ignore")
    for op in op_db:
        name = op.full_name
        if OPEN.search(name) or not re.search(arguments.only, name) or not op.supports_dtype(dtype, "cpu"):
            continue
        samples = list(op.sample_inputs("cpu", dtype))
        random.Random(arguments.seed).shuffle(samples)
        samples = [sample for sample in samples if not sample.kwargs.get("dropout_p")][: arguments.samples]
        for sample, outcome, cause in outcomes(op, samples) if samples else []:
            counts[outcome] += 1
            if outcome == "wrong" or outcome == "refused" and arguments.refusals:
                print(f"{outcome}: {name}: {' '.join(cause.split()):.260}\n  {sample.summary():.400}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in sorted(counts.items())))
    sys.exit(counts["wrong"] > 0 or not counts["right"])


if __name__ == "__main__":
    main()
