//! Describes an editable value once, for whatever shows it. Knows no widget and no document.

mod descriptor;
mod field;

pub use descriptor::{Property, SetterResult};
pub use field::{Control, Field, NumberFormat, Value};
