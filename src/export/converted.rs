//! The result of a conversion, with all that was lost in it.

use std::borrow::Cow;
use std::path::Path;

use crate::file::{Loaded, Warning};
use crate::project::Assets;
use crate::stage::{Stage, flattened};

/// What a conversion made, and what it could not carry.
#[derive(Clone, Debug, Default)]
pub struct Converted<T> {
    pub value: T,
    pub losses: Vec<String>,
}

impl<T> Converted<T> {
    /// The value, once its losses are added to those of a larger conversion.
    pub fn noted_in(mut self, losses: &mut Vec<String>) -> T {
        losses.append(&mut self.losses);
        self.value
    }

    /// The losses, as warnings about `file`.
    pub fn warnings(&self, file: &Path) -> Vec<Warning> {
        self.losses.iter().map(|loss| Warning::new(file, loss)).collect()
    }
}

/// Unpacks prefabs without failing: a stage that is over a limit goes without them.
pub(super) fn flattened_if_able<'a>(
    stage: &'a Stage,
    assets: &Assets,
) -> Converted<Cow<'a, Stage>> {
    match flattened(stage, assets) {
        Ok(Loaded { value, warnings }) => {
            Converted { value, losses: warnings.into_iter().map(|it| it.cause).collect() }
        }
        Err(error) => {
            let loss = format!("all prefabs are left out, as {}", error.message().cause);
            Converted { value: Cow::Borrowed(stage), losses: vec![loss] }
        }
    }
}
