"""Programs and arrays that come from JAX."""

from typing import Any

import numpy as np
import pytest

import shlo

jax = pytest.importorskip("jax")
X = np.arange(6, dtype="f4").reshape(2, 3)
FORMS = {
    "lowered": lambda function, *arrays, **keywords: function.lower(*arrays, **keywords),
    "exported": lambda function, *arrays, **keywords: jax.export.export(function)(*arrays, **keywords),
    "for two platforms": lambda function, *arrays, **keywords: jax.export.export(function, platforms=["tpu", "cpu"])(
        *arrays, **keywords
    ),
}


def test_a_jitted_function_and_its_module_run() -> None:
    weights = np.arange(6, dtype="f4").reshape(3, 2)
    function = jax.jit(lambda x: x @ weights)
    module = function.lower(X).compiler_ir()
    for program in function, module, module.operation:
        np.testing.assert_array_equal(shlo.run(program, jax.numpy.asarray(X)), [X @ weights])


@pytest.mark.parametrize("form", FORMS)
def test_pytrees_keywords_and_unused_arguments_are_as_in_jax(form: str) -> None:
    function = jax.jit(lambda unused, p, *, shift: {"sum": p["w"] + shift, "b": -p["b"]})
    arguments = np.int32(1), {"w": X, "b": 2 * X}
    loaded = shlo.load(FORMS[form](function, *arguments, shift=3 * X))
    np.testing.assert_array_equal(loaded(*arguments, shift=3 * X), [-2 * X, 4 * X])
    np.testing.assert_array_equal(loaded(1, 2 * X, X, 3 * X), [-2 * X, 4 * X])
    with pytest.raises(shlo.InvalidError, match="traced with"):
        loaded(1, {"w": X}, shift=X)


def test_an_export_for_several_platforms_runs_as_on_the_cpu() -> None:
    function = jax.jit(lambda x: jax.lax.platform_dependent(x, cpu=lambda x: x + 1, default=lambda x: x - 1))
    np.testing.assert_array_equal(shlo.run(FORMS["for two platforms"](function, X), X), [X + 1])


def test_symbolic_shapes_take_any_size() -> None:
    shape = jax.ShapeDtypeStruct(jax.export.symbolic_shape("n, 3"), np.float32)
    loaded = shlo.load(jax.export.export(jax.jit(lambda x: x.sum(0)))(shape))
    assert [loaded(np.ones((n, 3), "f4"))[0].tolist() for n in (1, 5)] == [[1] * 3, [5] * 3]


@pytest.mark.parametrize("dtype", ["bfloat16", "int4", "float8_e4m3fn"])
def test_narrow_arrays_pass(dtype: str) -> None:
    x = jax.numpy.array([1, -2, 3], dtype)
    (result,) = shlo.run(jax.jit(lambda x: x + x), x)
    assert (result.dtype, result.tolist()) == (x.dtype, [2, -4, 6])


def test_a_random_key_is_an_argument() -> None:
    function, key = jax.jit(lambda key: jax.random.bits(key, (5,))), jax.random.key(7)
    np.testing.assert_array_equal(shlo.run(function, key), [function(key)])


def test_an_error_points_to_the_python_line() -> None:
    def calls_out(x: Any) -> Any:
        return jax.ffi.ffi_call("scale", x)(x, factor=np.float32(3))

    with pytest.raises(shlo.UnsupportedError) as caught:
        shlo.run(jax.jit(calls_out), X)
    assert caught.value.location and "test_jax.py" in str(caught.value.location.origin)
    scale = {"scale": lambda call: call.operands[0] * call.attributes["factor"]}
    np.testing.assert_array_equal(shlo.run(jax.jit(calls_out), X, custom_calls=scale), [3 * X])


@pytest.mark.parametrize("form", FORMS)
def test_a_function_may_close_over_large_constants(form):
    table, scale = np.arange(3000, dtype="f4").reshape(3, 1000), jax.numpy.full(1000, 2.0)
    function = jax.jit(lambda unused, x: x @ table * scale)
    loaded = shlo.load(FORMS[form](function, 1, X))
    np.testing.assert_array_equal(loaded(1, X)[0], X @ table * 2)
    assert loaded.argument_types[-1].shape == X.shape
    assert all(type.shape != table.shape for type in loaded.argument_types)
    np.testing.assert_array_equal(shlo.run(function, 1, X)[0], X @ table * 2)
    assert shlo.validate(FORMS[form](function, 1, X), lambda _, x: x @ table * 2)
    assert not shlo.validate(FORMS[form](function, 1, X), lambda _, x: x @ table)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: jax.random.normal(jax.random.key(1), x.shape),
        lambda x: jax.random.gamma(jax.random.key(1), x),
        jax.numpy.exp2,
        jax.numpy.log2,
        jax.scipy.special.gammaln,
        jax.scipy.special.digamma,
    ],
)
def test_ordinary_functions_give_what_jax_gives(function):
    x = np.linspace(0.1, 9, 500, dtype="f4")
    np.testing.assert_allclose(shlo.run(jax.jit(function), x)[0], jax.jit(function)(x), rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("threads", [1, 2, 3])
def test_a_table_of_several_dimensions_indexes_as_in_numpy(threads):
    rng = np.random.default_rng(0)
    x, table = rng.integers(99, size=(32, 1000), dtype="i4"), rng.integers(1000, size=(1000, 8), dtype="i4")
    taken, added = shlo.run(jax.jit(lambda x, t: (x[:, t], x.at[:, t].add(1))), x, table, threads=threads)
    np.testing.assert_array_equal(taken, x[:, table])
    np.testing.assert_array_equal(added, x + np.bincount(table.ravel(), minlength=1000))


def test_a_result_that_cannot_be_judged_must_be_skipped_by_choice():
    x = np.random.default_rng(0).standard_normal(2**20, "f4")
    function = jax.jit(lambda x: (x * 2, x.sum()))
    assert not shlo.validate(function, lambda x: (x * 2, np.float32(0)), x)
    assert shlo.validate(function, lambda x: (x * 2, np.float32(0)), x, skip_results=[1])
