//! Prints the ops that have a rule of their own in the grammar.

use shlo_ops::ir::{Attribute, Operation, Region};
use shlo_ops::op::FromAttribute;
use shlo_ops::syntax::Form;
use shlo_ops::types::joined;
use shlo_ops::{Tensor, TensorType, Type};

use super::attributes::layouts;
use super::custom::shortened;
use super::{Printer, function_type, keyed, trailing, types};
use crate::syntax::spelling::{APPLICABLE, WINDOW};

impl<'m> Printer<'m> {
    /// Prints nothing and gives `None` if `op` has no such form, or does not fit it.
    pub(super) fn own_syntax(&mut self, op: &'m Operation) -> Option<()> {
        match (&*op.name, &op.regions[..]) {
            ("stablehlo.while", [cond, body]) => self.while_loop(op, cond, body),
            ("stablehlo.reduce", [body]) => self.reduce(op, body),
            ("stablehlo.convolution", []) => self.convolution(op),
            ("sdy.mesh", []) if op.operands.is_empty() && op.results.is_empty() => self.mesh(op),
            _ => None,
        }
    }

    fn while_loop(&mut self, op: &'m Operation, cond: &'m Region, body: &'m Region) -> Option<()> {
        let carried = types(&op.operands);
        [&op.results, &cond.arguments, &body.arguments]
            .iter()
            .all(|vars| types(vars) == carried)
            .then_some(())?;
        let bindings = joined(op.operands.chunks(1).zip(&cond.arguments).zip(&body.arguments).map(
            |((operand, in_cond), in_body)| {
                let name = self.names.argument(in_cond);
                self.names.given.insert(in_body, name.clone());
                format!("{name} = {}", self.names.of(operand))
            },
        ));
        let colon = if op.operands.is_empty() { "" } else { " : " };
        self.write(format!("stablehlo.while({bindings}){colon}{carried}{}", keyed(&op.attributes)));
        self.new_line();
        self.write("cond {");
        self.body(cond, &op.name);
        self.write(" do {");
        self.body(body, &op.name);
        Some(())
    }

    fn reduce(&mut self, op: &'m Operation, body: &'m Region) -> Option<()> {
        let mut attributes = op.attributes.clone();
        let dimensions = shortened(&attributes.remove("dimensions")?, Form::Integers)?;
        let count = op.operands.len() / 2;
        (count > 0 && op.operands.len() == 2 * count && body.arguments.len() == 2 * count)
            .then_some(())?;
        let operand = |index: usize| self.names.of(&op.operands[index..=index]);
        let pairs = joined(
            (0..count)
                .map(|index| format!("({} init: {})", operand(index), operand(count + index))),
        );
        let applied = applied_op(op, body);
        let applies = applied.map_or_else(String::new, |name| format!(" applies {name}"));
        self.write(format!(
            "stablehlo.reduce{pairs}{applies} across dimensions = {dimensions}{} : {}",
            trailing(&attributes),
            function_type(op)
        ));
        if applied.is_none() {
            self.new_line();
            self.write("reducer");
            for index in 0..count {
                let pair = self.arguments([&body.arguments[index], &body.arguments[count + index]]);
                self.write(format!("({pair}) "));
            }
            self.write("{");
            self.body(body, &op.name);
        }
        Some(())
    }

    fn convolution(&mut self, op: &Operation) -> Option<()> {
        let mut attributes = op.attributes.clone();
        let Attribute::Struct { fields, .. } = attributes.remove("dimension_numbers")? else {
            return None;
        };
        let mut window = Vec::new();
        for (keyword, name) in WINDOW {
            let Some(value) = attributes.remove(name) else { continue };
            let items = match keyword {
                "pad" => {
                    let padding = Tensor::from_attribute(&value)
                        .ok()
                        .filter(|padding| matches!(padding.shape(), [_, 2]))?;
                    joined(padding.integers().chunks(2).map(|pair| format!("{pair:?}")))
                }
                "reverse" => joined(Vec::<bool>::from_attribute(&value).ok()?),
                _ => joined(Vec::<i64>::from_attribute(&value).ok()?),
            };
            window.push(format!("{keyword} = [{items}]"));
        }
        self.write(format!(
            "stablehlo.convolution({}) dim_numbers = {}, window = {{{}}}{} : {}",
            self.names.of(&op.operands),
            layouts(&fields)?,
            joined(window),
            trailing(&attributes),
            function_type(op),
        ));
        Some(())
    }

    fn mesh(&mut self, op: &Operation) -> Option<()> {
        let mut attributes = op.attributes.clone();
        let name = shortened(&attributes.remove("sym_name")?, Form::Name)?;
        let mesh = shortened(&attributes.remove("mesh")?, Form::Opaque("sdy.mesh"))?;
        self.write(format!("sdy.mesh {name} = {mesh}{}", trailing(&attributes)));
        Some(())
    }
}

/// The name of the body's one op, if `applies` says all that there is to say of the body.
fn applied_op<'m>(reduce: &Operation, body: &'m Region) -> Option<&'m str> {
    let [op] = &body.operations[..] else { return None };
    let scalar = Type::from(TensorType::scalar(reduce.operands[0].ty().as_tensor()?.element));
    let is_plain =
        APPLICABLE.contains(&&*op.name) && op.attributes.is_empty() && op.regions.is_empty();
    let is_whole_body = op.operands == body.arguments && op.results == body.returns;
    let is_binary = op.operands.len() == 2 && op.results.len() == 1;
    let is_scalar = op.operands.iter().chain(&op.results).all(|var| *var.ty() == scalar);
    (is_plain && is_whole_body && is_binary && is_scalar).then_some(&op.name)
}
