//! `CreateBuffer` and `AllocateBuffer`: memory whose contents are left open, here zeros.

use crate::prelude::*;

attributes! {
    pub(super) struct Allocate;
}

impl Op for Allocate {
    const NAME: &'static str = "CreateBuffer";
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [] = op.operands()?;
        match op.result_types() {
            [ty @ (Type::Tensor(_) | Type::Buffer(_))] => Ok(vec![Inferred::new("", ty.clone())]),
            _ => Err(Error::invalid("must give one tensor or memref")),
        }
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        io.output(Tensor::filled(element, shape, Word::default())?)
    }
}

impl Costed for Allocate {}

impl Accurate for Allocate {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }
}

impl Differentiable for Allocate {}
