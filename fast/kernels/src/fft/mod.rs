//! Fourier transforms with a line in each SIMD lane or the lanes along a line, and lines on threads.

#[cfg(target_arch = "x86_64")]
mod zmm;

use fearless_simd::{Simd, SimdBase};
use num_complex::Complex;
use shlo_numerics::fft::{Fft, Lanes, OneLane, Samples, SamplesMut};

use crate::cache::prefetch_run;
use crate::isa::{Isa, with_widest};
use crate::scratch::with_scratch;
use crate::threads;

/// [`Fft::run`], with the same bits.
pub fn transform(isa: Isa, fft: &Fft, input: Samples, output: SamplesMut) {
    fft.run_with(input, output, |pass, input, output| {
        let size = pass.line_size();
        let width = isa.register_bytes() / size_of::<f64>();
        let is_along = pass.suits_running_along(width);
        let unit = if is_along { size } else { size * width };
        let nanos = pass.lines() * size * size.ilog2() as usize / 4;
        let run = |start: usize, lines: SamplesMut| match start / size {
            first if is_along => {
                with_scratch(pass.work_along(width), |work| {
                    with_widest!(isa, simd => pass.run_along(Register(simd), input, first, lines, work));
                });
            }
            first if pass.lines() == 1 => pass.run(OneLane, input, first, lines),
            first => with_widest!(isa, simd => pass.run(Register(simd), input, first, lines)),
        };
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

    #[inline(always)]
    fn load(self, numbers: &[f64]) -> S::f64s {
        S::f64s::from_slice(self.0, numbers)
    }

    #[inline(always)]
    fn store(vector: S::f64s, numbers: &mut [f64]) {
        vector.store_slice(numbers);
    }

    #[inline(always)]
    fn interleave(a: S::f64s, b: S::f64s) -> (S::f64s, S::f64s) {
        a.interleave(b)
    }

    #[inline(always)]
    fn deinterleave(a: S::f64s, b: S::f64s) -> (S::f64s, S::f64s) {
        a.deinterleave(b)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn pairs(self, numbers: &mut [f64]) -> &mut [Complex<S::f64s>] {
        // SAFETY: a vector is its numbers and a token of no size, which `self` vouches for.
        unsafe { pairs_of(numbers) }
    }

    #[inline(never)]
    fn out_of_line(self, work: impl FnOnce()) {
        self.0.vectorize(work);
    }

    #[inline(always)]
    fn prefetch(address: *const f64) {
        prefetch_run(address.cast(), 2 * size_of::<S::f64s>());
    }
}

/// # Safety
///
/// Any numbers must make a valid `V`.
#[inline(always)]
#[allow(unsafe_code)]
unsafe fn pairs_of<V>(numbers: &mut [f64]) -> &mut [Complex<V>] {
    // SAFETY: the caller has promised it of `V`, and a `Complex` is two of them.
    let (before, pairs, _) = unsafe { numbers.align_to_mut() };
    assert!(before.is_empty(), "scratch memory is aligned");
    pairs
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
    #[case::along_a_power_of_two(2, &[1 << 14])]
    #[case::along_odd_radices(3, &[3 * 5 * 7 * 11 * 9])]
    #[case::along_a_convolution(2, &[2 * 1009])]
    #[case::along_a_convolution_padded_to_three_times_a_power(2, &[709])]
    #[case::along_a_convolution_padded_to_five_times_a_power(2, &[2051])]
    #[case::along_large_radices(2, &[13 * 17 * 31])]
    #[case::along_columns(1, &[1500, 3])]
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
