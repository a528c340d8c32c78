"""A kernel that leaves out what the reference does for rare values fails, on the trial that is for them."""

import jax
import jax.numpy as jnp
import pytest

import shlo

X = jax.ShapeDtypeStruct((32, 100), "float32")
HALF = jax.ShapeDtypeStruct((32, 100), "float16")
MASK = jax.ShapeDtypeStruct((32, 100), "bool")
LABELS = jax.ShapeDtypeStruct((32,), "int32")
LIMITS, ZEROS, TIES = "inputs beyond the limits", "rows of zeros", "inputs with ties"


def loss(x, labels):
    return -jnp.take_along_axis(jax.nn.log_softmax(x), labels[:, None], 1, mode="clip")[:, 0]


def scaled(x, least):
    wide = x.astype("float32")
    return wide / (jnp.maximum(abs(wide).max(1, keepdims=True), least) / 448)


def masked_softmax(x, mask):
    return jax.nn.softmax(jnp.where(mask, x, -jnp.inf))


CASES = {
    "fp8 saturation": (
        lambda x: jnp.clip(2 * x, -448, 448).astype(jnp.float8_e4m3fn),
        lambda x: (2 * x).astype(jnp.float8_e4m3fn),
        [X],
        LIMITS,
    ),
    "int8 saturation": (
        lambda x: jnp.clip(2 * x, -128, 127).astype("int8"),
        lambda x: (2 * x).astype("int32").astype("int8"),
        [X],
        LIMITS,
    ),
    "clamped sum": (lambda x, y: jnp.clip(x + y, -65504, 65504), jnp.add, [X, X], LIMITS),
    "threshold": (lambda x: jnp.where(x > 1000, x, 0.3 * x), lambda x: 0.3 * x, [X], LIMITS),
    "least scale": (lambda x: scaled(x, 1e-10), lambda x: scaled(x, 0), [X], ZEROS),
    "least scale in f16": (lambda x: scaled(x, 1e-10), lambda x: scaled(x, 0), [HALF], ZEROS),
    "tiny epsilon": (
        lambda x: x * jax.lax.rsqrt((x * x).mean(1, keepdims=True) + 1e-12),
        lambda x: x * jax.lax.rsqrt((x * x).mean(1, keepdims=True)),
        [X],
        ZEROS,
    ),
    "empty mean": (
        lambda x, mask: (x * mask).sum(1) / jnp.maximum(mask.sum(1), 1),
        lambda x, mask: (x * mask).sum(1) / mask.sum(1),
        [X, MASK],
        ZEROS,
    ),
    "wholly masked row": (
        lambda x, mask: jnp.where(mask.any(1, keepdims=True), masked_softmax(x, mask), 0),
        masked_softmax,
        [X, MASK],
        ZEROS,
    ),
    "half to even": (lambda x: jnp.round(4 * x), lambda x: jnp.floor(4 * x + 0.5), [X], TIES),
    "sign of zero": (lambda x, y: jnp.sign(x) * y, lambda x, y: jnp.where(x >= 0, y, -y), [X, X], TIES),
    "first maximum": (lambda x: x.argmax(1), lambda x: 99 - x[:, ::-1].argmax(1), [X], TIES),
    "stable order": (lambda x: x.argsort(1), lambda x: 99 - x[:, ::-1].argsort(1), [X], TIES),
    "ignored label": (lambda x, labels: jnp.where(labels == -100, 0, loss(x, labels)), loss, [X, LABELS], TIES),
    "negative label": (lambda x, labels: jnp.where(labels >= 0, loss(x, labels), 0), loss, [X, LABELS], TIES),
    "zero log zero": (lambda x: jax.scipy.special.xlogy(x, x), lambda x: x * jnp.log(x), [X], TIES),
    "infinity replaced": (
        jnp.nan_to_num,
        lambda x: jnp.where(x == jnp.inf, x, jnp.nan_to_num(x)),
        [X],
        "inputs with inf",
    ),
}


def text(reference, arguments):
    return jax.jit(reference).lower(*arguments).as_text()


@pytest.mark.parametrize("name", CASES)
def test_a_missing_guard_is_found(name):
    reference, faulty, arguments, trial = CASES[name]
    assert shlo.validate(text(reference, arguments), jax.jit(reference))
    trials = shlo.validate(text(reference, arguments), jax.jit(faulty)).to_dict()["trials"]
    assert [each["name"] for each in trials if each["outcome"] == "fail"] == [trial]


@pytest.mark.parametrize("reference", [loss, lambda x, labels: x[labels], lambda x, labels: jnp.take(x, labels, 0)])
def test_a_label_that_is_only_wrapped_is_never_negative(reference):
    labels = []
    assert shlo.validate(text(reference, [X, LABELS]), lambda *xs: labels.extend(xs[1]) or jax.jit(reference)(*xs))
    assert min(labels) == 0


def test_an_integer_divisor_is_never_zero():
    divisors = []
    assert shlo.validate(text(jnp.remainder, [LABELS] * 2), lambda a, b: divisors.extend(b) or a % b)
    assert all(divisors)


def test_a_chosen_range_keeps_rare_values_out():
    reference, faulty, arguments, _ = CASES["ignored label"]
    assert shlo.validate(text(reference, arguments), jax.jit(faulty), ranges={1: (0, 99)})
