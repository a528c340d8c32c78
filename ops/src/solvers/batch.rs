//! Runs a dense routine on each problem of a batch, in double precision, and rounds its results.

use std::iter::repeat;
use std::ops::Range;

use num_complex::Complex64;
use shlo_numerics::linalg::{Field, Matrix, Orientation, Plain, Processor, Strips, transpose};

use crate::elementwise::Float;
use crate::prelude::*;

/// A problem of so few elements cannot keep threads busy, so several are solved side by side.
const SMALL_PROBLEM: usize = 1 << 14;
const PARTS_AT_ONCE: usize = 16;
/// What starting on a problem costs, in visits of elements.
const VISITS_PER_PROBLEM: usize = 4096;

/// A routine that is written once for real and complex matrices.
pub(crate) trait Solver: Sync {
    /// Gives the problem's results in order. Whatever it leaves out is zero.
    fn solve<T: Field>(&self, p: impl Processor<T>, problem: &mut Problem);
}

/// Evaluates an op with `results` results, whose tensors all begin with `batch_rank` dimensions
/// of problems. `real` runs the loops of real ones.
pub(crate) fn solve_each(
    solver: &impl Solver,
    real: impl Processor<f64>,
    batch_rank: usize,
    results: usize,
    io: &mut Io,
) -> Result<()> {
    let room = |index| {
        let (element, shape) = io.result_type(index)?;
        Tensor::allocate(element, shape)
    };
    let mut results = (0..results).map(room).collect::<Result<Vec<_>>>()?;
    if results.iter().all(Tensor::is_empty) {
        return io.output_all(results);
    }
    let operands: Vec<_> = (0..io.operands.len()).map(|index| io.operand(index)).collect();
    // `results` start with those of the problem at `first`.
    let solve = |position: usize, first: usize, results: &mut [Tensor]| {
        let (results, result_position) = (results.iter_mut(), position - first);
        let mut problem =
            Problem { operands: &operands, results, batch_rank, position, result_position };
        if operands[0].element_type().is_complex() {
            solver.solve::<Complex64>(Plain, &mut problem);
        } else {
            solver.solve::<f64>(real, &mut problem);
        }
        (0..problem.results.len()).for_each(|_| problem.give::<f64>([]));
    };
    let problems: usize = operands[0].shape()[..batch_rank].iter().product();
    let elements = operands.iter().copied().chain(&results).map(Tensor::len).max().unwrap_or(0);
    let each = (elements / problems).max(1);
    if problems == 1 || each > SMALL_PROBLEM {
        for position in 0..problems {
            io.executor.check_interrupt()?;
            solve(position, 0, &mut results);
        }
        return io.output_all(results);
    }

    let per_part = (SMALL_PROBLEM / each).min(problems.div_ceil(PARTS_AT_ONCE));
    for round in (0..problems).step_by(per_part * PARTS_AT_ONCE) {
        io.executor.check_interrupt()?;
        let part = |first: usize| {
            let positions = first..problems.min(first + per_part);
            let own = results.iter().map(|whole| room_for(whole, batch_rank, positions.len()));
            Ok((positions.clone(), own.collect::<Result<Vec<_>>>()?))
        };
        let firsts = (round..problems).step_by(per_part).take(PARTS_AT_ONCE);
        let mut parts = firsts.map(part).collect::<Result<Vec<_>>>()?;
        let visits = parts.len() * per_part * (VISITS_PER_PROBLEM + each * each.isqrt());
        real.for_each(visits, parts.iter_mut(), &|(positions, own)| {
            positions.clone().for_each(|position| solve(position, positions.start, own));
        });
        for (positions, own) in parts {
            for (whole, own) in results.iter_mut().zip(own) {
                let start = positions.start * (own.bytes().len() / positions.len());
                whole.bytes_mut()[start..][..own.bytes().len()].copy_from_slice(own.bytes());
            }
        }
    }
    io.output_all(results)
}

/// Room for the part of `whole` that so many `problems` give.
fn room_for(whole: &Tensor, batch_rank: usize, problems: usize) -> Result<Tensor> {
    let mut shape = whole.shape().to_vec();
    shape[..batch_rank].fill(1);
    shape[0] = problems;
    Tensor::allocate(whole.element_type(), &shape)
}

/// One position of a batch.
pub(crate) struct Problem<'a> {
    operands: &'a [&'a Tensor],
    results: std::slice::IterMut<'a, Tensor>,
    batch_rank: usize,
    position: usize,
    /// Where it is in `results`, which may be a part of the batch.
    result_position: usize,
}

impl Problem<'_> {
    /// The tensor that holds a matrix, the matrix's shape, and its positions there.
    fn locate(&self, operand: usize) -> (&Tensor, [usize; 2], Range<usize>) {
        let tensor = self.operands[operand];
        let shape @ [rows, columns] = [0, 1].map(|d| tensor.shape()[self.batch_rank + d]);
        (tensor, shape, self.position * rows * columns..(self.position + 1) * rows * columns)
    }

    pub fn matrix<T: Field>(&self, p: impl Processor<T>, operand: usize) -> Matrix<T> {
        let (tensor, shape @ [rows, columns], own) = self.locate(operand);
        match (tensor.as_slice::<f32>(), tensor.as_slice::<f64>()) {
            (Some(data), _) => Matrix::from_rows(p, shape, &data[own], |x| f64::from(x).into()),
            (_, Some(data)) => Matrix::from_rows(p, shape, &data[own], T::from),
            _ => {
                Matrix::from_fn(rows, columns, |i, j| element(tensor, own.start + i * columns + j))
            }
        }
    }

    pub fn strips<T: Field>(
        &self,
        p: impl Processor<T>,
        operand: usize,
        orientation: Orientation,
    ) -> Strips<T> {
        let (tensor, shape, own) = self.locate(operand);
        let form = (shape, orientation);
        match (tensor.as_slice::<f32>(), tensor.as_slice::<f64>()) {
            (Some(data), _) => Strips::from_rows(p, form, &data[own], |x| f64::from(x).into()),
            (_, Some(data)) => Strips::from_rows(p, form, &data[own], T::from),
            _ => Strips::from_rows(
                p,
                form,
                &Vec::from_iter(own.map(|at| element(tensor, at))),
                |x| x,
            ),
        }
    }

    pub fn vector<T: Field>(&self, operand: usize) -> Vec<T> {
        let tensor = self.operands[operand];
        let length = tensor.shape()[self.batch_rank];
        (0..length).map(|i| element(tensor, self.position * length + i)).collect()
    }

    /// The type of the first operand's numbers.
    pub fn precision(&self) -> FloatType {
        match self.operands[0].element_type().real() {
            ElementType::Float(ty) => ty,
            _ => FloatType::F64,
        }
    }

    /// Gives the next result, in row-major order.
    pub fn give<T: Field>(&mut self, values: impl IntoIterator<Item = T>) {
        let result = self.results.next().expect("the routine gives no more than it declares");
        let size = result.shape()[self.batch_rank..].iter().product::<usize>();
        let (start, values) = (
            self.result_position * size,
            values.into_iter().chain(repeat(T::ZERO)).take(size).enumerate(),
        );
        match result.element_type() {
            ElementType::F32 => {
                let data = &mut result.data_mut()[start..];
                values.for_each(|(at, value)| data[at] = (value.real() as f32).canonical());
            }
            ElementType::F64 => {
                let data = &mut result.data_mut()[start..];
                values.for_each(|(at, value)| data[at] = value.real().canonical());
            }
            element => values.for_each(|(at, value)| {
                let value = Complex64::new(value.real().canonical(), value.imaginary().canonical());
                result.set_word(start + at, Scalar::Complex(value).encode(element));
            }),
        }
    }

    /// Gives the next result. A matrix that has no rows was not computed.
    pub fn give_matrix<T: Field>(&mut self, p: impl Processor<T>, a: &Matrix<T>) {
        let (elements, next) = (a.column_major(), self.results.as_slice()[0].element_type());
        let own =
            self.result_position * elements.len()..(self.result_position + 1) * elements.len();
        if elements.is_empty() || ![ElementType::F32, ElementType::F64].contains(&next) {
            return self.give(a.row_major());
        }
        let result = self.results.next().expect("it has just been looked at");
        if next == ElementType::F32 {
            transpose(p, elements, a.columns(), &mut result.data_mut()[own], |x| {
                (x.real() as f32).canonical()
            });
        } else {
            transpose(p, elements, a.columns(), &mut result.data_mut()[own], |x| {
                x.real().canonical()
            });
        }
    }

    /// Gives the next result.
    pub fn give_strips<T: Field>(&mut self, p: impl Processor<T>, a: &Strips<T>) {
        let next = self.results.as_slice()[0].element_type();
        let own = self.result_position * a.count()..(self.result_position + 1) * a.count();
        if ![ElementType::F32, ElementType::F64].contains(&next) {
            let mut elements = vec![T::ZERO; a.count()];
            a.write_rows(p, &mut elements, |x| x);
            return self.give(elements);
        }
        let result = self.results.next().expect("it has just been looked at");
        if next == ElementType::F32 {
            a.write_rows(p, &mut result.data_mut()[own], |x| (x.real() as f32).canonical());
        } else {
            a.write_rows(p, &mut result.data_mut()[own], |x| x.real().canonical());
        }
    }

    /// Gives the next result: positions, counted from 1 as LAPACK does.
    pub fn give_positions(&mut self, positions: impl IntoIterator<Item = usize>) {
        self.give(positions.into_iter().map(|position| (position + 1) as f64));
    }

    /// Gives NaN for each remaining result; for an integer one, the status 1.
    pub fn fail(&mut self) {
        while let Some(next) = self.results.as_slice().first() {
            let value = if next.element_type().is_integer() { 1.0 } else { f64::NAN };
            self.give(repeat(Complex64::new(value, value)));
        }
    }
}

fn element<T: Field>(tensor: &Tensor, position: usize) -> T {
    match tensor.element_type() {
        ElementType::F32 => f64::from(tensor.data::<f32>()[position]).into(),
        ElementType::F64 => tensor.data::<f64>()[position].into(),
        _ => T::from_complex(tensor.scalar(position).to_complex()),
    }
}

/// The operations of `per_problem` multiply-adds for each matrix of `ty`.
pub(crate) fn flops(ty: &TensorType, batch_rank: usize, per_problem: f64) -> f64 {
    let problems: f64 = ty.sizes()[..batch_rank].iter().map(|&size| size as f64).product();
    problems * per_problem * if ty.element.is_complex() { 8.0 } else { 2.0 }
}
