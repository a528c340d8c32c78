//! The `.safetensors` format: a length, a JSON header, then the data.

use safetensors::tensor::{Dtype, SafeTensorError, SafeTensors, TensorInfo};
use serde_json::json;
use std::fs::File;
use std::io::{self, Read, Seek, Write};

use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Error, Result, Tensor};

use super::stored::{StoredTensor, Typing};
use super::{Contents, byte_count, contents};

/// The header is padded so that the data starts at a multiple of this.
const ALIGNMENT: usize = 64;

const METADATA: &str = "__metadata__";
/// Before a tensor's key in the metadata, where the value is the float type that its `U8`s hold.
const TYPE_NOTE: &str = "shlo.type.";

const DTYPES: [(Dtype, ElementType); 19] = [
    (Dtype::BOOL, ElementType::Bool),
    (Dtype::I8, ElementType::I8),
    (Dtype::I16, ElementType::I16),
    (Dtype::I32, ElementType::I32),
    (Dtype::I64, ElementType::I64),
    (Dtype::U8, ElementType::U8),
    (Dtype::U16, ElementType::U16),
    (Dtype::U32, ElementType::U32),
    (Dtype::U64, ElementType::U64),
    (Dtype::F8_E4M3, ElementType::Float(FloatType::F8E4M3FN)),
    (Dtype::F8_E4M3FNUZ, ElementType::Float(FloatType::F8E4M3FNUZ)),
    (Dtype::F8_E5M2, ElementType::Float(FloatType::F8E5M2)),
    (Dtype::F8_E5M2FNUZ, ElementType::Float(FloatType::F8E5M2FNUZ)),
    (Dtype::F8_E8M0, ElementType::Float(FloatType::F8E8M0FNU)),
    (Dtype::BF16, ElementType::BF16),
    (Dtype::F16, ElementType::F16),
    (Dtype::F32, ElementType::F32),
    (Dtype::F64, ElementType::F64),
    (Dtype::C64, ElementType::C64),
];

/// Older writers did not pad the header, so the data may start anywhere.
pub(super) fn load(mut file: File) -> io::Result<Contents> {
    let mut header_length = [0; 8];
    if file.metadata()?.is_file() && file.metadata()?.len() >= 8 {
        file.read_exact(&mut header_length)?;
        file.rewind()?;
    }
    contents::load_aligned(file, u64::from_le_bytes(header_length))
}

/// The tensors in the bytes of a file, which they share.
pub(super) fn decode(contents: Contents) -> Result<Vec<StoredTensor>> {
    let bytes = (*contents).as_ref();
    let (header_len, header) = SafeTensors::read_metadata(bytes).map_err(|error| {
        Error::invalid(match error {
            SafeTensorError::HeaderTooSmall
            | SafeTensorError::HeaderTooLarge
            | SafeTensorError::InvalidHeaderLength => {
                "the file is truncated, or is no .safetensors file".to_owned()
            }
            SafeTensorError::MetadataIncompleteBuffer => {
                "the file is truncated, or has bytes after its last tensor".to_owned()
            }
            SafeTensorError::TensorInvalidInfo => "the header is malformed: the shape of a tensor needs other bytes than its offsets give".to_owned(),
error => format!("the header is malformed: {error}"),
        })
    })?;
    let mut entries: Vec<_> = header.tensors().into_iter().collect();
    entries
        .sort_by(|(a, first), (b, second)| (first.data_offsets, a).cmp(&(second.data_offsets, b)));
    let decode =
        |(key, TensorInfo { dtype, shape, data_offsets: (start, end) }): (String, &TensorInfo)| {
            let Some(&(_, mut element)) = DTYPES.iter().find(|(known, _)| known == dtype) else {
                return Err(Error::invalid(format!(
                    "{key}: shlo does not read the type \"{dtype}\"; store one element in each U8"
                )));
            };
            let note = header
                .metadata()
                .as_ref()
                .and_then(|notes| notes.get(&format!("{TYPE_NOTE}{key}")));
            if let Some(float) = note.and_then(|name| FloatType::from_name(name))
                && element == ElementType::U8
                && float.size() == 1
            {
                element = ElementType::Float(float);
            }
            byte_count(shape, element.size()).map_err(|error| error.context(&key))?;
            let data = size_of::<u64>() + header_len;
            let tensor =
                Tensor::from_shared(element, shape, contents.clone(), data + start..data + end)?;
            let typing =
                if element == ElementType::U8 { Typing::ExactOrBits } else { Typing::Exact };
            Ok(StoredTensor { key: Some(key), tensor, typing })
        };
    entries.into_iter().map(decode).collect()
}

/// The library's own writer would hold the whole file in memory, and order its metadata at random.
pub(super) fn write(out: &mut impl Write, tensors: &[(String, Tensor)]) -> io::Result<()> {
    // The format allows no gaps, so only the widest elements first keeps each tensor aligned.
    let mut tensors: Vec<_> = tensors.iter().collect();
    tensors.sort_by_key(|(_, tensor)| std::cmp::Reverse(tensor.element_type().size()));
    let mut entries = json!({});
    let mut start = 0;
    for (key, tensor) in &tensors {
        let element = tensor.element_type();
        let dtype = dtype(element).map_err(io::Error::other)?;
        if dtype == Dtype::U8 && element.is_float() {
            entries[METADATA][format!("{TYPE_NOTE}{key}")] = element.to_string().into();
        }
        let end = start + tensor.bytes().len();
        entries[key] =
            json!(TensorInfo { dtype, shape: tensor.shape().to_vec(), data_offsets: (start, end) });
        start = end;
    }
    let mut header = serde_json::to_vec(&entries)?;
    header.resize((8 + header.len()).next_multiple_of(ALIGNMENT) - 8, b' ');
    out.write_all(&(header.len() as u64).to_le_bytes())?;
    out.write_all(&header)?;
    tensors.iter().try_for_each(|(_, tensor)| out.write_all(tensor.bytes()))
}

/// The format's own name for `element`, if it has one.
pub(super) fn name_of(element: ElementType) -> Option<Dtype> {
    DTYPES.iter().find(|(_, known)| *known == element).map(|(name, _)| *name)
}

/// The name under which `element` is written: a small float with none of its own is `U8` bits.
pub(super) fn dtype(element: ElementType) -> Result<Dtype> {
    name_of(super::stored::container(element))
        .or_else(|| (element.size() == 1).then_some(Dtype::U8))
        .ok_or_else(|| Error::invalid(format!(".safetensors has no type for {element}; use .npz")))
}
