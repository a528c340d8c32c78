//! One pass over a tensor: transforms every line along one dimension, and makes that the last.

use num_complex::Complex64;

use super::dft::{Dft, root_of_unity};
use super::lanes::{Lanes, Point, Vector};
use super::{FftType, Samples, SamplesMut};

/// Reads lines whose elements are `inner` apart, and writes their transforms one after another.
pub struct Pass {
    /// `None` only moves the dimension.
    kind: Option<FftType>,
    length: usize,
    inner: usize,
    lines: usize,
    dft: Dft,
    /// An even number of reals is transformed as half as many complex numbers, and these twiddles
    /// tell the even samples' share from the odd ones'. Empty for any other transform.
    untangling: Vec<Complex64>,
}

impl Pass {
    pub(super) fn new(kind: Option<FftType>, length: usize, inner: usize, lines: usize) -> Self {
        let packed =
            matches!(kind, Some(FftType::Rfft | FftType::Irfft)) && length.is_multiple_of(2);
        let twiddle = |k| {
            let Complex64 { re, im } = root_of_unity(k, length);
            Complex64::new(im, if kind == Some(FftType::Rfft) { -re } else { re })
        };
        let untangling = if packed { (0..=length / 4).map(twiddle).collect() } else { Vec::new() };
        let points = kind.map_or(1, |_| if packed { length / 2 } else { length });
        Self { kind, length, inner, lines, dft: Dft::new(points), untangling }
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    /// How many real numbers each line of the output has.
    pub fn line_size(&self) -> usize {
        match self.kind {
            Some(FftType::Rfft) => 2 * (self.length / 2 + 1),
            Some(FftType::Irfft) => self.length,
            _ => 2 * self.length,
        }
    }

    /// Fills `output` with the lines from number `first` on.
    #[inline(always)]
    pub fn run<L: Lanes>(&self, lanes: L, input: Samples, first: usize, mut output: SamplesMut) {
        let (n, half, packed) = (self.length, self.length / 2, !self.untangling.is_empty());
        // The points of a line, and whether each is a pair of numbers in memory.
        let real = (if packed { half } else { n }, packed);
        let ((read, read_pairs), (written, written_pairs)) = match self.kind {
            Some(FftType::Rfft) => (real, (half + 1, true)),
            Some(FftType::Irfft) => ((half + 1, true), real),
            _ => ((n, true), (n, true)),
        };
        let zero = Point { re: lanes.vector(|_| 0.0), im: lanes.vector(|_| 0.0) };
        let mut work = vec![zero; self.dft.work_length().max(read) + written];
        let (result, work) = work.split_at_mut(written);
        let (width, count) = (1 + usize::from(read_pairs), output.len() / self.line_size());
        for done in (0..count).step_by(L::WIDTH) {
            // Lanes beyond the last line repeat it.
            let start = |lane: usize| {
                let line = first + (done + lane).min(count - 1);
                (line / self.inner * read * self.inner + line % self.inner) * width
            };
            input.read(lanes, start, (self.inner * width, read_pairs), &mut work[..read]);
            self.before(work, zero);
            self.dft.run(work, zero);
            self.after(work, result, zero);
            output.write::<L>(done * self.line_size(), written_pairs, result);
        }
    }

    /// Turns what was read into the input of a forward complex transform.
    #[inline(always)]
    fn before<V: Vector>(&self, line: &mut [Point<V>], zero: Point<V>) {
        let (n, half) = (self.length, self.length / 2);
        match self.kind {
            Some(FftType::Ifft) => {
                for point in &mut line[..n] {
                    *point = point.swapped();
                }
            }
            // The frequencies 0 and n/2 of real samples are real: their other parts are ignored.
            Some(FftType::Irfft) if self.untangling.is_empty() => {
                line[0] = Point { re: zero.re, im: line[0].re };
                for k in 1..half + 1 {
                    (line[k], line[n - k]) = (line[k].swapped(), line[k].conj().swapped());
                }
            }
            Some(FftType::Irfft) => {
                line[0] = Point { re: line[0].re - line[half].re, im: line[0].re + line[half].re };
                for (k, &twiddle) in self.untangling.iter().enumerate().skip(1) {
                    let (low, high) = untangle(line[k], line[half - k], twiddle);
                    (line[k], line[half - k]) = (low.swapped(), high.swapped());
                }
            }
            _ => {}
        }
    }

    /// Turns the output of the forward complex transform into what is written.
    #[inline(always)]
    fn after<V: Vector>(&self, line: &[Point<V>], result: &mut [Point<V>], zero: Point<V>) {
        let (n, half, positions) = (self.length as f64, self.length / 2, self.dft.positions());
        match self.kind {
            None => result.copy_from_slice(&line[..result.len()]),
            Some(FftType::Ifft | FftType::Irfft) => {
                for (point, &at) in result.iter_mut().zip(positions) {
                    *point = Point { re: line[at].im / n, im: line[at].re / n };
                }
            }
            Some(FftType::Rfft) if !self.untangling.is_empty() => {
                result[0] = Point { re: line[0].re + line[0].im, im: zero.im };
                result[half] = Point { re: line[0].re - line[0].im, im: zero.im };
                for (k, &twiddle) in self.untangling.iter().enumerate().skip(1) {
                    let (low, high) =
                        untangle(line[positions[k]], line[positions[half - k]], twiddle);
                    (result[k], result[half - k]) = (low * 0.5, high * 0.5);
                }
            }
            Some(kind) => {
                for (point, &at) in result.iter_mut().zip(positions) {
                    *point = line[at];
                }
                if kind == FftType::Rfft {
                    result[0].im = zero.im;
                }
            }
        }
    }
}

/// Converts two opposite frequencies between the transform of real samples and that of their
/// adjacent pairs, times two. The twiddle decides in which direction.
#[inline(always)]
fn untangle<V: Vector>(low: Point<V>, high: Point<V>, twiddle: Complex64) -> (Point<V>, Point<V>) {
    let (even, odd) = (low + high.conj(), (low - high.conj()) * twiddle);
    (even + odd, (even - odd).conj())
}
