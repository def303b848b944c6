//! The ids that new records have in their files. They are random, so that none is ever used again,
//! and what two people add to copies of one file can be merged.

use std::sync::Arc;

use uuid::Uuid;

pub fn fresh_id() -> Arc<str> {
    Uuid::new_v4().to_string().into()
}

/// A random series of ids that also name a type, such as `wall_panel_3f9a2c41d07b55e0`. A clone
/// gives the same series, so that each replay of a gesture makes the same records.
#[derive(Clone, Debug)]
pub struct FileIds {
    last: u64,
}

impl FileIds {
    pub fn random() -> Self {
        // Each half of a UUID has a few fixed bits, but not in the same places.
        let (high, low) = Uuid::new_v4().as_u64_pair();
        Self { last: high ^ low }
    }

    /// Whether an id ends as those that [`Self::fresh`] makes.
    pub fn made(id: &str) -> bool {
        id.rsplit_once('_')
            .is_some_and(|(_, end)| end.len() == 16 && u64::from_str_radix(end, 16).is_ok())
    }

    pub fn fresh(&mut self, type_name: &str) -> Arc<str> {
        // An odd step visits every number before it repeats one.
        self.last = self.last.wrapping_add(0x9E37_79B9_7F4A_7C15);
        format!("{type_name}_{:016x}", self.last).into()
    }
}
