//! The attributes and types of a file, each decoded when it is first used.

use std::sync::Arc;

use shlo_ops::ir::Attribute;
use shlo_ops::{Error, Result, Type};

use super::Contents;
use super::cursor::Cursor;
use super::sections::{Entry, Sections};
use crate::syntax::{parse_attribute, parse_type, too_deep};

/// Bytes that entries may expand to, besides a multiple of the file's length: a few that refer to
/// each other can stand for terabytes.
const ALLOWANCE: usize = 32 << 20;
const EXPANSION: usize = 128;
/// About the memory of one attribute or type, less what it holds.
const NODE_BYTES: usize = 32;

#[derive(Clone)]
enum Slot<T> {
    Unread,
    Reading,
    /// With the bytes that a copy takes.
    Read(T, usize),
}

pub(super) struct Tables<'b> {
    pub sections: &'b Sections<'b>,
    /// The file, and where the bytecode starts in it.
    pub contents: (&'b Contents, usize),
    attributes: Vec<Slot<Attribute>>,
    types: Vec<Slot<Type>>,
    pub origins: Vec<Option<Option<Arc<str>>>>,
    budget: usize,
    depth: usize,
    max_nesting: usize,
}

impl<'b> Tables<'b> {
    pub fn new(
        sections: &'b Sections<'b>,
        contents: (&'b Contents, usize),
        max_nesting: usize,
    ) -> Self {
        Self {
            sections,
            contents,
            attributes: vec![Slot::Unread; sections.attributes.len()],
            types: vec![Slot::Unread; sections.types.len()],
            origins: vec![None; sections.attributes.len()],
            budget: ALLOWANCE
                + (**contents.0).as_ref().len().saturating_mul(EXPANSION).min(1 << 30),
            depth: 0,
            max_nesting,
        }
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        let message = || {
            format!("the bytecode is damaged: it expands to more than {EXPANSION} times its length")
        };
        self.budget = self.budget.checked_sub(bytes).ok_or_else(|| Error::invalid(message()))?;
        Ok(())
    }

    /// Does `read` one level further in.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= self.max_nesting {
            return Err(too_deep(self.max_nesting));
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }

    pub fn attribute(&mut self, from: &mut Cursor<'b>) -> Result<Attribute> {
        from.index().and_then(|index| self.attribute_at(from, index))
    }

    pub fn optional_attribute(&mut self, from: &mut Cursor<'b>) -> Result<Option<Attribute>> {
        let (index, is_present) = from.flagged()?;
        is_present.then(|| self.attribute_at(from, index)).transpose()
    }

    pub fn attribute_at(&mut self, from: &Cursor, index: usize) -> Result<Attribute> {
        let entry = *from.item(&self.sections.attributes, index)?;
        self.decoded(
            entry,
            |own| &mut own.attributes[index],
            parse_attribute,
            |own, dialect, code, c| match dialect {
                "builtin" => own.builtin_attribute(index, code, c),
                "vhlo" => own.vhlo_attribute(code, c),
                "stablehlo" => own.stablehlo_attribute(code, c),
                "chlo" => own.chlo_attribute(code, c),
                "sdy" => own.shardy_attribute(code, c).map(Attribute::Opaque),
                _ => Ok(skipped(dialect, c)),
            },
        )
    }

    pub fn ty(&mut self, from: &mut Cursor<'b>) -> Result<Type> {
        from.index().and_then(|index| self.type_at(from, index))
    }

    pub fn type_at(&mut self, from: &Cursor, index: usize) -> Result<Type> {
        let entry = *from.item(&self.sections.types, index)?;
        self.decoded(
            entry,
            |own| &mut own.types[index],
            parse_type,
            |own, dialect, code, c| match (dialect, code) {
                ("builtin", _) => own.builtin_type(code, c),
                ("vhlo", _) => own.vhlo_type(code, c),
                ("stablehlo", 0) => Ok(Type::Token),
                ("stablehlo", 1) => own.future(c),
                ("quant", 4 | 5) => own.quantized(code == 5, c),
                _ => Err(Error::unsupported(format!(
                    "shlo does not know type {code} of the dialect `{dialect}`"
                ))),
            },
        )
    }

    pub fn attributes(&mut self, from: &mut Cursor<'b>) -> Result<Vec<Attribute>> {
        from.list(|from| self.attribute(from))
    }

    pub fn types(&mut self, from: &mut Cursor<'b>) -> Result<Vec<Type>> {
        from.list(|from| self.ty(from))
    }

    pub fn string(&mut self, from: &mut Cursor<'b>) -> Result<&'b [u8]> {
        let string = *from.pick(&self.sections.strings)?;
        self.spend(string.len()).map(|()| string)
    }

    /// An attribute that must be a string.
    pub fn name(&mut self, from: &mut Cursor<'b>) -> Result<String> {
        match self.attribute(from)? {
            Attribute::String(name) | Attribute::Symbol(name) => Ok(name),
            Attribute::Bytes(name) => Ok(String::from_utf8_lossy(&name).into_owned()),
            _ => Err(from.damaged("a name is no string")),
        }
    }

    fn decoded<T: Clone>(
        &mut self,
        Entry { dialect, is_encoded, mut bytes }: Entry<'b>,
        slot: impl Fn(&mut Self) -> &mut Slot<T>,
        parse: fn(&str) -> Result<T>,
        decode: impl FnOnce(&mut Self, &str, u64, &mut Cursor<'b>) -> Result<T>,
    ) -> Result<T> {
        match slot(self).clone() {
            Slot::Read(value, weight) => return self.spend(weight).map(|()| value),
            Slot::Reading => return Err(bytes.damaged("an entry refers to itself")),
            Slot::Unread => *slot(self) = Slot::Reading,
        }
        let before = self.budget;
        // Only a blob makes an entry long, and copies share that.
        self.spend(
            NODE_BYTES + if is_encoded { bytes.rest().len().min(256) } else { bytes.rest().len() },
        )?;
        let value = if is_encoded {
            let code = bytes.unsigned()?;
            self.nested(|own| decode(own, dialect, code, &mut bytes))?
        } else {
            let text = String::from_utf8_lossy(bytes.until_nul()?);
            parse(&text).map_err(|error| Error::new(error.kind(), error.message()))?
        };
        bytes.finish()?;
        *slot(self) = Slot::Read(value.clone(), before - self.budget);
        Ok(value)
    }
}

/// What stands for an attribute that no op of shlo's reads.
pub(super) fn skipped(dialect: &str, from: &mut Cursor) -> Attribute {
    from.part(from.rest().len()).ok();
    let dialect: String = dialect.chars().filter(char::is_ascii_alphanumeric).collect();
    Attribute::Opaque(format!("#shlo.unread<\"{dialect}\">"))
}
