//! `check.expect_eq`, `expect_almost_eq` and `expect_close`, against an operand or a constant.

use super::Comparison;
use crate::op::{Attributes, field};
use crate::prelude::*;

const VALUE: Piece = Piece::Bare("value", Form::Any);
const TOLERANCE: Piece =
    Piece::Optional(&Piece::Named("tolerance", "tolerance", Form::Number(ElementType::F64)));
const ULPS: Form = Form::Number(ElementType::U64);

/// What sets one kind of check apart.
pub trait Expectation: Attributes + Send + Sync + 'static {
    const NAME: &'static str;
    /// The name of the form whose expected value is an attribute.
    const CONSTANT_NAME: &'static str = "";
    const SYNTAX: Syntax;
    const CONSTANT_SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet;

    fn comparison(&self) -> Comparison;
}

attributes! {
    pub struct Eq;
}

impl Expectation for Eq {
    const NAME: &'static str = "check.expect_eq";
    const CONSTANT_NAME: &'static str = "check.expect_eq_const";
    const SYNTAX: Syntax = Syntax::operands(Types::SameOperands);
    const CONSTANT_SYNTAX: Syntax = Syntax::new(&[Piece::Operands, VALUE], Types::OfValue);
    const TYPES: TypeSet = TypeSet::ANY;

    fn comparison(&self) -> Comparison {
        Comparison::Equal
    }
}

attributes! {
    pub struct AlmostEq { tolerance: f64 = 1e-4 }
}

impl Expectation for AlmostEq {
    const NAME: &'static str = "check.expect_almost_eq";
    const CONSTANT_NAME: &'static str = "check.expect_almost_eq_const";
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, TOLERANCE], Types::SameOperands);
    const CONSTANT_SYNTAX: Syntax =
        Syntax::new(&[Piece::Operands, VALUE, TOLERANCE], Types::OfValue);
    const TYPES: TypeSet = TypeSet::INEXACT;

    fn comparison(&self) -> Comparison {
        Comparison::Within(self.tolerance)
    }
}

attributes! {
    pub struct Close { min_ulp_difference: u64 = 0, max_ulp_difference: u64 = 1 }
}

impl Expectation for Close {
    const NAME: &'static str = "check.expect_close";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named("max_ulp_difference", "max_ulp_difference", ULPS),
            Piece::Optional(&Piece::Named("min_ulp_difference", "min_ulp_difference", ULPS)),
        ],
        Types::Operands,
    );
    const TYPES: TypeSet = TypeSet::INEXACT;

    fn comparison(&self) -> Comparison {
        Comparison::Ulps { min: self.min_ulp_difference, max: self.max_ulp_difference }
    }
}

/// The check `E`, whose expected value is the attribute `value` if `CONSTANT`, else operand 1.
pub struct Expect<E, const CONSTANT: bool> {
    expectation: E,
    value: Option<Elements>,
}

impl<E: Expectation, const CONSTANT: bool> Attributes for Expect<E, CONSTANT> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let value = CONSTANT.then(|| field(attributes, "value", None)).transpose()?;
        Ok(Self { expectation: E::create(attributes)?, value })
    }

    fn has(name: &str) -> bool {
        E::has(name) || CONSTANT && name == "value"
    }
}

impl<E: Expectation, const CONSTANT: bool> Op for Expect<E, CONSTANT> {
    const NAME: &'static str = if CONSTANT { E::CONSTANT_NAME } else { E::NAME };
    const SYNTAX: Syntax = if CONSTANT { E::CONSTANT_SYNTAX } else { E::SYNTAX };
    const TYPES: TypeSet = E::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (actual, expected) = match &self.value {
            Some(value) => op.tensors().map(|[actual]| (actual, value.ty()))?,
            None => op.tensors().map(|[actual, expected]| (actual, expected.clone()))?,
        };
        require!(
            _,
            E::TYPES.contains(actual.element),
            "takes {} elements, not {}",
            E::TYPES,
            actual.element
        );
        require!(
            _,
            actual.element.storage() == expected.element.storage()
                && actual.shape.compatible(&expected.shape),
            "cannot compare {actual} with {expected}"
        );
        Ok(Vec::new())
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let expected =
            self.value.as_ref().map_or_else(|| Ok(io.operand(1).clone()), Elements::to_tensor)?;
        self.expectation
            .comparison()
            .run(io, io.operand(0), &expected)
            .map_err(|error| error.context(Self::NAME))
    }
}

impl<E: Expectation, const CONSTANT: bool> Costed for Expect<E, CONSTANT> {}

impl<E: Expectation, const CONSTANT: bool> Accurate for Expect<E, CONSTANT> {}

impl<E: Expectation, const CONSTANT: bool> Differentiable for Expect<E, CONSTANT> {}
