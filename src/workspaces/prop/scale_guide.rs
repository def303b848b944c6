//! The stickman who stands beside the art, to show how large it is on a stage.

use kurbo::{Affine, Line, Point, Rect, Size};

use crate::document::Framing;
use crate::editor::{Camera, Overlay, RULER};
use crate::motifs::{STICKMAN_BOUNDS, stickman_guide};

/// From his feet to the art.
const STANDS_OFF: f64 = 220.0;
/// Logical pixels at the bottom of the canvas that the controls cover: on one line, and wrapped
/// over a narrow canvas.
const BAR_ROOM: [f64; 2] = [80.0, 190.0];
const NARROW: f64 = 680.0;

#[derive(Clone, Copy)]
pub struct ScaleGuide {
    art: Option<Rect>,
    feet: Point,
}

impl ScaleGuide {
    /// He stands on the floor under the art, to its left, or else at the prop's origin.
    pub fn new(art: Option<Rect>, origin: Point) -> Self {
        Self { art, feet: art.map_or(origin, |art| Point::new(art.x0 - STANDS_OFF, art.y1)) }
    }

    pub fn stickman_bounds(self) -> Rect {
        STICKMAN_BOUNDS + self.feet.to_vec2()
    }

    /// Around the stickman and the art.
    fn bounds(self) -> Rect {
        self.art.map_or(self.stickman_bounds(), |art| self.stickman_bounds().union(art))
    }

    pub fn is_in_view(self, camera: &Camera) -> bool {
        clear_area(camera).contains_rect(camera.rect_to_screen(self.bounds()))
    }

    pub fn bring_into_view(self, camera: &mut Camera) {
        let area = clear_area(camera);
        let room = Size::new(area.width().max(1.0), area.height().max(1.0)) * 0.85;
        let Framing { center, zoom } = Framing::fitting(self.bounds(), room);
        let center = center + (camera.viewport().center() - area.center()) / zoom;
        camera.set_framing(Framing { center, zoom });
    }

    pub fn paint(self, overlay: &mut Overlay) {
        let (feet, all, zoom) = (self.feet, self.bounds(), overlay.camera.framing().zoom);
        let floor = Line::new((all.x0, feet.y), (all.x1 + STANDS_OFF / 2.0, feet.y));
        overlay.line(floor, Overlay::HOVERED);
        stickman_guide(
            &mut overlay.document().transformed(Affine::translate(feet.to_vec2())),
            zoom,
        );
    }
}

/// The part of the canvas that neither rulers nor controls cover.
fn clear_area(camera: &Camera) -> Rect {
    let canvas = camera.viewport();
    let bottom = BAR_ROOM[usize::from(canvas.width() < NARROW)].min(canvas.height() / 2.0);
    Rect::new(canvas.x0 + RULER, canvas.y0 + RULER, canvas.x1, canvas.y1 - bottom)
}
