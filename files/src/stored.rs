//! A tensor as a file holds it, and how it takes the type that a program needs.

use shlo_ops::setting;
use shlo_ops::tensor::{Scalar, Word};
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

use super::safetensors;

/// A tensor from a file, before a signature has given it its type.
#[derive(Clone, Debug)]
pub struct StoredTensor {
    /// Its name in the file; a `.npy` file has none.
    pub key: Option<String>,
    pub(super) tensor: Tensor,
    pub(super) typing: Typing,
}

/// How much a file says about the type of its elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typing {
    Exact,
    /// NumPy's `V1` or `V2`, held as unsigned integers.
    Bits,
    /// The `<V1` of `ml_dtypes`: any of its one-byte types but f8E5M2, which it saves as `<f1`.
    MlDtypesBits,
    /// `U8` in a `.safetensors` file, which may be numbers, or the bits of a float that has no name there.
    ExactOrBits,
}

#[doc(hidden)]
impl StoredTensor {
    /// A tensor that came without a signature, but not from a file.
    pub fn exact(tensor: Tensor) -> Self {
        Self { key: None, tensor, typing: Typing::Exact }
    }

    /// Unsigned integers that stand for NumPy's `V1` or `V2`.
    pub fn bits(tensor: Tensor) -> Self {
        Self { key: None, tensor, typing: Typing::Bits }
    }
}

impl StoredTensor {
    pub fn shape(&self) -> &[usize] {
        self.tensor.shape()
    }

    /// The tensor under the file's own type, if that tells one: `V2` is bf16, but `V1` may be many.
    pub fn as_stored(&self) -> Option<Tensor> {
        match (self.typing, self.tensor.element_type()) {
            (Typing::Bits | Typing::MlDtypesBits, ElementType::U8) => None,
            (Typing::Bits, _) => Some(self.retyped(ElementType::BF16)),
            _ => Some(self.tensor.clone()),
        }
    }

    /// The tensor as a value of `ty`. With `cast`, elements of another type are converted.
    pub fn typed(&self, ty: &TensorType, cast: bool) -> Result<Tensor> {
        let mismatch = |advice: &str| {
            Error::invalid(format!("expected {ty}, but got {}{advice}", self.describe()))
        };
        if !ty.shape.compatible(&self.shape().into()) {
            return Err(mismatch(""));
        }
        if self.holds_bits_of(ty.element, cast) {
            return self.decode_bits(ty.element);
        }
        let stored = self.as_stored().ok_or_else(|| mismatch(""))?;
        let is_container = container(stored.element_type()) == container(ty.element);
        if is_container && stored.element_type().bits() == ty.element.bits() {
            Ok(self.retyped(ty.element))
        } else if is_container || cast {
            convert(&stored, ty.element)
        } else {
            Err(mismatch(&format!("; {} converts it", setting("cast"))))
        }
    }

    fn describe(&self) -> String {
        match self.as_stored() {
            Some(tensor) => tensor.ty().to_string(),
            None if self.typing == Typing::MlDtypesBits => format!(
                "a one-byte type of ml_dtypes other than float8_e5m2, of shape {:?}",
                self.shape()
            ),
            None => format!("one-byte elements (NumPy's V1) of shape {:?}", self.shape()),
        }
    }

    fn retyped(&self, element: ElementType) -> Tensor {
        self.tensor.clone().reinterpreted(element, self.shape())
    }

    /// Whether the file has the bits of a narrow type that its format has no name for.
    fn holds_bits_of(&self, element: ElementType, cast: bool) -> bool {
        let is_small_float = element.is_float() && element.size() == 1;
        let is_small_integer = element.stored_integer().is_some_and(|integer| integer.bits < 8);
        match self.typing {
            Typing::Exact => false,
            Typing::Bits => self.as_stored().is_none() && (is_small_float || is_small_integer),
            Typing::MlDtypesBits => {
                (is_small_float || is_small_integer)
                    && element != ElementType::Float(FloatType::F8E5M2)
            }
            Typing::ExactOrBits => {
                !cast && is_small_float && safetensors::name_of(element).is_none()
            }
        }
    }

    fn decode_bits(&self, element: ElementType) -> Result<Tensor> {
        if element.bits() == 8 {
            return Ok(self.retyped(element));
        }
        let bytes = self.tensor.bytes();
        let tensor = Tensor::from_bytes(element, self.shape(), bytes)?;
        // Stray high bits mean that the file was written for a wider type.
        let is_stray =
            |(&byte, &extended): (&u8, &u8)| byte >> element.bits() != 0 && byte != extended;
        match bytes.iter().zip(tensor.bytes()).position(is_stray) {
            Some(position) => Err(Error::invalid(format!(
                "element {position} is the byte {:#04x}, which has more bits than {element}",
                bytes[position]
            ))),
            None => Ok(tensor),
        }
    }
}

/// The plain machine type whose values include those of `element`, for the types that have one.
pub(super) fn container(element: ElementType) -> ElementType {
    let bits = 8 * element.size() as u32;
    match element.stored_integer() {
        Some(integer) if integer.is_signed() => ElementType::Integer(IntegerType::signed(bits)),
        Some(_) => ElementType::Integer(IntegerType::unsigned(bits)),
        None if element == ElementType::Float(FloatType::TF32) => ElementType::F32,
        None => element,
    }
}

fn convert(tensor: &Tensor, element: ElementType) -> Result<Tensor> {
    let mut converted = Tensor::allocate(element, tensor.shape())?;
    for (position, value) in tensor.scalars().enumerate() {
        let word = represent(value, element).map_err(|error| {
            let value = value.display(tensor.element_type());
            error.context(format_args!("element {position} is {value}"))
        })?;
        converted.set_word(position, word);
    }
    Ok(converted)
}

/// `value` as an element of `element`. It may be rounded, but not wrapped, cut off or overflowed.
fn represent(value: Scalar, element: ElementType) -> Result<Word> {
    let number = value.to_complex();
    require!(_, element.is_complex() || number.im == 0.0, "{element} has no imaginary part");
    let word = value.encode(element);
    if let ElementType::Float(_) = element.real() {
        let same_class =
            |a: f64, b: f64| (a.is_nan(), a.is_finite()) == (b.is_nan(), b.is_finite());
        let kept = word.decode(element).to_complex();
        require!(
            _,
            same_class(number.re, kept.re) && same_class(number.im, kept.im),
            "that is outside the range of {element}"
        );
    } else {
        let integer = element.stored_integer().unwrap_or(IntegerType::unsigned(1));
        let (low, high) = (integer.min_value(), integer.max_value());
        require!(
            _,
            number.re.fract() == 0.0 && (low..=high).contains(&value.to_i128()),
            "{} holds whole numbers from {low} to {high}",
            element.storage()
        );
    }
    Ok(word)
}
