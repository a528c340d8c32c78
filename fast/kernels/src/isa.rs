//! The instruction set that a kernel runs on, and dispatch to the copy compiled for it.

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::Level;
#[cfg(target_arch = "x86_64")]
use fearless_simd::Simd;

#[cfg(target_arch = "x86_64")]
use crate::avx512f::Avx512F;

/// The environment variable that caps [`Isa::detect`].
const CAP_VARIABLE: &str = "SHLO_ISA";

/// An instruction set that this processor has. Every kernel gives the same bits on each.
///
/// On x86-64 a kernel has three copies: SSE2, AVX2 with FMA, and AVX-512. Elsewhere it has one.
/// Before Ice Lake, `with_simd!` has only AVX2, so the busiest kernels use `with_widest!`.
#[derive(Clone, Copy)]
pub struct Isa {
    level: Level,
    #[cfg(target_arch = "x86_64")]
    avx512f: Option<Avx512F>,
}

impl Isa {
    /// The best instruction set that the processor has and `SHLO_ISA` allows. An unknown name
    /// there gives the baseline; [`Isa::from_environment`] reports it.
    pub fn detect() -> Self {
        static DETECTED: LazyLock<Isa> =
            LazyLock::new(|| Isa::from_environment().unwrap_or(Isa::baseline()));
        *DETECTED
    }

    /// Like [`Isa::detect`], but with a message if `SHLO_ISA` names no instruction set.
    pub fn from_environment() -> Result<Self, String> {
        Self::capped(&std::env::var_os(CAP_VARIABLE).unwrap_or_default().to_string_lossy())
    }

    fn capped(cap: &str) -> Result<Self, String> {
        let (vector_bytes, register_bytes) = match cap {
            "scalar" | "sse" | "neon" => (16, 16),
            "avx2" => (32, 32),
            "avx512f" => (32, 64),
            "avx512" | "" => (64, 64),
            _ => {
                return Err(format!(
                    "{CAP_VARIABLE} is `{cap}`, but must be scalar, sse, avx2, avx512f, avx512 or neon"
                ));
            }
        };
        let is_allowed = |isa: &Self| {
            isa.vector_bytes() <= vector_bytes && isa.register_bytes() <= register_bytes
        };
        Ok(Self::available().into_iter().rfind(is_allowed).unwrap_or(Self::baseline()))
    }

    /// What every processor of this architecture has.
    pub fn baseline() -> Self {
        Self {
            level: Level::baseline(),
            #[cfg(target_arch = "x86_64")]
            avx512f: None,
        }
    }

    /// Every instruction set that the processor has, the baseline first. Ignores `SHLO_ISA`.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = {
            let (best, avx512f) = (Level::new(), Avx512F::detect());
            [
                best.as_avx2().map(|token| Self { level: Level::Avx2(token), avx512f: None }),
                avx512f.map(|token| Self { level: Level::Avx2(token.avx2()), avx512f }),
                best.as_avx512().map(|token| Self { level: Level::Avx512(token), avx512f }),
            ]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let wider: [Option<Self>; 0] = [];
        let baseline = Self::baseline();
        let wider = wider.into_iter().flatten();
        let wider = wider.filter(|isa| isa.register_bytes() > baseline.register_bytes());
        std::iter::once(baseline).chain(wider).collect()
    }

    /// The name by which `SHLO_ISA` knows it.
    pub fn name(self) -> &'static str {
        match self.vector_bytes() {
            64 => "avx512",
            32 if self.register_bytes() == 64 => "avx512f",
            32 => "avx2",
            _ if self.level.is_fallback() => "scalar",
            _ if cfg!(target_arch = "aarch64") => "neon",
            _ => "sse",
        }
    }

    /// The size of the vectors of [`with_simd!`](crate::with_simd).
    #[inline]
    pub fn vector_bytes(self) -> usize {
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => 64,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => 32,
            _ => 16,
        }
    }

    /// The size of the widest vector register.
    #[inline]
    pub(crate) fn register_bytes(self) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.avx512f.is_some() {
            return 64;
        }
        self.vector_bytes()
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub(crate) fn avx512f(self) -> Option<Avx512F> {
        self.avx512f
    }

    /// For a kernel that has only the vectors of `fearless_simd`.
    pub(crate) fn without_avx512f(self) -> Self {
        Self { level: self.level, ..Self::baseline() }
    }

    /// Whether a fused multiply-add is one instruction.
    #[inline]
    pub fn has_fma(self) -> bool {
        self.vector_bytes() > 16 || cfg!(target_arch = "aarch64")
    }

    /// The proof that `fearless_simd` asks for.
    #[inline]
    pub fn level(self) -> Level {
        self.level
    }

    /// Runs `body` compiled for this instruction set, so that its plain loops are vectorised.
    ///
    /// Mark the closure, and all that it calls, `#[inline(always)]`: what is not inlined is
    /// compiled for the baseline. For explicit vectors use [`with_simd!`](crate::with_simd).
    #[inline(always)]
    pub fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
        // One copy serves every kind of AVX-512: plain loops gain little from the later ones.
        #[cfg(target_arch = "x86_64")]
        return match (self.avx512f, self.level) {
            (Some(token), _) => token.vectorize(body),
            (None, Level::Avx2(token)) => token.vectorize(body),
            (None, level) => level.as_sse2().expect("x86-64 has SSE2").vectorize(body),
        };
        #[cfg(not(target_arch = "x86_64"))]
        crate::with_simd!(self, _ => body())
    }
}

impl fmt::Debug for Isa {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// `with_simd!(isa, simd => kernel(simd, …))` compiles the expression once for each [`Isa`], with
/// `simd` bound to its `fearless_simd::Simd` token. The kernel must be `#[inline(always)]`.
///
/// This is `fearless_simd::dispatch!` without the SSE4.2 copy.
#[cfg(target_arch = "x86_64")]
#[macro_export]
macro_rules! with_simd {
    (@on $token:ident, $simd:pat => $body:expr) => {{
        let $simd = $token;
        $crate::fearless_simd::Simd::vectorize($token, #[inline(always)] || $body)
    }};
    ($isa:expr, $simd:pat => $body:expr) => {{
        use $crate::fearless_simd::Level;
        match $crate::Isa::level($isa) {
            Level::Avx512(token) => $crate::with_simd!(@on token, $simd => $body),
            Level::Avx2(token) => $crate::with_simd!(@on token, $simd => $body),
            level => {
                let token = level.as_sse2().expect("x86-64 has SSE2");
                $crate::with_simd!(@on token, $simd => $body)
            }
        }
    }};
}

/// `with_simd!(isa, simd => kernel(simd, …))` compiles the expression once for each [`Isa`], with
/// `simd` bound to its `fearless_simd::Simd` token. The kernel must be `#[inline(always)]`.
#[cfg(not(target_arch = "x86_64"))]
#[macro_export]
macro_rules! with_simd {
    ($isa:expr, $simd:pat => $body:expr) => {
        $crate::fearless_simd::dispatch!($crate::Isa::level($isa), $simd => $body)
    };
}

/// [`with_simd!`], but with vectors of [`Isa::register_bytes`]. On every kind of AVX-512 the token is
/// `Avx512F`, so the kernel must ask for a trait that it has too.
#[cfg(target_arch = "x86_64")]
macro_rules! with_widest {
    ($isa:expr, $simd:pat => $body:expr) => {
        match ($isa.avx512f(), $isa.level()) {
            (Some(token), _) => {
                let $simd = token;
                token.vectorize(#[inline(always)] || $body)
            }
            (None, fearless_simd::Level::Avx512(_)) => unreachable!("it includes `Avx512F`"),
            (None, fearless_simd::Level::Avx2(token)) => $crate::with_simd!(@on token, $simd => $body),
            (None, level) => {
                let token = level.as_sse2().expect("x86-64 has SSE2");
                $crate::with_simd!(@on token, $simd => $body)
            }
        }
    };
}
#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_widest {
    ($isa:expr, $simd:pat => $body:expr) => {
        $crate::with_simd!($isa, $simd => $body)
    };
}
pub(crate) use with_widest;

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("scalar", 16)]
    #[case("sse", 16)]
    #[case("avx2", 32)]
    #[case("avx512f", 64)]
    #[case("", 64)]
    fn a_cap_gives_the_widest_set_within_it(#[case] cap: &str, #[case] widest: usize) {
        let best = Isa::available().last().unwrap().register_bytes();
        assert_eq!(Isa::capped(cap).unwrap().register_bytes(), best.min(widest));
    }

    #[test]
    fn each_set_is_chosen_by_its_name() {
        for isa in Isa::available() {
            assert_eq!(Isa::capped(isa.name()).unwrap().name(), isa.name());
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn the_first_kind_of_avx512_is_enough_for_its_registers() {
        let best = Isa::available().last().unwrap().register_bytes();
        assert_eq!(best == 64, is_x86_feature_detected!("avx512bw"));
    }

    #[test]
    fn an_unknown_cap_is_reported() {
        assert_eq!(
            Isa::capped("mmx").unwrap_err(),
            "SHLO_ISA is `mmx`, but must be scalar, sse, avx2, avx512f, avx512 or neon"
        );
    }

    #[test]
    fn dispatch_reaches_the_copy_for_each_set() {
        fn bytes<S: fearless_simd::Simd>(_: S) -> usize {
            size_of::<S::u8s>()
        }
        for isa in Isa::available() {
            assert_eq!(crate::with_simd!(isa, simd => bytes(simd)), isa.vector_bytes());
        }
    }
}
