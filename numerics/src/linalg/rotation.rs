//! Real plane rotations (`lartg`, `rot`).

use super::{Field, Matrix};

/// Takes `(x, y)` to `(cos · x + sin · y, cos · y - sin · x)`.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub cos: f64,
    pub sin: f64,
}

impl Rotation {
    pub const IDENTITY: Self = Self { cos: 1.0, sin: 0.0 };

    /// The rotation that takes `(f, g)` to `(r, 0)`, and `r`, which has the sign of `f`.
    pub fn annihilating(f: f64, g: f64) -> (Self, f64) {
        if g == 0.0 {
            return (Self::IDENTITY, f);
        }
        // A subnormal length has too few bits to give an orthogonal rotation.
        let scale = if f.abs() + g.abs() < 1e-290 { libm::scalbn(1.0, 600) } else { 1.0 };
        let (f, g) = (f * scale, g * scale);
        let r = if f < 0.0 { -libm::hypot(f, g) } else { libm::hypot(f, g) };
        (Self { cos: f / r, sin: g / r }, r / scale)
    }

    pub fn apply<T: Field>(self, x: T, y: T) -> (T, T) {
        (x * self.cos + y * self.sin, y * self.cos - x * self.sin)
    }

    pub fn apply_to_columns<T: Field>(self, a: &mut Matrix<T>, j: usize, k: usize) {
        let [first, second] = a.column_pair(j, k);
        for (x, y) in first.iter_mut().zip(second) {
            (*x, *y) = self.apply(*x, *y);
        }
    }

    pub fn apply_to_rows<T: Field>(self, a: &mut Matrix<T>, i: usize, k: usize) {
        for j in 0..a.columns() {
            (a[(i, j)], a[(k, j)]) = self.apply(a[(i, j)], a[(k, j)]);
        }
    }
}
