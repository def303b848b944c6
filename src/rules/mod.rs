//! Rules as data: "when this happens, if that holds, do these". `words.rs` is the one table of what
//! a rule can say, which files, sentences, the editor and the manual are made from. `sim` runs them.

mod argument;
mod clause;
mod faults;
mod rule;
mod variables;
mod words;

pub use argument::{Argument, Comparison, Direction, Kind, Lap};
pub use clause::{Action, Clause, Condition};
pub use rule::{Rule, read_list, write_list};
pub use variables::{ShownVariable, Variables};
pub use words::{Do, If, Parameter, Phrase, When, Word};
