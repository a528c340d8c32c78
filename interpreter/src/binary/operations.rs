//! The ops of a bytecode file, and the module that they make.

use std::ops::Range;

use shlo_ops::ir::{Attribute, Function, Location, Module, Operation, Region, Var};
use shlo_ops::{Error, Result, Type, require};

use super::Contents;
use super::cursor::Cursor;
use super::sections::{OpName, Sections, since};
use super::tables::Tables;
use crate::symbols::{self, Members, take_dictionaries, take_string};
use crate::syntax::{is_terminator, related_dialect};
use crate::vhlo;

/// The bits that tell which parts an op has.
const ATTRIBUTES: u8 = 1;
const RESULTS: u8 = 2;
const OPERANDS: u8 = 4;
const SUCCESSORS: u8 = 8;
const REGIONS: u8 = 16;
const USE_LISTS: u8 = 32;
const PROPERTIES: u8 = 64;

pub(super) fn module(
    contents: &Contents,
    range: Range<usize>,
    max_nesting: usize,
) -> Result<Module> {
    let (sections, mut ops) = Sections::read(&(**contents).as_ref()[range.clone()])?;
    let tables = Tables::new(&sections, (contents, range.start), max_nesting);
    let mut reader = Reader {
        values: Vec::new(),
        next: 0..0,
        counts: [0; 2],
        members: vec![Members::default()],
    };
    reader.block(&mut { tables }, &mut ops)?;
    ops.finish()?;
    Ok(symbols::flattened(reader.members.remove(0)))
}

struct Reader {
    /// By number, from the nearest op whose regions see nothing around them.
    values: Vec<Option<Var>>,
    /// The numbers that the innermost region has still to give out.
    next: Range<usize>,
    /// Of the arguments and of the results that the function has named so far.
    counts: [usize; 2],
    /// Of the modules that are open, outermost first.
    members: Vec<Members>,
}

/// A region, with the locations of its arguments and whether it has a terminator.
#[derive(Default)]
struct Block {
    region: Region,
    argument_locations: Vec<Location>,
    is_ended: bool,
}

impl Reader {
    fn region<'b>(&mut self, t: &mut Tables<'b>, c: &mut Cursor<'b>) -> Result<Option<Block>> {
        match c.count()? {
            0 => return Ok(None),
            1 => {}
            _ => return Err(Error::invalid("a region must be a single block")),
        }
        let (start, count) = (self.values.len(), c.count()?);
        t.spend(count * size_of::<Var>())?;
        self.values.resize(start + count, None);
        let outer = std::mem::replace(&mut self.next, start..start + count);
        let block = t.nested(|t| self.block(t, c))?;
        self.values.truncate(start);
        self.next = outer;
        Ok(Some(block))
    }

    fn block<'b>(&mut self, t: &mut Tables<'b>, c: &mut Cursor<'b>) -> Result<Block> {
        let (mut block, (count, has_arguments), version) =
            (Block::default(), c.flagged()?, t.sections.version);
        if has_arguments {
            for _ in 0..c.count()? {
                let (ty, has_location) = if version >= since::ELIDED_LOCATIONS {
                    c.flagged()?
                } else {
                    (c.index()?, true)
                };
                block
                    .region
                    .arguments
                    .push(Var::named(t.type_at(c, ty)?, &format!("%arg{}", self.counts[0])));
                block
                    .argument_locations
                    .push(has_location.then(|| t.location(c)).transpose()?.unwrap_or_default());
                self.counts[0] += 1;
            }
            self.define(&block.region.arguments, self.next.clone(), c)?;
            self.next.start += block.region.arguments.len();
            if version >= since::USE_LISTS && c.byte()? != 0 {
                skip_use_lists(c, block.region.arguments.len())?;
            }
        }
        for _ in 0..count {
            let name = c.pick(&t.sections.op_names)?;
            let mut op = Operation {
                name: format!("{}.{}", name.dialect, name.name),
                ..Operation::default()
            };
            let parts = c.byte()?;
            op.location = t.location(c)?;
            require!(_, !block.is_ended, "nothing may follow a region's `return`");
            let is_member =
                self.operation(t, c, &mut op, name, parts).map_err(|error| named(error, &op))?;
            block.is_ended = is_terminator(&op.name);
            if block.is_ended {
                (block.region.returns, block.region.return_location) = (op.operands, op.location);
            } else if !is_member {
                block.region.operations.push(op);
            }
        }
        Ok(block)
    }

    /// Reads the rest of `op`, and tells whether it became a module or a function.
    fn operation<'b>(
        &mut self,
        t: &mut Tables<'b>,
        c: &mut Cursor<'b>,
        op: &mut Operation,
        name: &OpName,
        parts: u8,
    ) -> Result<bool> {
        let has = |part: u8| parts & part != 0;
        t.spend(size_of::<Operation>())?;
        related_dialect(&op.name).map_or(Ok(()), Err)?;
        if has(ATTRIBUTES) {
            let Attribute::Dictionary(attributes) = t.attribute(c)? else {
                return Err(c.damaged("attributes are no dictionary"));
            };
            op.attributes = attributes;
        }
        if has(PROPERTIES) {
            t.add_properties(op, name.was_registered, *c.pick(&t.sections.properties)?)?;
        }
        if has(RESULTS) {
            let types = t.types(c)?;
            let (number, is_single) = (self.counts[1], types.len() == 1);
            let var = |(at, ty)| {
                Var::named(
                    ty,
                    &if is_single { format!("%{number}") } else { format!("%{number}#{at}") },
                )
            };
            op.results = types.into_iter().enumerate().map(var).collect();
            self.counts[1] += 1;
        }
        if has(OPERANDS) {
            op.operands = c.list(|c| {
                c.pick(&self.values)?
                    .clone()
                    .ok_or_else(|| c.damaged("a value is used before it is made"))
            })?;
        }
        require!(_, !has(SUCCESSORS), "a region must be a single block");
        if has(USE_LISTS) {
            skip_use_lists(c, op.results.len())?;
        }
        let (is_module, is_function) =
            (op.name == "builtin.module", matches!(&*op.name, "func.func" | "vhlo.func_v1"));
        self.members.extend(is_module.then(Members::default));
        if is_function {
            self.counts = [0; 2];
        }
        // The results have their numbers first, but the regions cannot use them.
        let numbers = self.next.clone();
        self.next.start += op.results.len();
        let mut blocks = if has(REGIONS) { self.regions(t, c, is_function)? } else { Vec::new() };
        self.define(&op.results, numbers, c)?;
        vhlo::upgrade(op)?;

        if is_module || is_function {
            require!(
                _,
                blocks.len() == 1 && op.results.is_empty(),
                "it must have one region and no result"
            );
            let (op, block) = (std::mem::take(op), blocks.remove(0));
            if is_function {
                let function = function(op, block)?;
                self.members.last_mut().expect("the file is open").module.functions.push(function);
            } else {
                self.close_module(op, block.unwrap_or_default())?;
            }
            return Ok(true);
        }
        for block in blocks {
            let is_foreign = shlo_ops::registry::find(&op.name).is_none();
            let block = block
                .filter(|block| block.is_ended || is_foreign)
                .or(is_foreign.then(Block::default));
            op.regions.push(
                block.ok_or_else(|| Error::invalid("its region must end with a `return`"))?.region,
            );
        }
        Ok(false)
    }

    fn regions<'b>(
        &mut self,
        t: &mut Tables<'b>,
        c: &mut Cursor<'b>,
        is_function: bool,
    ) -> Result<Vec<Option<Block>>> {
        let (count, is_isolated) = c.flagged()?;
        if !is_isolated && !is_function {
            return (0..count).map(|_| self.region(t, c)).collect();
        }
        let mut section = (is_isolated && t.sections.version >= since::REGION_SECTIONS)
            .then(|| c.section())
            .transpose()?;
        let (outer, c) =
            (std::mem::take(&mut self.values), section.as_mut().map_or(c, |(_, section)| section));
        let blocks = (0..count).map(|_| self.region(t, c)).collect();
        self.values = outer;
        blocks
    }

    fn define(&mut self, vars: &[Var], numbers: Range<usize>, c: &Cursor) -> Result<()> {
        if vars.len() > numbers.len() {
            return Err(c.damaged("a region has more values than it declares"));
        }
        vars.iter().zip(numbers).for_each(|(var, number)| self.values[number] = Some(var.clone()));
        Ok(())
    }

    fn close_module(&mut self, mut op: Operation, body: Block) -> Result<()> {
        let mut members = self.members.pop().expect("it was opened");
        members.module.name = take_string(&mut op.attributes, "sym_name")?;
        members.module.attributes = op.attributes;
        (members.module.location, members.module.declarations) =
            (op.location, body.region.operations);
        self.members.last_mut().expect("the file is open").nested.push(members);
        Ok(())
    }
}

/// Says which op an error is in, unless an op inside it is named already.
fn named(error: Error, op: &Operation) -> Error {
    if error.message().starts_with("in ") || op.name.is_empty() {
        return error;
    }
    let origin = op.location.origin().map_or(String::new(), |origin| format!(" at {origin:.200}"));
    error.context(format_args!("in {}{origin}", op.name.escape_debug()))
}

fn function(mut op: Operation, body: Option<Block>) -> Result<Function> {
    let ty = op.attributes.remove("function_type");
    let Some(Attribute::Type(Type::Tuple(sides))) = ty else {
        return Err(Error::invalid("a function needs a `function_type`"));
    };
    let Ok([Type::Tuple(arguments), Type::Tuple(result_types)]) = <[_; 2]>::try_from(sides) else {
        return Err(Error::invalid("a function needs a `function_type`"));
    };
    let attributes = &mut op.attributes;
    let mut function = Function {
        name: take_string(attributes, "sym_name")?
            .ok_or_else(|| Error::invalid("a function needs a `sym_name`"))?,
        argument_attributes: take_dictionaries(attributes, "arg_attrs")?,
        result_attributes: take_dictionaries(attributes, "res_attrs")?,
        result_types,
        location: op.location,
        ..Function::default()
    };
    let visibility = take_string(attributes, "sym_visibility")?;
    function.attributes = op.attributes;
    require!(
        _,
        body.as_ref().is_none_or(|body| body.is_ended),
        "@{} must end with a `return`",
        function.name
    );
    let body = body.map(|body| {
        function.argument_locations = body.argument_locations;
        body.region
    });
    symbols::completed(function, visibility.as_deref(), arguments, body)
}

/// The order in which a value's uses are listed changes no result.
fn skip_use_lists(c: &mut Cursor, values: usize) -> Result<()> {
    for _ in 0..if values > 1 { c.count()? } else { 1 } {
        (values > 1).then(|| c.index()).transpose()?;
        (0..c.flagged()?.0).try_for_each(|_| c.index().map(drop))?;
    }
    Ok(())
}
