//! The pictures in a timeline: its grid, ruler, marks and playhead.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::{Affine, Circle, Point, Rect, Shape as _};

use super::gesture::HANDLE_OFFSET;
use super::lane::{Mark, MarkShape};
use super::scale::Scale;
use crate::paint::{Painter, Stamp};
use crate::ui::stamps::ShapedText;
use crate::ui::{TextStyle, Theme, Ui};

/// Each frame gets a tick, if they are this many pixels apart.
const LEAST_TICK_GAP: f64 = 6.0;
const DIGITS: TextStyle = TextStyle { size: 11, ..TextStyle::DIGITS };

/// What all of a timeline's pictures need.
#[derive(Clone, Copy)]
pub struct Pictures {
    pub scale: Scale,
    pub theme: Theme,
    pub length: f64,
    pub playhead: f64,
}

impl Pictures {
    fn lanes(&self, rect: Rect) -> Rect {
        Rect { x0: self.scale.left, ..rect }
    }

    fn line(&self, frame: f64, rect: Rect) -> Rect {
        let x = self.scale.x(frame);
        Rect { x0: x, x1: x + 1.0, ..rect }
    }

    /// The animation's own frames are a well, with a line at each number of the ruler.
    pub fn paint_grid(&self, painter: &mut Painter, rect: Rect) {
        painter.rect(
            Rect { x0: self.scale.left - 1.0, x1: self.scale.left, ..rect },
            self.theme.hairline,
        );
        let mut painter = painter.clipped(self.lanes(rect));
        let [x0, x1] = [0.0, self.length].map(|frame| self.scale.x(frame));
        painter.rect(Rect { x0, x1, ..rect }.intersect(rect), self.theme.window);
        for frame in self.scale.numbered().chain([self.length]) {
            painter.rect(self.line(frame, rect), self.theme.hairline);
        }
    }

    pub fn paint_playhead(&self, painter: &mut Painter, rect: Rect) {
        painter.clipped(self.lanes(rect)).rect(self.line(self.playhead, rect), self.theme.accent);
    }

    pub fn ruler(self, ui: &mut Ui) -> impl Fn(&mut Painter, Rect) + use<> {
        let mut number = |frame: f64| ui.stamps.text(&format!("{frame:.0}"), DIGITS);
        let numbers: Vec<(f64, Rc<ShapedText>)> =
            self.scale.numbered().map(|frame| (frame, number(frame))).collect();
        let current = number(self.playhead);
        move |painter, rect| {
            let Self { scale, theme, .. } = self;
            let write = |painter: &mut Painter, text: &ShapedText, frame: f64, color| {
                let middle = Point::new(scale.x(frame) + 0.5, rect.y0 + 11.0);
                text.draw(painter, middle - text.size.to_vec2() / 2.0, color);
            };
            let tick = |frame, height: f64| self.line(frame, Rect { y0: rect.y1 - height, ..rect });
            if scale.pixels_per_frame() >= LEAST_TICK_GAP {
                for frame in scale.every(1.0) {
                    painter.rect(tick(frame, 3.0), theme.track);
                }
            }
            for (frame, text) in &numbers {
                painter.rect(tick(*frame, 6.0), theme.track);
                write(painter, text, *frame, theme.secondary);
            }
            let middle = (scale.x(self.playhead) + 0.5, rect.y0 + 11.0);
            let head = Rect::from_center_size(middle, (current.size.width.round() + 12.0, 18.0));
            painter.rect(tick(self.playhead, 8.0), theme.accent);
            painter.fill_shape(&head.to_rounded_rect(5.0), theme.accent);
            write(painter, &current, self.playhead, theme.on_accent);
        }
    }

    /// `handles` are the ends of the selection, in the row that stretches it.
    pub fn lane(
        self,
        ui: &mut Ui,
        marks: Arc<[Mark]>,
        handles: Option<[f64; 2]>,
    ) -> impl Fn(&mut Painter, Rect) + use<> {
        let stamps =
            [MarkShape::Diamond, MarkShape::Circle, MarkShape::Square].map(|it| stamp(ui, it));
        move |painter, rect| {
            let (Self { scale, theme, .. }, y) = (self, rect.center().y.round());
            let mut painter = painter.clipped(self.lanes(rect));
            let across = |x0: f64, x1: f64, reach: f64| {
                Rect::new(x0.max(rect.x0), y - reach, x1.min(rect.x1).max(rect.x0), y + reach)
            };
            self.paint_playhead(&mut painter, rect);
            if let Some([first, last]) = handles {
                let (x0, x1) =
                    (scale.x(first) - HANDLE_OFFSET, scale.x(last) + HANDLE_OFFSET + 1.0);
                painter.rect(across(x0, x1, 9.0), theme.selection);
                for x in [x0, x1] {
                    let handle = Rect::from_center_size((x, y), (4.0, 18.0));
                    painter.fill_shape(&handle.to_rounded_rect(2.0), theme.accent);
                }
            }
            let [first, end] = [scale.left - 8.0, scale.right + 8.0]
                .map(|x| marks.partition_point(|mark| mark.frame < scale.frame(x)));
            let near = &marks[first.saturating_sub(1)..(end + 1).min(marks.len())];
            for run in near.chunk_by(|mark, _| mark.leads_on) {
                let [x0, x1] = [run[0], run[run.len() - 1]].map(|mark| scale.x(mark.frame));
                painter.rect(across(x0, x1, 1.0), theme.track);
            }
            // Marks on one pixel are drawn once, so a row costs no more than its width.
            for run in near.chunk_by(|a, b| scale.x(a.frame) == scale.x(b.frame)) {
                let is_selected = run.iter().any(|mark| mark.selected);
                let color = if is_selected { theme.accent } else { theme.secondary };
                let [rim, core] = &stamps[run[0].shape as usize];
                let at = Point::new(scale.x(run[0].frame), y);
                painter.stamp(rim, at, if is_selected { theme.text } else { theme.window });
                painter.stamp(core, at, color);
            }
        }
    }
}

/// A mark's rim and its core, about the middle of the pixel to the right of the origin.
fn stamp(ui: &mut Ui, shape: MarkShape) -> [Stamp; 2] {
    [5.5, 4.25].map(|radius: f64| {
        let square = |side: f64| Rect::from_center_size(Point::ZERO, (side, side)).to_path(0.1);
        ui.stamps.shape(("mark", shape, radius.to_bits()), || {
            let path = match shape {
                MarkShape::Diamond => Affine::rotate(45_f64.to_radians()) * square(1.8 * radius),
                MarkShape::Circle => Circle::new(Point::ZERO, radius).to_path(0.01),
                MarkShape::Square => square(2.0 * radius - 1.0),
            };
            Affine::translate((0.5, 0.0)) * path
        })
    })
}
