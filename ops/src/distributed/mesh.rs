//! A mesh: a grid of devices with named axes, as StableHLO and Shardy describe one.

use crate::ir::Module;
use crate::op::FromAttribute;
use crate::prelude::*;

/// Beyond any real machine; it keeps lists of devices small.
const MOST_DEVICES: usize = 1 << 20;

#[derive(PartialEq)]
pub(crate) struct Mesh {
    /// The name and the size of each axis, the slowest first.
    axes: Vec<(String, usize)>,
    /// The id of the device at each row-major position.
    pub device_ids: Vec<usize>,
}

/// An axis by name, or the part of it that `(pre_size, size)` describe.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AxisRef {
    pub name: String,
    pub sub_axis: Option<(i64, i64)>,
}

/// An [`AxisRef`] in its mesh: `size` positions that lie `stride` apart.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    stride: usize,
    pub size: usize,
}

impl Span {
    /// Where a row-major position lies along these spans together, the slowest first.
    pub fn coordinate(spans: &[Self], position: usize) -> usize {
        spans.iter().fold(0, |index, span| index * span.size + position / span.stride % span.size)
    }
}

attributes! {
    struct MeshAttribute as "mesh" { axes: Vec<MeshAxis> = Vec::new(), device_ids: Vec<i64> = Vec::new() }
}

attributes! {
    struct MeshAxis as "mesh_axis" { name: String, size: i64 }
}

impl Mesh {
    /// Without `device_ids`, devices are numbered in row-major order.
    pub fn new(axes: Vec<(String, i64)>, device_ids: &[i64]) -> Result<Self> {
        let mut count = 1usize;
        for (index, (name, size)) in axes.iter().enumerate() {
            require!(_, *size > 0, "mesh axis \"{name}\" must have a positive size, not {size}");
            require!(
                _,
                axes[..index].iter().all(|(other, _)| other != name),
                "the mesh has two axes \"{name}\""
            );
            count = count.saturating_mul(*size as usize);
        }
        if count > MOST_DEVICES {
            return Err(Error::unsupported(format!(
                "the mesh has more than {MOST_DEVICES} devices"
            )));
        }
        let ids: Dimensions = match device_ids {
            [] => (0..count).collect(),
            given => given.iter().map(|&id| id as usize).collect(),
        };
        // A mesh with no axes names the one device that it stands for.
        let is_one_device = axes.is_empty() && matches!(device_ids, [(0..)]);
        require!(
            _,
            is_one_device || ids.permutes(count),
            "the mesh's device_ids {ids} must reorder 0..{count}"
        );
        let axes = axes.into_iter().map(|(name, size)| (name, size as usize)).collect();
        Ok(Self { axes, device_ids: ids.0 })
    }

    pub fn has_axes(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The mesh that an attribute holds, or that it names in `module`.
    pub fn from_attribute(attribute: &Attribute, module: &Module) -> Result<Self> {
        let inline = match attribute {
            Attribute::Symbol(name) => Self::declared(name, module)?,
            inline => inline,
        };
        if let Attribute::Opaque(text) = inline {
            return crate::sdy::parse_mesh(text);
        }
        let MeshAttribute { axes, device_ids } =
            MeshAttribute::from_attribute(inline).map_err(|error| error.context("the mesh"))?;
        Self::new(axes.into_iter().map(|axis| (axis.name, axis.size)).collect(), &device_ids)
    }

    fn declared<'a>(name: &str, module: &'a Module) -> Result<&'a Attribute> {
        let function = module.function(name).map(|function| &function.attributes);
        let attributes = module.declaration(name).map(|op| &op.attributes).or(function);
        let attributes =
            attributes.ok_or_else(|| Error::invalid(format!("there is no mesh @{name}")))?;
        let mesh = attributes.get("mesh").or(attributes.get("stablehlo.mesh"));
        mesh.ok_or_else(|| Error::unsupported(format!("@{name} does not describe a mesh")))
    }

    /// Where each of `axes` lies. No two may overlap.
    pub fn spans(&self, axes: &[AxisRef]) -> Result<Vec<Span>> {
        let mut spans: Vec<Span> = Vec::new();
        for AxisRef { name, sub_axis } in axes {
            let Some(index) = self.axes.iter().position(|(own, _)| own == name) else {
                let names = joined(self.axes.iter().map(|(name, _)| format!("\"{name}\"")));
                return Err(Error::invalid(format!(
                    "the mesh has no axis \"{name}\", only [{names}]"
                )));
            };
            let whole = self.axes[index].1 as i64;
            let (pre_size, size) = sub_axis.unwrap_or((1, whole));
            require!(
                _,
                pre_size > 0 && size > 0 && whole % pre_size == 0 && whole / pre_size % size == 0,
                "\"{name}\":({pre_size}){size} is no part of an axis of size {whole}"
            );
            let faster: usize = self.axes[index + 1..].iter().map(|(_, size)| size).product();
            let span =
                Span { stride: faster * (whole / pre_size / size) as usize, size: size as usize };
            let is_within = |a: &Span, b: &Span| b.stride.is_multiple_of(a.stride * a.size);
            require!(
                _,
                spans.iter().all(|other| is_within(other, &span) || is_within(&span, other)),
                "mesh axis \"{name}\" is used twice"
            );
            spans.push(span);
        }
        Ok(spans)
    }

    /// The row-major positions, in groups whose members differ only along `spans`, and are in their
    /// order.
    pub fn groups(&self, spans: &[Span]) -> Vec<Vec<usize>> {
        let mut offsets = vec![0];
        for span in spans {
            let along = |offset| (0..span.size).map(move |index| offset + index * span.stride);
            offsets = offsets.into_iter().flat_map(along).collect();
        }
        let firsts =
            (0..self.device_ids.len()).filter(|&position| Span::coordinate(spans, position) == 0);
        firsts.map(|first| offsets.iter().map(|offset| first + offset).collect()).collect()
    }
}

attributes! {
    struct AxisAttribute as "axis_ref" { name: String, sub_axis_info: Option<SubAxisInfo> }
}

attributes! {
    struct SubAxisInfo as "sub_axis_info" { pre_size: i64, size: i64 }
}

impl FromAttribute for AxisRef {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        let AxisAttribute { name, sub_axis_info } = AxisAttribute::from_attribute(attribute)?;
        Ok(Self { name, sub_axis: sub_axis_info.map(|info| (info.pre_size, info.size)) })
    }
}
