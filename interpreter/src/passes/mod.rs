//! Program-to-program passes, shared by the planner and by users. Each keeps the results' bits.

mod calls;
mod common_subexpressions;
mod dead_code;
mod effects;
mod inline;
mod rewrite;

pub(crate) use self::calls::callees;
pub use self::common_subexpressions::merge_common_subexpressions;
pub use self::dead_code::remove_dead_code;
pub use self::effects::Effects;
pub use self::inline::inline_calls;
pub use self::rewrite::{Rule, rewrite};
