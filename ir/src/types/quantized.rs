//! Uniformly quantized element types.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;

use super::{ElementType, FloatType, IntegerType};

/// Integers that stand for `(stored - zero_point) * scale`.
#[derive(Clone, Debug)]
pub struct QuantizedType {
    pub storage: IntegerType,
    pub storage_min: i64,
    pub storage_max: i64,
    pub expressed: FloatType,
    /// The dimension along which scales and zero points vary; none for a per-tensor type.
    pub dimension: Option<usize>,
    pub scales: Vec<f64>,
    pub zero_points: Vec<i64>,
}

impl QuantizedType {
    pub(super) fn same_baseline(&self, other: &Self) -> bool {
        self.baseline() == other.baseline()
    }

    fn baseline(&self) -> (IntegerType, i64, i64, FloatType, Option<usize>) {
        (self.storage, self.storage_min, self.storage_max, self.expressed, self.dimension)
    }

    fn scale_bits(&self) -> impl Iterator<Item = u64> {
        self.scales.iter().map(|scale| scale.to_bits())
    }
}

/// Each distinct type is kept for the life of the process, so that [`ElementType`] can be `Copy`.
impl From<QuantizedType> for ElementType {
    fn from(quantized: QuantizedType) -> Self {
        static INTERNED: LazyLock<Mutex<FxHashSet<&'static QuantizedType>>> =
            LazyLock::new(Mutex::default);
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        let kept =
            interned.get(&quantized).copied().unwrap_or_else(|| Box::leak(Box::new(quantized)));
        interned.insert(kept);
        Self::Quantized(kept)
    }
}

impl PartialEq for QuantizedType {
    fn eq(&self, other: &Self) -> bool {
        self.same_baseline(other)
            && self.zero_points == other.zero_points
            && self.scale_bits().eq(other.scale_bits())
    }
}

impl Eq for QuantizedType {}

impl Hash for QuantizedType {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.baseline(), &self.zero_points).hash(state);
        self.scale_bits().for_each(|bits| bits.hash(state));
    }
}

impl fmt::Display for QuantizedType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { storage, storage_min, storage_max, expressed, .. } = self;
        write!(
            f,
            "!quant.uniform<{}{}",
            if storage.is_signed() { 'i' } else { 'u' },
            storage.bits
        )?;
        if (i128::from(*storage_min), i128::from(*storage_max))
            != (storage.min_value(), storage.max_value())
        {
            write!(f, "<{storage_min}:{storage_max}>")?;
        }
        let parameters =
            super::joined(self.scales.iter().zip(&self.zero_points).map(|(scale, zero_point)| {
                let scale = crate::tensor::float_literal(FloatType::F64, *scale);
                if *zero_point == 0 { scale } else { format!("{scale}:{zero_point}") }
            }));
        match self.dimension {
            Some(dimension) => write!(f, ":{expressed}:{dimension}, {{{parameters}}}>"),
            None => write!(f, ":{expressed}, {parameters}>"),
        }
    }
}
