//! The spec's `quantize` and `dequantize`, with the scale and zero point of each element.

use crate::prelude::*;
use crate::types::QuantizedType;

/// The scale and zero point that apply to one element.
#[derive(Clone, Copy)]
pub struct Parameters {
    ty: &'static QuantizedType,
    /// Rounded to the expressed type.
    scale: f64,
    zero_point: i128,
}

impl Parameters {
    fn new(ty: &'static QuantizedType, channel: usize) -> Self {
        Self {
            ty,
            scale: ty.expressed.round(ty.scales[channel]),
            zero_point: stored(ty, ty.zero_points[channel]),
        }
    }

    /// Those of every element, if `element` is per-tensor quantized.
    pub fn per_tensor(element: ElementType) -> Option<Self> {
        element.quantized().filter(|ty| ty.dimension.is_none()).map(|ty| Self::new(ty, 0))
    }

    /// Those of each element of a tensor, by row-major position; `None` if it is not quantized.
    pub fn by_position(
        element: ElementType,
        shape: &[usize],
    ) -> Option<impl Fn(usize) -> Self + use<>> {
        let ty = element.quantized()?;
        let channels: Vec<_> = (0..ty.scales.len()).map(|channel| Self::new(ty, channel)).collect();
        let run = ty.dimension.map_or(1, |dimension| shape[dimension + 1..].iter().product());
        Some(move |position: usize| channels[position / run % channels.len()])
    }

    /// The difference is exact: it does not wrap around in the storage type.
    pub fn dequantize(self, value: Scalar) -> Scalar {
        Scalar::Float(
            self.ty.expressed.round(self.express(value.to_i128() - self.zero_point) * self.scale),
        )
    }

    /// Each step rounds to the expressed type. NaN gives the value nearest to 0.
    pub fn quantize(self, value: Scalar) -> Scalar {
        let round = |value| self.ty.expressed.round(value);
        let shifted = round(round(value.to_f64() / self.scale) + self.express(self.zero_point));
        let (min, max) =
            (stored(self.ty, self.ty.storage_min), stored(self.ty, self.ty.storage_max));
        Scalar::Integer((shifted.round_ties_even() as i128).clamp(min, max))
    }

    fn express(self, value: i128) -> f64 {
        let expressed = ElementType::Float(self.ty.expressed);
        Scalar::Integer(value).encode(expressed).decode(expressed).to_f64()
    }
}

fn stored(ty: &QuantizedType, value: i64) -> i128 {
    ty.storage.wrap(value.into())
}

/// A dynamic dimension's size is only known to match its scales once the program runs.
pub(super) fn check_channels(ty: &TensorType) -> Result<()> {
    if let Some((quantized, dimension)) =
        ty.element.quantized().zip(ty.element.quantization_dimension())
    {
        let count = quantized.scales.len();
        require!(
            _,
            ty.shape.get(dimension).is_some_and(|dim| dim.compatible(count)),
            "{ty} must have {count} channels"
        );
    }
    Ok(())
}
