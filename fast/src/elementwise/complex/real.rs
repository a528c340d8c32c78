//! Formulas on f64 lanes, written with operators.

use std::cell::RefCell;
use std::f64::consts::PI;
use std::ops;

use shlo_ops::elementwise::{add::Add, divide::Divide, multiply::Multiply, subtract::Subtract};
use shlo_ops::elementwise::{maximum::Maximum, minimum::Minimum, sqrt::Sqrt};

use crate::elementwise::functions::Function;
use crate::elementwise::{Lanes, by_kind};
use crate::prelude::*;

/// Each operation on it adds a step to the program.
#[derive(Clone, Copy)]
pub(super) struct Real<'a> {
    pub lanes: &'a RefCell<LaneBuilder>,
    pub lane: Lane,
}

impl Real<'_> {
    pub fn constant(self, value: f64) -> Self {
        Self { lane: self.lanes.borrow_mut().constant(ElementType::F64, Word::new(value)), ..self }
    }

    /// The elementary function that has the op's `name`.
    pub fn apply(self, name: &str) -> Self {
        let steps = |function: &Function| function.lanes(&mut self.lanes.borrow_mut(), self.lane);
        Self { lane: Function::find(name).and_then(steps).expect("it takes f64"), ..self }
    }

    pub fn sqrt(self) -> Self {
        Self::op::<Sqrt, 1>([self])
    }

    pub fn max(self, other: Self) -> Self {
        Self::op::<Maximum, 2>([self, other])
    }

    pub fn min(self, other: Self) -> Self {
        Self::op::<Minimum, 2>([self, other])
    }

    pub fn abs(self) -> Self {
        Self::map([self], |[x]| x.abs())
    }

    pub fn copysign(self, sign: Self) -> Self {
        Self::map([self, sign], |[x, sign]| x.copysign(sign))
    }

    /// The first if this has its sign bit set, else the second.
    pub fn if_negative(self, first: Self, second: Self) -> Self {
        Self::map([self, first, second], |[x, a, b]| if x.is_sign_negative() { a } else { b })
    }

    /// Within a few ULP, and NaN at the origin.
    pub fn atan2(self, x: Self) -> Self {
        let acute = (self / x).abs().apply("chlo.atan");
        x.if_negative(-acute + PI, acute).copysign(self)
    }

    fn op<E: Lanes<N>, const N: usize>(operands: [Self; N]) -> Self {
        let lane = by_kind::<E, N>(&mut operands[0].lanes.borrow_mut(), operands.map(|x| x.lane));
        Self { lane: lane.expect("it takes f64"), ..operands[0] }
    }

    fn map<const N: usize>(
        operands: [Self; N],
        function: impl Fn([f64; N]) -> f64 + Send + Sync + 'static,
    ) -> Self {
        let mut lanes = operands[0].lanes.borrow_mut();
        let lane = lanes.map(operands.map(|x| x.lane), ElementType::F64, function);
        Self { lane, ..operands[0] }
    }
}

impl ops::Neg for Real<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $op:ident) => {
        impl ops::$name for Real<'_> {
            type Output = Self;

            fn $method(self, rhs: Self) -> Self {
                Self::op::<$op, 2>([self, rhs])
            }
        }

        impl ops::$name<f64> for Real<'_> {
            type Output = Self;

            fn $method(self, rhs: f64) -> Self {
                Self::op::<$op, 2>([self, self.constant(rhs)])
            }
        }
    };
}

operator!(Add, add, Add);
operator!(Sub, sub, Subtract);
operator!(Mul, mul, Multiply);
operator!(Div, div, Divide);
