//! Cases with the same ops on smaller tensors.

use std::collections::BTreeSet;

use shlo_ops::ir::{Attribute, Elements, Region, Substitution, Var};
use shlo_ops::tensor::{IndexSpace, linear_index};
use shlo_ops::{Result, Tensor, TensorType, Value};

use super::Case;

/// For each size, largest first: the case with every dimension of that size cut to its first half,
/// then to its second. Where an attribute depends on the size, the verifier gives an error.
pub(super) fn halves(case: &Case) -> impl Iterator<Item = Result<Case>> {
    let (mut sizes, mut is_safe) = (BTreeSet::new(), true);
    sizes.extend(case.inputs.iter().filter_map(Value::as_tensor).flat_map(Tensor::shape));
    case.body().walk(&mut |op| {
        // A scatter's indices would fall out of bounds, which is another matter.
        is_safe &=
            op.name != "stablehlo.scatter" && op.results.iter().all(|var| var.ty().is_static());
    });
    sizes.retain(|&size| size > 1 && is_safe);
    let cuts = sizes
        .into_iter()
        .rev()
        .flat_map(|size: usize| [0, size / 2].map(|start| Cut { size, start }));
    cuts.map(|cut| {
        let mut body = case.body().clone();
        cut.region(&mut body, &mut Substitution::default())?;
        let value = |value: &Value| match value {
            Value::Tensor(tensor) => cut.tensor(tensor).map(Value::from),
            other => Ok(other.clone()),
        };
        Case::new(
            case.program.module(),
            body,
            case.inputs.iter().map(value).collect::<Result<_>>()?,
        )
    })
}

/// Keeps half of each dimension of `size`, from `start`.
struct Cut {
    size: usize,
    start: usize,
}

impl Cut {
    fn shape(&self, shape: &[usize]) -> Vec<usize> {
        shape.iter().map(|&size| if size == self.size { size.div_ceil(2) } else { size }).collect()
    }

    fn tensor(&self, tensor: &Tensor) -> Result<Tensor> {
        let shape = self.shape(tensor.shape());
        let mut part = Tensor::allocate(tensor.element_type(), &shape)?;
        for (position, mut index) in IndexSpace::new(&shape).enumerate() {
            let is_cut = |(_, size): &(_, &usize)| **size == self.size;
            index
                .iter_mut()
                .zip(tensor.shape())
                .filter(is_cut)
                .for_each(|(at, _)| *at += self.start);
            part.set_word(position, tensor.word(linear_index(tensor.shape(), &index)));
        }
        Ok(part)
    }

    fn define(&self, var: &mut Var, substitution: &mut Substitution) {
        let cut = |ty: &TensorType| {
            ty.shape.sizes().map_or(ty.clone(), |sizes| ty.with_shape(&self.shape(&sizes)[..]))
        };
        let smaller = var.with_type(var.ty().map_tensors(&cut));
        substitution.insert(std::mem::replace(var, smaller.clone()), smaller);
    }

    fn region(&self, region: &mut Region, substitution: &mut Substitution) -> Result<()> {
        region.arguments.iter_mut().for_each(|var| self.define(var, substitution));
        for op in &mut region.operations {
            op.operands.iter_mut().for_each(|var| *var = var.substituted(substitution));
            op.regions.iter_mut().try_for_each(|inner| self.region(inner, substitution))?;
            op.results.iter_mut().for_each(|var| self.define(var, substitution));
            match op.attributes.get_mut("value") {
                Some(Attribute::Elements(Elements::Splat(_, shape))) => *shape = self.shape(shape),
                Some(Attribute::Elements(Elements::Dense(tensor))) => {
                    *tensor = self.tensor(tensor)?
                }
                _ => {}
            }
        }
        region.returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
        Ok(())
    }
}
