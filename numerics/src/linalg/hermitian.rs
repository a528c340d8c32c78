//! Hermitian matrices: reduction to tridiagonal form (`hetrd`), and eigenvalues (`heevd`).

use super::field::{first_largest, inner_product, subtract_multiple};
use super::householder::{Reflector, product};
use super::rotation::Rotation;
use super::{Field, Matrix, ROUNDOFF};

const SWEEPS_PER_EIGENVALUE: usize = 30;

/// Reduces the named triangle of `a` to a real tridiagonal matrix, whose other elements hold the
/// reflectors. Returns the diagonal, the off-diagonal, and each reflector's `tau`.
pub fn tridiagonalize<T: Field>(a: &mut Matrix<T>, lower: bool) -> (Vec<f64>, Vec<f64>, Vec<T>) {
    // The upper form is the mirror image of the lower one.
    if !lower {
        a.reverse();
    }
    let mut taus: Vec<T> = reduce_lower(a).iter().map(|reflector| reflector.tau).collect();
    let (mut diagonal, mut off_diagonal) = diagonals(a);
    if !lower {
        a.reverse();
        diagonal.reverse();
        off_diagonal.reverse();
        taus.reverse();
    }
    (diagonal, off_diagonal, taus)
}

/// The eigenvalues in ascending order, and orthonormal eigenvectors as columns, of the Hermitian
/// matrix that has the named triangle of `a`. `None` if that is not finite.
pub fn hermitian_eigen<T: Field>(a: &Matrix<T>, lower: bool) -> Option<(Vec<f64>, Matrix<T>)> {
    let n = a.rows();
    let mirrored = |i| if lower { i } else { n - 1 - i };
    let mut a =
        Matrix::from_fn(n, n, |i, j| if i < j { T::ZERO } else { a[(mirrored(i), mirrored(j))] });
    let scale = a.bring_into_range()?;
    let mut vectors = product(&reduce_lower(&mut a), n, n);
    let (mut values, mut off_diagonal) = diagonals(&a);
    if !lower {
        vectors.reverse();
        values.reverse();
        off_diagonal.reverse();
    }
    diagonalize(&mut values, &mut off_diagonal, &mut vectors)?;
    for i in 0..n {
        let least = i + first_largest(values[i..].iter().map(|value| -value));
        values.swap(i, least);
        vectors.swap_columns(i, least);
    }
    Some((values.iter().map(|value| value * scale).collect(), vectors))
}

fn diagonals<T: Field>(a: &Matrix<T>) -> (Vec<f64>, Vec<f64>) {
    let diagonal = |offset| (offset..a.rows()).map(|i| a[(i, i - offset)].real()).collect();
    (diagonal(0), diagonal(1))
}

fn reduce_lower<T: Field>(a: &mut Matrix<T>) -> Vec<Reflector<T>> {
    let n = a.rows();
    for i in 0..n {
        a[(i, i)] = a[(i, i)].real().into();
    }
    let reduce = |start: usize| {
        let reflector = Reflector::annihilating(&mut a.column_mut(start - 1)[start..], start);
        if reflector.tau != T::ZERO {
            reflect_lower(a, &reflector);
        }
        reflector
    };
    (1..n).map(reduce).collect()
}

/// `a = Hᴴ a H` on the lower triangle of the trailing block, as `a - v wᴴ - w vᴴ`.
fn reflect_lower<T: Field>(a: &mut Matrix<T>, reflector: &Reflector<T>) {
    let &Reflector { start, ref v, tau } = reflector;
    let mut w = vec![T::ZERO; v.len()];
    for j in 0..v.len() {
        let column = &a.column(start + j)[start + j..];
        subtract_multiple(&mut w[j..], -tau * v[j], column);
        w[j] += tau * inner_product(&column[1..], &v[j + 1..]);
    }
    let correction = tau * inner_product(&w, v) * 0.5;
    subtract_multiple(&mut w, correction, v);
    for j in 0..v.len() {
        let column = &mut a.column_mut(start + j)[start + j..];
        subtract_multiple(column, w[j].conjugate(), &v[j..]);
        subtract_multiple(column, v[j].conjugate(), &w[j..]);
        column[0] = column[0].real().into();
    }
}

/// Implicit QL iteration on diagonal `d` and off-diagonal `e` (`steqr`).
fn diagonalize<T: Field>(d: &mut [f64], e: &mut [f64], vectors: &mut Matrix<T>) -> Option<()> {
    let mut sweeps = 0..SWEEPS_PER_EIGENVALUE * d.len();
    let mut first = 0;
    while first < d.len() {
        let last = end_of_block(d, e, first);
        let (d, e) = (&mut d[first..=last], &mut e[first..last]);
        // A graded block converges only if its small end comes first.
        let mirrored = d[last - first].abs() < d[0].abs();
        let mirror = |d: &mut [f64], e: &mut [f64]| {
            if mirrored {
                d.reverse();
                e.reverse();
            }
        };
        let mut rotate = |rotation: Rotation, j: usize, k: usize| {
            let column = |i| if mirrored { last - i } else { first + i };
            rotation.apply_to_columns(vectors, column(j), column(k));
        };
        mirror(d, e);
        let mut top = 0;
        while top < d.len() {
            let bottom = end_of_block(d, e, top);
            if bottom > top + 1 {
                sweeps.next()?;
                let (d, e) = (&mut d[top..=bottom], &mut e[top..bottom]);
                sweep(d, e, |rotation, i| rotate(rotation, top + i + 1, top + i));
                continue;
            }
            if bottom > top {
                let (j, k) = if mirrored { (bottom, top) } else { (top, bottom) };
                let rotation;
                (d[j], d[k], rotation) = diagonalize_pair(d[j], e[top], d[k]);
                rotate(rotation, j, k);
            }
            top = bottom + 1;
        }
        mirror(d, e);
        first = last + 1;
    }
    Some(())
}

/// The first row, from `first` on, whose link to the next is negligible. Clears that link.
fn end_of_block(d: &[f64], e: &mut [f64], first: usize) -> usize {
    for i in first..e.len() {
        if e[i].abs() <= ROUNDOFF * d[i].abs().sqrt() * d[i + 1].abs().sqrt() + 1e-150 {
            e[i] = 0.0;
            return i;
        }
    }
    e.len()
}

/// One QL step with Wilkinson's shift, from the bottom of a block to its top.
fn sweep(d: &mut [f64], e: &mut [f64], mut rotate: impl FnMut(Rotation, usize)) {
    let half_gap = (d[1] - d[0]) / (2.0 * e[0]);
    let offset = e[0] / (half_gap + libm::hypot(half_gap, 1.0).copysign(half_gap));
    let mut g = d[e.len()] - d[0] + offset;
    let (mut rotation, mut p) = (Rotation { cos: 1.0, sin: 1.0 }, 0.0);
    for i in (0..e.len()).rev() {
        let (bulge, b) = (rotation.sin * e[i], rotation.cos * e[i]);
        let length;
        (rotation, length) = Rotation::annihilating(g, bulge);
        if let Some(below) = e.get_mut(i + 1) {
            *below = length;
        }
        g = d[i + 1] - p;
        let r = (d[i] - g) * rotation.sin + 2.0 * rotation.cos * b;
        p = rotation.sin * r;
        d[i + 1] = g + p;
        g = rotation.cos * r - b;
        rotate(rotation, i);
    }
    d[0] -= p;
    e[0] = g;
}

/// The eigenvalues of `[a b; b c]`, the larger in magnitude first, and its eigenvector (`laev2`).
fn diagonalize_pair(a: f64, b: f64, c: f64) -> (f64, f64, Rotation) {
    let (sum, gap) = (a + c, a - c);
    let root = libm::hypot(gap, 2.0 * b);
    let large = 0.5 * if sum < 0.0 { sum - root } else { sum + root };
    let (most, least) = if a.abs() > c.abs() { (a, c) } else { (c, a) };
    let small = if sum == 0.0 { -large } else { most / large * least - b / large * b };
    let along = if gap < 0.0 { gap - root } else { gap + root };
    let leading = if along.abs() > 2.0 * b.abs() { along } else { -b };
    let length = libm::hypot(along, 2.0 * b).copysign(leading);
    let (cos, sin) = (-2.0 * b / length, along / length);
    let turned = (sum < 0.0) == (gap < 0.0);
    (large, small, if turned { Rotation { cos: -sin, sin: cos } } else { Rotation { cos, sin } })
}
