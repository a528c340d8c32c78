//! Real functions: correctly rounded in f32, and within 1 ULP in f64.
//!
//! Every NaN that they return is the canonical one. For a type narrower than f32, round the f64
//! result: going through f32 would round twice.

mod bessel;
mod gamma;
#[cfg(test)]
mod tests;
mod zeta;

pub use self::gamma::BERNOULLI;
use crate::wide::Wide;

/// Defines the f32 and the f64 form of each function, with NaN made canonical.
macro_rules! functions {
    ($(
        $(#[$doc:meta])*
        $single:ident, $double:ident ($($arg:ident),+) = $of_single:expr, $of_double:expr;
    )*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $single($($arg: f32),+) -> f32 {
            let result = $of_single;
            if result.is_nan() { f32::NAN } else { result }
        }

        $(#[$doc])*
        #[inline]
        pub fn $double($($arg: f64),+) -> f64 {
            let result = $of_double;
            if result.is_nan() { f64::NAN } else { result }
        }
    )*};
}

functions! {
    exp_f32, exp_f64(x) = pxfm::f_expf(x), pxfm::f_exp(x);
    exp2_f32, exp2_f64(x) = pxfm::f_exp2f(x), pxfm::f_exp2(x);
    expm1_f32, expm1_f64(x) = pxfm::f_expm1f(x), pxfm::f_expm1(x);
    log_f32, log_f64(x) = pxfm::f_logf(x), pxfm::f_log(x);
    log2_f32, log2_f64(x) = pxfm::f_log2f(x), pxfm::f_log2(x);
    log1p_f32, log1p_f64(x) = pxfm::f_log1pf(x), pxfm::f_log1p(x);
    /// `1 / (1 + exp(-x))`.
    logistic_f32, logistic_f64(x) =
        if_certain(1.0 / (1.0 + exp_f64(-f64::from(x)))).unwrap_or_else(|| single(logistic(x.into()))),
        logistic(x).to_f64();
    sin_f32, sin_f64(x) = pxfm::f_sinf(x), pxfm::f_sin(x);
    cos_f32, cos_f64(x) = pxfm::f_cosf(x), pxfm::f_cos(x);
    tan_f32, tan_f64(x) = pxfm::f_tanf(x), pxfm::f_tan(x);
    asin_f32, asin_f64(x) = pxfm::f_asinf(x), pxfm::f_asin(x);
    acos_f32, acos_f64(x) = pxfm::f_acosf(x), pxfm::f_acos(x);
    atan_f32, atan_f64(x) = pxfm::f_atanf(x), pxfm::f_atan(x);
    atan2_f32, atan2_f64(y, x) = pxfm::f_atan2f(y, x), pxfm::f_atan2(y, x);
    sinh_f32, sinh_f64(x) = pxfm::f_sinhf(x), pxfm::f_sinh(x);
    cosh_f32, cosh_f64(x) = pxfm::f_coshf(x), pxfm::f_cosh(x);
    tanh_f32, tanh_f64(x) = pxfm::f_tanhf(x), pxfm::f_tanh(x);
    asinh_f32, asinh_f64(x) = pxfm::f_asinhf(x), pxfm::f_asinh(x);
    acosh_f32, acosh_f64(x) = pxfm::f_acoshf(x), pxfm::f_acosh(x);
    atanh_f32, atanh_f64(x) = pxfm::f_atanhf(x), pxfm::f_atanh(x);
    cbrt_f32, cbrt_f64(x) = pxfm::f_cbrtf(x), libm::cbrt(x);
    /// `1 / sqrt(x)`.
    rsqrt_f32, rsqrt_f64(x) = (1.0 / f64::from(x).sqrt()) as f32, rsqrt(x);
    pow_f32, pow_f64(x, y) = pxfm::f_powf(x, y), pxfm::f_pow(x, y);
    /// `sqrt(x² + y²)`; infinite if either is, even beside a NaN.
    hypot_f32, hypot_f64(x, y) =
        if_certain([x, y].map(f64::from).iter().map(|x| x * x).sum::<f64>().sqrt())
            .unwrap_or_else(|| single(hypot(x.into(), y.into()))),
        hypot(x, y).to_f64();
    /// The exact remainder of a truncating division, with the sign of `x`.
    remainder_f32, remainder_f64(x, y) = libm::fmodf(x, y), libm::fmod(x, y);
    erf_f32, erf_f64(x) = pxfm::f_erff(x), pxfm::f_erf(x);
    erfc_f32, erfc_f64(x) = pxfm::f_erfcf(x), pxfm::f_erfc(x);
    erf_inv_f32, erf_inv_f64(x) = pxfm::f_erfinvf(x), pxfm::f_erfinv(x);
    /// `log |Γ(x)|`.
    lgamma_f32, lgamma_f64(x) =
        (x > 0.0).then(|| libm::lgamma(x.into())).and_then(if_certain)
            .unwrap_or_else(|| single(gamma::lgamma(x.into()))),
        gamma::lgamma(x).to_f64();
    /// The derivative of `lgamma`; NaN at its poles.
    digamma_f32, digamma_f64(x) = single(gamma::digamma(x.into())), gamma::digamma(x).to_f64();
    /// The `n`th derivative of `digamma`; NaN unless `n` is a natural number.
    polygamma_f32, polygamma_f64(n, x) =
        (zeta::estimate_polygamma(n.into(), x.into()).and_then(if_certain))
            .unwrap_or_else(|| single(zeta::polygamma(n.into(), x.into()))),
        zeta::polygamma(n, x).to_f64();
    /// Hurwitz's zeta function: the sum of `(q + k)^-s` over the natural numbers `k`.
    zeta_f32, zeta_f64(s, q) =
        (zeta::estimate(s.into(), q.into()).and_then(if_certain))
            .unwrap_or_else(|| single(zeta::zeta(s.into(), q.into()))),
        zeta::zeta(s, q).to_f64();
    /// `exp(-|x|) I₁(x)`.
    bessel_i1e_f32, bessel_i1e_f64(x) = single(bessel::i1e(x.into())), bessel::i1e_f64(x);
}

/// `1 / (1 + exp(-x))` with each op rounded, as the separate ops give it, and unlike [`logistic_f32`].
pub fn sigmoid_f32(x: f32) -> f32 {
    if x.is_nan() { f32::NAN } else { 1.0 / (1.0 + exp_f32(-x)) }
}

fn single(value: Wide) -> f32 {
    value.to_odd_f64() as f32
}

/// The f32 nearest to a value of which `estimate` has 44 bits right, if those settle it.
#[inline]
fn if_certain(estimate: f64) -> Option<f32> {
    const MARGIN: f64 = 256.0 * f64::EPSILON;
    let [low, high] = [1.0 - MARGIN, 1.0 + MARGIN].map(|factor| (estimate * factor) as f32);
    (low == high).then_some(low)
}

/// A step of Newton's method settles nearly every case, and spares it the slow [`Wide`].
fn rsqrt(x: f64) -> f64 {
    const MARGIN: f64 = 1e-27;
    let y = 1.0 / x.sqrt();
    let root = x * y;
    let residual = x.mul_add(y, -root).mul_add(-y, root.mul_add(-y, 1.0));
    let [low, high] = [-MARGIN, MARGIN].map(|margin| y + y * (0.5 * residual + margin));
    if low == high { low } else { Wide::from(x).sqrt().recip().to_f64() }
}

fn logistic(x: f64) -> Wide {
    // From here on it is 1 to all the digits of a `Wide`.
    if x > 100.0 {
        return Wide::ONE;
    }
    (Wide::from(-x).exp() + 1.0).recip()
}

fn hypot(x: f64, y: f64) -> Wide {
    if x.is_infinite() || y.is_infinite() {
        return f64::INFINITY.into();
    }
    (Wide::from(x).square() + Wide::from(y).square()).sqrt()
}
