//! Which part of a tensor each device holds, from a sharding of Shardy's or of XLA's.

use super::notation;
use crate::distributed::mesh::Span;
use crate::ir::Module;
use crate::prelude::*;

#[derive(Clone, Debug)]
pub struct Tiling {
    pub shape: Vec<usize>,
    pub tile: Vec<usize>,
    /// Where each device's tile starts.
    pub starts: Vec<Vec<usize>>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// How many tiles one of XLA's shardings has along each dimension, and the text after that.
fn tile_counts(sharding: &str) -> (Vec<usize>, &str) {
    let (counts, order) = sharding
        .strip_prefix("{devices=[")
        .and_then(|rest| rest.split_once(']'))
        .unwrap_or_default();
    (numbers(counts), order)
}

fn product(sizes: &[usize]) -> usize {
    sizes.iter().copied().fold(1, usize::saturating_mul)
}

impl Tiling {
    pub fn replicated(shape: &[usize], devices: usize) -> Self {
        Self {
            shape: shape.to_vec(),
            tile: shape.to_vec(),
            starts: vec![vec![0; shape.len()]; devices],
        }
    }

    /// The fewest devices that one of XLA's shardings needs.
    pub fn devices_of(sharding: &str) -> usize {
        product(&tile_counts(sharding).0)
    }

    /// `{replicated}`, `{devices=[2,1]1,0}`, or `{devices=[2,2]<=[2,2]T(1,0) last_tile_dim_replicate}`.
    pub fn from_xla(sharding: &str, shape: &[usize], devices: usize) -> Result<Self> {
        if sharding == "{replicated}" || sharding.starts_with("{maximal") {
            return Ok(Self::replicated(shape, devices));
        }
        let other =
            || Error::unsupported(format!("the sharding {sharding:.100} of {devices} devices"));
        let (counts, order) = tile_counts(sharding);
        if product(&counts) != devices
            || counts.len() < shape.len()
            || order.contains("manual")
            || order.contains("unreduced")
        {
            return Err(other());
        }
        let ids = match order.strip_prefix("<=") {
            None => numbers(order),
            Some(iota) => {
                let (sizes, permutation) = iota.split_once('T').unwrap_or((iota, ""));
                let (sizes, permutation) = (numbers(sizes), numbers(permutation));
                let permutation = Dimensions(if permutation.is_empty() {
                    (0..sizes.len()).collect()
                } else {
                    permutation
                });
                if product(&sizes) != devices || !permutation.permutes(sizes.len()) {
                    return Err(other());
                }
                let id = |index: &[usize]| {
                    index
                        .iter()
                        .zip(permutation.iter())
                        .map(|(at, &d)| at * product(&sizes[d + 1..]))
                        .sum()
                };
                IndexSpace::new(&select(&sizes, &permutation)).map(|index| id(&index)).collect()
            }
        };
        if !Dimensions(ids.clone()).permutes(devices) {
            return Err(other());
        }
        Self::new(shape, &counts, ids.into_iter().zip(IndexSpace::new(&counts)), devices)
    }

    /// From a `#sdy.sharding<…>`.
    pub fn from_shardy(
        sharding: &Attribute,
        module: &Module,
        shape: &[usize],
        devices: usize,
    ) -> Result<Self> {
        let sharding = notation::sharding(sharding, module)?;
        if !sharding.unreduced.is_empty() {
            return Err(Error::unsupported("a sharding with unreduced axes"));
        }
        if sharding.dimensions.iter().all(Vec::is_empty) {
            return Ok(Self::replicated(shape, devices));
        }
        let fits =
            sharding.mesh.device_ids.len() == devices && sharding.dimensions.len() == shape.len();
        require!(_, fits, "a sharding does not fit {devices} devices and the shape {shape:?}");
        let spans = sharding
            .dimensions
            .iter()
            .map(|axes| sharding.mesh.spans(axes))
            .collect::<Result<Vec<_>>>()?;
        let counts =
            Vec::from_iter(spans.iter().map(|spans| spans.iter().map(|span| span.size).product()));
        let index =
            |position| spans.iter().map(|spans| Span::coordinate(spans, position)).collect();
        Self::new(
            shape,
            &counts,
            sharding.mesh.device_ids.iter().copied().zip((0..).map(index)),
            devices,
        )
    }

    /// `tiles` has each device's id, and the index of its tile among `counts`.
    fn new(
        shape: &[usize],
        counts: &[usize],
        tiles: impl Iterator<Item = (usize, Index)>,
        devices: usize,
    ) -> Result<Self> {
        if !shape.iter().zip(counts).all(|(size, &count)| size.is_multiple_of(count)) {
            return Err(Error::unsupported(format!(
                "the shape {shape:?} in {counts:?} unequal tiles"
            )));
        }
        let mut own = Self::replicated(shape, devices);
        own.tile = shape.iter().zip(counts).map(|(size, count)| size / count).collect();
        tiles.for_each(|(id, index)| {
            own.starts[id] = own.tile.iter().zip(&index).map(|(size, at)| size * at).collect()
        });
        Ok(own)
    }

    /// As XLA spells it.
    pub fn to_xla(&self) -> String {
        if self.tile == self.shape || self.shape.contains(&0) {
            return "{replicated}".to_owned();
        }
        let mut counts =
            Vec::from_iter(self.shape.iter().zip(&self.tile).map(|(size, tile)| size / tile));
        let (copies, mut ids) =
            (self.starts.len() / product(&counts), Vec::from_iter(0..self.starts.len()));
        counts.extend((copies > 1).then_some(copies));
        ids.sort_by_key(|&id| &self.starts[id]);
        let end = if copies > 1 { " last_tile_dim_replicate" } else { "" };
        format!(
            "{{devices=[{}]{}{end}}}",
            joined(counts).replace(' ', ""),
            joined(ids).replace(' ', "")
        )
    }

    pub fn split(&self, whole: &Tensor) -> Result<Vec<Tensor>> {
        self.starts
            .iter()
            .map(|start| {
                if self.tile == self.shape {
                    Ok(whole.clone())
                } else {
                    whole.slice(start, &self.tile)
                }
            })
            .collect()
    }

    /// Of devices with the same tile, the first counts.
    pub fn join(&self, tiles: &[Tensor]) -> Result<Tensor> {
        if let Some(tile) = tiles.iter().find(|tile| {
            tile.shape() != self.tile || tile.element_type() != tiles[0].element_type()
        }) {
            return Err(Error::invalid(format!(
                "a device must hold a tile of shape {:?}, not a {}",
                self.tile,
                tile.ty()
            )));
        }
        if self.tile == self.shape {
            return Ok(tiles[0].clone());
        }
        let mut whole = Tensor::allocate(tiles[0].element_type(), &self.shape)?;
        self.starts
            .iter()
            .zip(tiles)
            .rev()
            .for_each(|(start, tile)| whole.update_slice(start, tile));
        Ok(whole)
    }
}
