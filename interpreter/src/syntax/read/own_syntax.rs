//! Reads the ops that have a rule of their own in the grammar.

use shlo_ops::ir::{Attribute, Elements, Operation, Region, Var};
use shlo_ops::{Error, Result, Tensor, TensorType, Type, require};

use super::Reader;
use super::attributes::{insert, integer, integers, name, symbol};
use super::operation::{Arguments, check_types};
use crate::syntax::grammar::Rule;
use crate::syntax::spelling::{APPLICABLE, WINDOW};
use crate::syntax::tree::{Node, Parts};

impl<'s> Reader<'s> {
    pub(super) fn while_loop(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        let mut names = Vec::new();
        for mut carried in parts.repeated(Rule::carried).map(Parts::of) {
            names.push(carried.required());
            op.operands.push(self.value(&carried.required())?);
        }
        let types =
            parts.optional(Rule::types).map_or(Ok(Vec::new()), |types| self.types(types))?;
        check_types(&op.operands, &types)?;
        self.add_attributes(parts.optional(Rule::dictionary), op)?;
        for region in parts {
            let arguments = names.iter().cloned().zip(types.iter().cloned()).collect();
            op.regions.push(self.region(region, arguments, &op.name)?);
        }
        Ok(types)
    }

    pub(super) fn reduce(&mut self, mut parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        let pairs = parts.repeated(Rule::reduced).map(Parts::of);
        let (inputs, init_values): (Vec<_>, Vec<_>) =
            pairs.map(|mut pair| (pair.required(), pair.required())).unzip();
        op.operands = self.values(inputs.into_iter().chain(init_values))?;
        let applied = parts.optional(Rule::op_name).or_else(|| parts.optional(Rule::string));
        insert(&mut op.attributes, "dimensions", Attribute::array(&integers(parts.required())?))?;
        let result_types = self.finish(&mut parts, op)?;

        let (mut arguments, mut second_arguments): (Arguments, Arguments) = Default::default();
        while let Some(pair) = parts.optional(Rule::arguments) {
            let Ok([first, second]) = <[_; 2]>::try_from(self.arguments(pair)?) else {
                return Err(Error::invalid("the arguments of a `reducer` come in pairs"));
            };
            arguments.push(first);
            second_arguments.push(second);
        }
        arguments.append(&mut second_arguments);
        op.regions.push(match (applied, parts.next()) {
            (None, Some(body)) => self.region(body, arguments, &op.name)?,
            (Some(applied), None) => applied_body(name(applied.as_str())?, op)?,
            _ => return Err(Error::invalid("`reduce` needs either `applies` or a `reducer`")),
        });
        Ok(result_types)
    }

    pub(super) fn convolution(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        op.operands = self.values(Parts::of(parts.required()))?;
        insert(&mut op.attributes, "dimension_numbers", self.attribute(parts.required())?)?;
        for field in Parts::of(parts.required()) {
            let place = self.place(&field);
            window_field(field)
                .and_then(|(name, value)| insert(&mut op.attributes, name, value))
                .map_err(|error| error.at(&place))?;
        }
        self.finish(&mut parts, op)
    }

    pub(super) fn scan(&mut self, mut parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        op.operands = self.values(Parts::of(parts.required()))?;
        let inputs = op.operands.len();
        op.operands.extend(self.values(Parts::of(parts.required()))?);
        let carries = op.operands.len() - inputs;
        insert(&mut op.attributes, "dimension", Attribute::integer(integer(&parts.required())?))?;
        self.add_attributes(parts.optional(Rule::dictionary), op)?;
        op.regions.push(self.region(parts.required(), Vec::new(), &op.name)?);
        let result_types = self.finish(&mut parts, op)?;
        require!(
            _,
            result_types.len() >= carries,
            "`scan` needs a result for each of its {carries} inits"
        );
        for (name, first) in
            [("operandSegmentSizes", inputs), ("resultSegmentSizes", result_types.len() - carries)]
        {
            let sizes = Tensor::from_slice(&[2], &[first as i32, carries as i32])?;
            op.attributes.insert(name.to_owned(), Attribute::Array(sizes));
        }
        Ok(result_types)
    }

    pub(super) fn manual_computation(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        op.operands = self.values(Parts::of(parts.required()))?;
        for (name, prefix) in [
            ("in_shardings", "#sdy.sharding_per_value<"),
            ("out_shardings", "#sdy.sharding_per_value<"),
            ("manual_axes", "#sdy<manual_axes"),
        ] {
            insert(
                &mut op.attributes,
                name,
                Attribute::Opaque(format!("{prefix}{}>", parts.required().as_str())),
            )?;
        }
        let arguments = self.arguments(parts.required())?;
        op.regions.push(self.region(parts.required(), arguments, &op.name)?);
        self.finish(&mut parts, op)
    }

    pub(super) fn named_computation(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        insert(&mut op.attributes, "name", Attribute::String(name(parts.required().as_str())?))?;
        op.operands = self.values(Parts::of(parts.required()))?;
        for mut given in parts.repeated(Rule::keyed_shardings).map(Parts::of) {
            let key = given.required().as_str();
            insert(
                &mut op.attributes,
                key,
                Attribute::Opaque(format!(
                    "#sdy.sharding_per_value<{}>",
                    given.required().as_str()
                )),
            )?;
        }
        let arguments = self.arguments(parts.required())?;
        op.regions.push(self.region(parts.required(), arguments, &op.name)?);
        self.finish(&mut parts, op)
    }

    /// The axes before the operand tell a compiler how the data moves, and change no value.
    pub(super) fn sharded_collective(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        let reduction = parts
            .optional(Rule::identifier)
            .map(|word| format!("#sdy<reduction_op {}>", word.as_str()));
        op.attributes
            .extend(reduction.map(|text| ("reduction_op".to_owned(), Attribute::Opaque(text))));
        if let Some(axes) = parts.optional(Rule::shardings).or_else(|| parts.optional(Rule::axes)) {
            let (key, kind) = match &op.name["sdy.".len()..] {
                "all_gather" => ("gathering_axes", "list_of_axis_ref_lists"),
                "all_slice" => ("slicing_axes", "list_of_axis_ref_lists"),
                "all_reduce" => ("reduction_axes", "axis_ref_list"),
                "all_to_all" => ("params", "all_to_all_param_list"),
                "reduce_scatter" => ("reduce_scatter_axes", "list_of_axis_ref_lists"),
                "sharded_to_unreduced" => ("axes", "list_of_axis_ref_lists"),
                _ => ("axes", "axis_ref_list"),
            };
            insert(
                &mut op.attributes,
                key,
                Attribute::Opaque(format!("#sdy<{kind}{}>", axes.as_str())),
            )?;
        }
        op.operands.push(self.value(&parts.required())?);
        insert(
            &mut op.attributes,
            "out_sharding",
            Attribute::Opaque(format!("#sdy.sharding{}", parts.required().as_str())),
        )?;
        self.add_attributes(parts.optional(Rule::dictionary), op)?;
        let types = vec![self.ty(parts.required())?];
        check_types(&op.operands, &types).map(|()| types)
    }

    pub(super) fn assuming(
        &mut self,
        mut parts: Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        op.operands.push(self.value(&parts.required())?);
        let types =
            parts.optional(Rule::type_list).map_or(Ok(Vec::new()), |list| self.types(list))?;
        op.regions.push(self.region(parts.required(), Vec::new(), &op.name)?);
        self.add_attributes(parts.next(), op).map(|()| types)
    }

    pub(super) fn mesh(&mut self, mut parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        insert(
            &mut op.attributes,
            "sym_name",
            Attribute::String(symbol(parts.required().as_str())?),
        )?;
        insert(
            &mut op.attributes,
            "mesh",
            Attribute::Opaque(format!("#sdy.mesh{}", parts.required().as_str())),
        )?;
        self.add_attributes(parts.next(), op)?;
        Ok(Vec::new())
    }
}

/// The body that `applies name` stands for.
fn applied_body(name: String, reduce: &Operation) -> Result<Region> {
    require!(
        _,
        APPLICABLE.contains(&&*name),
        "`applies` takes a commutative binary op of StableHLO, not `{name}`"
    );
    let input = reduce.operands.first().and_then(|input| input.ty().as_tensor());
    let element = input.ok_or_else(|| Error::invalid("`reduce` needs a tensor to reduce"))?.element;
    let var = || Var::new(TensorType::scalar(element));
    let (arguments, results, location) = (vec![var(), var()], vec![var()], reduce.location.clone());
    let op = Operation {
        name,
        operands: arguments.clone(),
        results: results.clone(),
        location: location.clone(),
        ..Operation::default()
    };
    Ok(Region { arguments, operations: vec![op], returns: results, return_location: location })
}

fn window_field(field: Node) -> Result<(&'static str, Attribute)> {
    let mut parts = Parts::of(field);
    let (keyword, list) = (parts.required().as_str(), parts.required());
    let Some(&(_, name)) = WINDOW.iter().find(|(known, _)| *known == keyword) else {
        return Err(Error::invalid(format!(
            "a window has `stride`, `pad`, `lhs_dilate`, `rhs_dilate` and `reverse`, not `{keyword}`"
        )));
    };
    let value = match keyword {
        "pad" => {
            let pairs = Parts::of(list).map(integers).collect::<Result<Vec<_>>>()?;
            require!(
                _,
                pairs.iter().all(|pair| pair.len() == 2),
                "each item of `pad` must be `[low, high]`"
            );
            Attribute::Elements(Elements::Dense(Tensor::from_slice(
                &[pairs.len(), 2],
                &pairs.concat(),
            )?))
        }
        "reverse" => {
            let flags: Vec<u8> =
                integers(list)?.into_iter().map(|flag| (flag != 0).into()).collect();
            Attribute::Array(Tensor::from_bytes(
                shlo_ops::ElementType::Bool,
                &[flags.len()],
                &flags,
            )?)
        }
        _ => Attribute::array(&integers(list)?),
    };
    Ok((name, value))
}
