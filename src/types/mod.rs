//! The user's own types, from a project's `types.json`, and the names, tags and field values that
//! stage objects, props, stages and the records of a world carry.
//!
//! A document is read without its types, so it keeps each value as the JSON that it was. A value
//! gets its meaning from a [`FieldDef`] when it is used, and one that does not fit is never lost.

mod binding;
mod definition;
mod description;
mod file;
mod loss;
mod metadata;
mod problems;
mod query;
mod registry;
mod rule_faults;
mod value;

pub use binding::Binding;
pub use definition::{EnumValue, FieldDef, FieldKind, Role, TypeDef};
pub use description::Description;
pub use loss::Loss;
pub use metadata::{Carrier, Metadata, splits_of};
pub use problems::{Problem, Targets};
pub use query::Query;
pub use registry::Types;
pub use value::{Item, Misfit};
