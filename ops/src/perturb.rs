//! `shlo.perturb`: gives each number an error. It is no part of StableHLO: verdicts put it into programs.

use shlo_numerics::perturbation::{Key, Perturbation};

use crate::op::{Attributes, field};
use crate::prelude::*;

/// Takes `x` and `y` in f64, and a [`Key`].
pub struct Perturb(pub Perturbation);

impl Perturb {
    pub fn emit(&self, b: &mut Builder, operands: [&Var; 3]) -> Result<Var> {
        let numbers = Tensor::from_slice(&[7], &self.0.to_numbers())?;
        b.op_with(
            Self::NAME,
            &operands,
            [("numbers", Attribute::Elements(Elements::Dense(numbers)))],
        )
    }
}

impl Attributes for Perturb {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let numbers: Tensor = field(attributes, "numbers", None)?;
        let perturbation = numbers.as_slice().and_then(Perturbation::from_numbers);
        perturbation.map(Self).ok_or_else(|| Error::invalid("`numbers` is no perturbation"))
    }

    fn has(name: &str) -> bool {
        name == "numbers"
    }
}

impl Op for Perturb {
    const NAME: &'static str = "shlo.perturb";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [x, y, key] = op.tensors()?;
        let fits = x.element == ElementType::F64
            && x.meet(y).is_some()
            && *key == TensorType::scalar(ElementType::U64);
        require!(_, fits, "needs two tensors of f64 and a key, not {x}, {y} and {key}");
        Ok(vec![Inferred::new("", x.clone())])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let ([x, y, key], mut result) = (io.tensors(), io.new_result(0)?);
        self.0.apply(Key::from_bits(key.word(0).get()), 0, [x.data(), y.data()], result.data_mut());
        io.output(result)
    }
}

impl Costed for Perturb {}
impl Accurate for Perturb {}
impl Differentiable for Perturb {}
