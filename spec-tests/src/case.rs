//! One vector with one element type, and the program and tensors that it stands for.

use std::sync::Arc;

use shlo_backends::runner::Grid;
use shlo_interpreter::syntax::{parse_type, print_elements};
use shlo_ops::ir::{Elements, Source};
use shlo_ops::types::joined;
use shlo_ops::{Error, Result, Tensor};

use crate::value::{ValueText, Wanted};
use crate::vector::Vector;
use crate::yaml::{self, Step};

/// The tag of every case that has `breaks`.
pub(crate) const INVALID: &str = "invalid";
/// The tag of what the spec does not demand.
pub(crate) const OPTIONAL: &str = "optional";

/// One test of a backend.
#[derive(Clone)]
pub struct Case {
    /// `OP/VECTOR/TYPE`, or `OP/VECTOR`.
    pub name: String,
    pub op: String,
    /// The element type that reports file it under; `quantized` for any such.
    pub element: String,
    pub tags: Vec<String>,
    pub(crate) vector: Arc<Vector>,
    /// What `$T` stands for.
    parameter: Option<String>,
    file: Arc<Source>,
    /// The vector's position in its file.
    index: usize,
}

/// The tensors of a valid case.
#[derive(Default)]
pub(crate) struct Data {
    /// All operands, constant ones too.
    pub operands: Vec<Tensor>,
    pub inputs: Vec<Tensor>,
    pub infeed: Vec<Tensor>,
    pub results: Vec<Wanted>,
    pub outfeed: Vec<Wanted>,
}

impl Case {
    /// The cases of the vector at `index` of `file`.
    pub(crate) fn expand(
        file: &Arc<Source>,
        op: &str,
        index: usize,
        vector: Vector,
    ) -> Result<Vec<Self>> {
        let mut tags = vector.tags.clone();
        tags.extend(vector.breaks.as_ref().map(|_| INVALID.to_owned()));
        let (name, op, file) = (format!("{op}/{}", vector.name), op.to_owned(), file.clone());
        let case = Self {
            name,
            op,
            element: String::new(),
            tags,
            vector: Arc::new(vector),
            parameter: None,
            file,
            index,
        };
        case.check_keys()?;
        if case.vector.types.is_empty() {
            return Ok(vec![Self { element: case.main_element(), ..case }]);
        }
        let with_type = |ty: &String| Self {
            name: format!("{}/{}", case.name, ty.replace(char::is_whitespace, "")),
            element: if ty.contains("!quant") { "quantized".to_owned() } else { ty.clone() },
            parameter: Some(ty.clone()),
            ..case.clone()
        };
        Ok(case.vector.types.iter().map(with_type).collect())
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// With its dialect.
    pub(crate) fn op_name(&self) -> String {
        let op = self.vector.applies.as_ref().unwrap_or(&self.op);
        if op.contains('.') { op.clone() } else { format!("stablehlo.{op}") }
    }

    pub(crate) fn grid(&self) -> Option<Grid> {
        self.vector.grid.map(|[replicas, partitions]| Grid { replicas, partitions })
    }

    pub(crate) fn has_feeds(&self) -> bool {
        self.vector.infeed.is_some() || self.vector.outfeed.is_some()
    }

    /// A module whose `@main` takes the operands, applies the op and returns the results.
    #[doc(hidden)]
    pub fn program(&self) -> String {
        let vector = &self.vector;
        let [operands, results] = [&vector.operands, &vector.results].map(|values| {
            let own = &values[..values.len() / self.listed_processes()];
            own.iter().map(|value| ValueText::split(value)).collect::<Vec<_>>()
        });
        let (mut arguments, mut names, mut body) = (Vec::new(), Vec::new(), String::new());
        for (position, ValueText { is_constant, declared, .. }) in operands.iter().enumerate() {
            if *is_constant {
                let value = self.constant(&vector.operands[position]);
                body += &format!("%const{position} = stablehlo.constant {value}\n");
                names.push(format!("%const{position}"));
            } else {
                names.push(format!("%arg{}", arguments.len()));
                arguments.push(format!("%arg{}: {declared}", arguments.len()));
            }
        }
        let types = |values: &[ValueText]| joined(values.iter().map(|value| value.declared));
        let result_types = types(&results);
        body += &vector.body.clone().unwrap_or_else(|| {
            let returned = joined((0..results.len()).map(|position| format!("%result{position}")));
            let application = format!(
                "{} : ({}) -> ({result_types})",
                self.application(&names),
                types(&operands)
            );
            if results.is_empty() {
                format!("{application}\nreturn")
            } else {
                format!("{returned} = {application}\nreturn {returned} : {result_types}")
            }
        });
        let main = format!(
            "func.func @main({}) -> ({result_types}) {{\n{}}}",
            joined(arguments),
            indented(&body)
        );
        let attributes = vector.grid.map_or_else(String::new, |[replicas, partitions]| {
            format!("attributes {{mhlo.num_partitions = {partitions} : i32, mhlo.num_replicas = {replicas} : i32}} ")
        });
        let functions = indented(vector.functions.as_deref().unwrap_or_default());
        self.instantiate(&format!("module {attributes}{{\n{}{functions}}}\n", indented(&main)))
    }

    /// The tensors of a valid case. An invalid one has none.
    pub(crate) fn data(&self) -> Result<Data> {
        let vector = &self.vector;
        if vector.breaks.is_some() {
            return Ok(Data::default());
        }
        let operands = self.values("operands", &vector.operands, |value| value.operand())?;
        let is_argument = |text: &str| !ValueText::split(text).is_constant;
        let inputs = operands.iter().zip(&vector.operands).filter(|(_, text)| is_argument(text));
        Ok(Data {
            inputs: inputs.map(|(tensor, _)| tensor.clone()).collect(),
            operands,
            infeed: self.values(
                "infeed",
                vector.infeed.as_deref().unwrap_or_default(),
                |value| value.operand(),
            )?,
            results: self.values("results", &vector.results, |value| value.expected())?,
            outfeed: self.values(
                "outfeed",
                vector.outfeed.as_deref().unwrap_or_default(),
                |value| value.expected(),
            )?,
        })
    }

    /// A mistake at `path` within this case's vector.
    pub(crate) fn mistake(&self, path: &[Step], message: &str) -> Error {
        let path = [&[Step::Key("vectors"), Step::Index(self.index)], path].concat();
        Error::invalid(format!("{}: {message}", self.name)).at(&yaml::locate(&self.file, &path))
    }

    /// The attribute for a constant operand. A literal that only MLIR can read stays as it is.
    fn constant(&self, operand: &str) -> String {
        let text = self.instantiate(operand);
        let value = ValueText::split(&text);
        match value.operand() {
            Ok(tensor) if !tensor.element_type().is_quantized() => {
                print_elements(&Elements::Dense(tensor))
            }
            _ => format!("dense<{}> : {}", value.literal.unwrap_or_default(), value.ty),
        }
    }

    /// The op in the generic form, up to its types.
    fn application(&self, operands: &[String]) -> String {
        let mut text = format!("\"{}\"({})", self.op_name(), joined(operands));
        if !self.vector.regions.is_empty() {
            let regions =
                self.vector.regions.iter().map(|region| format!("{{\n{}}}", indented(region)));
            text += &format!(" ({})", joined(regions));
        }
        if !self.vector.attributes.is_empty() {
            let attributes =
                self.vector.attributes.iter().map(|(name, value)| format!("{name} = {value}"));
            text += &format!(" {{{}}}", joined(attributes));
        }
        text
    }

    fn values<T>(
        &self,
        key: &'static str,
        texts: &[String],
        read: impl Fn(&ValueText) -> Result<T>,
    ) -> Result<Vec<T>> {
        let one = |(position, text): (usize, &String)| {
            let value = read(&ValueText::split(&self.instantiate(text)));
            value.map_err(|error| {
                self.mistake(&[Step::Key(key), Step::Index(position)], error.message())
            })
        };
        texts.iter().enumerate().map(one).collect()
    }

    fn instantiate(&self, text: &str) -> String {
        text.replace("$T", self.parameter.as_deref().unwrap_or("$T"))
    }

    /// How many processes' values the operands and results list.
    fn listed_processes(&self) -> usize {
        let grid = self.vector.grid.filter(|_| self.vector.breaks.is_none());
        grid.map_or(1, |[replicas, partitions]| replicas as usize * partitions as usize)
    }

    fn main_element(&self) -> String {
        let values = self.vector.operands.iter().chain(&self.vector.results);
        let mut types = values.map(|value| ValueText::split(value).ty);
        if types.clone().any(|ty| ty.contains("!quant")) {
            return "quantized".to_owned();
        }
        let element = types.find_map(|ty| Some(parse_type(ty).ok()?.tensors().first()?.element));
        element.map_or_else(|| "other".to_owned(), |element| element.to_string())
    }

    /// Checks the rules on which keys go together.
    fn check_keys(&self) -> Result<()> {
        let vector = &self.vector;
        let require = |holds: bool, key, message| {
            if holds { Ok(()) } else { Err(self.mistake(&[Step::Key(key)], message)) }
        };
        let is_word =
            !vector.name.is_empty() && vector.name.chars().all(|c| c.is_alphanumeric() || c == '_');
        require(is_word, "name", "a name has only letters, digits and `_`")?;
        let is_valid = vector.breaks.is_none();
        require(
            vector.source.is_some() || !is_valid,
            "name",
            "`source` must say where the expected values come from",
        )?;
        let expects =
            !vector.results.is_empty() || vector.outfeed.is_some() || vector.body.is_some();
        require(expects || !is_valid, "name", "a vector needs `results`, or `breaks`")?;
        require(vector.also.is_empty() || !is_valid, "also", "`also` goes with `breaks`")?;
        let has_constants =
            || vector.operands.iter().any(|operand| ValueText::split(operand).is_constant);
        let describes_op =
            || !vector.attributes.is_empty() || !vector.regions.is_empty() || has_constants();
        require(
            vector.body.is_none() || !describes_op(),
            "body",
            "`body` excludes `attributes`, `regions` and `const`",
        )?;
        let processes = self.listed_processes();
        let lists_all = processes > 0
            && [&vector.operands, &vector.results]
                .iter()
                .all(|values| values.len() % processes == 0);
        require(lists_all, "grid", "each process of the grid needs its own operands and results")
    }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}
