//! The numbers that a game keeps, and which of them a player sees.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::document::Extra;

/// One that was never set is 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variables(BTreeMap<Arc<str>, f64>);

impl Variables {
    pub fn get(&self, name: &str) -> f64 {
        self.0.get(name).copied().unwrap_or(0.0)
    }

    /// Whether it was ever set or declared.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Returns whether it changed. It stays finite, so that it can be written as JSON.
    pub fn set(&mut self, name: &Arc<str>, value: f64) -> bool {
        let value = if value.is_nan() { 0.0 } else { value.clamp(f64::MIN, f64::MAX) + 0.0 };
        self.0.insert(name.clone(), value).unwrap_or(0.0) != value
    }

    /// Has it listed, if it is not yet.
    pub fn declare(&mut self, name: &Arc<str>) {
        if !self.0.contains_key(name) {
            self.0.insert(name.clone(), 0.0);
        }
    }

    /// Each variable with its value, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, value)| (&**name, *value))
    }

    /// A value as a player reads it, without the noise of adding tenths.
    pub fn text(value: f64) -> String {
        if value.abs() < 1e12 {
            ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
        } else {
            format!("{value:.3e}")
        }
    }
}

/// A variable that is on screen while the game plays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShownVariable {
    pub name: Arc<str>,
    /// With neither a label nor an icon, the variable's name is shown.
    pub label: String,
    /// A reference to a prop.
    pub icon: Option<Arc<str>>,
    /// It is left out while it is 0.
    pub hides_at_zero: bool,
    pub extra: Extra,
}
