//! Runs of arithmetic on floats in which each result is used only by the next operation.
//!
//! A few vectors go through the whole run in registers, so only the last result is stored.

use fearless_simd::prelude::*;
use num_traits::float::FloatCore;

use crate::{Isa, with_simd};

/// What a link does to the running value `x`, with its operand `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    /// `x - y`
    Subtract,
    /// `y - x`
    SubtractFrom,
    Multiply,
    /// `x * x`
    Square,
    /// `x / y`
    Divide,
    /// `y / x`
    DivideInto,
    Maximum,
    Minimum,
    /// Its operand is the `w` of the next link, which is one of the two below.
    Factor,
    /// `x * w + y`, rounded once.
    MultiplyAdd,
    /// `w * y + x`, rounded once.
    AddProduct,
}

impl Operator {
    /// The one that gives the same result when `x` and `y` change places.
    pub fn swapped(self) -> Self {
        match self {
            Self::Subtract => Self::SubtractFrom,
            Self::SubtractFrom => Self::Subtract,
            Self::Divide => Self::DivideInto,
            Self::DivideInto => Self::Divide,
            commutative => commutative,
        }
    }
}

/// The operand has as many elements as the result, or one that stands for all.
pub type Link<'a, T> = (Operator, &'a [T]);

/// A type that has chains.
pub trait Chained: bytemuck::Pod {
    /// Takes `first` through `links`, rounding after each. A NaN result is the canonical one.
    fn chain(isa: Isa, first: &[Self], links: &[Link<Self>], result: &mut [Self]);
}

macro_rules! chained {
    ($float:ty, $vector:ident) => {
        impl Chained for $float {
            fn chain(isa: Isa, first: &[Self], links: &[Link<Self>], result: &mut [Self]) {
                #[inline(always)]
                fn on<S: Simd>(simd: S, first: &[$float], links: &[Link<$float>], to: &mut [$float]) {
                    chain::<S, S::$vector>(simd, first, links, to);
                }
                with_simd!(isa, simd => on(simd, first, links, result));
            }
        }
    };
}

chained!(f32, f32s);
chained!(f64, f64s);

/// The vectors of a block, which fill half of the registers.
const VECTORS: usize = 8;

#[inline(always)]
fn chain<S: Simd, V: SimdFloat<S, Element: FloatCore>>(
    simd: S,
    first: &[V::Element],
    links: &[Link<V::Element>],
    result: &mut [V::Element],
) {
    let (len, mut done) = (result.len(), 0);
    // The last block may overlap the one before it.
    while len >= VECTORS * V::LEN && len - done > 2 * V::LEN {
        let start = done.min(len - VECTORS * V::LEN);
        let values = block::<S, V, VECTORS>(simd, first, links, start);
        let to = &mut result[start..][..VECTORS * V::LEN];
        for (at, value) in values.into_iter().enumerate() {
            value.store_slice(&mut to[at * V::LEN..][..V::LEN]);
        }
        done = start + VECTORS * V::LEN;
    }
    while done < len {
        if len >= V::LEN {
            let start = done.min(len - V::LEN);
            let [value] = block::<S, V, 1>(simd, first, links, start);
            value.store_slice(&mut result[start..][..V::LEN]);
            done = start + V::LEN;
        } else {
            let mut value = [V::splat(simd, first[done])];
            let element = |operand: &[V::Element]| operand[done.min(operand.len() - 1)];
            let mut links = links.iter();
            while let Some(&(operator, operand)) = links.next() {
                let y = V::splat(simd, element(operand));
                if operator == Operator::Factor {
                    let &(operator, next) = links.next().expect("a fused link follows");
                    fuse(operator, &mut value, [y], [V::splat(simd, element(next))]);
                    continue;
                }
                apply(
                    operator,
                    &mut value,
                    #[inline(always)]
                    |_| y,
                );
            }
            result[done] = canonical(simd, value[0])[0];
            done += 1;
        }
    }
}

/// The `N` vectors of the result from `start` on.
#[inline(always)]
fn block<S: Simd, V: SimdFloat<S, Element: FloatCore>, const N: usize>(
    simd: S,
    first: &[V::Element],
    links: &[Link<V::Element>],
    start: usize,
) -> [V; N] {
    let (mut values, first) =
        ([V::splat(simd, FloatCore::nan()); N], &first[start..][..N * V::LEN]);
    for (at, value) in values.iter_mut().enumerate() {
        *value = V::from_slice(simd, &first[at * V::LEN..][..V::LEN]);
    }
    let mut links = links.iter();
    while let Some(&(operator, operand)) = links.next() {
        if operator == Operator::Factor {
            let &(operator, next) = links.next().expect("a fused link follows");
            fuse(operator, &mut values, vectors(simd, operand, start), vectors(simd, next, start));
        } else if let &[y] = operand {
            let y = V::splat(simd, y);
            apply(
                operator,
                &mut values,
                #[inline(always)]
                |_| y,
            );
        } else {
            let y = &operand[start..][..N * V::LEN];
            apply(
                operator,
                &mut values,
                #[inline(always)]
                |at| V::from_slice(simd, &y[at * V::LEN..][..V::LEN]),
            );
        }
    }
    for value in &mut values {
        *value = canonical(simd, *value);
    }
    values
}

/// Those of `operand` from `start` on.
#[inline(always)]
fn vectors<S: Simd, V: SimdFloat<S>, const N: usize>(
    simd: S,
    operand: &[V::Element],
    start: usize,
) -> [V; N] {
    let mut vectors = [V::splat(simd, operand[0]); N];
    if operand.len() > 1 {
        let operand = &operand[start..][..N * V::LEN];
        for (at, vector) in vectors.iter_mut().enumerate() {
            *vector = V::from_slice(simd, &operand[at * V::LEN..][..V::LEN]);
        }
    }
    vectors
}

#[inline(always)]
fn fuse<S: Simd, V: SimdFloat<S>, const N: usize>(
    operator: Operator,
    x: &mut [V; N],
    w: [V; N],
    mut y: [V; N],
) {
    if operator == Operator::AddProduct {
        std::mem::swap(x, &mut y);
    }
    for at in 0..N {
        x[at] = x[at].mul_add_precise(w[at], y[at]);
    }
}

/// Leaves any NaN where the result is one. The operator must not be part of a pair.
#[inline(always)]
pub(crate) fn apply<S: Simd, V: SimdFloat<S, Element: FloatCore>, const N: usize>(
    operator: Operator,
    values: &mut [V; N],
    operand: impl Fn(usize) -> V,
) {
    macro_rules! each {
        (|$x:ident, $y:pat_param| $result:expr) => {
            for (at, value) in values.iter_mut().enumerate() {
                let ($x, $y) = (*value, operand(at));
                *value = $result;
            }
        };
    }
    match operator {
        Operator::Add => each!(|x, y| x + y),
        Operator::Subtract => each!(|x, y| x - y),
        Operator::SubtractFrom => each!(|x, y| y - x),
        Operator::Multiply => each!(|x, y| x * y),
        Operator::Square => each!(|x, _| x * x),
        Operator::Divide => each!(|x, y| x / y),
        Operator::DivideInto => each!(|x, y| y / x),
        Operator::Maximum => each!(|x, y| -minimum(-x, -y)),
        Operator::Minimum => each!(|x, y| minimum(x, y)),
        Operator::Factor | Operator::MultiplyAdd | Operator::AddProduct => {
            unreachable!("they come in pairs")
        }
    }
}

/// The two choices agree but for zeros of both signs or a NaN, and their union is then -0 or a NaN.
#[inline(always)]
fn minimum<S: Simd, V: SimdFloat<S>>(x: V, y: V) -> V {
    V::from_bits(x.simd_lt(y).select(x, y).to_bits() | y.simd_lt(x).select(y, x).to_bits())
}

#[inline(always)]
pub(crate) fn canonical<S: Simd, V: SimdFloat<S, Element: FloatCore>>(simd: S, x: V) -> V {
    x.is_nan().select(V::splat(simd, FloatCore::nan()), x)
}
