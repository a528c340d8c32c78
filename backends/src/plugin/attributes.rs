//! An op's attributes as a kernel sees them: a flat list of paths, each with numbers or text.

use shlo_ops::ir::{Attribute, Dictionary, Operation, Region, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, Tensor};

use super::messages::Values;

/// The attributes of `op`, of its regions that are one op, and of its quantized types.
pub(super) fn flatten(op: &Operation) -> Result<Vec<(String, Values)>> {
    let mut flat = Flat::default();
    for (name, value) in &op.attributes {
        // JAX's foreign calls still use the older name.
        flat.add(if name == "mhlo.backend_config" { "backend_config" } else { name }, value)?;
    }
    for (index, region) in op.regions.iter().enumerate() {
        if let Some(only) = only_op(region) {
            let path = format!("region{index}");
            flat.text(&path, only.name.as_bytes());
            flat.entries(&path, &only.attributes)?;
        }
    }
    flat.quantization("operand", &op.operands);
    flat.quantization("result", &op.results);
    Ok(flat.0)
}

/// The op of a region that does nothing but apply it to the arguments, in their order.
fn only_op(region: &Region) -> Option<&Operation> {
    let [op] = &region.operations[..] else { return None };
    let is_plain = op.regions.is_empty() && op.operands == region.arguments;
    (is_plain && op.results == region.returns).then_some(op)
}

#[derive(Default)]
struct Flat(Vec<(String, Values)>);

impl Flat {
    fn add(&mut self, path: &str, attribute: &Attribute) -> Result<()> {
        match attribute {
            Attribute::Unit => self.numbers(path, [Scalar::Bool(true)]),
            Attribute::Bool(_) | Attribute::Integer(..) | Attribute::Float(..) => {
                self.numbers(path, number(attribute))
            }
            Attribute::String(text)
            | Attribute::Symbol(text)
            | Attribute::Opaque(text)
            | Attribute::Enum { case: text, .. } => self.text(path, text.as_bytes()),
            Attribute::Bytes(bytes) => self.text(path, bytes),
            Attribute::Type(ty) => self.text(path, ty.to_string().as_bytes()),
            Attribute::Array(tensor) => self.numbers(path, tensor.scalars()),
            Attribute::Elements(elements) => {
                self.numbers(path, Tensor::scalars(&elements.to_tensor()?))
            }
            Attribute::List(items) => match items.iter().map(number).collect::<Option<Vec<_>>>() {
                Some(numbers) => self.numbers(path, numbers),
                None => {
                    for (index, item) in items.iter().enumerate() {
                        self.add(&format!("{path}.{index}"), item)?;
                    }
                }
            },
            Attribute::Dictionary(entries) | Attribute::Struct { fields: entries, .. } => {
                self.entries(path, entries)?
            }
        }
        Ok(())
    }

    fn entries(&mut self, path: &str, entries: &Dictionary) -> Result<()> {
        entries.iter().try_for_each(|(name, value)| self.add(&format!("{path}.{name}"), value))
    }

    fn quantization(&mut self, role: &str, vars: &[Var]) {
        for (index, ty) in vars.iter().flat_map(|var| var.ty().tensors()).enumerate() {
            let Some(quantized) = ty.element.quantized() else { continue };
            let path = |field: &str| format!("{role}{index}.{field}");
            let integer = |value: &i64| Scalar::Integer((*value).into());
            let range = [quantized.storage_min, quantized.storage_max];
            self.text(&path("storage_type"), quantized.storage.to_string().as_bytes());
            self.numbers(&path("storage_range"), range.iter().map(integer));
            self.numbers(&path("scales"), quantized.scales.iter().copied().map(Scalar::Float));
            self.numbers(&path("zero_points"), quantized.zero_points.iter().map(integer));
            if let Some(dimension) = quantized.dimension {
                self.numbers(&path("dimension"), [integer(&(dimension as i64))]);
            }
        }
    }

    /// Integers if all are; a complex number gives its two parts.
    fn numbers(&mut self, path: &str, numbers: impl IntoIterator<Item = Scalar>) {
        let numbers: Vec<_> = numbers.into_iter().collect();
        let parts = |number: &Scalar| match *number {
            Scalar::Complex(number) => vec![number.re, number.im],
            _ => vec![number.to_f64()],
        };
        let is_whole = |number: &Scalar| matches!(number, Scalar::Bool(_) | Scalar::Integer(_));
        let values = if numbers.iter().all(is_whole) {
            Values::Integers(numbers.iter().map(|number| number.to_i128() as i64).collect())
        } else {
            Values::Floats(numbers.iter().flat_map(parts).map(f64::to_bits).collect())
        };
        self.insert(path, values);
    }

    fn text(&mut self, path: &str, bytes: &[u8]) {
        self.insert(path, Values::Text(bytes.to_vec()));
    }

    fn insert(&mut self, path: &str, values: Values) {
        self.0.push((path.to_owned(), values));
    }
}

fn number(attribute: &Attribute) -> Option<Scalar> {
    match *attribute {
        Attribute::Bool(value) => Some(Scalar::Bool(value)),
        Attribute::Integer(value, _) => Some(Scalar::Integer(value)),
        Attribute::Float(value, _) => Some(Scalar::Float(value)),
        _ => None,
    }
}
