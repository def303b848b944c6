//! The panels of the prop workspace, and the sections of its inspector.

mod aids;
mod animations;
mod arrange;
mod bars;
mod buttons;
mod clear_dialog;
mod colors;
mod fitting;
mod game_data;
mod geometry;
mod identity;
mod inspector;

mod lists;
mod measure;
mod palette;
mod part;
mod pose;
mod preview;
mod rows;

mod side_panel;
mod sounds;
mod style;
mod text;
mod timeline;
mod tool_options;
mod transform;
mod tree;
mod tree_pictures;
mod tree_rows;

pub use animations::{mode_pill, over_the_pose};
pub use bars::capture_bar;
pub use clear_dialog::ClearDialog;
pub use inspector::Inspector;
pub use side_panel::SidePanel;
pub use timeline::timeline_panel;
