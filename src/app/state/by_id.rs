//! Stores a [`Named`] choice in the preferences by its id, for `#[serde(with = "by_id")]`.

use serde::{Deserialize, Deserializer, Serializer};

use crate::document::Named;

pub fn serialize<N: Named, S: Serializer>(choice: &N, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(choice.id())
}

/// A choice from a newer Backlot is no reason to drop the other preferences.
pub fn deserialize<'de, N: Named + Default, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<N, D::Error> {
    Ok(N::from_id(&String::deserialize(deserializer)?).unwrap_or_default())
}
