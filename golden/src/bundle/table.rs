//! The values of the one-byte types that neither NumPy nor C has.

use shlo_ops::{ElementType, Result, Tensor};

/// The value of each of the 256 bytes, as `f64`, if `element` is such a type.
pub(super) fn table(element: ElementType) -> Result<Option<Tensor>> {
    let element = element.storage();
    let is_narrow_integer = element.is_integer() && element.bits() < 8;
    if !(is_narrow_integer || element.is_float() && element.size() == 1) {
        return Ok(None);
    }
    let all = Tensor::from_bytes(element, &[256], &Vec::from_iter(0..=u8::MAX))?;
    Tensor::from_fn(ElementType::F64, &[256], |byte| all.scalar(byte)).map(Some)
}
