//! Matches files and literals to the arguments or results of a function.

use shlo_ops::setting;
use std::ffi::OsStr;
use std::path::Path;

use shlo_interpreter::binary::UNUSED;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::ir::Function;
use shlo_ops::{Error, Result, Tensor, TensorType, Type, Value};

use super::names::Names;
use super::{Format, StoredTensor};

/// The side of a signature that tensors stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Argument,
    Result,
}

impl Role {
    /// The key of the tensor at `position`: `arg0`, `result1`.
    pub fn key(self, position: usize) -> String {
        format!("{}{position}", self.prefix())
    }

    /// `tensors` under their keys, as files hold them.
    pub fn keyed(self, tensors: impl IntoIterator<Item = Tensor>) -> Vec<(String, Tensor)> {
        tensors.into_iter().enumerate().map(|(i, tensor)| (self.key(i), tensor)).collect()
    }

    /// The position that a key names; NumPy's `arr_0` names one too.
    pub fn position(self, key: &str) -> Option<usize> {
        let digits = key.strip_prefix(self.prefix()).or_else(|| key.strip_prefix("arr_"))?;
        digits.parse().ok().filter(|_| !digits.starts_with('+'))
    }

    /// The key that a `.npy` file is named after, since a shell sorts `arg10.npy` before `arg2.npy`.
    /// Results come in one file, whose name says nothing.
    fn key_in_name(self, path: &Path) -> Option<String> {
        let stem = path.file_stem()?.to_str().filter(|_| self == Self::Argument)?;
        self.position(stem).map(|_| stem.to_owned())
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Argument => "arg",
            Self::Result => "result",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Argument => "argument",
            Self::Result => "result",
        }
    }
}

/// The tensors that values of `types` travel as: tuples flattened, tokens left out.
pub fn tensor_types(types: &[Type]) -> Vec<TensorType> {
    let of = |ty: &Type| match ty {
        Type::Scalar(element) => vec![TensorType::scalar(*element)],
        Type::Tuple(types) | Type::Future(types) => tensor_types(types),
        _ => ty.tensors().into_iter().cloned().collect(),
    };
    types.iter().flat_map(of).collect()
}

/// The tensors that `values` travel as.
pub fn flatten(values: &[Value]) -> Vec<Tensor> {
    values.iter().flat_map(Value::tensors).cloned().collect()
}

/// The inverse of [`flatten`], for values of `types`.
pub fn assemble(types: &[Type], tensors: Vec<Tensor>) -> Result<Vec<Value>> {
    let mut tensors = tensors.into_iter();
    types.iter().map(|ty| Value::assemble(ty, &mut tensors)).collect()
}

/// The places of a signature, and the tensors found for them so far.
pub struct Binding {
    role: Role,
    types: Vec<TensorType>,
    cast: bool,
    /// Each tensor with the name of the input that it came from.
    found: Vec<Option<(Tensor, String)>>,
    /// What the program calls each place, if anything.
    names: Vec<Option<String>>,
    /// The keys of a checkpoint that the program has no use for.
    pub spare_keys: Vec<String>,
}

/// One tensor of an input, not yet typed.
enum Item<'a> {
    Stored(StoredTensor),
    Literal(&'a str),
}

impl Binding {
    /// Reads `inputs`, each a file's name or a literal. Tensors with keys go where their keys say;
    /// the others fill the remaining places in order. With `cast`, element types are converted.
    pub fn read(
        role: Role,
        types: &[Type],
        inputs: &[impl AsRef<OsStr>],
        cast: bool,
    ) -> Result<Self> {
        Self::read_for(role, &Function::default(), types, inputs, cast)
    }

    /// [`Binding::read`], where a key may also be the name of one of `function`'s arguments. `types`
    /// start with those of its arguments.
    pub fn read_for(
        role: Role,
        function: &Function,
        types: &[Type],
        inputs: &[impl AsRef<OsStr>],
        cast: bool,
    ) -> Result<Self> {
        let (mut names, mut unused) = (Vec::new(), Vec::new());
        for (index, ty) in types.iter().enumerate() {
            if function
                .argument_attributes
                .get(index)
                .is_some_and(|attributes| attributes.contains_key(UNUSED))
            {
                unused.push(names.len());
            }
            match tensor_types(std::slice::from_ref(ty)).len() {
                1 => names.push(function.argument_name(index)),
                count => names.resize(names.len() + count, None),
            }
        }
        let (types, by_name) = (tensor_types(types), Names::new(&names));
        let mut binding = Self {
            role,
            found: vec![None; types.len()],
            types,
            cast,
            names: names.clone(),
            spare_keys: Vec::new(),
        };
        let (mut unkeyed, mut spare) = (Vec::new(), Vec::new());
        for input in inputs {
            let path = Path::new(input);
            let literal =
                path.to_str().filter(|text| is_literal(text) && Format::of(path).is_err());
            if let Some(text) = literal {
                unkeyed.push((Item::Literal(text), "a literal".to_owned()));
                continue;
            }
            let (tensors, spare_before) = (super::read(path)?, spare.len());
            let count = tensors.len();
            for stored in tensors {
                let Some(key) = stored.key.clone().or_else(|| role.key_in_name(path)) else {
                    unkeyed.push((Item::Stored(stored), path.display().to_string()));
                    continue;
                };
                let position = binding
                    .position_of(&key, &by_name)
                    .map_err(|error| error.context(path.display()))?;
                match position {
                    Some(position) => binding.place(
                        position,
                        &Item::Stored(stored),
                        format!("{key} in {}", path.display()),
                    )?,
                    None => spare.push((key, stored, path)),
                }
            }
            if let Some((key, ..)) =
                spare.get(spare_before).filter(|_| spare.len() - spare_before == count)
            {
                return Err(by_name.unknown(key).context(path.display()));
            }
        }

        let mut free: Vec<_> = binding.missing().collect();
        // What the program does not use may be given, or else all be left out.
        let used = free.iter().filter(|position| unused.binary_search(position).is_err());
        if used.clone().count() == unkeyed.len() {
            free = used.copied().collect();
        }
        if unkeyed.len() > free.len() {
            return Err(binding.miscounted(binding.types.len() - free.len() + unkeyed.len(), ""));
        }
        for (position, (item, origin)) in free.into_iter().zip(unkeyed) {
            binding.place(position, &item, origin)?;
        }
        // A checkpoint may hold more than a program takes, but not what looks like one of its missing arguments.
        for (key, stored, path) in spare {
            if binding
                .missing()
                .any(|position| binding.types[position].shape.compatible(&stored.shape().into()))
            {
                return Err(by_name.unknown(&key).context(path.display()));
            }
            binding.spare_keys.push(key);
        }
        for position in unused {
            let ty = &binding.types[position];
            if binding.found[position].is_none() {
                let shape = Vec::from_iter(ty.shape.iter().map(|dim| dim.size().unwrap_or(1)));
                binding.found[position] =
                    Some((Tensor::filled(ty.element, &shape, Default::default())?, String::new()));
            }
        }
        Ok(binding)
    }

    /// The tensors, with `fill` making each one that no input gave.
    pub fn fill(
        self,
        mut fill: impl FnMut(&TensorType, usize) -> Result<Tensor>,
    ) -> Result<Vec<Tensor>> {
        let noun = self.role.noun();
        let complete = |(position, found): (usize, Option<_>)| match found {
            Some((tensor, _)) => Ok(tensor),
            None => fill(&self.types[position], position)
                .map_err(|error| error.context(format_args!("{noun} {position}"))),
        };
        self.found.into_iter().enumerate().map(complete).collect()
    }

    /// The tensor for each place that an input filled.
    pub fn partial(self) -> Vec<Option<Tensor>> {
        self.found.into_iter().map(|found| Some(found?.0)).collect()
    }

    /// The tensors, if the inputs gave them all.
    pub fn complete(self) -> Result<Vec<Tensor>> {
        let Some(first) = self.missing().next() else {
            return Ok(self.found.into_iter().flatten().map(|(tensor, _)| tensor).collect());
        };
        let name = self.names[first].as_ref().map_or(String::new(), |name| format!(" ({name})"));
        let advice = if self.role == Role::Argument {
            format!("; {} fills the rest", setting("random"))
        } else {
            String::new()
        };
        let detail = format!(
            ": {} {first}{name}, a {}, is missing{advice}",
            self.role.noun(),
            self.types[first]
        );
        Err(self.miscounted(self.found.iter().flatten().count(), &detail))
    }

    fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.found.len()).filter(|&position| self.found[position].is_none())
    }

    fn position_of(&self, key: &str, names: &Names) -> Result<Option<usize>> {
        let (noun, prefix) = (self.role.noun(), self.role.prefix());
        match self.role.position(key) {
            Some(position) if position < self.types.len() => Ok(Some(position)),
            Some(_) => Err(Error::invalid(format!("{key} is one too many: {}", self.count()))),
            None if !names.is_empty() => names.position(key),
            None => Err(Error::invalid(format!(
                "the key {key:?} names no {noun}; name the tensors {prefix}0, {prefix}1, … by position"
            ))),
        }
    }

    fn place(&mut self, position: usize, item: &Item, origin: String) -> Result<()> {
        let (noun, ty) = (self.role.noun(), &self.types[position]);
        if let Some((_, first)) = &self.found[position] {
            return Err(Error::invalid(format!(
                "{noun} {position} is given twice: {first}, and {origin}"
            )));
        }
        let tensor = match item {
            Item::Stored(stored) => stored.typed(ty, self.cast),
            Item::Literal(text) => parse_literal(text, ty),
        };
        let tensor =
            tensor.map_err(|error| error.context(format_args!("{noun} {position} ({origin})")))?;
        self.found[position] = Some((tensor, origin));
        Ok(())
    }

    fn count(&self) -> String {
        let plural = if self.types.len() == 1 { "" } else { "s" };
        format!("the program has {} {}{plural}", self.types.len(), self.role.noun())
    }

    fn miscounted(&self, came: usize, detail: &str) -> Error {
        Error::invalid(format!("{}, but {came} came{detail}", self.count()))
    }
}

/// Whether `text` is meant as a literal, well formed or not, rather than as a file's name.
fn is_literal(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(['[', '('])
        || text.starts_with("0x")
        || text.parse::<f64>().is_ok()
        || text.to_ascii_lowercase().parse::<bool>().is_ok()
}
