//! `chlo.scan`: runs a body on each slice of the inputs in turn, passing carries along.

use crate::prelude::*;

attributes! {
    pub struct Scan {
        dimension: i64,
        scan_dim_size: Option<i64>,
        is_reverse: bool = false,
        _is_associative as "is_associative": Option<bool>,
        /// The numbers of inputs and of inits.
        segments as "operandSegmentSizes": Vec<i64>,
    }
}

impl Scan {
    fn inputs(&self) -> usize {
        self.segments[0] as usize
    }

    /// The number of slices, once the types are static.
    fn steps(&self, op: &Signature) -> Result<usize> {
        let declared = || op.result(0).ok()?.shape.get(self.dimension as usize)?.size();
        let length = self.length(op)?.size().or_else(declared);
        length.ok_or_else(|| Error::runtime("nothing gives the number of steps; add scan_dim_size"))
    }

    /// The number of slices.
    fn length(&self, op: &Signature) -> Result<Dim> {
        let dimension = self.dimension as usize;
        let given = self.scan_dim_size.map_or(Dim::DYNAMIC, |size| Dim::Static(size as usize));
        op.all_tensors()?[..self.inputs()].iter().try_fold(given, |length, input| {
            require!(_, dimension < input.rank(), "dimension {dimension} is not one of {input}");
            length.meet(input.shape[dimension]).ok_or_else(|| {
                Error::invalid(format!("the scan has {length} steps, so dimension {dimension} of {input} must have that size"))
            })
        })
    }
}

impl Op for Scan {
    const NAME: &'static str = "chlo.scan";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (operands, [body]) = (op.all_tensors()?, op.regions()?);
        require!(
            _,
            matches!(self.segments[..], [inputs @ (0..), inits @ (0..)] if inputs.checked_add(inits) == Some(operands.len() as i64)),
            "operandSegmentSizes {:?} must split the {} operands into inputs and inits",
            self.segments,
            operands.len()
        );
        require!(
            _,
            self.dimension >= 0 && self.scan_dim_size.is_none_or(|size| size >= 0),
            "dimension and scan_dim_size must not be negative"
        );
        let (dimension, length) = (self.dimension as usize, self.length(op)?);
        let (inputs, inits) = operands.split_at(self.inputs());
        let slices = inputs.iter().map(|input| input.with_shape(input.shape.without(&[dimension])));
        let wanted: Vec<Type> =
            slices.chain(inits.iter().copied().cloned()).map(Type::from).collect();
        let all_fit = |a: &[Type], b: &[Type]| {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.compatible(b))
        };
        let (arguments, returns) = (body.argument_types(), body.return_types());
        require!(
            _,
            all_fit(&arguments, &wanted),
            "the body must take ({}), not ({})",
            joined(&wanted),
            joined(&arguments)
        );
        let (outputs, carries) = returns.split_at(returns.len().saturating_sub(inits.len()));
        require!(
            _,
            all_fit(carries, &wanted[inputs.len()..]),
            "the body must return the carries ({}) last, but returns ({})",
            joined(inits),
            joined(&returns)
        );
        require!(_, !inputs.is_empty() || !outputs.is_empty(), "needs an input or an output");
        let stacked = |slice: &Type| {
            let Some(slice) = slice.as_tensor().filter(|slice| dimension <= slice.rank()) else {
                return Err(Error::invalid(format!(
                    "outputs of {slice} cannot be stacked along dimension {dimension}"
                )));
            };
            let (before, after) = slice.shape.split_at(dimension);
            Ok(slice.with_shape(Shape::from_iter([before, &[length], after].concat())).into())
        };
        let outputs: Vec<Type> = outputs.iter().map(stacked).collect::<Result<_>>()?;
        Ok(Inferred::all("", outputs.into_iter().chain(carries.iter().cloned())))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (dimension, length) = (self.dimension as usize, self.steps(&io.signature())?);
        let start = |rank: usize, index| {
            Index::from_iter((0..rank).map(|d| if d == dimension { index } else { 0 }))
        };
        let mut carries = io.operands.split_off(self.inputs());
        let mut outputs: Vec<Tensor> = Vec::new();
        for step in 0..length {
            let index = if self.is_reverse { length - 1 - step } else { step };
            let (mut values, carried) = (Vec::new(), carries.len());
            for input in (0..self.inputs()).map(|input| io.operand(input)) {
                let mut shape = input.shape().to_vec();
                shape[dimension] = 1;
                let slice = input.slice(&start(shape.len(), index), &shape)?;
                shape.remove(dimension);
                values.push(slice.reshaped(&shape).into());
            }
            values.append(&mut carries);
            io.executor.call_region(0, &mut values)?;
            carries = values.split_off(values.len() - carried);
            for (position, slice) in values.iter().filter_map(Value::as_tensor).enumerate() {
                let mut shape = slice.shape().to_vec();
                shape.insert(dimension, length);
                if step == 0 {
                    outputs.push(Tensor::allocate(slice.element_type(), &shape)?);
                } else if outputs[position].shape() != shape {
                    return Err(Error::runtime(format!(
                        "output {position} changes its shape at step {step}, to {}",
                        slice.ty()
                    )));
                }
                shape[dimension] = 1;
                outputs[position]
                    .update_slice(&start(shape.len(), index), &slice.clone().reshaped(&shape));
            }
        }
        if length == 0 {
            let count = io.result_count() - carries.len();
            outputs = (0..count).map(|index| io.new_result(index)).collect::<Result<_>>()?;
        }
        io.output_all(outputs)?;
        io.output_all(carries)
    }
}

impl Costed for Scan {
    fn cost(&self, op: &Signature) -> Cost {
        let elements = op.regions[0].operations.iter().flat_map(|step| &step.results);
        let elements = elements.filter_map(|var| var.ty().as_tensor()?.shape.element_count());
        let length = self.steps(op).unwrap_or(1);
        Cost::streaming(op)
            .with_flops(length as f64 * elements.map(|count| count as f64).sum::<f64>())
    }
}

impl Accurate for Scan {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        super::combiner::accuracy_of(&op.regions[0], self.steps(op).unwrap_or(1))
    }
}

impl Differentiable for Scan {}
