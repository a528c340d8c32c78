//! The Rust types that the scalar functions of elementwise ops compute in.

use bytemuck::Pod;
use num_complex::{Complex, Complex64};
use num_traits::float::FloatCore;
use num_traits::{AsPrimitive, PrimInt, WrappingAdd, WrappingMul, WrappingNeg, WrappingSub};
use shlo_numerics::complex;

use crate::tensor::Element;

/// A machine integer.
pub trait Integer:
    Element
    + PrimInt
    + WrappingAdd
    + WrappingSub
    + WrappingMul
    + WrappingNeg
    + AsPrimitive<u64>
    + AsPrimitive<i64>
{
    const SIGNED: bool;
    const BITS: u32 = 8 * size_of::<Self>() as u32;

    /// The low bits of `value`.
    fn truncate(value: u64) -> Self;
}

macro_rules! integers {
    ($($ty:ty),*) => {
        $(impl Integer for $ty {
            const SIGNED: bool = <$ty>::MIN != 0;

            #[inline(always)]
            fn truncate(value: u64) -> Self {
                value as Self
            }
        })*
    };
}

integers!(i8, i16, i32, i64, u8, u16, u32, u64);

/// `f32` or `f64`. It builds on `FloatCore`, which has no calls to the platform's libm.
pub trait Float: Element + FloatCore + Pod + Into<f64> {
    /// Rounds to nearest even.
    fn from_f64(value: f64) -> Self;
    /// Not the bare instruction: the optimiser takes its NaN for the canonical one, and drops [`Float::canonical`].
    fn sqrt(self) -> Self;
    fn round_ties_even(self) -> Self;
    fn multiply(z: Complex<Self>, w: Complex<Self>) -> Complex<Self>;
    fn divide(z: Complex<Self>, w: Complex<Self>) -> Complex<Self>;

    fn widen(z: Complex<Self>) -> Complex64 {
        Complex64::new(z.re.into(), z.im.into())
    }

    fn narrow(z: Complex64) -> Complex<Self> {
        Complex::new(Self::from_f64(z.re), Self::from_f64(z.im))
    }

    /// This value, with any NaN as the canonical one.
    #[inline(always)]
    fn canonical(self) -> Self {
        if self.is_nan() { Self::nan() } else { self }
    }
}

impl Float for f32 {
    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        if self < 0.0 { Self::NAN } else { self.abs().sqrt().copysign(self) }
    }

    #[inline(always)]
    fn round_ties_even(self) -> Self {
        self.round_ties_even()
    }

    #[inline(always)]
    fn multiply(z: Complex<Self>, w: Complex<Self>) -> Complex<Self> {
        complex::multiply_f32(z, w)
    }

    #[inline(always)]
    fn divide(z: Complex<Self>, w: Complex<Self>) -> Complex<Self> {
        complex::divide_f32(z, w)
    }
}

impl Float for f64 {
    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        if self < 0.0 { Self::NAN } else { self.abs().sqrt().copysign(self) }
    }

    #[inline(always)]
    fn round_ties_even(self) -> Self {
        self.round_ties_even()
    }

    #[inline(always)]
    fn multiply(z: Complex<Self>, w: Complex<Self>) -> Complex<Self> {
        complex::multiply(z, w)
    }

    #[inline(always)]
    fn divide(z: Complex<Self>, w: Complex<Self>) -> Complex<Self> {
        complex::divide(z, w)
    }
}
