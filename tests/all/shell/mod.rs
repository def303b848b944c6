//! The app around the workspaces: documents, recovery, commands and preferences.

mod commands;
mod documents;
mod exchanging;
mod projects;
mod recovery;
