//! Each routine's options, and how its results are laid out for the caller.

use num_complex::Complex64;
use shlo_numerics::linalg::{
    self, Field, Matrix, Orientation, Processor, SingularVectors, Transpose, TriangularSystem,
    TridiagonalSystem,
};

use crate::op::field;
use crate::prelude::*;
use crate::solvers::batch::{Problem, Solver};

/// Named as LAPACK's real routines are.
pub(super) enum Routine {
    Potrf {
        lower: bool,
    },
    Getrf,
    Trsm(TriangularSystem),
    Geqrf,
    Geqp3,
    Orgqr,
    Ormqr {
        left: bool,
        transpose: bool,
    },
    Gesdd(SingularVectors),
    Syevd {
        lower: bool,
        has_vectors: bool,
    },
    Sytrd {
        lower: bool,
    },
    Gehrd {
        low: i64,
        high: i64,
    },
    Geev {
        left: bool,
        right: bool,
    },
    Gees,
    Gtsv,
    /// `gtsv` for inverse iteration, which is JAX's own.
    Perturbed,
}

/// What an option that is the code of a letter stands for.
fn option<T: Copy>(config: &Dictionary, name: &str, cases: &[(char, T)]) -> Result<T> {
    let code: i64 = field(config, name, None)?;
    let case = cases.iter().find(|(letter, _)| *letter as i64 == code);
    case.map(|&(_, value)| value).ok_or_else(|| {
        let known = joined(cases.iter().map(|(letter, _)| format!("{} ({letter})", *letter as u8)));
        Error::invalid(format!("`{name}` must be one of {known}, not {code}"))
    })
}

impl Routine {
    /// `None` if there is no such routine.
    pub fn new(name: &str, config: &Dictionary) -> Result<Option<Self>> {
        let flag = |name, yes, no| option(config, name, &[(yes, true), (no, false)]);
        let lower = || flag("uplo", 'L', 'U');
        Ok(Some(match name {
            "potrf" => Self::Potrf { lower: lower()? },
            "getrf" => Self::Getrf,
            "trsm" => {
                let cases =
                    [('N', Transpose::None), ('T', Transpose::Plain), ('C', Transpose::Adjoint)];
                Self::Trsm(TriangularSystem {
                    left_side: flag("side", 'L', 'R')?,
                    lower: lower()?,
                    unit_diagonal: flag("diag", 'U', 'N')?,
                    transpose: option(config, "trans_x", &cases)?,
                })
            }
            "geqrf" => Self::Geqrf,
            "geqp3" => Self::Geqp3,
            "orgqr" => Self::Orgqr,
            "ormqr" => Self::Ormqr {
                left: field(config, "left", None)?,
                transpose: field(config, "transpose", None)?,
            },
            "gesdd" => {
                use SingularVectors::{Full, None, Thin};
                Self::Gesdd(option(config, "mode", &[('A', Full), ('S', Thin), ('N', None)])?)
            }
            "syevd" => Self::Syevd {
                lower: lower()?,
                has_vectors: field(config, "mode", Some(0))? != i64::from(b'N'),
            },
            "sytrd" => Self::Sytrd { lower: lower()? },
            "gehrd" => {
                Self::Gehrd { low: field(config, "low", None)?, high: field(config, "high", None)? }
            }
            "geev" => Self::Geev {
                left: flag("compute_left", 'V', 'N')?,
                right: flag("compute_right", 'V', 'N')?,
            },
            "gees" => option(config, "sort", &[('N', ())]).map(|()| Self::Gees)?,
            "gtsv" => Self::Gtsv,
            "perturbed" => Self::Perturbed,
            _ => return Ok(None),
        }))
    }

    /// The leading term of the work, from the smaller side of the first matrix operand and the
    /// elements of the last.
    pub fn multiply_adds(&self, order: f64, elements: f64) -> f64 {
        let per_element = match self {
            Self::Gtsv | Self::Perturbed => 4.0,
            Self::Potrf { .. } => order / 6.0,
            Self::Getrf => order / 3.0,
            Self::Trsm(_) => order / 2.0,
            Self::Geqrf | Self::Geqp3 | Self::Orgqr | Self::Ormqr { .. } | Self::Sytrd { .. } => {
                order
            }
            Self::Gehrd { .. } | Self::Gesdd(SingularVectors::None) => 2.0 * order,
            Self::Syevd { .. } => 5.0 * order,
            Self::Gesdd(_) | Self::Geev { .. } | Self::Gees => 12.0 * order,
        };
        per_element * elements
    }
}

impl Solver for Routine {
    fn solve<T: Field>(&self, p: impl Processor<T>, problem: &mut Problem) {
        match self {
            &Self::Potrf { lower } => {
                let mut a = problem.strips(p, 0, Orientation::of_triangle(lower));
                let failure = linalg::cholesky(p, &mut a);
                problem.give_strips(p, &a);
                problem.give_positions(failure);
            }
            Self::Getrf => {
                let mut a = problem.strips(p, 0, Orientation::default());
                let (pivots, singular) = linalg::lu(p, &mut a);
                problem.give_strips(p, &a);
                problem.give_positions(pivots);
                problem.give_positions(singular);
            }
            Self::Trsm(system) => Solver::solve(system, p, problem),
            Self::Gtsv | Self::Perturbed => self.solve_tridiagonal(p, problem),
            _ => {
                if self.decompose(p, problem.matrix(p, 0), problem).is_none() {
                    problem.fail();
                }
            }
        }
    }
}

impl Routine {
    /// `None` if an iteration failed, as it does on NaN and infinities.
    fn decompose<T: Field>(
        &self,
        p: impl Processor<T>,
        mut a: Matrix<T>,
        problem: &mut Problem,
    ) -> Option<()> {
        match *self {
            Self::Geqrf => {
                let taus = linalg::qr(p, &mut a);
                problem.give_matrix(p, &a);
                problem.give(taus);
            }
            Self::Geqp3 => {
                let leading: Vec<_> = problem.vector::<f64>(1).iter().map(|&x| x != 0.0).collect();
                let (taus, order) = linalg::pivoted_qr(p, &mut a, &leading);
                problem.give_matrix(p, &a);
                problem.give_positions(order);
                problem.give(taus);
            }
            Self::Orgqr => {
                let q = linalg::form_q(p, &a, &problem.vector(1));
                problem.give_matrix(p, &q);
            }
            Self::Ormqr { left, transpose } => {
                let c = linalg::multiply_by_q(
                    p,
                    &a,
                    &problem.vector(1),
                    problem.matrix(p, 2),
                    left,
                    transpose,
                );
                problem.give_matrix(p, &c);
            }
            Self::Gesdd(vectors) => {
                problem.give_matrix(p, &a);
                let svd = linalg::svd(p, a, vectors)?;
                problem.give(svd.values);
                problem.give_matrix(p, &svd.u);
                problem.give_matrix(p, &svd.v.adjoint(p));
            }
            Self::Syevd { lower, has_vectors } => {
                let (values, vectors) = linalg::hermitian_eigen(p, a, lower, has_vectors)?;
                problem.give_matrix(p, &vectors);
                problem.give(values);
            }
            Self::Sytrd { lower } => {
                let (diagonal, off_diagonal, taus) = linalg::tridiagonalize(p, &mut a, lower);
                problem.give_matrix(p, &a);
                problem.give(diagonal);
                problem.give(off_diagonal);
                problem.give(taus);
            }
            Self::Gehrd { low, high } => {
                let taus = linalg::hessenberg(&mut a, low as usize - 1..high as usize);
                problem.give_matrix(p, &a);
                problem.give(taus);
            }
            Self::Geev { left, right } => {
                let eigen = linalg::eigen(a, left, right)?;
                give_eigenvalues::<T>(problem, eigen.values);
                problem.give(eigen.left.iter().flat_map(Matrix::row_major));
                problem.give(eigen.right.iter().flat_map(Matrix::row_major));
            }
            Self::Gees => {
                let schur = linalg::schur(a)?;
                problem.give_matrix(p, &schur.form);
                problem.give_matrix(p, &schur.vectors);
                give_eigenvalues::<T>(problem, schur.eigenvalues());
            }
            Self::Potrf { .. } | Self::Getrf | Self::Trsm(_) | Self::Gtsv | Self::Perturbed => {
                unreachable!("these eliminate")
            }
        }
        Some(())
    }

    fn solve_tridiagonal<T: Field>(&self, p: impl Processor<T>, problem: &mut Problem) {
        let [lower, diagonal, upper] = [0, 1, 2].map(|operand| problem.vector::<T>(operand));
        let (mut system, mut b) =
            (TridiagonalSystem { lower, diagonal, upper }, problem.matrix(p, 3));
        if matches!(self, Self::Perturbed) {
            system.solve_perturbed(&mut b, problem.precision());
            return problem.give_matrix(p, &b);
        }
        let singular = system.solve(&mut b);
        [system.lower, system.diagonal, system.upper]
            .into_iter()
            .for_each(|band| problem.give(band));
        problem.give_matrix(p, &b);
        problem.give_positions(singular);
    }
}

/// A real routine gives the real and the imaginary parts as two results.
fn give_eigenvalues<T: Field>(problem: &mut Problem, values: Vec<Complex64>) {
    if T::IS_COMPLEX {
        return problem.give(values);
    }
    problem.give(values.iter().map(|value| value.re));
    problem.give(values.iter().map(|value| value.im));
}
