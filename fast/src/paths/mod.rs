//! The fast path of each op. An op that has none runs its `evaluate`.

mod bitcast_convert;
mod concatenate;
mod dynamic_slice;
mod fft;
mod indexing;
mod iota;
pub(crate) mod pad;
pub(crate) mod products;
pub(crate) mod reduction;
mod rng_bit_generator;
mod solvers;
mod views;
mod writable;

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use shlo_ops as ops;
use shlo_ops::op::{AnyOp, Evaluate, Prepared};
use smallvec::SmallVec;

pub(crate) use self::concatenate::{FusedConcatenate, alternates};
pub(crate) use self::dynamic_slice::{is_run, prepare_lent_slice};
use self::views::ViewCopy;
use crate::elementwise;
use crate::plan::fusion;
use crate::prelude::*;

/// A way to get the bits of an op's `evaluate` sooner.
pub(crate) trait FastPath: Op {
    /// All that can be reused from one run to the next.
    type Plan: Send + Sync + 'static;

    /// Plans for static operand types; `None` leaves the op to its `evaluate`. An op without regions
    /// is not asked if all its results are empty.
    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>>;

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()>;

    /// [`FastPath::run`] on bare bytes, for a compiled loop to call.
    fn byte_kernel(&self, _op: &Signature, _isa: Isa) -> Option<ByteKernel> {
        None
    }
}

const PATHS: &[Entry] = &[
    Entry::of::<ops::custom_call::CustomCall>(),
    Entry::of::<ops::custom_call::Lapack>(),
    Entry::of::<ops::elementwise::bitcast_convert::BitcastConvert>(),
    Entry::of::<ops::indexing::dynamic_gather::DynamicGather>(),
    Entry::of::<ops::indexing::gather::Gather>(),
    Entry::of::<ops::indexing::scatter::Scatter>(),
    Entry::of::<ops::indexing::torch_index_select::TorchIndexSelect>(),
    Entry::of::<ops::linear_algebra::convolution::Convolution>(),
    Entry::of::<ops::linear_algebra::dot::Dot>(),
    Entry::of::<ops::linear_algebra::dot_general::DotGeneral>(),
    Entry::of::<ops::linear_algebra::dynamic_conv::DynamicConv>(),
    Entry::of::<ops::linear_algebra::einsum::Einsum>(),
    Entry::of::<ops::linear_algebra::ragged_dot::RaggedDot>(),
    Entry::of::<ops::linear_algebra::unary_einsum::UnaryEinsum>(),
    Entry::of::<ops::random::rng_bit_generator::RngBitGenerator>(),
    Entry::of::<ops::reduction::reduce::Reduce>(),
    Entry::of::<ops::reduction::reduce_window::ReduceWindow>(),
    Entry::of::<ops::reduction::select_and_scatter::SelectAndScatter>(),
    Entry::of::<ops::reduction::sort::Sort>(),
    Entry::of::<ops::reduction::top_k::TopK>(),
    Entry::of::<ops::shape::concatenate::Concatenate>(),
    Entry::of::<ops::shape::dynamic_broadcast_in_dim::DynamicBroadcastInDim>(),
    Entry::of::<ops::shape::dynamic_iota::DynamicIota>(),
    Entry::of::<ops::shape::dynamic_pad::DynamicPad>(),
    Entry::of::<ops::shape::dynamic_slice::DynamicSlice>(),
    Entry::of::<ops::shape::dynamic_update_slice::DynamicUpdateSlice>(),
    Entry::of::<ops::shape::iota::Iota>(),
    Entry::of::<ops::shape::pad::Pad>(),
    Entry::of::<ops::shape::real_dynamic_slice::RealDynamicSlice>(),
    Entry::of::<ops::solvers::cholesky::Cholesky>(),
    Entry::of::<ops::solvers::fft::Fft>(),
    Entry::of::<ops::solvers::triangular_solve::TriangularSolve>(),
    Entry::of::<FusedConcatenate>(),
    Entry::of::<products::FusedDot>(),
    Entry::of::<products::FusedEpilogue>(),
    Entry::of::<fusion::arg_extreme::FusedArgExtreme>(),
    Entry::of::<fusion::kernel::Fusion>(),
    Entry::of::<fusion::rows::FusedRows>(),
];

type Planner = fn(&Arc<dyn AnyOp>, &Signature, Isa) -> Result<Option<Evaluate>>;

/// A [`FastPath`] with its types erased.
struct Entry {
    name: &'static str,
    plan: Planner,
    byte_kernel: fn(&dyn AnyOp, &Signature, Isa) -> Option<ByteKernel>,
}

impl Entry {
    const fn of<T: FastPath>() -> Self {
        fn typed<T: Op>(instance: &dyn AnyOp) -> &T {
            instance.downcast().expect("the entry has the op's name")
        }
        Self {
            name: T::NAME,
            plan: |instance, op, isa| {
                let Some(plan) = typed::<T>(&**instance).plan(op, isa)? else { return Ok(None) };
                taken(T::NAME);
                let instance = instance.clone();
                Ok(Some(Box::new(move |io| typed::<T>(&*instance).run(&plan, isa, io))))
            },
            byte_kernel: |instance, op, isa| typed::<T>(instance).byte_kernel(op, isa),
        }
    }

    fn find(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Entry>> =
            LazyLock::new(|| PATHS.iter().map(|entry| (entry.name, entry)).collect());
        BY_NAME.get(name).copied()
    }
}

/// Whether the op called `name` has a path of its own, or steps for a lane program.
pub fn has_fast_path(name: &str) -> bool {
    Entry::find(name).is_some() || elementwise::runs_alone(name)
}

/// The op with the best path that it has for these types.
pub(crate) fn prepare(instance: &Arc<dyn AnyOp>, op: &Signature, isa: Isa) -> Result<Prepared> {
    let as_view = |copy: ViewCopy| -> Evaluate { Box::new(move |io| copy.run(isa, io)) };
    Prepared::with(instance, op, &|| match Entry::find(instance.name()) {
        Some(entry) => (entry.plan)(instance, op, isa),
        None if elementwise::runs_alone(instance.name()) => Ok(as_lanes(&**instance, op, isa)),
        None => Ok(ViewCopy::of(&**instance, op).map(as_view)),
    })
}

pub(crate) fn byte_kernel(instance: &dyn AnyOp, op: &Signature, isa: Isa) -> Option<ByteKernel> {
    (Entry::find(instance.name())?.byte_kernel)(instance, op, isa)
}

fn as_lanes(instance: &dyn AnyOp, op: &Signature, isa: Isa) -> Option<Evaluate> {
    let program = elementwise::program(instance, op)?;
    taken("lanes");
    Some(Box::new(move |io| {
        let mut result = io.new_result(0)?;
        let sources: SmallVec<[Source; 3]> =
            (0..io.operands.len()).map(|index| io.operand(index).into()).collect();
        program.run(isa, result.len(), &sources, &mut [result.bytes_mut()]);
        drop(sources);
        io.output(result)
    }))
}
