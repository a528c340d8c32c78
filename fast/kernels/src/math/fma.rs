//! Fused multiply-adds of slices, with the canonical NaN. The slices must have one length.

use crate::Isa;

pub fn fma_f32(isa: Isa, operands: [&[f32]; 3], output: &mut [f32]) {
    let canonical = |x: f32| if x.is_nan() { f32::NAN } else { x };
    if isa.has_fma() {
        #[expect(clippy::disallowed_methods, reason = "here it is the processor's instruction")]
        map(isa, operands, output, |a, b, c| canonical(a.mul_add(b, c)));
    } else {
        map(isa, operands, output, |a, b, c| canonical(shlo_numerics::fma_f32(a, b, c)));
    }
}

pub fn fma_f64(isa: Isa, operands: [&[f64]; 3], output: &mut [f64]) {
    let canonical = |x: f64| if x.is_nan() { f64::NAN } else { x };
    map(isa, operands, output, |a, b, c| canonical(a.mul_add(b, c)));
}

#[inline(always)]
fn map<T: Copy>(isa: Isa, operands: [&[T]; 3], output: &mut [T], fma: impl Fn(T, T, T) -> T) {
    let [a, b, c] = operands.map(|operand| &operand[..output.len()]);
    isa.vectorize(
        #[inline(always)]
        || {
            for (((y, &a), &b), &c) in output.iter_mut().zip(a).zip(b).zip(c) {
                *y = fma(a, b, c);
            }
        },
    );
}
