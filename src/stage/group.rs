//! Stored groups. They matter only while editing, so they are kept among the keys that games pass over.
//!
//! Each object lists the groups that it is in, with their names. There is then no table to keep in
//! step when objects are copied, deleted or merged.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Object;
use crate::document::limits;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    /// May be empty.
    pub name: String,
    pub id: Arc<str>,
}

impl Group {
    pub const KEY: &str = "editor_groups";

    fn read(stored: &Value) -> Option<Self> {
        let name = stored["name"].as_str().unwrap_or_default().to_owned();
        Some(Self { id: stored["id"].as_str()?.into(), name })
    }

    fn stored(&self) -> Value {
        let Self { id, name } = self;
        if name.is_empty() { json!({"id": **id}) } else { json!({"id": **id, "name": name}) }
    }
}

impl Object {
    /// Outermost first.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let stored = self.extra.get(Group::KEY).and_then(Value::as_array);
        stored.into_iter().flatten().take(limits::NESTING).filter_map(Group::read)
    }

    pub fn set_groups(&mut self, groups: &[Group]) {
        if !groups.is_empty() {
            self.extra.insert(Group::KEY, groups.iter().map(Group::stored).collect());
        } else if self.groups().next().is_some() {
            self.extra.remove(Group::KEY);
        }
    }
}
