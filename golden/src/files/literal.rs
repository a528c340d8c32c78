//! Tensors written out as text, such as `[[1, 2], [3, 4]]`.

use num_complex::Complex64;
use shlo_ops::tensor::{Scalar, Word};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

use super::MAX_RANK;
use super::stored::represent;

/// The tensor of type `ty` that `text` spells: nested lists, or one element that fills the shape.
pub fn parse_literal(text: &str, ty: &TensorType) -> Result<Tensor> {
    let mut parser = Parser { text, rest: text, element: ty.element, words: Vec::new() };
    let mut shape = parser.value(0)?;
    if !parser.rest.trim_start().is_empty() {
        return Err(parser.expected("the end of the literal"));
    }
    match ty.shape.sizes() {
        Some(sizes) if shape.is_empty() => {
            return Tensor::filled(ty.element, &sizes, parser.words[0]);
        }
        // Lists cannot show the sizes inside an empty dimension.
        Some(sizes)
            if sizes.contains(&0)
                && (shape == [0] || sizes.starts_with(&shape) && shape.contains(&0)) =>
        {
            shape = sizes;
        }
        _ => {}
    }
    require!(
        _,
        ty.shape.compatible(&shape[..].into()),
        "expected {ty}, but got a literal of shape {shape:?}"
    );
    let mut tensor = Tensor::allocate(ty.element, &shape)?;
    parser.words.iter().enumerate().for_each(|(position, &word)| tensor.set_word(position, word));
    Ok(tensor)
}

/// Whether `text` is meant as a literal, well formed or not, rather than as a file's name.
pub(super) fn is_literal(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(['[', '(']) || text.starts_with("0x") || number(text).is_some()
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    element: ElementType,
    words: Vec<Word>,
}

impl<'a> Parser<'a> {
    /// Reads a list or an element, and gives its shape.
    fn value(&mut self, depth: usize) -> Result<Vec<usize>> {
        if !self.eat('[') {
            let word = self.element()?;
            self.words.push(word);
            return Ok(Vec::new());
        }
        require!(_, depth < MAX_RANK, "lists nest more than {MAX_RANK} deep");
        let (mut rows, mut row_shape) = (0, Vec::new());
        while !self.eat(']') {
            let shape = self.value(depth + 1)?;
            require!(
                _,
                rows == 0 || shape == row_shape,
                "the literal is ragged: a row of shape {shape:?} follows one of {row_shape:?}"
            );
            (rows, row_shape) = (rows + 1, shape);
            if !self.eat(',') && !self.rest.starts_with(']') {
                return Err(self.expected("`,` or `]`"));
            }
        }
        row_shape.insert(0, rows);
        Ok(row_shape)
    }

    fn element(&mut self) -> Result<Word> {
        if !self.eat('(') {
            return self.real();
        }
        let real = self.number()?.1.to_f64();
        self.require(',')?;
        let imaginary = self.number()?.1.to_f64();
        self.require(')')?;
        represent(Scalar::Complex(Complex64::new(real, imaginary)), self.element)
            .map_err(|error| error.context(format_args!("the literal has ({real}, {imaginary})")))
    }

    fn real(&mut self) -> Result<Word> {
        let (token, value) = self.number()?;
        let word = match (self.element, value) {
            // As in MLIR, a float in hexadecimal is its bits.
            (ElementType::Float(float), Scalar::Integer(bits)) if token.starts_with("0x") => {
                require!(_, bits >> float.bits() == 0, "{token} has more bits than {float}");
                let unused =
                    if float.size() > 1 { 8 * float.size() as u32 - float.bits() } else { 0 };
                Ok(Word::new((bits as u64) << unused))
            }
            (ElementType::Float(float), Scalar::Float(nan))
                if nan.is_nan() && token.starts_with('-') && float.has_nan() =>
            {
                let sign =
                    if float.has_sign() { float.encode(-1.0) ^ float.encode(1.0) } else { 0 };
                Ok(Word::new(float.encode(nan) | sign))
            }
            _ => represent(value, self.element),
        };
        word.map_err(|error| error.context(format_args!("the literal has {token}")))
    }

    fn number(&mut self) -> Result<(&'a str, Scalar)> {
        self.rest = self.rest.trim_start();
        let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
        let (token, rest) =
            self.rest.split_at(self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len()));
        let value = number(token).ok_or_else(|| self.expected("a number"))?;
        // Through f64, a large whole number with a point would lose its last digits unnoticed.
        let is_inexact =
            matches!(value, Scalar::Float(value) if value.abs() >= (1u64 << 53) as f64);
        if is_inexact && self.element.stored_integer().is_some() {
            return Err(self.expected(&format!("an integer that fits {}", self.element.storage())));
        }
        self.rest = rest;
        Ok((token, value))
    }

    fn eat(&mut self, symbol: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, symbol: char) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    fn expected(&self, what: &str) -> Error {
        let column = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        let found = match self.rest.chars().take(20).collect::<String>() {
            found if found.is_empty() => "its end".to_owned(),
            found => format!("`{found}`"),
        };
        Error::invalid(format!(
            "expected {what} at character {column} of the literal, but found {found}"
        ))
    }
}

fn number(token: &str) -> Option<Scalar> {
    let integer = match token.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(i128::from),
        // `-0` is a float, since an integer would lose its sign.
        None => token.parse().ok().filter(|&value| value != 0 || !token.starts_with('-')),
    };
    match token {
        "true" | "True" => Some(Scalar::Bool(true)),
        "false" | "False" => Some(Scalar::Bool(false)),
        _ => integer.map(Scalar::Integer).or_else(|| token.parse().ok().map(Scalar::Float)),
    }
}
