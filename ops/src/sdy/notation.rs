//! Reads Shardy's attributes, which the IR keeps as text.

use crate::distributed::mesh::{AxisRef, Mesh};
use crate::ir::Module;
use crate::prelude::*;

/// How one value is spread over a mesh: `<@mesh, [{"x", "y"}, {}]>`.
pub(super) struct Sharding {
    pub mesh: Mesh,
    /// For each dimension, the axes that split it, the slowest first.
    pub dimensions: Vec<Vec<AxisRef>>,
    /// The axes along which the devices hold terms of a sum.
    pub unreduced: Vec<AxisRef>,
}

/// `#sdy.mesh<["x"=2, "y"=2], device_ids=[3, 2, 1, 0]>`.
pub(crate) fn parse_mesh(text: &str) -> Result<Mesh> {
    read(&Attribute::Opaque(text.to_owned()), "#sdy.mesh", Reader::mesh)
}

/// `#sdy.sharding<…>`.
pub(super) fn sharding(attribute: &Attribute, module: &Module) -> Result<Sharding> {
    read(attribute, "#sdy.sharding", |reader| reader.sharding(module))
}

/// `#sdy.sharding_per_value<[<…>, <…>]>`.
pub(super) fn shardings(attribute: &Attribute, module: &Module) -> Result<Vec<Sharding>> {
    read(attribute, "#sdy.sharding_per_value<", |reader| {
        reader.list("[", "]", |reader| reader.sharding(module))
    })
}

/// `#sdy<manual_axes{"x", "y"}>`.
pub(super) fn manual_axes(attribute: &Attribute) -> Result<Vec<AxisRef>> {
    read(attribute, "#sdy<manual_axes", Reader::axes)
}

fn read<'a, T>(
    attribute: &'a Attribute,
    prefix: &str,
    item: impl FnOnce(&mut Reader<'a>) -> Result<T>,
) -> Result<T> {
    match attribute {
        Attribute::Opaque(text) if text.starts_with(prefix) => {
            item(&mut Reader(&text[prefix.len()..]))
        }
        _ => Err(Error::invalid(format!("an attribute must start with `{prefix}`"))),
    }
}

impl Sharding {
    /// Checks that this can be the sharding of a value of type `ty`.
    pub fn check(&self, ty: &Type) -> Result<()> {
        let (rank, listed) = (ty.as_tensor().map_or(0, TensorType::rank), self.dimensions.len());
        // A mesh of one device takes any value whole.
        let is_whole = listed == 0 && self.mesh.device_ids.len() == 1;
        require!(
            _,
            listed == rank || is_whole,
            "the sharding of a {ty} must list {rank} dimensions, not {listed}"
        );
        self.mesh.spans(&self.dimensions.concat()).map(drop)
    }
}

/// The text that is still to be read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn mesh(&mut self) -> Result<Mesh> {
        self.expect("<")?;
        let axes = self.list("[", "]", |reader| {
            let name = reader.string()?;
            reader.expect("=")?;
            Ok((name, reader.integer()?))
        })?;
        let mut device_ids = Vec::new();
        if self.accept(",") {
            self.expect("device_ids")?;
            self.expect("=")?;
            device_ids = self.list("[", "]", Self::integer)?;
        }
        self.expect(">")?;
        Mesh::new(axes, &device_ids)
    }

    fn sharding(&mut self, module: &Module) -> Result<Sharding> {
        self.expect("<")?;
        let mesh = if self.accept("@") {
            let name =
                if self.0.starts_with('"') { self.string()? } else { self.word().to_owned() };
            Mesh::from_attribute(&Attribute::Symbol(name), module)?
        } else {
            self.expect("mesh")?;
            self.mesh()?
        };
        self.expect(",")?;
        let dimensions = self.list("[", "]", |reader| {
            let axes = reader.axes()?;
            // A priority, such as `p0`, only guides the compiler.
            reader.word();
            Ok(axes)
        })?;
        let mut unreduced = Vec::new();
        while self.accept(",") {
            let key = self.word();
            self.expect("=")?;
            // The name of a reduction may come first.
            self.word();
            let axes = self.axes()?;
            if key == "unreduced" {
                unreduced = axes;
            }
        }
        self.expect(">")?;
        Ok(Sharding { mesh, dimensions, unreduced })
    }

    /// `{"x", "y":(2)4, ?}`, where `?` lets the compiler add more.
    fn axes(&mut self) -> Result<Vec<AxisRef>> {
        let axes = self.list("{", "}", |reader| {
            if reader.accept("?") {
                return Ok(None);
            }
            let mut axis = AxisRef { name: reader.string()?, sub_axis: None };
            if reader.accept(":") {
                reader.expect("(")?;
                let pre_size = reader.integer()?;
                reader.expect(")")?;
                axis.sub_axis = Some((pre_size, reader.integer()?));
            }
            Ok(Some(axis))
        })?;
        Ok(axes.into_iter().flatten().collect())
    }

    fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.accept(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A string with its escapes as written, which is enough to tell names apart.
    fn string(&mut self) -> Result<String> {
        self.expect("\"")?;
        let (string, rest) =
            self.0.split_once('"').ok_or_else(|| self.unexpected("a closing quote"))?;
        self.0 = rest;
        Ok(string.to_owned())
    }

    fn integer(&mut self) -> Result<i64> {
        let start = Self(self.0);
        self.word().parse().map_err(|_| start.unexpected("an integer"))
    }

    /// An identifier or a number, perhaps empty.
    fn word(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.$-".contains(c));
        self.0 = rest;
        &text[..text.len() - rest.len()]
    }

    fn accept(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.accept(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    fn unexpected(&self, wanted: &str) -> Error {
        Error::invalid(format!(
            "a Shardy attribute needs {wanted} before `{:.20}`",
            self.0.trim_start()
        ))
    }
}
