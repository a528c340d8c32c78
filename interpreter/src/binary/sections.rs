//! The sections of a bytecode file, cut into their entries but not yet decoded.

use shlo_ops::{Error, Result};

use super::MAGIC;
use super::cursor::Cursor;
use crate::vhlo;

/// The format's versions, by what each brought.
pub(super) mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const REGION_SECTIONS: u64 = 2;
    pub const USE_LISTS: u64 = 3;
    pub const ELIDED_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const SEGMENT_SIZES: u64 = 6;
}

/// An attribute or a type, in its dialect's own encoding or else as text.
#[derive(Clone, Copy)]
pub(super) struct Entry<'b> {
    pub dialect: &'b str,
    pub is_encoded: bool,
    pub bytes: Cursor<'b>,
}

pub(super) struct OpName<'b> {
    pub dialect: &'b str,
    pub name: &'b str,
    /// Whether the writer knew the op, and so wrote its properties in the op's own layout.
    pub was_registered: bool,
}

#[derive(Default)]
pub(super) struct Sections<'b> {
    pub version: u64,
    pub strings: Vec<&'b [u8]>,
    dialects: Vec<&'b str>,
    pub op_names: Vec<OpName<'b>>,
    pub attributes: Vec<Entry<'b>>,
    pub types: Vec<Entry<'b>>,
    pub properties: Vec<Cursor<'b>>,
    /// The blobs of `dense_resource`. `None` if one was left out.
    pub resources: Vec<Option<Cursor<'b>>>,
}

impl<'b> Sections<'b> {
    /// Also gives the section of the ops.
    pub fn read(bytes: &'b [u8]) -> Result<(Self, Cursor<'b>)> {
        let mut file = Cursor::new(bytes);
        if file.part(MAGIC.len())?.rest() != MAGIC {
            return Err(file.damaged("the magic number is missing"));
        }
        let mut own = Self { version: file.unsigned()?, ..Self::default() };
        let producer = String::from_utf8_lossy(file.until_nul()?);
        let mut found = [None; 9];
        // A damaged file is not called too new, so its outline is read first.
        while !file.is_empty() {
            let (id, section) = file.section()?;
            if found.get_mut(usize::from(id)).is_some_and(|place| place.replace(section).is_some())
            {
                return Err(file.damaged("a section comes twice"));
            }
        }
        let [
            Some(strings),
            Some(dialects),
            Some(entries),
            Some(offsets),
            Some(ops),
            blobs,
            blob_sizes,
            _,
            properties,
        ] = found
        else {
            return Err(file.damaged("a section is missing"));
        };
        vhlo::check_producer(&producer)?;
        if own.version > since::SEGMENT_SIZES {
            return Err(Error::unsupported(format!(
                "the bytecode has format version {}, and shlo reads up to version {}",
                own.version,
                since::SEGMENT_SIZES
            )));
        }
        own.read_strings(strings)?;
        own.read_dialects(dialects)?;
        own.read_entries(offsets, entries)?;
        if let Some(mut properties) = properties {
            own.properties = properties.list(Cursor::blob)?;
        }
        if let Some((sizes, blobs)) = blob_sizes.zip(blobs) {
            own.read_resources(sizes, blobs)?;
        }
        Ok((own, ops))
    }

    fn read_strings(&mut self, mut section: Cursor<'b>) -> Result<()> {
        for length in section.list(Cursor::index)?.into_iter().rev() {
            let bytes = section.part(length)?.rest();
            self.strings.push(
                bytes.strip_suffix(&[0]).ok_or_else(|| section.damaged("a string has no end"))?,
            );
        }
        section.finish()
    }

    /// A string's index, with a flag from `version` on.
    fn name(&self, section: &mut Cursor, version: u64) -> Result<(&'b str, bool)> {
        let (index, flag) =
            if self.version >= version { section.flagged()? } else { (section.index()?, false) };
        let name = str::from_utf8(section.item(&self.strings, index)?)
            .ok()
            .filter(|name| name.len() <= 256);
        Ok((name.ok_or_else(|| section.damaged("a name is no text"))?, flag))
    }

    fn read_dialects(&mut self, mut section: Cursor<'b>) -> Result<()> {
        for _ in 0..section.count()? {
            let (name, has_version) = self.name(&mut section, since::DIALECT_VERSIONS)?;
            self.dialects.push(name);
            has_version.then(|| section.section()).transpose()?;
        }
        (self.version >= since::ELIDED_LOCATIONS).then(|| section.count()).transpose()?;
        while !section.is_empty() {
            let dialect = *section.pick(&self.dialects)?;
            for _ in 0..section.count()? {
                let (name, was_registered) = self.name(&mut section, since::PROPERTIES)?;
                self.op_names.push(OpName { dialect, name, was_registered });
            }
        }
        Ok(())
    }

    fn read_entries(&mut self, mut sizes: Cursor<'b>, mut entries: Cursor<'b>) -> Result<()> {
        let (attributes, types) = (sizes.count()?, sizes.count()?);
        while !sizes.is_empty() {
            let dialect = *sizes.pick(&self.dialects)?;
            for _ in 0..sizes.count()? {
                let (size, is_encoded) = sizes.flagged()?;
                self.attributes.push(Entry { dialect, is_encoded, bytes: entries.part(size)? });
            }
        }
        if self.attributes.len() != attributes + types {
            return Err(sizes.damaged("the attributes and types are miscounted"));
        }
        self.types = self.attributes.split_off(attributes);
        Ok(())
    }

    /// Tools keep resources of their own first. Then come those of the dialects.
    fn read_resources(&mut self, mut sizes: Cursor<'b>, mut blobs: Cursor<'b>) -> Result<()> {
        let mut external = sizes.count()?;
        while !sizes.is_empty() {
            let _owner = sizes.index()?;
            for _ in 0..sizes.count()? {
                let (_key, size, kind) = (sizes.index()?, sizes.index()?, sizes.byte()?);
                let mut entry = blobs.part(size)?;
                let mut blob = || {
                    let (alignment, length) = (entry.index()?, entry.index()?);
                    entry.align(alignment)?;
                    entry.part(length)
                };
                if external == 0 {
                    self.resources.push((size > 0 && kind == 0).then(&mut blob).transpose()?);
                }
            }
            external = external.saturating_sub(1);
        }
        Ok(())
    }
}
