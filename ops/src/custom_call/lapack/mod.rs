//! The LAPACK targets that JAX emits for the CPU, such as `lapack_sgetrf_ffi`.

mod routine;
mod shapes;

use shlo_numerics::linalg::{Plain, Processor};

use self::routine::Routine;
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::solvers::batch::{flops, solve_each};

pub struct Lapack {
    routine: Routine,
    /// What the first letter of the routine's name says.
    element: Option<ElementType>,
    operand_layouts: Vec<Dimensions>,
    result_layouts: Vec<Dimensions>,
}

/// The routine's name in its real spelling, and the element type that the target names.
fn parse_target(target: &str) -> Option<(&str, Option<ElementType>)> {
    match target {
        "tridiagonal_solve_perturbed_ffi" => return Some(("perturbed", None)),
        "LuDecomposition" => return Some(("getrf", None)),
        "Eigh" => return Some(("syevd", None)),
        "Qr" => return Some(("geqrf", None)),
        "ProductOfElementaryHouseholderReflectors" => return Some(("orgqr", None)),
        _ => {}
    }
    let (letter, name) =
        target.strip_prefix("lapack_")?.strip_suffix("_ffi")?.split_at_checked(1)?;
    let element = match letter {
        "s" => ElementType::F32,
        "d" => ElementType::F64,
        "c" => ElementType::C64,
        "z" => ElementType::C128,
        _ => return None,
    };
    let name = match name {
        "ungqr" => "orgqr",
        "unmqr" => "ormqr",
        "heevd" => "syevd",
        "hetrd" => "sytrd",
        "gesvd" => "gesdd",
        name => name,
    };
    Some((name, Some(element)))
}

impl Lapack {
    pub fn is_target(target: &str) -> bool {
        let is_routine = |name| !matches!(Routine::new(name, &Dictionary::new()), Ok(None));
        parse_target(target).is_some_and(|(name, _)| is_routine(name))
    }

    /// The routines read columns. Under any other layout XLA would hand them another matrix.
    fn check_layouts(&self, op: &Signature, batch_rank: usize) -> Result<()> {
        let groups =
            [(&op.operands[..], &self.operand_layouts), (op.result_types(), &self.result_layouts)];
        for (types, layouts) in groups {
            for (index, ty) in types.iter().enumerate() {
                let rank = ty.as_tensor().map_or(0, TensorType::rank);
                let needed: Dimensions = (batch_rank..rank).chain((0..batch_rank).rev()).collect();
                let row_major: Dimensions = (0..rank).rev().collect();
                let layout = layouts.get(index).unwrap_or(&row_major);
                require!(_, *layout == needed, "the layout of {ty} must be {needed}, not {layout}");
            }
        }
        Ok(())
    }

    /// The first operand, which has the batch dimensions and the sizes that decide the work.
    fn first<'a>(&self, op: &'a Signature) -> (&'a TensorType, usize) {
        let first = op.tensor(0).expect("the operand is a tensor");
        (first, first.rank() - self.routine.operands()[0].rank())
    }
}

impl Attributes for Lapack {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let target: String = field(attributes, "call_target_name", None)?;
        let unknown = || Error::unsupported(format!("unknown routine {target}"));
        let (name, element) = parse_target(&target).ok_or_else(unknown)?;
        Ok(Self {
            routine: Routine::new(name, attributes)?.ok_or_else(unknown)?,
            element,
            operand_layouts: field(attributes, "operand_layouts", Some(Vec::new()))?,
            result_layouts: field(attributes, "result_layouts", Some(Vec::new()))?,
        })
    }

    fn has(_: &str) -> bool {
        true
    }
}

impl Op for Lapack {
    const NAME: &'static str = "a LAPACK routine";
    const TYPES: TypeSet = TypeSet::INEXACT;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let element = self.element.unwrap_or(op.tensor(0)?.element);
        require!(
            _,
            Self::TYPES.contains(element) && !element.is_narrow_complex(),
            "needs {} elements, not {element}",
            Self::TYPES
        );
        let results = self.routine.infer(op, element)?;
        if self.element.is_some() {
            self.check_layouts(op, self.first(op).1)?;
        }
        Ok(Inferred::all("", results))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.evaluate_on(Plain, io)
    }
}

impl Lapack {
    pub fn evaluate_on(&self, p: impl Processor<f64>, io: &mut Io) -> Result<()> {
        let batch_rank = io.operand(0).rank() - self.routine.operands()[0].rank();
        solve_each(&self.routine, p, batch_rank, io.result_count(), io)
    }

    /// The results that a target leaves out if its `mode` is `N`: eigenvectors, or singular vectors.
    pub fn optional_results(target: &str) -> &'static [usize] {
        match parse_target(target) {
            Some(("syevd", Some(_))) => &[0],
            Some(("gesdd", _)) => &[2, 3],
            _ => &[],
        }
    }
}

impl Costed for Lapack {
    fn cost(&self, op: &Signature) -> Cost {
        let (first, batch_rank) = self.first(op);
        let matrix = |ty: &TensorType| match ty.sizes()[batch_rank..] {
            [rows, columns] => Some((rows as f64, columns as f64)),
            _ => None,
        };
        let matrices: Vec<_> =
            op.operands.iter().filter_map(Type::as_tensor).filter_map(matrix).collect();
        let ((rows, columns), last) = (matrices[0], matrices[matrices.len() - 1]);
        let work = self.routine.multiply_adds(rows.min(columns), last.0 * last.1);
        Cost::streaming(op).with_flops(flops(first, batch_rank, work))
    }
}

impl Accurate for Lapack {
    /// Signs, pivots among near ties and the order of eigenvalues differ between libraries.
    fn accuracy(&self, op: &Signature) -> Accuracy {
        let (first, batch_rank) = self.first(op);
        match self.routine {
            Routine::Potrf { .. } | Routine::Trsm(_) | Routine::Orgqr | Routine::Ormqr { .. } => {
                Accuracy::Normwise { growth: 4.0 * first.sizes()[batch_rank] as f64 }
            }
            _ => Accuracy::Open,
        }
    }

    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        match (&self.routine, operand) {
            (Routine::Potrf { .. }, 0) => Domain::PositiveDefinite,
            (Routine::Trsm(_), 0) => Domain::Invertible,
            (Routine::Getrf, 0) => Domain::Pivoted,
            _ => Domain::Any,
        }
    }
}

impl Differentiable for Lapack {}
