//! Four products of bytes in one instruction.
//!
//! `vpdpbusd` takes unsigned bytes on one side. So those of the right operand are raised by 128, and each
//! sum starts from -128 times that of its row.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use super::axes::{Axes, LHS, OUT, RHS};
use super::element::Arithmetic;
use super::shape::Shape;
use super::{Contraction, Element, Job, Operand, Output, blocked};
use crate::avx512f::Avx512F;
use crate::{Isa, convert, taken};

/// Four bytes in an operand; one `i32` in a sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Quad(u32);

const RAISED: u32 = 0x8080_8080;

// SAFETY: a quad is laid out as a `u32`.
unsafe impl Element for Quad {
    const ARITHMETIC: Option<Arithmetic> = Some(Arithmetic::ByteQuads);
    type Vector<S: Simd> = S::u32s;

    #[inline(always)]
    fn multiply_add<S: Simd>(_: S::u32s, _: S::u32s, _: S::u32s) -> S::u32s {
        unreachable!("only the instruction multiplies quads")
    }
}

fn token(isa: Isa) -> Option<Avx512F> {
    isa.avx512f().filter(|_| is_x86_feature_detected!("avx512vnni"))
}

/// Runs `body`, which must be `#[inline(always)]`, compiled with the instruction.
#[inline(always)]
pub(super) fn vectorize(isa: Isa, body: impl FnOnce(Avx512F)) {
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]
    fn with_quads(token: Avx512F, body: impl FnOnce(Avx512F)) {
        body(token);
    }
    let token = token(isa).expect("quads are made only where they are usable");
    // SAFETY: `token` has found the features.
    unsafe { with_quads(token, body) }
}

/// Computes `out` if the processor and the shape suit quads, and tells whether it has.
pub(super) fn run(
    isa: Isa,
    contraction: &Contraction,
    operands: [&[i8]; 2],
    out: &mut [i32],
) -> bool {
    let (whole, out) = (&contraction.shape, &mut out[..contraction.lengths[OUT]]);
    let suits = token(isa).is_some() && whole.columns.is_contiguous(OUT) && whole.depth.count() > 0;
    let Some((shape, groups)) = whole.in_groups(4, 1).filter(|_| suits) else { return false };
    taken("gemm.byte_quads");
    let sides = if shape.is_swapped { [operands[RHS], operands[LHS]] } else { operands };
    let [lhs, rhs] = [(LHS, 0), (RHS, RAISED)].map(|(side, raised)| {
        move |start, quads: &mut [Quad]| {
            group(
                isa,
                sides[side],
                groups[side].position(start),
                groups[side].distance,
                raised,
                quads,
            )
        }
    });
    let multiply = |shape: &Shape, rhs: &(dyn Fn(usize, &mut [Quad]) + Sync), out: &mut [i32]| {
        let (lhs, rhs) = (Operand::Converted(&lhs), Operand::Converted(rhs));
        blocked::run(&Job {
            isa,
            shape,
            lhs,
            rhs,
            epilogue: &[],
            out: Output(out.as_mut_ptr().cast()),
        });
    };

    // Summing a run is faster than a product with one column.
    let is_run = whole.depth.as_slice().len() == 1 && whole.depth.is_contiguous(LHS);
    if !is_run {
        let column = Shape { columns: Axes::default(), ..shape.clone() };
        multiply(&column, &|_, quads| quads.fill(Quad(RAISED)), out);
    }
    let ([batch, rows, columns, _], size) = (whole.counts(), whole.depth.innermost().size);
    let (mut lines, mut places) = (Vec::new(), Vec::new());
    whole.rows.tabulate(LHS, 0..rows, &mut lines);
    whole.rows.tabulate(OUT, 0..rows, &mut places);
    isa.vectorize(
        #[inline(always)]
        || {
            for origins in (0..batch).map(|batch| whole.origins_at(batch)) {
                for (line, place) in lines.iter().zip(&places) {
                    let row = &mut out[(origins[OUT] + place) as usize..][..columns];
                    if is_run {
                        let bytes = &sides[LHS][(origins[LHS] + line) as usize..][..size / 4 * 4];
                        row[0] =
                            bytes.iter().fold(0, |sum: i32, &byte| sum.wrapping_add(byte.into()))
                                << 7;
                    }
                    row.fill(row[0].wrapping_neg());
                }
            }
        },
    );
    multiply(&Shape { resumes: true, ..shape.clone() }, &rhs, out);

    if !size.is_multiple_of(4) {
        let [lhs, rhs] = operands.map(|bytes| {
            move |start, into: &mut [i32]| {
                convert::map(isa, &bytes[start..][..into.len()], into, i32::from)
            }
        });
        let mut rest = contraction.part(whole.depth.as_slice().len() - 1, size / 4 * 4..size);
        rest.shape.resumes = true;
        rest.run(isa, Operand::Converted(&lhs), Operand::Converted(&rhs), out);
    }
    true
}

/// The quads from `start` on, whose bytes lie `distance` apart.
fn group(isa: Isa, bytes: &[i8], start: usize, distance: usize, raised: u32, quads: &mut [Quad]) {
    let bytes: &[u8] = bytemuck::cast_slice(bytes);
    isa.vectorize(
        #[inline(always)]
        || {
            if distance == 1 {
                let adjacent = bytes[start..][..4 * quads.len()].as_chunks().0;
                for (quad, &four) in quads.iter_mut().zip(adjacent) {
                    *quad = Quad(u32::from_le_bytes(four) ^ raised);
                }
            } else {
                let line = |step: usize| &bytes[start + step * distance..][..quads.len()];
                let (a, b, c, d) = (line(0), line(1), line(2), line(3));
                for ((((quad, &a), &b), &c), &d) in quads.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                    *quad = Quad(u32::from_le_bytes([a, b, c, d]) ^ raised);
                }
            }
        },
    );
}
