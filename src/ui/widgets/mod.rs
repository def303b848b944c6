//! The widgets, as methods of [`Ui`](super::Ui).

mod button;
mod canvas;
mod choice;
mod color;
mod containers;
mod dialog;
mod edit;
mod editing;
mod field;
mod gallery;
mod hsv;
mod label;
mod list;
mod menu;
mod notices;
mod number;
mod row;
mod side_panel;
mod slider;
mod tabs;
mod virtual_rows;

pub use button::PushButton;
pub(super) use canvas::Carry;
pub use canvas::{Canvas, Carried};
pub use color::ColorField;
pub use dialog::Dialog;
pub use edit::Edit;
pub(super) use editing::Editing;
pub use field::TextField;
pub use gallery::{Card, Gallery, GalleryEvent};
pub use label::Label;
pub use list::{List, ListEvent};
pub use menu::MenuItem;
pub(super) use notices::Notices;
pub use notices::Toast;
pub use number::NumberField;
pub use row::Row;
pub use slider::Slider;
pub use tabs::{Tab, TabEvent};

/// Stands for the value of a selection whose members differ.
const MIXED: &str = "Mixed";
/// Icons that sit beside text.
const SMALL_ICON: f64 = 16.0;
