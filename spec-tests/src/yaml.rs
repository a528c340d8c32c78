//! YAML with places for mistakes. The only module that knows which parser is used.

use std::fmt;
use std::sync::Arc;

use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};
use shlo_interpreter::syntax::MAX_NESTING;
use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result};

/// One step of the way from a document's root to a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Key(&'static str),
    Index(usize),
}

pub(crate) fn parse<T: DeserializeOwned>(source: &Arc<Source>) -> Result<T> {
    check_nesting(source)?;
    serde_yaml::from_str(source.text()).map_err(|error| {
        let (message, place) = (error.to_string(), place_of(source, &error));
        let cause = message.split(" at line ").next().unwrap_or(&message);
        let hint = match source.text().lines().nth(place.line() - 1).unwrap_or_default() {
            line if line.trim_start_matches(' ').starts_with('\t') => {
                "; YAML is indented with spaces, not tabs"
            }
            line if line.contains('\u{a0}') => {
                "; the line has a no-break space (U+00A0), where YAML needs a plain one"
            }
            _ => "",
        };
        Error::invalid(format!("{cause}{hint}")).at(&place)
    })
}

/// The parser takes quadratic time to refuse brackets that nest too deep.
fn check_nesting(source: &Arc<Source>) -> Result<()> {
    let mut depth = 0usize;
    let too_deep = source.text().bytes().position(|byte| {
        match byte {
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_NESTING
    });
    too_deep.map_or(Ok(()), |offset| {
        let message = format!("brackets nest more than {MAX_NESTING} deep");
        Err(Error::runtime(message).at(&Location::new(source, offset)))
    })
}

/// The place of the value at `path`; of the last value on the way, if there is no such.
pub(crate) fn locate(source: &Arc<Source>, path: &[Step]) -> Location {
    // The parser tells places only in errors, so this reads up to the value and refuses it.
    match Seek(path).deserialize(serde_yaml::Deserializer::from_str(source.text())) {
        Err(error) => place_of(source, &error),
        Ok(()) => Location::new(source, 0),
    }
}

fn place_of(source: &Arc<Source>, error: &serde_yaml::Error) -> Location {
    Location::new(source, error.location().map_or(0, |location| location.index()))
}

struct Seek<'a>(&'a [Step]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if let [Step::Index(index), rest @ ..] = self.0 {
            for _ in 0..*index {
                list.next_element::<IgnoredAny>()?;
            }
            list.next_element_seed(Seek(rest))?;
        }
        Err(serde::de::Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if let [Step::Key(wanted), rest @ ..] = self.0 {
            while let Some(key) = map.next_key::<String>()? {
                if key == *wanted {
                    return map.next_value_seed(Seek(rest));
                }
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(serde::de::Error::custom("here"))
    }
}
