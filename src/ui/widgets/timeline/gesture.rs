//! What the pointer does in a timeline's lanes, from a press to its release.

use kurbo::{Point, Rect};

use super::event::{Retime, TimelineEvent};
use super::lane::{Lane, Mark};
use super::scale::Scale;
use crate::ui::widgets::Edit;
use crate::ui::{Cursor, Modifiers};

// These are logical pixels.
const MARK_REACH: f64 = 7.0;
/// From the first and last selected marks out to the handles that stretch them.
pub const HANDLE_OFFSET: f64 = 12.0;
const HANDLE_REACH: f64 = 5.0;

#[derive(Clone, Copy)]
pub enum Grabbed {
    Name,
    Mark(Mark),
    /// The end of the selection that is at `moved`. The other is at `fixed`.
    Handle {
        fixed: f64,
        moved: f64,
    },
    Nothing,
}

impl Grabbed {
    /// What is at `x` in a row. Only the summary has handles.
    pub fn at(x: f64, lane: &Lane, is_summary: bool, scale: Scale) -> Self {
        if x < scale.left {
            return Self::Name;
        }
        if is_summary && let Some([first, last]) = lane.selected_span().filter(|it| it[0] < it[1]) {
            for (fixed, moved, side) in [(last, first, -1.0), (first, last, 1.0)] {
                if (scale.x(moved) + side * HANDLE_OFFSET - x).abs() <= HANDLE_REACH {
                    return Self::Handle { fixed, moved };
                }
            }
        }
        let reach = MARK_REACH / scale.pixels_per_frame();
        lane.mark_near(scale.frame(x), reach).map_or(Self::Nothing, Self::Mark)
    }

    pub fn cursor(self) -> Cursor {
        match self {
            Self::Mark(_) => Cursor::Pointer,
            Self::Handle { .. } => Cursor::ResizeHorizontal,
            Self::Name | Self::Nothing => Cursor::Default,
        }
    }
}

/// A drag in the timeline. Its points are a frame across and a row, with a fraction, down; so they
/// outlast scrolling.
#[derive(Clone, Copy)]
pub struct Gesture {
    pub row: Option<usize>,
    pub grabbed: Grabbed,
    pub from: Point,
    pub is_dragging: bool,
}

impl Gesture {
    /// A mark is selected by the press, so that it can be moved in the same drag.
    pub fn press(self, modifiers: Modifiers) -> Option<TimelineEvent> {
        let Grabbed::Mark(Mark { frame, selected: false, .. }) = self.grabbed else { return None };
        Some(TimelineEvent::SelectMark { row: self.row, frame, toggles: adds(modifiers) })
    }

    pub fn click(self, lane: &Lane, clicks: u8, modifiers: Modifiers) -> Option<TimelineEvent> {
        let (row, toggles, frame) = (self.row, adds(modifiers), self.from.x.round().max(0.0));
        match self.grabbed {
            Grabbed::Name if clicks == 2 && !toggles => {
                Some(TimelineEvent::Expand(row?, !lane.expanded?))
            }
            Grabbed::Name => Some(TimelineEvent::SelectRow { row: row?, toggles }),
            Grabbed::Mark(Mark { frame, selected: true, .. }) => {
                Some(TimelineEvent::SelectMark { row, frame, toggles })
            }
            Grabbed::Nothing if clicks == 2 => Some(TimelineEvent::AddKey { row, frame }),
            Grabbed::Nothing if !toggles => Some(TimelineEvent::Deselect { frame }),
            _ => None,
        }
    }

    /// What a drag to `to` makes of the selected keys, in whole frames.
    fn retime(self, to: Point, modifiers: Modifiers) -> Option<Retime> {
        let by = to.x - self.from.x;
        match self.grabbed {
            Grabbed::Mark(Mark { frame, .. }) => {
                let shift = (frame + by).round() - frame;
                Some(Retime { copies: modifiers.alt, ..Retime::shifting(shift) })
            }
            Grabbed::Handle { fixed, moved } => {
                let (wanted, length) = ((moved + by).round().max(0.0), moved - fixed);
                // The ends never meet, as that would leave one key of each track.
                let least = (1.0 / length.abs()).min(1.0);
                Some(Retime::stretching(fixed, ((wanted - fixed) / length).max(least)))
            }
            Grabbed::Name | Grabbed::Nothing => None,
        }
    }

    /// The box that a drag to `to` selects by.
    pub fn band(self, to: Point) -> Option<Rect> {
        (self.is_dragging && matches!(self.grabbed, Grabbed::Nothing))
            .then(|| Rect::from_points(self.from, to))
    }

    pub fn drag(self, to: Point, modifiers: Modifiers) -> Option<TimelineEvent> {
        Some(TimelineEvent::Retime(Edit::Preview(self.retime(to, modifiers)?)))
    }

    /// The timeline has `count` rows.
    pub fn release(self, to: Point, count: usize, modifiers: Modifiers) -> Option<TimelineEvent> {
        let Some(band) = self.band(to) else {
            return Some(TimelineEvent::Retime(Edit::Commit(self.retime(to, modifiers)?)));
        };
        let touched = (band.y0 as usize).min(count)..(band.y1 as usize + 1).min(count);
        let rows = self.row.map(|_| touched);
        Some(TimelineEvent::SelectBox { rows, frames: band.x0..=band.x1, adds: adds(modifiers) })
    }
}

pub fn adds(modifiers: Modifiers) -> bool {
    modifiers.shift || modifiers.ctrl
}
