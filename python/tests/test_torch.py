"""PyTorch as the reference. Expected values are PyTorch's own."""

import copy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import shlo

torch = pytest.importorskip("torch")
pytest.importorskip("torch_mlir")
nn, F = torch.nn, torch.nn.functional


def meta(*shape, dtype=torch.float32):
    return torch.empty(shape, dtype=dtype, device="meta")


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.up, self.act, self.down = nn.LayerNorm(16), nn.Linear(16, 32), nn.SiLU(), nn.Linear(32, 16)
        self.register_buffer("gain", torch.rand(16), persistent=False)

    def forward(self, x, scale=1.0):
        return x + self.down(self.act(self.up(self.norm(x)))) * self.gain * scale


@pytest.fixture
def model():
    torch.manual_seed(0)
    return nn.Sequential(Block(), Block()).eval()


def test_importing_shlo_does_not_import_torch():
    subprocess.run([sys.executable, "-c", "import shlo, sys; assert 'torch' not in sys.modules"], check=True)


def test_a_module_a_function_and_an_exported_program_run(model):
    x = torch.randn(3, 16)
    for program in model, lambda x: model(x), torch.export.export(model, (x,)):
        torch.testing.assert_close(shlo.run(program, x), [model(x)])


def test_a_loaded_module_follows_its_shapes_keywords_and_weights(model):
    block, x = model[0], torch.randn(3, 16)
    loaded = shlo.load(block)
    torch.testing.assert_close(loaded(x, scale=2.0), [block(x, 2.0)])
    torch.testing.assert_close(loaded(x[:2], scale=3.0), [block(x[:2], 3.0)])
    block.gain.mul_(2)
    torch.testing.assert_close(loaded(x, scale=2.0), [block(x, 2.0)])
    block.gain = torch.rand(16)
    torch.testing.assert_close(loaded(x, scale=2.0), [block(x, 2.0)])
    block.norm.eps = 0.5
    torch.testing.assert_close(loaded(x, scale=2.0), [block(x, 2.0)])
    assert [own.shape for own in loaded.argument_types] == [(3, 16)]


def test_one_tensor_may_be_two_arguments():
    x, y = torch.randn(2, 4)
    loaded = shlo.load(lambda a, b: a - 2 * b)
    loaded(x, x)
    torch.testing.assert_close(loaded(x, y), [x - 2 * y])


def test_an_op_that_cannot_be_exported_is_named_with_its_line():
    line = sys._getframe().f_lineno + 2
    with pytest.raises(shlo.UnsupportedError, match=rf"(?s)aten.linalg_matrix_exp.*test_torch.py:{line}"):
        shlo.run(lambda x: torch.linalg.matrix_exp(x + 1), torch.eye(3))
    with pytest.raises(shlo.UnsupportedError, match=rf"(?s)cannot export.*test_torch.py:{line + 2}"):
        shlo.run(lambda x: x if x.sum() > 0 else -x, torch.eye(3))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
def test_a_kernel_gets_tensors_and_is_judged(dtype):
    def norm(x, w, eps=1e-5):
        assert x.dtype == dtype
        return F.layer_norm(x, w.shape, w, eps=eps).requires_grad_()

    inputs = meta(8, 64, dtype=dtype), meta(64, dtype=dtype)
    reference = lambda x, w: F.layer_norm(x, w.shape, w)  # noqa: E731
    shlo.testing.assert_matches(reference, norm, *inputs)
    assert not shlo.validate(reference, lambda x, w: norm(x, w, 1e-6), *inputs)


def test_a_tensor_fixes_its_input():
    w, seen = torch.arange(4.0), []
    assert shlo.validate(torch.mul, lambda x, w: seen.append((x, w)) or x * w, meta(4), w)
    assert all(torch.equal(own, w) for _, own in seen) and not torch.equal(seen[0][0], seen[1][0])


def test_lengths_cover_the_positions_of_an_arange():
    def total(x, lengths):
        return (x * (torch.arange(256) < lengths[:, None])).sum(-1)

    inputs = meta(32, 256), meta(32, dtype=torch.int64)
    assert shlo.validate(total, total, *inputs)
    assert not shlo.validate(total, lambda x, lengths: total(x, lengths.clamp(max=128)), *inputs)


def test_an_index_may_have_any_integer_type():
    reference, x = lambda x: x.argmax(-1), torch.arange(600.0).reshape(2, 300)
    assert shlo.validate(reference, lambda x: x.argmax(-1).int(), x)
    assert not shlo.validate(reference, lambda x: x.argmax(-1).to(torch.uint8), x)
    assert not shlo.validate(lambda x: x.argmax(-1).int(), lambda x: x.argmax(-1) + 2**32, x)


def test_a_kernel_may_change_only_what_the_reference_changes():
    report = shlo.validate(lambda x: x * 2, lambda x: x.mul_(2), meta(5))
    assert not report and "changed its input `x`" in str(report)

    def update(x, step, rate=2):
        x.add_(step * rate)

    assert shlo.validate(update, update, meta(5), meta(5))
    assert not shlo.validate(update, lambda x, step: update(x, step, 3), meta(5), meta(5))


def test_free_dimensions_reach_the_edge_of_a_tile():
    def tiled(a, b):
        whole = a.shape[1] // 16 * 16
        return a[:, :whole] @ b[:whole]

    inputs = meta(32, 32), meta(32, 8)
    assert shlo.validate(torch.matmul, tiled, *inputs)
    assert shlo.validate(torch.matmul, torch.matmul, *inputs, free=["m k", "k _"])
    report = shlo.validate(torch.matmul, tiled, *inputs, free=["m k", "k _"])
    assert not report and "k=65" in str(report) and report.to_dict()["outcome"] == "fail"
    with pytest.raises(shlo.InvalidError, match="names 1 dimensions"):
        shlo.validate(torch.matmul, tiled, *inputs, free=["m"])


def test_strided_inputs_show_a_kernel_that_ignores_strides():
    def dense(x):
        return x.as_strided(x.shape, (x.shape[1], 1)).neg()

    assert shlo.validate(torch.neg, dense, meta(4, 6))
    assert shlo.validate(torch.neg, torch.neg, meta(4, 6), strided=True)
    variants = shlo.validate(torch.neg, dense, meta(4, 6), strided=True).to_dict()["variants"]
    assert [own["outcome"] for own in variants.values()] == ["pass", "fail", "fail", "fail"]


@pytest.mark.parametrize(("slope", "passes"), [(1.0, True), (0.999, False)])
def test_gradients_are_judged(slope, passes):
    class Silu(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return F.silu(x)

        @staticmethod
        def backward(context, cotangent):
            (x,) = context.saved_tensors
            return cotangent * x.sigmoid() * (1 + slope * x * (1 - x.sigmoid()))

    assert shlo.validate(F.silu, Silu.apply, meta(8, 32))
    assert bool(shlo.validate(F.silu, Silu.apply, meta(8, 32), gradients=True)) == passes


def test_a_kernel_outside_autograd_fails_its_gradients():
    assert "no result has a gradient" in str(
        shlo.validate(F.silu, lambda x: F.silu(x.detach()), meta(4), gradients=True)
    )


def test_the_gradients_of_a_module(model):
    assert shlo.validate(model, model, meta(4, 16), gradients=True)


def test_bisect_names_the_first_and_innermost(model):
    x, candidate = torch.randn(5, 16), copy.deepcopy(model)
    honest = shlo.bisect(model, candidate, x)
    assert honest and honest.culprit is None and len(honest.right) == 11
    candidate[1].act = nn.GELU()
    assert shlo.bisect(model, candidate, x).culprit == "1.act"
    candidate[0].gain[3] *= 1.01
    found = shlo.bisect(model, candidate, x)
    assert not found and found.culprit == "0" and "wrong result in 0" in str(found)


def test_a_fused_submodule_is_judged_as_a_whole(model):
    class Fused(nn.Module):
        def forward(self, x):
            return x

    candidate = nn.Sequential(copy.deepcopy(model[0]), Fused())
    found = shlo.bisect(model, candidate, torch.randn(5, 16))
    assert found.culprit == "1" and "1.up" in found.unjudged


def test_a_recording_is_judged_elsewhere(model, tmp_path):
    candidate, path = copy.deepcopy(model).bfloat16(), tmp_path / "run.safetensors"
    candidate[1].up.weight.data[0] *= 2
    shlo.record(candidate, torch.randn(5, 16).bfloat16()).save(path)
    assert shlo.bisect(model.bfloat16(), path).culprit == "1.up"
    path.write_bytes(path.read_bytes()[:-5])
    with pytest.raises(shlo.InvalidError, match="not a whole recording"):
        shlo.bisect(model, path)


def test_the_command_runs_an_export(model, tmp_path, command):
    from safetensors.torch import load_file

    model[1].up.weight = model[0].up.weight
    x = torch.randn(3, 16)
    shlo.export(model, tmp_path, x)
    assert "dense_resource" not in (tmp_path / "program.mlir").read_text()
    assert {"0.norm.weight", "1.gain"} <= load_file(tmp_path / "weights.safetensors").keys()
    files = ["program.mlir", "weights.safetensors", "inputs.safetensors"]
    subprocess.run([*command, "run", *files, "-o", "out.safetensors"], cwd=tmp_path, check=True)
    torch.testing.assert_close(load_file(tmp_path / "out.safetensors")["result0"], model(x))


def flushing(work):
    """Does `work` on a new thread that flushes subnormals, so that shlo's workers start from that mode."""
    with ThreadPoolExecutor(1, initializer=torch.set_flush_denormal, initargs=[True]) as pool:
        return pool.submit(work).result()


@pytest.mark.parametrize("count", [1, 100_000])
def test_a_thread_that_flushes_subnormals_changes_no_result(count):
    least = torch.ones(count, dtype=torch.int32).view(torch.float32)
    (result,) = flushing(lambda: shlo.load(lambda x: x + x)(least))
    assert (result.view(torch.int32) == 2).all()


def test_a_kernel_that_flushes_subnormals_is_not_precise():
    def validate():
        return shlo.validate(lambda x: x + x, lambda x: x + x, meta(64), profile="precise")

    assert validate()
    assert not flushing(validate)


def test_layers_with_one_graph_keep_their_own_weights(model):
    x = torch.randn(3, 16)
    torch.testing.assert_close([shlo.run(block, x)[0] for block in model], [block(x) for block in model])


def test_bisect_finds_an_epsilon_below_the_rounding(model):
    candidate = copy.deepcopy(model.bfloat16())
    candidate[1].norm.eps = 1e-6
    assert shlo.bisect(model, candidate, 30 * torch.randn(5, 16).bfloat16()).culprit == "1.norm"


def test_lowering_loads_no_class_for_each_of_torch_mlirs_ops():
    script = """if True:
        import shlo, sys, torch
        shlo.run(torch.sin, torch.ones(3))
        assert "torch_mlir.dialects.torch" not in sys.modules
        from torch_mlir._mlir_libs._mlir import globals
        assert globals.dialect_search_modules"""
    subprocess.run([sys.executable, "-c", script], check=True)
