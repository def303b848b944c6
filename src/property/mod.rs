//! Describes an editable value once, for whatever shows it. Knows no widget and no document.

mod descriptor;
mod field;
mod operation;

pub use descriptor::{Property, SetterResult};
pub use field::{Control, Field, NumberFormat, Pick, Value};
pub use operation::{Operation, Verb};
