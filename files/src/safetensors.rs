//! The `.safetensors` format: a length, a JSON header, then the data.

use std::fmt;
use std::io::{self, Write};

use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Error, Result, Tensor, require};

use super::stored::{StoredTensor, Typing};
use super::{Contents, byte_count};

/// The header is padded so that the data starts at a multiple of this.
const ALIGNMENT: usize = 64;

const METADATA: &str = "__metadata__";
/// Before a tensor's key in the metadata, where the value is the float type that its `U8`s hold.
const TYPE_NOTE: &str = "shlo.type.";

const DTYPES: [(&str, ElementType); 19] = [
    ("BOOL", ElementType::Bool),
    ("I8", ElementType::I8),
    ("I16", ElementType::I16),
    ("I32", ElementType::I32),
    ("I64", ElementType::I64),
    ("U8", ElementType::U8),
    ("U16", ElementType::U16),
    ("U32", ElementType::U32),
    ("U64", ElementType::U64),
    ("F8_E4M3", ElementType::Float(FloatType::F8E4M3FN)),
    ("F8_E4M3FNUZ", ElementType::Float(FloatType::F8E4M3FNUZ)),
    ("F8_E5M2", ElementType::Float(FloatType::F8E5M2)),
    ("F8_E5M2FNUZ", ElementType::Float(FloatType::F8E5M2FNUZ)),
    ("F8_E8M0", ElementType::Float(FloatType::F8E8M0FNU)),
    ("BF16", ElementType::BF16),
    ("F16", ElementType::F16),
    ("F32", ElementType::F32),
    ("F64", ElementType::F64),
    ("C64", ElementType::C64),
];

#[derive(Serialize, Deserialize)]
struct Entry {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: [usize; 2],
}

/// The tensors in the bytes of a file, which they share.
pub(super) fn decode(contents: Contents) -> Result<Vec<StoredTensor>> {
    let bytes = (*contents).as_ref();
    let truncated = || Error::invalid("the file is truncated, or is no .safetensors file");
    let (len, rest) = bytes.split_first_chunk().ok_or_else(truncated)?;
    let len = usize::try_from(u64::from_le_bytes(*len)).map_err(|_| truncated())?;
    let (header, data) = rest.split_at_checked(len).ok_or_else(truncated)?;
    let (mut entries, metadata) = serde_json::Deserializer::from_slice(header)
        .deserialize_map(Entries)
        .map_err(|error| Error::invalid(format!("the header is malformed: {error}")))?;
    entries.sort_by_key(|(_, entry)| entry.data_offsets);

    let mut next = 0;
    let mut tensors = Vec::new();
    for (key, Entry { dtype, shape, data_offsets: [start, end] }) in entries {
        let Some(&(_, mut element)) = DTYPES.iter().find(|(name, _)| *name == dtype) else {
            return Err(Error::invalid(format!(
                "{key}: shlo does not read the type {dtype:?}; store one element in each U8"
            )));
        };
        let noted = metadata[format!("{TYPE_NOTE}{key}")].as_str().and_then(FloatType::from_name);
        if let Some(float) = noted.filter(|float| element == ElementType::U8 && float.size() == 1) {
            element = ElementType::Float(float);
        }
        let needed = byte_count(&shape, element.size()).map_err(|error| error.context(&key))?;
        require!(
            _,
            start == next && end.checked_sub(start) == Some(needed),
            "{key}: shape {shape:?} needs {needed} bytes from offset {next}, but the header gives \
             {start}..{end}"
        );
        require!(
            _,
            end <= data.len(),
            "the file is truncated: {key} ends at byte {end} of the data, but there are {}",
            data.len()
        );
        next = end;
        let base = bytes.len() - data.len();
        let tensor =
            Tensor::from_shared(element, &shape, contents.clone(), base + start..base + end)?;
        let typing = if element == ElementType::U8 { Typing::ExactOrBits } else { Typing::Exact };
        tensors.push(StoredTensor { key: Some(key), tensor, typing });
    }
    require!(_, next == data.len(), "{} bytes follow the last tensor", data.len() - next);
    Ok(tensors)
}

/// Collects a header's entries, repeated keys too, so that binding can refuse them; and its metadata.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = (Vec<(String, Entry)>, Json);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map of tensors")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let (mut entries, mut metadata) = (Vec::new(), Json::Null);
        while let Some(key) = map.next_key::<String>()? {
            if key == METADATA {
                metadata = map.next_value()?;
            } else {
                entries.push((key, map.next_value()?));
            }
        }
        Ok((entries, metadata))
    }
}

pub(super) fn write(out: &mut impl Write, tensors: &[(String, Tensor)]) -> io::Result<()> {
    // The format allows no gaps, so only the widest elements first keeps each tensor aligned.
    let mut tensors: Vec<_> = tensors.iter().collect();
    tensors.sort_by_key(|(_, tensor)| std::cmp::Reverse(tensor.element_type().size()));
    let mut entries = json!({});
    let mut start = 0;
    for (key, tensor) in &tensors {
        let element = tensor.element_type();
        let dtype = dtype(element).map_err(io::Error::other)?.to_owned();
        if dtype == "U8" && element.is_float() {
            entries[METADATA][format!("{TYPE_NOTE}{key}")] = element.to_string().into();
        }
        let end = start + tensor.bytes().len();
        entries[key] =
            json!(Entry { dtype, shape: tensor.shape().to_vec(), data_offsets: [start, end] });
        start = end;
    }
    let mut header = serde_json::to_vec(&entries)?;
    header.resize((8 + header.len()).next_multiple_of(ALIGNMENT) - 8, b' ');
    out.write_all(&(header.len() as u64).to_le_bytes())?;
    out.write_all(&header)?;
    tensors.iter().try_for_each(|(_, tensor)| out.write_all(tensor.bytes()))
}

/// The format's own name for `element`, if it has one.
pub(super) fn name_of(element: ElementType) -> Option<&'static str> {
    DTYPES.iter().find(|(_, known)| *known == element).map(|(name, _)| *name)
}

/// The name under which `element` is written: a small float with none of its own is `U8` bits.
pub(super) fn dtype(element: ElementType) -> Result<&'static str> {
    name_of(super::stored::container(element))
        .or_else(|| (element.size() == 1).then_some("U8"))
        .ok_or_else(|| Error::invalid(format!(".safetensors has no type for {element}; use .npz")))
}
