//! What makes any `custom_call` valid: its API version, layouts, aliases and buffers.

use crate::prelude::*;

/// The version whose `backend_config` is a dictionary.
const TYPED_FFI: i64 = 4;

attributes! {
    pub(super) struct Constraints {
        api_version: i64 = 1,
        backend_config: Option<Attribute>,
        operand_layouts: Option<Vec<Dimensions>>,
        result_layouts: Option<Vec<Dimensions>>,
        _result_tilings as "result_tilings": Option<Vec<Vec<Dimensions>>>,
        output_operand_aliases: Vec<Alias> = Vec::new(),
    }
}

attributes! {
    pub struct Alias as "output_operand_alias" {
        output_tuple_indices: Dimensions = Dimensions::default(),
        operand_index: i64 = 0,
        operand_tuple_indices: Dimensions = Dimensions::default(),
    }
}

impl Constraints {
    pub fn check(&self, target: &str, op: &Signature) -> Result<()> {
        let version = self.api_version;
        require!(
            _,
            (0..=TYPED_FFI).contains(&version),
            "api_version must be 0 to 4, not {version}"
        );
        let (fits, needed) = match (&self.backend_config, version == TYPED_FFI) {
            (config, true) => {
                (matches!(config, None | Some(Attribute::Dictionary(_))), "dictionary")
            }
            (config, false) => (
                matches!(config, None | Some(Attribute::String(_) | Attribute::Bytes(_))),
                "string",
            ),
        };
        require!(_, fits, "with api_version {version}, backend_config must be a {needed}");
        // Aliases and layouts see several results as one tuple.
        let output = match op.result_types() {
            [single] => single.clone(),
            several => Type::Tuple(several.to_vec()),
        };
        self.check_layouts(&op.operands, &output)?;
        let buffers = self.aliased_buffers(&op.operands, &output)?;
        match (target, &op.operands[..], op.result_types()) {
            ("CreateBuffer", [], [Type::Buffer(_)]) => Ok(()),
            ("Pin", [Type::Tensor(from)], [Type::Buffer(to)])
            | ("Unpin", [Type::Buffer(from)], [Type::Tensor(to)]) => {
                require!(
                    _,
                    from.compatible(to),
                    "{target} cannot turn {} into {output}",
                    op.operands[0]
                );
                Ok(())
            }
            ("CreateBuffer", ..) => {
                Err(Error::invalid("CreateBuffer must take nothing and give one memref"))
            }
            ("Pin", ..) => Err(Error::invalid("Pin must take one tensor and give one memref")),
            ("Unpin", ..) => Err(Error::invalid("Unpin must take one memref and give one tensor")),
            _ => check_buffers_are_aliased(&output, &mut Dimensions::default(), &buffers),
        }
    }

    fn check_layouts(&self, operands: &[Type], output: &Type) -> Result<()> {
        let results = match output {
            Type::Tuple(results) => results,
            single => std::slice::from_ref(single),
        };
        match (&self.operand_layouts, &self.result_layouts) {
            (None, None) => Ok(()),
            (Some(operand_layouts), Some(result_layouts)) => {
                check_layouts("operand", operands, operand_layouts)?;
                check_layouts("result", results, result_layouts)
            }
            _ => Err(Error::invalid("operand_layouts and result_layouts must be given together")),
        }
    }

    /// Checks each alias, and gives those of buffers.
    fn aliased_buffers(&self, operands: &[Type], output: &Type) -> Result<Vec<&Alias>> {
        let mut buffers: Vec<&Alias> = Vec::new();
        for alias in &self.output_operand_aliases {
            let Alias { output_tuple_indices, operand_index, operand_tuple_indices } = alias;
            require!(
                _,
                (0..operands.len() as i64).contains(operand_index),
                "an alias names operand {operand_index}, but there are {}",
                operands.len()
            );
            let from = part(&operands[*operand_index as usize], operand_tuple_indices)?;
            let to = part(output, output_tuple_indices)?;
            require!(
                _,
                from.compatible(to),
                "aliased parts must have one type, not {from} and {to}"
            );
            if matches!(from, Type::Buffer(_)) {
                let overlaps = |other: &&Alias| {
                    other.output_tuple_indices == *output_tuple_indices
                        || (other.operand_index == *operand_index
                            && other.operand_tuple_indices == *operand_tuple_indices)
                };
                require!(_, !buffers.iter().any(overlaps), "the buffer {from} is in two aliases");
                buffers.push(alias);
            }
        }
        Ok(buffers)
    }
}

fn check_layouts(role: &str, types: &[Type], layouts: &[Dimensions]) -> Result<()> {
    let (count, given) = (types.len(), layouts.len());
    require!(_, count == given, "there are {count} {role}s, but {given} {role}_layouts");
    for (index, (ty, layout)) in types.iter().zip(layouts).enumerate() {
        let rank = match ty {
            Type::Tensor(tensor) | Type::Buffer(tensor) => tensor.rank(),
            Type::Tuple(_) => {
                return Err(Error::invalid(format!(
                    "{role} {index} is a tuple, so it can have no layout"
                )));
            }
            _ => 0,
        };
        require!(
            _,
            layout.permutes(rank),
            "the layout of {role} {index}, a {ty}, must reorder 0..{rank}, but is {layout}"
        );
    }
    Ok(())
}

/// The part of nested tuples that `path` leads to.
fn part<'a>(whole: &'a Type, path: &Dimensions) -> Result<&'a Type> {
    let step = |ty: &'a Type, &index: &usize| match ty {
        Type::Tuple(parts) => parts.get(index),
        _ => None,
    };
    let missing = || Error::invalid(format!("an alias names part {path}, which {whole} lacks"));
    path.iter().try_fold(whole, step).ok_or_else(missing)
}

fn check_buffers_are_aliased(ty: &Type, path: &mut Dimensions, aliases: &[&Alias]) -> Result<()> {
    if let Type::Tuple(parts) = ty {
        for (index, part) in parts.iter().enumerate() {
            path.0.push(index);
            check_buffers_are_aliased(part, path, aliases)?;
            path.0.pop();
        }
    }
    require!(
        _,
        !matches!(ty, Type::Buffer(_))
            || aliases.iter().any(|alias| alias.output_tuple_indices == *path),
        "the buffer output {path} must be in output_operand_aliases"
    );
    Ok(())
}
