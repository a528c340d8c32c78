"""What JAX and its exports put around a program."""

import subprocess
import sys

import numpy as np
import pytest

import shlo

jax = pytest.importorskip("jax")
X = np.random.default_rng(0).standard_normal((2, 4, 4)).astype("f4")


def test_a_serialized_export_takes_the_arguments_of_its_function(tmp_path):
    pytest.importorskip("flatbuffers")
    exported = jax.export.export(jax.jit(lambda w, unused, x: x * w["a"]), platforms=["tpu", "cpu"])({"a": X}, 1, X)
    (tmp_path / "f").write_bytes(exported.serialize())
    for program in tmp_path / "f", exported.serialize():
        assert np.array_equal(shlo.run(program, X, 7, X + 1)[0], X * (X + 1))
    assert np.array_equal(shlo.run(exported.mlir_module_serialized, 1, X, X)[0], X * X)


def test_callbacks_run_when_the_function_is_at_hand():
    seen = []

    def function(x):
        jax.debug.callback(lambda x: seen.append(float(x)), x.max(), ordered=True)
        return jax.pure_callback(np.floor, jax.ShapeDtypeStruct(x.shape, x.dtype), x) + 1

    assert np.array_equal(shlo.run(jax.jit(function), X)[0], np.floor(X) + 1)
    assert seen == [X.max()]
    with pytest.raises(shlo.UnsupportedError, match="Python function"):
        shlo.run(jax.jit(function).lower(X).as_text(), X)


def test_a_debug_print_does_not_block_a_program(capsys):
    text = jax.jit(lambda x: jax.debug.print("{}", x[0, 0, 0]) or -x).lower(X).as_text()
    assert np.array_equal(shlo.run(text, X)[0], -X)
    assert "callback" in capsys.readouterr().err


def test_the_solvers_of_a_tpu_export():
    function = jax.jit(lambda x: (*jax.lax.linalg.lu(x), jax.lax.linalg.eigh(x)[1]))
    results = shlo.run(jax.export.export(function, platforms=["tpu"])(X), X)
    for ours, theirs in zip(results, function(X), strict=True):
        np.testing.assert_allclose(ours, theirs, 1e-4, 1e-5)


def test_a_sparse_product():
    sparse = pytest.importorskip("jax.experimental.sparse")
    dense = np.where(X[0] > 0, X[0], 0)
    matrix = sparse.BCSR.fromdense(dense)
    for rhs in X[1], X[1, 0]:
        np.testing.assert_allclose(shlo.run(jax.jit(lambda a, b: a @ b), matrix, rhs)[0], dense @ rhs, 1e-5, 1e-6)


def test_a_shard_map_without_shardy():
    script = """if True:
        import jax, numpy as np, shlo
        jax.config.update("jax_num_cpu_devices", 6)
        jax.config.update("jax_use_shardy_partitioner", False)
        mesh, P = jax.sharding.Mesh(np.array(jax.devices()).reshape(2, 3), ("a", "b")), jax.P
        body = lambda x, y: (jax.lax.psum(x, "a") + y + jax.lax.axis_index("a"), y * 2)
        specs = {"in_specs": (P(("b", "a")), P("b")), "out_specs": (P(("a", "b")), P("b"))}
        function = jax.jit(jax.shard_map(body, mesh=mesh, **specs))
        x, y = np.arange(12, dtype="f4") ** 2, np.arange(6, dtype="f4") * 1000
        assert all(map(np.array_equal, shlo.run(function, x, y), function(x, y)))
    """
    subprocess.run([sys.executable, "-c", script], check=True)
