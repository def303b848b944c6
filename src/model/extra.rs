//! What a file holds that Backlot does not know, kept so that saving loses nothing.

use std::sync::Arc;

use serde_json::{Map, Value};

/// Unknown keys, in file order. One pointer wide, as nearly every record has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra(Option<Arc<Map<String, Value>>>);

impl Extra {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.as_ref()?.get(key)
    }

    pub fn insert(&mut self, key: impl Into<String>, value: Value) {
        Arc::make_mut(self.0.get_or_insert_default()).insert(key.into(), value);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().flat_map(|map| map.iter())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}
