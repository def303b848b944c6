//! Where the gizmo's handles are, and which of them the pointer is on.

use kurbo::{Circle, Point, Rect, Shape as _, Vec2};

use super::OrientedBox;
use crate::editor::{Compass, Handle, HandleShape, Overlay, Pointer};
use crate::ui::Cursor;

// All of these are logical pixels.
const RING_RADIUS: f64 = 40.0;
const RING_REACH: f64 = 5.0;
/// The ring goes round a box unless it would be larger than this. It then has room inside.
const LARGEST_RING: f64 = 160.0;
/// From a corner's handle out to the ring.
const RING_GAP: f64 = 14.0;
/// From the top side to the knob.
const KNOB_ARM: f64 = 36.0;
const TIGHT_REACH: f64 = 7.0;
/// Tight handles keep this far from the centre, so that a small shape can still be moved.
const CLEARANCE: f64 = 14.0;
/// With wide hit areas, a side can be grabbed this near it, anywhere along it.
const SIDE_REACH: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gizmo {
    pub frame: OrientedBox,
    pub resizing: Resizing,
    pub turning: Turning,
    pub hit_areas: HitAreas,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resizing {
    None,
    /// Corners and sides stretch the selection, and may mirror it.
    Free,
    /// Corners scale it, in proportion.
    Proportional,
    /// Corners scale it in proportion, and each side moves alone, to leave at least `least_side`.
    Panel {
        least_side: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    None,
    /// A ring turns the selection by an angle, about `pivot` or else the centre.
    Ring {
        pivot: Option<Point>,
    },
    /// A knob above the box sets the selection's own rotation, which now is so many radians.
    Knob {
        rotation: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HitAreas {
    /// Hardly larger than the handles, so that the art beside them can still be picked.
    Tight,
    /// Squares of `reach` logical pixels each way.
    Wide { reach: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Corner(Compass),
    Side(Compass),
    Turn,
}

impl Grip {
    fn compass(self) -> Option<Compass> {
        match self {
            Self::Corner(compass) | Self::Side(compass) => Some(compass),
            Self::Turn => None,
        }
    }
}

impl Gizmo {
    /// What the selection turns about, and scales about while Alt is held. It is in local space.
    pub(super) fn local_pivot(&self) -> Point {
        self.own_pivot().map_or(self.frame.rect.center(), |pivot| self.frame.to_local(pivot))
    }

    pub(super) fn pivot(&self) -> Point {
        self.own_pivot().unwrap_or(self.frame.center())
    }

    fn own_pivot(&self) -> Option<Point> {
        if let Turning::Ring { pivot } = self.turning { pivot } else { None }
    }

    pub(super) fn has_ring(&self) -> bool {
        matches!(self.turning, Turning::Ring { .. })
    }

    /// `hovered` is the grip under the pointer.
    pub fn paint(&self, overlay: &mut Overlay, hovered: Option<Grip>) {
        let pixel = overlay.camera.pixel();
        if self.has_ring() {
            let ring =
                Circle::new(self.pivot(), self.ring_radius(pixel) * pixel).to_path(pixel / 10.0);
            let is_hovered = hovered == Some(Grip::Turn);
            overlay.path(&ring, if is_hovered { Overlay::HOVERED } else { Overlay::SELECTED });
        }
        for handle in self.local_handles(pixel) {
            overlay.handle(&Handle { at: self.frame.to_document(handle.at), ..handle });
        }
    }

    pub fn grip_at(&self, pointer: &Pointer) -> Option<Grip> {
        let pointer = Pointer { at: self.frame.to_local(pointer.at), ..*pointer };
        let (mut handles, rect) = (self.local_handles(pointer.pixel), self.frame.rect);
        let (reach, side) = match self.hit_areas {
            HitAreas::Tight => (TIGHT_REACH, None),
            HitAreas::Wide { reach } => {
                move_outwards(&mut handles, rect, reach * pointer.pixel);
                let mut grips = handles.iter().map(|handle| handle.role);
                (reach, grips.find(|grip| is_on_side(rect, *grip, &pointer)))
            }
        };
        let off_ring = pointer.at.distance(self.local_pivot()) / pointer.pixel
            - self.ring_radius(pointer.pixel);
        let is_on_ring = self.has_ring() && off_ring.abs() <= RING_REACH;
        let handle = Handle::nearest(handles, &pointer, reach).map(|handle| handle.role);
        handle.or(side).or(is_on_ring.then_some(Grip::Turn))
    }

    pub fn cursor(&self, grip: Grip) -> Cursor {
        grip.compass().map_or(Cursor::Grab, |compass| self.frame.cursor(compass))
    }

    /// In logical pixels.
    fn ring_radius(&self, pixel: f64) -> f64 {
        let around = self.frame.rect.size().to_vec2().hypot() / 2.0 / pixel + RING_GAP;
        if around <= LARGEST_RING && self.own_pivot().is_none() {
            around.max(RING_RADIUS)
        } else {
            RING_RADIUS
        }
    }

    /// The handles in the frame's local space, back to front.
    fn local_handles(&self, pixel: f64) -> Vec<Handle<Grip>> {
        let rect = self.frame.rect;
        let knob = match self.turning {
            Turning::None => None,
            Turning::Ring { .. } => {
                Some(self.local_pivot() - (0.0, self.ring_radius(pixel) * pixel))
            }
            Turning::Knob { .. } => Some(Compass(0, -1).on(rect) - (0.0, KNOB_ARM * pixel)),
        };
        let mut handles =
            Vec::from_iter(knob.map(|at| Handle::new(at, HandleShape::Round, Grip::Turn)));
        let least = 2.0 * CLEARANCE * pixel;
        let shown = match self.hit_areas {
            HitAreas::Tight => rect.union(Rect::from_center_size(rect.center(), (least, least))),
            HitAreas::Wide { .. } => rect,
        };
        let (corners, sides) = (Compass::CORNERS.map(Grip::Corner), Compass::SIDES.map(Grip::Side));
        let grips = match self.resizing {
            Resizing::None => Vec::new(),
            Resizing::Free => [corners, sides].concat(),
            Resizing::Proportional => corners.to_vec(),
            Resizing::Panel { .. } => [sides, corners].concat(),
        };
        for grip in grips {
            if let Some(compass) = grip.compass()
                && (self.resizing != Resizing::Free || can_stretch(rect, compass, 1.5 * least))
            {
                handles.push(Handle::new(compass.on(shown), HandleShape::Square, grip));
            }
        }
        handles
    }
}

/// A flat box cannot be stretched across, and a side under `least` has no room for a handle.
fn can_stretch(rect: Rect, compass: Compass, least: f64) -> bool {
    let (wide, tall) = (rect.width() > 0.0, rect.height() > 0.0);
    match compass {
        Compass(_, 0) => wide && (!tall || rect.height() > least),
        Compass(0, _) => tall && (!wide || rect.width() > least),
        _ => wide && tall,
    }
}

/// On a small box the hit areas move outwards, to leave a body that can be dragged.
fn move_outwards(handles: &mut [Handle<Grip>], rect: Rect, reach: f64) {
    let outwards = |side: i8, length: f64| f64::from(side) * (reach - length / 4.0).max(0.0);
    for handle in handles {
        if let Some(Compass(x, y)) = handle.role.compass() {
            handle.at += Vec2::new(outwards(x, rect.width()), outwards(y, rect.height()));
        }
    }
}

fn is_on_side(rect: Rect, grip: Grip, pointer: &Pointer) -> bool {
    let Grip::Side(side) = grip else { return false };
    let (across, middle): (f64, Point) = (2.0 * SIDE_REACH * pointer.pixel, side.on(rect));
    let size = match side {
        Compass(0, _) => (rect.width(), across.min(rect.height() / 2.0)),
        _ => (across.min(rect.width() / 2.0), rect.height()),
    };
    Rect::from_center_size(middle, size).contains(pointer.at)
}
