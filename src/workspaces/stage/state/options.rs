//! The switches and settings of the workspace, which are not saved.

use std::sync::Arc;

pub struct Options {
    pub snaps: bool,
    pub shows_grid: bool,
    pub shows_rulers: bool,
    pub shows_game_view: bool,
    pub plays_animations: bool,
    pub resizes_from_center: bool,
    /// Half the side of a handle's hit area, in logical pixels.
    pub reach: f64,
    pub page: Page,
    /// The id, within its prefab, of the object that was last chosen to give values in one copy.
    pub inner: Option<Arc<str>>,
}

/// A page of the side panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Library,
    Objects,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            snaps: true,
            shows_grid: false,
            shows_rulers: true,
            shows_game_view: true,
            plays_animations: false,
            resizes_from_center: false,
            reach: 22.0,
            page: Page::Library,
            inner: None,
        }
    }
}
