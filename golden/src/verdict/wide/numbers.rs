//! Tensors of any floating-point type, as slices of f64.

use shlo_ops::tensor::Scalar;
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Result, Tensor, Value};

use crate::threads::map_in_parallel;
use crate::verdict::compare::BLOCK;

/// The type of a floating-point element, or of a complex one's parts.
pub fn float_of(element: ElementType) -> Option<FloatType> {
    match element.real() {
        ElementType::Float(float) => Some(float),
        _ => None,
    }
}

/// How many real numbers an element is.
pub fn parts(element: ElementType) -> usize {
    1 + usize::from(element.is_complex())
}

/// f64 for a floating-point type, its complex form for a complex one; any other as it is.
pub fn wide_element(element: ElementType) -> ElementType {
    match element {
        ElementType::Float(_) => ElementType::F64,
        ElementType::Complex(_) => ElementType::C128,
        _ => element,
    }
}

/// Reads a tensor's elements, those of the usual types without a call.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    F64(&'a [f64]),
    F32(&'a [f32]),
    Bf16(&'a [u16]),
    /// The parts of a complex tensor of another type.
    Parts(&'a Tensor),
    Other(&'a Tensor),
}

impl<'a> Reader<'a> {
    pub fn of(tensor: &'a Tensor) -> Self {
        match tensor.element_type() {
            ElementType::F64 => Self::F64(tensor.data()),
            ElementType::F32 => Self::F32(tensor.data()),
            ElementType::Float(FloatType::BF16) => Self::Bf16(tensor.data()),
            _ => Self::Other(tensor),
        }
    }

    /// Takes each element of a complex tensor for two real ones.
    pub fn of_parts(tensor: &'a Tensor) -> Self {
        match tensor.element_type() {
            ElementType::C128 => Self::F64(tensor.data()),
            ElementType::C64 => Self::F32(tensor.data()),
            ElementType::Complex(_) => Self::Parts(tensor),
            _ => Self::of(tensor),
        }
    }

    #[inline(always)]
    pub fn number(self, at: usize) -> f64 {
        match self {
            Self::F64(data) => data[at],
            Self::F32(data) => data[at].into(),
            Self::Bf16(data) => from_bf16(data[at]),
            Self::Parts(tensor) => {
                let z = tensor.scalar(at / 2).to_complex();
                [z.re, z.im][at % 2]
            }
            Self::Other(tensor) => tensor.scalar(at).to_f64(),
        }
    }

    /// The real numbers from `start` on, as many as fill `numbers`.
    pub fn read(self, start: usize, numbers: &mut [f64]) {
        let numbers = numbers.iter_mut();
        match self {
            Self::F64(data) => numbers.zip(&data[start..]).for_each(|(to, &x)| *to = x),
            Self::F32(data) => numbers.zip(&data[start..]).for_each(|(to, &x)| *to = x.into()),
            Self::Bf16(data) => numbers.zip(&data[start..]).for_each(|(to, &x)| *to = from_bf16(x)),
            Self::Parts(_) | Self::Other(_) => {
                numbers.zip(start..).for_each(|(to, at)| *to = self.number(at))
            }
        }
    }

    #[inline(always)]
    pub fn scalar(self, at: usize) -> Scalar {
        if let Self::Other(tensor) = self {
            tensor.scalar(at)
        } else {
            Scalar::Float(self.number(at))
        }
    }
}

#[inline(always)]
fn from_bf16(bits: u16) -> f64 {
    f32::from_bits(u32::from(bits) << 16).into()
}

/// The same values in the [`wide_element`].
pub fn widened(tensor: &Tensor) -> Result<Tensor> {
    narrowed(tensor, wide_element(tensor.element_type()))
}

/// The values rounded to `element`.
pub fn narrowed(tensor: &Tensor, element: ElementType) -> Result<Tensor> {
    if tensor.element_type() == element {
        return Ok(tensor.clone());
    }
    let reader = Reader::of_parts(tensor);
    if matches!(reader, Reader::Other(_))
        || parts(tensor.element_type()) != parts(element)
        || ![ElementType::F32, ElementType::F64].contains(&element.real())
    {
        let reader = Reader::of(tensor);
        return Tensor::from_fn(element, tensor.shape(), |at| reader.scalar(at));
    }
    let mut result = Tensor::allocate(element, tensor.shape())?;
    let number = |at| Some(reader.number(at)).filter(|x| !x.is_nan());
    if element.real() == ElementType::F64 {
        (0..).zip(result.data_mut()).for_each(|(at, x)| *x = number(at).unwrap_or(f64::NAN));
    } else {
        (0..)
            .zip(result.data_mut())
            .for_each(|(at, x)| *x = number(at).map_or(f32::NAN, |x| x as f32));
    }
    Ok(result)
}

/// Lets `change` work on the real numbers of a floating-point or complex tensor.
pub fn edit(value: &mut Value, change: impl FnOnce(&mut [f64])) -> Result<()> {
    let Some(tensor) = std::mem::replace(value, Value::Token).into_tensor() else {
        unreachable!("only tensors are rounded");
    };
    let (element, wide) = (tensor.element_type(), widened(&tensor)?);
    drop(tensor);
    let mut wide = wide.into_writable()?;
    change(wide.data_mut());
    *value = narrowed(&wide, element)?.into();
    Ok(())
}

/// `measure` of each element's real and imaginary part, as a wide tensor that is complex if
/// `tensor` is, so that the op which took `tensor` takes it.
pub fn measured(tensor: &Tensor, measure: impl Fn(f64, f64) -> f64) -> Result<Tensor> {
    let element =
        if tensor.element_type().is_complex() { ElementType::C128 } else { ElementType::F64 };
    let mut result = narrowed(tensor, element)?.into_writable()?;
    if element == ElementType::F64 {
        result.data_mut::<f64>().iter_mut().for_each(|x| *x = measure(*x, 0.0));
    } else {
        result.data_mut::<[f64; 2]>().iter_mut().for_each(|z| *z = [measure(z[0], z[1]), 0.0]);
    }
    Ok(result)
}

/// `tensors` with their subnormal numbers made zeros, if they have any that hardware flushes.
pub fn flushed(tensors: &[Tensor]) -> Result<Option<Vec<Tensor>>> {
    const BLOCKS_IN_A_TASK: usize = 256;
    let flush = |tensor: &Tensor| {
        let element = tensor.element_type();
        let Some(float) = float_of(element).filter(|float| float.bits() > 8) else {
            return Ok(None);
        };
        let (least, copy) = (float.min_normal(), tensor.aligned_copy().transpose()?);
        let tensor = copy.as_ref().unwrap_or(tensor);
        let is_subnormal = |x: f64| (x != 0.0) & (x.abs() < least);
        let has_any = match Reader::of(tensor) {
            Reader::Other(_) => widened(tensor)?.data().iter().any(|&x| is_subnormal(x)),
            // The fold does not stop early, and so is vectorised.
            reader => {
                let has_any = |block: usize| {
                    let numbers = &mut [0.0; BLOCK][..BLOCK.min(tensor.len() - block * BLOCK)];
                    reader.read(block * BLOCK, numbers);
                    numbers.iter().fold(false, |any, &x| any | is_subnormal(x))
                };
                let blocks = tensor.len().div_ceil(BLOCK);
                let task = |first: usize| (first..blocks).take(BLOCKS_IN_A_TASK).any(has_any);
                map_in_parallel((0..blocks).step_by(BLOCKS_IN_A_TASK), task).contains(&true)
            }
        };
        if !has_any {
            return Ok(None);
        }
        let part = |x: f64| if is_subnormal(x) { 0.0 * x } else { x };
        let value = |at| {
            let z = tensor.scalar(at).to_complex();
            Scalar::Complex(num_complex::Complex64::new(part(z.re), part(z.im)))
        };
        Tensor::from_fn(element, tensor.shape(), value).map(Some)
    };
    let changed = tensors.iter().map(flush).collect::<Result<Vec<_>>>()?;
    let has_any = changed.iter().any(Option::is_some);
    let or_same =
        |(changed, same): (Option<Tensor>, &Tensor)| changed.unwrap_or_else(|| same.clone());
    Ok(has_any.then(|| changed.into_iter().zip(tensors).map(or_same).collect()))
}

/// The largest power of two that divides every finite number of a wide tensor.
pub fn quantum(tensor: &Tensor) -> f64 {
    let lowest_bit = |&x: &f64| {
        let bits = x.abs().to_bits();
        if bits << 12 == 0 { x.abs() } else { x.abs() - f64::from_bits(bits & (bits - 1)) }
    };
    let numbers = tensor.data::<f64>().iter().filter(|x| x.is_finite() && **x != 0.0);
    numbers.map(lowest_bit).fold(f64::MAX.sqrt(), f64::min)
}
