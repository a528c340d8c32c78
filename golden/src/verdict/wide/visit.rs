//! One op of a wide evaluation at the moment that it has run.

use shlo_ops::ir::{Elements, Operation, Var};
use shlo_ops::op::Signature;
use shlo_ops::types::FloatType;
use shlo_ops::{Error, Result, Tensor, Type, Value};

use super::rule::{Rule, result_float};
use super::{Site, Wide};

pub(super) struct Visit<'a> {
    pub wide: &'a Wide,
    pub site: &'a Site,
    /// That of the site.
    pub number: usize,
    /// The op as it ran, with wide types.
    pub op: &'a Operation,
    pub operands: &'a [Value],
    /// Differs from site to site, and from one turn of a loop to the next.
    pub key: u64,
}

impl Visit<'_> {
    /// The site's rule, for the actual shapes.
    pub fn rule(&self, results: &[Value]) -> Option<Rule> {
        let Site { op, is_static, rule, .. } = self.site;
        if *is_static || rule.is_none() {
            return rule.clone();
        }
        let sized = |(var, value): (&Var, &Value)| match (var.ty(), value) {
            (Type::Tensor(ty), Value::Tensor(tensor)) => ty.with_shape(tensor.shape()).into(),
            (ty, _) => ty.clone(),
        };
        let signature = Signature {
            operands: op.operands.iter().zip(self.operands).map(sized).collect(),
            results: Some(op.results.iter().zip(results).map(sized).collect()),
            ..self.signature(op, self.operands, results)
        };
        Rule::of(op, &signature, &self.wide.settings)
    }

    /// The declared type that an op with a rule rounds to.
    pub fn float(&self) -> FloatType {
        result_float(&self.site.op).expect("an op that rounds has a floating-point result")
    }

    pub fn operand(&self, index: usize) -> &Tensor {
        self.operands[index].as_tensor().expect("the operand is a tensor")
    }

    /// The op's results for other operands. They have the types of `like`.
    pub fn again(&self, operands: Vec<Value>, like: &[Value]) -> Result<Vec<Value>> {
        self.evaluate(self.op, operands, like)
    }

    /// [`Visit::again`] for a variant of the op.
    pub fn evaluate(
        &self,
        op: &Operation,
        operands: Vec<Value>,
        like: &[Value],
    ) -> Result<Vec<Value>> {
        if op.regions.iter().any(|region| !region.captures().is_empty()) {
            return Err(Error::unsupported(
                "cannot bound the error of an op whose body captures values",
            ));
        }
        self.wide.exact.evaluate(op, operands, like.iter().map(Value::ty).collect())
    }

    fn signature<'a>(
        &'a self,
        op: &'a Operation,
        operands: &[Value],
        results: &[Value],
    ) -> Signature<'a> {
        Signature {
            operands: operands.iter().map(Value::ty).collect(),
            results: Some(results.iter().map(Value::ty).collect()),
            values: operands
                .iter()
                .map(|value| value.as_tensor().cloned().map(Elements::Dense))
                .collect(),
            regions: &op.regions,
            module: &self.wide.module,
            environment: &self.wide.environment,
        }
    }
}
