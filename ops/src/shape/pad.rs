//! `pad`: puts a value around and between the elements of a tensor; negative padding removes them.

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Pad {
        low as "edge_padding_low": Vec<i64>,
        high as "edge_padding_high": Vec<i64>,
        interior as "interior_padding": Vec<i64>,
    }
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
    pub fn place(&self, d: usize, i: usize) -> i128 {
        i128::from(self.low[d]) + i as i128 * (i128::from(self.interior[d]) + 1)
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

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, padding_value] = op.tensors()?;
        Self::check_operands(operand, padding_value)?;
        Ok(vec![Inferred::tensor(("C4", self.shape(operand)?), ("C1", operand.element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, (element, shape)) = (io.operand(0), io.result_type(0)?);
        let mut result = Tensor::filled(element, shape, io.operand(1).word(0))?;
        for index in IndexSpace::new(operand.shape()) {
            let inside =
                |d: usize| usize::try_from(self.place(d, index[d])).ok().filter(|&i| i < shape[d]);
            if let Some(result_index) = (0..shape.len()).map(inside).collect::<Option<Index>>() {
                result.set(&result_index, operand.get(&index));
            }
        }
        io.output(result)
    }
}

impl Costed for Pad {}

impl Accurate for Pad {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Pad {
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

/// Which of `size` elements lies at `position`, once they are `dilation` apart and have `low` padding
/// before them; `None` if padding lies there.
pub fn unpadded(position: i128, low: i128, dilation: i128, size: usize) -> Option<usize> {
    let dilated = Some(position - low).filter(|dilated| dilated % dilation == 0)?;
    usize::try_from(dilated / dilation).ok().filter(|&coordinate| coordinate < size)
}
