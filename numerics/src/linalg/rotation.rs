//! Real plane rotations (`lartg`, `rot`).

use super::{Field, Matrix, Processor};

/// Takes `(x, y)` to `(cos · x + sin · y, cos · y - sin · x)`.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub cos: f64,
    pub sin: f64,
}

impl Rotation {
    pub const IDENTITY: Self = Self { cos: 1.0, sin: 0.0 };

    /// The rotation that takes `(f, g)` to `(r, 0)`, and `r`, which has the sign of `f`.
    #[inline(always)]
    pub fn annihilating(f: f64, g: f64) -> (Self, f64) {
        let squares = f * f + g * g;
        if g == 0.0 || !(1e-280..1e280).contains(&squares) {
            return Self::annihilating_extremes(f, g);
        }
        // Adding zero makes -0 positive.
        let (length, sign) = (squares.sqrt(), 1f64.copysign(f + 0.0));
        (Self { cos: f * sign / length, sin: g * sign / length }, length * sign)
    }

    #[cold]
    fn annihilating_extremes(f: f64, g: f64) -> (Self, f64) {
        if g == 0.0 {
            return (Self::IDENTITY, f);
        }
        // A subnormal length has too few bits to give an orthogonal rotation.
        let scale = if f.abs() + g.abs() < 1e-290 { libm::scalbn(1.0, 600) } else { 1.0 };
        let (f, g) = (f * scale, g * scale);
        let r = if f < 0.0 { -libm::hypot(f, g) } else { libm::hypot(f, g) };
        (Self { cos: f / r, sin: g / r }, r / scale)
    }

    #[inline(always)]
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

/// The rows that go through a batch of rotations together.
const STRIP: usize = 32;
const BATCH: usize = 1 << 13;

/// A matrix whose columns are rotated many times. Rows do not affect each other, so a strip of them stays
/// in the cache for a whole batch.
pub(super) struct Rotated<T, P> {
    p: P,
    rows: usize,
    columns: usize,
    /// The columns of each strip in turn.
    strips: Vec<Piece<T>>,
    pending: Vec<(Rotation, usize, usize)>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Piece<T>([T; STRIP]);

impl<T: Field, P: Processor<T>> Rotated<T, P> {
    pub fn new(p: P, a: &Matrix<T>) -> Self {
        let (rows, columns) = (a.rows(), a.columns());
        let mut strips = vec![Piece([T::ZERO; STRIP]); rows.div_ceil(STRIP) * columns];
        for j in 0..columns {
            for (strip, piece) in a.column(j).chunks(STRIP).enumerate() {
                strips[strip * columns + j].0[..piece.len()].copy_from_slice(piece);
            }
        }
        Self { p, rows, columns, strips, pending: Vec::new() }
    }

    /// As [`Rotation::apply_to_columns`].
    #[inline(always)]
    pub fn rotate(&mut self, rotation: Rotation, j: usize, k: usize) {
        if self.rows > 0 {
            self.pending.push((rotation, j, k));
            if self.pending.len() == BATCH {
                self.flush();
            }
        }
    }

    pub fn finish(mut self) -> Matrix<T> {
        self.flush();
        let mut a = Matrix::zeros(self.rows, self.columns);
        for j in 0..self.columns {
            for (strip, piece) in a.column_mut(j).chunks_mut(STRIP).enumerate() {
                piece.copy_from_slice(&self.strips[strip * self.columns + j].0[..piece.len()]);
            }
        }
        a
    }

    #[inline(never)]
    fn flush(&mut self) {
        let Self { p, ref pending, .. } = *self;
        p.for_each(
            2 * self.rows * pending.len(),
            self.strips.chunks_mut(self.columns.max(1)),
            &|strip| {
                p.vectorize(
                    #[inline(always)]
                    || {
                        // In a sweep, each rotation's second column is the next one's first.
                        for sweep in pending.chunk_by(|this, next| this.2 == next.1) {
                            let mut carried = strip[sweep[0].1].0;
                            for &(rotation, j, k) in sweep {
                                let mut next = strip[k].0;
                                for lane in 0..STRIP {
                                    (next[lane], carried[lane]) =
                                        rotation.apply(carried[lane], next[lane]);
                                }
                                strip[j].0 = next;
                            }
                            strip[sweep[sweep.len() - 1].2].0 = carried;
                        }
                    },
                )
            },
        );
        self.pending.clear();
    }
}
