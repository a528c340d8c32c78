//! Decodes the elements of constants: nested lists of numbers, and hexadecimal strings.

use shlo_ops::ir::Elements;
use shlo_ops::tensor::{Word, element_count};
use shlo_ops::types::{FloatType, IntegerType, Signedness};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

use super::decimal;
use super::grammar::token_at;
use super::spelling::TF32_PADDING;

/// Which numbers stand for a signless integer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Integers {
    /// Those of its signed range.
    InRange,
    /// Those of its unsigned range too, as in MLIR: `255 : i8` is -1.
    AnySign,
}

/// A cursor in a literal. After an error, it is at the fault.
pub(super) struct Literal<'s> {
    text: &'s str,
    position: usize,
    integers: Integers,
}

impl<'s> Literal<'s> {
    pub fn new(text: &'s str, integers: Integers) -> Self {
        Self { text, position: 0, integers }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The whole text as one element.
    pub fn scalar(&mut self, ty: ElementType) -> Result<Word> {
        let word = self.element(ty)?;
        self.end().map(|()| word)
    }

    /// The whole text as a tensor, whose dynamic sizes are those of the lists.
    pub fn tensor(&mut self, ty: &TensorType) -> Result<Tensor> {
        let shape = match ty.shape.sizes() {
            Some(shape) => shape,
            None => {
                let lengths = self.first_lengths(ty.rank())?;
                ty.shape
                    .iter()
                    .zip(lengths)
                    .map(|(dim, length)| dim.size().unwrap_or(length))
                    .collect()
            }
        };
        require!(
            _,
            ty.shape.compatible(&shape[..].into()),
            "the lists, of shape {shape:?}, exceed the type's bounds"
        );
        self.elements(ty.element, &shape)?.to_tensor()
    }

    /// The whole text as the elements of a tensor. A splat is not expanded.
    pub fn elements(&mut self, ty: ElementType, shape: &[usize]) -> Result<Elements> {
        let count = element_count(shape);
        let elements = match self.peek() {
            Some(b'"') => {
                return hexadecimal_elements(hexadecimal_digits(self.text.trim())?, ty, shape);
            }
            None if count == 0 => Elements::Dense(Tensor::allocate(ty, shape)?),
            Some(b'[')
                if count == 0
                    && self.text.bytes().filter(|byte| !byte.is_ascii_whitespace()).eq(*b"[]") =>
            {
                return Ok(Elements::Dense(Tensor::allocate(ty, shape)?));
            }
            Some(b'[') => {
                require!(
                    _,
                    count <= self.text.len(),
                    "the lists are too short for the {count} elements of {}",
                    TensorType::new(shape, ty)
                );
                let mut tensor = Tensor::allocate(ty, shape)?;
                self.list(shape, &mut tensor, &mut 0)?;
                Elements::Dense(tensor)
            }
            _ => splat(Tensor::from_word(ty, self.element(ty)?), shape)?,
        };
        self.end().map(|()| elements)
    }

    fn list(&mut self, shape: &[usize], tensor: &mut Tensor, filled: &mut usize) -> Result<()> {
        let Some((&size, inner)) = shape.split_first() else {
            tensor.set_word(*filled, self.element(tensor.element_type())?);
            *filled += 1;
            return Ok(());
        };
        let dimension = tensor.rank() - shape.len();
        self.expect(b'[')?;
        let mut item = 0;
        while item < size {
            require!(
                _,
                self.peek() != Some(b']'),
                "this list has {item} items, but dimension {dimension} has size {size}"
            );
            if item > 0 {
                self.expect(b',')?;
            }
            if inner.is_empty() {
                // No comma follows the last item.
                item += self.plain_items(size - item - 1, tensor, filled);
            }
            self.list(inner, tensor, filled)?;
            item += 1;
        }
        require!(
            _,
            self.peek() != Some(b','),
            "this list has more items than dimension {dimension}, of size {size}"
        );
        self.expect(b']')
    }

    /// Reads up to `most` plain numbers, each with its comma, and counts them.
    fn plain_items(&mut self, most: usize, tensor: &mut Tensor, filled: &mut usize) -> usize {
        let ty = tensor.element_type();
        let elements = &mut tensor.bytes_mut()[*filled * ty.size()..][..most * ty.size()];
        let (count, length) = decimal::read_run(&self.text[self.position..], ty, elements);
        self.position += length;
        *filled += count;
        count
    }

    /// The length of the first list at each depth.
    fn first_lengths(&mut self, rank: usize) -> Result<Vec<usize>> {
        require!(
            _,
            self.peek() == Some(b'['),
            "one element does not give the dynamic sizes; write the lists in full"
        );
        let mut lengths = vec![0; rank];
        let (mut depth, mut first_closed, mut in_pair) = (0usize, usize::MAX, false);
        for byte in self.text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            if let Some(length) =
                lengths.get_mut(depth.wrapping_sub(1)).filter(|_| depth < first_closed)
            {
                *length +=
                    usize::from(if *length == 0 { byte != b']' } else { byte == b',' && !in_pair });
            }
            match byte {
                b'[' => depth += 1,
                b']' => (first_closed, depth) = (first_closed.min(depth), depth.saturating_sub(1)),
                b'(' | b')' => in_pair = byte == b'(',
                _ => {}
            }
        }
        Ok(lengths)
    }

    #[inline]
    fn element(&mut self, ty: ElementType) -> Result<Word> {
        let ElementType::Complex(part) = ty else { return self.number(ty).map(Word::new) };
        let is_pair = self.peek() == Some(b'(');
        self.position += usize::from(is_pair);
        let mut bits = self.number(ty.real())?;
        if is_pair {
            self.expect(b',')?;
            bits |= self.number(ty.real())? << (8 * part.size());
            self.expect(b')')?;
        }
        Ok(Word::new(bits))
    }

    /// The stored bits of the next number.
    #[inline]
    fn number(&mut self, ty: ElementType) -> Result<u128> {
        self.peek();
        let rest = &self.text[self.position..];
        let in_number =
            |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'+');
        let token = &rest[..rest.bytes().position(|byte| !in_number(byte)).unwrap_or(rest.len())];
        let bits = match (ty, ty.stored_integer()) {
            (ElementType::Float(float), _) => float_bits(token, float).map(u128::from),
            (_, Some(integer)) => self.integer(token, integer).map(|value| value as u128),
            _ => match token {
                "true" | "True" | "1" | "-1" => Some(1),
                "false" | "False" | "0" => Some(0),
                _ => None,
            },
        };
        let bits = bits.ok_or_else(|| self.unexpected(&describe(ty)))?;
        self.position += token.len();
        Ok(bits)
    }

    fn integer(&self, token: &str, ty: IntegerType) -> Option<i128> {
        let (sign, digits) = token.strip_prefix('-').map_or((1, token), |digits| (-1, digits));
        let (radix, digits) = digits.strip_prefix("0x").map_or((10, digits), |digits| (16, digits));
        let value = sign * i128::from(u64::from_str_radix(digits, radix).ok()?);
        let wraps = ty.signedness == Signedness::Signless
            && (self.integers == Integers::AnySign || radix == 16);
        let max = if wraps { IntegerType::unsigned(ty.bits).max_value() } else { ty.max_value() };
        (ty.min_value()..=max).contains(&value).then(|| ty.wrap(value))
    }

    /// The next byte that is not white space or in a comment.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes()[self.position..] {
                [b' ' | b'\n' | b'\t' | b'\r', ..] => self.position += 1,
                [b'/', b'/', ..] => {
                    self.position = self.text[self.position..]
                        .find('\n')
                        .map_or(self.text.len(), |end| self.position + end);
                }
                ref rest => return rest.first().copied(),
            }
        }
    }

    #[inline]
    fn expect(&mut self, byte: u8) -> Result<()> {
        if self.peek() != Some(byte) {
            return Err(self.unexpected(&format!("`{}`", char::from(byte))));
        }
        self.position += 1;
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        self.peek().map_or(Ok(()), |_| Err(self.unexpected("the end of the literal")))
    }

    #[cold]
    fn unexpected(&self, expected: &str) -> Error {
        Error::invalid(match token_at(self.text, self.position) {
            "" => format!("expected {expected}, found the end of the literal"),
            found => format!("expected {expected}, found `{}`", found.escape_debug()),
        })
    }
}

fn describe(ty: ElementType) -> String {
    match ty.stored_integer() {
        Some(integer) => {
            format!("an integer from {} to {}", integer.min_value(), integer.max_value())
        }
        None if ty == ElementType::Bool => "`true` or `false`".to_owned(),
        None => format!("a number of type {ty}"),
    }
}

/// As in MLIR, a decimal is read as an f64 and then rounded to the type, and `0x…` gives the bits.
#[inline]
fn float_bits(token: &str, ty: FloatType) -> Option<u64> {
    if let Some(digits) = token.strip_prefix("0x") {
        let bits = u64::from_str_radix(digits, 16)
            .ok()
            .filter(|bits| bits.unbounded_shr(significant_bits(ty)) == 0)?;
        return Some(if ty == FloatType::TF32 { bits << TF32_PADDING } else { bits });
    }
    let value: f64 = token.parse().ok()?;
    Some(match ty {
        _ if value.is_nan() => {
            // The sign bit is what sets -0 apart from 0.
            let sign =
                if token.starts_with('-') && ty.has_negative_zero() { ty.encode(-0.0) } else { 0 };
            ty.has_nan().then(|| ty.encode(value) | sign)?
        }
        FloatType::F32 => (value as f32).to_bits().into(),
        _ => narrow_bits(value, ty),
    })
}

/// As in MLIR, and unlike `convert`: zero gives the least value of a type that has no zero, and the
/// NaN of an overflow keeps its sign.
#[inline]
pub(super) fn narrow_bits(value: f64, ty: FloatType) -> u64 {
    match ty {
        FloatType::F8E8M0FNU if value == 0.0 => 0,
        FloatType::F8E4M3FN if value < 0.0 => ty.encode(value) | ty.encode(-0.0),
        _ => ty.encode(value),
    }
}

fn significant_bits(ty: FloatType) -> u32 {
    u32::from(ty.has_sign()) + ty.exponent_bits() + ty.mantissa_bits()
}

/// A tensor of at most one element is always dense, so that it has one spelling.
fn splat(element: Tensor, shape: &[usize]) -> Result<Elements> {
    let splat = Elements::Splat(element, shape.to_vec());
    let is_tiny = shape.contains(&0) || shape.iter().all(|&size| size == 1);
    Ok(if is_tiny { Elements::Dense(splat.to_tensor()?) } else { splat })
}

/// The digits of `"0x…"`.
pub(super) fn hexadecimal_digits(string: &str) -> Result<&[u8]> {
    let digits = string.strip_prefix("\"0x").and_then(|rest| rest.strip_suffix('"'));
    let digits = digits.filter(|digits| digits.len().is_multiple_of(2));
    digits.map(str::as_bytes).ok_or_else(|| {
        Error::invalid("a string of elements must be `0x` and an even number of hexadecimal digits")
    })
}

/// The elements of `dense<"0x…">`: all of them, one to repeat, or booleans as older MLIR packed them.
fn hexadecimal_elements(digits: &[u8], ty: ElementType, shape: &[usize]) -> Result<Elements> {
    let count = element_count(shape);
    if count != 1 && spells(digits, 1, ty) {
        return splat(from_hexadecimal(digits, ty, &[])?, shape);
    }
    if ty != ElementType::Bool || count <= 1 || digits.len() / 2 != count.div_ceil(8) {
        return from_hexadecimal(digits, ty, shape).map(Elements::Dense);
    }
    let mut packed = vec![0; digits.len() / 2];
    decode_digits(digits, &mut packed)?;
    let mut tensor = Tensor::allocate(ty, shape)?;
    for (position, element) in tensor.bytes_mut().iter_mut().enumerate() {
        *element = packed[position / 8] >> (position % 8) & 1;
    }
    Ok(Elements::Dense(tensor))
}

/// Whether there are digits for exactly `count` elements. MLIR has stored a tf32 in three bytes
/// and in four.
fn spells(digits: &[u8], count: usize, ty: ElementType) -> bool {
    let has_size = |size: usize| digits.len() / 2 == count.saturating_mul(size);
    has_size(ty.size()) || ty == ElementType::Float(FloatType::TF32) && has_size(3)
}

/// The tensor whose little-endian bytes `digits` spell in full.
pub(super) fn from_hexadecimal(digits: &[u8], ty: ElementType, shape: &[usize]) -> Result<Tensor> {
    let count = element_count(shape);
    require!(
        _,
        spells(digits, count, ty),
        "{} takes {} bytes, but the hexadecimal string has {}",
        TensorType::new(shape, ty),
        count.saturating_mul(ty.size()),
        digits.len() / 2
    );
    let mut tensor = Tensor::allocate(ty, shape)?;
    if ty == ElementType::Float(FloatType::TF32) {
        let width = (digits.len() / count.max(1)).max(1);
        for (element, digits) in tensor.data_mut::<u32>().iter_mut().zip(digits.chunks(width)) {
            let mut bytes = [0; 4];
            decode_digits(digits, &mut bytes)?;
            *element = u32::from_le_bytes(bytes) << TF32_PADDING;
        }
    } else {
        decode_digits(digits, tensor.bytes_mut())?;
        tensor.normalize();
    }
    Ok(tensor)
}

/// Has no branch or table, so that it vectorises.
fn decode_digits(digits: &[u8], bytes: &mut [u8]) -> Result<()> {
    let value = |digit: u8| (digit & 0xf) + 9 * (digit >> 6);
    for (byte, &[high, low]) in bytes.iter_mut().zip(digits.as_chunks().0) {
        *byte = value(high) << 4 | value(low);
    }
    let is_digit =
        |digit: u8| (digit.wrapping_sub(b'0') < 10) | ((digit | 0x20).wrapping_sub(b'a') < 6);
    let all_digits = digits.iter().fold(true, |all, &digit| all & is_digit(digit));
    require!(
        _,
        all_digits,
        "the string of elements has a character that is not a hexadecimal digit"
    );
    Ok(())
}
