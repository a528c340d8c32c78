//! Fourier transforms of any length in O(n log n), computed in `f64` and rounded once.
//!
//! The arithmetic is written once over [`Lanes`], so a SIMD caller gets the scalar path's bits.

mod butterfly;
mod dft;
mod grid;
mod lanes;
mod pass;
mod samples;
mod stage;
mod twiddles;

pub use lanes::{Lanes, OneLane};
pub use pass::Pass;
pub use samples::{Samples, SamplesMut};

/// The direction of a transform, and whether its samples are real.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FftType {
    Fft,
    Ifft,
    Rfft,
    Irfft,
}

/// A transform over the last dimensions of a tensor.
pub struct Fft {
    passes: Vec<Pass>,
}

impl Fft {
    /// Plans `batch` transforms. `lengths` is the shape of the samples, not of the half spectrum
    /// of a real transform; it is not empty and has no zero.
    pub fn new(fft_type: FftType, batch: usize, lengths: &[usize]) -> Self {
        let (&last, leading) = lengths.split_last().expect("there is a dimension to transform");
        let is_real = matches!(fft_type, FftType::Rfft | FftType::Irfft);
        let (rows, spectrum) =
            (leading.iter().product::<usize>(), if is_real { last / 2 + 1 } else { last });
        // Each pass moves the first dimension to the end, so the last pass restores their order.
        let pass = |kind, length, stored: usize| {
            let inner = rows * spectrum / stored;
            Pass::new(kind, length, inner, batch * inner)
        };
        let inverse = matches!(fft_type, FftType::Ifft | FftType::Irfft);
        let complex = Some(if inverse { FftType::Ifft } else { FftType::Fft });
        let mut passes: Vec<_> = leading.iter().map(|&n| pass(complex, n, n)).collect();
        if fft_type != FftType::Rfft {
            passes.push(pass(Some(fft_type), last, spectrum));
        } else {
            passes.insert(0, Pass::new(Some(fft_type), last, 1, batch * rows));
            passes.extend((!leading.is_empty()).then(|| pass(None, spectrum, spectrum)));
        }
        Self { passes }
    }

    /// Transforms with scalar arithmetic.
    pub fn run(&self, input: Samples, output: SamplesMut) {
        self.run_with(input, output, |pass, input, output| pass.run(OneLane, input, 0, output));
    }

    /// Transforms by having `execute` fill the whole output of each pass.
    pub fn run_with(
        &self,
        input: Samples,
        output: SamplesMut,
        execute: impl Fn(&Pass, Samples, SamplesMut),
    ) {
        let (last, earlier) = self.passes.split_last().expect("there is a pass");
        let (mut current, mut next) = (Vec::new(), Vec::new());
        for (index, pass) in earlier.iter().enumerate() {
            next.resize(pass.lines() * pass.line_size(), 0.0);
            let source = if index == 0 { input } else { Samples::Double(&current) };
            execute(pass, source, SamplesMut::Double(&mut next));
            std::mem::swap(&mut current, &mut next);
        }
        execute(last, if earlier.is_empty() { input } else { Samples::Double(&current) }, output);
    }
}

#[cfg(test)]
mod tests {
    use num_complex::Complex64;
    use rstest::rstest;

    use super::*;

    /// The definition, for one tensor of the given shape.
    fn naive(x: &[Complex64], shape: &[usize]) -> Vec<Complex64> {
        let turns = |mut j: usize, mut k: usize| {
            let mut turns = 0.0;
            for &n in shape.iter().rev() {
                turns += ((j % n) * (k % n) % n) as f64 / n as f64;
                (j, k) = (j / n, k / n);
            }
            turns
        };
        let term = |j, k| {
            let (sin, cos) = libm::sincos(-std::f64::consts::TAU * turns(j, k));
            x[j] * Complex64::new(cos, sin)
        };
        (0..x.len()).map(|k| (0..x.len()).map(|j| term(j, k)).sum()).collect()
    }

    #[track_caller]
    fn check(fft_type: FftType, shape: &[usize], input: &[f64], expected: &[f64]) {
        let mut output = vec![0.0; expected.len()];
        Fft::new(fft_type, 2, shape).run(Samples::Double(input), SamplesMut::Double(&mut output));
        let close =
            output.iter().zip(expected).all(|(got, expected)| (got - expected).abs() < 1e-12);
        assert!(close, "{fft_type:?} of shape {shape:?}");
    }

    fn check_every_type(shape: &[usize]) {
        let (size, last) = (shape.iter().product::<usize>(), shape[shape.len() - 1]);
        let noise = |i: usize| (i * i * 7919 % 1009) as f64 / 1009.0 - 0.5;
        let transform = |x: &[Complex64]| x.chunks(size).flat_map(|x| naive(x, shape)).collect();
        let x: Vec<_> = (0..2 * size).map(|i| Complex64::new(noise(i), noise(i + 500))).collect();
        let spectrum: Vec<_> = transform(&x);
        check(FftType::Fft, shape, bytemuck::cast_slice(&x), bytemuck::cast_slice(&spectrum));
        check(FftType::Ifft, shape, bytemuck::cast_slice(&spectrum), bytemuck::cast_slice(&x));

        let real: Vec<_> = x.iter().map(|x| x.re).collect();
        let spectrum = transform(&real.iter().map(Complex64::from).collect::<Vec<_>>());
        let half: Vec<_> =
            spectrum.chunks(last).flat_map(|row| &row[..=last / 2]).copied().collect();
        check(FftType::Rfft, shape, &real, bytemuck::cast_slice(&half));
        check(FftType::Irfft, shape, bytemuck::cast_slice(&half), &real);
    }

    #[test]
    fn every_length_matches_the_definition() {
        (1..=140).chain([256, 257, 360]).for_each(|length| check_every_type(&[length]));
    }

    #[rstest]
    fn several_dimensions_match_the_definition(
        #[values(&[1, 1][..], &[4, 6], &[67, 3], &[3, 4, 5], &[2, 1, 8])] shape: &[usize],
    ) {
        check_every_type(shape);
    }

    #[test]
    fn an_inverse_real_transform_ignores_parts_that_real_samples_cannot_have() {
        check(FftType::Irfft, &[2], &[4.0, 9.0, 2.0, 9.0].repeat(2), &[3.0, 1.0].repeat(2));
        check(FftType::Irfft, &[3], &[3.0, 9.0, 0.0, 0.0].repeat(2), &[1.0; 6]);
    }
}
