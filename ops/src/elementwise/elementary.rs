//! What the elementary and special functions share: correct rounding in every float type.

use std::marker::PhantomData;

use num_complex::Complex64;

use super::result_accuracy::ResultAccuracy;
use super::{Elementwise, Term, backward, formula};
use crate::op::{Attributes, field};
use crate::prelude::*;

/// A function of one real or complex number that cannot be computed exactly.
pub trait Elementary: 'static {
    const NAME: &'static str;
    const KIND: Kind = Kind::Other;
    const F32: fn(f32) -> f32;
    const F64: fn(f64) -> f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = None;
    const ACCURACY: Accuracy;
    const DOMAIN: Domain = Domain::Any;
    /// For a CHLO op: the function in core StableHLO, on f32 or a wider type.
    const DECOMPOSITION: Option<fn(Term) -> Term> = None;

    /// The derivative at `x`, where the function's value is `y`.
    fn derivative<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a>;
}

/// An [`Elementary`] function as an [`Elementwise`] op.
pub struct Function<F> {
    result_accuracy: Option<ResultAccuracy>,
    function: PhantomData<fn(F)>,
}

impl Definition {
    pub(crate) const fn elementary<F: Elementary>() -> Self {
        Self::elementwise::<Function<F>, 1>()
    }
}

impl<F> Attributes for Function<F> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let result_accuracy = field(attributes, "result_accuracy", None)?;
        Ok(Self { result_accuracy, function: PhantomData })
    }

    fn has(name: &str) -> bool {
        name == "result_accuracy"
    }
}

impl<F: Elementary> Elementwise<1> for Function<F> {
    const NAME: &'static str = F::NAME;
    const KIND: Kind = F::KIND;
    const SYNTAX: Syntax = if F::DECOMPOSITION.is_some() { Syntax::ARROW } else { Syntax::USUAL };
    const TYPES: TypeSet = TypeSet::FLOAT
        .or(if F::COMPLEX.is_some() { TypeSet::COMPLEX } else { TypeSet::NONE })
        .or(if F::DECOMPOSITION.is_some() { TypeSet::NONE } else { TypeSet::PER_TENSOR });
    const ACCURACY: Accuracy = F::ACCURACY;
    const DOMAINS: [Domain; 1] = [F::DOMAIN];

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        match F::COMPLEX {
            Some(function) if ty.is_complex() => complex([x], ty, &|[z]| function(z)),
            _ => real([x], ty, |[x]| F::F32(x), |[x]| F::F64(x)),
        }
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        F::DECOMPOSITION.map(|body| widened_formula(b, operands, |[x]| body(x))).transpose()
    }

    fn accuracy(&self) -> Accuracy {
        ResultAccuracy::or(&self.result_accuracy, F::ACCURACY)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], y, g| [g * F::derivative(x, y)])
    }
}

/// Emits a formula, in f32 if the operands are narrower.
pub fn widened_formula<const N: usize>(
    b: &mut Builder,
    operands: &[Var; N],
    body: impl for<'a> Fn([Term<'a>; N]) -> Term<'a>,
) -> Result<Var> {
    let element = operands[0].tensor().element;
    formula(b, operands, |terms| body(terms.map(Term::widened)).convert(element))
}

/// A real function, from its forms for f32 and f64. The narrow types round the result in f64, since
/// that in f32 could be a tie for them.
pub fn real<const N: usize>(
    operands: [Word; N],
    ty: ElementType,
    single: fn([f32; N]) -> f32,
    double: fn([f64; N]) -> f64,
) -> Word {
    match ty {
        ElementType::F32 => Word::new(single(operands.map(|x| x.get()))),
        ElementType::F64 => Word::new(double(operands.map(|x| x.get()))),
        _ => Scalar::Float(double(operands.map(|x| x.decode(ty).to_f64()))).encode(ty),
    }
}

/// A complex function, which is evaluated in f64.
pub fn complex<const N: usize>(
    operands: [Word; N],
    ty: ElementType,
    function: &dyn Fn([Complex64; N]) -> Complex64,
) -> Word {
    Scalar::Complex(function(operands.map(|z| z.decode(ty).to_complex()))).encode(ty)
}
