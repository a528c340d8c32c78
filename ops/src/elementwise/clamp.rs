//! `clamp`: `minimum(maximum(operand, min), max)`.

use super::maximum::Maximum;
use super::minimum::Minimum;
use super::select::scalar_or_meet;
use super::{Elementwise, backward, by_kind, operand_of};
use crate::prelude::*;

attributes! {
    pub struct Clamp;
}

impl Elementwise<3> for Clamp {
    const NAME: &'static str = "stablehlo.clamp";
    const KIND: Kind = Kind::Clamp;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "I3", "C1", "C2", "C3", "C4"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [min, operand, max] = op.tensors()?;
        for (label, ty) in [("I1", min), ("I2", operand), ("I3", max)] {
            operand_of(label, ty, Self::TYPES)?;
        }
        let mut shape = operand.shape.clone();
        for (label, name, bound) in [("C1", "min", min), ("C2", "max", max)] {
            shape = scalar_or_meet(bound, &shape).ok_or_else(|| {
                let message =
                    format!("{name} must be a scalar or have the shape {shape}, but is {bound}");
                Error::constraint(label, message)
            })?;
            require!(
                C3,
                bound.element.same_baseline(operand.element),
                "{name} must have {} elements, not {}",
                operand.element,
                bound.element
            );
        }
        Ok(Inferred::new("C4", operand.with_shape(shape)).baseline())
    }

    fn element(&self, [min, operand, max]: [Word; 3], ty: ElementType, _: ElementType) -> Word {
        by_kind::<Minimum, 2>([by_kind::<Maximum, 2>([operand, min], ty), max], ty)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let shape = op.result().tensor().sizes();
        let every_dimension: Vec<_> = (0..shape.len()).collect();
        let is_repeated = |index| op.operand(index).tensor().rank() < shape.len();
        let mut forward = op.forward.clone();
        for index in [0, 2].into_iter().filter(|&index| is_repeated(index)) {
            forward.operands[index] = b.broadcast_in_dim(op.operand(index), &[], &shape)?;
        }
        // As in JAX, an operand that equals a bound gets nothing. The bound then gets it all, since
        // the two may be one value.
        let mut gradients =
            backward(b, &Backward { forward: &forward, ..*op }, |[min, x, max], _, g| {
                let chosen = [x.le(min) & min.lt(max), x.gt(min) & x.lt(max), x.max(min).ge(max)];
                chosen.map(|chosen| chosen.select(g, 0.0))
            })?;
        for (index, gradient) in gradients.iter_mut().enumerate() {
            if let Some(gradient) = gradient.as_mut().filter(|_| is_repeated(index)) {
                *gradient = b.sum(gradient, &every_dimension)?;
            }
        }
        Ok(gradients)
    }
}
