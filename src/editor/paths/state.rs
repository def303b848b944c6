//! What the path tools remember between gestures.

use std::collections::BTreeSet;

use super::Vertex;
use super::adjustment::Adjusting;
use super::drawn::Drawn;
use super::targets::Targets;
use super::work::Combining;
use crate::document::Document;
use crate::editor::{Cached, Jobs};

pub struct PathState<D: Document> {
    picked: BTreeSet<Vertex>,
    drawn: Option<Drawn>,
    targets: Cached<Targets<D>>,
    options: PathOptions,
    jobs: Jobs,
    combining: Option<Combining>,
    adjusting: Option<Adjusting<D>>,
}

/// The path tools' switches, which are not saved.
pub struct PathOptions {
    /// Draws and scales as if Alt were held, which some desktops keep for themselves.
    pub from_center: bool,
    /// Moves a curve handle alone, as if Alt were held.
    pub breaks_handles: bool,
    /// How many corners a new polygon or star has.
    pub corners: usize,
    /// How much of the hand's trembling a freehand line loses, from 0 to 1.
    pub smoothing: f64,
    pub uses_pressure: bool,
    /// The knife follows the pointer, as if Alt were held.
    pub cuts_freehand: bool,
}

impl<D: Document> PathState<D> {
    pub fn new(corners: usize, jobs: Jobs) -> Self {
        Self {
            picked: BTreeSet::new(),
            drawn: None,
            targets: Cached::default(),
            options: PathOptions {
                from_center: false,
                breaks_handles: false,
                corners,
                smoothing: 0.4,
                uses_pressure: true,
                cuts_freehand: false,
            },
            jobs,
            combining: None,
            adjusting: None,
        }
    }

    /// It may name vertices that are gone, which `Vertices::picked_vertices` leaves out.
    pub fn picked(&self) -> &BTreeSet<Vertex> {
        &self.picked
    }

    pub fn picked_mut(&mut self) -> &mut BTreeSet<Vertex> {
        &mut self.picked
    }

    pub fn pick(&mut self, vertices: impl IntoIterator<Item = Vertex>) {
        self.picked = vertices.into_iter().collect();
    }

    pub fn pick_none(&mut self) {
        self.picked.clear();
    }

    /// Whether the pen has a path that is not finished.
    pub fn is_drawing(&self) -> bool {
        self.drawn.is_some()
    }

    pub(super) fn drawn(&self) -> Option<Drawn> {
        self.drawn
    }

    /// Returns what the pen was drawing.
    pub(super) fn set_drawn(&mut self, drawn: Option<Drawn>) -> Option<Drawn> {
        std::mem::replace(&mut self.drawn, drawn)
    }

    pub(super) fn targets(&self) -> &Cached<Targets<D>> {
        &self.targets
    }

    pub(super) fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn is_combining(&self) -> bool {
        self.combining.is_some()
    }

    pub(super) fn combining_mut(&mut self) -> &mut Option<Combining> {
        &mut self.combining
    }

    /// Whether an offset, a rounding or a repeat has the canvas in place of the tool.
    pub fn is_adjusting(&self) -> bool {
        self.adjusting.is_some()
    }

    pub(super) fn adjusting(&self) -> Option<&Adjusting<D>> {
        self.adjusting.as_ref()
    }

    pub(super) fn adjusting_mut(&mut self) -> &mut Option<Adjusting<D>> {
        &mut self.adjusting
    }

    pub fn options(&self) -> &PathOptions {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut PathOptions {
        &mut self.options
    }
}
