//! Marks on the canvas: a light core on a dark halo, the same size at every zoom.

use kurbo::{Affine, BezPath, Circle, Line, PathSeg, Point, Rect, RoundedRect, Shape, Size, Vec2};

use super::{Camera, Handle, HandleShape};
use crate::geometry::{Pen, unit};
use crate::paint::{Color, DisplayList, Painter};
use crate::ui::{Stamps, TextStyle, Theme, Ui};

/// Draws over the canvas. It takes positions in the document, and sizes in logical pixels.
pub struct Overlay<'a> {
    list: &'a mut DisplayList,
    pub camera: &'a Camera,
    pub stamps: &'a mut Stamps,
    /// The theme of what belongs to the window more than to the document, such as rulers.
    pub theme: Theme,
}

impl<'a> Overlay<'a> {
    pub const SELECTED: Color = Color::rgb(0x6FB1FF);
    pub const HOVERED: Color = Color::rgb(0xD6E8FF);
    pub const SNAP: Color = Color::rgb(0xFF7AD9);
    pub const MEASURED: Color = Color::rgb(0xFF9A5C);
    pub const REFUSED: Color = Color::rgb(0xFF6B6B);
    /// Tracing more shapes than this on every frame would slow it, and hide the art.
    pub const MOST_TRACED: usize = 200;
    pub const HALO: Color = Color::rgba(0x0B0D12A8);

    pub fn new(list: &'a mut DisplayList, camera: &'a Camera, ui: &'a mut Ui) -> Self {
        Self { list, camera, theme: *ui.theme(), stamps: ui.stamps() }
    }

    /// A painter in the document's units.
    pub fn document(&mut self) -> Painter<'_> {
        let view = self.camera.view();
        Painter::new(self.list, view.transform(), view.viewport)
    }

    /// A painter in the window's logical pixels.
    pub fn screen(&mut self) -> Painter<'_> {
        let view = self.camera.view();
        Painter::new(self.list, Affine::scale(view.pixel_ratio), view.viewport)
    }

    /// A crisp frame just outside `rect`. Its sides are separate, so moving it repaints only them.
    pub fn frame(&mut self, rect: Rect, color: Color) {
        let (hairline, rect) = (self.stamps.hairline(), self.camera.rect_to_screen(rect));
        let rect = Rect::from_points(
            self.on_pixel(rect.origin()),
            self.on_pixel(Point::new(rect.x1, rect.y1)),
        );
        for (from, to, color) in [(-1.0, 2.0, Self::HALO), (0.0, 1.0, color)] {
            let (inner, outer) = (
                rect.inflate(from * hairline, from * hairline),
                rect.inflate(to * hairline, to * hairline),
            );
            let mut painter = self.screen();
            painter.rect(Rect { y1: inner.y0, ..outer }, color);
            painter.rect(Rect { y0: inner.y1, ..outer }, color);
            painter.rect(Rect { x0: outer.x0, x1: inner.x0, ..inner }, color);
            painter.rect(Rect { x0: inner.x1, x1: outer.x1, ..inner }, color);
        }
    }

    /// A frame around a faint wash.
    pub fn area(&mut self, rect: Rect, color: Color) {
        self.document().rect(rect, color.faded(0.16));
        self.frame(rect, color);
    }

    pub fn line(&mut self, line: Line, color: Color) {
        self.path(&line.to_path(0.0), color);
    }

    pub fn path(&mut self, path: &BezPath, color: Color) {
        self.stroke(path, 1.25, color);
    }

    /// The path is drawn in short runs, so that a change to one part of a long path repaints only that part.
    pub fn stroke(&mut self, path: &BezPath, width: f64, color: Color) {
        const RUN: usize = 32;
        let (pixel, segments): (f64, Vec<PathSeg>) =
            (self.camera.pixel(), path.segments().collect());
        for (width, color) in [(width + 2.0, Self::HALO), (width, color)] {
            let (pen, paint) = (Pen::round(width * pixel), color.into());
            for run in segments.chunks(RUN) {
                self.document().stroke_with(
                    BezPath::from_path_segments(run.iter().copied()),
                    &pen,
                    &paint,
                );
            }
        }
    }

    pub fn handle<T>(&mut self, handle: &Handle<T>) {
        let at = self.on_pixel(self.camera.to_screen(handle.at));
        if !self.camera.viewport().inflate(8.0, 8.0).contains(at) {
            return;
        }
        let core = if handle.selected { Color::rgb(0x2F8BFF) } else { Color::WHITE };
        let rim = if handle.selected { Color::WHITE } else { core };
        let middle = if handle.hollow { Color::rgb(0x17181C) } else { core };
        let rings = [(5.0, Self::HALO), (4.0, rim), (3.0, core), (2.0, middle)];
        for (radius, color) in rings
            .into_iter()
            .enumerate()
            .filter(|(index, ring)| *index == 0 || ring.1 != rings[index - 1].1)
            .map(|(_, ring)| ring)
        {
            let square = Rect::from_center_size(at, (2.0 * radius, 2.0 * radius));
            match handle.shape {
                HandleShape::Square => self.screen().rect(square, color),
                HandleShape::Round => {
                    self.screen().fill_shape(&Circle::new(at, radius + 0.25), color)
                }
                HandleShape::Diamond => self
                    .screen()
                    .transformed(Affine::rotate_about(45_f64.to_radians(), at))
                    .rect(square, color),
            }
        }
    }

    pub fn cross(&mut self, at: Point, color: Color) {
        let arm = 5.0 * self.camera.pixel();
        let arms = [Vec2::new(arm, arm), Vec2::new(arm, -arm)]
            .map(|arm| PathSeg::Line(Line::new(at - arm, at + arm)));
        self.path(&BezPath::from_path_segments(arms.into_iter()), color);
    }

    /// A few words on a dark plate, beside `at` and within the canvas.
    pub fn label(&mut self, at: Point, text: &str) {
        self.plate(text, at, |_| Vec2::new(14.0, 14.0));
    }

    /// A [`label`](Self::label) with its middle on `at`, or as near to that as the canvas allows.
    pub fn label_on(&mut self, at: Point, text: &str) {
        let view = self.camera.visible().inset(-48.0 * self.camera.pixel());
        let at = Point::new(at.x.max(view.x0), at.y.max(view.y0));
        self.plate(text, at, |size| -size.to_vec2() / 2.0);
    }

    /// A name on a plate of its own colour. `offset` leads from `at` to the corner of a plate of
    /// the given size.
    pub fn tag(&mut self, at: Point, text: &str, color: Color, offset: impl FnOnce(Size) -> Vec2) {
        let lettering = self.stamps.text(text, TextStyle::SMALL);
        let padding = Vec2::new(5.0, 1.0);
        let size = lettering.size + (padding * 2.0).to_size();
        let corner = self.on_pixel(self.camera.to_screen(at) + offset(size));
        let plate = Color { a: 255, ..color };
        let is_light = plate.contrast(Color::BLACK) > plate.contrast(Color::WHITE);
        self.screen().fill_shape(&RoundedRect::from_origin_size(corner, size, 3.0), plate);
        let ink = if is_light { Color::BLACK } else { Color::WHITE };
        lettering.draw(&mut self.screen(), corner + padding, ink);
    }

    /// A line with a tick at each end, and its length in words.
    pub fn dimension(&mut self, line: Line, text: &str) {
        let pixel = self.camera.pixel();
        let tick = unit(line.p1 - line.p0).turn_90() * 4.0 * pixel;
        let ticks = [line.p0, line.p1].map(|end| Line::new(end - tick, end + tick));
        let lines = [line, ticks[0], ticks[1]].map(PathSeg::Line);
        self.path(&BezPath::from_path_segments(lines.into_iter()), Self::MEASURED);
        // The words would hide a short line.
        if line.length() < 48.0 * pixel {
            self.label(line.midpoint() - Vec2::splat(8.0 * pixel), text);
        } else {
            self.label_on(line.midpoint(), text);
        }
    }

    fn plate(&mut self, text: &str, at: Point, offset: impl FnOnce(Size) -> Vec2) {
        let lettering = self.stamps.text(text, TextStyle { tabular: true, ..TextStyle::SMALL });
        let (padding, canvas) = (Vec2::new(6.0, 2.0), self.camera.viewport());
        let size = lettering.size + (padding * 2.0).to_size();
        let wanted = self.camera.to_screen(at) + offset(size);
        let corner = self.on_pixel(Point::new(
            wanted.x.min(canvas.x1 - size.width - 4.0),
            wanted.y.min(canvas.y1 - size.height - 4.0),
        ));
        self.screen()
            .fill_shape(&RoundedRect::from_origin_size(corner, size, 4.0), Color::rgba(0x17181CE6));
        lettering.draw(&mut self.screen(), corner + padding, Color::rgb(0xE8EAED));
    }

    fn on_pixel(&self, screen: Point) -> Point {
        let ratio = self.stamps.scale();
        ((screen.to_vec2() * ratio).round() / ratio).to_point()
    }
}
