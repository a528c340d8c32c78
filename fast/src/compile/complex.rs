//! Arithmetic on `complex<f32>`, whose two parts share an integer register.

use bytemuck::cast;
use cranelift_codegen::ir::{InstBuilder, Value as Register, types};
use num_complex::Complex32;
use shlo_numerics::real;
use shlo_ops::chlo::square::Square;
use shlo_ops::elementwise::{Elementwise, add::Add, divide::Divide};
use shlo_ops::elementwise::{multiply::Multiply, subtract::Subtract};

use super::compiler::Compiler;
use super::values::Number;
use crate::elementwise::canonical_complex;

impl Compiler<'_> {
    /// One element of the op `name`, which takes or gives that type; `None` if a kernel must compute it.
    pub fn on_complex(&mut self, name: &str, operands: &[Number]) -> Option<Number> {
        let (z, w) = (operands[0].bits, operands[operands.len() - 1].bits);
        let half = self.index(32);
        let function: fn(u64, u64) -> u64 = match name {
            "add" => binary::<Add>,
            "subtract" => binary::<Subtract>,
            "multiply" => binary::<Multiply>,
            "divide" => binary::<Divide>,
            "square" => |z, _| cast(canonical_complex::<Square, f32, 1>([cast(z)])),
            "abs" => {
                let modulus = |z: u64| real::hypot_f32(parts(z).re, parts(z).im);
                return Some(self.call_unary(modulus, z, types::F32).into());
            }
            "real" => return Some(self.low_part(z).into()),
            "imag" => {
                let high = self.b.ins().ushr(z, half);
                return Some(self.low_part(high).into());
            }
            "complex" => {
                let [re, im] = [z, w].map(|part| {
                    let bits = self.reinterpreted(part, types::I32);
                    self.b.ins().uextend(types::I64, bits)
                });
                let high = self.b.ins().ishl(im, half);
                return Some(self.b.ins().bor(re, high).into());
            }
            _ => return None,
        };
        Some(self.call_binary(function, z, w).into())
    }

    fn low_part(&mut self, z: Register) -> Register {
        let bits = self.b.ins().ireduce(types::I32, z);
        self.reinterpreted(bits, types::F32)
    }
}

fn parts(z: u64) -> Complex32 {
    cast(z)
}

fn binary<E: Elementwise<2>>(z: u64, w: u64) -> u64 {
    cast(canonical_complex::<E, f32, 2>([parts(z), parts(w)]))
}
