//! Targets that tell a compiler where or how to keep a value, and leave it unchanged.

use crate::prelude::*;

attributes! {
    pub(super) struct Annotation;
}

impl Annotation {
    pub fn is_target(name: &str) -> bool {
        [
            "Sharding",
            "LayoutConstraint",
            "annotate_device_placement",
            "MoveToHost",
            "MoveToDevice",
            "xla.sdy.FuncResultSharding",
            "Pin",
            "Unpin",
        ]
        .contains(&name)
    }
}

impl Op for Annotation {
    const NAME: &'static str = "annotation";
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        // A buffer is a tensor at run time, so pinning changes only how the type is spelt.
        let ty = match (op.operands()?, op.result_types()) {
            ([Type::Tensor(tensor)], [Type::Buffer(_)]) => Type::Buffer(tensor.clone()),
            ([Type::Buffer(tensor)], [Type::Tensor(_)]) => Type::Tensor(tensor.clone()),
            ([operand], _) => operand.clone(),
        };
        Ok(vec![Inferred::new("", ty)])
    }

    fn lower(&self, op: &Signature, _: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok((op.operands == op.result_types()).then(|| operands.to_vec()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.forward_operands()
    }
}

impl Costed for Annotation {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Annotation {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Annotation {
    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(vec![Some(op.cotangent().clone())])
    }
}
