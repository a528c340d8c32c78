//! Program-to-program passes, shared by the planner and by users. Each keeps the results' bits.

mod calls;
mod common_subexpressions;
mod dead_code;
mod effects;
pub mod extract;
mod fold;
mod identities;
mod inline;
mod layout;
mod lower;
pub(crate) mod manual_shardings;
mod pipeline;
mod refine;
mod rewrite;
mod static_forms;
mod symbols;
mod views;

pub use self::calls::callees;
pub use self::common_subexpressions::merge_common_subexpressions;
pub use self::dead_code::{remove_dead_code, remove_unused};
pub use self::effects::Effects;
pub use self::fold::fold;
pub use self::inline::inline_calls;
pub(crate) use self::inline::{DEEPEST_NESTING, MOST_ADDED_OPS, inline_more_calls};
pub use self::layout::Layout;
pub use self::lower::{lower, normalize};
pub use self::pipeline::{Pass, Pipeline};
pub use self::refine::{Argument, refine_shapes};
pub use self::rewrite::{Rule, rewrite};
pub(crate) use self::static_forms::static_twin;
pub(crate) use self::symbols::reachable;
pub use self::views::view;
