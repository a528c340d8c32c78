//! Turns the ops of VHLO, the versioned form of StableHLO, into those of today's StableHLO.
//!
//! A later version of an op only adds attributes or operands, and VHLO spells out every default. So
//! an op of any version upgrades by losing its defaults, and regaining its structs.

use shlo_ops::ir::{Attribute, Dictionary, Elements, Operation};
use shlo_ops::{ElementType, Error, Result, Tensor, Type, require};

use crate::syntax::MAX_RANK;

/// The newest StableHLO whose ops shlo knows. A patch adds none.
const NEWEST: [u64; 2] = [1, 27];

pub(crate) const CONVOLUTION: [&str; 9] = [
    "input_batch_dimension",
    "input_feature_dimension",
    "input_spatial_dimensions",
    "kernel_input_feature_dimension",
    "kernel_output_feature_dimension",
    "kernel_spatial_dimensions",
    "output_batch_dimension",
    "output_feature_dimension",
    "output_spatial_dimensions",
];
pub(crate) const DOT: [&str; 4] = [
    "lhs_batching_dimensions",
    "rhs_batching_dimensions",
    "lhs_contracting_dimensions",
    "rhs_contracting_dimensions",
];
pub(crate) const DOT_ALGORITHM: [&str; 7] = [
    "lhs_precision_type",
    "rhs_precision_type",
    "accumulation_type",
    "lhs_component_count",
    "rhs_component_count",
    "num_primitive_operations",
    "allow_imprecise_accumulation",
];
pub(crate) const GATHER: [&str; 6] = [
    "offset_dims",
    "collapsed_slice_dims",
    "operand_batching_dims",
    "start_indices_batching_dims",
    "start_index_map",
    "index_vector_dim",
];
pub(crate) const SCATTER: [&str; 6] = [
    "update_window_dims",
    "inserted_window_dims",
    "input_batching_dims",
    "scatter_indices_batching_dims",
    "scatter_dims_to_operand_dims",
    "index_vector_dim",
];

/// The attributes that are tensors in VHLO, and arrays in StableHLO.
const ARRAYS: &str = "base_dilations broadcast_dimensions broadcast_sizes dimensions edge_padding_high edge_padding_low \
    fft_length interior_padding known_expanding_dimensions known_nonexpanding_dimensions lhs_dilation limit_indices \
    permutation rhs_dilation slice_sizes start_indices strides window_dilations window_dimensions window_reversal window_strides";

/// The latest version of each op that has several.
const LATEST: [(u32, &str); 2] = [
    (3, "dot_general"),
    (
        2,
        "all_gather all_reduce all_to_all cbrt collective_broadcast composite cosine custom_call dynamic_conv dynamic_gather \
         exponential exponential_minus_one gather log log_plus_one logistic recv rsqrt scatter send sine sqrt tan tanh",
    ),
];

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

/// Fails if a portable artifact was written for a StableHLO that is too new.
pub(crate) fn check_producer(producer: &str) -> Result<()> {
    let Some(version) = producer.strip_prefix("StableHLO_v") else { return Ok(()) };
    let numbers: Vec<u64> =
        version.split('.').map_while(|number| number.parse().ok()).take(2).collect();
    if numbers[..] > NEWEST[..] {
        let [major, minor] = NEWEST;
        return Err(Error::unsupported(format!(
            "the program is for StableHLO {version:.20}, and shlo knows up to {major}.{minor}; serialize it for that version"
        )));
    }
    Ok(())
}

/// StableHLO's name for a kind of enumeration or struct, such as `vhlo.precision_v1`.
pub(crate) fn kind(name: &str) -> String {
    let own = name.strip_prefix("vhlo.").and_then(|name| name.strip_suffix("_v1"));
    own.map_or_else(|| name.to_owned(), |own| format!("stablehlo.{own}"))
}

/// Leaves an op of another dialect as it is.
pub(crate) fn upgrade(op: &mut Operation) -> Result<()> {
    let Some((name, version)) =
        op.name.strip_prefix("vhlo.").and_then(|name| name.rsplit_once("_v"))
    else {
        return Ok(());
    };
    let latest =
        LATEST.iter().find(|(_, ops)| is_among(ops, name)).map_or(1, |(latest, _)| *latest);
    if !version.parse().is_ok_and(|version| (1..=latest).contains(&version)) {
        return Err(Error::unsupported(format!(
            "unknown op {}; shlo knows StableHLO up to {}.{}",
            op.name, NEWEST[0], NEWEST[1]
        )));
    }
    let (name, attributes) = (name.to_owned(), &mut op.attributes);
    op.name =
        format!("{}.{name}", if matches!(&*name, "func" | "call") { "func" } else { "stablehlo" });

    let structs: &[(&str, &str, &[&str])] = match &*name {
        "convolution" | "dynamic_conv" => &[("dimension_numbers", "conv", &CONVOLUTION)],
        "dot_general" => &[
            ("dot_dimension_numbers", "dot", &DOT),
            ("algorithm", "dot_algorithm", &DOT_ALGORITHM),
        ],
        "gather" | "dynamic_gather" => &[("dimension_numbers", "gather", &GATHER)],
        "scatter" => &[("scatter_dimension_numbers", "scatter", &SCATTER)],
        _ => &[],
    };
    let is_transfer = matches!(&*name, "send" | "recv");
    let has_layouts = ["operand_layouts", "result_layouts"].iter().any(
        |key| matches!(attributes.get(*key), Some(Attribute::List(items)) if !items.is_empty()),
    );
    attributes.retain(|key, value| {
        !is_default(&name, key, value) || has_layouts && key.ends_with("_layouts")
    });
    for &(attribute, kind, names) in structs {
        let mut fields = Dictionary::new();
        for &field in names {
            let value = match attributes.remove(field) {
                Some(Attribute::Elements(elements)) => Some(list(&elements)?)
                    .filter(|items| !items.is_empty() || kind == "conv")
                    .map(Attribute::List),
                value => value,
            };
            fields.extend(value.map(|value| (field.to_owned(), value)));
        }
        if !fields.is_empty() || attribute != "algorithm" {
            attributes.insert(
                attribute.to_owned(),
                Attribute::Struct { kind: format!("stablehlo.{kind}"), fields },
            );
        }
    }
    if let Some(handle) = attributes
        .remove("channel_id")
        .filter(|id| is_transfer || !matches!(id, Attribute::Integer(0, _)))
    {
        let ty = attributes.remove("channel_type").unwrap_or(Attribute::integer(0));
        attributes.insert(
            "channel_handle".to_owned(),
            Attribute::structure("stablehlo.channel_handle", [("handle", handle), ("type", ty)]),
        );
    }
    attributes.iter_mut().try_for_each(|(key, value)| restore(&name, key, value))
}

/// Gives `value` the kind of attribute that StableHLO has for `key`.
fn restore(op: &str, key: &str, value: &mut Attribute) -> Result<()> {
    *value = match (key, &mut *value) {
        ("callee" | "decomposition" | "called_computations", Attribute::String(name)) => {
            Attribute::Symbol(std::mem::take(name))
        }
        ("called_computations", Attribute::List(items)) => {
            return items.iter_mut().try_for_each(|item| restore(op, key, item));
        }
        ("use_global_device_ids" | "has_dynamic_root", Attribute::Bool(true))
            if op != "custom_call" =>
        {
            Attribute::Unit
        }
        ("result_accuracy", Attribute::Struct { fields, .. }) => {
            fields.retain(|_, field| {
                !matches!(field, Attribute::Float(0.0, _) | Attribute::Integer(0, _))
            });
            return Ok(());
        }
        ("block_scaling_config" | "sparsity_config", Attribute::Dictionary(sides)) => {
            let side = |(side, value): (&String, &Attribute)| {
                let Attribute::Dictionary(fields) = value else {
                    return Ok((side.clone(), value.clone()));
                };
                let field = |(name, value): (&String, &Attribute)| match value {
                    Attribute::Elements(elements) => {
                        Ok((name.clone(), Attribute::List(list(elements)?)))
                    }
                    value => Ok((name.clone(), value.clone())),
                };
                let fields = fields.iter().map(field).collect::<Result<_>>()?;
                Ok((
                    side.clone(),
                    Attribute::Struct { kind: format!("stablehlo.tensor_{key}"), fields },
                ))
            };
            Attribute::Struct {
                kind: format!("stablehlo.{key}"),
                fields: sides.iter().map(side).collect::<Result<_>>()?,
            }
        }
        (_, Attribute::Elements(elements)) if op != "custom_call" && is_among(ARRAYS, key) => {
            Attribute::Array(array(elements)?)
        }
        _ => return Ok(()),
    };
    Ok(())
}

fn is_default(op: &str, key: &str, value: &Attribute) -> bool {
    let is_case = |value: &Attribute, wanted: &str| matches!(value, Attribute::Enum { case, .. } if case == wanted);
    let is_filled = |elements: &Elements, number: f64| {
        elements.ty().element_count() == 0
            || elements
                .as_splat()
                .is_some_and(|word| word.decode(elements.ty().element).to_f64() == number)
    };
    match (key, value) {
        (_, Attribute::Type(Type::Opaque(ty))) => ty == "none" && op == "dot_general",
        // The first version had both the attribute and the operand, and the operand counts.
        ("padding", _) if op == "dynamic_conv" => true,
        ("padding" | "window_reversal", Attribute::Elements(elements)) => is_filled(elements, 0.0),
        (_, Attribute::Elements(elements))
            if is_among(
                "base_dilations lhs_dilation rhs_dilation window_dilations window_strides",
                key,
            ) =>
        {
            is_filled(elements, 1.0)
        }
        (_, Attribute::Elements(elements)) => {
            let is_optional = key.starts_with("known_")
                || key == "source_target_pairs" && op != "collective_permute";
            is_optional && elements.ty().element_count() == 0
        }
        ("lower", Attribute::Bool(false)) => op == "cholesky",
        (_, Attribute::Bool(false)) => is_among(
            "has_dynamic_root has_side_effect indices_are_sorted is_host_transfer is_stable unique_indices use_global_device_ids",
            key,
        ),
        ("dimension", Attribute::Integer(-1, _)) => op == "sort",
        ("version", Attribute::Integer(0, _)) | ("api_version", Attribute::Integer(1, _)) => true,
        ("backend_config", Attribute::String(text)) => text.is_empty(),
        ("backend_config" | "composite_attributes", Attribute::Dictionary(entries)) => {
            entries.is_empty()
        }
        ("precision_config", Attribute::List(items)) => {
            items.iter().all(|item| is_case(item, "DEFAULT"))
        }
        (_, Attribute::List(items)) => {
            items.is_empty()
                && is_among(
                    "called_computations layout operand_layouts output_operand_aliases result_layouts result_tilings",
                    key,
                )
        }
        ("compare_type", _) => is_case(value, "NOTYPE"),
        ("result_accuracy", Attribute::Struct { fields, .. }) => fields.values().all(|field| {
            matches!(field, Attribute::Float(0.0, _) | Attribute::Integer(0, _))
                || is_case(field, "DEFAULT")
        }),
        _ => false,
    }
}

fn array(elements: &Elements) -> Result<Tensor> {
    let ty = elements.ty();
    let is_list = ty.rank() <= 1
        && ty.element_count() <= MAX_RANK
        && matches!(ty.element, ElementType::I64 | ElementType::Bool);
    require!(_, is_list, "a list of dimensions cannot be a {ty}");
    Ok(elements.to_tensor()?.reinterpreted(ty.element, &[ty.element_count()]))
}

fn list(elements: &Elements) -> Result<Vec<Attribute>> {
    Ok(array(elements)?.scalars().map(|item| Attribute::integer(item.to_i128() as i64)).collect())
}
