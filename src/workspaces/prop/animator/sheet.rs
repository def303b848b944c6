//! The rows of the timeline, with their marks.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::frames::Frames;
use super::keys::KeySelection;
use crate::document::Named;
use crate::prop::{Animation, Channel, Ease, PartId, Track};
use crate::ui::{Mark, MarkShape};

/// A sheet costs every key to make, so it is kept while only the playhead moves.
pub struct Sheet {
    /// The marks of all tracks.
    pub summary: Arc<[Mark]>,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    pub part: PartId,
    /// `None` in the row of the part itself.
    pub channel: Option<Channel>,
    pub depth: u8,
    pub marks: Arc<[Mark]>,
}

impl SheetRow {
    pub fn shows(&self, track: &Track) -> bool {
        track.part == self.part && self.channel.is_none_or(|channel| channel == track.channel)
    }
}

impl Sheet {
    /// After the `listed` parts come any others that have tracks, which are missing from the prop.
    pub fn new<'a>(
        animation: &'a Animation,
        listed: impl Iterator<Item = &'a (PartId, u8)>,
        expanded: &HashSet<PartId>,
        selected: &KeySelection,
    ) -> Self {
        let frames = Frames::of(animation);
        let mut tracks: HashMap<&PartId, Vec<&Track>> = HashMap::new();
        for track in &animation.tracks {
            tracks.entry(&track.part).or_default().push(track);
        }
        let mut rows = Vec::new();
        let mut add = |part: &PartId, depth: u8, own: Vec<&Track>| {
            let marks = joined(own.iter().flat_map(|track| marks_of(track, frames, selected)));
            rows.push(SheetRow { part: part.clone(), channel: None, depth, marks });
            for &channel in Channel::ALL.iter().filter(|_| expanded.contains(part)) {
                let track = own.iter().find(|track| track.channel == channel);
                let marks =
                    track.into_iter().flat_map(|it| marks_of(it, frames, selected)).collect();
                let depth = depth.saturating_add(1);
                rows.push(SheetRow { part: part.clone(), channel: Some(channel), depth, marks });
            }
        };
        for (part, depth) in listed {
            add(part, *depth, tracks.remove(part).unwrap_or_default());
        }
        for track in &animation.tracks {
            if let Some(own) = tracks.remove(&track.part) {
                add(&track.part, 0, own);
            }
        }
        let of_parts = rows.iter().filter(|row| row.channel.is_none());
        Self { summary: joined(of_parts.flat_map(|row| row.marks.iter().copied())), rows }
    }
}

fn marks_of(track: &Track, frames: Frames, selected: &KeySelection) -> impl Iterator<Item = Mark> {
    let is_selected = selected.within(track);
    track.keys.iter().enumerate().map(move |(place, key)| {
        let holds = key.ease == Ease::Hold || track.channel == Channel::Visible;
        let shape = match key.ease {
            _ if holds => MarkShape::Square,
            Ease::Curve(_) => MarkShape::Circle,
            _ => MarkShape::Diamond,
        };
        let leads_on = !holds && track.keys.get(place + 1).is_some_and(|it| it.value != key.value);
        Mark { frame: frames.frame(key.at), shape, selected: is_selected(key), leads_on }
    })
}

/// One mark for each frame that has any.
fn joined(marks: impl Iterator<Item = Mark>) -> Arc<[Mark]> {
    let mut marks = Vec::from_iter(marks.map(|mark| Mark { leads_on: false, ..mark }));
    marks.sort_by(|a, b| a.frame.total_cmp(&b.frame));
    let runs = marks.chunk_by(|a, b| a.frame == b.frame).map(|run| {
        let is_alike = run.iter().all(|mark| mark.shape == run[0].shape);
        let shape = if is_alike { run[0].shape } else { MarkShape::Diamond };
        Mark { shape, selected: run.iter().any(|mark| mark.selected), ..run[0] }
    });
    runs.collect()
}
