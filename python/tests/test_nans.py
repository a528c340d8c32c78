"""Arithmetic gives the canonical NaN in the optimised build, whose compiler may take one NaN for another."""

import itertools
import os
import subprocess

import ml_dtypes
import numpy as np
import pytest

UNARY = """cbrt ceil cosine exponential exponential_minus_one floor log log_plus_one logistic round_nearest_afz
    round_nearest_even rsqrt sign sine sqrt tan tanh"""
UNARY_OF_CHLO = "acos acosh asin asinh atan atanh cosh digamma erf erf_inv erfc lgamma sinh square"
BINARY = "add atan2 divide maximum minimum multiply power remainder subtract"
EXPONENTS = [-1.0, -0.5, 0.5, 1.0, 2.0, 3.0]
DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}


def program(ty):
    ops = [f"stablehlo.{name} %x : {ty}" for name in UNARY.split()]
    ops += [f"chlo.{name} %x : {ty} -> {ty}" for name in UNARY_OF_CHLO.split()]
    ops += [f"stablehlo.{name} %x, %y : {ty}" for name in BINARY.split()]
    ops += [f"stablehlo.power %x, %c{at} : {ty}" for at in range(len(EXPONENTS))]
    lines = [f"%c{at} = stablehlo.constant dense<{value}> : {ty}" for at, value in enumerate(EXPONENTS)]
    lines += [f"%r{at} = {op}" for at, op in enumerate(ops)]
    types = ", ".join([ty] * len(ops))
    lines += [f"return {', '.join(f'%r{at}' for at in range(len(ops)))} : {types}"]
    return ops, f"func.func @main(%x: {ty}, %y: {ty}) -> ({types}) {{\n" + "\n".join(lines) + "\n}"


@pytest.mark.parametrize(("backend", "isa"), [("reference", ""), ("fast", ""), ("fast", "scalar")])
@pytest.mark.parametrize("element", DTYPES)
def test_every_nan_is_positive_quiet_and_empty(element, backend, isa, command, tmp_path):
    dtype = np.dtype(DTYPES[element])
    bits = np.dtype(f"u{dtype.itemsize}")
    infinity = np.array(np.inf, dtype).view(bits)
    canonical = infinity | bits.type(1 << (ml_dtypes.finfo(dtype).nmant - 1))
    nans = np.array([canonical, canonical | 5, infinity | 1], bits).view(dtype)
    positive = np.concatenate([nans, np.array([0, 0.5, 1, 2, np.inf], dtype)]).view(bits)
    values = np.concatenate([positive, positive | bits.type(1 << (8 * bits.itemsize - 1))])
    # One more than whole vectors hold.
    x, y = np.array([*itertools.product(values, values), (values[-2], values[1])], bits).T.copy().view(dtype)
    ops, text = program(f"tensor<{len(x)}x{element}>")
    (tmp_path / "nans.mlir").write_text(text)
    np.savez(tmp_path / "inputs.npz", arg0=x, arg1=y)
    run = [*command, "run", "nans.mlir", "inputs.npz", "--backend", backend, "-o", "results.npz"]
    subprocess.run(run, cwd=tmp_path, env=os.environ | ({"SHLO_ISA": isa} if isa else {}), check=True)
    with np.load(tmp_path / "results.npz") as results:
        for at, op in enumerate(ops):
            result = results[f"result{at}"].view(bits)
            assert set(result[result << 1 > infinity << 1]) == {canonical}, op
