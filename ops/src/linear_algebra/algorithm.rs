//! The `precision_config` and `algorithm` attributes.

use crate::op::FromAttribute;
use crate::prelude::*;

enumeration! {
    /// A hint. shlo computes every precision as the highest.
    pub enum Precision as "precision" { Default = "DEFAULT", High = "HIGH", Highest = "HIGHEST" }
}

/// The spec asks for two precisions, but exporters may leave them out.
pub(super) fn check_precision_config(label: &str, config: &[Precision]) -> Result<()> {
    let count = config.len();
    require!((label), count <= 2, "precision_config has {count} entries, but there are 2 operands");
    Ok(())
}

/// A type that an algorithm rounds to.
#[derive(Clone, Copy)]
pub struct PrecisionType(pub FloatType);

impl FromAttribute for PrecisionType {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        match Type::from_attribute(attribute)? {
            Type::Scalar(ElementType::Float(float)) => Ok(Self(float)),
            other => Err(Error::invalid(format!("must be a floating-point type, not {other}"))),
        }
    }
}

attributes! {
    #[derive(Clone, Copy)]
    pub struct DotAlgorithm as "dot_algorithm" {
        lhs_precision_type: PrecisionType,
        rhs_precision_type: PrecisionType,
        accumulation_type: PrecisionType,
        lhs_component_count: i64,
        rhs_component_count: i64,
        num_primitive_operations: i64,
        allow_imprecise_accumulation: bool,
    }
}

impl DotAlgorithm {
    pub fn check(&self) -> Result<()> {
        use FloatType::{BF16, F16, F32, F64, TF32};
        let (lhs_count, rhs_count) = (self.lhs_component_count, self.rhs_component_count);
        let operations = self.num_primitive_operations;
        require!(C22, lhs_count > 0, "lhs_component_count must be positive, not {lhs_count}");
        require!(C23, rhs_count > 0, "rhs_component_count must be positive, not {rhs_count}");
        require!(
            C24,
            operations > 0,
            "num_primitive_operations must be positive, not {operations}"
        );

        let ([lhs, rhs], accumulation) = (self.precision_types(), self.accumulation_type.0);
        let is_f8 = |ty: FloatType| ty.bits() == 8 && ty.has_sign();
        let is_known = match (lhs, accumulation, operations) {
            (_, F32, 1) if is_f8(lhs) && is_f8(rhs) => true,
            _ if lhs != rhs || self.allow_imprecise_accumulation => false,
            (F16, F16 | F32, 1) | (BF16, BF16, 1) | (F32, F32, 1) | (F64, F64, 1) => true,
            (BF16, F32, 1 | 3 | 6 | 9) | (TF32, F32, 1 | 3) => true,
            _ => false,
        };
        require!(
            _,
            is_known && lhs_count == 1 && rhs_count == 1,
            "no hardware has a dot algorithm for {lhs} × {rhs} → {accumulation} with component \
             counts {lhs_count} and {rhs_count}, {operations} primitive operations and \
             allow_imprecise_accumulation = {}",
            self.allow_imprecise_accumulation
        );
        Ok(())
    }

    pub fn precision_types(&self) -> [FloatType; 2] {
        [self.lhs_precision_type.0, self.rhs_precision_type.0]
    }

    /// How many components each operand is split into. The dialect leaves the component counts at
    /// one, so this follows from the number of operations.
    pub fn components(&self) -> usize {
        self.component_pairs().iter().map(|[lhs, _]| lhs + 1).max().unwrap_or(1)
    }

    /// The components that each primitive operation multiplies, the largest products first.
    pub fn component_pairs(&self) -> &'static [[usize; 2]] {
        const PAIRS: [[usize; 2]; 9] =
            [[0, 0], [0, 1], [1, 0], [1, 1], [0, 2], [2, 0], [1, 2], [2, 1], [2, 2]];
        &PAIRS[..self.num_primitive_operations as usize]
    }
}
