//! Calls from compiled code: to kernels, to any other op, and to scalar functions.

use std::sync::Arc;

use cranelift_codegen::ir::{self, AbiParam, InstBuilder, Value as Register, types};
use shlo_ops::ir::Operation;
use shlo_ops::op::{AnyOp, Executor, Prepared, Scope};

use super::bodies::{self, WithBodies};
use super::code::{copy_run, make_call, run_routine};
use super::compiler::Compiler;
use super::values::{Held, Place, bytes, count};
use crate::byte_kernel::ByteFunction;
use crate::elementwise::functions::Function;
use crate::paths;
use crate::plan::Target;
use crate::prelude::*;

/// A call takes about as long as so many instructions, and one more for each so many bytes.
const CALL_WORK: usize = 256;
const BYTES_PER_INSTRUCTION: usize = 16;

/// What a call of a scalar function takes, with the registers that it saves.
const SCALAR_CALL_WORK: usize = 32;

/// From so many elements on, the vector routine of an elementary function is faster than calls.
const FEWEST_IN_A_VECTOR: usize = 8;

/// Whether `op` is an elementary function that is best left to its vector routine, on one thread.
pub(super) fn has_routine(op: &Operation) -> bool {
    routine(op).is_some()
        && (FEWEST_IN_A_VECTOR..=tuning().nested_elements).contains(&count(&op.results[0]))
}

/// The [`run_routine`] for the type of `op`, and the address of its vector routine.
fn routine(op: &Operation) -> Option<(*const (), usize)> {
    let function = Function::find(&op.name)?;
    match op.results[0].tensor().element {
        ElementType::F32 => Some((run_routine::<f32> as *const (), function.vector? as usize)),
        ElementType::F64 => Some((run_routine::<f64> as *const (), function.vector_f64? as usize)),
        _ => None,
    }
}

pub(super) struct Call {
    callee: Callee,
    pub operands: Vec<Place>,
    pub results: Vec<Place>,
}

enum Callee {
    Kernel(ByteFunction),
    /// An op that has no kernel on bytes, and so gets copies of its operands.
    Op(Box<(Operation, Prepared, Vec<LaneProgram>)>),
    CheckInterrupt,
}

impl Call {
    #[inline]
    pub fn make(
        &self,
        operands: &[&[u8]],
        results: &mut [&mut [u8]],
        target: &Target,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        match &self.callee {
            Callee::Kernel(function) => function(operands, results),
            Callee::CheckInterrupt => executor.check_interrupt()?,
            Callee::Op(callee) => {
                let (op, prepared, bodies) = &**callee;
                let executor = &mut WithBodies { bodies, outer: executor };
                let (mut values, mut outputs) = (Vec::with_capacity(operands.len()), Vec::new());
                for (var, bytes) in op.operands.iter().zip(operands) {
                    let mut tensor = Tensor::allocate(var.tensor().element, &var.tensor().sizes())?;
                    tensor.bytes_mut().copy_from_slice(bytes);
                    values.push(tensor.into());
                }
                let scope = Scope {
                    regions: &op.regions,
                    module: &target.module,
                    environment: &target.environment,
                };
                (prepared.run(&mut values, &mut outputs, scope, executor))
                    .and_then(|()| shlo_interpreter::supervisor::check_results(op, &outputs))
                    .map_err(|error| error.at(&op.location))?;
                for (result, output) in
                    results.iter_mut().zip(outputs.iter().filter_map(Value::as_tensor))
                {
                    result.copy_from_slice(output.bytes());
                }
            }
        }
        Ok(())
    }
}

impl Compiler<'_> {
    /// Runs `op` on buffers.
    pub fn call(&mut self, op: &Operation, instance: &Arc<dyn AnyOp>) -> Option<Vec<Held>> {
        if has_routine(op) {
            let (from, to) = (self.in_memory(&op.operands[0])?, self.temporary(&op.results[0])?);
            return self.call_routine(op, from, to).map(|()| vec![Held::Memory(to)]);
        }
        let (signature, isa) = (self.signature(op), self.target.isa);
        let callee = match ByteKernel::of(&**instance, &signature, isa) {
            Some(ByteKernel::Same) => {
                return Some(vec![Held::Memory(self.in_memory(&op.operands[0])?)]);
            }
            Some(ByteKernel::Update(function)) => {
                let operands = self.all_in_memory(&op.operands[1..])?;
                let result = self.writable(op, 0)?;
                self.emit(Call {
                    callee: Callee::Kernel(function),
                    operands,
                    results: vec![result],
                });
                return Some(vec![Held::Memory(result)]);
            }
            Some(ByteKernel::Compute(function)) => Callee::Kernel(function),
            None => {
                let copied: usize = op.operands.iter().map(bytes).sum::<Option<_>>()?;
                let stands_alone = !instance.has_effects()
                    && instance.callees().is_empty()
                    && instance.shape_operands().is_empty();
                (stands_alone && copied <= tuning().loop_bytes / 16).then_some(())?;
                let bodies = bodies::of(op, &self.target.module)?;
                if !bodies.is_empty() {
                    self.taken("while.bodies");
                }
                Callee::Op(Box::new((
                    op.clone(),
                    paths::prepare(instance, &signature, isa).ok()?,
                    bodies,
                )))
            }
        };
        self.taken(if matches!(callee, Callee::Op(_)) { "while.op" } else { "while.kernel" });
        let operands = self.all_in_memory(&op.operands)?;
        let results: Vec<_> =
            op.results.iter().map(|var| self.temporary(var)).collect::<Option<_>>()?;
        self.emit(Call { callee, operands, results: results.clone() });
        Some(results.into_iter().map(Held::Memory).collect())
    }

    fn all_in_memory(&mut self, vars: &[Var]) -> Option<Vec<Place>> {
        vars.iter().map(|var| self.in_memory(var)).collect()
    }

    pub fn copy(&mut self, from: Place, to: Place) {
        let (bytes, from, to) = (self.buffers[from].bytes, self.address(from), self.address(to));
        self.copy_run(from, to, bytes);
    }

    pub fn copy_run(&mut self, from: Register, to: Register, bytes: usize) {
        self.called_work += bytes / BYTES_PER_INSTRUCTION;
        let bytes = self.index(bytes);
        self.call_address(copy_run as *const (), &[from, to, bytes], types::I64);
    }

    pub fn check_interrupt(&mut self) {
        self.emit(Call {
            callee: Callee::CheckInterrupt,
            operands: Vec::new(),
            results: Vec::new(),
        });
    }

    fn emit(&mut self, call: Call) {
        let bytes: usize = call.operands.iter().map(|&place| self.buffers[place].bytes).sum();
        self.called_work += CALL_WORK + bytes / BYTES_PER_INSTRUCTION;
        let number = self.index(self.calls.len());
        self.calls.push(call);
        let goes_on = self.call_address(make_call as *const (), &[self.run, number], types::I8);
        let next = self.b.create_block();
        self.b.ins().brif(goes_on, next, &[], self.exit, &[]);
        self.b.switch_to_block(next);
    }

    /// The vector routine of `op`, from one buffer to another; `None` if it has none.
    pub fn call_routine(&mut self, op: &Operation, from: Place, to: Place) -> Option<()> {
        let (apply, routine) = routine(op)?;
        self.taken("while.routine");
        let [routine, len] = [routine, count(&op.results[0])].map(|number| self.index(number));
        let arguments = [self.run, routine, self.address(from), self.address(to), len];
        self.called_work += CALL_WORK + count(&op.results[0]);
        self.call_address(apply, &arguments, types::I64);
        Some(())
    }

    /// `function` of an operand, or of two, where a register of the type `result` holds an `R`.
    pub fn call_unary<A, R>(
        &mut self,
        function: fn(A) -> R,
        x: Register,
        result: ir::Type,
    ) -> Register {
        #[expect(improper_ctypes_definitions, reason = "the code only passes the address on")]
        extern "C" fn apply<A, R>(function: fn(A) -> R, x: A) -> R {
            function(x)
        }
        let function = self.index(function as usize);
        self.call_address(apply::<A, R> as *const (), &[function, x], result)
    }

    pub fn call_binary<T>(
        &mut self,
        function: fn(T, T) -> T,
        x: Register,
        y: Register,
    ) -> Register {
        #[expect(improper_ctypes_definitions, reason = "the code only passes the address on")]
        extern "C" fn apply<T>(function: fn(T, T) -> T, x: T, y: T) -> T {
            function(x, y)
        }
        let (function, result) = (self.index(function as usize), self.b.func.dfg.value_type(x));
        self.call_address(apply::<T> as *const (), &[function, x, y], result)
    }

    fn call_address(
        &mut self,
        function: *const (),
        arguments: &[Register],
        result: ir::Type,
    ) -> Register {
        self.called_work += SCALAR_CALL_WORK;
        let mut signature = ir::Signature::new(self.b.func.signature.call_conv);
        signature
            .params
            .extend(arguments.iter().map(|&x| AbiParam::new(self.b.func.dfg.value_type(x))));
        signature.returns.push(AbiParam::new(result));
        let (signature, function) =
            (self.b.import_signature(signature), self.index(function.expose_provenance()));
        let call = self.b.ins().call_indirect(signature, function, arguments);
        self.b.inst_results(call)[0]
    }
}
