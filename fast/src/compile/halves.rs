//! Arithmetic on bf16 and f16, which is done in f32 and rounded.

use cranelift_codegen::ir::{InstBuilder, types};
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
        let narrow: fn(f32) -> u32 = match to {
            ElementType::BF16 => |x| convert::narrow_bf16(x).into(),
            ElementType::F16 => |x| convert::narrow_f16(x).into(),
            _ => return Some(result),
        };
        let bits = self.call_unary(narrow, result.value, types::I32);
        Some(self.b.ins().ireduce(types::I16, bits).into())
    }

    fn widened(&mut self, element: ElementType, x: Number) -> Number {
        let widen: fn(u32) -> f32 = match element {
            ElementType::BF16 => |bits| convert::widen_bf16(bits as u16),
            ElementType::F16 => |bits| convert::widen_f16(bits as u16),
            _ => return x,
        };
        let bits = self.b.ins().uextend(types::I32, x.bits);
        self.call_unary(widen, bits, types::F32).into()
    }
}
