//! The `result_accuracy` attribute. shlo's own results are as accurate as their type allows, so it
//! only sets what another implementation is held to.

use crate::op::FromAttribute;
use crate::prelude::*;

enumeration! {
    enum Mode as "result_accuracy_mode" { Default = "DEFAULT", Highest = "HIGHEST", Tolerance = "TOLERANCE" }
}

attributes! {
    struct Fields as "result_accuracy" { atol: f64 = 0.0, rtol: f64 = 0.0, ulps: i64 = 0, mode: Mode }
}

/// The tolerance that an op asks for, if it asks for one.
pub struct ResultAccuracy(Option<Accuracy>);

impl ResultAccuracy {
    /// What `attribute` asks for, or else `default`.
    pub fn or(attribute: &Option<Self>, default: Accuracy) -> Accuracy {
        attribute.as_ref().and_then(|requested| requested.0).unwrap_or(default)
    }
}

impl FromAttribute for ResultAccuracy {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        let Fields { atol, rtol, ulps, mode } = Fields::from_attribute(attribute)?;
        let found = format!("atol = {atol}, rtol = {rtol}, ulps = {ulps}");
        require!(
            _,
            atol >= 0.0 && rtol >= 0.0 && ulps >= 0,
            "must not be negative, but has {found}"
        );
        require!(
            _,
            mode == Mode::Tolerance || (atol == 0.0 && rtol == 0.0 && ulps == 0),
            "mode {mode} takes no tolerances, but has {found}; use mode TOLERANCE"
        );
        let tolerance = Accuracy::Tolerance { atol, rtol, ulps: ulps as f64 };
        Ok(Self((mode == Mode::Tolerance).then_some(tolerance)))
    }
}
