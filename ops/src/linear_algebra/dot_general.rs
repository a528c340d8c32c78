//! `dot_general`: dot products between slices of two tensors.

use super::algorithm::{DotAlgorithm, Precision, check_precision_config};
use super::arithmetic::{self, Arithmetic};
use super::dot_dimensions::DotDimensions;
use super::dot_extensions::{BlockScalingConfig, Side, SparsityConfig};
use super::quantized;
use crate::prelude::*;

attributes! {
    pub struct DotGeneral {
        dimensions as "dot_dimension_numbers": DotDimensions,
        precision_config: Vec<Precision> = Vec::new(),
        algorithm: Option<DotAlgorithm>,
        block_scaling_config: Option<BlockScalingConfig>,
        sparsity_config: Option<SparsityConfig>,
    }
}

impl Op for DotGeneral {
    const NAME: &'static str = "stablehlo.dot_general";
    const KIND: Kind = Kind::Contraction;
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::DotDimensions,
            Piece::PRECISION,
            Piece::Optional(&Piece::Named(
                "algorithm",
                "algorithm",
                Form::Struct("stablehlo.dot_algorithm"),
            )),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12", "C13",
        "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23", "C24",
    ];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([left, right], lhs, rhs) = (self.sides(), op.tensor(0)?, op.tensor(1)?);
        let mut further = Vec::from_iter(left.operands().chain(right.operands()));
        further.sort_unstable();
        further.dedup();
        require!(
            _,
            further.iter().copied().eq(2..op.operands.len() as i64),
            "takes 2 operands, and those that its block scaling and sparsity name, but has {}",
            op.operands.len()
        );
        let shape = self
            .dimensions
            .result_shape(&left.dense_shape(lhs, op)?, &right.dense_shape(rhs, op)?)?;
        check_precision_config("C11", &self.precision_config)?;
        let element = op.result_element_or(0, lhs.element);
        self.check_elements([lhs.element, rhs.element, element])?;
        if let Some(algorithm) = &self.algorithm {
            require!(
                C21,
                self.precision_config.iter().all(|&precision| precision == Precision::Default),
                "with an algorithm the precisions must be DEFAULT, not [{}]",
                joined(&self.precision_config)
            );
            algorithm.check()?;
        }
        Ok(vec![Inferred::new("C12", TensorType { shape, element })])
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        let fits = |(side, stored): (Side, &Type)| {
            side.sparsity.is_none_or(|sparsity| {
                op.tensor(sparsity.idx as usize).ok().map(|ty| &ty.shape)
                    == stored.as_tensor().map(|ty| &ty.shape)
            })
        };
        if op.operands.len() > 2
            && !(op.is_static() && self.sides().into_iter().zip(&op.operands).all(fits))
        {
            return Err(Error::unsupported(
                "block scaling and sparsity need static shapes, and an index for each stored element",
            ));
        }
        Ok(())
    }

    /// Scaled operands are multiplied in f32, or in f64 if anything is.
    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if operands.len() == 2 {
            return Ok(None);
        }
        self.supported(op)?;
        let (result, [left, right]) = (op.result(0)?, self.sides());
        let is_double = result.element == ElementType::F64
            || operands.iter().any(|var| var.tensor().element == ElementType::F64);
        let wide = left
            .scaling
            .or(right.scaling)
            .map(|_| if is_double { ElementType::F64 } else { ElementType::F32 });
        let (lhs, rhs) = (
            left.expanded(b, &operands[0], operands, wide)?,
            right.expanded(b, &operands[1], operands, wide)?,
        );
        let DotDimensions { lhs_batching_dimensions, rhs_batching_dimensions, .. } =
            &self.dimensions;
        let fields = [
            ("lhs_batching_dimensions", &lhs_batching_dimensions[..]),
            ("rhs_batching_dimensions", rhs_batching_dimensions),
            ("lhs_contracting_dimensions", left.contracting),
            ("rhs_contracting_dimensions", right.contracting),
        ];
        let numbers = Attribute::structure(
            "stablehlo.dot",
            fields.map(|(name, list)| (name, Attribute::list(list))),
        );
        let ty = result.with_element(wide.unwrap_or(result.element));
        let product =
            b.typed("dot_general", &[&lhs, &rhs], [("dot_dimension_numbers", numbers)], ty)?;
        Ok(Some(vec![b.convert(&product, result.element)?]))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        evaluate(&self.dimensions, self.algorithm.as_ref(), io)
    }
}

impl Costed for DotGeneral {
    fn cost(&self, op: &Signature) -> Cost {
        arithmetic::cost(op, self.algorithm.as_ref(), self.dimensions.terms(op))
    }
}

impl Accurate for DotGeneral {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        arithmetic::accuracy(op, self.algorithm.as_ref(), self.dimensions.terms(op))
    }
}

impl Differentiable for DotGeneral {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.dimensions.gradient(b, op)
    }
}

/// The spec's formula.
pub(super) fn evaluate(
    dimensions: &DotDimensions,
    algorithm: Option<&DotAlgorithm>,
    io: &mut Io,
) -> Result<()> {
    let ([lhs, rhs], mut result) = (io.tensors(), io.new_result(0)?);
    let arithmetic = Arithmetic::of(io, algorithm)?;
    let [left, right] = dimensions.roles([lhs.rank(), rhs.rank()]);
    let contracting_shape = select(lhs.shape(), left.contracting);
    let place = |index: &mut Index, dimensions: &[usize], coordinates: &[usize]| {
        dimensions.iter().zip(coordinates).for_each(|(&d, &i)| index[d] = i);
    };
    let (mut lhs_index, mut rhs_index) =
        (Index::from_elem(0, lhs.rank()), Index::from_elem(0, rhs.rank()));
    for result_index in IndexSpace::new(result.shape()) {
        io.executor.check_interrupt()?;
        let (result_batching_index, rest) = result_index.split_at(left.batching.len());
        let (result_lhs_index, result_rhs_index) = rest.split_at(left.result.len());
        place(&mut lhs_index, left.batching, result_batching_index);
        place(&mut lhs_index, &left.result, result_lhs_index);
        place(&mut rhs_index, right.batching, result_batching_index);
        place(&mut rhs_index, &right.result, result_rhs_index);
        let factors = IndexSpace::new(&contracting_shape).map(|contracting_index| {
            place(&mut lhs_index, left.contracting, &contracting_index);
            place(&mut rhs_index, right.contracting, &contracting_index);
            [lhs.value(&lhs_index), rhs.value(&rhs_index)]
        });
        result.set(&result_index, arithmetic.dot_product(&factors.collect::<Vec<_>>()));
    }
    io.output(result)
}

impl DotGeneral {
    fn sides(&self) -> [Side<'_>; 2] {
        let (scaling, sparsity) =
            (self.block_scaling_config.as_ref(), self.sparsity_config.as_ref());
        [
            Side {
                scaling: scaling.and_then(|both| both.lhs.as_ref()),
                sparsity: sparsity.and_then(|both| both.lhs.as_ref()),
                contracting: &self.dimensions.lhs_contracting_dimensions,
            },
            Side {
                scaling: scaling.and_then(|both| both.rhs.as_ref()),
                sparsity: sparsity.and_then(|both| both.rhs.as_ref()),
                contracting: &self.dimensions.rhs_contracting_dimensions,
            },
        ]
    }

    fn check_elements(&self, elements @ [lhs, rhs, _]: [ElementType; 3]) -> Result<()> {
        let labels = quantized::Labels {
            all_or_weights: "C14",
            storage: "C17",
            expressed: "C18",
            per_tensor: "C19",
            hybrid: "C20",
        };
        quantized::check_per_tensor("I1", lhs)?;
        quantized::check(&labels, elements)?;
        if let Some(weights) = rhs.quantized() {
            require!(
                C15,
                weights.zero_points.iter().all(|&zero_point| zero_point == 0),
                "the zero points of rhs must be 0, but its type is {rhs}"
            );
            let contracting = &self.dimensions.rhs_contracting_dimensions;
            require!(
                C16,
                weights.dimension.is_none_or(|dimension| !contracting.contains(&dimension)),
                "rhs must not be quantized along one of its contracting dimensions {contracting}"
            );
        } else {
            // JAX mixes 8-bit floats on every platform, and any integers and floats for TPUs.
            let can_mix = |element: ElementType| element.is_float() || element.is_integer();
            require!(
                C13,
                lhs == rhs || (can_mix(lhs) && can_mix(rhs)),
                "the operands must have one element type, not {lhs} and {rhs}"
            );
        }
        Ok(())
    }
}
