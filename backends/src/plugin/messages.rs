//! The lines of JSON between shlo and a plugin's host. Both ends are of one release.

use serde::{Deserialize, Serialize};

use super::Kernel;

/// The host's first line.
#[derive(Serialize, Deserialize)]
pub(super) enum Greeting {
    Loaded { name: String, kernels: Vec<Kernel> },
    Refused(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Call {
    pub kernel: Kernel,
    pub attributes: Vec<(String, Values)>,
    pub operands: Vec<(Layout, Bytes)>,
    pub results: Vec<Layout>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Done(Vec<Bytes>),
    Declined(String),
    Failed(String),
    /// The kernel broke a rule of the ABI, so its process is not to be trusted any more.
    Faulty(String),
}

/// An attribute's contents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Values {
    Integers(Vec<i64>),
    /// The bits of `f64`s, since JSON has no infinities.
    Floats(Vec<u64>),
    Text(Vec<u8>),
}

/// A tensor's type.
#[derive(Serialize, Deserialize)]
pub(super) struct Layout {
    pub element: String,
    pub element_size: usize,
    /// The size of one real number: half that of a complex element.
    pub part_size: usize,
    pub shape: Vec<usize>,
}

impl Layout {
    pub(super) fn new(element: shlo_ops::ElementType, shape: &[usize]) -> Self {
        Self {
            element: element.to_string(),
            element_size: element.size(),
            part_size: element.real().size(),
            shape: shape.to_vec(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.shape.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    pub(super) fn bytes(&self) -> usize {
        self.count().saturating_mul(self.element_size)
    }
}

/// Travels as base64.
#[derive(Serialize, Deserialize)]
pub(super) struct Bytes(#[serde(with = "base64_text")] pub Vec<u8>);

mod base64_text {
    use base64::Engine;
    use base64::engine::general_purpose::STANDARD;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&STANDARD.encode(bytes))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(text: D) -> Result<Vec<u8>, D::Error> {
        STANDARD.decode(<&str>::deserialize(text)?).map_err(de::Error::custom)
    }
}
