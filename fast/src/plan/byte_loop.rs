//! A `while` over small tensors, compiled to kernels on buffers that never move.
//!
//! In such a loop, making and passing values would take longer than the arithmetic.

use super::Target;
use crate::byte_kernel::{ByteFunction, ByteKernel};
use rustc_hash::FxHashMap;
use shlo_kernels::tuning;
use shlo_ops::ir::{Operation, Region, Var};
use shlo_ops::op::Signature;
use shlo_ops::{Tensor, TensorType};

use super::trips::has_static_state;

/// Of each temporary: a cache line.
pub(crate) const ALIGNMENT: usize = 64;

/// The index of a [`Buffer`].
pub(crate) type Place = usize;

pub(crate) enum Buffer {
    Input,
    WrittenInput,
    Constant(Tensor),
    /// So many bytes of working memory.
    Temporary(usize),
}

pub(crate) struct Call {
    pub function: ByteFunction,
    pub operands: Vec<Place>,
    pub results: Vec<Place>,
}

/// Its inputs are the state, which has the first buffers, and then what the regions capture.
pub(crate) struct ByteLoop {
    pub buffers: Vec<Buffer>,
    pub temporary_bytes: usize,
    pub cond: Vec<Call>,
    pub pred: Place,
    pub body: Vec<Call>,
    /// The buffers of the state that change places with those of its next values.
    pub swaps: Vec<(Place, Place)>,
}

impl ByteLoop {
    /// That of `op`, if it is a small enough `while` whose ops all have byte kernels.
    pub(super) fn of(op: &Operation, captures: &[Var], target: &Target) -> Option<Self> {
        let ("stablehlo.while", [cond, body]) = (&*op.name, &op.regions[..]) else { return None };

        // A loop on scalars has a lane program, which is faster still.
        let is_scalar = |var: &Var| var.ty().as_tensor().is_some_and(|ty| ty.rank() == 0);
        if !has_static_state(op) || op.operands.iter().all(is_scalar) {
            return None;
        }
        let state = &op.operands;
        state.iter().chain(captures).try_for_each(|var| bytes(var).map(drop))?;

        let buffers = (0..state.len() + captures.len()).map(|_| Buffer::Input).collect();
        let places = (cond.arguments.iter().zip(0..).chain(body.arguments.iter().zip(0..)))
            .chain(captures.iter().zip(state.len()..))
            .collect();
        let mut compiler = Compiler { target, buffers, places, temporary_bytes: 0 };
        let cond_calls = compiler.region(cond, 0)?;
        let mut calls = compiler.region(body, state.len())?;
        let swaps = compiler.carry(&body.returns, &mut calls)?;
        let Compiler { buffers, places, temporary_bytes, .. } = compiler;
        let pred = places[&cond.returns[0]];
        Some(Self { buffers, temporary_bytes, cond: cond_calls, pred, body: calls, swaps })
    }
}

struct Compiler<'a> {
    target: &'a Target,
    buffers: Vec<Buffer>,
    /// A reshaped or an updated value has the place of the operand.
    places: FxHashMap<&'a Var, Place>,
    temporary_bytes: usize,
}

impl<'a> Compiler<'a> {
    /// The region may overwrite the first `own` buffers once it has no more use for them.
    fn region(&mut self, region: &'a Region, own: usize) -> Option<Vec<Call>> {
        let mut calls = Vec::new();
        (region.operations.len() <= tuning().byte_loop_bytes / ALIGNMENT).then_some(())?;
        for (index, op) in region.operations.iter().enumerate() {
            let sizes = op.results.iter().map(bytes).collect::<Option<Vec<_>>>()?;
            let mut operands: Vec<_> = op.operands.iter().map(|var| self.places[var]).collect();
            let signature = Signature {
                environment: &self.target.environment,
                ..Signature::of(op, &self.target.module)
            };
            let instance = super::create(op).ok()?;
            if let Some(elements) = op.constant_value() {
                let is_plain = elements.ty() == *op.results[0].tensor();
                self.reserve(if elements.as_splat().is_some() { sizes[0] } else { 0 })?;
                self.buffers
                    .push(Buffer::Constant(elements.to_tensor().ok().filter(|_| is_plain)?));
                self.places.insert(&op.results[0], self.buffers.len() - 1);
                continue;
            }
            let (function, results) = match ByteKernel::of(&*instance, &signature, self.target.isa)?
            {
                ByteKernel::Same => (None, vec![operands[0]]),
                ByteKernel::Compute(function) => {
                    let results = sizes.into_iter().map(|size| self.temporary(size));
                    (Some(function), results.collect::<Option<_>>()?)
                }
                ByteKernel::Update(function) => {
                    let later = region.operations[index + 1..].iter().flat_map(|op| &op.operands);
                    let mut uses = op.operands[1..].iter().chain(later).chain(&region.returns);
                    let mut target = operands.remove(0);
                    let is_needed = uses.any(|var| self.places.get(var) == Some(&target));
                    match self.buffers[target] {
                        Buffer::Temporary(_) if !is_needed => {}
                        _ if target < own && !is_needed => {
                            self.buffers[target] = Buffer::WrittenInput
                        }
                        _ => target = self.copy(target, sizes[0], &mut calls)?,
                    }
                    (Some(function), vec![target])
                }
            };
            self.places.extend(op.results.iter().zip(results.iter().copied()));
            calls.extend(function.map(|function| Call { function, operands, results }));
        }
        Some(calls)
    }

    /// Gives each part of the state that is replaced a temporary to swap with, which no other has.
    fn carry(&mut self, returns: &[Var], calls: &mut Vec<Call>) -> Option<Vec<(Place, Place)>> {
        let mut swaps: Vec<(Place, Place)> = Vec::new();
        for (state, var) in returns.iter().enumerate() {
            let (next, size) = (self.places[var], bytes(var)?);
            if next == state {
                continue;
            }
            let is_free = matches!(self.buffers[next], Buffer::Temporary(_))
                && swaps.iter().all(|&(_, taken)| taken != next);
            swaps.push((state, if is_free { next } else { self.copy(next, size, calls)? }));
            self.buffers[state] = Buffer::WrittenInput;
        }
        Some(swaps)
    }

    fn copy(&mut self, from: Place, size: usize, calls: &mut Vec<Call>) -> Option<Place> {
        let function: ByteFunction = Box::new(|from, to| to[0].copy_from_slice(from[0]));
        let to = self.temporary(size)?;
        calls.push(Call { function, operands: vec![from], results: vec![to] });
        Some(to)
    }

    fn temporary(&mut self, size: usize) -> Option<Place> {
        self.reserve(size)?;
        self.buffers.push(Buffer::Temporary(size));
        Some(self.buffers.len() - 1)
    }

    fn reserve(&mut self, size: usize) -> Option<()> {
        self.temporary_bytes += size.next_multiple_of(ALIGNMENT);
        (self.temporary_bytes <= tuning().byte_loop_bytes).then_some(())
    }
}

/// Those of a static tensor that has elements, and that some memory could hold.
fn bytes(var: &Var) -> Option<usize> {
    let TensorType { shape, element } = var.ty().as_tensor()?;
    let count = shape.element_count().filter(|count| (1..1 << 48).contains(count))?;
    Some(count * element.size())
}
