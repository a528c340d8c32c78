"""Arrays of every type and layout, in and out."""

import gc
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import ml_dtypes
import numpy as np
import pytest
from numpy.typing import NDArray
from programs import binary, identity, unary

import shlo

Array = NDArray[Any]
FLOATS = {
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f6E3M2FN": ml_dtypes.float6_e3m2fn,
    "f8E3M4": ml_dtypes.float8_e3m4,
    "f8E4M3": ml_dtypes.float8_e4m3,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "bf16": ml_dtypes.bfloat16,
    "f16": np.float16,
    "tf32": np.float32,
    "f32": np.float32,
    "f64": np.float64,
}
TYPES: list[tuple[str, Any, Sequence[float]]] = [
    *((name, dtype, [-1.5, 0, 3]) for name, dtype in FLOATS.items()),
    ("f8E8M0FNU", ml_dtypes.float8_e8m0fnu, [0.25, 1, 8]),
    *((f"{sign}{bits}", f"int{bits}", [-2, 0, 1]) for sign in ("i", "si") for bits in (2, 4, 8, 16, 32, 64)),
    *((f"ui{bits}", f"uint{bits}", [3, 0, 1]) for bits in (2, 4, 8, 16, 32, 64)),
    ("i64", np.longlong, [-2, 0, 1]),
    ("i1", bool, [1, 0, 1]),
    ("complex<f32>", np.complex64, [-1.5, 0, 3]),
    ("complex<f64>", np.complex128, [-1.5, 0, 3]),
]


class OnlyDlpack:
    def __init__(self, array: Any, is_old: bool = False) -> None:
        self.__dlpack__ = (lambda: array.__dlpack__()) if is_old else array.__dlpack__
        self.__dlpack_device__ = array.__dlpack_device__


def unaligned(array: Array) -> Array:
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize(("name", "dtype", "values"), TYPES)
def test_each_type_keeps_its_values_in_and_out(name: str, dtype: Any, values: Sequence[float]) -> None:
    array = np.array(values, dtype)
    (wide,) = shlo.run(unary("convert", f"tensor<3x{name}>", "tensor<3xf64>"), array)
    (narrow,) = shlo.run(unary("convert", "tensor<3xf64>", f"tensor<3x{name}>"), np.array(values, float))
    assert wide.tolist() == values
    assert (narrow.dtype, narrow.tobytes()) == (array.dtype, array.tobytes())


@pytest.mark.parametrize(
    ("name", "dtype"), [("f32", "f4"), ("bf16", "bfloat16"), ("complex<f32>", "c8"), ("i16", "i2")]
)
@pytest.mark.parametrize(
    "arrange",
    [
        np.asfortranarray,
        lambda x: x[::-1, ::-1].copy()[::-1, ::-1],
        lambda x: np.repeat(x, 2, 1)[:, ::2],
        lambda x: np.frombuffer(x.tobytes(), x.dtype).reshape(x.shape),
        lambda x: x.view(f"u{x.real.itemsize}").byteswap().view(x.dtype.newbyteorder()),
        lambda x: x.view(np.recarray),
        unaligned,
    ],
    ids=["fortran", "reversed", "strided", "read-only", "big-endian", "subclass", "unaligned"],
)
def test_any_layout_gives_the_same_result(name: str, dtype: str, arrange: Callable[[Array], Array]) -> None:
    array = np.arange(1, 13).reshape(3, 4).astype(dtype)
    (result,) = shlo.run(unary("negate", f"tensor<3x4x{name}>"), arrange(array))
    assert (result.dtype, result.tolist()) == (array.dtype, (-array).tolist())


@pytest.mark.parametrize("shape", [(), (0,), (2, 0, 3), (1, 1)])
def test_scalars_and_empty_arrays_keep_their_shapes(shape: tuple[int, ...]) -> None:
    type = f"tensor<{''.join(f'{size}x' for size in shape)}f32>"
    for array in np.ones(shape, "f4"), np.ones(shape, "f4")[()], OnlyDlpack(np.ones(shape, "f4")):
        np.testing.assert_array_equal(shlo.run(unary("negate", type), array)[0], -np.ones(shape, "f4"), strict=True)


@pytest.mark.parametrize("is_old", [False, True])
def test_dlpack_keeps_strides_and_lets_go(is_old: bool) -> None:
    array = np.arange(24, dtype="i4").reshape(4, 6)
    view, alive = array[::-1, 1::2], weakref.ref(array)
    assert shlo.run(identity("tensor<4x3xi32>"), OnlyDlpack(view, is_old))[0].tolist() == view.tolist()
    del array, view
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize(("name", "dtype"), [(name, FLOATS[name]) for name in FLOATS if name[:2] in ("f8", "bf")])
def test_dlpack_carries_the_types_that_numpy_lacks(name: str, dtype: Any) -> None:
    array = OnlyDlpack(pytest.importorskip("jax.numpy").array([-1.5, 0, 3], dtype))
    assert shlo.run(unary("convert", f"tensor<3x{name}>", "tensor<3xf32>"), array)[0].tolist() == [-1.5, 0, 3]


@pytest.mark.parametrize("wrap", [lambda x: x, OnlyDlpack], ids=["numpy", "dlpack"])
def test_a_contiguous_argument_is_not_copied(wrap: Callable[[Array], Any]) -> None:
    first = shlo.load(
        """func.func @main(%x: tensor<1000000xf32>) -> tensor<1xf32> {
             %0 = stablehlo.slice %x [0:1] : (tensor<1000000xf32>) -> tensor<1xf32>
             return %0 : tensor<1xf32>
           }"""
    )
    shlo.set_max_memory(1 << 20)
    try:
        assert first(wrap(np.full(1_000_000, 7, "f4")))[0].tolist() == [7]
        with pytest.raises(shlo.RunError, match="shlo.set_max_memory raises it"):
            shlo.run(unary("negate", "tensor<9000000xf32>"), np.zeros(9_000_000, "f4"))
    finally:
        shlo.set_max_memory(None)


def test_results_share_nothing_with_arguments_constants_or_each_other() -> None:
    type = "tensor<64xi32>"
    function = shlo.load(
        f"""func.func @main(%x: {type}) -> ({type}, {type}, {type}, {type}) {{
              %c = stablehlo.constant dense<{list(range(64))}> : {type}
              %n = stablehlo.negate %x : {type}
              return %x, %c, %n, %n : {type}, {type}, {type}, {type}
            }}"""
    )
    x = np.ones(64, "i4")
    for expected, result in zip(
        [[1] * 64, list(range(64)), [-1] * 64, [-1] * 64] * 2, function(x) + function(x), strict=True
    ):
        assert result.tolist() == expected
        result[:] = 9
    assert x.tolist() == [1] * 64


def test_python_numbers_take_the_type_of_their_argument() -> None:
    assert shlo.run(binary("add", "tensor<2xbf16>"), [1, 2], (0.5, 0.25))[0].tolist() == [1.5, 2.25]
    assert shlo.run(identity("tensor<ui64>"), 2**64 - 1)[0].tolist() == 2**64 - 1


def test_cast_converts_and_raw_bits_take_the_type_of_their_argument() -> None:
    assert shlo.run(identity("tensor<1xf32>"), np.array([0.1]), cast=True)[0] == np.float32(0.1)
    assert shlo.run(identity("tensor<1xbf16>"), np.frombuffer(b"\xc0\x3f", "V2"))[0].tolist() == [1.5]
    assert shlo.run(identity("tensor<1xi4>"), np.frombuffer(b"\x0f", "V1"))[0].tolist() == [-1]


def test_a_quantized_tensor_is_its_storage_integers() -> None:
    program = unary("uniform_dequantize", "tensor<2x!quant.uniform<i4:f32, 0.5:1>>", "tensor<2xf32>")
    for dtype in "int4", "int8":
        assert shlo.run(program, np.array([-3, 7], dtype))[0].tolist() == [-2, 3]


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ([], "expected 1 argument, but 0 came"),
        ([np.zeros(2)], r"argument 0: expected tensor<2xi8>, but got tensor<2xf64>; cast=True converts it"),
        ([np.zeros(3, "i1")], "argument 0: expected tensor<2xi8>, but got tensor<3xi8>"),
        ([[1, 300]], "argument 0: element 1 is 300: i8 holds whole numbers from -128 to 127"),
        ([[1, 1.5]], "element 1 is 1.5"),
        ([[1, [2]]], "argument 0: expected an array of numbers, but got list of dtype object"),
        (["12"], "argument 0: expected an array of numbers, but got str"),
        ([None], "but got NoneType"),
        ([np.zeros(2, "datetime64[s]")], "dtype datetime64"),
    ],
)
def test_a_wrong_argument_is_named(arrays: list[Any], message: str) -> None:
    with pytest.raises(shlo.InvalidError, match=message):
        shlo.run(identity("tensor<2xi8>"), *arrays)
