//! The two forms of a step: on one element, and over a tile.

use std::array::from_fn;
use std::marker::PhantomData;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use shlo_kernels::chain::Operator;
use shlo_kernels::{Isa, taken};
use shlo_numerics::perturbation::{Key, Perturbation};

use super::MAX_OPERANDS;
use shlo_ops::tensor::Word;

pub(super) trait Kernel: Send + Sync {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize);

    /// Each operand has as many elements as `result`; but see [`Kernel::takes_scalar`].
    fn tile(&self, isa: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]);

    /// [`Kernel::tile`] for the elements from the position `start` on, which few kernels ask about.
    #[inline]
    fn tile_at(
        &self,
        isa: Isa,
        _start: usize,
        operands: &[&[u8]; MAX_OPERANDS],
        result: &mut [u8],
    ) {
        self.tile(isa, operands, result);
    }

    /// Whether one element can stand for a whole tile of the second operand.
    fn takes_scalar(&self) -> bool {
        false
    }

    /// What it does to its first operand, if it can be a link of a chain.
    fn operator(&self) -> Option<Operator> {
        None
    }
}

/// Runs `body` compiled for `isa`, unless it is all on `complex<f64>`, which gains little from that.
#[inline(always)]
fn vectorize_for<T, R>(isa: Isa, body: impl FnOnce()) {
    if const { size_of::<T>() <= 8 || matches!(size_of::<R>(), 4 | 8) } {
        isa.vectorize(body)
    } else {
        body()
    }
}

/// A function of `N` operands of one type.
pub(super) struct Map<A, R, F, const N: usize>(pub F, pub PhantomData<fn(A) -> R>);

impl<A, R, F, const N: usize> Map<A, R, F, N> {
    /// A second loop for every type would slow the build.
    const TAKES_SCALAR: bool = N == 2 && size_of::<A>() == 4;
}

impl<A: Pod, R: Pod, F: Fn([A; N]) -> R + Send + Sync, const N: usize> Kernel for Map<A, R, F, N> {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        registers[result] = Word::new((self.0)(from_fn(|index| registers[operands[index]].get())));
    }

    fn tile(&self, isa: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        let operand = |index: usize| cast_slice::<u8, A>(operands[index.min(N - 1)]);
        let (a, b, c) = (operand(0), operand(1), operand(2));
        let result: &mut [R] = cast_slice_mut(result);
        vectorize_for::<A, R>(
            isa,
            #[inline(always)]
            || {
                if Self::TAKES_SCALAR
                    && let &[b] = b
                {
                    for (result, &a) in result.iter_mut().zip(a) {
                        *result = (self.0)(from_fn(|index| [a, b][index]));
                    }
                    return;
                }
                for (((result, &a), &b), &c) in result.iter_mut().zip(a).zip(b).zip(c) {
                    let operands = [a, b, c];
                    *result = (self.0)(from_fn(|index| operands[index]));
                }
            },
        );
    }

    fn takes_scalar(&self) -> bool {
        Self::TAKES_SCALAR
    }
}

/// A function that is simple but for a few operands: `usual` gives its value, and whether that stands.
pub(super) struct Patched<T, R, U, F, const N: usize> {
    pub usual: U,
    pub function: F,
    pub element: PhantomData<fn(T) -> R>,
}

impl<T: Pod, R: Pod, U, F, const N: usize> Kernel for Patched<T, R, U, F, N>
where
    U: Fn([T; N]) -> (R, bool) + Send + Sync,
    F: Fn([T; N]) -> R + Send + Sync,
{
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        let operands = from_fn(|index| registers[operands[index]].get());
        let (value, stands) = (self.usual)(operands);
        registers[result] = Word::new(if stands { value } else { (self.function)(operands) });
    }

    fn tile(&self, isa: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        let [a, b, c] = [0, 1, 2].map(|index| cast_slice::<u8, T>(operands[index.min(N - 1)]));
        let result: &mut [R] = cast_slice_mut(result);
        let all_stand = isa.vectorize(
            #[inline(always)]
            || {
                let mut all = true;
                for (((result, &a), &b), &c) in result.iter_mut().zip(a).zip(b).zip(c) {
                    let (value, stands) = (self.usual)(from_fn(|index| [a, b, c][index]));
                    (*result, all) = (value, all & stands);
                }
                all
            },
        );
        if all_stand {
            return;
        }
        taken("lanes.patched");
        for (((result, &a), &b), &c) in result.iter_mut().zip(a).zip(b).zip(c) {
            let operands = from_fn(|index| [a, b, c][index]);
            if !(self.usual)(operands).1 {
                *result = (self.function)(operands);
            }
        }
    }
}

/// A function of floats that is a link of a chain.
pub(super) struct Arithmetic<T, F, const N: usize>(pub F, pub Operator, pub PhantomData<fn(T)>);

impl<T: Pod, F: Fn([T; N]) -> T + Send + Sync, const N: usize> Kernel for Arithmetic<T, F, N> {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        registers[result] = Word::new((self.0)(from_fn(|index| registers[operands[index]].get())));
    }

    fn tile(&self, _: Isa, _: &[&[u8]; MAX_OPERANDS], _: &mut [u8]) {
        unreachable!("a tile goes through the chain")
    }

    fn operator(&self) -> Option<Operator> {
        Some(self.1)
    }
}

/// A function of one operand, with a routine of its own for tiles.
pub(super) struct Vectorized<A, R> {
    pub scalar: fn(A) -> R,
    pub tile: fn(Isa, &[A], &mut [R]),
}

impl<A: Pod, R: Pod> Kernel for Vectorized<A, R> {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        registers[result] = Word::new((self.scalar)(registers[operands[0]].get()));
    }

    fn tile(&self, isa: Isa, [operand, ..]: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        (self.tile)(isa, cast_slice(operand), cast_slice_mut(result));
    }
}

/// A function of `N` operands of one type, with a routine of its own for tiles.
pub(super) struct Routine<T, const N: usize> {
    pub scalar: fn([T; N]) -> T,
    pub tile: TileRoutine<T, N>,
}

pub type TileRoutine<T, const N: usize> = fn(Isa, [&[T]; N], &mut [T]);

impl<T: Pod, const N: usize> Kernel for Routine<T, N> {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        registers[result] =
            Word::new((self.scalar)(from_fn(|index| registers[operands[index]].get())));
    }

    fn tile(&self, isa: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        (self.tile)(isa, from_fn(|index| cast_slice(operands[index])), cast_slice_mut(result));
    }
}

/// Picks the second or the third operand by the first.
pub(super) struct Select<T>(pub PhantomData<fn(T)>);

impl<T: Pod> Kernel for Select<T> {
    fn scalar(
        &self,
        registers: &mut [Word],
        &[pred, on_true, on_false]: &[usize; MAX_OPERANDS],
        result: usize,
    ) {
        registers[result] = registers[if registers[pred].is_true() { on_true } else { on_false }];
    }

    fn tile(&self, isa: Isa, [pred, on_true, on_false]: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        let (on_true, on_false, result) =
            (cast_slice::<u8, T>(on_true), cast_slice(on_false), cast_slice_mut(result));
        vectorize_for::<T, T>(
            isa,
            #[inline(always)]
            || {
                for (((result, &pred), &on_true), &on_false) in
                    result.iter_mut().zip(*pred).zip(on_true).zip(on_false)
                {
                    *result = std::hint::select_unpredictable(pred != 0, on_true, on_false);
                }
            },
        );
    }
}

type ScalarFunction = Box<dyn Fn(&[Word; MAX_OPERANDS]) -> Word + Send + Sync>;

/// A function on elements whose types are known only at run time. Slow, but compiled once.
pub(super) struct Generic {
    pub function: ScalarFunction,
    pub operand_sizes: [usize; MAX_OPERANDS],
    pub result_size: usize,
}

impl Kernel for Generic {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        registers[result] = (self.function)(&operands.map(|register| registers[register]));
    }

    fn tile(&self, _: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        for (position, result) in result.chunks_exact_mut(self.result_size).enumerate() {
            let word = |index: usize| {
                let size = self.operand_sizes[index];
                Word::from_bytes(&operands[index][position * size..][..size])
            };
            result.copy_from_slice(&(self.function)(&from_fn(word)).bytes()[..self.result_size]);
        }
    }
}

impl Kernel for Perturbation {
    fn scalar(&self, registers: &mut [Word], operands: &[usize; MAX_OPERANDS], result: usize) {
        let operands = operands.map(|register| registers[register]);
        self.tile(
            Isa::baseline(),
            &operands.each_ref().map(|word| &word.bytes()[..8]),
            &mut registers[result].bytes_mut()[..8],
        );
    }

    fn tile(&self, isa: Isa, operands: &[&[u8]; MAX_OPERANDS], result: &mut [u8]) {
        self.tile_at(isa, 0, operands, result);
    }

    #[inline(never)]
    fn tile_at(
        &self,
        isa: Isa,
        start: usize,
        [x, y, key]: &[&[u8]; MAX_OPERANDS],
        result: &mut [u8],
    ) {
        let (key, result) = (Key::from_bits(cast_slice(key)[0]), cast_slice_mut(result));
        isa.vectorize(
            #[inline(always)]
            || self.apply(key, start, [cast_slice(x), cast_slice(y)], result),
        );
    }
}
