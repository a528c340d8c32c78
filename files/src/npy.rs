//! NumPy's `.npy` format, versions 1 to 3.

use std::io::{self, Read, Write};

use shlo_ops::tensor::{IndexSpace, row_major_strides};
use shlo_ops::types::{FloatType, IntegerType, joined};
use shlo_ops::{ElementType, Error, Result, Tensor, require};

use super::stored::{StoredTensor, Typing};
use super::{Contents, byte_count, cause};

const MAGIC: &[u8; 6] = b"\x93NUMPY";
/// NumPy starts the data at a multiple of this.
const ALIGNMENT: usize = 64;
/// Far more than the header of a plain array needs.
const MAX_HEADER: usize = 1 << 16;

/// What stands before the data.
struct Header {
    /// The bytes that the header itself takes.
    len: usize,
    element: ElementType,
    typing: Typing,
    is_big_endian: bool,
    is_column_major: bool,
    shape: Vec<usize>,
}

/// The tensor in the bytes of a file, which it shares unless they need rearranging.
pub(super) fn decode(contents: Contents) -> Result<StoredTensor> {
    let mut bytes = (*contents).as_ref();
    let len = bytes.len();
    let header = Header::read(&mut bytes, len as u64)?;
    let tensor = Tensor::from_shared(header.element, &header.shape, contents, header.len..len)?;
    header.arrange(tensor)
}

/// The tensor in a stream that claims to hold `len` bytes.
pub(super) fn read(stream: &mut impl Read, len: u64) -> Result<StoredTensor> {
    let header = Header::read(stream, len)?;
    let mut tensor = Tensor::allocate(header.element, &header.shape)?;
    stream.read_exact(tensor.bytes_mut()).map_err(damaged)?;
    // Reaching the end makes an archive compare its checksum.
    require!(_, stream.read(&mut [0]).map_err(damaged)? == 0, "holds more data than it claims");
    tensor.normalize();
    header.arrange(tensor)
}

pub(super) fn write(out: &mut impl Write, tensor: &Tensor) -> io::Result<()> {
    let descr = descr(tensor.element_type()).map_err(io::Error::other)?;
    let shape = joined(tensor.shape()) + if tensor.rank() == 1 { "," } else { "" };
    let fields = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({shape}), }}");
    let preamble = MAGIC.len() + 4;
    let width = (preamble + fields.len() + 1).next_multiple_of(ALIGNMENT) - preamble - 1;
    out.write_all(MAGIC)?;
    out.write_all(&[1, 0])?;
    out.write_all(&u16::try_from(width + 1).map_err(io::Error::other)?.to_le_bytes())?;
    writeln!(out, "{fields:width$}")?;
    out.write_all(&tensor.to_bytes())
}

/// NumPy's name for an element type; `V1` or `V2` where it has no such type.
pub(super) fn descr(element: ElementType) -> Result<String> {
    let kind = match element.storage() {
        ElementType::Bool => 'b',
        ElementType::Integer(integer) if integer.bits < 8 => 'V',
        ElementType::Integer(integer) if integer.is_signed() => 'i',
        ElementType::Integer(_) => 'u',
        ElementType::F16 | ElementType::F32 | ElementType::F64 => 'f',
        ElementType::Float(FloatType::TF32) => 'f',
        ElementType::Float(_) => 'V',
        ElementType::C64 | ElementType::C128 => 'c',
        _ => return Err(Error::unsupported(format!("NumPy's files have no type for {element}"))),
    };
    let order = if element.size() == 1 || kind == 'V' { '|' } else { '<' };
    Ok(format!("{order}{kind}{}", element.size()))
}

impl Header {
    /// Reads the header of a file of `file_len` bytes, and checks that the data fills the rest.
    fn read(stream: &mut impl Read, file_len: u64) -> Result<Self> {
        let mut take = |count: usize| {
            let mut bytes = vec![0; count];
            stream.read_exact(&mut bytes).map(|()| bytes).map_err(damaged)
        };
        let start = take(MAGIC.len() + 2)?;
        require!(_, !start.starts_with(b"PK"), "this is a zip archive; name it .npz");
        require!(_, !start.starts_with(b"\x80"), "{PICKLED}");
        require!(_, start.starts_with(MAGIC), "not a .npy file: it does not start with \\x93NUMPY");
        let width = match start[MAGIC.len()] {
            1 => 2,
            2 | 3 => 4,
            version => {
                return Err(Error::invalid(format!(".npy version {version} is not 1, 2 or 3")));
            }
        };
        let text_len = take(width)?.iter().rev().fold(0, |len, &byte| len << 8 | usize::from(byte));
        require!(_, text_len <= MAX_HEADER, "a header of {text_len} bytes is not a plain array's");
        let text = take(text_len)?;
        let header = Self::parse(&String::from_utf8_lossy(&text), start.len() + width + text_len)?;

        let needed = byte_count(&header.shape, header.element.size())? as u64;
        let found = file_len.saturating_sub(header.len as u64);
        let fault = if found < needed { "the file is truncated" } else { "the file is too long" };
        require!(
            _,
            found == needed,
            "{fault}: shape {:?} needs {needed} bytes of data, but there are {found}",
            header.shape
        );
        Ok(header)
    }

    /// Reads `{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }`.
    fn parse(text: &str, len: usize) -> Result<Self> {
        let text: String = text.replace('"', "'").split_whitespace().collect();
        let malformed = |key: &str| Error::invalid(format!("the header has no readable '{key}'"));
        let after = |key: &str| {
            let (_, value) = text.split_once(&format!("'{key}':")).ok_or_else(|| malformed(key))?;
            Ok::<_, Error>(value)
        };
        let between = |key: &str, open: char, close: char| {
            let inside = after(key)?.strip_prefix(open).and_then(|rest| rest.split_once(close));
            inside.map(|(inside, _)| inside).ok_or_else(|| malformed(key))
        };

        require!(
            _,
            !after("descr")?.starts_with('['),
            "this is a record array; save each field alone"
        );
        let descr = between("descr", '\'', '\'')?;
        let (element, typing) = match descr {
            "<V1" | ">V1" => (ElementType::U8, Typing::MlDtypesBits),
            _ => element_type(descr.trim_start_matches(['<', '>', '|', '=']))?,
        };
        let is_column_major = match after("fortran_order")? {
            value if value.starts_with("True") => true,
            value if value.starts_with("False") => false,
            _ => return Err(malformed("fortran_order")),
        };
        // Python 2 wrote sizes as `3L`.
        let sizes = between("shape", '(', ')')?.split_terminator(',');
        let shape = sizes.map(|size| size.trim_end_matches('L').parse()).collect::<Result<_, _>>();
        let shape = shape.map_err(|_| malformed("shape"))?;
        let is_big_endian = descr.starts_with('>');
        Ok(Self { len, element, typing, is_big_endian, is_column_major, shape })
    }

    /// Turns the data as stored into little-endian, row-major order.
    fn arrange(self, mut tensor: Tensor) -> Result<StoredTensor> {
        if self.is_big_endian {
            tensor = tensor.into_writable()?;
            let size = self.element.real().size();
            tensor.bytes_mut().chunks_exact_mut(size).for_each(<[u8]>::reverse);
        }
        if self.is_column_major && tensor.rank() > 1 {
            let reversed: Vec<_> = self.shape.iter().copied().rev().collect();
            let strides = row_major_strides(&self.shape);
            let mut rows = Tensor::allocate(self.element, &self.shape)?;
            for (stored, index) in IndexSpace::new(&reversed).enumerate() {
                let position = index.iter().rev().zip(&strides).map(|(i, stride)| i * stride).sum();
                rows.set_word(position, tensor.word(stored));
            }
            tensor = rows;
        }
        Ok(StoredTensor { key: None, tensor, typing: self.typing })
    }
}

pub(super) const PICKLED: &str = "this holds pickled Python objects, which shlo never loads; save a numeric \
                       array, such as np.asarray(x, np.float32)";

/// The type that a `descr` without its byte order stands for.
fn element_type(code: &str) -> Result<(ElementType, Typing)> {
    let integer = |bytes: &str| bytes.parse::<u32>().map_or(0, |bytes| 8 * bytes);
    let element = match code.split_at_checked(1).unwrap_or_default() {
        ("V", "1") => return Ok((ElementType::U8, Typing::Bits)),
        ("V", "2") => return Ok((ElementType::U16, Typing::Bits)),
        ("b", "1") | ("?", "") => ElementType::Bool,
        ("i", bytes @ ("1" | "2" | "4" | "8")) => {
            ElementType::Integer(IntegerType::signed(integer(bytes)))
        }
        ("u", bytes @ ("1" | "2" | "4" | "8")) => {
            ElementType::Integer(IntegerType::unsigned(integer(bytes)))
        }
        ("f", "1") => ElementType::Float(FloatType::F8E5M2),
        ("f", "2") => ElementType::F16,
        ("f", "4") => ElementType::F32,
        ("f", "8") => ElementType::F64,
        ("c", "8") => ElementType::C64,
        ("c", "16") => ElementType::C128,
        ("O", _) => return Err(Error::invalid(PICKLED)),
        _ => {
            return Err(Error::invalid(format!(
                "NumPy's type '{}' is no StableHLO element type; convert the array with astype",
                code.escape_debug()
            )));
        }
    };
    Ok((element, Typing::Exact))
}

fn damaged(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => Error::invalid("the file is truncated"),
        _ => Error::invalid(format!("the file is damaged: {}", cause(&error))),
    }
}
