//! What every workspace is built from: history, camera, gestures, commands and properties.

mod action;
mod arrange;
mod camera;
mod command;
mod gesture;
mod grid;
mod handles;
mod history;
mod host;
mod jobs;
mod overlay;
mod pane;
mod property;
mod reorder;
pub mod select;
mod session;
mod shared_commands;
mod snap;
mod takeover;
mod transaction;
mod workspace;

pub use action::Action;
pub use arrange::{Arrange, arrange_commands};
pub use camera::Camera;
pub use command::{Command, CommandInfo, CommandState, Menu, Submenu};
pub use gesture::{Drag, Gesture, Pointer};
pub use grid::{Grid, RULER, paint_rulers, ruler_at};
pub use handles::{Compass, Handle, HandleShape};
pub use history::Revision;
pub use host::{Host, Outcome};
pub use jobs::{Job, Jobs, Progress};
pub use overlay::Overlay;
pub use pane::Pane;
pub use property::Property;
pub use reorder::place_between;
pub use session::Editor;
pub use shared_commands::snap_command;
pub use snap::{Snap, SnapKind};
pub use takeover::Takeover;
pub use transaction::{Changes, Transaction};
pub use workspace::{
    Clip, DocumentOf, FileQuestion, Files, Kind, Panels, RecordOf, Request, Saver, Services,
    Wanted, Workspace,
};
