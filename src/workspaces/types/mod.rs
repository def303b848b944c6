//! The user's own types in the editor: the dialog that edits them, and the rows, arrows and handles
//! of their fields. A canvas gets all of it by implementing [`Carriers`].

mod carriers;
mod definition_rows;
mod dialog;
mod floating;
mod icons;
mod links;
mod losses;
mod picking;
mod rule_rows;
mod rule_setting;
mod section;
mod shared;
mod state;
mod value_rows;
mod variable_rows;

pub use carriers::{Carriers, Holder, Target};
pub use floating::{edit_types_command, file_changed, file_chosen, show_floating};
pub use icons::{color_of, icon_of};
pub use links::{paint_links, press_handle};
pub use picking::{cancel_picking, picking_hint, press_to_pick};
pub use rule_rows::rules_section;
pub use section::{MOST_TYPED_INTO, name_row, tags_row, type_section};
pub use state::{Owner, TypeState};
pub use value_rows::tags_in;
