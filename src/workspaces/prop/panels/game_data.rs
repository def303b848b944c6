//! The inspector's sections for anchors, collision shapes, the origin and the size box.

use kurbo::Size;

use super::buttons::{command_button, command_icons};
use super::fitting::fitting_rows;
use super::lists::{LIST_ENDS, RowEvent, removable};
use super::part::owner_row;
use super::rows::{inspect_item, point_row, word_row};
use crate::editor::paths::PathCanvas;
use crate::editor::{Action, Editing};
use crate::prop::{Anchor, Collider, Hitbox, Prop, PropInfo};
use crate::property::Property;
use crate::ui::{Layout, Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::game_data::pick_marker;
use crate::workspaces::prop::marker::Marker;
use crate::workspaces::prop::options::IS_SCENERY;

const ROLES: [&str; 3] = ["weapon", "thruster", "grip"];

fn frame_rows(usual: Size) -> [Property<PropInfo>; 3] {
    let side = |name, get: fn(Size) -> f64, set: fn(&mut Size, f64)| {
        Property::number(
            name,
            move |it: &PropInfo| it.size.map(get),
            move |it, side| {
                if let Some(size) = &mut it.size {
                    set(size, side);
                }
            },
        )
    };
    let sides = [
        side("W", |it| it.width, |it, width| it.width = width),
        side("H", |it| it.height, |it, height| it.height = height),
    ];
    [
        point_row("Origin", |it: &PropInfo| Some(it.origin), |it, origin| it.origin = origin),
        Property::switch(
            "Has a size box",
            |it: &PropInfo| Some(it.size.is_some()),
            move |it, on| it.size = on.then_some(usual),
        ),
        Property::row("Size box", sides).min(0.001),
    ]
}

fn anchor_rows(prop: &Prop, anchor: &Anchor) -> [Property<Anchor>; 5] {
    [
        Property::text(
            "Anchor name",
            |it: &Anchor| Some(it.name.clone()),
            |it, name| it.name = name,
        ),
        word_row("Role", &ROLES, &anchor.role, |it: &mut Anchor| &mut it.role),
        point_row("Anchor at", |it: &Anchor| Some(it.position), |it, at| it.position = at),
        Property::number("Angle", |it: &Anchor| Some(it.angle), |it, angle| it.angle = angle)
            .unit("°")
            .range(-360.0..=360.0),
        owner_row(prop, |it: &Anchor| &it.part, |it, part| it.part = part),
    ]
}

fn collider_rows(prop: &Prop, collider: &Collider) -> Vec<Property<Hitbox>> {
    const CORNERS: [&str; 8] = [
        "Corner 1", "Corner 2", "Corner 3", "Corner 4", "Corner 5", "Corner 6", "Corner 7",
        "Corner 8",
    ];
    let labels = if matches!(collider, Collider::Circle(_)) { &["Centre"][..] } else { &CORNERS };
    let points = labels.iter().enumerate().map(|(index, label)| {
        point_row(
            label,
            move |it: &Hitbox| it.points().get(index).copied(),
            move |it, to| *it.points_mut()[index] = to,
        )
    });
    let get = |it: &Hitbox| {
        if let Collider::Circle(circle) = it.collider { Some(circle.radius) } else { None }
    };
    let radius = Property::number("Radius", get, |it, radius| {
        if let Collider::Circle(circle) = &mut it.collider {
            circle.radius = radius;
        }
    });
    points
        .chain([
            radius.min(0.0),
            owner_row(prop, |it: &Hitbox| &it.part, |it, part| it.part = part),
        ])
        .collect()
}

pub fn marker_sections(ui: &mut Ui, canvas: &mut PropCanvas) {
    if canvas.is_scenery() {
        ui.section("Anchors and collision", |ui| {
            ui.paragraph(IS_SCENERY);
            ui.paragraph("To add them, save and close it, then open it with File → Open.");
        });
    } else {
        ui.section("Anchors", |ui| anchors(ui, canvas));
        ui.section("Collision", |ui| colliders(ui, canvas));
    }
    let usual = canvas.art_bounds().map_or(canvas.theme().box_size, |art| art.size().ceil());
    let usual = Size::new(usual.width.max(1.0), usual.height.max(1.0));
    ui.section("Origin and size box", |ui| {
        canvas.editor_mut().inspect_info(ui, &frame_rows(usual))
    });
}

fn answer(canvas: &mut PropCanvas, event: Option<RowEvent>, marker: fn(usize) -> Marker) {
    match event {
        Some(RowEvent::Remove(index)) => canvas.remove_marker(marker(index)),
        Some(RowEvent::Pick(index)) => pick_marker(canvas, marker(index)),
        None => {}
    }
}

fn anchors(ui: &mut Ui, canvas: &mut PropCanvas) {
    let anchors = &canvas.info().anchors;
    let picked = if let Some(Marker::Anchor(index)) = canvas.marker() { Some(index) } else { None };
    let row = |index: usize| Row::new(&anchors[index].name).detail(&anchors[index].role);
    let event = removable(ui, "Anchors", anchors.len(), picked, row);
    answer(canvas, event, Marker::Anchor);
    if let Some((index, anchor)) = picked.and_then(|it| Some((it, canvas.info().anchors.get(it)?)))
    {
        inspect_item(
            ui,
            canvas,
            &anchor_rows(canvas.prop(), anchor),
            index,
            |it| &it.anchors,
            |it| &mut it.anchors,
        );
    }
    ui.row(|ui| command_button(ui, canvas, Action::AddAnchor));
}

fn colliders(ui: &mut Ui, canvas: &mut PropCanvas) {
    fitting_rows(ui, canvas);
    command_icons(
        ui,
        canvas,
        &[
            Action::AddCollisionCircle,
            Action::AddCollisionRectangle,
            Action::AddCollisionTriangle,
            Action::AddCollisionPolygon,
        ],
    );
    let picked =
        if let Some(Marker::Collider(index)) = canvas.marker() { Some(index) } else { None };
    if let Some((index, collider)) =
        picked.and_then(|it| Some((it, canvas.info().colliders.get(it)?)))
    {
        inspect_item(
            ui,
            canvas,
            &collider_rows(canvas.prop(), collider),
            index,
            |it| &it.colliders,
            |it| &mut it.colliders,
        );
    }
    let colliders = &canvas.info().colliders;
    if colliders.is_empty() {
        ui.paragraph("Without collision shapes, every closed shape collides.");
    }
    let row = |index: usize| Row::new(format!("{} {}", colliders[index].kind(), index + 1));
    let height = colliders.len().min(4) as f64 * ui.density().hit() + LIST_ENDS;
    let event = ui.group(Layout::column().height(height), |ui| {
        removable(ui, "Collision shapes", colliders.len(), picked, row)
    });
    answer(canvas, event, Marker::Collider);
}
