//! The app around the workspaces: documents, recovery, commands and preferences.

mod commands;
mod documents;
mod exchanging;
mod keyboard;
mod moving;
mod outside_changes;
mod projects;
mod recovery;
mod returning;
