//! Reads types, and checks that they are well formed.

use shlo_ops::ir::{Attribute, Location};
use shlo_ops::types::{Dim, IntegerType, QuantizedType, Shape};
use shlo_ops::{ElementType, Error, Result, TensorType, Type, require};

use super::Reader;
use super::attributes::integer;
use crate::syntax::MAX_RANK;
use crate::syntax::grammar::Rule;
use crate::syntax::spelling::DYNAMIC;
use crate::syntax::tree::{Node, Parts};

impl<'s> Reader<'s> {
    pub fn ty(&mut self, node: Node<'s>) -> Result<Type> {
        self.nested(node, |reader, node| {
            let text = node.as_str();
            Ok(match node.as_rule() {
                rule @ (Rule::static_tensor | Rule::tensor_type) => {
                    if let Some(ty) = reader.tensor_types.get(text) {
                        return Ok(ty.clone());
                    }
                    let ty = match rule {
                        Rule::static_tensor => reader.static_tensor(&node)?,
                        _ => reader.tensor_type(node)?,
                    };
                    reader.tensor_types.insert(text, ty.clone());
                    ty
                }
                Rule::scalar_type if text == "none" || text == "!vhlo.none_v1" => {
                    Type::Opaque("none".to_owned())
                }
                Rule::versioned_quantized_type => versioned_quantized_type(Parts::of(node))?,
                Rule::scalar_type => Type::Scalar(scalar_type(text)?),
                Rule::complex_type => match scalar_type(Parts::of(node).required().as_str())? {
                    ElementType::Float(part) => Type::Scalar(ElementType::Complex(part)),
                    part => {
                        return Err(Error::invalid(format!(
                            "a complex type has floating-point parts, not {part}"
                        )));
                    }
                },
                Rule::quantized_type => Type::Scalar(quantized_type(Parts::of(node))?.into()),
                Rule::tuple_type => Type::Tuple(reader.types(node)?),
                Rule::future_type => {
                    let types = reader.types(node)?;
                    require!(
                        _,
                        types.iter().all(|ty| ty.as_tensor().is_some()),
                        "a future holds only tensors"
                    );
                    Type::Future(types)
                }
                Rule::type_name | Rule::foreign_type
                    if matches!(
                        text,
                        "!stablehlo.token" | "!stablehlo<token>" | "!vhlo.token_v1"
                    ) =>
                {
                    Type::Token
                }
                // shlo's own types for shapes and sizes serve, and a witness that exists has held.
                Rule::type_name if text == "!shape.shape" => Type::Tensor(TensorType::new(
                    Shape::from_iter([Dim::DYNAMIC]),
                    ElementType::Index,
                )),
                Rule::type_name if text == "!shape.size" => Type::Scalar(ElementType::Index),
                Rule::type_name if text == "!shape.witness" => Type::Scalar(ElementType::Bool),
                Rule::type_name if !text.contains('.') => reader.expand(text, Self::ty)?,
                Rule::type_name
                | Rule::foreign_type
                | Rule::function_type
                | Rule::versioned_function_type => {
                    require!(_, !text.starts_with("!stablehlo."), "StableHLO has no type `{text}`");
                    Type::Opaque(text.trim_end().to_owned())
                }
                _ => return Err(Error::invalid("expected a type")),
            })
        })
    }

    /// The types that are the children of `node`.
    pub(super) fn types(&mut self, node: Node<'s>) -> Result<Vec<Type>> {
        Parts::of(node).map(|ty| self.ty(ty)).collect()
    }

    /// A list of types, or one.
    pub(super) fn result_types(&mut self, node: Node<'s>) -> Result<Vec<Type>> {
        match node.as_rule() {
            Rule::type_list | Rule::types | Rule::versioned_types => self.types(node),
            _ => Ok(vec![self.ty(node)?]),
        }
    }

    /// The types of the inputs and of the results.
    pub(super) fn function_type(&mut self, node: Node<'s>) -> Result<(Vec<Type>, Vec<Type>)> {
        let mut parts = Parts::of(node);
        Ok((self.types(parts.required())?, self.result_types(parts.required())?))
    }

    fn static_tensor(&self, node: &Node<'s>) -> Result<Type> {
        let inside = &node.as_str()["tensor<".len()..node.as_str().len() - 1];
        let name = inside.trim_start_matches(|c: char| c.is_ascii_digit() || c == 'x');
        let place = || Location::new(self.source, node.span().end - 1 - name.len());
        let element = scalar_type(name).map_err(|error| error.at(&place()))?;
        Ok(Type::Tensor(TensorType::new(shape(&inside[..inside.len() - name.len()])?, element)))
    }

    fn tensor_type(&mut self, node: Node<'s>) -> Result<Type> {
        let text = node.as_str();
        let mut parts = Parts::of(node);
        let (is_buffer, sizes) = (
            matches!(parts.required().as_str(), "memref" | "!vhlo.buffer_v1"),
            parts.required().as_str(),
        );
        let element = match self.ty(parts.required())? {
            Type::Scalar(element) => element,
            other => {
                return Err(Error::invalid(format!(
                    "{other} cannot be the element type of a tensor"
                )));
            }
        };
        if sizes.trim_end_matches([' ', 'x']) == "*" {
            return Ok(Type::Opaque(text.to_owned()));
        }
        let mut shape = shape(sizes)?;
        for encoding in parts {
            match self.attribute(encoding)? {
                Attribute::Struct { kind, fields } if kind == "stablehlo.type_extensions" => {
                    set_bounds(&mut shape, fields.get("bounds"))?;
                }
                // A buffer's layout and memory space do not change its values.
                _ if is_buffer => {}
                Attribute::Opaque(encoding) => {
                    return Ok(Type::Opaque(format!("tensor<{sizes}{element}, {encoding}>")));
                }
                _ => return Ok(Type::Opaque(text.to_owned())),
            }
        }
        if let Some(QuantizedType { dimension: Some(dimension), scales, .. }) = element.quantized()
        {
            let (rank, count) = (shape.rank(), scales.len());
            require!(
                ("quantized_type.C12"),
                *dimension < rank,
                "quantization dimension {dimension} must be less than the rank, {rank}"
            );
            let size = shape[*dimension];
            require!(
                ("quantized_type.C13"),
                size.allows(|size| size == count),
                "dimension {dimension} has size {size}, but there are {count} scales"
            );
        }
        let tensor = TensorType::new(shape, element);
        Ok(if is_buffer { Type::Buffer(tensor) } else { Type::Tensor(tensor) })
    }
}

pub(super) fn scalar_type(name: &str) -> Result<ElementType> {
    let name = match name.strip_prefix("!vhlo.").and_then(|name| name.strip_suffix("_v1")) {
        Some("bool") => "i1",
        Some("tf31") => "tf32",
        plain => plain.unwrap_or(name),
    };
    ElementType::from_name(name)
        .ok_or_else(|| Error::invalid(format!("StableHLO has no element type `{name}`")))
}

/// `2x?x`.
fn shape(text: &str) -> Result<Shape> {
    let sizes = text.split('x').map(str::trim).filter(|size| !size.is_empty());
    let rank = sizes.clone().count();
    if rank > MAX_RANK {
        return Err(Error::runtime(format!(
            "the tensor has rank {rank}, and the limit is {MAX_RANK}"
        )));
    }
    let dim = |size: &str| match size.parse::<i64>().map(usize::try_from) {
        Ok(Ok(size)) => Ok(Dim::Static(size)),
        _ if size == "?" => Ok(Dim::DYNAMIC),
        _ => Err(Error::invalid(format!(
            "a dimension must be `?` or a size below 2^63, not `{size:.40}`"
        ))),
    };
    sizes.map(dim).collect()
}

fn set_bounds(shape: &mut Shape, bounds: Option<&Attribute>) -> Result<()> {
    let Some(Attribute::List(bounds)) = bounds else {
        return Err(Error::invalid("expected a list `bounds`"));
    };
    require!(
        _,
        bounds.len() == shape.rank(),
        "there are {} bounds for a tensor of rank {}",
        bounds.len(),
        shape.rank()
    );
    for (dimension, (dim, bound)) in shape.iter_mut().zip(bounds).enumerate() {
        match *bound {
            // Before `?`, a missing bound was written -1.
            Attribute::Integer(DYNAMIC | -1, _) => {}
            Attribute::Integer(bound @ 0.., _) => {
                require!(
                    _,
                    dim.size().is_none(),
                    "dimension {dimension} is static, so its bound must be `?`"
                );
                *dim = Dim::Dynamic { bound: Some(bound as usize) };
            }
            _ => {
                return Err(Error::invalid(format!(
                    "the bound of dimension {dimension} must be a size or `?`"
                )));
            }
        }
    }
    Ok(())
}

/// VHLO has the same parameters in another order.
fn versioned_quantized_type(mut parts: Parts) -> Result<Type> {
    let (bits, expressed) =
        (scalar_type(parts.required().as_str())?.bits(), scalar_type(parts.required().as_str())?);
    let parameters = match parts.optional(Rule::quantization) {
        Some(parameter) => format!(", {}", parameter.as_str()),
        None => {
            let (dimension, scales, zero_points) =
                (parts.required(), parts.required(), parts.required());
            require!(
                _,
                scales.part_count() == zero_points.part_count(),
                "each scale needs a zero point"
            );
            let pairs = Parts::of(scales)
                .zip(Parts::of(zero_points))
                .map(|(scale, zero)| format!("{}:{}", scale.as_str(), zero.as_str()));
            format!(":{}, {{{}}}", dimension.as_str(), shlo_ops::types::joined(pairs))
        }
    };
    let (least, most) = (parts.required().as_str(), parts.required().as_str());
    let sign = if integer(&parts.required())? & 1 == 1 { 'i' } else { 'u' };
    crate::syntax::parse_type(&format!(
        "!quant.uniform<{sign}{bits}<{least}:{most}>:{expressed}{parameters}>"
    ))
}

fn quantized_type(mut parts: Parts) -> Result<QuantizedType> {
    let name = parts.required().as_str();
    let unsigned =
        name.strip_prefix('u').and_then(|bits| bits.parse().ok()).map(IntegerType::unsigned);
    let storage = unsigned.or_else(|| ElementType::from_name(name)?.stored_integer());
    let storage = match storage {
        Some(storage) if name.starts_with("si") => {
            return Err(Error::invalid(format!(
                "a signed storage type is written `i{}`, not `{name}`",
                storage.bits
            )));
        }
        Some(storage @ IntegerType { bits: 1..=32, .. }) if storage.is_signed() => {
            IntegerType::signed(storage.bits)
        }
        Some(storage @ IntegerType { bits: 1..=32, .. }) => storage,
        _ => {
            return Err(Error::invalid(format!(
                "the storage type must be an integer of at most 32 bits, not `{name}`"
            )));
        }
    };
    let (lowest, highest) = (storage.min_value() as i64, storage.max_value() as i64);
    let (storage_min, storage_max) = match parts.optional(Rule::storage_range).map(Parts::of) {
        Some(mut range) => (integer(&range.required())?, integer(&range.required())?),
        None => (lowest, highest),
    };
    let range = lowest..=highest;
    require!(
        ("quantized_type.C1"),
        range.contains(&storage_min),
        "storage_min {storage_min} does not fit in {storage}"
    );
    require!(
        ("quantized_type.C2"),
        range.contains(&storage_max),
        "storage_max {storage_max} does not fit in {storage}"
    );
    require!(
        ("quantized_type.C3"),
        storage_min < storage_max,
        "storage_min {storage_min} must be less than storage_max {storage_max}"
    );

    let expressed = match scalar_type(parts.required().as_str())? {
        ElementType::Float(expressed) => expressed,
        other => {
            return Err(Error::invalid(format!(
                "the expressed type must be floating-point, not {other}"
            )));
        }
    };
    let dimension =
        parts.optional(Rule::integer).map(|dimension| integer(&dimension)).transpose()?;
    require!(
        ("quantized_type.C11"),
        dimension.is_none_or(|dimension| dimension >= 0),
        "the quantization dimension must not be negative"
    );

    let (mut scales, mut zero_points) = (Vec::new(), Vec::new());
    for mut parameter in parts.map(Parts::of) {
        let text = parameter.required().as_str();
        let scale = text.strip_prefix("0x").map_or_else(
            || text.parse().ok(),
            |bits| u64::from_str_radix(bits, 16).ok().map(f64::from_bits),
        );
        let scale: f64 =
            scale.ok_or_else(|| Error::invalid(format!("scale `{text}` is not a number")))?;
        require!(("quantized_type.C6"), scale.is_finite(), "scale {scale} must be finite");
        require!(("quantized_type.C5"), scale > 0.0, "scale {scale} must be positive");
        require!(
            ("quantized_type.C4"),
            (expressed.ulp(0.0)..=expressed.max_finite()).contains(&scale),
            "scale {scale:e} is out of the range of {expressed}"
        );
        let zero_point = parameter.next().map_or(Ok(0), |zero_point| integer(&zero_point))?;
        require!(
            ("quantized_type.C8"),
            range.contains(&zero_point),
            "zero point {zero_point} does not fit in {storage}"
        );
        require!(
            ("quantized_type.C7"),
            (storage_min..=storage_max).contains(&zero_point),
            "zero point {zero_point} must be from {storage_min} to {storage_max}"
        );
        scales.push(scale);
        zero_points.push(zero_point);
    }
    require!(
        ("quantized_type.C10"),
        dimension.is_some() || scales.len() == 1,
        "a type without a quantization dimension has one scale, not {}",
        scales.len()
    );
    let dimension = dimension.map(|dimension| dimension as usize);
    Ok(QuantizedType {
        storage,
        storage_min,
        storage_max,
        expressed,
        dimension,
        scales,
        zero_points,
    })
}
