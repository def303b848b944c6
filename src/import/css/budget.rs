//! A bound on the work of styling. Selectors and variables can ask for any amount in a few lines.

use std::cell::Cell;

/// The steps that are left: one for each selector that is tried, and each byte of a value.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn for_file_of(bytes: usize) -> Self {
        Self(Cell::new(bytes.saturating_mul(100).saturating_add(20_000_000)))
    }

    /// Returns whether any steps are left.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
