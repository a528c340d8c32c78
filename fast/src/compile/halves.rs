//! Arithmetic on bf16 and f16, which is done in f32 and rounded.

use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::{InstBuilder, Value as Register, types};
use shlo_kernels::convert;
use shlo_ops::ir::Operation;
use shlo_ops::op::AnyOp;

use super::compiler::Compiler;
use super::values::Number;
use crate::prelude::*;

/// The ops whose result in f32, once rounded, is their result in 16 bits.
const THROUGH_F32: [&str; 12] = [
    "add", "ceil", "clamp", "compare", "divide", "floor", "maximum", "minimum", "multiply", "sqrt",
    "square", "subtract",
];

pub(super) fn is_half(element: ElementType) -> bool {
    matches!(element, ElementType::BF16 | ElementType::F16)
}

impl Compiler<'_> {
    /// One element of an op that takes or gives 16-bit floats; `None` if a kernel must compute it.
    pub fn on_halves(
        &mut self,
        op: &Operation,
        instance: &dyn AnyOp,
        operands: &[Number],
    ) -> Option<Number> {
        let types = [&op.operands[0], &op.results[0]].map(|var| var.tensor().element);
        let ([from, to], name) = (types, op.name.split_once('.')?.1);
        let wide = types.map(|ty| if is_half(ty) { ElementType::F32 } else { ty });
        let is_exact = name == "convert" && from != to && wide == [ElementType::F32; 2];
        (is_exact || THROUGH_F32.contains(&name)).then_some(())?;
        let operands = Vec::from_iter(operands.iter().map(|&x| self.widened(from, x)));
        let result = self.computed(op, instance, wide, &operands)?;
        self.taken("while.halves");
        let bits = match to {
            ElementType::BF16 => self.rounded_to_bf16(result.value),
            ElementType::F16 => {
                self.call_unary(|x| u32::from(convert::narrow_f16(x)), result.value, types::I32)
            }
            _ => return Some(result),
        };
        Some(self.b.ins().ireduce(types::I16, bits).into())
    }

    fn widened(&mut self, element: ElementType, x: Number) -> Number {
        if !is_half(element) {
            return x;
        }
        let bits = self.b.ins().uextend(types::I32, x.bits);
        if element == ElementType::F16 {
            return self
                .call_unary(|bits: u32| convert::widen_f16(bits as u16), bits, types::F32)
                .into();
        }
        let bits = self.b.ins().ishl_imm_u(bits, 16);
        let value = self.reinterpreted(bits, types::F32);
        // A NaN keeps its sign, and drops its payload.
        let nan = self.canonical(ElementType::F32, value).bits;
        Number { bits: self.b.ins().fcopysign(nan, value), value }
    }

    /// To nearest even, in the low half of an i32.
    fn rounded_to_bf16(&mut self, x: Register) -> Register {
        let bits = self.reinterpreted(x, types::I32);
        let upper = self.b.ins().ushr_imm_u(bits, 16);
        let is_odd = self.b.ins().band_imm_u(upper, 1);
        let raised = self.b.ins().iadd_imm_u(bits, 0x7fff);
        let raised = self.b.ins().iadd(raised, is_odd);
        let rounded = self.b.ins().ushr_imm_u(raised, 16);
        let nan = self.word(ElementType::U32, Word::new(u32::from(convert::narrow_bf16(f32::NAN))));
        let is_nan = self.b.ins().fcmp(FloatCC::Unordered, x, x);
        self.b.ins().select(is_nan, nan, rounded)
    }
}
