//! `chlo._asin_acos_kernel`: what upstream's complex `asin`, `acos`, `asinh` and `acosh` share.

use super::asin::kernel;
use super::shorthand::Shorthand;
use crate::elementwise::{formula, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct AsinAcosKernel;
}

impl Shorthand for AsinAcosKernel {
    const NAME: &'static str = "chlo._asin_acos_kernel";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::COMPLEX;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        Ok(Inferred::new("C1", same_baseline_type::<1>(op, Self::TYPES)?))
    }

    fn expand(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Var> {
        formula(b, &[operands[0].clone()], |[z]| {
            let (cosine, im) = kernel(z);
            cosine.complex(im.abs())
        })
    }
}
