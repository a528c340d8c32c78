//! `add`: elementwise addition.

use num_complex::Complex;

use super::Elementwise;
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Add;
}

impl Elementwise<2> for Add {
    const NAME: &'static str = "stablehlo.add";
    const KIND: Kind = Kind::Addition;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4", "C5", "C6", "C7"];
    const ACCURACY: Accuracy = Accuracy::Rounded;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [lhs, rhs] = op.tensors()?;
        let differ = || {
            Error::constraint(
                "C1",
                format!("the operands must have one type, but are {lhs} and {rhs}"),
            )
        };
        let shape = lhs.shape.meet(&rhs.shape).ok_or_else(differ)?;
        let elements = [lhs.element, rhs.element, op.result_element_or(0, lhs.element)];
        if !elements.iter().any(|element| element.is_quantized()) {
            return Ok(Inferred::new("C1", lhs.meet(rhs).ok_or_else(differ)?));
        }
        let all = joined(elements);
        let [Some(lhs), Some(rhs), Some(result)] = elements.map(ElementType::quantized) else {
            return Err(Error::constraint("C2", format!("all or none of {all} must be quantized")));
        };
        require!(
            C3,
            lhs.storage == rhs.storage && rhs.storage == result.storage,
            "{all} must have one storage type"
        );
        require!(
            C4,
            lhs.expressed == rhs.expressed && rhs.expressed == result.expressed,
            "{all} must have one expressed type"
        );
        require!(
            C5,
            lhs.dimension.or(rhs.dimension).is_some() == result.dimension.is_some(),
            "the result must be per-axis quantized exactly if an operand is, but the types are {all}"
        );
        require!(
            C6,
            lhs.dimension.is_none() || lhs.dimension == result.dimension,
            "lhs and the result must have one quantization dimension, but the types are {all}"
        );
        require!(
            C7,
            rhs.dimension.is_none() || rhs.dimension == result.dimension,
            "rhs and the result must have one quantization dimension, but the types are {all}"
        );
        Ok(Inferred::new("C1", TensorType::new(shape, elements[2])))
    }

    #[inline]
    fn boolean([lhs, rhs]: [bool; 2]) -> bool {
        lhs | rhs
    }

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs.wrapping_add(&rhs)
    }

    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        lhs + rhs
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        lhs + rhs
    }

    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(vec![Some(op.cotangent().clone()); 2])
    }
}
