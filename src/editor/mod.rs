//! What every workspace is built from: history, camera, gestures, commands and properties.

mod action;
mod arrange;
mod cached;

mod command;
mod derived;
mod diff;
pub mod distances;
mod edit_drag;
mod editing;
mod feedback;
mod files;
mod gesture;
pub mod gizmo;
mod grid;
mod handles;
mod history;
mod host;
mod inspect;
mod lens;
mod overlay;
mod pane;
mod panels;
pub mod paths;
mod pointer;
mod reorder;
mod request;
pub mod select;
mod services;
mod session;
mod shared_commands;
mod snap;
mod synonyms;
mod takeover;
mod tool;
mod transaction;
mod workspace;

pub use crate::graph::Camera;

pub use crate::jobs::{Job, Jobs, Progress};
pub use action::Action;
pub use arrange::{Arrange, Carrier, arrange_commands, nudge_commands};
pub use cached::Cached;
pub use command::{
    Command, CommandInfo, CommandState, IS_PENDING, IS_PLAYING, Menu, Submenu, ToolGroup,
    command_icon_button, too_few_selected,
};
pub use derived::Derived;
pub use diff::Diff;
pub use edit_drag::EditDrag;
pub use editing::{DocumentOf, Editing, RecordOf};
pub use feedback::{Feedback, coordinates, length_and_angle, width_by_height};
pub use files::{Files, Kind, Links, RELOAD, Reloader, Saver, USE_COPIES, reloaded};
pub use gesture::{BoxedGesture, Gesture};
pub use grid::{Grid, RULER, paint_rulers, ruler_at};
pub use handles::{Compass, Handle, HandleShape};
#[cfg(feature = "internals")]
pub use history::HISTORY_BYTES;
pub use history::Revision;
pub use host::{Host, Outcome};
pub use inspect::{Inspected, Setter, common, show_rows};
pub use lens::Lens;
pub(crate) use lens::lens;
pub use overlay::Overlay;
pub use pane::Pane;
pub use panels::{Clip, Panels, SIDE_PANEL};
pub use pointer::{Drag, Hover, Pointer};
pub use reorder::{Towards, place_between, reorder};
pub use request::{DoorPlace, FileQuestion, Request, Wanted};
pub use services::Services;
pub use session::Editor;
pub use shared_commands::snap_command;
pub use snap::{Snap, SnapKind};
pub use synonyms::synonyms;
pub use takeover::Takeover;
pub use tool::Tool;
pub use transaction::{Changes, Transaction};
pub use workspace::Workspace;
