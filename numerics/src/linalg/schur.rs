//! The Hessenberg form (`gehrd`), and the Schur form by Francis's QR iteration (`gees`, `lahqr`).

use std::ops::Range;

use num_complex::Complex64;

use super::balance::Balance;
use super::householder::{Reflector, product};
use super::rotation::Rotation;
use super::{Field, Matrix, Plain};

/// An ad hoc shift breaks a cycle after this many sweeps without a deflation.
const PATIENCE: usize = 10;

/// `a = vectors · form · vectorsᴴ`. The form is upper triangular, except that a real one has a
/// 2×2 block on its diagonal for each pair of conjugate eigenvalues.
#[derive(Clone, Debug)]
pub struct Schur<T> {
    pub form: Matrix<T>,
    pub vectors: Matrix<T>,
}

/// Reduces the `active` rows and columns of `a` to upper Hessenberg form, and leaves the
/// reflectors below the subdiagonal. Returns a `tau` for each column but the last.
pub fn hessenberg<T: Field>(a: &mut Matrix<T>, active: Range<usize>) -> Vec<T> {
    let mut taus = vec![T::ZERO; a.rows().saturating_sub(1)];
    for reflector in reduce(a, active) {
        taus[reflector.start - 1] = reflector.tau;
    }
    taus
}

/// The Schur decomposition. `None` if `a` is not finite or the iteration does not converge.
pub fn schur<T: Field>(mut a: Matrix<T>) -> Option<Schur<T>> {
    let scale = a.bring_into_range()?;
    let balance = Balance::permute(&mut a);
    let Schur { mut form, vectors } = Schur::of_balanced(a, true)?;
    form.scale(scale);
    Some(Schur { form, vectors: balance.undo(&vectors, false) })
}

fn reduce<T: Field>(a: &mut Matrix<T>, active: Range<usize>) -> Vec<Reflector<T>> {
    let end = active.end;
    let reduce_column = |start: usize| {
        let reflector =
            Reflector::annihilating(Plain, &mut a.column_mut(start - 1)[start..end], start);
        reflector.apply_on_right(Plain, a, 0..end);
        reflector.apply_on_left(Plain, a, start..a.columns(), true);
        reflector
    };
    active.skip(1).map(reduce_column).collect()
}

impl<T: Field> Schur<T> {
    /// Of a conjugate pair, the one with the positive imaginary part comes first.
    pub fn eigenvalues(&self) -> Vec<Complex64> {
        let t = &self.form;
        let mut values: Vec<_> = (0..t.rows()).map(|i| t[(i, i)].to_complex()).collect();
        for i in (1..t.rows()).filter(|&i| t[(i, i - 1)] != T::ZERO) {
            let imaginary = t[(i, i - 1)].modulus().sqrt() * t[(i - 1, i)].modulus().sqrt();
            (values[i - 1].im, values[i].im) = (imaginary, -imaginary);
        }
        values
    }

    /// Unless `with_vectors`, the vectors have no rows.
    pub(super) fn of_balanced(mut a: Matrix<T>, with_vectors: bool) -> Option<Self> {
        let n = a.rows();
        let reflectors = reduce(&mut a, 0..n);
        let vectors =
            if with_vectors { product(Plain, &reflectors, n, n) } else { Matrix::identity(0, n) };
        let form = Matrix::from_fn(n, n, |i, j| if i <= j + 1 { a[(i, j)] } else { T::ZERO });
        let mut schur = Self { form, vectors };
        let (mut end, mut sweeps) = (n, 0);
        while end > 0 {
            let first = (1..end).rfind(|&i| schur.is_negligible(i)).unwrap_or(0);
            if first > 0 {
                schur.form[(first, first - 1)] = T::ZERO;
            }
            match end - first {
                1 => {}
                2 if !T::IS_COMPLEX => schur.standardize_pair(first),
                _ if sweeps > 30 * n.max(10) => return None,
                _ => {
                    sweeps += 1;
                    schur.sweep(first..end, sweeps);
                    continue;
                }
            }
            (end, sweeps) = (first, 0);
        }
        Some(schur)
    }

    /// The 2×2 block whose top left element is `(i, i)`, by rows.
    fn block(&self, i: usize) -> [T; 4] {
        [(i, i), (i, i + 1), (i + 1, i), (i + 1, i + 1)].map(|at| self.form[at])
    }

    /// Ahues and Tisseur's test of the subdiagonal element in row `i`.
    fn is_negligible(&self, i: usize) -> bool {
        const TINY: f64 = f64::MIN_POSITIVE / f64::EPSILON;
        let [a, b, c, d] = self.block(i - 1);
        let (above, below) = (b.taxicab(), c.taxicab());
        let mut nearby = a.taxicab() + d.taxicab();
        if nearby == 0.0 {
            let rows = [i - 1, i + 1].into_iter().filter(|row| (1..self.form.rows()).contains(row));
            nearby = rows.map(|row| self.form[(row, row - 1)].taxicab()).sum();
        }
        let (corner, gap) = (d.taxicab(), (a - d).taxicab());
        let scale = above.max(below) + corner.max(gap);
        let separated = below / scale * above <= TINY.max(f64::EPSILON * (corner / scale * gap));
        below <= TINY || (below <= f64::EPSILON * nearby && separated)
    }

    /// One implicit QR step: with a single shift if complex, with a conjugate pair if real.
    fn sweep(&mut self, active: Range<usize>, count: usize) {
        let Range { start: first, end } = active;
        let mut bulge = self.shifted_column(first, self.shift(first, end - 1, count));
        let width = bulge.len();
        for k in first..end - 1 {
            if k > first {
                bulge = self.form.column(k - 1)[k..end.min(k + width)].to_vec();
            }
            let reflector = Reflector::annihilating(Plain, &mut bulge, k);
            if k > first {
                bulge[1..].fill(T::ZERO);
                self.form.column_mut(k - 1)[k..][..bulge.len()].copy_from_slice(&bulge);
            }
            let (order, vector_rows) = (self.form.rows(), self.vectors.rows());
            reflector.apply_on_left(Plain, &mut self.form, k..order, true);
            reflector.apply_on_right(Plain, &mut self.form, 0..end.min(k + width + 1));
            reflector.apply_on_right(Plain, &mut self.vectors, 0..vector_rows);
        }
        // LAPACK keeps the subdiagonal real, which fixes the phases of the Schur vectors.
        let link = self.form[(end - 1, end - 2)];
        if link.imaginary().abs() > 1e-290 {
            let phase = link / link.modulus();
            self.form.scale_row(end - 1, phase.conjugate());
            self.form.scale_column(end - 1, phase);
            self.vectors.scale_column(end - 1, phase);
        }
    }

    /// The eigenvalue of the last 2×2 block that is nearer to its corner (Wilkinson's shift).
    fn shift(&self, first: usize, last: usize, count: usize) -> Complex64 {
        if count.is_multiple_of(PATIENCE) {
            let at_bottom = count.is_multiple_of(2 * PATIENCE);
            let (corner, rows) =
                if at_bottom { (last, [last, last - 1]) } else { (first, [first + 1, first + 2]) };
            let link = |row: usize| self.form[(row, row - 1)].taxicab();
            let offset = if T::IS_COMPLEX {
                Complex64::from(0.75 * link(rows[0]))
            } else {
                Complex64::new(0.75, 0.4375_f64.sqrt()) * (link(rows[0]) + link(rows[1]))
            };
            return self.form[(corner, corner)].to_complex() + offset;
        }
        let block = self.block(last - 1).map(T::to_complex);
        let scale: f64 = block.iter().map(|element| element.taxicab()).sum();
        let [a, b, c, d] = block.map(|element| element / scale);
        let half_gap = (a - d) * 0.5;
        let root = square_root(half_gap * half_gap + b * c);
        let far = if (half_gap * root.conj()).re < 0.0 { half_gap - root } else { half_gap + root };
        (if far.taxicab() == 0.0 { d } else { d - (b * c).over(far) }) * scale
    }

    /// The top of the first column of `H - shift`, times `H - conj(shift)` if real, up to a factor.
    fn shifted_column(&self, first: usize, shift: Complex64) -> Vec<T> {
        let [a, b, c, d] = self.block(first);
        if T::IS_COMPLEX {
            return vec![a - T::from_complex(shift), c];
        }
        let (a, d) = (a - T::from(shift.re), d - T::from(shift.re));
        let scale = a.taxicab() + shift.im.abs() + c.taxicab();
        let top = c / scale * b + a / scale * a + T::from(shift.im / scale * shift.im);
        vec![top, c / scale * (a + d), c / scale * self.form[(first + 2, first + 1)]]
    }

    /// Rotates a real 2×2 block until it is triangular, or else has equal diagonal elements and
    /// off-diagonal ones of opposite signs (`lanv2`).
    fn standardize_pair(&mut self, i: usize) {
        let [a, b, c, d] = self.block(i).map(T::real);
        if b == 0.0 {
            return self.rotate_pair(i, Rotation { cos: 0.0, sin: 1.0 }, [d, -c, 0.0, a]);
        }
        if a == d && b.signum() != c.signum() {
            return;
        }
        let half_gap = 0.5 * (a - d);
        let scale = half_gap.abs().max(b.abs()).max(c.abs());
        let discriminant = half_gap / scale * (half_gap / scale) + b / scale * (c / scale);
        if discriminant >= 4.0 * f64::EPSILON {
            let z = half_gap + (scale * discriminant.sqrt()).copysign(half_gap);
            let length = libm::hypot(c, z);
            let rotation = Rotation { cos: z / length, sin: c / length };
            return self.rotate_pair(i, rotation, [d + z, b - c, 0.0, d - b / z * c]);
        }
        // The eigenvalues are complex or nearly equal: first make the diagonal elements equal.
        let (twice, _) = Rotation::annihilating(b + c, d - a);
        let cos = (0.5 * (1.0 + twice.cos)).sqrt();
        let rotation = Rotation { cos, sin: twice.sin / (2.0 * cos) };
        let ((a, b), (c, d)) = (rotation.apply(a, b), rotation.apply(c, d));
        let ((a, c), (b, d)) = (rotation.apply(a, c), rotation.apply(b, d));
        let mean = 0.5 * (a + d);
        self.rotate_pair(i, rotation, [mean, b, c, mean]);
        if c != 0.0 && (b == 0.0 || b.signum() == c.signum()) {
            let (root_b, root_c) = (b.abs().sqrt(), c.abs().sqrt());
            let spread = (root_b * root_c).copysign(c);
            let (rotation, _) = Rotation::annihilating(root_b, root_c);
            self.rotate_pair(i, rotation, [mean + spread, b - c, 0.0, mean - spread]);
        }
    }

    /// Applies a rotation as a similarity, given the `block` that it is known to produce.
    fn rotate_pair(&mut self, i: usize, rotation: Rotation, block: [f64; 4]) {
        let t = &mut self.form;
        rotation.apply_to_rows(t, i, i + 1);
        rotation.apply_to_columns(t, i, i + 1);
        rotation.apply_to_columns(&mut self.vectors, i, i + 1);
        [t[(i, i)], t[(i, i + 1)], t[(i + 1, i)], t[(i + 1, i + 1)]] = block.map(T::from);
    }
}

/// One of the two square roots of a number of moderate size.
fn square_root(z: Complex64) -> Complex64 {
    let large = (0.5 * (z.modulus() + z.re.abs())).sqrt();
    let small = if large == 0.0 { 0.0 } else { z.im / (2.0 * large) };
    if z.re < 0.0 { Complex64::new(small, large) } else { Complex64::new(large, small) }
}
