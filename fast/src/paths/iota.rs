//! `iota` as one line of counts, repeated over the output.

use shlo_kernels::copy::StridedCopy;
use shlo_ops::shape::dynamic_iota::DynamicIota;
use shlo_ops::shape::iota::Iota;

use crate::prelude::*;

impl FastPath for Iota {
    type Plan = StridedCopy;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (output, d) = (op.result(0)?, self.iota_dimension as usize);
        let shape = Layout::allocatable(output)?.shape;
        let line = Layout::dense(&[shape[d]]).broadcast(&[d], &shape);
        Ok(Some(StridedCopy::to_dense(output.element.size(), &shape, &line.strides)))
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        let len = shape[self.iota_dimension as usize];
        let line = match element {
            ElementType::I32 | ElementType::U32 => count(element, len, |i| i as u32)?,
            ElementType::I64 | ElementType::U64 => count(element, len, |i| i as u64)?,
            ElementType::F32 => count(element, len, |i| i as f32)?,
            _ => Tensor::from_fn(element, &[len], |i| Scalar::Integer(i as i128))?,
        };
        if plan.is_contiguous() {
            return io.output(line.reshaped(shape));
        }
        let mut output = io.new_result(0)?;
        plan.run(isa, line.bytes(), 0, output.bytes_mut(), 0);
        io.output(output)
    }
}

impl FastPath for DynamicIota {
    type Plan = StridedCopy;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>> {
        self.0.plan(op, isa)
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        self.0.run(plan, isa, io)
    }
}

fn count<T: bytemuck::Pod>(
    element: ElementType,
    len: usize,
    convert: impl Fn(usize) -> T,
) -> Result<Tensor> {
    let mut line = Tensor::allocate(element, &[len])?;
    line.data_mut().iter_mut().enumerate().for_each(|(i, element)| *element = convert(i));
    Ok(line)
}
