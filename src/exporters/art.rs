//! What an exporter that writes one file is given.

use std::path::PathBuf;

use crate::prop::Prop;
use crate::stage::Stage;

/// A document, or its selection. A stage comes with the file that its references start from.
pub enum Art {
    Prop(Box<Prop>),
    Stage(Stage, PathBuf),
    /// Part of a stage, which is shown without the sky.
    Objects(Stage, PathBuf),
}
