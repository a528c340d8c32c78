//! `chlo.top_k`: the `k` largest elements along the last dimension, and their indices.
//!
//! Floats have IEEE 754's total order, and of equal elements the first comes first.

use crate::elementwise::compare::total_order;
use crate::prelude::*;

attributes! {
    pub struct TopK {
        k: i64,
        /// shlo always keeps ties in order.
        _is_stable as "is_stable": bool = true,
    }
}

impl Op for TopK {
    const NAME: &'static str = "chlo.top_k";
    const KIND: Kind = Kind::TopK;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Group(&[
            Piece::Operands,
            Piece::Named("k", "k", Form::I64),
            Piece::Optional(&Piece::Named("is_stable", "is_stable", Form::Any)),
        ])],
        Types::Arrow,
    );
    const TYPES: TypeSet =
        TypeSet::BOOLEAN.or(TypeSet::INTEGER).or(TypeSet::FLOAT).or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], k) = (op.tensors()?, self.k);
        require!(
            _,
            Self::TYPES.contains(operand.element),
            "the operand must be {}, not {}",
            Self::TYPES,
            operand.element
        );
        let mut shape = operand.shape.clone();
        let Some(last) = shape.last_mut() else {
            return Err(Error::invalid(format!(
                "the operand needs a dimension, but is a {operand}"
            )));
        };
        require!(
            _,
            k >= 0 && last.allows(|size| k as usize <= size),
            "k is {k}, but must be from 0 to the last dimension of {operand}"
        );
        require!(
            _,
            last.allows(|size| size <= 1 << 31),
            "the last dimension of {operand} is too long for i32 indices"
        );
        *last = Dim::Static(k as usize);
        let values = operand.with_shape(shape);
        Ok(Inferred::all("", [values.clone().into(), values.with_element(ElementType::I32).into()]))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, mut values, mut indices) =
            (io.operand(0), io.new_result(0)?, io.new_result(1)?);
        let (element, last) = (operand.element_type(), operand.rank() - 1);
        for row in IndexSpace::new(&operand.shape()[..last]) {
            let at = |column: usize| Index::from_iter(row.iter().copied().chain([column]));
            let mut order = Vec::from_iter(0..operand.shape()[last]);
            order.sort_by(|&a, &b| total_order(element, operand.get(&at(b)), operand.get(&at(a))));
            for (rank, &column) in order[..self.k as usize].iter().enumerate() {
                values.set(&at(rank), operand.get(&at(column)));
                indices.set(&at(rank), Word::new(column as i32));
            }
        }
        io.output_all([values, indices])
    }

    fn decompose(
        &self,
        _: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        let operand = operands[0].tensor();
        let Some(mut limits) = operand.shape.sizes() else { return Ok(None) };
        let last = limits.len() - 1;
        let iota = [("iota_dimension", Attribute::integer(last as i64))];
        let indices = b.typed("iota", &[], iota, operand.with_element(ElementType::I32))?;
        let elements = [operand.element, operand.element, ElementType::I32, ElementType::I32];
        let comparator = b.region(
            elements.map(|element| TensorType::scalar(element).into()),
            |b, arguments| {
                let direction = (
                    "comparison_direction",
                    Attribute::enumeration("stablehlo.comparison_direction", "GT"),
                );
                let total = (
                    "compare_type",
                    Attribute::enumeration("stablehlo.comparison_type", "TOTALORDER"),
                );
                let attributes =
                    [direction].into_iter().chain(operand.element.is_float().then_some(total));
                Ok(vec![b.op_with("compare", &[&arguments[0], &arguments[1]], attributes)?])
            },
        )?;
        let attributes =
            [("dimension", Attribute::integer(last as i64)), ("is_stable", Attribute::Bool(true))];
        let sorted =
            b.emit("sort", &[&operands[0], &indices], attributes, vec![comparator], None)?;
        limits[last] = self.k as usize;
        let first_k = |var| b.slice(var, &vec![0; last + 1], &limits, &vec![1; last + 1]);
        sorted.iter().map(first_k).collect::<Result<_>>().map(Some)
    }
}

impl Costed for TopK {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for TopK {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for TopK {}
