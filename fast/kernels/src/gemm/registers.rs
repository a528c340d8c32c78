//! The vectors that tiles are made of: those of `fearless_simd`, or wider ones that it lacks.

use fearless_simd::Simd;

use super::element::{self, Element};
use super::partial;

/// Compiles the expression for each kind of [`Registers`] that elements of a type are multiplied in.
macro_rules! with_registers {
    ($isa:expr, $element:ty, $simd:pat => $body:expr) => {
        if const { <$element>::ARITHMETIC.is_some() } {
            $crate::isa::with_widest!($isa, $simd => $body)
        } else {
            $crate::with_simd!($isa, $simd => $body)
        }
    };
}
pub(super) use with_registers;

/// An instruction set's widest vectors. The methods are those of [`element`] and [`partial`], and
/// ask for the same promises.
pub(super) trait Registers: Copy {
    const BYTES: usize;

    type Vector<T: Element>: Copy;

    #[inline(always)]
    fn lanes<T>() -> usize {
        Self::BYTES / size_of::<T>()
    }

    fn splat<T: Element>(self, value: T) -> Self::Vector<T>;
    /// `a * b + sum`, from `[a, b, sum]`.
    fn multiply_add<T: Element>(self, operands: [Self::Vector<T>; 3]) -> Self::Vector<T>;
    fn canonical<T: Element>(self, sum: Self::Vector<T>) -> Self::Vector<T>;
    unsafe fn read<T: Element>(self, from: *const T) -> Self::Vector<T>;
    unsafe fn write<T: Element>(self, vector: Self::Vector<T>, to: *mut T);
    unsafe fn read_first<T: Element>(self, from: *const T, count: usize) -> Self::Vector<T>;
    unsafe fn write_first<T: Element>(self, vector: Self::Vector<T>, to: *mut T, count: usize);
}

impl<S: Simd> Registers for S {
    const BYTES: usize = size_of::<S::u8s>();

    type Vector<T: Element> = T::Vector<S>;

    #[inline(always)]
    fn splat<T: Element>(self, value: T) -> T::Vector<S> {
        element::splat(self, value)
    }

    #[inline(always)]
    fn multiply_add<T: Element>(self, [a, b, sum]: [T::Vector<S>; 3]) -> T::Vector<S> {
        T::multiply_add::<S>(a, b, sum)
    }

    #[inline(always)]
    fn canonical<T: Element>(self, sum: T::Vector<S>) -> T::Vector<S> {
        T::canonical::<S>(sum)
    }

    #[inline(always)]
    unsafe fn read<T: Element>(self, from: *const T) -> T::Vector<S> {
        // SAFETY: the caller's promise.
        unsafe { element::read(self, from) }
    }

    #[inline(always)]
    unsafe fn write<T: Element>(self, vector: T::Vector<S>, to: *mut T) {
        // SAFETY: the caller's promise.
        unsafe { element::write::<T, S>(vector, to) }
    }

    #[inline(always)]
    unsafe fn read_first<T: Element>(self, from: *const T, count: usize) -> T::Vector<S> {
        // SAFETY: the caller's promise.
        unsafe { partial::read_first(self, from, count) }
    }

    #[inline(always)]
    unsafe fn write_first<T: Element>(self, vector: T::Vector<S>, to: *mut T, count: usize) {
        // SAFETY: the caller's promise.
        unsafe { partial::write_first::<T, S>(vector, to, count) }
    }
}
