//! Rules, edited as sentences whose blanks are menus and fields. This knows no canvas: a [`Setting`]
//! says what the blanks may be filled with, and the caller makes each change.

mod blanks;
mod clauses;
mod list;
mod setting;

pub use clauses::condition_list;
pub use list::{RulesEvent, Spot, rule_list};
pub use setting::{Names, Setting, variable_names};
