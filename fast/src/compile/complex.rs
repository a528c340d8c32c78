//! Arithmetic on `complex<f32>`, whose two parts share the register of an f64.

use bytemuck::cast;
use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::{InstBuilder, InstructionData, Opcode, Value as Register, types};
use num_complex::Complex32;
use shlo_numerics::real;
use shlo_ops::chlo::square::Square;
use shlo_ops::elementwise::divide::Divide;

use super::compiler::Compiler;
use super::nest::little_endian;
use super::values::Number;
use crate::elementwise::canonical_complex;
use crate::prelude::*;

impl Compiler<'_> {
    /// One element of the op `name`, which takes or gives that type; `None` if a kernel must compute it.
    pub fn on_complex(&mut self, name: &str, operands: &[Number]) -> Option<Number> {
        let (z, w) = (operands[0], operands[operands.len() - 1]);
        let function: fn(f64, f64) -> f64 = match name {
            "add" | "subtract" | "multiply" => {
                let [z, w] = [z, w].map(|number| self.as_vector(number.value));
                let parts = match name {
                    "add" => self.b.ins().fadd(z, w),
                    "subtract" => self.b.ins().fsub(z, w),
                    _ => self.product(z, w),
                };
                return Some(self.canonical_parts(parts));
            }
            "divide" => |z, w| cast(canonical_complex::<Divide, f32, 2>([parts(z), parts(w)])),
            "square" => |z, _| cast(canonical_complex::<Square, f32, 1>([parts(z)])),
            "abs" => {
                let modulus = |z: f64| real::hypot_f32(parts(z).re, parts(z).im);
                return Some(self.call_unary(modulus, z.bits, types::F32).into());
            }
            "real" | "imag" => {
                let parts = self.as_vector(z.bits);
                return Some(self.b.ins().extractlane(parts, u8::from(name == "imag")).into());
            }
            "complex" => {
                let parts = self.b.ins().scalar_to_vector(types::F32X4, z.bits);
                let parts = self.b.ins().insertlane(parts, w.bits, 1);
                return Some(self.as_scalar(parts).into());
            }
            _ => return None,
        };
        Some(self.call_binary(function, z.bits, w.bits).into())
    }

    /// The four products are exact in f64, and each part is rounded there and then to f32.
    fn product(&mut self, z: Register, w: Register) -> Register {
        let picks = [(z, [0, 0]), (w, [0, 1]), (z, [1, 1]), (w, [1, 0])];
        let [aa, cd, bb, dc] = picks.map(|(parts, lanes)| self.widened_parts(parts, lanes));
        let (first, second) = (self.b.ins().fmul(aa, cd), self.b.ins().fmul(bb, dc));
        let signs = self.b.func.dfg.constants.insert(cast::<_, [u8; 16]>([-1f64, 1.0])[..].into());
        let signs = self.b.ins().vconst(types::F64X2, signs);
        let wide = if self.target.isa.has_fma() {
            self.b.ins().fma(second, signs, first)
        } else {
            let signed = self.b.ins().fmul(second, signs);
            self.b.ins().fadd(first, signed)
        };
        self.b.ins().fvdemote(wide)
    }

    /// Two `lanes` of `parts`, in f64.
    fn widened_parts(&mut self, parts: Register, lanes: [u8; 2]) -> Register {
        let picks: [u8; 16] = std::array::from_fn(|at| 4 * lanes[at / 4 % 2] + at as u8 % 4);
        let picks = self.b.func.dfg.immediates.push(picks[..].into());
        let bytes = self.b.ins().bitcast(types::I8X16, little_endian(), parts);
        let picked = self.b.ins().shuffle(bytes, bytes, picks);
        let picked = self.b.ins().bitcast(types::F32X4, little_endian(), picked);
        self.b.ins().fvpromote_low(picked)
    }

    /// The result of arithmetic.
    fn canonical_parts(&mut self, parts: Register) -> Number {
        let nan = self.word(ElementType::F32, Scalar::Float(f64::NAN).encode(ElementType::F32));
        let nans = self.b.ins().splat(types::F32X4, nan);
        let is_nan = self.b.ins().fcmp(FloatCC::Unordered, parts, parts);
        let any = self.b.ins().vany_true(is_nan);
        let mask = self.reinterpreted(is_nan, types::F32X4);
        let canonical = self.b.ins().bitselect(mask, nans, parts);
        let (canonical, value) = (self.as_scalar(canonical), self.as_scalar(parts));
        // This is a branch, so the next turn of a loop need not wait for the look.
        Number { bits: self.b.ins().select(any, canonical, value), value }
    }

    /// The parts are its first two lanes.
    fn as_vector(&mut self, z: Register) -> Register {
        let dfg = &self.b.func.dfg;
        let pairs = match dfg.value_def(z).inst().map(|inst| dfg.insts[inst]) {
            Some(InstructionData::BinaryImm8 { opcode: Opcode::Extractlane, arg, imm: 0 }) => arg,
            _ => self.b.ins().splat(types::F64X2, z),
        };
        self.b.ins().bitcast(types::F32X4, little_endian(), pairs)
    }

    fn as_scalar(&mut self, parts: Register) -> Register {
        let pairs = self.b.ins().bitcast(types::F64X2, little_endian(), parts);
        self.b.ins().extractlane(pairs, 0)
    }
}

fn parts(z: f64) -> Complex32 {
    cast(z)
}
