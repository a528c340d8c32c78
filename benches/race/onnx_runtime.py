"""Races shlo against ONNX Runtime on published models in f32, each exported from PyTorch for both.

python benches/race/onnx_runtime.py target/release/shlo [PATTERN…]

It needs `shlo[torch]`, transformers, onnxruntime and onnxscript.
"""

import re
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers

import shlo
from laps import EVALUATIONS, agree, command_line
from measure import best_seconds

ROUNDS = 5
MODELS = {
    "resnet50": ("AutoModelForImageClassification", "microsoft/resnet-50", lambda: torch.randn(1, 3, 224, 224)),
    "bert": ("AutoModel", "google-bert/bert-base-uncased", lambda: torch.randint(1000, 30_000, (1, 128))),
}


def time_runtime(path: Path, x: Any) -> tuple[float, Any]:
    """The runtime ends here, so that its threads do not spin while shlo runs."""
    runtime = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    inputs, seconds = {runtime.get_inputs()[0].name: x.numpy()}, []
    for _ in range(EVALUATIONS):
        start = time.perf_counter()
        results = runtime.run(None, inputs)
        seconds.append(time.perf_counter() - start)
    return min(seconds), results[0]


def lap(command: str, name: str, folder: Path) -> bool:
    """Prints a row of medians, and tells whether the results agree."""
    loader, published, draw = MODELS[name]
    model, x = getattr(transformers, loader).from_pretrained(published, dtype=torch.float32), draw()
    shlo.export(model, folder, x)
    torch.onnx.export(model, (x,), folder / "model.onnx", verbose=False)
    files = [str(folder / file) for file in ("program.mlir", "inputs.safetensors", "weights.safetensors")]
    rounds = []
    for _ in range(ROUNDS):
        theirs, expected = time_runtime(folder / "model.onnx", x)
        ours = best_seconds([command, "run", *files, "-o", str(folder / "results.npz")], EVALUATIONS)
        rounds.append((ours, theirs, ours / theirs))
    ours, theirs, ratio = np.median(rounds, 0)
    agrees = agree(name, np.load(folder / "results.npz")["result0"], expected)
    print(f"{name:30}{ours * 1e3:9.3f} ms /{theirs * 1e3:9.3f} ms = {ratio:6.2f}{'' if agrees else '  DIFFERS'}")
    return agrees


def main() -> int:
    options, agreed = command_line(__doc__).parse_args(), []
    torch.manual_seed(0)
    for name in (name for name in MODELS if any(re.search(pattern, name) for pattern in options.patterns)):
        with tempfile.TemporaryDirectory() as scratch:
            agreed.append(lap(options.shlo, name, (options.keep or Path(scratch)) / name))
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
