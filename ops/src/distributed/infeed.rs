//! `infeed`: reads tensors from outside the program.

use super::point_to_point::{check_payload_and_token, check_token};
use crate::op::Text;
use crate::prelude::*;

attributes! {
    pub struct Infeed {
        layout: Option<Vec<Vec<i64>>>,
        _config as "infeed_config": Option<Text>,
    }
}

impl Op for Infeed {
    const NAME: &'static str = "stablehlo.infeed";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        check_token(op)?;
        check_payload_and_token(["C1", "C2", "C3"], "result", op.result_types())?;
        let tensors = op.result_types().len() - 1;
        let layouts = self.layout.as_ref().map_or(tensors, Vec::len);
        require!(
            _,
            layouts == tensors,
            "layout must have an item for each of the {tensors} tensors, not {layouts}"
        );
        Ok(Inferred::all("", op.result_types().to_vec()))
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let payload = &self.plan(&io.signature())?;
        for ty in payload {
            let empty =
                || Error::runtime(format!("the program reads a {ty}, but its infeed is empty"));
            let tensor = io.executor.process().feeds.read().ok_or_else(empty)?;
            // Outside a program, a quantized tensor is its storage integers, and tf32 is f32.
            let outside = match ty.element {
                ElementType::Float(FloatType::TF32) => ElementType::F32,
                element => element.storage(),
            };
            if !(ty.shape.compatible(&tensor.ty().shape)
                && [ty.element, outside].contains(&tensor.element_type()))
            {
                return Err(Error::runtime(format!(
                    "the program reads a {ty}, but next in its infeed is a {}",
                    tensor.ty()
                )));
            }
            io.output(Tensor::from_bytes(ty.element, tensor.shape(), &tensor.to_bytes())?)?;
        }
        io.output(Value::Token)
    }
}

impl Infeed {
    fn plan(&self, op: &Signature) -> Result<Vec<TensorType>> {
        Ok(op.result_types().iter().filter_map(Type::as_tensor).cloned().collect())
    }
}

impl Costed for Infeed {}

impl Accurate for Infeed {}

impl Differentiable for Infeed {}
