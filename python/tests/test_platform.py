"""shlo as a PJRT plugin: under JAX, and under the command's own client."""

import os
import subprocess
import sys
import textwrap

import pytest

import shlo

PRELUDE = """
import jax, jax.numpy as jnp, numpy as np, shlo
from jax.sharding import NamedSharding, PartitionSpec as P
same = np.testing.assert_array_equal
"""


def on_shlo(code, **environment):
    pytest.importorskip("jax")
    environment = os.environ | {"JAX_PLATFORMS": "shlo"} | environment
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(code)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_default_platform_stays():
    assert on_shlo("print(jax.default_backend(), jax.devices('shlo')[0].platform)", JAX_PLATFORMS="") == "cpu shlo\n"


def test_the_bits_are_shlos():
    on_shlo("""
        f = jax.jit(lambda x: jax.nn.softmax(jnp.tanh(x) @ x.T))
        x = jax.random.normal(jax.random.key(0), (37, 300))
        assert f(x).device.platform == "shlo"
        same(f(x), shlo.run(f, x, backend="reference")[0])
    """)


def test_every_type_goes_there_and_back():
    on_shlo(
        """
        from shlo._arrays import DTYPES
        for name, dtype in DTYPES.items():
            if name[:2] not in ("V1", "V2", "f6") and name not in ("f8E5M3FNU", "complex<f16>", "complex<bf16>"):
                x = np.array([[1, 0, 1], [1, 1, 0]]).astype(dtype)
                assert np.asarray(jax.jit(jnp.transpose)(x)).tobytes() == x.T.tobytes(), name
        same(jnp.asarray(np.array([-8, 7], jnp.int4)).astype(jnp.int8), [-8, 7])
        same(jax.device_put(np.arange(24.0).reshape(4, 6)[::-1, ::2]), np.arange(24.0).reshape(4, 6)[::-1, ::2])
        """,
        JAX_ENABLE_X64="1",
    )


def test_a_donated_array_is_gone_and_its_copies_are_not():
    on_shlo("""
        x = jnp.arange(4.0)
        kept = np.array(x)
        same(jax.jit(lambda x: x.at[0].set(9), donate_argnums=0)(x), [9, 1, 2, 3])
        assert x.is_deleted()
        same(kept, [0, 1, 2, 3])
    """)


def test_several_devices():
    on_shlo(
        """
        mesh = jax.sharding.Mesh(np.array(jax.devices()).reshape(2, 2), ("a", "b"))
        n = np.arange(32.0, dtype=np.float32).reshape(4, 8)
        x = jax.device_put(n, NamedSharding(mesh, P("a", "b")))
        same(jax.jit(lambda x: x @ x.T)(x), n @ n.T)
        y = jax.jit(lambda x: x + 1, out_shardings=NamedSharding(mesh, P("b", "a")))(x)
        for shard in y.addressable_shards:
            same(shard.data, n[shard.index] + 1)
        total = jax.shard_map(lambda x: jax.lax.psum(x, "a"), mesh=mesh, in_specs=P("a", "b"), out_specs=P(None, "b"))
        same(total(x), n[:2] + n[2:])
        same(jax.pmap(lambda x: x - jax.lax.pmean(x, "i"), "i")(n), n - n.mean(0))
        """,
        JAX_NUM_CPU_DEVICES="4",
    )


def test_linear_algebra():
    on_shlo("""
        a = np.random.default_rng(0).normal(size=(6, 6)).astype(np.float32)
        close = lambda x, y: np.testing.assert_allclose(x, y, atol=1e-4)
        close(jnp.linalg.eigh(a + a.T)[0], np.linalg.eigh(a + a.T)[0])
        close(jnp.linalg.svd(a)[1], np.linalg.svd(a)[1])
        close(np.sort(abs(jnp.linalg.eig(a)[0])), np.sort(abs(np.linalg.eig(a)[0])))
        close(jnp.linalg.solve(a, a), np.eye(6))
    """)


def test_callbacks():
    printed = on_shlo("""
        jax.lax.fori_loop(0, 2, lambda i, _: jax.debug.print("step {}", i, ordered=True), None)
        x = jnp.arange(3.0)
        same(jax.jit(lambda x: jax.pure_callback(lambda x: np.asarray(x)[::-1], x, x))(x), [2, 1, 0])
        try:
            jax.jit(lambda x: jax.pure_callback(lambda x: 1 / 0, x, x))(x).block_until_ready()
        except Exception as error:
            print("ZeroDivisionError" in str(error))
        """)
    assert printed == "step 0\nstep 1\nTrue\n"


def test_debug_print_needs_no_other_platform():
    assert on_shlo("jax.jit(lambda x: jax.debug.print('{}', x))(jnp.arange(2)); jax.effects_barrier()") == "[0 1]\n"


def test_the_suite_passes_through_pjrt(command):
    flags = ["--pjrt", str(shlo.pjrt_library()), "--pjrt-option", "device_count=8", "--skip-tag", "large"]
    done = subprocess.run([*command, "conform", *flags], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_splat_of_no_elements():
    on_shlo("assert jax.jit(lambda x: x + np.broadcast_to(np.float32(1), (2, 0)))(jnp.ones((2, 0))).shape == (2, 0)")


def test_a_copy_has_memory_of_its_own():
    on_shlo("x = jnp.arange(4.0); assert jnp.array(x, copy=True).unsafe_buffer_pointer() != x.unsafe_buffer_pointer()")


def test_a_branch_for_the_cpu_is_taken():
    on_shlo("same(jax.jit(lambda x: jax.lax.platform_dependent(x, cpu=jnp.negative, tpu=jnp.sin))(2.0), -2)")


def test_the_address_of_a_small_array_has_its_elements():
    on_shlo("""
        import ctypes
        x, y = jnp.arange(4, dtype=jnp.int8), jnp.ones(4, jnp.int8)
        addresses = x.unsafe_buffer_pointer(), y.unsafe_buffer_pointer()
        assert [list(ctypes.string_at(address, 4)) for address in addresses] == [[0, 1, 2, 3], [1, 1, 1, 1]]
    """)
