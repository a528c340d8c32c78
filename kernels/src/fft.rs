//! Fourier transforms with one line in each SIMD lane, and groups of lines on threads.

use fearless_simd::{Simd, SimdBase};
use shlo_numerics::fft::{Fft, Lanes, OneLane, Pass, Samples, SamplesMut};

use crate::{Isa, threads, with_simd};

/// [`Fft::run`], with the same bits.
pub fn transform(isa: Isa, fft: &Fft, input: Samples, output: SamplesMut) {
    fft.run_with(input, output, |pass, input, output| {
        let size = pass.line_size();
        let unit = size * isa.vector_bytes() / size_of::<f64>();
        let nanos = pass.lines() * size * size.ilog2() as usize / 4;
        let run =
            |start: usize, lines: SamplesMut| run_lines(isa, pass, input, start / size, lines);
        match output {
            SamplesMut::Single(output) => {
                threads::for_each_chunk(output, unit, nanos, |at, lines| {
                    run(at, SamplesMut::Single(lines));
                })
            }
            SamplesMut::Double(output) => {
                threads::for_each_chunk(output, unit, nanos, |at, lines| {
                    run(at, SamplesMut::Double(lines));
                })
            }
        }
    });
}

fn run_lines(isa: Isa, pass: &Pass, input: Samples, first: usize, output: SamplesMut) {
    if pass.lines() == 1 {
        pass.run(OneLane, input, first, output);
    } else {
        with_simd!(isa, simd => pass.run(Register(simd), input, first, output));
    }
}

#[derive(Clone, Copy)]
struct Register<S>(S);

impl<S: Simd> Lanes for Register<S> {
    type Vector = S::f64s;
    const WIDTH: usize = size_of::<S::f64s>() / size_of::<f64>();

    #[inline(always)]
    fn vector(self, lane: impl FnMut(usize) -> f64) -> S::f64s {
        S::f64s::from_fn(self.0, lane)
    }

    #[inline(always)]
    fn lane(vector: &S::f64s, index: usize) -> f64 {
        vector.as_slice()[index]
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use shlo_numerics::fft::FftType::{self, Fft as Forward, Ifft, Irfft, Rfft};

    use super::*;

    #[rstest]
    #[case(1, &[60])]
    #[case(7, &[1])]
    #[case(9, &[134])]
    #[case(8, &[77])]
    #[case(3, &[5, 3, 8])]
    #[case(65, &[256])]
    fn every_instruction_set_gives_the_scalar_bits(
        #[case] batch: usize,
        #[case] lengths: &[usize],
        #[values(Forward, Ifft, Rfft, Irfft)] fft_type: FftType,
    ) {
        let (size, last) = (batch * lengths.iter().product::<usize>(), lengths[lengths.len() - 1]);
        let spectrum = size / last * (last / 2 + 1) * 2;
        let (read, written) = match fft_type {
            Rfft => (size, spectrum),
            Irfft => (spectrum, size),
            _ => (2 * size, 2 * size),
        };
        let mut input: Vec<_> = (0..read).map(|i| (i * i % 1009) as f32 / 77.0 - 6.0).collect();
        if batch > 1 {
            input[..3].copy_from_slice(&[f32::INFINITY, -f32::NAN, -0.0]);
            input[read - 1] = 1e-42;
        }
        let fft = Fft::new(fft_type, batch, lengths);
        let (mut expected, mut got) = (vec![0.0; written], vec![1.0; written]);
        fft.run(Samples::Single(&input), SamplesMut::Double(&mut expected));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        for isa in Isa::available() {
            pool.install(|| {
                transform(isa, &fft, Samples::Single(&input), SamplesMut::Double(&mut got))
            });
            assert!(got.iter().zip(&expected).all(|(x, y)| x.to_bits() == y.to_bits()), "{isa:?}");
        }
    }
}
