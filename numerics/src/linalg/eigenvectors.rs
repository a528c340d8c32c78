//! Eigenvalues and eigenvectors of a general matrix, from its Schur form (`geev`, `trevc`).

use num_complex::Complex64;

use super::balance::Balance;
use super::field::{first_largest, norm, subtract_multiple};
use super::{Field, Matrix, Schur};

/// Eigenvalues, and those eigenvectors that were asked for, as columns of length 1.
#[derive(Clone, Debug)]
pub struct Eigen {
    pub values: Vec<Complex64>,
    pub left: Option<Matrix<Complex64>>,
    pub right: Option<Matrix<Complex64>>,
}

/// Decomposes `a`. `None` if it is not finite or the iteration does not converge.
pub fn eigen<T: Field>(mut a: Matrix<T>, left: bool, right: bool) -> Option<Eigen> {
    let scale = a.bring_into_range()?;
    let mut balance = Balance::permute(&mut a);
    balance.scale(&mut a);
    let schur = Schur::of_balanced(a, left || right)?;
    let values = schur.eigenvalues();
    let vectors = |left| {
        let mut vectors = balance.undo(&eigenvectors(&schur, &values, left), left);
        for (j, value) in values.iter().enumerate() {
            normalize::<T>(vectors.column_mut(j), value.im == 0.0);
        }
        vectors
    };
    let (left, right) = (left.then(|| vectors(true)), right.then(|| vectors(false)));
    Some(Eigen { values: values.iter().map(|value| value * scale).collect(), left, right })
}

fn eigenvectors<T: Field>(schur: &Schur<T>, values: &[Complex64], left: bool) -> Matrix<Complex64> {
    let n = values.len();
    // The left eigenvectors of a matrix are the conjugates of the right ones of its transpose,
    // which is upper triangular again once mirrored.
    let place = |i| if left { n - 1 - i } else { i };
    let t = Matrix::from_fn(n, n, |i, j| {
        schur.form[if left { (place(j), place(i)) } else { (i, j) }].to_complex()
    });
    let basis = Matrix::from_fn(n, n, |i, j| schur.vectors[(i, place(j))].to_complex());
    let mut vectors = Matrix::from_fn(n, n, |_, _| Complex64::ZERO);
    for (j, &value) in values.iter().enumerate() {
        let is_pair = !T::IS_COMPLEX && value.im != 0.0;
        if is_pair && value.im < 0.0 {
            let [first, second] = vectors.column_pair(j - 1, j);
            second.iter_mut().zip(first).for_each(|(second, first)| *second = first.conj());
            continue;
        }
        let rows = if is_pair { place(j).min(place(j + 1)) } else { place(j) };
        let phase = if is_pair { Complex64::I } else { Complex64::ONE };
        for (k, x) in back_substitute(&t, rows, value, is_pair).into_iter().enumerate() {
            let x = if left { phase * x.conj() } else { x };
            subtract_multiple(vectors.column_mut(j), -x, basis.column(k));
        }
    }
    vectors
}

/// The eigenvector of quasi-triangular `t` for the `value` of the block that starts at row `first`.
fn back_substitute(
    t: &Matrix<Complex64>,
    first: usize,
    value: Complex64,
    is_pair: bool,
) -> Vec<Complex64> {
    let mut x = vec![Complex64::ZERO; first];
    if is_pair {
        let (above, below) = (t[(first, first + 1)].re, t[(first + 1, first)].re);
        x.extend(if above.abs() >= below.abs() {
            [Complex64::ONE, Complex64::new(0.0, value.im / above)]
        } else {
            [Complex64::from(-value.im / below), Complex64::I]
        });
    } else {
        x.push(Complex64::ONE);
    }
    // A repeated eigenvalue would give a zero pivot.
    let floor = (f64::EPSILON * value.taxicab()).max(1e-150);
    let pivot = |z: Complex64| if z.taxicab() < floor { floor.into() } else { z };
    let mut solved = first..x.len();
    while solved.start > 0 {
        let (end, i) = (solved.start, solved.start - 1);
        for k in solved {
            let factor = x[k];
            subtract_multiple(&mut x[..end], factor, &t.column(k)[..end]);
        }
        if i > 0 && t[(i, i - 1)] != Complex64::ZERO {
            let mut top = [t[(i - 1, i - 1)] - value, t[(i - 1, i)], x[i - 1]];
            let mut bottom = [t[(i, i - 1)], t[(i, i)] - value, x[i]];
            if top[0].taxicab() < bottom[0].taxicab() {
                std::mem::swap(&mut top, &mut bottom);
            }
            let factor = bottom[0].over(top[0]);
            x[i] = (bottom[2] - factor * top[2]).over(pivot(bottom[1] - factor * top[1]));
            x[i - 1] = (top[2] - top[1] * x[i]).over(top[0]);
            solved = i - 1..end;
        } else {
            x[i] = x[i].over(pivot(t[(i, i)] - value));
            solved = i..end;
        }
        let largest = x[solved.clone()].iter().map(|x| x.taxicab()).fold(1.0, f64::max);
        if largest > 1.0 {
            x.iter_mut().for_each(|element| *element /= largest);
        }
    }
    x
}

/// Scales to length 1, with the largest element real: positive too, if the matrix is complex.
fn normalize<T: Field>(vector: &mut [Complex64], real_value: bool) {
    let length = norm(vector);
    vector.iter_mut().for_each(|element| *element /= length);
    if !T::IS_COMPLEX && real_value {
        return vector.iter_mut().for_each(|element| element.im = 0.0);
    }
    let k = first_largest(vector.iter().map(|element| element.norm_sqr()));
    let sign = if !T::IS_COMPLEX && vector[k].re < 0.0 { -1.0 } else { 1.0 };
    let phase = vector[k].conj() / (sign * vector[k].modulus());
    vector.iter_mut().for_each(|element| *element *= phase);
    vector[k].im = 0.0;
}
