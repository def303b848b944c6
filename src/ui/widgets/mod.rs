//! The widgets, as methods of [`Ui`](super::Ui).

mod button;
mod canvas;
mod canvas_text;
mod choice;
mod color;
mod color_change;
mod containers;
mod curve;
mod dialog;
mod drop_place;
mod edit;
mod editing;
mod field;
mod gallery;
mod hsv;
mod keys;
mod label;
mod list;
mod menu;
mod notices;
mod number;
mod popup;
mod property_row;
mod row;
mod search_choice;
mod side_panel;
mod slider;
mod tabs;
mod timeline;
mod tool_group;
mod virtual_rows;

pub use canvas::Canvas;
#[cfg(feature = "internals")]
pub use canvas::Carried;
pub use color_change::{ColorChange, Colors};
pub use drop_place::Place;
pub use edit::Edit;
pub use gallery::{Card, GalleryEvent};
pub use list::ListEvent;
pub(super) use notices::show_notices;
pub use number::NumberField;
pub use row::Row;
pub use tabs::{Tab, TabEvent};
pub use timeline::{Lane, Mark, MarkShape, Retime, TimelineEvent};
pub use tool_group::GroupedTool;
