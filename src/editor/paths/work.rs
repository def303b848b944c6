//! Work on paths that the tools have left to a job.

use std::sync::Arc;

use crate::document::Id;
use crate::editor::Job;
use crate::paint::FillRule;
use crate::path::Path;
use crate::prop::{Boolean, Geometry};

/// A union or its like that is being worked out.
pub struct Combining {
    pub boolean: Boolean,
    /// Back to front.
    pub ids: Vec<Id>,
    /// What the records were when it began.
    pub operands: Arc<Vec<(Geometry, FillRule)>>,
    pub job: Job<Option<Path>>,
}
