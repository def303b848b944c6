//! What the app keeps between frames. Each type owns one part, and [`Shell`] holds one of each.
//!
//! A type that waits for an answer or a job keeps the next step as a [`Then`]. It is generic in
//! what that step is given, so it knows nothing of the other parts.

mod by_id;
mod clipboard;
mod clock;
mod devices;
mod dialogs;
mod export_plan;
mod file_chooser;
mod last_run;
mod outbox;
mod panels;
mod performance;
mod preferences;
mod project;
mod recovery;
mod saves;
mod shell;
mod tab;
mod tabs;
mod tasks;
mod then;
mod watcher;

pub use self::devices::{Devices, Front};
pub use self::dialogs::{Dialogs, Question};
pub use self::export_plan::{ExportPlan, Part};
pub use self::file_chooser::OnChosen;
pub use self::last_run::{OpenTab, OpenTabs};
pub use self::outbox::Outbox;
pub use self::panels::{INSPECTOR, SIDE_PANEL};
pub use self::preferences::Preferences;
pub use self::project::{Browsing, PROJECT_PANEL, Page};
pub use self::recovery::{Abandoned, Note};
pub use self::shell::Shell;
pub use self::tab::{Tab, TabId};
pub use self::tabs::Tabs;
pub use self::tasks::Status;
pub use self::then::Then;
