//! What the game shows of a stage, whatever the editor was last looking at.

use kurbo::{Point, Rect, Size};

use crate::document::{Framing, limits};
use crate::property::Property;

/// The screen of a game, where no other size is given.
pub const STAGE_PIXELS: Size = Size::new(1920.0, 1080.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameView {
    /// On a screen of [`STAGE_PIXELS`].
    pub framing: Framing,
    /// The part of the stage that the view stays within.
    pub limits: Option<Rect>,
}

impl GameView {
    /// The part of the stage that fills the screen, before the limits move it.
    pub fn frame(&self) -> Rect {
        Rect::from_center_size(self.framing.center, STAGE_PIXELS / self.framing.zoom)
    }

    /// The nearest centre to `wanted` that keeps a view of `size` within the limits. Along an axis
    /// on which it is larger than they are, that is their middle.
    pub fn limited(&self, wanted: Point, size: Size) -> Point {
        let Some(limits) = self.limits else { return wanted };
        let within = |at: f64, middle: f64, spare: f64| {
            at.clamp(middle - spare.max(0.0) / 2.0, middle + spare.max(0.0) / 2.0)
        };
        let (middle, spare) = (limits.center(), limits.size() - size);
        Point::new(
            within(wanted.x, middle.x, spare.width),
            within(wanted.y, middle.y, spare.height),
        )
    }

    /// What the game shows first.
    pub fn start(&self) -> Framing {
        Framing { center: self.limited(self.framing.center, self.frame().size()), ..self.framing }
    }

    pub fn properties() -> [Property<Self>; 4] {
        let center = |label, axis: fn(&mut Point) -> &mut f64| {
            let get = move |it: &Self| Some(*axis(&mut { it.framing.center }));
            Property::number(label, get, move |it, value| *axis(&mut it.framing.center) = value)
        };
        let limit = |label, side: fn(&mut Rect) -> &mut f64| {
            let get = move |it: &Self| Some(*side(&mut it.limits?));
            Property::number(label, get, move |it, value| {
                let Some(mut limits) = it.limits else { return Ok(()) };
                *side(&mut limits) = value;
                if !are_limits(limits) {
                    return Err("The limits must leave some room between them.".to_owned());
                }
                it.limits = Some(limits);
                Ok(())
            })
        };
        let percent = |it: &Self| Some(it.framing.zoom * 100.0);
        let zooms = limits::ZOOM.start() * 100.0..=limits::ZOOM.end() * 100.0;
        [
            Property::row("Centre", [center("X", |it| &mut it.x), center("Y", |it| &mut it.y)]),
            Property::number("Zoom", percent, |it, percent| it.framing.zoom = percent / 100.0)
                .range(zooms)
                .unit("%"),
            Property::row(
                "Limits from",
                [limit("X", |it| &mut it.x0), limit("Y", |it| &mut it.y0)],
            ),
            Property::row("Limits to", [limit("X", |it| &mut it.x1), limit("Y", |it| &mut it.y1)]),
        ]
    }
}

pub fn are_limits(rect: Rect) -> bool {
    rect.x0 < rect.x1 && rect.y0 < rect.y1 && limits::holds_rect(rect)
}
