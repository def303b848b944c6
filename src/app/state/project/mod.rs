//! The project panel, and what it knows of the project in front.

mod browsing;
mod panel;

pub use self::browsing::Browsing;
pub use self::panel::{PROJECT_PANEL, Page, ProjectPanel};
