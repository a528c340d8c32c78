//! Products whose operands are stored in fewer bits, and are widened as they are read.

use super::axes::{LHS, OUT, RHS};
use super::shape::Method;
use super::{Contraction, Operand, stream};
use crate::cache::prefetch_run;
use crate::{Isa, convert};

/// The elements of an operand, each of which an f32 holds exactly.
#[derive(Clone, Copy)]
pub enum Narrow<'a> {
    Bf16(&'a [u16]),
    F16(&'a [u16]),
    I8(&'a [i8]),
}

/// An operand, with the way in which it is stored if that is narrow.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    pub operand: Operand<'a, f32>,
    pub narrow: Option<Narrow<'a>>,
}

impl Narrow<'_> {
    /// Widens the elements from `start` on, and asks for as many that lie `ahead` further.
    fn read(self, isa: Isa, start: usize, into: &mut [f32], ahead: usize) {
        #[inline(always)]
        fn part<S>(elements: &[S], start: usize, length: usize, ahead: usize) -> &[S] {
            prefetch_run(
                elements.as_ptr().wrapping_add(start + ahead).cast(),
                length * size_of::<S>(),
            );
            &elements[start..][..length]
        }
        match self {
            Self::Bf16(elements) => {
                convert::bf16_to_f32(isa, part(elements, start, into.len(), ahead), into)
            }
            Self::F16(elements) => {
                convert::f16_to_f32(isa, part(elements, start, into.len(), ahead), into)
            }
            Self::I8(elements) => {
                convert::map(isa, part(elements, start, into.len(), ahead), into, f32::from)
            }
        }
    }
}

impl Contraction {
    /// [`Contraction::run_narrow`] for two operands of bytes.
    pub fn run_bytes(&self, isa: Isa, operands: [&[i8]; 2], out: &mut [i32]) -> bool {
        #[cfg(target_arch = "x86_64")]
        return super::byte_quads::run(isa, self, operands, out);
        #[cfg(not(target_arch = "x86_64"))]
        {
            let _ = (isa, operands, out);
            false
        }
    }

    /// Does what [`Contraction::run`] does, if there is a faster way for the stored forms, and tells
    /// whether it has.
    pub fn run_narrow(&self, isa: Isa, mut factors: [Factor; 2], out: &mut [f32]) -> bool {
        let (shape, mut lengths, out) = (&self.shape, self.lengths, &mut out[..self.lengths[OUT]]);
        if shape.is_swapped {
            factors.reverse();
            lengths.swap(LHS, RHS);
        }
        let [lhs, rhs] = factors;
        let Some(narrow) = rhs.narrow.filter(|_| !out.is_empty() && shape.depth.count() > 0) else {
            return false;
        };
        #[cfg(target_arch = "x86_64")]
        if let (Some(Narrow::Bf16(lhs)), Narrow::Bf16(rhs)) = (lhs.narrow, narrow)
            && super::bf16_pairs::run(isa, shape, [&lhs[..lengths[LHS]], &rhs[..lengths[RHS]]], out)
        {
            return true;
        }
        if stream::suits(isa, shape) {
            lhs.operand
                .with_whole(lengths[LHS], &mut |lhs| stream::run(isa, shape, lhs, narrow, out));
            return true;
        }
        if shape.method != Method::Transposed || shape.columns.innermost().strides[LHS] != 0 {
            return false;
        }
        // The method takes a vector's worth of lines at a time.
        let ahead = shape.columns.innermost().strides[RHS].max(0) as usize * isa.vector_bytes()
            / size_of::<f32>();
        let read = |start, into: &mut [f32]| narrow.read(isa, start, into, ahead);
        lhs.operand.with_whole(lengths[LHS], &mut |lhs| {
            let (vector, matrix) = (Operand::Direct(lhs), Operand::Converted(&read));
            if shape.is_swapped {
                self.run(isa, matrix, vector, out)
            } else {
                self.run(isa, vector, matrix, out)
            }
        });
        true
    }
}
