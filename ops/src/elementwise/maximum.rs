//! `maximum`: the larger of two elements.

use num_complex::Complex;

use super::{Elementwise, backward};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Maximum;
}

impl Elementwise<2> for Maximum {
    const NAME: &'static str = "stablehlo.maximum";
    const KIND: Kind = Kind::Extreme;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const ACCURACY: Accuracy = Accuracy::Exact;

    #[inline]
    fn boolean([lhs, rhs]: [bool; 2]) -> bool {
        lhs | rhs
    }

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs.max(rhs)
    }

    /// NaN if either is, and -0 is less than +0.
    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        if (lhs > rhs) | lhs.is_nan() | (lhs == rhs) & rhs.is_sign_negative() { lhs } else { rhs }
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        if (lhs.re, lhs.im) > (rhs.re, rhs.im) { lhs } else { rhs }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        share_among_ties(b, op)
    }
}

/// Passes the cotangent to the operand that was chosen; half to each if they are equal, as JAX does.
pub(super) fn share_among_ties(b: &mut Builder, op: &Backward) -> Result<Gradients> {
    backward(b, op, |[lhs, rhs], result, g| {
        let share = g.unless(lhs.eq(rhs), g * 0.5);
        [lhs, rhs].map(|operand| operand.eq(result).select(share, 0.0))
    })
}
