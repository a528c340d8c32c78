//! `triangular_solve`: solves linear systems whose coefficient matrices are triangular.

use shlo_numerics::linalg::{self, Field, Plain, Processor, TriangularSystem};

use super::batch::{Problem, Solver, flops, solve_each};
use super::cholesky::order;
use crate::prelude::*;

enumeration! {
    pub enum Transpose as "transpose" { None = "NO_TRANSPOSE", Plain = "TRANSPOSE", Adjoint = "ADJOINT" }
}

attributes! {
    pub struct TriangularSolve {
        left_side: bool,
        lower: bool,
        unit_diagonal: bool,
        transpose_a: Transpose,
    }
}

impl Op for TriangularSolve {
    const NAME: &'static str = "stablehlo.triangular_solve";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::INEXACT.or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [a, b] = op.tensors()?;
        require!(I1, Self::TYPES.contains(a.element), "`a` must be {}, not {a}", Self::TYPES);
        require!(
            C1,
            a.element.same_baseline(b.element),
            "`a` and `b` must have one element type, but are {a} and {b}"
        );
        let rank = a.rank();
        require!(
            C2,
            2 <= rank && rank == b.rank(),
            "`a` and `b` must have one rank, of 2 or more, but are {a} and {b}"
        );
        require!(
            C3,
            (0..rank - 2).all(|d| a.shape[d].compatible(b.shape[d])),
            "`a` and `b` must have the same batch dimensions, but are {a} and {b}"
        );
        let order = a.shape[rank - 2].meet(a.shape[rank - 1]);
        require!(C3, order.is_some(), "the matrices of `a` must be square, not {a}");
        let (shared, lines) =
            if self.left_side { (rank - 2, "rows") } else { (rank - 1, "columns") };
        require!(
            C3,
            order.is_some_and(|order| order.compatible(b.shape[shared])),
            "`b` must have as many {lines} as `a`, but they are {b} and {a}"
        );
        Ok(vec![Inferred::new("C4", b.clone()).baseline()])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.evaluate_on(Plain, io)
    }
}

impl TriangularSolve {
    pub fn evaluate_on(&self, p: impl Processor<f64>, io: &mut Io) -> Result<()> {
        let &Self { left_side, lower, unit_diagonal, transpose_a } = self;
        let transpose = match transpose_a {
            Transpose::None => linalg::Transpose::None,
            Transpose::Plain => linalg::Transpose::Plain,
            Transpose::Adjoint => linalg::Transpose::Adjoint,
        };
        let system = TriangularSystem { left_side, lower, unit_diagonal, transpose };
        solve_each(&system, p, io.operand(0).rank() - 2, 1, io)
    }
}

impl Costed for TriangularSolve {
    fn cost(&self, op: &Signature) -> Cost {
        let b = op.tensor(1).expect("the operand is a tensor");
        Cost::streaming(op).with_flops(flops(b, b.rank(), order(op).1 / 2.0))
    }
}

impl Accurate for TriangularSolve {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        Accuracy::Normwise { growth: 4.0 * order(op).1 }
    }

    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == 0 { Domain::Invertible } else { Domain::Any }
    }
}

impl Differentiable for TriangularSolve {
    /// From `op(a) x = b`: `b̄ = op(a)⁻ᵀ x̄`, and the cotangent of `op(a)` is `-b̄ xᵀ`.
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let x = op.result();
        let conjugates = self.transpose_a == Transpose::Adjoint && x.tensor().element.is_complex();
        let conjugate = |b: &mut Builder, x: &Var| {
            if conjugates { b.op("chlo.conj", &[x]) } else { Ok(x.clone()) }
        };
        let a = &conjugate(b, op.operand(0))?;
        let transposed = self.transpose_a != Transpose::None;
        let other = if transposed { Transpose::None } else { Transpose::Plain };
        let b_bar = Self { transpose_a: other, ..*self }.emit(b, a, op.cotangent())?;
        if !op.wanted[0] {
            return Ok(vec![None, Some(b_bar)]);
        }
        let rank = a.tensor().rank();
        let (lhs, rhs) = if self.left_side != transposed { (&b_bar, x) } else { (x, &b_bar) };
        let product = contract(b, lhs, rhs, if self.left_side { rank - 1 } else { rank - 2 })?;
        let product = conjugate(b, &product)?;
        let a_bar = b.op("negate", &[&product])?;
        let direction = match (self.lower, self.unit_diagonal) {
            (true, true) => "GT",
            (true, false) => "GE",
            (false, true) => "LT",
            (false, false) => "LE",
        };
        Ok(vec![Some(triangle(b, &a_bar, direction)?), Some(b_bar)])
    }
}

impl TriangularSolve {
    pub(super) fn emit(&self, builder: &mut Builder, a: &Var, b: &Var) -> Result<Var> {
        let transpose =
            Attribute::enumeration("stablehlo.transpose", &self.transpose_a.to_string());
        let attributes = [
            ("left_side", Attribute::Bool(self.left_side)),
            ("lower", Attribute::Bool(self.lower)),
            ("unit_diagonal", Attribute::Bool(self.unit_diagonal)),
            ("transpose_a", transpose),
        ];
        builder.op_with("triangular_solve", &[a, b], attributes)
    }
}

impl Solver for TriangularSystem {
    fn solve<T: Field>(&self, p: impl Processor<T>, problem: &mut Problem) {
        let [a, mut b] = [0, 1].map(|at| problem.strips(p, at, self.orientations()[at]));
        self.solve(p, &a, &mut b);
        problem.give_strips(p, &b);
    }
}

/// Multiplies two batches of matrices, summing over the same `dimension` of both.
pub(super) fn contract(b: &mut Builder, lhs: &Var, rhs: &Var, dimension: usize) -> Result<Var> {
    let batch = Attribute::list(&(0..lhs.tensor().rank() - 2).collect::<Vec<_>>());
    let fields = [
        ("lhs_batching_dimensions", batch.clone()),
        ("rhs_batching_dimensions", batch),
        ("lhs_contracting_dimensions", Attribute::list(&[dimension])),
        ("rhs_contracting_dimensions", Attribute::list(&[dimension])),
    ];
    let numbers = Attribute::structure("stablehlo.dot", fields);
    b.op_with("dot_general", &[lhs, rhs], [("dot_dimension_numbers", numbers)])
}

/// The elements whose row compares with their column in `direction`, and zeros elsewhere.
pub(super) fn triangle(b: &mut Builder, matrices: &Var, direction: &str) -> Result<Var> {
    let indices = matrices.tensor().with_element(ElementType::I64);
    let mut iota = |from_end: usize| {
        let dimension = Attribute::integer((indices.rank() - from_end) as i64);
        b.typed("iota", &[], [("iota_dimension", dimension)], indices.clone())
    };
    let (rows, columns) = (iota(2)?, iota(1)?);
    let (kept, zeros) = (b.compare(&rows, direction, &columns)?, b.splat_like(matrices, 0.0)?);
    b.op("select", &[&kept, matrices, &zeros])
}
