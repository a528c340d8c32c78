//! A vector's values: `[const] TYPE [as TYPE] [= LITERAL [+- BOUND] | ~ LITERAL]`.

use shlo_golden::verdict::Allowance;
use shlo_interpreter::syntax::{parse_literal, parse_type};
use shlo_ops::tensor::Word;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

use crate::recipe::{self, Fingerprint};

/// The parts of a value's text.
pub(crate) struct ValueText<'a> {
    pub is_constant: bool,
    pub ty: &'a str,
    /// The type that the program declares.
    pub declared: &'a str,
    pub literal: Option<&'a str>,
    is_approximate: bool,
    bound: Option<&'a str>,
}

/// What a result must be.
pub(crate) enum Wanted {
    /// Without an allowance, the op's accuracy rule and the profile decide.
    Listed(Tensor, Option<Allowance>),
    Fingerprinted(TensorType, Fingerprint),
}

impl Wanted {
    pub(crate) fn ty(&self) -> TensorType {
        match self {
            Self::Listed(tensor, _) => tensor.ty(),
            Self::Fingerprinted(ty, _) => ty.clone(),
        }
    }
}

impl<'a> ValueText<'a> {
    pub(crate) fn split(text: &'a str) -> Self {
        let (constant, text) = (text.trim().strip_prefix("const "), text.trim());
        let text = constant.unwrap_or(text);
        let mut depth = 0;
        let relation = text.find(|c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth == 0 && matches!(c, '=' | '~')
        });
        let (types, rest) = text.split_at(relation.unwrap_or(text.len()));
        let (ty, declared) = types.split_once(" as ").unwrap_or((types, types));
        let mut parts =
            rest.get(1..).into_iter().flat_map(|rest| rest.splitn(2, "+-")).map(str::trim);
        Self {
            is_constant: constant.is_some(),
            ty: ty.trim(),
            declared: declared.trim(),
            literal: parts.next(),
            is_approximate: rest.starts_with('~'),
            bound: parts.next(),
        }
    }

    pub(crate) fn tensor_type(&self) -> Result<TensorType> {
        let ty = parse_type(self.ty)
            .map_err(|error| Error::invalid(format!("`{}`: {}", self.ty, error.message())))?;
        let tensor = ty.as_tensor().filter(|ty| ty.shape.is_static()).cloned();
        tensor.ok_or_else(|| Error::invalid(format!("{ty} is not a static tensor type")))
    }

    pub(crate) fn operand(&self) -> Result<Tensor> {
        let literal = self.literal.filter(|_| !self.is_approximate && self.bound.is_none());
        let literal =
            literal.ok_or_else(|| Error::invalid("an input is written `TYPE = LITERAL`"))?;
        match recipe::call(literal) {
            Some((name, arguments)) => recipe::generate(name, &arguments, &self.tensor_type()?),
            None => parse_literal(literal, &self.tensor_type()?),
        }
    }

    pub(crate) fn expected(&self) -> Result<Wanted> {
        require!(_, !self.is_constant, "only an operand can be `const`");
        require!(
            _,
            !self.is_approximate || self.bound.is_none(),
            "a bound goes with `=`, not with `~`"
        );
        let ty = self.tensor_type()?;
        let Some(literal) = self.literal else {
            let tensor = Tensor::filled(ty.element, &ty.sizes(), Word::default())?;
            return Ok(Wanted::Listed(tensor, Some(Allowance::Any)));
        };
        if let Some((name, arguments)) = recipe::call(literal) {
            let fingerprint = match (name, &arguments[..], self.is_approximate, self.bound) {
                ("digest", [digits], false, None | Some("0")) => {
                    u64::from_str_radix(digits, 16).ok().map(|digest| Fingerprint::Digest {
                        digest,
                        signed_zeros: self.bound.is_none(),
                    })
                }
                ("checksum", [sum], true, _) => sum.parse().ok().map(Fingerprint::Checksum),
                _ => None,
            };
            let forms =
                "a fingerprint is `= digest(HEX)`, `= digest(HEX) +- 0` or `~ checksum(NUMBER)`";
            return Ok(Wanted::Fingerprinted(
                ty,
                fingerprint.ok_or_else(|| Error::invalid(forms))?,
            ));
        }
        let allowance = match self.bound {
            Some(bound) => {
                let bounds = parse_literal(bound, &ty.with_element(ElementType::F64))?
                    .data::<f64>()
                    .to_vec();
                require!(
                    _,
                    bounds.iter().all(|&bound| bound >= 0.0),
                    "a bound cannot be negative or NaN"
                );
                Some(Allowance::Within { bounds, signed_zeros: false })
            }
            None => (!self.is_approximate).then_some(Allowance::Exact),
        };
        Ok(Wanted::Listed(parse_literal(literal, &ty)?, allowance))
    }
}
