//! Game data on the canvas: the origin, the size box, anchors and collision shapes. The same tool
//! places the reference image.

use kurbo::{Affine, Circle, Line, Point, Rect, Shape as _, Vec2};

use super::{REACH, Tool};
use crate::editor::{Handle, HandleShape, Overlay, Pointer};
use crate::paint::Color;
use crate::prop::{Anchor, Collider, PropInfo};
use crate::ui::Tone;
use crate::workspaces::prop::pull::{Feedback, Pull, coordinates};
use crate::workspaces::prop::snapping::Moving;
use crate::workspaces::prop::{Held, PropWorkspace};

const ANCHOR: Color = Color::rgb(0xF5B544);
const COLLISION: Color = Color::rgb(0x5BE38B);
const QUIET: Color = Color::rgba(0xE8EAEDA0);
/// Logical pixels from an anchor to the handle that turns it.
const ARROW: f64 = 36.0;

/// A place in one of the prop's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Anchor(usize),
    Collider(usize),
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
                info.colliders[index] = Collider::Polygon(corners);
            }
            Self::Radius(index) => {
                let Collider::Circle(circle) = info.colliders.get_mut(index)? else { return None };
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

fn handles(workspace: &PropWorkspace, pixel: f64) -> Vec<Handle<Grip>> {
    use HandleShape::{Diamond, Round, Square};
    let (info, mut handles) = (workspace.info(), Vec::new());
    let mut add = |at: Point, shape, grip: Grip| {
        let selected = grip.marker().is_some() && grip.marker() == workspace.marker;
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
    info.size.iter().for_each(|size| add(size.to_vec2().to_point(), Square, Grip::Size));
    add(info.origin, Round, Grip::Origin);
    if let Some(Marker::Collider(index)) = workspace.marker
        && let Some(collider) = info.colliders.get(index)
    {
        let corners = collider.points();
        corners
            .iter()
            .enumerate()
            .for_each(|(corner, at)| add(*at, Square, Grip::Corner(index, corner)));
        match collider {
            Collider::Circle(it) => {
                add(it.center + Vec2::new(it.radius, 0.0), Diamond, Grip::Radius(index))
            }
            Collider::Polygon(_) => {
                for (corner, (from, to)) in
                    corners.iter().zip(corners.iter().cycle().skip(1)).enumerate()
                {
                    if from.distance(*to) > 4.0 * REACH * pixel {
                        add(from.midpoint(*to), Round, Grip::Side(index, corner + 1));
                    }
                }
            }
            _ => {}
        }
    }
    for (index, anchor) in workspace.shown_anchors().iter().enumerate() {
        add(anchor.position + anchor.direction() * ARROW * pixel, Round, Grip::Angle(index));
        add(anchor.position, Diamond, Grip::Anchor(index));
    }
    handles
}

fn grip_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<(Grip, Point)> {
    if let Some(handle) = Handle::nearest(handles(workspace, pointer.pixel), pointer, REACH) {
        return Some((handle.role, handle.at));
    }
    let info = workspace.info();
    let mut colliders = info.colliders.iter().enumerate().rev().filter(|_| !workspace.is_scenery);
    let body = colliders.find(|(_, it)| it.outline(pointer.pixel).contains(pointer.at));
    let body =
        body.and_then(|(index, it)| it.points().first().map(|at| (Grip::Body(index, *at), *at)));
    let picture = info.aids.reference.as_ref().filter(|it| it.place.contains(pointer.at));
    body.or(picture.map(|it| (Grip::Picture, it.place.origin())))
}

/// Picks the marker under the pointer. Returns which corner of it, if the pointer is on one.
pub fn pick(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<usize> {
    let grip = grip_under(workspace, pointer).map(|(grip, _)| grip);
    workspace.marker = grip.and_then(Grip::marker);
    if let Grip::Corner(_, corner) = grip? { Some(corner) } else { None }
}

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<Held> {
    let grabbed = grip_under(workspace, pointer);
    workspace.marker = grabbed.and_then(|(grip, _)| grip.marker());
    let (grip, from) = grabbed?;
    let pivot = if let Grip::Angle(index) = grip {
        Some(workspace.info().anchors.get(index)?.position)
    } else {
        None
    };
    let pull = Pull::new(grip.label(), move |workspace, drag| {
        let (to, snap) = match pivot {
            Some(pivot) => workspace.aimed(
                pivot,
                &Pointer { may_snap: false, ..drag.pointer },
                Moving::Nothing,
            ),
            None => workspace.dragged(from, drag, Moving::Marker(from)),
        };
        workspace.show(|edit| _ = grip.put(edit.info(), to));
        let angle = pivot.map(|pivot| format!("{:.1}°", (to - pivot).atan2().to_degrees()));
        Feedback::new(snap, to, angle.unwrap_or_else(|| coordinates(&workspace.editor.camera, to)))
    });
    pull.held()
}

/// What shows with every tool; with this one, also names and handles.
pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    let (info, pixel, is_active) =
        (workspace.info(), overlay.camera.pixel(), workspace.tool == Tool::Markers);
    if (is_active || workspace.options.shows_collision) && !workspace.is_scenery {
        paint_collision(workspace, overlay);
    }
    if let Some(size) = info.size {
        overlay.frame(size.to_rect(), QUIET.faded(if is_active { 1.0 } else { 0.5 }));
    }
    for arm in [Vec2::new(7.0, 0.0), Vec2::new(0.0, 7.0)] {
        overlay.line(Line::new(info.origin - arm * pixel, info.origin + arm * pixel), QUIET);
    }
    for anchor in workspace.shown_anchors() {
        let length = if is_active { ARROW } else { ARROW / 2.0 };
        overlay.line(
            Line::new(anchor.position, anchor.position + anchor.direction() * length * pixel),
            ANCHOR,
        );
        overlay.path(&Circle::new(anchor.position, 4.0 * pixel).to_path(pixel / 10.0), ANCHOR);
        if is_active && overlay.camera.visible().contains(anchor.position) {
            overlay.label(anchor.position, &anchor.name);
        }
    }
    if is_active {
        info.aids.reference.iter().for_each(|reference| overlay.frame(reference.place, QUIET));
        handles(workspace, pixel).iter().for_each(|handle| overlay.handle(handle));
    }
}

fn paint_collision(workspace: &PropWorkspace, overlay: &mut Overlay) {
    /// With more parts than this, their outlines would hide the art.
    const MOST_OUTLINED: usize = 300;
    let (prop, pixel) = (workspace.prop(), overlay.camera.pixel());
    let collision = workspace.collision();
    let parts = if prop.info.colliders.is_empty() { &collision.0 } else { &prop.info.colliders };
    for (index, part) in parts.iter().enumerate() {
        let outline = part.outline(pixel / 10.0);
        overlay.document().fill(&outline, &COLLISION.faded(0.16).into());
        if workspace.marker == Some(Marker::Collider(index)) {
            overlay.path(&outline, Overlay::SELECTED);
        } else if parts.len() <= MOST_OUTLINED {
            overlay.path(&outline, COLLISION.faded(0.8));
        }
    }
    for (name, radius, way) in [("Radius", prop.radius(), 0.8), ("DrawRadius", collision.1, -0.8)] {
        let at = prop.info.origin + Vec2::from_angle(way) * radius;
        overlay
            .path(&Circle::new(prop.info.origin, radius).to_path(pixel / 10.0), QUIET.faded(0.7));
        if overlay.camera.visible().contains(at) {
            overlay.label(at, &format!("{name} {}", overlay.camera.format(radius)));
        }
    }
}

impl PropWorkspace {
    fn shown_anchors(&self) -> &[Anchor] {
        if self.is_scenery { &[] } else { &self.info().anchors }
    }

    /// What will collide, and the draw radius.
    pub(in crate::workspaces::prop) fn collision(&self) -> std::sync::Arc<(Vec<Collider>, f64)> {
        self.collision
            .settled(&self.editor, || (self.prop().play_colliders(), self.prop().draw_radius()))
    }

    pub(in crate::workspaces::prop) fn pick_marker(&mut self, marker: Marker) {
        self.use_tool(Tool::Markers);
        self.marker = Some(marker);
    }

    pub(in crate::workspaces::prop) fn add_anchor(&mut self, position: Point) {
        let anchors = &self.info().anchors;
        let mut names = (anchors.len() + 1..).map(|number| format!("anchor_{number}"));
        let name = names.find(|name| anchors.iter().all(|it| it.name != *name)).unwrap_or_default();
        // A Linefire asset would lose any role but its own two.
        let is_asset = self.home.extension().is_some_and(|it| it.eq_ignore_ascii_case("lfa"));
        let role = if is_asset { "weapon" } else { "grip" }.to_owned();
        self.pick_marker(Marker::Anchor(anchors.len()));
        self.change_info("Add Anchor", |info| {
            info.anchors.push(Anchor { name, role, position, ..Anchor::default() })
        });
    }

    /// `fit` gets the bounds of the selection, or else of the art.
    pub(in crate::workspaces::prop) fn add_collider(&mut self, fit: fn(Rect) -> Collider) {
        let usual = Rect::from_center_size(self.info().origin, self.theme.box_size);
        let bounds = self.selected_ink().or(self.art_bounds()).unwrap_or(usual);
        self.pick_marker(Marker::Collider(self.info().colliders.len()));
        self.change_info("Add Collision Shape", |info| info.colliders.push(fit(bounds)));
    }

    pub(in crate::workspaces::prop) fn replace_colliders(
        &mut self,
        label: &str,
        colliders: Vec<Collider>,
    ) {
        if colliders.is_empty() {
            return self.editor.tell(Tone::Plain, "Draw a closed shape first, for it to fit.");
        }
        self.pick_marker(Marker::Collider(0));
        self.change_info(label, |info| info.colliders = colliders);
    }

    pub(in crate::workspaces::prop) fn remove_marker(&mut self, marker: Marker) {
        self.marker = None;
        self.change_info("Delete", |info| match marker {
            Marker::Anchor(index) if index < info.anchors.len() => drop(info.anchors.remove(index)),
            Marker::Collider(index) if index < info.colliders.len() => {
                drop(info.colliders.remove(index))
            }
            _ => {}
        });
    }

    pub(in crate::workspaces::prop) fn nudge_marker(&mut self, marker: Marker, by: Vec2) {
        self.change_info("Nudge", |info| match marker {
            Marker::Anchor(index) => {
                info.anchors.get_mut(index).into_iter().for_each(|it| it.position += by)
            }
            Marker::Collider(index) => _ = Grip::Body(index, Point::ZERO).put(info, by.to_point()),
        });
    }
}
