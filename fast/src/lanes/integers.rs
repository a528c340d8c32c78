//! Picks the machine integer for an integer type, and moves small ones to and from f64 in vectors.

/// Evaluates `$body` with `$T` as the machine integer that stores the `IntegerType` `$integer`.
/// Unless the constant `$sees_sign` holds, it is an unsigned one.
macro_rules! with_integer {
    ($integer:expr, $T:ident => $body:expr) => {
        $crate::lanes::with_integer!($integer, true, $T => $body)
    };
    ($integer:expr, $sees_sign:expr, $T:ident => $body:expr) => {
        match ($integer.is_signed(), $integer.size()) {
            (true, 1) if const { $sees_sign } => {
                type $T = i8;
                $body
            }
            (true, 2) if const { $sees_sign } => {
                type $T = i16;
                $body
            }
            (true, 4) if const { $sees_sign } => {
                type $T = i32;
                $body
            }
            (true, _) if const { $sees_sign } => {
                type $T = i64;
                $body
            }
            (_, 1) => {
                type $T = u8;
                $body
            }
            (_, 2) => {
                type $T = u16;
                $body
            }
            (_, 4) => {
                type $T = u32;
                $body
            }
            (_, _) => {
                type $T = u64;
                $body
            }
        }
    };
}

pub(crate) use with_integer;

/// Adding this leaves an integer of less than 2^51 in the low bits of the sum. Before AVX-512, vectors
/// have no conversions between f64 and 64-bit integers.
const ROUNDER: f64 = 1.5 / f64::EPSILON;

/// `x as i64`, for a magnitude below 2^51.
#[inline(always)]
pub(crate) fn truncate_small(x: f64) -> i64 {
    (x.trunc() + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()).cast_signed()
}

/// `x as f64`, likewise.
#[inline(always)]
pub(crate) fn small_to_f64(x: i64) -> f64 {
    f64::from_bits(x.cast_unsigned().wrapping_add(ROUNDER.to_bits())) - ROUNDER
}
