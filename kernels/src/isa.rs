//! The instruction set that a kernel runs on, and dispatch to the copy compiled for it.

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::Level;

/// The environment variable that caps [`Isa::detect`].
const CAP_VARIABLE: &str = "SHLO_ISA";

/// An instruction set that this processor has. Every kernel gives the same bits on each.
///
/// On x86 a kernel has three copies: SSE2, AVX2 with FMA, and AVX-512. Elsewhere it has one.
#[derive(Clone, Copy)]
pub struct Isa(Level);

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
        let widest = match cap {
            "scalar" | "sse" | "neon" => 16,
            "avx2" => 32,
            "avx512" | "" => 64,
            _ => {
                return Err(format!(
                    "{CAP_VARIABLE} is `{cap}`, but must be scalar, sse, avx2, avx512 or neon"
                ));
            }
        };
        let allowed = Self::available().into_iter().rfind(|isa| isa.vector_bytes() <= widest);
        Ok(allowed.unwrap_or(Self::baseline()))
    }

    /// What every processor of this architecture has.
    pub fn baseline() -> Self {
        Self(Level::baseline())
    }

    /// Every instruction set that the processor has, the baseline first. Ignores `SHLO_ISA`.
    pub fn available() -> Vec<Self> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let wider =
            [Level::new().as_avx2().map(Level::Avx2), Level::new().as_avx512().map(Level::Avx512)];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let wider: [Option<Level>; 0] = [];
        let baseline = Self::baseline();
        let wider = wider.into_iter().flatten().map(Self);
        let wider = wider.filter(|isa| isa.vector_bytes() > baseline.vector_bytes());
        std::iter::once(baseline).chain(wider).collect()
    }

    /// The name by which `SHLO_ISA` knows it.
    pub fn name(self) -> &'static str {
        match self.vector_bytes() {
            64 => "avx512",
            32 => "avx2",
            _ if self.0.is_fallback() => "scalar",
            _ if cfg!(target_arch = "aarch64") => "neon",
            _ => "sse",
        }
    }

    /// The size of a vector register.
    #[inline]
    pub fn vector_bytes(self) -> usize {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => 64,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => 32,
            _ => 16,
        }
    }

    /// Whether a fused multiply-add is one instruction.
    #[inline]
    pub fn has_fma(self) -> bool {
        self.vector_bytes() > 16 || cfg!(target_arch = "aarch64")
    }

    /// The proof that `fearless_simd` asks for.
    #[inline]
    pub fn level(self) -> Level {
        self.0
    }

    /// Runs `body` compiled for this instruction set, so that its plain loops are vectorised.
    ///
    /// Mark the closure, and all that it calls, `#[inline(always)]`: what is not inlined is
    /// compiled for the baseline. For explicit vectors use [`with_simd!`](crate::with_simd).
    #[inline(always)]
    pub fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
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

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("scalar", 16)]
    #[case("sse", 16)]
    #[case("avx2", 32)]
    #[case("", 64)]
    fn a_cap_gives_the_widest_set_within_it(#[case] cap: &str, #[case] widest: usize) {
        let best = Isa::available().last().unwrap().vector_bytes();
        assert_eq!(Isa::capped(cap).unwrap().vector_bytes(), best.min(widest));
    }

    #[test]
    fn an_unknown_cap_is_reported() {
        assert_eq!(
            Isa::capped("mmx").unwrap_err(),
            "SHLO_ISA is `mmx`, but must be scalar, sse, avx2, avx512 or neon"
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
