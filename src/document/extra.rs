//! What a file holds that Backlot does not know, kept so that saving loses nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value};

/// Unknown keys, in file order. One pointer wide, as nearly every record has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra(Option<Arc<Kept>>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Kept {
    keys: Map<String, Value>,
    within: BTreeMap<&'static str, Vec<Extra>>,
}

impl Extra {
    pub const NONE: &Self = &Self(None);

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.as_ref()?.keys.get(key)
    }

    pub fn insert(&mut self, key: impl Into<String>, value: Value) {
        self.kept().keys.insert(key.into(), value);
    }

    pub fn remove(&mut self, key: &str) {
        self.kept().keys.shift_remove(key);
        self.0.take_if(|kept| kept.keys.is_empty() && kept.within.is_empty());
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().flat_map(|kept| kept.keys.iter())
    }

    /// The unknown keys of parts too small to carry their own, such as points: one entry for
    /// the object under `key`, or one for each object in the list there. Empty if none has any.
    pub fn within(&self, key: &str) -> &[Extra] {
        self.0.as_ref().and_then(|kept| kept.within.get(key)).map_or(&[], Vec::as_slice)
    }

    /// The keys that [`Self::within`] has anything for.
    pub fn parts(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|kept| kept.within.keys().copied())
    }

    pub fn set_within(&mut self, key: &'static str, parts: Vec<Extra>) {
        self.kept().within.insert(key, parts);
    }

    /// The unknown keys here and within.
    pub fn all_keys(&self) -> Vec<&str> {
        let parts = self.0.iter().flat_map(|kept| kept.within.values()).flatten();
        self.iter().map(|(key, _)| key.as_str()).chain(parts.flat_map(Self::all_keys)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn kept(&mut self) -> &mut Kept {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}
