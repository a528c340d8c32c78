//! Elementwise ops as instructions, on the types that the processor computes in.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{self, InstBuilder, MemFlagsData, Value as Register, types};
use shlo_numerics::real;
use shlo_ops::elementwise::Pointwise;
use shlo_ops::elementwise::bitcast_convert::BitcastConvert;
use shlo_ops::elementwise::compare::{Compare, CompareType, Direction};
use shlo_ops::ir::Operation;
use shlo_ops::op::AnyOp;

use super::calls::has_routine;
use super::compiler::Compiler;
use super::halves::is_half;
use super::nest::VECTOR_BYTES;
use super::packs::row_of;
use super::values::{Number, count, register_type};
use crate::elementwise::functions::Function;
use crate::elementwise::{fills_its_bytes, runs_alone};
use crate::prelude::*;

/// Whether Cranelift's own choices among floats are branches, which data would mispredict.
const SELECTS_BY_BRANCHES: bool = cfg!(target_arch = "x86_64");

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Boolean,
    Integer { is_signed: bool },
    Float,
}

fn class(element: ElementType) -> Option<Class> {
    match element {
        ElementType::Bool => Some(Class::Boolean),
        ElementType::Integer(integer) if fills_its_bytes(element) => {
            Some(Class::Integer { is_signed: integer.is_signed() })
        }
        ElementType::F32 | ElementType::F64 => Some(Class::Float),
        _ => None,
    }
}

/// Whether each element of the result of `op` depends only on the operands' elements in its place.
pub(super) fn is_elementwise(op: &Operation) -> bool {
    let keeps_size = || {
        let [from, to] = [&op.operands[0], &op.results[0]].map(|var| var.tensor().element);
        from.bits() == to.bits() && fills_its_bytes(from)
    };
    op.regions.is_empty() && runs_alone(&op.name) || op.name == BitcastConvert::NAME && keeps_size()
}

/// Here `None` means only that a kernel must compute the op.
impl Compiler<'_> {
    pub fn elementwise(&mut self, op: &Operation, instance: &dyn AnyOp) -> Option<Vec<Number>> {
        (is_elementwise(op) && !has_routine(op)).then_some(())?;
        let (result, len) = (op.results[0].tensor().element, count(&op.results[0]));
        let whole = |var: &Var| (var.tensor().element, self.numbers(var).repeat(len / count(var)));
        let operands = Vec::from_iter(op.operands.iter().map(whole));
        self.each_place(&operands, (result, row_of(&op.results[0])), &mut |compiler, numbers| {
            compiler.element(op, instance, numbers)
        })
        .inspect(|_| self.taken("while.arithmetic"))
    }

    /// One element of the result of an op that [`is_elementwise`].
    pub fn element(
        &mut self,
        op: &Operation,
        instance: &dyn AnyOp,
        operands: &[Number],
    ) -> Option<Number> {
        let (name, x) = (op.name.split_once('.')?.1, operands[0]);
        let (from, to) = (op.operands[0].tensor().element, op.results[0].tensor().element);
        let fills_a_lane = |var: &Var| {
            let element = var.tensor().element;
            element == ElementType::Bool || element.size() * self.lanes == VECTOR_BYTES
        };
        (self.lanes == 1 || op.operands.iter().chain(&op.results).all(fills_a_lane))
            .then_some(())?;
        match name {
            "bitcast_convert" if register_type(from) == register_type(to) => Some(x),
            "bitcast_convert" => Some(self.reinterpreted(x.bits, self.type_of(to)).into()),
            "select" => Some(Number {
                bits: self.select(x.bits, operands[1].bits, operands[2].bits),
                value: self.select(x.bits, operands[1].value, operands[2].value),
            }),
            _ if [from, to].contains(&ElementType::C64) => {
                (self.lanes == 1).then(|| self.on_complex(name, operands))?
            }
            _ if is_half(from) || is_half(to) => self.on_halves(op, instance, operands),
            _ => self.computed(op, instance, [from, to], operands),
        }
    }

    /// What `op` gives if it takes the type `from` and gives the type `to`.
    pub fn computed(
        &mut self,
        op: &Operation,
        instance: &dyn AnyOp,
        [from, to]: [ElementType; 2],
        operands: &[Number],
    ) -> Option<Number> {
        let (name, x) = (op.name.split_once('.')?.1, operands[0]);
        match (name, Function::find(&op.name), from) {
            ("convert", ..) => self.convert(x, from, to),
            ("compare", ..) => {
                let compare = &instance.downcast::<Pointwise<Compare, 2>>()?.0;
                if compare.compare_type == CompareType::TotalOrder && class(from)? == Class::Float {
                    // Widening a 16-bit float may have changed the bits of a NaN.
                    (from == op.operands[0].tensor().element).then_some(())?;
                    let [x, y] = [x, operands[1]].map(|number| self.ordinal(number.bits));
                    return self.compare(compare, Class::Integer { is_signed: true }, x, y);
                }
                self.compare(compare, class(from)?, x.value, operands[1].value)
            }
            ("clamp", ..) => {
                let raised = self.arithmetic("maximum", from, &[operands[1], x])?;
                self.arithmetic("minimum", from, &[raised, operands[2]])
            }
            (_, Some(_), _) if self.lanes > 1 => None,
            (_, Some(function), ElementType::F32) => {
                Some(self.call_unary(function.single, x.value, types::F32).into())
            }
            (_, Some(function), ElementType::F64) => {
                Some(self.call_unary(function.double, x.value, types::F64).into())
            }
            _ => self.arithmetic(name, from, operands),
        }
    }

    fn arithmetic(
        &mut self,
        name: &str,
        element: ElementType,
        operands: &[Number],
    ) -> Option<Number> {
        let (x, y) = (operands[0].value, operands[operands.len().min(2) - 1].value);
        let (name, y) = if name == "square" { ("multiply", x) } else { (name, y) };
        match class(element)? {
            Class::Boolean => self.boolean(name, x, y).map(Number::from),
            Class::Integer { is_signed } => {
                self.integer(name, element, is_signed, x, y).map(Number::from)
            }
            Class::Float => self.float(name, element, operands, x, y),
        }
    }

    fn boolean(&mut self, name: &str, x: Register, y: Register) -> Option<Register> {
        Some(match name {
            "and" | "multiply" | "minimum" => self.b.ins().band(x, y),
            "or" | "add" | "maximum" => self.b.ins().bor(x, y),
            "xor" => self.b.ins().bxor(x, y),
            "not" => {
                let one = self.word(ElementType::Bool, Word::new(1u8));
                self.b.ins().bxor(x, one)
            }
            _ => return None,
        })
    }

    fn integer(
        &mut self,
        name: &str,
        element: ElementType,
        is_signed: bool,
        x: Register,
        y: Register,
    ) -> Option<Register> {
        let constant = |compiler: &mut Self, value: i64| compiler.word(element, Word::new(value));
        Some(match (name, is_signed) {
            ("add", _) => self.b.ins().iadd(x, y),
            ("subtract", _) => self.b.ins().isub(x, y),
            ("multiply", _) => self.b.ins().imul(x, y),
            ("negate", _) => self.b.ins().ineg(x),
            ("abs", true) => self.b.ins().iabs(x),
            ("and", _) => self.b.ins().band(x, y),
            ("or", _) => self.b.ins().bor(x, y),
            ("xor", _) => self.b.ins().bxor(x, y),
            ("not", _) => self.b.ins().bnot(x),
            ("maximum", true) => self.b.ins().smax(x, y),
            ("maximum", false) => self.b.ins().umax(x, y),
            ("minimum", true) => self.b.ins().smin(x, y),
            ("minimum", false) => self.b.ins().umin(x, y),
            ("sign", true) => {
                let (low, high) = (constant(self, -1), constant(self, 1));
                let raised = self.b.ins().smax(x, low);
                self.b.ins().smin(raised, high)
            }
            ("shift_left" | "shift_right_logical" | "shift_right_arithmetic", _) => {
                self.shift(name, x, y)?
            }
            _ if self.lanes > 1 => return None,
            ("popcnt", _) => self.b.ins().popcnt(x),
            ("count_leading_zeros", _) => self.b.ins().clz(x),
            // The instructions trap on 0 and on `MIN / -1`, so 1 stands in for those divisors.
            ("divide" | "remainder", _) => {
                let [zero, one, ones] = [0, 1, -1].map(|value| constant(self, value));
                let is_zero = self.b.ins().icmp(IntCC::Equal, y, zero);
                let negates =
                    self.b.ins().icmp(IntCC::Equal, y, if is_signed { ones } else { zero });
                let is_special = self.b.ins().bor(is_zero, negates);
                let divisor = self.b.ins().select(is_special, one, y);
                let (usual, by_zero) = match (name, is_signed) {
                    ("divide", true) => {
                        let (quotient, negated) =
                            (self.b.ins().sdiv(x, divisor), self.b.ins().ineg(x));
                        (self.b.ins().select(negates, negated, quotient), ones)
                    }
                    ("divide", false) => (self.b.ins().udiv(x, divisor), ones),
                    (_, true) => (self.b.ins().srem(x, divisor), x),
                    (_, false) => (self.b.ins().urem(x, divisor), x),
                };
                self.b.ins().select(is_zero, by_zero, usual)
            }
            _ => return None,
        })
    }

    /// All lanes of a vector must move by one amount.
    fn shift(&mut self, name: &str, x: Register, amount: Register) -> Option<Register> {
        let amount = if self.lanes > 1 { self.repeated_scalar(amount)? } else { amount };
        let ty = self.b.func.dfg.value_type(amount);
        let most = self.b.ins().iconst(ty, i64::from(ty.bits()) - 1);
        let shifted = match name {
            "shift_left" => self.b.ins().ishl(x, amount),
            "shift_right_logical" => self.b.ins().ushr(x, amount),
            _ => {
                let amount = self.b.ins().umin(amount, most);
                return Some(self.b.ins().sshr(x, amount));
            }
        };
        let is_within = self.b.ins().icmp(IntCC::UnsignedLessThanOrEqual, amount, most);
        if self.lanes == 1 {
            let zero = self.b.ins().iconst(ty, 0);
            return Some(self.b.ins().select(is_within, shifted, zero));
        }
        let mask = self.splat(ElementType::Bool, is_within);
        Some(self.b.ins().band(shifted, mask))
    }

    fn float(
        &mut self,
        name: &str,
        element: ElementType,
        operands: &[Number],
        x: Register,
        y: Register,
    ) -> Option<Number> {
        // Without it, some of these instructions would be calls of the platform's libm.
        let is_modern = self.target.isa.has_fma();
        let constant = |compiler: &mut Self, value: f64| {
            compiler.word(element, Scalar::Float(value).encode(element))
        };
        let call = |compiler: &mut Self,
                    single: fn(f32, f32) -> f32,
                    double: fn(f64, f64) -> f64| match element {
            ElementType::F32 => compiler.call_binary(single, x, y),
            _ => compiler.call_binary(double, x, y),
        };
        let value = match name {
            "negate" => {
                return Some(Number {
                    bits: self.b.ins().fneg(operands[0].bits),
                    value: self.b.ins().fneg(x),
                });
            }
            "abs" => {
                return Some(Number {
                    bits: self.b.ins().fabs(operands[0].bits),
                    value: self.b.ins().fabs(x),
                });
            }
            "is_finite" => {
                let (size, infinity) = (self.b.ins().fabs(x), constant(self, f64::INFINITY));
                return Some(self.b.ins().fcmp(FloatCC::LessThan, size, infinity).into());
            }
            "add" => self.b.ins().fadd(x, y),
            "subtract" => self.b.ins().fsub(x, y),
            "multiply" => self.b.ins().fmul(x, y),
            "divide" => self.b.ins().fdiv(x, y),
            "sqrt" => self.b.ins().sqrt(x),
            "maximum" if SELECTS_BY_BRANCHES => {
                let (x, y) = (self.b.ins().fneg(x), self.b.ins().fneg(y));
                let least = self.minimum(x, y);
                self.b.ins().fneg(least)
            }
            "minimum" if SELECTS_BY_BRANCHES => self.minimum(x, y),
            "maximum" => self.b.ins().fmax(x, y),
            "minimum" => self.b.ins().fmin(x, y),
            "floor" if is_modern => self.b.ins().floor(x),
            "ceil" if is_modern => self.b.ins().ceil(x),
            "round_nearest_even" if is_modern => self.b.ins().nearest(x),
            "fma" if is_modern => self.b.ins().fma(x, y, operands[2].value),
            _ if self.lanes > 1 => return None,
            "sign" => {
                let (size, zero, one) =
                    (self.b.ins().fabs(x), constant(self, 0.0), constant(self, 1.0));
                let (is_signed, unit) = (
                    self.b.ins().fcmp(FloatCC::GreaterThan, size, zero),
                    self.b.ins().fcopysign(one, x),
                );
                self.b.ins().select(is_signed, unit, x)
            }
            "power" => call(self, real::pow_f32, real::pow_f64),
            "atan2" => call(self, real::atan2_f32, real::atan2_f64),
            "remainder" => call(self, real::remainder_f32, real::remainder_f64),
            _ => return None,
        };
        Some(self.canonical(element, value))
    }

    fn select(&mut self, pred: Register, on_true: Register, on_false: Register) -> Register {
        let ty = self.b.func.dfg.value_type(on_true);
        if !(SELECTS_BY_BRANCHES && ty.is_float()) {
            return self.choose(pred, on_true, on_false);
        }
        let mask = self.b.ins().bmask(ty.as_int(), pred);
        let mask = self.reinterpreted(mask, ty);
        self.b.ins().bitselect(mask, on_true, on_false)
    }

    /// [`Compiler::select`] where a branch would do no harm.
    pub fn choose(&mut self, pred: Register, on_true: Register, on_false: Register) -> Register {
        if self.lanes == 1 {
            return self.b.ins().select(pred, on_true, on_false);
        }
        let mask = self.reinterpreted(pred, self.b.func.dfg.value_type(on_true));
        self.b.ins().bitselect(mask, on_true, on_false)
    }

    pub fn reinterpreted(&mut self, x: Register, to: ir::Type) -> Register {
        let is_same = self.b.func.dfg.value_type(x) == to;
        if is_same { x } else { self.b.ins().bitcast(to, MemFlagsData::new(), x) }
    }

    /// Each choice is one instruction. They agree but for zeros of both signs or a NaN, and their union is
    /// then -0 or a NaN.
    fn minimum(&mut self, x: Register, y: Register) -> Register {
        let [one, other] = [(x, y), (y, x)].map(|(a, b)| {
            let is_less = self.b.ins().fcmp(FloatCC::LessThan, a, b);
            self.choose(is_less, a, b)
        });
        self.b.ins().bor(one, other)
    }

    /// The result of arithmetic on floats.
    pub fn canonical(&mut self, element: ElementType, value: Register) -> Number {
        let nan = self.word(element, Scalar::Float(f64::NAN).encode(element));
        let is_nan = self.b.ins().fcmp(FloatCC::Unordered, value, value);
        Number { bits: self.choose(is_nan, nan, value), value }
    }

    fn compare(
        &mut self,
        compare: &Compare,
        class: Class,
        x: Register,
        y: Register,
    ) -> Option<Number> {
        let (float, signed) = match compare.comparison_direction {
            Direction::Eq => (FloatCC::Equal, IntCC::Equal),
            Direction::Ne => (FloatCC::NotEqual, IntCC::NotEqual),
            Direction::Lt => (FloatCC::LessThan, IntCC::SignedLessThan),
            Direction::Le => (FloatCC::LessThanOrEqual, IntCC::SignedLessThanOrEqual),
            Direction::Gt => (FloatCC::GreaterThan, IntCC::SignedGreaterThan),
            Direction::Ge => (FloatCC::GreaterThanOrEqual, IntCC::SignedGreaterThanOrEqual),
        };
        Some(Number::from(match class {
            Class::Float => self.b.ins().fcmp(float, x, y),
            Class::Integer { is_signed: true } => self.b.ins().icmp(signed, x, y),
            _ => self.b.ins().icmp(signed.unsigned(), x, y),
        }))
    }

    /// The signed integer that has the place of a float in the total order.
    fn ordinal(&mut self, float: Register) -> Register {
        let ty = self.b.func.dfg.value_type(float).as_int();
        let bits = self.reinterpreted(float, ty);
        let [last, one] = [ty.lane_bits() as usize - 1, 1].map(|amount| self.index(amount));
        let signs = self.b.ins().sshr(bits, last);
        let flipped = self.b.ins().ushr(signs, one);
        self.b.ins().bxor(bits, flipped)
    }

    fn convert(&mut self, number: Number, from: ElementType, to: ElementType) -> Option<Number> {
        let (x, ty, classes) = (number.value, self.type_of(to), (class(from)?, class(to)?));
        let is_signed = classes.0 == Class::Integer { is_signed: true };
        Some(Number::from(match classes {
            _ if from == to => return Some(number),
            (Class::Float, Class::Float) => {
                let value = if ty == types::F64 {
                    self.b.ins().fpromote(ty, x)
                } else {
                    self.b.ins().fdemote(ty, x)
                };
                return Some(self.canonical(to, value));
            }
            (class, Class::Boolean) => {
                let zero = self.word(from, Word::default());
                if class == Class::Float {
                    self.b.ins().fcmp(FloatCC::NotEqual, x, zero)
                } else {
                    self.b.ins().icmp(IntCC::NotEqual, x, zero)
                }
            }
            (Class::Boolean, _) if self.lanes > 1 => {
                let [zero, one] = [0, 1].map(|bit| self.word(to, Scalar::Integer(bit).encode(to)));
                self.choose(x, one, zero)
            }
            (Class::Integer { .. }, Class::Integer { .. }) if self.lanes > 1 => x,
            // Only some processors convert between vectors of 64-bit floats and integers.
            _ if self.lanes == 2 => return None,
            (_, Class::Float) if self.lanes > 1 && is_signed => self.b.ins().fcvt_from_sint(ty, x),
            (_, Class::Float) if self.lanes > 1 => self.b.ins().fcvt_from_uint(ty, x),
            (Class::Float, _) if to.bits() < 32 => return None,
            (Class::Float, Class::Integer { is_signed: true }) => {
                self.b.ins().fcvt_to_sint_sat(ty, x)
            }
            (Class::Float, _) => self.b.ins().fcvt_to_uint_sat(ty, x),
            (_, Class::Float) if from.bits() == 64 && !is_signed => {
                self.b.ins().fcvt_from_uint(ty, x)
            }
            (_, Class::Float) => {
                let wide = self.resized(x, is_signed, types::I64);
                self.b.ins().fcvt_from_sint(ty, wide)
            }
            _ => self.resized(x, is_signed, ty),
        }))
    }

    /// An integer, extended or cut to the type `to`.
    pub fn resized(&mut self, x: Register, is_signed: bool, to: ir::Type) -> Register {
        match self.b.func.dfg.value_type(x).bits().cmp(&to.bits()) {
            std::cmp::Ordering::Equal => x,
            std::cmp::Ordering::Greater => self.b.ins().ireduce(to, x),
            std::cmp::Ordering::Less if is_signed => self.b.ins().sextend(to, x),
            std::cmp::Ordering::Less => self.b.ins().uextend(to, x),
        }
    }
}
