//! Where an op is: in the exporter's source, and in a listing that stands for the text.

use std::sync::Arc;

use shlo_ops::Result;
use shlo_ops::ir::{Location, Module, Region, Source};

use super::cursor::Cursor;
use super::tables::Tables;
use crate::syntax::quoted;

/// The outer frames of an origin that is longer or deeper become `unknown`.
const LONGEST: usize = 1024;
const DEEPEST: usize = 48;

impl<'b> Tables<'b> {
    pub fn location(&mut self, c: &mut Cursor<'b>) -> Result<Location> {
        let index = c.index()?;
        Ok(Location::default().with_origin(self.origin_at(c, index)?))
    }

    pub fn origin_at(&mut self, from: &Cursor, index: usize) -> Result<Option<Arc<str>>> {
        self.origin(from, index, 0)
    }

    /// What is inside the `loc(…)` of the text, unless that is `unknown`.
    fn origin(&mut self, from: &Cursor, index: usize, depth: usize) -> Result<Option<Arc<str>>> {
        let entry = *from.item(&self.sections.attributes, index)?;
        if let Some(known) = &self.origins[index] {
            return Ok(known.clone());
        }
        if depth > DEEPEST || !entry.is_encoded || entry.dialect != "builtin" {
            return Ok(None);
        }
        self.origins[index] = Some(None);
        let (c, mut room) = (&mut { entry.bytes }, LONGEST);
        let mut inner = |own: &mut Self, c: &mut Cursor<'b>| {
            let index = c.index()?;
            let origin = own.origin(c, index, depth + 1)?.filter(|origin| origin.len() <= room);
            room -= origin.as_ref().map_or(0, |origin| origin.len());
            Ok(origin)
        };
        let name =
            |own: &mut Self, c: &mut Cursor<'b>| own.name(c).map(|name| quoted(name.as_bytes()));
        let origin = match c.unsigned()? {
            10 => match (inner(self, c)?, inner(self, c)?) {
                (Some(callee), Some(caller)) => Some(format!("callsite({callee} at {caller})")),
                (callee, _) => callee.map(|callee| callee.to_string()),
            },
            11 => Some(format!("{}:{}:{}", name(self, c)?, c.unsigned()?, c.unsigned()?)),
            12 | 13 => Some(format!(
                "fused[{}]",
                Vec::from_iter(c.list(|c| inner(self, c))?.into_iter().flatten()).join(", ")
            )),
            14 => Some(
                name(self, c)?
                    + &inner(self, c)?.map_or(String::new(), |child| format!("({child})")),
            ),
            15 => None,
            22 => {
                let file = name(self, c)?;
                Some(match c.list(Cursor::unsigned)?[..] {
                    [line, column, end] => format!("{file}:{line}:{column} to :{end}"),
                    [line, column, last, end] => format!("{file}:{line}:{column} to {last}:{end}"),
                    [line, column] => format!("{file}:{line}:{column}"),
                    [line, ..] => format!("{file}:{line}:0"),
                    [] => file,
                })
            }
            _ => return Err(c.damaged("a location is no location")),
        };
        self.spend(origin.as_ref().map_or(0, String::len))?;
        Ok(self.origins[index].insert(origin.map(Arc::from)).clone())
    }
}

/// Gives each op a line of a listing, which names it and says where it came from.
pub(super) fn numbered(file: &str, mut module: Module) -> Module {
    let (mut listing, mut starts) = (String::new(), Vec::new());
    each_place(&mut module, &mut |name, location| {
        starts.push(listing.len());
        listing += &name.replace('\n', " ");
        if let Some(origin) = location.origin() {
            listing += &format!(" loc({})", &origin[..origin.floor_char_boundary(160)]);
        }
        listing.push('\n');
    });
    let (source, mut starts) = (Source::new(file, listing), starts.into_iter());
    each_place(&mut module, &mut |_, location| {
        *location = location.clone().moved(&source, starts.next().unwrap_or(0))
    });
    for function in &mut module.functions {
        for argument in &mut function.argument_locations {
            *argument = function.location.clone().with_origin(argument.origin().map(Arc::from));
        }
    }
    module
}

fn each_place(module: &mut Module, visit: &mut dyn FnMut(&str, &mut Location)) {
    fn within(region: &mut Region, visit: &mut dyn FnMut(&str, &mut Location)) {
        for op in &mut region.operations {
            let result = op
                .results
                .first()
                .and_then(|var| var.name())
                .map(|name| name.trim_end_matches("#0"));
            visit(
                &result.map_or(op.name.clone(), |result| format!("{result} = {}", op.name)),
                &mut op.location,
            );
            op.regions.iter_mut().for_each(|inner| within(inner, visit));
        }
        visit("return", &mut region.return_location);
    }
    visit("module", &mut module.location);
    module.declarations.iter_mut().for_each(|op| visit(&op.name, &mut op.location));
    for function in &mut module.functions {
        visit(&format!("func.func @{}", function.name), &mut function.location);
        within(&mut function.body, visit);
    }
}
