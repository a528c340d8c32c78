//! The SIMD kernels of a body, applied to tensors.

use bytemuck::{cast_slice, cast_slice_mut};
use shlo_kernels::Isa;
use shlo_kernels::reduce::{
    Axis, Body, Reducer, Reducible, WindowAxis, for_each_extreme, locate_extremes,
};

use shlo_ops::reduction::Operator;
use shlo_ops::tensor::{Tensor, Word};
use shlo_ops::types::ElementType;

/// A [`Reducer`] with its element type erased.
pub(super) trait Kernels: Send + Sync {
    fn identity(&self) -> Word;
    fn reduce(&self, input: &[u8], axis: Axis, init: Word, result: &mut [u8]);
    fn reduce_squares(&self, input: &[u8], axis: Axis, init: Word, result: &mut [u8]) -> bool;
    fn cumulative(
        &self,
        input: &Tensor,
        axis: Axis,
        init: Word,
        reverse: bool,
        result: &mut Tensor,
    );
    fn windows(&self, input: &Tensor, axes: &[WindowAxis], init: Word, result: &mut Tensor);
    fn for_each_extreme(&self, row: &[u8], found: &mut dyn FnMut(usize));
    fn locate(&self, input: &[u8], axis: Axis, init: Word, found: &mut [u32]);
}

impl<T: Reducible> Kernels for Reducer<T> {
    fn identity(&self) -> Word {
        Word::new(self.identity())
    }

    fn reduce(&self, input: &[u8], axis: Axis, init: Word, result: &mut [u8]) {
        self.reduce(cast_slice(input), axis, init.get(), cast_slice_mut(result));
    }

    fn reduce_squares(&self, input: &[u8], axis: Axis, init: Word, result: &mut [u8]) -> bool {
        self.reduce_squares(cast_slice(input), axis, init.get(), cast_slice_mut(result))
    }

    fn cumulative(
        &self,
        input: &Tensor,
        axis: Axis,
        init: Word,
        reverse: bool,
        result: &mut Tensor,
    ) {
        self.cumulative(input.data(), axis, init.get(), reverse, result.data_mut());
    }

    fn windows(&self, input: &Tensor, axes: &[WindowAxis], init: Word, result: &mut Tensor) {
        self.windows(input.data(), axes, init.get(), result.data_mut());
    }

    fn for_each_extreme(&self, row: &[u8], found: &mut dyn FnMut(usize)) {
        for_each_extreme(self, cast_slice(row), found);
    }

    fn locate(&self, input: &[u8], axis: Axis, init: Word, found: &mut [u32]) {
        locate_extremes(self, cast_slice(input), axis, init.get(), found);
    }
}

/// The kernels of `operator` on `element`, if there are any.
pub(super) fn find(isa: Isa, operator: Operator, element: ElementType) -> Option<Box<dyn Kernels>> {
    fn boxed<T: Reducible>(isa: Isa, body: Body) -> Option<Box<dyn Kernels>> {
        Some(Box::new(T::reducer(isa, body)?))
    }
    let body = match (operator, element) {
        (Operator::Add, _) => Body::Add,
        (Operator::Multiply, _) => Body::Multiply,
        (Operator::Maximum, _) | (Operator::Or, ElementType::Bool) => Body::Maximum,
        (Operator::Minimum, _) | (Operator::And, ElementType::Bool) => Body::Minimum,
        _ => return None,
    };
    match (element, body) {
        (ElementType::F32, _) => boxed::<f32>(isa, body),
        (ElementType::F64, _) => boxed::<f64>(isa, body),
        (ElementType::Bool | ElementType::U8, _) | (ElementType::I8, Body::Add) => {
            boxed::<u8>(isa, body)
        }
        (ElementType::I32, _) | (ElementType::U32, Body::Add) => boxed::<i32>(isa, body),
        (ElementType::I64, _) | (ElementType::U64, Body::Add) => boxed::<i64>(isa, body),
        _ => None,
    }
}
