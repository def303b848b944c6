//! How the editor shows a stage, and the indexes that follow its changes.

pub mod group_index;
mod inner_search;
mod link_index;
pub mod lookup;
mod mode_index;
pub mod object_index;
pub mod stage_art;
