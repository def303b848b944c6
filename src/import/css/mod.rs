//! CSS. usvg reads only the oldest, so each element's style is worked out here and handed to it as
//! plain attributes.

mod budget;
mod cascade;
mod properties;
mod selector;
mod shapes;
mod sheet;
mod syntax;
mod values;
mod variables;

pub use cascade::{Cascade, Computed, is_presentation};
pub use shapes::{clip_outline, is_shape, length, position};
pub use variables::Variables;
