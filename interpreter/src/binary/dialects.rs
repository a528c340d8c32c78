//! The attributes and types of VHLO, StableHLO and CHLO, by their codes.

use shlo_ops::ir::{Attribute, Dictionary};
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Result, Type};

use self::Field::*;
use super::builtin::{double, from_text, string};
use super::cursor::Cursor;
use super::tables::Tables;
use crate::vhlo::{CONVOLUTION, DOT, DOT_ALGORITHM, GATHER, SCATTER};

/// VHLO's types by code. Those with a dash have more than their code.
const VHLO_TYPES: &str = "i1 - bf16 f16 f32 f64 f8E4M3FN f8E5M2 - index i4 i8 i16 i32 i64 ui4 ui8 ui16 ui32 ui64 - - \
    !stablehlo.token - - - !shape.witness f8E4M3FNUZ f8E5M2FNUZ f8E4M3B11FNUZ - i2 ui2 none tf32 f8E4M3 f8E3M4 f4E2M1FN \
    f6E2M3FN f6E3M2FN f8E8M0FNU - - f8E5M3FNU";

/// A kind, and its cases by number.
type Enumeration = (&'static str, &'static str);

const DIRECTION: Enumeration = ("comparison_direction", "EQ NE GE GT LE LT");
const COMPARISON: Enumeration = ("comparison_type", "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED");
const FFT: Enumeration = ("fft_type", "FFT IFFT RFFT IRFFT");
const PRECISION: Enumeration = ("precision", "DEFAULT HIGH HIGHEST");
const ALGORITHM: Enumeration = ("rng_algorithm", "DEFAULT THREE_FRY PHILOX");
const DISTRIBUTION: Enumeration = ("rng_distribution", "INVALID UNIFORM NORMAL");
const TRANSPOSE: Enumeration = ("transpose", "TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT");
const MODE: Enumeration = ("result_accuracy_mode", "DEFAULT HIGHEST TOLERANCE");

/// How a field of a struct is written.
#[derive(Clone, Copy)]
enum Field {
    Integer,
    /// Left out of the struct if there are none, as in the text.
    Integers,
    AllIntegers,
    Double,
    Boolean,
    OfType,
    Nested,
    List,
    Optional,
    /// After a byte that tells whether it is there.
    AfterByte(&'static Field),
    /// After a number that tells the same.
    AfterNumber(&'static Field),
    /// A mesh, or the name of one.
    Mesh,
}

fn case(dialect: &str, (kind, cases): Enumeration, c: &mut Cursor) -> Result<Attribute> {
    let case = cases
        .split(' ')
        .nth(c.index()?)
        .ok_or_else(|| c.damaged(format_args!("an unknown {kind}")))?;
    Ok(Attribute::enumeration(&format!("{dialect}.{kind}"), case))
}

impl<'b> Tables<'b> {
    pub fn vhlo_type(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<Type> {
        match code {
            1 => from_text(&format!("complex<{}>", self.element(c)?)),
            8 => self.function_type(c),
            20 | 21 => self.shaped("tensor", code == 21, c),
            23 => Ok(Type::Tuple(self.types(c)?)),
            24 | 30 => self.quantized(code == 30, c),
            25 => from_text(&format!("tensor<*x{}>", self.element(c)?)),
            41 => self.shaped("memref", false, c),
            42 => self.future(c),
            _ => from_text(
                VHLO_TYPES
                    .split(' ')
                    .nth(code as usize)
                    .ok_or_else(|| c.damaged("an unknown type"))?,
            ),
        }
    }

    pub fn vhlo_attribute(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<Attribute> {
        // Most are written as in StableHLO, under other codes.
        let twin = match code {
            1 => return self.attributes(c).map(Attribute::List),
            2 => return Ok(Attribute::Bool(c.unsigned()? != 0)),
            5 => return Ok(Attribute::Integer(c.unsigned()?.into(), ElementType::I32)),
            6 => return self.dictionary(c),
            8 | 9 => return self.number(c),
            14 => return self.string(c).map(string),
            15 => return self.dense(c),
            17 => return self.ty(c).map(Attribute::Type),
            22 => {
                return self.record(
                    "axis_ref",
                    &["name", "sub_axis_info"],
                    &[Nested, AfterNumber(&Nested)],
                    c,
                );
            }
            23 => {
                return self.record(
                    "replica_group_mesh_axes",
                    &["mesh", "axes"],
                    &[Mesh, Nested],
                    c,
                );
            }
            25 => return self.record("mesh", &["axes", "device_ids"], &[Nested, Optional], c),
            3 => 2,
            4 => 3,
            7 => 6,
            10 => 14,
            11 => 8,
            12 => 9,
            13 => 10,
            16 => 12,
            18 => 13,
            19 => 16,
            20 => 17,
            21 => 19,
            24 => 21,
            _ => u64::MAX,
        };
        self.stablehlo_attribute(twin, c)
    }

    pub fn stablehlo_attribute(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<Attribute> {
        let indexing = &[Integers, Integers, Integers, Integers, Integers, Integer];
        let (kind, names, fields): (_, &[_], &[_]) = match code {
            1 => ("channel_handle", &["handle", "type"], &[Integer; 2]),
            2 => return case("stablehlo", DIRECTION, c),
            3 => return case("stablehlo", COMPARISON, c),
            4 => ("conv", &CONVOLUTION, [[Integer, Integer, AllIntegers]; 3].as_flattened()),
            5 => ("dot", &DOT, &[Integers; 4]),
            6 => return case("stablehlo", FFT, c),
            7 => ("gather", &GATHER, indexing),
            8 => return case("stablehlo", PRECISION, c),
            9 => return case("stablehlo", ALGORITHM, c),
            10 => return case("stablehlo", DISTRIBUTION, c),
            11 => ("scatter", &SCATTER, indexing),
            12 => return case("stablehlo", TRANSPOSE, c),
            13 => ("type_extensions", &["bounds"], &[AllIntegers]),
            14 => (
                "output_operand_alias",
                &["output_tuple_indices", "operand_index", "operand_tuple_indices"],
                &[AllIntegers, Integer, AllIntegers],
            ),
            15 => (
                "dot_algorithm",
                &DOT_ALGORITHM,
                &[OfType, OfType, OfType, Integer, Integer, Integer, Boolean],
            ),
            16 => return case("stablehlo", MODE, c),
            17 => (
                "result_accuracy",
                &["atol", "rtol", "ulps", "mode"],
                &[Double, Double, Integer, Nested],
            ),
            18 => ("replica_group_mesh_axes", &["mesh", "axes"], &[Mesh, List]),
            19 => ("sub_axis_info", &["pre_size", "size"], &[Integer; 2]),
            20 => ("axis_ref", &["name", "sub_axis_info"], &[Nested, AfterByte(&Nested)]),
            21 => ("mesh_axis", &["name", "size"], &[Nested, Integer]),
            22 => ("mesh", &["axes", "device_ids"], &[Nested, AfterByte(&Nested)]),
            23 => (
                "tensor_block_scaling_config",
                &["scale_idx", "zero_idx", "strides", "steps", "block_sizes"],
                &[Integer, AfterByte(&Integer), Integers, Integers, Integers],
            ),
            24 => ("block_scaling_config", &["lhs", "rhs"], &[Optional; 2]),
            25 => (
                "tensor_sparsity_config",
                &["num_non_zero", "block_size", "dimension", "stride", "idx"],
                &[Integer; 5],
            ),
            26 => ("sparsity_config", &["lhs", "rhs"], &[Optional; 2]),
            _ => return Err(c.damaged("an unknown attribute")),
        };
        self.record(kind, names, fields, c)
    }

    pub fn chlo_attribute(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<Attribute> {
        case("chlo", *c.item(&[DIRECTION, COMPARISON], code as usize)?, c)
    }

    fn record(
        &mut self,
        kind: &str,
        names: &[&str],
        layout: &[Field],
        c: &mut Cursor<'b>,
    ) -> Result<Attribute> {
        let mut fields = Dictionary::new();
        for (&name, &field) in names.iter().zip(layout) {
            if let Some(value) = self.field(field, c)? {
                fields.insert(name.to_owned(), value);
            }
        }
        Ok(Attribute::Struct { kind: format!("stablehlo.{kind}"), fields })
    }

    fn field(&mut self, field: Field, c: &mut Cursor<'b>) -> Result<Option<Attribute>> {
        Ok(match field {
            Integer => Some(Attribute::integer(c.signed()?)),
            Integers | AllIntegers => {
                let items = c.list(|c| c.signed().map(Attribute::integer))?;
                self.spend(size_of_val(&items[..]))?;
                (matches!(field, AllIntegers) || !items.is_empty())
                    .then_some(Attribute::List(items))
            }
            Double => Some(Attribute::Float(double(c)?, FloatType::F64)),
            Boolean => Some(Attribute::Bool(c.byte()? != 0)),
            OfType => Some(Attribute::Type(self.ty(c)?)),
            Nested => Some(self.attribute(c)?),
            List => Some(Attribute::List(self.attributes(c)?)),
            Optional => self.optional_attribute(c)?,
            AfterByte(&field) => {
                if c.byte()? == 0 {
                    None
                } else {
                    self.field(field, c)?
                }
            }
            AfterNumber(&field) => {
                if c.unsigned()? == 0 {
                    None
                } else {
                    self.field(field, c)?
                }
            }
            Mesh => Some(match self.attribute(c)? {
                Attribute::String(name) => Attribute::Symbol(name),
                mesh => mesh,
            }),
        })
    }
}
