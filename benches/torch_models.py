"""Runs, validates and bisects published models from Hugging Face. It needs `shlo[torch]` and transformers.

python benches/torch_models.py bert|vit|resnet|decoder
python benches/torch_models.py bisect float32|bfloat16
python benches/torch_models.py logits REPEATS
"""

import copy
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch
import transformers

import shlo

MODELS = {
    "bert": ("AutoModel", "google-bert/bert-base-uncased"),
    "vit": ("AutoModelForImageClassification", "google/vit-base-patch16-224"),
    "resnet": ("AutoModelForImageClassification", "microsoft/resnet-50"),
    "decoder": ("AutoModelForCausalLM", "HuggingFaceTB/SmolLM2-135M-Instruct"),
}
TEXT = "The quick brown fox jumps over the lazy dog, and then it runs far away."


def loaded(kind: str, dtype: Any) -> tuple[Any, Any]:
    loader, name = MODELS[kind]
    model = getattr(transformers, loader).from_pretrained(name, dtype=dtype)
    if "Image" in loader:
        return model, torch.randn(1, 3, 224, 224, generator=torch.Generator().manual_seed(0))
    return model, transformers.AutoTokenizer.from_pretrained(name)(TEXT, return_tensors="pt").input_ids


def peak_bytes() -> int:
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def run_and_validate(kind: str) -> None:
    model, x = loaded(kind, torch.float32)
    weights = sum(weight.nbytes for weight in model.parameters())
    expected = model(x)[0]
    torch.export.export(model, (x,), {"use_cache": False} if kind == "decoder" else {}).run_decompositions()
    own = peak_bytes()
    print(f"{kind}: {weights / 1e6:.0f} MB of weights")
    for name, step in (
        ("run", lambda: f"differs by {(shlo.run(model, x)[0] - expected).abs().max():.1e}"),
        ("validate", lambda: shlo.validate(model, model, x).to_dict()["outcome"]),
    ):
        start, outcome = time.perf_counter(), step()
        seconds, more = time.perf_counter() - start, (peak_bytes() - own) / weights
        print(f"  {name}: {outcome}, {seconds:.0f} s, {more:.2f} times the weights beyond PyTorch's peak", flush=True)


def planted(model: Any) -> Iterator[tuple[str, str | None, Any]]:
    """Each bug, the submodule that has it, and the model."""
    yield "honest", None, model
    bad = copy.deepcopy(model)
    bad.model.layers[7].mlp.act_fn = torch.nn.GELU()
    yield "activation", "model.layers.7.mlp.act_fn", bad
    bad = copy.deepcopy(model)
    bad.model.layers[3].self_attn.scaling = 72**-0.5
    yield "attention scale", "model.layers.3.self_attn", bad
    bad = copy.deepcopy(model)
    for layer in bad.model.layers:
        layer.input_layernorm.variance_epsilon = 1e-6
    yield "epsilon", "model.layers.0.input_layernorm", bad
    bad, heads = copy.deepcopy(model), [1, 0, *range(2, model.config.num_attention_heads)]
    projection = bad.model.layers[5].self_attn.o_proj
    bad.model.layers[5].self_attn.__dict__["o_proj"] = lambda x: projection(
        x.unflatten(-1, (len(heads), -1))[..., heads, :].flatten(-2)
    )
    yield "swapped heads", "model.layers.5.self_attn", bad
    bad = copy.deepcopy(model)
    attention = bad.model.layers[2].self_attn
    attention.forward = mock.patch(f"{type(attention).__module__}.rotate_half", interleaved)(attention.forward)
    yield "rotary layout", "model.layers.2.self_attn", bad


def interleaved(x: Any) -> Any:
    return torch.stack((-x[..., 1::2], x[..., ::2]), -1).flatten(-2)


def bisect(dtype: str) -> None:
    model, x = loaded("decoder", getattr(torch, dtype))
    for bug, place, candidate in planted(model):
        start, found = time.perf_counter(), shlo.bisect(model, candidate, x)
        counts = f"{len(found.right)} right, {len(found.unjudged)} not judged, {time.perf_counter() - start:.0f} s"
        print(f"{bug}: {found.culprit}, {'as planted' if found.culprit == place else 'WRONG'} ({counts})", flush=True)


def judge_logits(repeats: int) -> None:
    """Of the decoder in bf16, on so many copies of the text."""
    model, x = loaded("decoder", torch.bfloat16)
    for bug, _, candidate in planted(model):
        print(f"{bug}:", shlo.validate(model, candidate, x.repeat(1, repeats)), sep="\n", flush=True)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    if sys.argv[1] == "bisect":
        bisect(sys.argv[2])
    elif sys.argv[1] == "logits":
        judge_logits(int(sys.argv[2]))
    else:
        run_and_validate(sys.argv[1])
