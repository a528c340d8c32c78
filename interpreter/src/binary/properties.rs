//! An op's own attributes, which bytecode writes without their names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Attribute, Operation};
use shlo_ops::{Error, Result, Tensor, registry};

use super::cursor::Cursor;
use super::sections::since;
use super::tables::Tables;

/// Each op's lists of names. It has several if versions of its dialect differ.
static LAYOUTS: LazyLock<FxHashMap<&str, Vec<Vec<&str>>>> = LazyLock::new(|| {
    let mut layouts: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for line in include_str!("properties.txt").lines().filter(|line| !line.starts_with('#')) {
        let (ops, names) = line.split_once(": ").expect("a line has ops and names");
        ops.split(' ')
            .for_each(|op| layouts.entry(op).or_default().push(names.split(' ').collect()));
    }
    layouts
});

impl<'b> Tables<'b> {
    pub fn add_properties(
        &mut self,
        op: &mut Operation,
        was_registered: bool,
        mut c: Cursor<'b>,
    ) -> Result<()> {
        if !was_registered {
            if let Attribute::Dictionary(properties) = self.attribute(&mut c)? {
                op.attributes.extend(properties);
            }
            return Ok(());
        }
        let has_segments = self.sections.version >= since::SEGMENT_SIZES;
        let fits = |names: &&Vec<&str>| {
            let mut c = c;
            let skip = |name: &&str| {
                if has_segments && is_segments(name) {
                    segment_sizes(&mut c).is_ok()
                } else {
                    c.index().is_ok()
                }
            };
            names.iter().all(skip) && c.is_empty()
        };
        let Some(names) = LAYOUTS.get(&*op.name).and_then(|layouts| layouts.iter().find(fits))
        else {
            return match registry::find(&op.name) {
                _ if op.name.starts_with("vhlo.") => {
                    Err(c.damaged("the attributes are not the op's"))
                }
                // It is reported with all else that is unknown.
                None if !op.name.starts_with("func.") && !op.name.starts_with("builtin.") => Ok(()),
                _ => Err(Error::unsupported(
                    "the op has the attributes of a version of its dialect that shlo does not know; \
                     save the program as text or as a portable artifact",
                )),
            };
        };
        for &name in names {
            let value = match name.strip_suffix('?') {
                _ if has_segments && is_segments(name) => {
                    Some(Attribute::Array(segment_sizes(&mut c)?))
                }
                Some(_) => self.optional_attribute(&mut c)?,
                None => Some(self.attribute(&mut c)?),
            };
            op.attributes.extend(value.map(|value| (name.trim_end_matches('?').to_owned(), value)));
        }
        Ok(())
    }
}

fn is_segments(name: &str) -> bool {
    name.ends_with("SegmentSizes")
}

/// Two sizes, or those of them that are not zero, each with its index in its low bits.
fn segment_sizes(c: &mut Cursor) -> Result<Tensor> {
    let (mut sizes, (count, is_sparse)) = ([0i32; 2], c.flagged()?);
    let index_bits = if is_sparse && count > 0 { c.unsigned()?.min(8) } else { 0 };
    for position in 0..count {
        let both = c.index()?;
        let index = if is_sparse { both & ((1 << index_bits) - 1) } else { position };
        *sizes.get_mut(index).ok_or_else(|| c.damaged("an op has too many segments"))? =
            (both >> index_bits) as i32;
    }
    Tensor::from_slice(&[2], &sizes)
}
