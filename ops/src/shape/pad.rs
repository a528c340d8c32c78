//! `pad`: puts a value around and between the elements of a tensor; negative padding removes them.

use shlo_kernels::copy::StridedCopy;

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Pad {
        pub low as "edge_padding_low": Vec<i64>,
        pub high as "edge_padding_high": Vec<i64>,
        pub interior as "interior_padding": Vec<i64>,
    }
}

/// The copies that make the result: the padding value into each border, then the operand.
pub struct Padding {
    /// Each with its offset in the result.
    borders: Vec<(StridedCopy, usize)>,
    /// With its offsets in the operand and in the result.
    kept: (StridedCopy, usize, usize),
}

impl Pad {
    /// Checks the operands, whose constraints `dynamic_pad` numbers alike.
    pub fn check_operands(operand: &TensorType, padding_value: &TensorType) -> Result<()> {
        require_data("I1", operand)?;
        require!(
            I2,
            padding_value.rank() == 0,
            "the padding value must have rank 0, but is a {padding_value}"
        );
        require!(
            C1,
            padding_value.element == operand.element,
            "{operand} and {padding_value} must have one element type"
        );
        Ok(())
    }

    pub fn check_interior(interior: &[i64]) -> Result<()> {
        require!(
            C3,
            interior.iter().all(|&padding| padding >= 0),
            "interior padding {interior:?} must not be negative"
        );
        Ok(())
    }

    /// Checks the amounts, and gives the result's shape.
    pub fn shape(&self, operand: &TensorType) -> Result<Shape> {
        let Self { low, high, interior } = self;
        require!(
            C2,
            [low, high, interior].iter().all(|list| list.len() == operand.rank()),
            "low {low:?}, high {high:?} and interior {interior:?} padding must each have one entry for each dimension of {operand}"
        );
        Self::check_interior(interior)?;
        let padded = |(d, dim): (usize, &Dim)| {
            let [low, high, interior] = [low[d], high[d], interior[d]].map(i128::from);
            dim.map(|size| size + low + (size - 1).max(0) * interior + high).ok_or_else(|| {
                Error::constraint("C4", format!("the padding gives dimension {d} of {operand} a size that is negative or too large"))
            })
        };
        operand.shape.iter().enumerate().map(padded).collect()
    }

    /// Where the operand's coordinate `i` along `d` lands, perhaps outside the result.
    fn place(&self, d: usize, i: usize) -> i128 {
        i128::from(self.low[d]) + i as i128 * (i128::from(self.interior[d]) + 1)
    }

    /// The spec's formula.
    pub fn apply(&self, operand: &Tensor, padding_value: Word, shape: &[usize]) -> Result<Tensor> {
        let mut result = Tensor::filled(operand.element_type(), shape, padding_value)?;
        for (position, index) in IndexSpace::new(operand.shape()).enumerate() {
            let inside =
                |d: usize| usize::try_from(self.place(d, index[d])).ok().filter(|&i| i < shape[d]);
            if let Some(result_index) = (0..shape.len()).map(inside).collect::<Option<Index>>() {
                result.set_word(linear_index(shape, &result_index), operand.word(position));
            }
        }
        Ok(result)
    }
}

impl Padding {
    fn new(pad: &Pad, op: &Signature) -> Result<Self> {
        let (operand, result) =
            (Layout::allocatable(op.tensor(0)?)?, Layout::allocatable(op.result(0)?)?);
        let (size, rank) = (op.tensor(0)?.element.size(), operand.shape.len());
        // The operand's elements that survive: the first, where it lands, and how many.
        let (mut from, mut to, mut kept, mut steps) = (vec![], vec![], vec![], vec![]);
        for d in 0..rank {
            let step = i128::from(pad.interior[d]) + 1;
            let before = |limit: usize| {
                let room = (limit as i128 - pad.place(d, 0)).max(0);
                ((room + step - 1) / step).min(operand.shape[d] as i128) as usize
            };
            from.push(before(0));
            to.push(pad.place(d, before(0)) as usize);
            kept.push(before(result.shape[d]) - before(0));
            steps.push(step as isize);
        }
        let (ones, zeros) = (vec![1; rank], vec![0; rank]);
        let fill = |start: &[usize], shape: &[usize]| {
            let border = result.sliced(start, &ones, shape);
            (StridedCopy::new(size, shape, &zeros, &border.strides), border.offset)
        };
        let (mut start, mut shape) = (vec![0; rank], result.shape.clone());
        let mut borders = Vec::new();
        if kept.contains(&0) || steps != ones {
            borders.push(fill(&start, &shape));
        } else {
            for d in 0..rank {
                for range in [0..to[d], to[d] + kept[d]..result.shape[d]] {
                    (start[d], shape[d]) = (range.start, range.len());
                    borders.extend((!range.is_empty()).then(|| fill(&start, &shape)));
                }
                (start[d], shape[d]) = (to[d], kept[d]);
            }
        }
        let (from, to) = (operand.sliced(&from, &ones, &kept), result.sliced(&to, &steps, &kept));
        let copy = StridedCopy::new(size, &kept, &from.strides, &to.strides);
        Ok(Self { borders, kept: (copy, from.offset, to.offset) })
    }
}

impl Op for Pad {
    const NAME: &'static str = "stablehlo.pad";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named("low", "edge_padding_low", Form::Integers),
            Piece::Named("high", "edge_padding_high", Form::Integers),
            Piece::Named("interior", "interior_padding", Form::Integers),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3", "C4"];

    type Plan = Padding;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, padding_value] = op.tensors()?;
        Self::check_operands(operand, padding_value)?;
        Ok(vec![Inferred::tensor(("C4", self.shape(operand)?), ("C1", operand.element))])
    }

    fn forwarded_operand(&self, _: &Signature) -> Option<usize> {
        self.low.iter().chain(&self.high).chain(&self.interior).all(|&size| size == 0).then_some(0)
    }

    fn prepare(&self, op: &Signature) -> Result<Padding> {
        Padding::new(self, op)
    }

    fn evaluate(&self, _: &Padding, io: &mut Io) -> Result<()> {
        let result = self.apply(io.operand(0), io.operand(1).word(0), io.result_type(0)?.1)?;
        io.output(result)
    }

    fn fast(&self, plan: &Padding, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        for (border, offset) in &plan.borders {
            border.run(io.isa(), io.operand(1).bytes(), 0, result.bytes_mut(), *offset);
        }
        let (copy, from, to) = &plan.kept;
        copy.run(io.isa(), io.operand(0).bytes(), *from, result.bytes_mut(), *to);
        io.output(result)
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, cotangent) = (op.operand(0).tensor(), op.cotangent());
        let rank = operand.rank();
        let negated =
            |list: &[i64]| list.iter().map(|amount| amount.saturating_neg()).collect::<Vec<_>>();
        let zero = b.splat_like(op.operand(1), 0.0)?;
        let spread =
            b.pad(cotangent, &zero, [&negated(&self.low), &negated(&self.high), &vec![0; rank]])?;
        let strides: Index =
            self.interior.iter().map(|&gap| gap.saturating_add(1) as usize).collect();
        let mut gradients =
            vec![Some(b.slice(&spread, &vec![0; rank], &spread.tensor().sizes(), &strides)?)];
        if op.wanted[1] {
            let no = b.splat(&operand.with_element(ElementType::Bool), 0.0)?;
            let yes = b.splat(&TensorType::scalar(ElementType::Bool), 1.0)?;
            let is_padding = b.pad(&no, &yes, [&self.low, &self.high, &self.interior])?;
            let zeros = b.splat_like(cotangent, 0.0)?;
            let masked = b.op("select", &[&is_padding, cotangent, &zeros])?;
            gradients.push(Some(b.sum(&masked, &(0..rank).collect::<Index>())?));
        }
        Ok(gradients)
    }
}

impl Builder<'_> {
    /// `amounts` are the low, high and interior padding.
    pub fn pad(&mut self, operand: &Var, padding_value: &Var, amounts: [&[i64]; 3]) -> Result<Var> {
        let names = ["edge_padding_low", "edge_padding_high", "interior_padding"];
        self.op_with(
            "pad",
            &[operand, padding_value],
            names.into_iter().zip(amounts.map(Attribute::array)),
        )
    }
}
