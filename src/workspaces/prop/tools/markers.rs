//! The tool for game data: it drags the origin, the size box, anchors and collision shapes, and it
//! places the reference image.

use kurbo::{Affine, Line, Point, Shape as _, Vec2};

use crate::editor::paths::{Moving, REACH, Snapping};
use crate::editor::{
    BoxedGesture, EditDrag, Editing, Feedback, Handle, HandleShape, Overlay, Pointer, Tool,
    coordinates,
};
use crate::geometry::rings::sides;
use crate::prop::{Collider, PropInfo};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::game_overlay::{ARROW, QUIET, shown_anchors};
use crate::workspaces::prop::marker::Marker;

pub struct MarkerTool;

impl Tool<PropCanvas> for MarkerTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let grabbed = grip_under(canvas, pointer);
        canvas.set_marker(grabbed.and_then(|(grip, _)| grip.marker()));
        let (grip, from) = grabbed?;
        let pivot = if let Grip::Angle(index) = grip {
            Some(canvas.info().anchors.get(index)?.position)
        } else {
            None
        };
        let gesture = EditDrag::new(grip.label(), move |canvas: &mut PropCanvas, drag| {
            let (to, snap) = match pivot {
                Some(pivot) => canvas.aimed(
                    pivot,
                    &Pointer { may_snap: false, ..drag.pointer },
                    Moving::Nothing,
                ),
                None => canvas.dragged(from, drag, Moving::Anchor(from)),
            };
            canvas.try_preview(|edit| {
                grip.put(edit.info(), to);
            });
            let angle = pivot.map(|pivot| format!("{:.1}°", (to - pivot).atan2().to_degrees()));
            Feedback::new(
                snap,
                to,
                angle.unwrap_or_else(|| coordinates(&canvas.editor().camera, to)),
            )
        });
        gesture.start()
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        if let Some(reference) = &canvas.info().aids.reference {
            overlay.frame(reference.place, QUIET);
        }
        for handle in handles(canvas, overlay.camera.pixel()) {
            overlay.handle(&handle);
        }
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag the origin, anchors, collision shapes and the size box. Right click adds more."
    }

    fn cursor(&self, _canvas: &PropCanvas) -> Cursor {
        Cursor::Default
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Origin,
    Size,
    Anchor(usize),
    Angle(usize),
    Corner(usize, usize),
    /// The middle of the side that ends on a corner, where a new corner is pulled out.
    Side(usize, usize),
    Radius(usize),
    /// All of a collision shape, by the point that is given.
    Body(usize, Point),
    Picture,
    PictureCorner,
}

impl Grip {
    fn marker(self) -> Option<Marker> {
        match self {
            Self::Anchor(index) | Self::Angle(index) => Some(Marker::Anchor(index)),
            Self::Corner(index, _)
            | Self::Side(index, _)
            | Self::Radius(index)
            | Self::Body(index, _) => Some(Marker::Collider(index)),
            _ => None,
        }
    }

    fn label(self) -> &'static str {
        match (self, self.marker()) {
            (_, Some(Marker::Anchor(_))) => "Move Anchor",
            (_, Some(Marker::Collider(_))) => "Move Collision Shape",
            (Self::Origin, _) => "Move Origin",
            (Self::Size, _) => "Set Size Box",
            _ => "Place Reference Image",
        }
    }

    fn put(self, info: &mut PropInfo, to: Point) -> Option<()> {
        match self {
            Self::Origin => info.origin = to,
            Self::Size => info.size = Some(to.to_vec2().to_size()),
            Self::Anchor(index) => info.anchors.get_mut(index)?.position = to,
            Self::Angle(index) => {
                let anchor = info.anchors.get_mut(index)?;
                anchor.angle = ((to - anchor.position).atan2().to_degrees() * 10.0).round() / 10.0;
            }
            Self::Corner(index, corner) => {
                **info.colliders.get_mut(index)?.points_mut().get_mut(corner)? = to
            }
            Self::Side(index, corner) => {
                let mut corners = info.colliders.get(index)?.points();
                corners.insert(corner, to);
                *info.colliders[index] = Collider::Polygon(corners);
            }
            Self::Radius(index) => {
                let Collider::Circle(circle) = &mut info.colliders.get_mut(index)?.collider else {
                    return None;
                };
                circle.radius = circle.center.distance(to);
            }
            Self::Body(index, from) => {
                info.colliders.get_mut(index)?.transform(Affine::translate(to - from))
            }
            Self::Picture => {
                let place = &mut info.aids.reference.as_mut()?.place;
                *place = place.with_origin(to);
            }
            Self::PictureCorner => {
                let place = &mut info.aids.reference.as_mut()?.place;
                let diagonal = place.size().to_vec2();
                let factor = (to - place.origin()).dot(diagonal) / diagonal.hypot2();
                *place = place.with_size(place.size() * factor.max(0.01));
            }
        }
        Some(())
    }
}

fn handles(canvas: &PropCanvas, pixel: f64) -> Vec<Handle<Grip>> {
    use HandleShape::{Diamond, Round, Square};
    let (info, mut handles) = (canvas.info(), Vec::new());
    let mut add = |at: Point, shape, grip: Grip| {
        let selected = grip.marker().is_some() && grip.marker() == canvas.marker();
        handles.push(Handle {
            at,
            shape,
            selected,
            hollow: matches!(grip, Grip::Side(..)),
            role: grip,
        });
    };
    if let Some(place) = info.aids.reference.as_ref().map(|reference| reference.place) {
        add(place.origin(), Round, Grip::Picture);
        add(Point::new(place.x1, place.y1), Square, Grip::PictureCorner);
    }
    if let Some(size) = info.size {
        add(size.to_vec2().to_point(), Square, Grip::Size);
    }
    add(info.origin, Round, Grip::Origin);
    if let Some(Marker::Collider(index)) = canvas.marker()
        && let Some(collider) = info.colliders.get(index).map(|hitbox| &hitbox.collider)
    {
        let corners = collider.points();
        for (corner, at) in corners.iter().enumerate() {
            add(*at, Square, Grip::Corner(index, corner));
        }
        match collider {
            Collider::Circle(it) => {
                add(it.center + Vec2::new(it.radius, 0.0), Diamond, Grip::Radius(index))
            }
            Collider::Polygon(_) => {
                for (corner, Line { p0: from, p1: to }) in sides(&corners).enumerate() {
                    if from.distance(to) > 4.0 * REACH * pixel {
                        add(from.midpoint(to), Round, Grip::Side(index, corner + 1));
                    }
                }
            }
            _ => {}
        }
    }
    for (index, anchor) in shown_anchors(canvas).iter().enumerate() {
        add(anchor.position + anchor.direction() * ARROW * pixel, Round, Grip::Angle(index));
        add(anchor.position, Diamond, Grip::Anchor(index));
    }
    handles
}

fn grip_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<(Grip, Point)> {
    if let Some(handle) = Handle::nearest(handles(canvas, pointer.pixel), pointer, REACH) {
        return Some((handle.role, handle.at));
    }
    let info = canvas.info();
    let mut colliders = info.colliders.iter().enumerate().rev().filter(|_| !canvas.is_scenery());
    let body = colliders.find(|(_, it)| it.outline(pointer.pixel).contains(pointer.at));
    let body =
        body.and_then(|(index, it)| it.points().first().map(|at| (Grip::Body(index, *at), *at)));
    let picture = info.aids.reference.as_ref().filter(|it| it.place.contains(pointer.at));
    body.or(picture.map(|it| (Grip::Picture, it.place.origin())))
}

/// Picks the marker under the pointer. Returns which corner of it, if the pointer is on one.
pub fn pick(canvas: &mut PropCanvas, pointer: &Pointer) -> Option<usize> {
    let grip = grip_under(canvas, pointer).map(|(grip, _)| grip);
    canvas.set_marker(grip.and_then(Grip::marker));
    if let Grip::Corner(_, corner) = grip? { Some(corner) } else { None }
}
