//! The loops of a scatter whose rows are too short for vectors, one for each usual body.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use shlo_kernels::convert::{narrow_bf16, narrow_f16, widen_bf16, widen_f16};
use shlo_ops::elementwise::{Elementwise, Float, Integer};
use shlo_ops::elementwise::{add::Add, maximum::Maximum, minimum::Minimum, multiply::Multiply};
use shlo_ops::reduction::Operator;

use crate::lanes::with_integer;
use crate::prelude::*;

/// Rows of `len` elements, and where each starts in the result. One at `usize::MAX` is left out.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub starts: &'a [usize],
    pub updates: &'a [u8],
    pub len: usize,
}

impl Batch<'_> {
    /// Combines the rows with `result`, by the `program` of the body unless its `operator` has a loop.
    pub fn apply(
        self,
        operator: Option<Operator>,
        program: &LaneProgram,
        element: ElementType,
        result: &mut [u8],
    ) {
        use {ElementType as E, Operator as O};
        match (operator, element) {
            (Some(O::Replace), _) => match element.size() {
                1 => self.combine(result, |_: u8, update| update),
                2 => self.combine(result, |_: u16, update| update),
                4 => self.combine(result, |_: u32, update| update),
                8 => self.combine(result, |_: u64, update| update),
                _ => self.combine(result, |_: [u64; 2], update| update),
            },
            (Some(operator @ (O::Add | O::Multiply | O::Maximum | O::Minimum)), E::F32) => {
                self.floats::<f32>(operator, result)
            }
            (Some(operator @ (O::Add | O::Multiply | O::Maximum | O::Minimum)), E::F64) => {
                self.floats::<f64>(operator, result)
            }
            (Some(operator @ (O::Add | O::Maximum | O::Minimum)), E::BF16) => {
                self.halves(operator, (widen_bf16, narrow_bf16), result)
            }
            (Some(operator @ (O::Add | O::Maximum | O::Minimum)), E::F16) => {
                self.halves(operator, (widen_f16, narrow_f16), result)
            }
            (Some(O::Add), E::C64) => self.combine(result, add_parts::<f32>),
            (Some(O::Add), E::C128) => self.combine(result, add_parts::<f64>),
            (Some(O::Or | O::Maximum), E::Bool) => self.integers::<Maximum, u8>(result),
            (Some(O::Add), E::Integer(integer)) if integer.bits >= 8 => {
                with_integer!(integer, false, T => self.integers::<Add, T>(result))
            }
            (Some(O::Maximum), E::Integer(integer)) => {
                with_integer!(integer, T => self.integers::<Maximum, T>(result))
            }
            (Some(O::Minimum), E::Integer(integer)) => {
                with_integer!(integer, T => self.integers::<Minimum, T>(result))
            }
            _ => self.call(program, element.size(), result),
        }
    }

    fn floats<T: Float>(self, operator: Operator, result: &mut [u8]) {
        match operator {
            Operator::Add => self.arithmetic::<Add, T>(result),
            Operator::Multiply => self.arithmetic::<Multiply, T>(result),
            Operator::Maximum => self.combine(result, maximum::<T>),
            _ => self.combine(result, minimum::<T>),
        }
    }

    /// A sum of 16-bit floats may be rounded to f32 first, which has over twice their bits.
    fn halves(
        self,
        operator: Operator,
        (widen, narrow): (impl Fn(u16) -> f32, impl Fn(f32) -> u16),
        result: &mut [u8],
    ) {
        taken("scatter.halves");
        match operator {
            Operator::Add => self.combine(result, |a, b| narrow(widen(a) + widen(b))),
            Operator::Maximum => self.combine(result, |a, b| narrow(maximum(widen(a), widen(b)))),
            _ => self.combine(result, |a, b| narrow(minimum(widen(a), widen(b)))),
        }
    }

    /// A row's NaNs are made canonical by one branch, which the next update need not wait for.
    fn arithmetic<E: Elementwise<2>, T: Float>(self, result: &mut [u8]) {
        self.for_each_row(result, |row: &mut [T], updates| {
            let mut total = T::neg_zero();
            for (element, &update) in row.iter_mut().zip(updates) {
                *element = E::float([*element, update]);
                total = total + *element;
            }
            if total.is_nan() {
                std::hint::cold_path();
                std::hint::black_box(row).iter_mut().for_each(|x| *x = x.canonical());
            }
        });
    }

    fn integers<E: Elementwise<2>, T: Integer>(self, result: &mut [u8]) {
        self.combine(result, |a: T, b| E::integer([a, b], T::BITS));
    }

    fn combine<T: Pod>(self, result: &mut [u8], body: impl Fn(T, T) -> T) {
        self.for_each_row(result, |row: &mut [T], updates| {
            row.iter_mut().zip(updates).for_each(|(x, &update)| *x = body(*x, update));
        });
    }

    #[inline(never)]
    fn for_each_row<T: Pod>(self, result: &mut [u8], body: impl Fn(&mut [T], &[T])) {
        // A constant length unrolls the loop over a row.
        match self.len {
            1 => self.combine_rows(1, result, body),
            2 if const { size_of::<T>() == 4 } => self.combine_rows(2, result, body),
            3 if const { size_of::<T>() == 4 } => self.combine_rows(3, result, body),
            len => self.combine_rows(len, result, body),
        }
    }

    #[inline(always)]
    fn combine_rows<T: Pod>(self, len: usize, result: &mut [u8], body: impl Fn(&mut [T], &[T])) {
        let (result, updates): (&mut [T], &[T]) =
            (cast_slice_mut(result), cast_slice(self.updates));
        for (&start, updates) in self.starts.iter().zip(updates.chunks_exact(len)) {
            if let Some(row) = result.get_mut(start..start.wrapping_add(len)) {
                body(row, updates);
            }
        }
    }

    fn call(self, program: &LaneProgram, size: usize, result: &mut [u8]) {
        let rows = self.starts.iter().zip(self.updates.chunks_exact(self.len * size));
        for (&start, updates) in rows.filter(|row| *row.0 != usize::MAX) {
            let row = result[start * size..].chunks_exact_mut(size);
            for (element, update) in row.zip(updates.chunks_exact(size)) {
                let mut updated = [Word::default()];
                program.call(&[Word::from_bytes(element), Word::from_bytes(update)], &mut updated);
                updated[0].store(element);
            }
        }
    }
}

/// Ties and NaNs are rare, and the choice between two different numbers takes no branch.
#[inline(always)]
fn maximum<T: Float>(a: T, b: T) -> T {
    match (a - b).abs() > T::zero() {
        true => std::hint::select_unpredictable(a > b, a, b),
        false => Maximum::float([a, b]).canonical(),
    }
}

#[inline(always)]
fn minimum<T: Float>(a: T, b: T) -> T {
    match (a - b).abs() > T::zero() {
        true => std::hint::select_unpredictable(a < b, a, b),
        false => Minimum::float([a, b]).canonical(),
    }
}

fn add_parts<T: Float>(a: [T; 2], b: [T; 2]) -> [T; 2] {
    [(a[0] + b[0]).canonical(), (a[1] + b[1]).canonical()]
}
