//! What is drawn over a world: names, the selection, and tiles that a tool points at.

use kurbo::{Circle, Point, Rect, Vec2};

use super::WorldWorkspace;
use super::footprint::Footprint;
use super::looks::{EndpointLook, is_detailed};
use super::tiles::rect_of;
use crate::document::Id;
use crate::editor::{Arrange, Overlay};
use crate::geometry::touches;
use crate::paint::Color;
use crate::text::Fit;
use crate::ui::{Icon, TextStyle};
use crate::world::{Side, Tile};

/// Logical pixels, as are all sizes here. No name is shown on less.
const NAME_ROOM: f64 = 56.0;
/// More names than this at once are noise.
const MOST_NAMED: usize = 150;
const PLATE: Color = Color::rgba(0x14161ED9);
const FLAG: f64 = 13.0;
/// With more than this, outlines would hide what they mark.
const MOST_OUTLINED: usize = 400;

pub fn paint_tiles(overlay: &mut Overlay, tiles: &[Tile], color: Color) {
    if let Some(Footprint { outline, .. }) = Footprint::new(tiles) {
        overlay.document().fill(&outline, &color.faded(0.22).into());
        overlay.path(&outline, color);
    }
}

pub fn paint_ring(overlay: &mut Overlay, endpoint: &EndpointLook, color: Color) {
    let pixel = overlay.camera.pixel();
    let ring = Circle::new(endpoint.at, 1.3 * endpoint.radius(pixel) + 3.0 * pixel);
    overlay.document().stroke_shape(&ring, 4.5 * pixel, Overlay::HALO);
    overlay.document().stroke_shape(&ring, 2.5 * pixel, color);
}

impl WorldWorkspace {
    /// In an order that does not change from frame to frame. None from too far to show detail.
    pub(super) fn in_view(&self) -> Vec<Id> {
        if !is_detailed(self.editor.camera.pixel()) {
            return Vec::new();
        }
        let found = self.editor.graph().touching(self.editor.camera.visible());
        let mut ids: Vec<Id> = found.map(|(id, _)| id).collect();
        ids.sort_unstable();
        ids
    }

    pub(super) fn paint_names(&self, overlay: &mut Overlay) {
        let has_room = |id: &Id| {
            let footprint = self.editor.art().footprint(*id);
            footprint.is_some_and(|it| it.widest.width() / overlay.camera.pixel() >= NAME_ROOM)
        };
        let named: Vec<Id> = self.in_view().into_iter().filter(has_room).collect();
        if named.len() <= MOST_NAMED {
            for id in named {
                self.paint_name(overlay, id);
            }
        }
    }

    fn paint_name(&self, overlay: &mut Overlay, id: Id) -> Option<()> {
        let (run, stage) =
            (self.editor.art().footprint(id)?.widest, self.editor.document().stage(id)?);
        let place = overlay.camera.rect_to_screen(run);
        let flag = if self.survey.start == Some(id) { FLAG + 4.0 } else { 0.0 };
        let inset = (place.height() * 0.08).clamp(3.0, 14.0);
        if place.width() < NAME_ROOM + flag || stage.name.is_empty() {
            return None;
        }
        let style =
            TextStyle { size: if place.height() < 80.0 { 11 } else { 13 }, ..TextStyle::STRONG };
        let room = place.width() - 2.0 * inset - 12.0 - flag;
        let mut name = overlay.stamps.text(&stage.name, style);
        if name.size.width > room {
            // In steps, so that zooming does not set the name anew on every frame.
            let fit = Fit::Elide((room * overlay.stamps.scale() / 8.0) as u32 * 8);
            name = overlay.stamps.fitted(&stage.name, style, fit);
        }
        let size = name.size + (12.0 + flag, 2.0).into();
        let covered = Rect { x1: run.x0 + (inset + size.width) * overlay.camera.pixel(), ..run };
        let y = match [Side::North, Side::South].map(|side| self.has_socket(id, covered, side)) {
            [false, _] => place.y0 + inset,
            [true, false] => place.y1 - inset - size.height,
            [true, true] => place.y0 + place.height() * 0.34 - size.height / 2.0,
        };
        let corner = Point::new(place.x0 + inset, y).round();
        overlay
            .screen()
            .fill_shape(&Rect::from_origin_size(corner, size).to_rounded_rect(5.0), PLATE);
        name.draw(&mut overlay.screen(), corner + Vec2::new(6.0 + flag, 1.0), Color::WHITE);
        if flag > 0.0 {
            let icon = overlay.stamps.icon(Icon::Flag, FLAG);
            let at = corner + Vec2::new(6.0, (size.height - FLAG) / 2.0);
            overlay.screen().stamp(&icon, at, Color::rgb(0x8BE28B));
        }
        Some(())
    }

    fn has_socket(&self, stage: Id, area: Rect, side: Side) -> bool {
        let ids = self.index().attached_to(stage).iter();
        let mut endpoints = ids.filter_map(|id| self.editor.document().endpoint(*id));
        endpoints.any(|it| it.side == Some(side) && touches(rect_of(it.tile).inset(-48.0), area))
    }

    pub(super) fn paint_selection(&self, overlay: &mut Overlay) {
        if self.editor.selection.len() > MOST_OUTLINED {
            return self
                .selection_bounds()
                .into_iter()
                .for_each(|it| overlay.area(it, Overlay::SELECTED));
        }
        self.editor.selection.iter().for_each(|id| self.paint_outline(overlay, *id, Color::WHITE));
    }

    pub(super) fn paint_outline(&self, overlay: &mut Overlay, id: Id, color: Color) {
        let (art, world) = (self.editor.art(), self.editor.document());
        let width = 2.5 * overlay.camera.pixel();
        if self.bounds_of(id).is_none_or(|bounds| !touches(bounds, overlay.camera.visible())) {
            return;
        }
        if let Some(footprint) = art.footprint(id) {
            overlay.document().stroke_shape(&footprint.outline, width, color);
        } else if let Some(endpoint) = art.endpoint(world, id) {
            paint_ring(overlay, &endpoint, color);
        } else if let Some(connection) = art.connection(world, id) {
            overlay.document().stroke_shape(&connection.curve, 1.4 * width, color);
            for end in self.index().ends_of(id).into_iter().flatten() {
                self.paint_endpoint(overlay, end);
            }
        }
    }

    /// Again, on top of a line that the overlay has drawn to it.
    pub(super) fn paint_endpoint(&self, overlay: &mut Overlay, id: Id) {
        let ratio = overlay.stamps.scale();
        self.editor
            .graph()
            .node(id)
            .into_iter()
            .for_each(|it| it.paint(&mut overlay.document(), ratio));
    }
}
