//! The mode of a thread's floating-point unit: how it rounds, and whether it flushes subnormals.
//!
//! shlo's bits need the standard mode. A program around it may set another, as PyTorch's `set_flush_denormal`
//! and a library built with `-ffast-math` do, and a new thread starts in the mode of its parent.
#![allow(unsafe_code)]

use std::cell::Cell;

thread_local! {
    /// The mode of the code that called shlo on this thread.
    static CALLERS: Cell<Option<Mode>> = const { Cell::new(None) };
}

/// For a thread that shlo has started.
pub fn make_standard() {
    Mode::STANDARD.set();
}

/// Does `work` in the standard mode, for a caller that may be in another.
pub fn in_standard<R>(work: impl FnOnce() -> R) -> R {
    struct Return(Option<Mode>);
    impl Drop for Return {
        fn drop(&mut self) {
            CALLERS.replace(self.0).into_iter().for_each(Mode::set);
        }
    }
    let _on_return = Return(CALLERS.replace(Some(Mode::get())));
    make_standard();
    out_of_line(work)
}

/// Runs somebody else's code, such as a kernel, in the mode of shlo's caller. A mode that it sets is the caller's from then on.
pub fn in_callers<R>(work: impl FnOnce() -> R) -> R {
    struct Return(Mode);
    impl Drop for Return {
        fn drop(&mut self) {
            CALLERS.set(CALLERS.get().map(|_| Mode::get()));
            self.0.set();
        }
    }
    let _on_return = Return(Mode::get());
    CALLERS.get().into_iter().for_each(Mode::set);
    out_of_line(work)
}

/// The compiler knows of no modes, and so might move inlined arithmetic across a change of one.
#[inline(never)]
fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
    std::hint::black_box(work)()
}

/// The SIMD control register.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Mode(u32);

#[cfg(target_arch = "x86_64")]
impl Mode {
    /// Only the masks of the exceptions are set.
    const STANDARD: Self = Self(0x1f80);

    fn get() -> Self {
        let mut bits = 0u32;
        // SAFETY: it writes the four bytes of `bits`.
        unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut bits, options(nostack)) };
        Self(bits)
    }

    fn set(self) {
        // SAFETY: the mode is the one that Rust assumes, or one that the code which runs next had.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const self.0, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
impl Mode {
    const STANDARD: Self = Self(0);

    fn get() -> Self {
        let bits: u64;
        // SAFETY: it only reads the register.
        unsafe { std::arch::asm!("mrs {}, fpcr", out(reg) bits, options(nostack)) };
        Self(bits as u32)
    }

    fn set(self) {
        // SAFETY: the mode is the one that Rust assumes, or one that the code which runs next had.
        unsafe { std::arch::asm!("msr fpcr, {}", in(reg) u64::from(self.0), options(nostack)) };
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl Mode {
    const STANDARD: Self = Self(0);

    fn get() -> Self {
        Self::STANDARD
    }

    fn set(self) {}
}

#[cfg(all(test, any(target_arch = "x86_64", target_arch = "aarch64")))]
mod tests {
    use std::hint::black_box;

    use super::*;

    const FLUSHING: Mode = Mode(if cfg!(target_arch = "x86_64") { 0x9fc0 } else { 1 << 24 });

    fn flushes() -> bool {
        black_box(black_box(f32::MIN_POSITIVE) / 2.0).to_bits() == 0
    }

    #[test]
    fn the_caller_and_its_kernels_keep_their_mode() {
        FLUSHING.set();
        let seen = in_standard(|| [flushes(), in_callers(flushes), flushes()]);
        assert_eq!((seen, flushes()), ([false, true, false], true));
    }

    #[test]
    fn a_mode_that_a_kernel_sets_reaches_only_the_caller() {
        let within = in_standard(|| {
            in_callers(|| FLUSHING.set());
            flushes()
        });
        assert_eq!((within, flushes()), (false, true));
    }

    #[test]
    fn a_kernel_cannot_change_a_thread_of_shlos() {
        in_callers(|| FLUSHING.set());
        assert!(!flushes());
    }
}
