//! Quotients and remainders of integers. Vectors divide only floats, and those are exact enough.

use shlo_ops::elementwise::Elementwise;
use shlo_ops::elementwise::{divide::Divide, multiply::Multiply, subtract::Subtract};

use super::by_kind;
use crate::lanes::{small_to_f64, truncate_small};
use crate::prelude::*;

/// `None` for any other type, and for integers of less than a byte.
pub(super) fn quotient(lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Option<Lane> {
    use ElementType as E;
    let ty = operands[0].element;
    Some(match ty {
        E::I8 | E::U8 | E::I16 | E::U16 => {
            let wide = operands.map(|operand| lanes.convert(operand, E::F32));
            let bits = lanes.map(wide, E::U32, |[lhs, rhs]: [f32; 2]| {
                let quotient = if rhs == 0.0 { -1.0 } else { (lhs / rhs).trunc() };
                (quotient + 1.5 / f32::EPSILON).to_bits()
            });
            lanes.convert(bits, ty)
        }
        E::I32 => lanes.map(operands, ty, |x: [i32; 2]| truncated(x.map(f64::from)) as u32),
        E::U32 => lanes.map(operands, ty, |x: [u32; 2]| truncated(x.map(f64::from)) as u32),
        E::I64 => lanes.map_patched(operands, of_small, |x: [i64; 2]| Divide::integer(x, 64)),
        E::U64 => {
            let usual = |x @ [lhs, rhs]: [i64; 2]| (of_small(x).0, (lhs | rhs) >> 50 == 0);
            let any = |x: [i64; 2]| Divide::integer(x.map(i64::cast_unsigned), 64).cast_signed();
            lanes.map_patched(operands, usual, any)
        }
        _ => return None,
    })
}

/// For integers; `None` if there is no quotient to be had.
pub(super) fn remainder(lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<Lane> {
    // A division that rounds down needs both.
    let known = lanes.result_of(Divide::NAME, &[lhs, rhs]);
    let quotient = known.or_else(|| quotient(lanes, [lhs, rhs]))?;
    if lhs.element.size() == 4 {
        return Some(lanes.map(
            [lhs, rhs, quotient],
            lhs.element,
            |[lhs, rhs, quotient]: [u32; 3]| lhs.wrapping_sub(quotient.wrapping_mul(rhs)),
        ));
    }
    let product = by_kind::<Multiply, 2>(lanes, [quotient, rhs])?;
    by_kind::<Subtract, 2>(lanes, [lhs, product])
}

/// The quotient, and whether the operands are small enough for it to be right.
#[inline(always)]
fn of_small(operands: [i64; 2]) -> (i64, bool) {
    let [lhs, rhs] = operands.map(|x| x.cast_unsigned().wrapping_add(1 << 50));
    (truncated(operands.map(small_to_f64)), (lhs | rhs) >> 51 == 0)
}

/// The quotient, which must be below 2^51; all ones for a divisor of zero.
#[inline(always)]
fn truncated([lhs, rhs]: [f64; 2]) -> i64 {
    truncate_small(if rhs == 0.0 { -1.0 } else { lhs / rhs })
}
