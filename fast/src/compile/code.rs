//! The machine code of a loop, and the memory that it runs on.
#![allow(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::Mutex;

use cranelift_codegen::ir::{AbiParam, types};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::Module;
use shlo_ops::ir::Operation;
use shlo_ops::op::Executor;
use smallvec::SmallVec;

use super::calls::Call;
use super::compiler::Compiler;
use super::values::{ALIGNMENT, Buffer, Storage};
use crate::elementwise::functions::VectorRoutine;
use crate::plan::Target;
use crate::prelude::*;

/// Takes the address of each buffer, and stops early if a call fails. Temporaries of one size may trade theirs.
type Entry = unsafe extern "C" fn(*mut Run, *mut *mut u8);

/// Its first buffers are the state and then what the regions capture.
pub(crate) struct CompiledLoop {
    entry: Entry,
    buffers: Vec<Buffer>,
    calls: Vec<Call>,
    temporary_bytes: usize,
    _pages: Pages,
}

/// Owns the pages that hold the code.
struct Pages(Mutex<Option<JITModule>>);

impl Drop for Pages {
    fn drop(&mut self) {
        if let Ok(Some(module)) = self.0.get_mut().map(Option::take) {
            // SAFETY: only the `CompiledLoop` that holds these pages knows where the code is.
            unsafe { module.free_memory() };
        }
    }
}

impl CompiledLoop {
    /// `None` too where the system allows no code to be made.
    pub(super) fn new(op: &Operation, captures: &[Var], target: &Target) -> Option<Self> {
        let mut flags = settings::builder();
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        flags.set("enable_verifier", verifies).and(flags.set("opt_level", "speed")).ok()?;
        flags.enable("enable_probestack").and(flags.set("probestack_strategy", "inline")).ok()?;
        let isa = cranelift_native::builder_with_options(target.isa.has_fma()).ok()?;
        let isa =
            isa.finish(settings::Flags::new(flags)).ok().filter(|isa| isa.pointer_bits() == 64)?;
        let module =
            JITModule::new(JITBuilder::with_isa(isa, cranelift_module::default_libcall_names()));
        let mut pages = Pages(Mutex::new(Some(module)));
        let module = pages.0.get_mut().ok()?.as_mut()?;

        let (mut context, mut scratch) = (module.make_context(), FunctionBuilderContext::new());
        context.func.signature.params = vec![AbiParam::new(types::I64); 2];
        let mut compiler =
            Compiler::new(FunctionBuilder::new(&mut context.func, &mut scratch), target);
        compiler.outermost_loop(op, captures)?;
        let Compiler { b, buffers, calls, temporary_bytes, .. } = compiler;
        b.finalize(module.target_config());

        let id = module.declare_anonymous_function(&context.func.signature).ok()?;
        let defined = module.define_function(id, &mut context);
        debug_assert!(defined.is_ok(), "{defined:?}");
        defined.ok()?;
        module.finalize_definitions().ok()?;
        // SAFETY: the function has the platform's calling convention, and those two parameters.
        let entry =
            unsafe { std::mem::transmute::<*const u8, Entry>(module.get_finalized_function(id)) };
        Some(Self { entry, buffers, calls, temporary_bytes, _pages: pages })
    }

    /// Takes `state` to the end of the loop.
    pub fn run(
        &self,
        state: &mut Vec<Value>,
        captured: Vec<Value>,
        target: &Target,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        taken("while.compiled");
        let count = state.len();
        let prepare = |(value, buffer): (Value, &Buffer)| {
            let tensor = value.into_tensor().filter(|tensor| tensor.bytes().len() == buffer.bytes);
            let tensor = tensor.expect("the inputs are tensors of their static types");
            if matches!(buffer.storage, Storage::WrittenInput) {
                tensor.into_writable()
            } else {
                Ok(tensor)
            }
        };
        let mut inputs: Vec<_> = state
            .drain(..)
            .chain(captured)
            .zip(&self.buffers)
            .map(prepare)
            .collect::<Result<_>>()?;
        let mut memory = Tensor::allocate(ElementType::U8, &[self.temporary_bytes.max(ALIGNMENT)])?;
        let temporaries = memory.bytes_mut().as_mut_ptr();
        let address = |(place, buffer): (usize, &Buffer)| match &buffer.storage {
            Storage::Input => inputs[place].bytes().as_ptr().cast_mut(),
            Storage::WrittenInput => inputs[place].bytes_mut().as_mut_ptr(),
            Storage::Constant(tensor) => tensor.bytes().as_ptr().cast_mut(),
            Storage::Temporary { offset } => temporaries.wrapping_add(*offset),
        };
        let mut table: Vec<_> = self.buffers.iter().enumerate().map(address).collect();
        let addresses = table.as_mut_ptr();
        let mut run = Run { compiled: self, addresses, target, executor, outcome: Ok(Ok(())) };
        // SAFETY: each buffer has its size. The code clamps or checks every index that it computes,
        // and writes only to temporaries and to written inputs.
        unsafe { (self.entry)(&mut run, addresses) };
        run.outcome.unwrap_or_else(|panic| resume_unwind(panic))?;
        state.extend(inputs.into_iter().take(count).map(Value::from));
        Ok(())
    }
}

/// What the code passes back when it makes a call.
pub(super) struct Run<'a> {
    compiled: &'a CompiledLoop,
    addresses: *mut *mut u8,
    target: &'a Target,
    executor: &'a mut dyn Executor,
    /// Of the last call. A panic cannot unwind through the code, so it waits here.
    outcome: std::thread::Result<Result<()>>,
}

/// # Safety
/// Both runs of `bytes` must lie within buffers of the loop, and the second in one that may be written.
pub(super) unsafe extern "C" fn copy_run(from: *const u8, to: *mut u8, bytes: usize) -> *mut u8 {
    // SAFETY: the caller's promise.
    unsafe { to.copy_from(from, bytes) };
    to
}

/// # Safety
/// There must be `len` elements at `from` and at `to`, in two buffers of the loop, the second a temporary.
#[expect(improper_ctypes_definitions, reason = "the code only passes the address on")]
pub(super) unsafe extern "C" fn run_routine<T>(
    run: &Run,
    routine: VectorRoutine<T>,
    from: *const T,
    to: *mut T,
    len: usize,
) -> *mut T {
    // SAFETY: the caller's promise.
    unsafe { routine(run.target.isa, from_raw_parts(from, len), from_raw_parts_mut(to, len)) };
    to
}

/// Makes the call with this number, and tells whether the loop may go on.
pub(super) extern "C" fn make_call(run: &mut Run, number: usize) -> bool {
    let Run { compiled, addresses, target, .. } = *run;
    let call = &compiled.calls[number];
    let (mut operands, mut results) =
        (SmallVec::<[&[u8]; 8]>::new(), SmallVec::<[&mut [u8]; 4]>::new());
    for &place in &call.operands {
        // SAFETY: the buffer has that size, and no result of the call lies in it.
        operands
            .push(unsafe { from_raw_parts(*addresses.add(place), compiled.buffers[place].bytes) });
    }
    for &place in &call.results {
        // SAFETY: the buffer has that size, may be written, and is named once in the call.
        results.push(unsafe {
            from_raw_parts_mut(*addresses.add(place), compiled.buffers[place].bytes)
        });
    }
    let executor = &mut *run.executor;
    run.outcome =
        catch_unwind(AssertUnwindSafe(|| call.make(&operands, &mut results, target, executor)));
    matches!(run.outcome, Ok(Ok(())))
}
