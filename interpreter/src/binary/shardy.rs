//! Shardy's attributes, as the text in which the IR keeps them.

use shlo_ops::Result;
use shlo_ops::ir::Attribute;
use shlo_ops::types::joined;

use super::cursor::Cursor;
use super::tables::{Tables, skipped};
use crate::syntax::quoted;

impl<'b> Tables<'b> {
    pub fn shardy_attribute(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<String> {
        let text = match code {
            0 => format!("#sdy<manual_axes{{{}}}>", self.parts(c)?),
            1 => format!("{}={}", quoted(self.string(c)?), c.signed()?),
            2 => {
                let (axes, ids) = (self.parts(c)?, c.list(Cursor::signed)?);
                let ids = if ids.is_empty() {
                    String::new()
                } else {
                    format!(", device_ids=[{}]", joined(ids))
                };
                format!("#sdy.mesh<[{axes}]{ids}>")
            }
            3 => format!(":({}){}", c.signed()?, c.signed()?),
            4 => quoted(self.string(c)?) + &self.optional_attribute(c)?.map_or(String::new(), text),
            5 => {
                let (axes, is_closed, (priority, has_priority)) =
                    (self.parts(c)?, c.byte()? != 0, c.flagged()?);
                let open = if is_closed {
                    ""
                } else if axes.is_empty() {
                    "?"
                } else {
                    ", ?"
                };
                format!(
                    "{{{axes}{open}}}{}",
                    if has_priority { format!("p{priority}") } else { String::new() }
                )
            }
            6 | 15 | 17 => {
                let mesh = text(self.attribute(c)?).replace("#sdy.", "");
                let (dimensions, replicated) = (self.parts(c)?, self.parts(c)?);
                let unreduced = if code == 6 { String::new() } else { self.parts(c)? };
                let reduction = if code == 17 { c.signed()? as usize } else { 0 };
                let reduction = c.item(&["", "max", "min"], reduction)?;
                let clause = |start: &str, axes: &str| {
                    if axes.is_empty() { String::new() } else { format!(", {start}{{{axes}}}") }
                };
                let clauses = clause("replicated=", &replicated)
                    + &clause(&format!("unreduced={reduction}"), &unreduced);
                format!("#sdy.sharding<{mesh}, [{dimensions}]{clauses}>")
            }
            7 | 16 => format!(
                "#sdy.sharding_per_value<[{}]>",
                self.parts(c)?.replace("#sdy.sharding<", "<")
            ),
            11 => format!("#sdy<axis_ref_list{{{}}}>", self.parts(c)?),
            12 => format!(
                "#sdy<list_of_axis_ref_lists[{}]>",
                self.parts(c)?.replace("#sdy<axis_ref_list", "").replace("}>", "}")
            ),
            13 => format!("{{{}}}: {}->{}", self.parts(c)?, c.signed()?, c.signed()?),
            14 => format!("#sdy<all_to_all_param_list[{}]>", self.parts(c)?),
            _ => text(skipped("sdy", c)),
        };
        self.spend(text.len()).map(|()| text)
    }

    fn parts(&mut self, c: &mut Cursor<'b>) -> Result<String> {
        Ok(joined(self.attributes(c)?.into_iter().map(text)))
    }
}

fn text(attribute: Attribute) -> String {
    match attribute {
        Attribute::Opaque(text) => text,
        Attribute::String(name) => quoted(name.as_bytes()),
        Attribute::Symbol(name)
            if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') =>
        {
            format!("@{name}")
        }
        Attribute::Symbol(name) => format!("@{}", quoted(name.as_bytes())),
        _ => "?".to_owned(),
    }
}
