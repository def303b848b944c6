//! The parts of the canvas: what its tools, commands and panels share, besides the document.

pub mod brush_size;
pub mod defaults;
pub mod ghost;
pub mod group_edit;
pub mod guides;
pub mod options;
pub mod picks;
pub mod pointer;
pub mod repair;
pub mod routes;
pub mod scatter;
pub mod summary;
