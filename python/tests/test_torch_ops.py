"""Each op on the values, types and options that a lowering most easily gets wrong. Expected values are PyTorch's."""

import math

import pytest

import shlo

torch = pytest.importorskip("torch")
pytest.importorskip("torch_mlir")
pytest.importorskip("torch.ao.quantization.fx._decomposed")
F, aten = torch.nn.functional, torch.ops.aten

INF, NAN = math.inf, math.nan
EDGES = torch.tensor([-INF, -1e30, -7.5, -2.5, -1, -0.5, -1e-20, -0.0, 0, 1e-20, 0.1, 0.5, 1, 1.5, 3, 1e30, INF, NAN])
SIGNED = torch.tensor([-128, -7, -3, -1, 1, 2, 6, 127])
GENERATOR = torch.Generator().manual_seed(0)


def normal(*shape):
    return torch.randn(shape, generator=GENERATOR)


X, IMAGE, VOLUME = normal(4, 6), normal(2, 4, 9, 8), normal(1, 2, 5, 6, 7)
TIED = torch.tensor([[1, 3, 3, 0, 0], [2, NAN, 5, NAN, -1], [-INF] * 5, [INF, 1, INF, -INF, 1]])
REPEATED, FROM_END = torch.tensor([1, 3, 1, 0]), torch.tensor([-1, 2, -4, 1])
PLACES = torch.tensor([[0, 2, 2], [5, 5, 1], [3, 0, 4]])
BYTES = torch.tensor([0, 1, 7, 127, 128, 200, 255], dtype=torch.uint8)
HALVES = torch.arange(-24, 24).reshape(4, 12) / 2
TRUTHS = torch.tensor([[True, False, True], [False, False, True]])
PADS = "reflect", "replicate", "circular"

UNARY = """
    abs acos acosh asin asinh atan atanh ceil cos cosh erf exp exp2 expm1 floor frac isfinite isinf isnan log log10
    log1p log2 logical_not neg reciprocal relu round rsqrt sigmoid sign signbit sin sinh sqrt tan tanh trunc
"""
BINARY = """
    add sub mul div atan2 pow floor_divide maximum minimum fmax fmin eq ne lt le gt ge logical_and logical_or
    logical_xor copysign logaddexp xlogy
"""
BITWISE = "bitwise_and bitwise_or bitwise_xor"
REDUCTIONS = "sum prod amax amin argmax argmin max min any all cumsum cumprod cummax cummin"


def on_each(names, kinds):
    return {
        f"{name} of {kind}": (lambda *xs, name=name, rest=rest: getattr(torch, name)(*xs, *rest), *inputs)
        for name in names.split()
        for kind, (inputs, rest) in kinds.items()
    }


def pairs(x):
    return [x[:, None], x], []


def convolution_gradients(x, w, *options):
    y = aten.convolution(x, w, None, *options)
    return aten.convolution_backward(y.sin(), x, w, [y.shape[1]], *options, [True] * 3)


def quantized(x, *options):
    stored = torch.ops.quantized_decomposed.quantize_per_tensor(x, *options)
    return stored, torch.ops.quantized_decomposed.dequantize_per_tensor(stored, *options)


CASES = {
    **on_each(UNARY, {"edges": ([EDGES], [])}),
    **on_each("abs neg sign exp sqrt sigmoid tanh relu round isnan logical_not bitwise_not", {"bytes": ([BYTES], [])}),
    **on_each("abs sign exp log sin rsqrt reciprocal floor isinf erf", {"integers": ([SIGNED], [])}),
    **on_each(BINARY, {"edges": pairs(EDGES), "integers and a float": ([SIGNED], [torch.tensor(2.5)])}),
    # PyTorch's own give NaN where the quotient overflows.
    **on_each("fmod remainder", {"edges": pairs(EDGES.double()), "normal values": pairs(X.flatten())}),
    **on_each("add sub mul div fmod remainder floor_divide maximum lt", {"integers": pairs(SIGNED)}),
    **on_each("add sub mul div fmod remainder floor_divide minimum ge", {"bytes": pairs(BYTES[1:])}),
    **on_each("add mul div pow fmod remainder floor_divide eq lt ge", {"integers and 2.5": ([SIGNED], [2.5])}),
    **on_each("add mul div pow fmod remainder floor_divide gt", {"bytes and 3": ([BYTES], [3])}),
    **on_each("add mul lt maximum", {"bytes and int8": ([BYTES[:, None], SIGNED.to(torch.int8)], [])}),
    **on_each(f"add mul maximum gt le {BITWISE}", {"truths": ([TRUTHS, TRUTHS.flip(0)], [])}),
    **on_each(BITWISE, {"integers": pairs(SIGNED), "bytes and 15": ([BYTES], [15])}),
    **on_each("bitwise_left_shift bitwise_right_shift", {"integers": ([SIGNED], [2]), "bytes": ([BYTES], [4])}),
    **on_each("mul div", {"f16 and 1e5": ([X.half() / 4], [1e5]), "bf16 and 0.3": ([IMAGE.bfloat16()], [0.3])}),
    **on_each(REDUCTIONS, {"ties": ([TIED], [1]), "bytes": ([BYTES], [0]), "int8": ([SIGNED.to(torch.int8)], [0])}),
    **on_each("sum prod amax amin any all cumsum max", {"truths": ([TRUTHS], [0])}),
    **on_each("sum mean cumsum", {"bf16": ([normal(3000).bfloat16() + 1], [0])}),
    **on_each("sum prod max min argmax argmin any mean", {"everything": ([X], [])}),
    "shifts by tensors": (lambda x, y: (x >> y, x << y), BYTES, BYTES % 8),
    "powers of integers": (lambda x: (x**2, x**3, 2 ** x.abs().clamp(max=40), x ** (x & 3)), SIGNED),
    "powers by numbers": (lambda x: (x**2, x**0.5, x**-0.5, x**-1, x**0, 2**x), EDGES),
    "truncating division": (
        lambda x, y: [torch.div(a[:, None], a, rounding_mode="trunc") for a in (x, y)],
        SIGNED,
        X[0],
    ),
    "division of large integers": (lambda x: (x // 3, x % 7, x.div(3, rounding_mode="trunc")), SIGNED * (2**55 + 1)),
    "a tensor against itself": (
        lambda x: (x.eq(x), x.ne(x), x.le(x), x.ge(x), x - x, x / x, x * 0, x.maximum(x)),
        EDGES,
    ),
    "alpha": (lambda x, y: (x.add(y, alpha=3), x.sub(y, alpha=2), torch.rsub(x, y, alpha=2)), X, X[0]),
    "a bound beyond the type": (lambda x, y: (x < 300, x > -1, x == 256, y < 200), BYTES, SIGNED.to(torch.int8)),
    "clamps": (lambda x: (x.clamp(-1, 1), x.clamp(min=0), x.clamp(max=0), x.clamp(2, 1), x.clamp(x[:, None])), EDGES),
    "clamps of integers": (lambda x, y: (x.clamp(-2.5, 2.5), x.clamp(min=0), y.clamp(max=200)), SIGNED, BYTES),
    "a choice between types": (
        lambda x, y: (torch.where(x > 0, x, 0.5), torch.where(y > 9, y, -y.char())),
        SIGNED,
        BYTES,
    ),
    "conversions": (lambda x, y: (x.bool(), y.float(), y.long(), y.char(), y.bool(), (x > 0).int()), EDGES, BYTES),
    "conversions to integers": (lambda x: (x.int(), x.abs().byte(), x.long().float()), X * 20),
    "other bits": (lambda x: (x.view(torch.int32), x.bfloat16().view(torch.int16)), X),
    "fp8": (lambda x: (x.to(torch.float8_e4m3fn).float(), x.to(torch.float8_e5m2).float()), X * 20),
    "decimals": (lambda x: x.round(decimals=1), X),
    "f64 constants": (
        lambda x: (x * 0.1, x + 1e-300, x.clamp(max=0.1), x.log2(), torch.full_like(x, 1e200)),
        X.double(),
    ),
    "ranges": (lambda x: (x[0] + torch.arange(1, -0.7, -0.3), torch.arange(9, -4, -3), torch.linspace(0, 1, 7)), X),
    "a range in bf16": (lambda x: torch.arange(1000, dtype=x.dtype) + x[0, 0], X.bfloat16()),
    "constants": (lambda x: (x + torch.arange(6) // 4, torch.full((2,), 7) / 2, torch.tensor([-7, 7]) % 3), X),
    "indices from the end": (lambda x, at: (x[at], x[:, at], x[at, at], x[at[:, None], at]), X, FROM_END),
    "indices that are apart": (
        lambda x, at: (x[:, at, :, at], x[:, :, at, at], x[:, at[:, None], at]),
        IMAGE,
        FROM_END,
    ),
    "gather": (lambda x, at: (x.gather(1, at), x.T.gather(0, at), x.index_select(1, at[0])), X, PLACES),
    "embedding": (lambda x, at: F.embedding(at, x.T), X, PLACES.int()),
    "put from the end": (lambda x, at: x.index_put((at,), x * 2), X, FROM_END),
    "put and add": (lambda x, at: x.index_put((at,), x * 2, accumulate=True), X, REPEATED),
    "put in columns": (lambda x, at: aten.index_put(x, [None, at], x[:, :1]), X, FROM_END[:2]),
    "put at pairs": (lambda x, at: x.index_put((at, at), x[0, :4], accumulate=True), X, REPEATED),
    "put apart": (lambda x, at: aten.index_put(x, [None, at, None, at], x[0, 0, :, 0], True), IMAGE, FROM_END),
    "put under a mask": (lambda x: (x.index_put((x > 0,), x[0, 0]), x.index_put((x[:, 0] > 0,), x[0])), X),
    "index_add": (lambda x, at: (x.index_add(0, at, x), x.index_add(1, at, x[:, :4], alpha=2)), X, REPEATED),
    "scatter": (lambda x, at: (x.scatter(1, at[2:], x * 2), x.scatter(1, at, 7.0)), X, PLACES),
    "scatter_add": (lambda x, at: (x.scatter_add(1, at, x * 2), x.T.scatter_add(0, at, x)), X, PLACES),
    "masked_scatter": (lambda x: x.masked_scatter(x > 0, x * 2), X),
    "one_hot": (lambda at: F.one_hot(at, 7), PLACES),
    "sort": (lambda x: (*x.sort(stable=True), *x.sort(dim=0, descending=True, stable=True)), TIED),
    "sort of integers": (
        lambda x: [(x * n).argsort(stable=True, descending=n < 9) for n in (1, 3**30)],
        (X * 2).long(),
    ),
    "sort of distinct values": (lambda x: (*x.sort(), *x.sort(0, True), x.argsort()), X),
    "topk": (lambda x: (*x.topk(2), *x.topk(3, 0, largest=False)), X),
    "topk of edges": (lambda x: x.topk(3)[0], TIED),
    "slices": (lambda x: (x[-3:, 1:100:2], x[-100:2], x[3:1], x[4:], x[:, -2], x.flip(0, 1), x.roll(2, 1)), X),
    "a written slice": (lambda x: (x.slice_scatter(x[:, :2], 1, 1, -1, 2), x.select_scatter(x[0], 0, -1)), X),
    "diagonals": (lambda x: (x.diagonal(1), x.diagonal(-2), x[0].diag(), x.tril(-1), x.triu(2)), X),
    "windows": (lambda x: (x.unfold(1, 3, 2), x.repeat(2, 1, 2), x.repeat_interleave(2, 0)), X),
    "strides": (lambda x: (x.as_strided((2, 3), (1, 4), 2), x[1:].as_strided((2, 2), (1, 2))), X),
    "strides of a transpose": (lambda x: x.T.as_strided((2, 3), (1, 4)), X),
    "joined types": (lambda x, y: torch.cat([x[0], y, x[0, :0]]), X, BYTES),
    "pads": (lambda x: [F.pad(x, (2, -1, 0, 3), value=1.5), *(F.pad(x, (2, 1, 1, 3), m) for m in PADS)], IMAGE),
    "products of integers": (lambda x: (x @ x.T, x[None] @ x.T[None], x @ x[0]), (X * 50).int()),
    "a product of bytes": (lambda x: torch._int_mm(x, x.T), (X * 40).char()),
    "addbmm": (lambda x: torch.addbmm(x[0, 0, :, :1], x[0], x[1].mT, alpha=3), IMAGE),
    "logcumsumexp": (lambda x, y: (x.logcumsumexp(1), y.logcumsumexp(0)), X, TIED[2:]),
    "polar": (lambda x: torch.polar(x.abs(), x), X),
    "ldexp": (lambda x, n: x.ldexp(n), X, SIGNED[1:-1]),
    "addmv": (lambda x: torch.addmv(x[:, 0], x, x[0], beta=2), X),
    "max pools": (lambda x: (F.max_pool2d(x, 3, 2, 1), F.max_pool2d(x, (3, 2), 2, dilation=2)), IMAGE),
    "max pools that round up": (lambda x: [F.max_pool2d(x, (3, 2), None, p, ceil_mode=True) for p in (0, 1)], IMAGE),
    "a max pool with indices": (lambda x: F.max_pool2d(x, 3, 2, 1, ceil_mode=True, return_indices=True), IMAGE.round()),
    "a max pool with no stride": (lambda x: F.max_pool2d(x, 2, return_indices=True), IMAGE),
    "a max pool of edges": (lambda x: F.max_pool2d(x[None], 2, 1), TIED),
    "max pools of other ranks": (lambda x: (F.max_pool3d(x, 2, ceil_mode=True), F.max_pool1d(x[0, 0], 3, 2)), VOLUME),
    "average pools": (
        lambda x: [F.avg_pool2d(x, 3, 2, 1, up, pad) for up in (False, True) for pad in (False, True)],
        IMAGE,
    ),
    "a divisor": (
        lambda x: (F.avg_pool3d(x, 2, 1, 1, divisor_override=3), F.avg_pool2d(x[0], 2, divisor_override=3)),
        VOLUME,
    ),
    "adaptive pools": (lambda x: (F.adaptive_avg_pool2d(x, (4, 3)), F.adaptive_max_pool2d(x, (3, 4))), IMAGE),
    "convolution": (lambda x, w: F.conv2d(x, w, w[:, 0, 0, 0], (2, 1), (1, 2), (1, 2), 2), IMAGE, normal(6, 2, 3, 2)),
    "a convolution with single options": (lambda x, w: F.conv2d(x, w, None, [2], [1], [1]), IMAGE, normal(6, 4, 3, 2)),
    "transposed convolution": (
        lambda x, w: F.conv_transpose2d(x, w, w.flatten()[:6], (2, 3), (1, 0), (1, 2), 2, (1, 2)),
        IMAGE,
        normal(4, 3, 3, 2),
    ),
    "convolutions of other ranks": (
        lambda x, w: (F.conv3d(x, w, padding="same"), F.conv1d(x[0, 0], x[0, 1]), F.conv_transpose3d(x, w, stride=2)),
        VOLUME,
        normal(2, 2, 2, 3, 2),
    ),
    "gradients of convolutions": (
        lambda x, w: [
            *convolution_gradients(x, w, (2, 3), (1, 0), (1, 2), False, (0, 0), 2),
            *convolution_gradients(x, w, (2, 3), (1, 0), (3, 2), True, (2, 1), 2),
            *convolution_gradients(x, w[:, :1], (1, 1), (2, 2), (1, 1), False, (0, 0), 4),
        ],
        IMAGE,
        normal(4, 2, 3, 2),
    ),
    "a number from a tensor": (lambda x, at, s: (x[at], x * s.item(), x + (at.item() + 1)), X, FROM_END[0], X[0, 0]),
    "triangles": (lambda x: (x[*torch.tril_indices(4, 6, 1)], x[*torch.triu_indices(4, 3, -1)]), X),
    "fake quantization": (lambda x: torch.fake_quantize_per_tensor_affine(x, 0.5, 3, 0, 15), HALVES / 2),
    "quantization": (lambda x: quantized(x, 0.5, 3, -8, 7, torch.int8), HALVES / 2),
    "quantization to bytes": (lambda x: quantized(x, 1 / 32, 129, 0, 255, torch.uint8), X * 3),
    "a product in fp8": (
        lambda x, s: torch._scaled_mm(x, x.T, s, s * 3, out_dtype=torch.float32),
        normal(16, 32).to(torch.float8_e4m3fn),
        torch.tensor(0.3),
    ),
    "resizing": (lambda x: [F.interpolate(x, (5, 13), mode=m) for m in ("nearest", "bilinear", "bicubic")], IMAGE),
    "grid_sample": (lambda x, grid: F.grid_sample(x, grid, align_corners=False), IMAGE, normal(2, 3, 3, 2)),
}


@pytest.mark.parametrize("name", CASES)
def test_an_op_gives_what_pytorch_gives(name):
    function, *inputs = CASES[name]
    expected = function(*inputs)
    expected = [expected] if torch.is_tensor(expected) else list(expected)
    for actual, wanted in zip(shlo.run(function, *inputs), expected, strict=True):
        rtol = {torch.float32: 2e-5, torch.float64: 1e-13}.get(wanted.dtype, 0)
        atol = rtol if inputs[0] is not EDGES else 1e-37
        torch.testing.assert_close(actual, wanted, rtol=rtol, atol=atol, equal_nan=True)


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: x[x > 0], "shape that aten.index.Tensor gives depends on a tensor's values"),
        (lambda x: x.erfinv(), "cannot lower aten.erfinv"),
        (lambda x: aten._scaled_dot_product_flash_attention_for_cpu(x, x, x), "decomposes aten._scaled_dot_product"),
    ],
)
def test_what_would_be_wrong_is_refused_with_its_line(function, cause):
    with pytest.raises(shlo.UnsupportedError, match=rf"(?s){cause}.*ops.py:{function.__code__.co_firstlineno}"):
        shlo.run(function, IMAGE)


def test_random_values_have_their_distributions():
    def draw(x):
        return F.dropout(x, 0.75), torch.randint(-2, 2, x.shape), torch.rand(x.shape), torch.randn(x.shape)

    kept, whole, uniform, bell = shlo.run(draw, torch.ones(100, 100))
    assert (kept.unique().tolist(), whole.unique().tolist()) == ([0, 4], [-2, -1, 0, 1])
    moments = torch.stack([kept.mean(), whole.float().mean(), uniform.mean(), bell.mean(), bell.std()])
    torch.testing.assert_close(moments, torch.tensor([1, -0.5, 0.5, 0, 1]), rtol=0, atol=0.07)


@pytest.mark.parametrize("stable", [True, False])
def test_only_a_stable_sort_fixes_the_order_of_ties(stable):
    reference, x = lambda x: x.argsort(dim=1, stable=stable), torch.empty(8, 100, device="meta")
    assert shlo.validate(reference, reference, x)
    assert bool(shlo.validate(reference, lambda x: 99 - reference(x.flip(1)), x)) != stable
