//! `iota`: counts up from zero along one dimension.

use shlo_kernels::copy::StridedCopy;

use crate::prelude::*;

attributes! {
    pub struct Iota { pub iota_dimension: i64 }
}

impl Iota {
    /// Checks the constraints, which `dynamic_iota` numbers alike.
    pub fn check(&self, output: &TensorType) -> Result<Inferred> {
        let (dimension, types) = (self.iota_dimension, Self::TYPES);
        require!(_, types.contains(output.element), "the elements of {output} must be {types}");
        require!(
            C1,
            (dimension as usize) < output.rank(),
            "{dimension} must be a dimension of {output}"
        );
        Ok(Inferred::new("", output.clone()))
    }
}

impl Op for Iota {
    const NAME: &'static str = "stablehlo.iota";
    const SYNTAX: Syntax =
        Syntax::new(&[Piece::Named("dim", "iota_dimension", Form::I64)], Types::Result);
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &["C1"];
    const DEQUANTIZES: bool = true;

    /// Repeats one line of counts over the output.
    type Plan = StridedCopy;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([], output) = (op.operands()?, op.result(0)?);
        require!(
            _,
            output.shape.is_static(),
            "the output must be static, not {output}; use dynamic_iota"
        );
        Ok(vec![self.check(output)?])
    }

    fn prepare(&self, op: &Signature) -> Result<StridedCopy> {
        let (output, d) = (op.result(0)?, self.iota_dimension as usize);
        let shape = Layout::allocatable(output)?.shape;
        let line = Layout::dense(&[shape[d]]).broadcast(&[d], &shape);
        Ok(StridedCopy::to_dense(output.element.size(), &shape, &line.strides))
    }

    fn evaluate(&self, _: &StridedCopy, io: &mut Io) -> Result<()> {
        let mut output = io.new_result(0)?;
        for (position, index) in IndexSpace::new(output.shape()).enumerate() {
            let count = Scalar::Integer(index[self.iota_dimension as usize] as i128);
            output.set_word(position, count.encode(output.element_type()));
        }
        io.output(output)
    }

    fn fast(&self, plan: &StridedCopy, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        let len = if shape.contains(&0) { 0 } else { shape[self.iota_dimension as usize] };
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
        plan.run(io.isa(), line.bytes(), 0, output.bytes_mut(), 0);
        io.output(output)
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
