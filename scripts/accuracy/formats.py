"""The float types, and exact rounding to each, written without reference to shlo's codec."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Format:
    name: str
    dtype: Any

    @property
    def info(self) -> Any:
        return ml_dtypes.finfo(self.dtype)

    def values(self) -> NDArray[Any]:
        """Every bit pattern."""
        return np.asarray(np.arange(2**self.info.bits, dtype=f"u{np.dtype(self.dtype).itemsize}").view(self.dtype))

    def ulp(self, x: Floats) -> Floats:
        exponent = np.where(x == 0, self.info.minexp, np.maximum(np.frexp(x)[1] - 1, self.info.minexp))
        return np.asarray(np.ldexp(1.0, exponent - self.info.nmant))

    def round(self, x: Floats) -> Floats:
        """To nearest even. Every step is exact, as it only scales by a power of two."""
        step = self.ulp(x)
        rounded = np.rint(x / step) * step
        largest = float(self.info.max)
        if self.name == "f8E8M0FNU":
            return np.where((x > 0) & (rounded <= largest), np.maximum(rounded, float(self.info.tiny)), np.nan)
        if self.name.endswith("FNUZ"):
            rounded = rounded + 0.0
        if self.info.bits < 8:
            return np.where(np.isnan(x), -0.0, np.clip(rounded, -largest, largest))
        overflow = np.nan if "FN" in self.name else np.copysign(np.inf, x)
        return np.where(np.abs(rounded) > largest, overflow, rounded)


F16, BF16 = Format("f16", np.float16), Format("bf16", ml_dtypes.bfloat16)
F32, F64 = Format("f32", np.float32), Format("f64", np.float64)
SMALL = [
    Format("f4E2M1FN", ml_dtypes.float4_e2m1fn),
    Format("f6E2M3FN", ml_dtypes.float6_e2m3fn),
    Format("f6E3M2FN", ml_dtypes.float6_e3m2fn),
    Format("f8E3M4", ml_dtypes.float8_e3m4),
    Format("f8E4M3", ml_dtypes.float8_e4m3),
    Format("f8E4M3FN", ml_dtypes.float8_e4m3fn),
    Format("f8E4M3FNUZ", ml_dtypes.float8_e4m3fnuz),
    Format("f8E4M3B11FNUZ", ml_dtypes.float8_e4m3b11fnuz),
    Format("f8E5M2", ml_dtypes.float8_e5m2),
    Format("f8E5M2FNUZ", ml_dtypes.float8_e5m2fnuz),
    Format("f8E8M0FNU", ml_dtypes.float8_e8m0fnu),
]


def identical(a: Floats, b: Floats) -> NDArray[np.bool_]:
    """Equal with the same sign, or both NaN."""
    return np.where(np.isnan(a), np.isnan(b), (a == b) & (np.signbit(a) == np.signbit(b)))
