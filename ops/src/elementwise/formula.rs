//! Elementwise formulas in ordinary notation, for gradients and decompositions.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use crate::prelude::*;

/// A value of a formula. Each operator emits an op; a number stands for a constant of the other
/// operand's type. An error surfaces when the formula is finished.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    sheet: &'a dyn Sheet,
    index: usize,
}

type Step<'s> = &'s dyn Fn(&mut Builder, &[Var]) -> Result<Var>;

/// Hides the builder's lifetimes from [`Term`].
trait Sheet {
    /// Runs `step` on all the values so far, and gives the index of its result.
    fn write(&self, step: Step) -> usize;
    fn element(&self, index: usize) -> ElementType;
}

struct Values<'a, 'b> {
    builder: &'a mut Builder<'b>,
    vars: Vec<Var>,
    error: Option<Error>,
}

impl Sheet for RefCell<Values<'_, '_>> {
    fn write(&self, step: Step) -> usize {
        let Values { builder, vars, error } = &mut *self.borrow_mut();
        if error.is_none() {
            match step(builder, vars) {
                Ok(var) => vars.push(var),
                Err(failure) => *error = Some(failure),
            }
        }
        vars.len() - 1
    }

    fn element(&self, index: usize) -> ElementType {
        self.borrow().vars[index].tensor().element
    }
}

/// Emits the terms that `body` makes of `inputs`.
fn emit(
    builder: &mut Builder,
    inputs: Vec<Var>,
    body: &dyn for<'a> Fn(&[Term<'a>]) -> Vec<Term<'a>>,
) -> Result<Vec<Var>> {
    let count = inputs.len();
    let sheet = RefCell::new(Values { builder, vars: inputs, error: None });
    let inputs: Vec<_> = (0..count).map(|index| Term { sheet: &sheet, index }).collect();
    let outputs: Vec<_> = body(&inputs).iter().map(|term| term.index).collect();
    let Values { vars, error, .. } = sheet.into_inner();
    error.map_or_else(|| Ok(outputs.iter().map(|&index| vars[index].clone()).collect()), Err)
}

/// Emits a formula of `operands`.
pub fn formula<const N: usize>(
    b: &mut Builder,
    operands: &[Var; N],
    body: impl for<'a> Fn([Term<'a>; N]) -> Term<'a>,
) -> Result<Var> {
    Ok(emit(b, operands.to_vec(), &|terms| vec![body(std::array::from_fn(|i| terms[i]))])?
        .remove(0))
}

/// Emits a gradient rule: the operands' cotangents, from the operands, the result and its cotangent.
pub fn backward<const N: usize>(
    b: &mut Builder,
    op: &Backward,
    rule: impl for<'a> Fn([Term<'a>; N], Term<'a>, Term<'a>) -> [Term<'a>; N],
) -> Result<Gradients> {
    let inputs = op.forward.operands.iter().chain([op.result(), op.cotangent()]).cloned().collect();
    let cotangents = emit(b, inputs, &|terms| {
        rule(std::array::from_fn(|i| terms[i]), terms[N], terms[N + 1]).to_vec()
    })?;
    Ok(cotangents.into_iter().zip(op.wanted).map(|(var, &wanted)| wanted.then_some(var)).collect())
}

/// A term, or a number.
pub trait Operand<'a>: Copy {
    fn beside(self, other: Term<'a>) -> Term<'a>;
}

impl<'a> Operand<'a> for Term<'a> {
    fn beside(self, _: Term<'a>) -> Term<'a> {
        self
    }
}

impl<'a> Operand<'a> for f64 {
    fn beside(self, other: Term<'a>) -> Term<'a> {
        other.constant(self)
    }
}

/// Defines a method for each op: `method: "op"`.
macro_rules! methods {
    (unary $($method:ident: $op:literal),*) => {
        $(pub fn $method(self) -> Self { self.apply($op, &[]) })*
    };
    (binary $($method:ident: $op:literal),*) => {
        $(pub fn $method(self, rhs: impl Operand<'a>) -> Self { self.apply($op, &[rhs.beside(self)]) })*
    };
    (comparisons $($method:ident: $direction:literal),*) => {
        $(pub fn $method(self, rhs: impl Operand<'a>) -> Self { self.compare($direction, rhs.beside(self)) })*
    };
}

impl<'a> Term<'a> {
    methods!(unary abs: "abs", cos: "cosine", exp: "exponential", expm1: "exponential_minus_one",
        floor: "floor", imag: "imag", log: "log", log1p: "log_plus_one", real: "real",
        round: "round_nearest_even", rsqrt: "rsqrt", sign: "sign", sin: "sine", sqrt: "sqrt");
    methods!(binary atan2: "atan2", complex: "complex", max: "maximum", min: "minimum", pow: "power");
    methods!(comparisons eq: "EQ", ne: "NE", lt: "LT", le: "LE", gt: "GT", ge: "GE");

    pub fn element(self) -> ElementType {
        self.sheet.element(self.index)
    }

    /// The op `name` on this term and `others`.
    pub fn apply(self, name: &str, others: &[Self]) -> Self {
        self.then(&|b, vars| {
            let operands = [self].into_iter().chain(others.iter().copied());
            b.op(name, &operands.map(|term| &vars[term.index]).collect::<Vec<_>>())
        })
    }

    /// `value`, with this term's type.
    pub fn constant(self, value: f64) -> Self {
        self.then(&|b, vars| {
            let like = &vars[self.index];
            filled_like(b, like, like.tensor().element, Scalar::Float(value))
        })
    }

    pub fn square(self) -> Self {
        self * self
    }

    /// `1 + ratio(1) x + ratio(1) ratio(2) x² + …` at this `x`, up to the power `degree`.
    pub fn series(self, degree: u32, ratio: impl Fn(f64) -> f64) -> Self {
        (1..=degree).rev().fold(self.constant(1.0), |sum, n| sum * self * ratio(n.into()) + 1.0)
    }

    /// `-i function(i z)` at this complex `z`: the hyperbolic form of a circular function, and back.
    pub fn rotated(self, function: fn(Self) -> Self) -> Self {
        let value = function((-self.imag()).complex(self.real()));
        value.imag().complex(-value.real())
    }

    /// `double` if this term is an f64, else `single`.
    pub fn by_precision<T>(self, single: T, double: T) -> T {
        if self.element() == ElementType::F64 { double } else { single }
    }

    /// This float, as an f32 if it is narrower.
    pub fn widened(self) -> Self {
        if self.element().bits() < 32 { self.convert(ElementType::F32) } else { self }
    }

    /// This predicate's choice.
    pub fn select(self, on_true: Self, on_false: impl Operand<'a>) -> Self {
        self.apply("select", &[on_true, on_false.beside(on_true)])
    }

    /// This term, but `value` where `condition` holds.
    pub fn unless(self, condition: Self, value: impl Operand<'a>) -> Self {
        condition.select(value.beside(self), self)
    }

    pub fn convert(self, element: ElementType) -> Self {
        self.then(&|b, vars| b.convert(&vars[self.index], element))
    }

    /// The same bits as another type of the same width.
    pub fn bitcast(self, element: ElementType) -> Self {
        self.then(&|b, vars| {
            let operand = &vars[self.index];
            b.typed("bitcast_convert", &[operand], [], operand.tensor().with_element(element))
        })
    }

    fn compare(self, direction: &str, rhs: Self) -> Self {
        self.then(&|b, vars| b.compare(&vars[self.index], direction, &vars[rhs.index]))
    }

    fn then(self, step: Step) -> Self {
        Self { index: self.sheet.write(step), ..self }
    }
}

/// `value` in every position of the shape of `like`, which may be dynamic.
pub fn filled_like(
    b: &mut Builder,
    like: &Var,
    element: ElementType,
    value: Scalar,
) -> Result<Var> {
    let ty = like.tensor().with_element(element);
    if let Some(sizes) = ty.shape.sizes() {
        return b.constant(Elements::splat(element, &sizes, value));
    }
    let scalar = b.constant(Elements::splat(element, &[], value))?;
    let sizes = (0..ty.rank()).map(|dimension| dimension_size(b, like, dimension));
    let sizes = sizes.collect::<Result<Vec<_>>>()?;
    broadcast_dynamically(b, &scalar, &[], &sizes, ty)
}

/// The size of a dimension, as a `tensor<1xi32>`.
pub fn dimension_size(b: &mut Builder, operand: &Var, dimension: usize) -> Result<Var> {
    let attributes = [("dimension", Attribute::integer(dimension as i64))];
    let size = b.op_with("get_dimension_size", &[operand], attributes)?;
    b.reshape(&size, &[1])
}

/// `dynamic_broadcast_in_dim` to the type `ty`, with one of `sizes` for each of its dimensions.
pub fn broadcast_dynamically(
    b: &mut Builder,
    operand: &Var,
    dimensions: &[usize],
    sizes: &[Var],
    ty: TensorType,
) -> Result<Var> {
    let sizes: Vec<_> = sizes.iter().collect();
    let shape = b.op_with("concatenate", &sizes, [("dimension", Attribute::integer(0))])?;
    let attributes = [("broadcast_dimensions", Attribute::dimensions(dimensions))];
    b.typed("dynamic_broadcast_in_dim", &[operand, &shape], attributes, ty)
}

macro_rules! operators {
    ($($trait:ident $method:ident: $op:literal),*) => {$(
        impl<'a, R: Operand<'a>> $trait<R> for Term<'a> {
            type Output = Self;

            fn $method(self, rhs: R) -> Self {
                self.apply($op, &[rhs.beside(self)])
            }
        }

        impl<'a> $trait<Term<'a>> for f64 {
            type Output = Term<'a>;

            fn $method(self, rhs: Term<'a>) -> Term<'a> {
                rhs.constant(self).$method(rhs)
            }
        }
    )*};
}

operators!(Add add: "add", Sub sub: "subtract", Mul mul: "multiply", Div div: "divide",
    BitAnd bitand: "and", BitOr bitor: "or");

impl Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.apply("negate", &[])
    }
}

impl Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.apply("not", &[])
    }
}
