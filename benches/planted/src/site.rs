//! One op of a program, and the means to make it go wrong.

use shlo_ops::ir::{Attribute, Builder, Elements, Module, Operation, Region, Substitution, Var};
use shlo_ops::{ElementType, Type};

/// Gives what stands for the op's first result, if the bug strikes there.
pub type Bug = fn(&mut Site) -> Option<Var>;

pub struct Site<'a> {
    pub op: &'a Operation,
    pub b: Builder<'a>,
    pub is_in_loop: bool,
    /// The regions around the op, as they were written.
    scopes: &'a [&'a Region],
}

/// `module` with `bug`, if that strikes anywhere.
pub fn planted(module: &Module, bug: Bug) -> Option<Module> {
    let (mut changed, mut strikes) = (module.clone(), 0);
    for (function, written) in changed.functions.iter_mut().zip(&module.functions) {
        function.body = rewritten(module, &[&written.body], false, bug, &mut strikes);
    }
    (strikes > 0).then_some(changed)
}

/// The last of `scopes`, with the bug.
fn rewritten(
    module: &Module,
    scopes: &[&Region],
    is_in_loop: bool,
    bug: Bug,
    strikes: &mut usize,
) -> Region {
    let written = scopes[scopes.len() - 1];
    let (mut operations, mut replaced) = (Vec::new(), Substitution::default());
    for op in &written.operations {
        let mut own = op.clone();
        for (region, inner) in own.regions.iter_mut().zip(&op.regions) {
            *region = rewritten(
                module,
                &[scopes, &[inner]].concat(),
                is_in_loop || op.name.ends_with("while"),
                bug,
                strikes,
            );
        }
        let is_plain = |var: &Var| {
            var.ty().as_tensor().is_some_and(|ty| {
                ty.shape.is_static() && ty.element_count() > 0 && ty.element == ty.element.storage()
            })
        };
        let mut site = Site { op, b: Builder::new(module), is_in_loop, scopes };
        let wrong =
            op.operands.iter().chain(&op.results).all(is_plain).then(|| bug(&mut site)).flatten();
        let wrong = wrong.filter(|wrong| wrong.ty() == op.results[0].ty());
        let added = if wrong.is_some() { site.b.operations } else { Vec::new() };
        for mut op in [own].into_iter().chain(added) {
            op.substitute(&replaced);
            operations.push(op);
        }
        if let Some(wrong) = wrong {
            *strikes += 1;
            replaced.insert(op.results[0].clone(), wrong.substituted(&replaced));
        }
    }
    let returns = written.returns.iter().map(|var| var.substituted(&replaced)).collect();
    Region { operations, returns, arguments: written.arguments.clone(), ..Region::default() }
}

pub fn when(condition: bool) -> Option<()> {
    condition.then_some(())
}

pub fn sizes(var: &Var) -> Vec<usize> {
    var.tensor().sizes()
}

pub fn count(var: &Var) -> usize {
    var.tensor().element_count()
}

pub fn element(var: &Var) -> ElementType {
    var.tensor().element
}

/// The numbers of an attribute, or of a field of one. None if it is left out.
pub fn numbers(op: &Operation, name: &str) -> Vec<usize> {
    let field = |value: &Attribute| match value {
        Attribute::Struct { fields, .. } => fields.get(name).cloned(),
        _ => None,
    };
    fn flat(value: &Attribute) -> Vec<usize> {
        match value {
            Attribute::Integer(number, _) => vec![*number as usize],
            Attribute::List(items) => items.iter().flat_map(flat).collect(),
            Attribute::Array(items) | Attribute::Elements(Elements::Dense(items)) => {
                items.scalars().map(|x| x.to_f64() as usize).collect()
            }
            _ => Vec::new(),
        }
    }
    op.attributes
        .get(name)
        .cloned()
        .or_else(|| op.attributes.values().find_map(field))
        .as_ref()
        .map_or(Vec::new(), flat)
}

impl<'a> Site<'a> {
    /// The op's operands and its first result, if it is called `name`.
    pub fn is(&self, name: &str) -> Option<(&'a [Var], &'a Var)> {
        when(self.op.name.strip_prefix("stablehlo.") == Some(name))?;
        Some((&self.op.operands, self.op.results.first()?))
    }

    /// The op that computes `var`, if it is called `name`.
    pub fn from(&self, var: &Var, name: &str) -> Option<&'a Operation> {
        let op = self.scopes.iter().find_map(|region| region.definition(var))?;
        (op.name.strip_prefix("stablehlo.") == Some(name)).then_some(op)
    }

    pub fn is_constant(&self, var: &Var) -> bool {
        self.from(var, "constant").is_some()
            || self
                .from(var, "broadcast_in_dim")
                .is_some_and(|op| self.is_constant(&op.operands[0]))
    }

    pub fn are_constants(&self) -> bool {
        self.op.operands.iter().all(|operand| self.is_constant(operand))
    }

    /// Whether the op's body is just the op called `name`.
    pub fn applies(&self, name: &str) -> bool {
        self.op
            .regions
            .first()
            .is_some_and(|body| matches!(&body.operations[..], [op] if op.name.ends_with(name)))
    }

    /// Whether the function takes or gives a tensor of this type.
    pub fn is_at_the_boundary(&self, ty: ElementType) -> bool {
        let vars = self.scopes[0].arguments.iter().chain(&self.scopes[0].returns);
        vars.flat_map(|var| var.ty().tensors()).any(|own| own.element == ty)
    }

    /// The op once more, with a change.
    pub fn changed(&mut self, change: impl FnOnce(&mut Operation)) -> Option<Var> {
        let mut op = self.op.duplicate(&mut Substitution::default());
        let types: Vec<Type> = op.results.iter().map(|var| var.ty().clone()).collect();
        change(&mut op);
        Some(self.b.push(op, Some(types)).ok()?.remove(0))
    }

    pub fn with_operand(&mut self, index: usize, operand: Var) -> Option<Var> {
        self.changed(|op| op.operands[index] = operand)
    }

    pub fn op(&mut self, name: &str, operands: &[&Var]) -> Option<Var> {
        self.b.op(name, operands).ok()
    }

    pub fn splat(&mut self, like: &Var, value: f64) -> Option<Var> {
        self.b.splat_like(like, value).ok()
    }

    /// `var` with zeros from `start` on, along `dimension`.
    pub fn cut(&mut self, var: &Var, dimension: usize, start: usize) -> Option<Var> {
        let along = [("iota_dimension", Attribute::integer(dimension as i64))];
        let positions =
            self.b.typed("iota", &[], along, var.tensor().with_element(ElementType::I32)).ok()?;
        let (end, zeros) = (self.splat(&positions, start as f64)?, self.splat(var, 0.0)?);
        let is_kept = self.b.compare(&positions, "LT", &end).ok()?;
        self.op("select", &[&is_kept, var, &zeros])
    }

    /// `var` with zeros for the last, partial block of its elements.
    pub fn without_tail(&mut self, var: &Var, block: usize) -> Option<Var> {
        when(!count(var).is_multiple_of(block))?;
        let flat = self.b.reshape(var, &[count(var)]).ok()?;
        let flat = self.cut(&flat, 0, count(var) / block * block)?;
        self.b.reshape(&flat, &sizes(var)).ok()
    }

    pub fn reversed(&mut self, var: &Var, dimensions: &[usize]) -> Option<Var> {
        self.b.op_with("reverse", &[var], [("dimensions", Attribute::dimensions(dimensions))]).ok()
    }

    /// `var` after a stay in another type.
    pub fn through(&mut self, var: &Var, ty: ElementType) -> Option<Var> {
        let narrow = self.b.convert(var, ty).ok()?;
        self.b.convert(&narrow, element(var)).ok()
    }
}
