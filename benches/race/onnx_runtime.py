"""Races shlo against ONNX Runtime on published models in f32, each exported from PyTorch for both.

python benches/race/onnx_runtime.py target/release/shlo [PATTERN…]

shlo also gets ResNet-50 as JAX users write it, with channels last. ONNX Runtime always has the weights as constants;
shlo has them as arguments, and for ResNet-50 as constants too.
It needs `shlo[torch]`, jax, transformers, onnxruntime and onnxscript.
"""

import re
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
import onnxruntime
import torch
import torch_mlir.fx
import transformers
from jax import lax
from safetensors.numpy import save_file

import shlo
from laps import EVALUATIONS, agree, command_line
from measure import best_seconds
from workloads import CHANNELS_LAST

ROUNDS = 5
Published = tuple[str, str, Callable[[], Any]]
RESNET: Published = ("AutoModelForImageClassification", "microsoft/resnet-50", lambda: torch.randn(1, 3, 224, 224))
BERT: Published = ("AutoModel", "google-bert/bert-base-uncased", lambda: torch.randint(1000, 30_000, (1, 128)))


def from_torch(model: Any, x: Any, folder: Path) -> list[str]:
    shlo.export(model, folder, x)
    return ["program.mlir", "inputs.safetensors", "weights.safetensors"]


def from_torch_mlir(model: Any, x: Any, folder: Path) -> list[str]:
    program = torch_mlir.fx.export_and_import(model, x, output_type="stablehlo")
    return saved(str(program), [x.numpy()], folder)


def saved(program: str, arguments: list[Any], folder: Path) -> list[str]:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "program.mlir").write_text(program)
    save_file({f"arg{at}": array for at, array in enumerate(arguments)}, folder / "inputs.safetensors")
    return ["program.mlir", "inputs.safetensors"]


def from_jax(model: Any, x: Any, folder: Path, has_constants: bool = False) -> list[str]:
    names = {module: name for name, module in model.named_modules()}

    def forward(arrays: dict[str, jax.Array]) -> Any:
        def unit(layer: Any, x: Any) -> Any:
            kernel, norm = layer.convolution, f"{names[layer]}.normalization"
            weight, padding = arrays[f"{names[kernel]}.weight"], [(size, size) for size in kernel.padding]
            x = lax.conv_general_dilated(x, weight, kernel.stride, padding, dimension_numbers=CHANNELS_LAST)
            scale = arrays[f"{norm}.weight"] * lax.rsqrt(arrays[f"{norm}.running_var"] + layer.normalization.eps)
            return (x - arrays[f"{norm}.running_mean"]) * scale + arrays[f"{norm}.bias"]

        y = jax.nn.relu(unit(model.resnet.embedder.embedder, arrays["x"]))
        y = lax.reduce_window(y, -np.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), [(0, 0), (1, 1), (1, 1), (0, 0)])
        for block in (block for stage in model.resnet.encoder.stages for block in stage.layers):
            first, second, third = block.layer
            shortcut = y if isinstance(block.shortcut, torch.nn.Identity) else unit(block.shortcut, y)
            y = jax.nn.relu(shortcut + unit(third, jax.nn.relu(unit(second, jax.nn.relu(unit(first, y))))))
        return y.mean((1, 2)) @ arrays["classifier.1.weight"].T + arrays["classifier.1.bias"]

    tensors = {name: w.permute(2, 3, 1, 0) if w.ndim == 4 else w for name, w in model.state_dict().items() if w.ndim}
    arrays = {name: w.contiguous().numpy() for name, w in (tensors | {"x": x.permute(0, 2, 3, 1)}).items()}
    arguments = {"x": arrays["x"]} if has_constants else arrays
    program = jax.export.export(jax.jit(lambda given: forward(arrays | given)))(arguments).mlir_module()
    return saved(program, jax.tree.leaves(arguments), folder)


MODELS: dict[str, tuple[Published, Callable[[Any, Any, Path], list[str]]]] = {
    "resnet50_channels_last": (RESNET, from_jax),
    "resnet50_channels_first": (RESNET, from_torch),
    "resnet50_constants_channels_last": (RESNET, partial(from_jax, has_constants=True)),
    "resnet50_constants_channels_first": (RESNET, from_torch_mlir),
    "bert": (BERT, from_torch),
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
    (loader, published, draw), export = MODELS[name]
    model, x = getattr(transformers, loader).from_pretrained(published, dtype=torch.float32), draw()
    files = [str(folder / file) for file in export(model, x, folder)]
    torch.onnx.export(model, (x,), folder / "model.onnx", verbose=False)
    rounds = []
    for _ in range(ROUNDS):
        theirs, expected = time_runtime(folder / "model.onnx", x)
        ours = best_seconds([command, "run", *files, "-o", str(folder / "results.npz")], EVALUATIONS)
        rounds.append((ours, theirs, ours / theirs))
    ours, theirs, ratio = np.median(rounds, 0)
    agrees = agree(name, np.load(folder / "results.npz")["result0"], expected)
    print(f"{name:34}{ours * 1e3:9.3f} ms /{theirs * 1e3:9.3f} ms = {ratio:6.2f}{'' if agrees else '  DIFFERS'}")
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
