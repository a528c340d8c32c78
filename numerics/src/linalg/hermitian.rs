//! Hermitian matrices: reduction to tridiagonal form (`hetrd`), and eigenvalues (`heevd`).

use super::block::{GROUP, add_groups};
use super::field::{first_largest, inner_product, subtract_multiple, subtract_multiples};
use super::householder::{Reflector, product};
use super::rotation::{Rotated, Rotation};
use super::{Field, Matrix, Processor, ROUNDOFF};

const SWEEPS_PER_EIGENVALUE: usize = 30;

/// Reduces the named triangle of `a` to a real tridiagonal matrix, whose other elements hold the
/// reflectors. Returns the diagonal, the off-diagonal, and each reflector's `tau`.
pub fn tridiagonalize<T: Field>(
    p: impl Processor<T>,
    a: &mut Matrix<T>,
    lower: bool,
) -> (Vec<f64>, Vec<f64>, Vec<T>) {
    // The upper form is the mirror image of the lower one.
    if !lower {
        a.reverse();
    }
    let mut taus: Vec<T> = reduce_lower(p, a).iter().map(|reflector| reflector.tau).collect();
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
/// matrix that has the named triangle of `a`. `None` if that is not finite. Without `has_vectors`, they have no rows.
pub fn hermitian_eigen<T: Field>(
    p: impl Processor<T>,
    mut a: Matrix<T>,
    lower: bool,
    has_vectors: bool,
) -> Option<(Vec<f64>, Matrix<T>)> {
    let n = a.rows();
    if !lower {
        a.reverse();
    }
    (0..n).for_each(|j| a.column_mut(j)[..j].fill(T::ZERO));
    let scale = a.bring_into_range()?;
    let reflectors = reduce_lower(p, &mut a);
    let mut vectors = if has_vectors { product(p, &reflectors, n, n) } else { Matrix::zeros(0, n) };
    let (mut values, mut off_diagonal) = diagonals(&a);
    if !lower {
        vectors.reverse();
        values.reverse();
        off_diagonal.reverse();
    }
    let mut rotated = Rotated::new(p, &vectors);
    diagonalize(&mut values, &mut off_diagonal, &mut rotated)?;
    vectors = rotated.finish();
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

/// Each reflector takes the trailing block to `Hᴴ a H = a - v wᴴ - w vᴴ`. A column gets that update when
/// the next step reads it, so that a step makes one pass over the block.
fn reduce_lower<T: Field>(p: impl Processor<T>, a: &mut Matrix<T>) -> Vec<Reflector<T>> {
    /// For a column from the diagonal down, which is `j` columns into the last step's block.
    #[inline(always)]
    fn update<T: Field>(column: &mut [T], j: usize, pending: Option<(&[T], &[T])>) {
        if let Some((v, w)) = pending {
            subtract_multiples(column, (w[j].conjugate(), &v[j..]), (v[j].conjugate(), &w[j..]));
        }
        if T::IS_COMPLEX {
            column[0] = column[0].real().into();
        }
    }
    let (n, mut reflectors, mut w) = (a.rows(), Vec::<Reflector<T>>::new(), Vec::new());
    for start in 1..=n {
        let pending =
            reflectors.last().filter(|last| last.tau != T::ZERO).map(|last| (&last.v[..], &w[..]));
        update(&mut a.column_mut(start - 1)[start - 1..], 0, pending);
        if start == n {
            break;
        }
        let reflector = Reflector::annihilating(p, &mut a.column_mut(start - 1)[start..], start);
        let (Reflector { v, tau, .. }, length) = (&reflector, n - start);
        let mut sums = vec![T::ZERO; length * length.div_ceil(GROUP)];
        let groups = a.part(start..n, start..n).groups().zip(sums.chunks_mut(length));
        p.for_each(2 * length * length, groups, &|((first, mut group), sum)| {
            p.vectorize(
                #[inline(always)]
                || {
                    for j in first..first + group.columns {
                        let column = &mut group.column_mut(j - first)[j..];
                        update(column, j + 1, pending);
                        subtract_multiple(&mut sum[j..], -v[j], column);
                        sum[j] += inner_product(&column[1..], &v[j + 1..]);
                    }
                },
            )
        });
        w = add_groups(p, sums, length);
        w.iter_mut().for_each(|sum| *sum *= *tau);
        let correction = *tau * inner_product(&w, v) * 0.5;
        subtract_multiple(&mut w, correction, v);
        reflectors.push(reflector);
    }
    reflectors
}

/// Implicit QL iteration on diagonal `d` and off-diagonal `e` (`steqr`).
fn diagonalize<T: Field>(
    d: &mut [f64],
    e: &mut [f64],
    vectors: &mut Rotated<T, impl Processor<T>>,
) -> Option<()> {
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
            vectors.rotate(rotation, column(j), column(k));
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
        if e[i] * e[i] <= ROUNDOFF * ROUNDOFF * (d[i] * d[i + 1]).abs() + 1e-300 {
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
