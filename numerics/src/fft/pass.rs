//! One pass over a tensor: transforms every line along one dimension, and makes that the last.

use std::sync::OnceLock;

use num_complex::{Complex, Complex64};

use super::dft::{Dft, root_of_unity};
use super::grid::Grid;
use super::lanes::{Lanes, MOST_LANES, OneLane, Point, Vector};
use super::{FftType, Samples, SamplesMut};

/// A line in each lane should not take more than this of the second-level cache.
const FAR_BYTES: usize = 768 << 10;

/// A line in memory.
#[derive(Clone, Copy)]
struct Extent {
    points: usize,
    /// Whether each point is two numbers.
    are_pairs: bool,
}

/// Reads lines whose elements are `inner` apart, and writes their transforms one after another.
pub struct Pass {
    /// `None` only moves the dimension.
    kind: Option<FftType>,
    length: usize,
    inner: usize,
    lines: usize,
    /// How many frequencies of the complex transform are used.
    wanted: usize,
    dft: Dft,
    /// For each width of lanes, by its logarithm, once it is asked for.
    grids: [OnceLock<Option<Grid>>; MOST_LANES.ilog2() as usize + 1],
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
        let wanted = if kind == Some(FftType::Rfft) && !packed { length / 2 + 1 } else { points };
        Self {
            kind,
            length,
            inner,
            lines,
            wanted,
            dft: Dft::new(points, wanted),
            grids: Default::default(),
            untangling,
        }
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

    /// Whether `width` lanes are better used along one line than on a line each.
    pub fn suits_running_along(&self, width: usize) -> bool {
        let bytes = self.dft.padded_length() * width * size_of::<Point<f64>>();
        (self.lines < width || bytes > FAR_BYTES) && self.grid(width).is_some()
    }

    fn grid(&self, width: usize) -> Option<&Grid> {
        self.grids[width.ilog2() as usize].get_or_init(|| Grid::new(&self.dft, width)).as_ref()
    }

    /// Fills `output` with the lines from number `first` on, one in each lane.
    #[inline(always)]
    pub fn run<L: Lanes>(&self, lanes: L, input: Samples, first: usize, mut output: SamplesMut) {
        let ([read, written], zero) = (self.extents(), Point::zero(lanes));
        let mut work = vec![zero; self.dft.padded_length().max(read.points) + written.points];
        let (result, work) = work.split_at_mut(written.points);
        let (count, positions) = (output.len() / self.line_size(), self.dft.positions());
        for done in (0..count).step_by(L::WIDTH) {
            // Lanes beyond the last line repeat it.
            self.read(lanes, input, |lane| first + (done + lane).min(count - 1), work);
            self.before(work, zero);
            self.dft.run(lanes, work, self.wanted);
            self.after(work, |k| positions[k], result, zero);
            output.write(lanes, done * self.line_size(), written.are_pairs, result);
        }
    }

    /// How many numbers [`Pass::run_along`] needs to work in.
    pub fn work_along(&self, width: usize) -> usize {
        self.grid(width).map_or(0, |grid| 2 * (grid.work_length() + self.dft.padded_length() + 1))
    }

    /// [`Pass::run`] with all the lanes on one line at a time, if that suits. `work` is aligned
    /// for vectors.
    #[inline(always)]
    pub fn run_along<L: Lanes>(
        &self,
        lanes: L,
        input: Samples,
        first: usize,
        mut output: SamplesMut,
        work: &mut [f64],
    ) {
        let ([_, written], zero) = (self.extents(), Point::zero(OneLane));
        let grid = self.grid(L::WIDTH).expect("running along suits");
        let (work, line) = bytemuck::cast_slice_mut(work).split_at_mut(grid.work_length());
        for done in 0..output.len() / self.line_size() {
            self.read(OneLane, input, |_| first + done, line);
            self.before(line, zero);
            grid.run(lanes, &self.dft, line, work, self.wanted);
            let result = &mut work[..written.points];
            self.after(line, |k| k, result, zero);
            output.write(OneLane, done * self.line_size(), written.are_pairs, result);
        }
    }

    /// Those of a line that is read, and of one that is written.
    #[inline(always)]
    fn extents(&self) -> [Extent; 2] {
        let (half, is_packed) = (self.length / 2, !self.untangling.is_empty());
        let real =
            Extent { points: if is_packed { half } else { self.length }, are_pairs: is_packed };
        let complex = |points| Extent { points, are_pairs: true };
        match self.kind {
            Some(FftType::Rfft) => [real, complex(half + 1)],
            Some(FftType::Irfft) => [complex(half + 1), real],
            _ => [complex(self.length); 2],
        }
    }

    /// Puts the input's line number `line(lane)` in each lane of `work`.
    #[inline(always)]
    fn read<L: Lanes>(
        &self,
        lanes: L,
        input: Samples,
        line: impl Fn(usize) -> usize,
        work: &mut [Point<L::Vector>],
    ) {
        let (Extent { points, are_pairs }, inner) = (self.extents()[0], self.inner);
        let width = 1 + usize::from(are_pairs);
        let start = |lane| (line(lane) / inner * points * inner + line(lane) % inner) * width;
        input.read(lanes, start, (inner * width, are_pairs), &mut work[..points]);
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
                line[0] = Point::new(zero.re, line[0].re);
                for k in 1..half + 1 {
                    (line[k], line[n - k]) = (line[k].swapped(), line[k].conj().swapped());
                }
            }
            Some(FftType::Irfft) => {
                line[0] = Point::new(line[0].re - line[half].re, line[0].re + line[half].re);
                for (k, &twiddle) in self.untangling.iter().enumerate().skip(1) {
                    let (low, high) = untangle(line[k], line[half - k], twiddle);
                    (line[k], line[half - k]) = (low.swapped(), high.swapped());
                }
            }
            _ => {}
        }
    }

    /// Turns the output of the forward complex transform into what is written. Frequency `k` is at
    /// `position(k)`.
    #[inline(always)]
    fn after<V: Vector>(
        &self,
        line: &[Point<V>],
        position: impl Fn(usize) -> usize,
        result: &mut [Point<V>],
        zero: Point<V>,
    ) {
        let (n, half) = (self.length as f64, self.length / 2);
        match self.kind {
            None => result.copy_from_slice(&line[..result.len()]),
            Some(FftType::Ifft | FftType::Irfft) => {
                for (k, point) in result.iter_mut().enumerate() {
                    let Complex { re, im } = *line[position(k)];
                    *point = Point::new(im / n, re / n);
                }
            }
            Some(FftType::Rfft) if !self.untangling.is_empty() => {
                result[0] = Point::new(line[0].re + line[0].im, zero.im);
                result[half] = Point::new(line[0].re - line[0].im, zero.im);
                for (k, &twiddle) in self.untangling.iter().enumerate().skip(1) {
                    let (low, high) =
                        untangle(line[position(k)], line[position(half - k)], twiddle);
                    (result[k], result[half - k]) = (low * 0.5, high * 0.5);
                }
            }
            Some(kind) => {
                for (k, point) in result.iter_mut().enumerate() {
                    *point = line[position(k)];
                }
                if kind == FftType::Rfft {
                    result[0] = Point::new(result[0].re, zero.im);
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
