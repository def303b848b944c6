//! What lies under the node of one object, other than a character: its art and its colliders.

use kurbo::{Affine, Point, Rect, Size};

use super::colliders::{Collider, Fitted, ground_material};
use super::drawing::{curve, draw};
use super::scene::{Kind, NodeId, Scene};
use super::setting::{Setting, stem};
use super::surfaces::{add_finish, add_panels};
use super::value::{float, numbers, text, vector};
use crate::export::game;
use crate::export::item::{Item, Look};
use crate::export::panel::Pattern;
use crate::geometry::convex_parts;
use crate::geometry::rings::{corners_of, transformed};
use crate::stage::{self, MARKER_DOOR_SIDE, Placement, Role, Solid};

/// The group of the `Area2D`s by which `travel.gd` leaves a stage.
const DOORS: &str = "backlot_door";

/// The class of the node of an item that is no prop.
pub fn class_of(item: &Item) -> &'static str {
    match (item.solid(), item.look) {
        _ if matches!(item.object.piece.resolve().look, stage::Look::Path(_)) => "Path2D",
        (Solid::Sensor(_), _) => "Area2D",
        (Solid::Ground(_) | Solid::Land { .. }, _) => "StaticBody2D",
        (_, Look::Nothing) => "Marker2D",
        _ => "Node2D",
    }
}

/// From the stage to a node at `placement`. Its scale goes into the points, since Godot's physics
/// does not like it on nodes.
fn to_node(placement: Placement) -> Affine {
    Affine::rotate(-placement.rotation).pre_translate(-placement.position.to_vec2())
}

/// Fills a `node` that is placed as `item` is.
pub fn fill(scene: &mut Scene, node: NodeId, item: &Item, setting: &mut Setting) {
    let to_node = to_node(item.placement);
    match item.look {
        Look::Panel(panel) => add_panels(scene, node, setting, &[panel], to_node),
        Look::Builtin(builtin) => {
            draw(scene, node, &builtin.shapes(), to_node * item.placement.transform())
        }
        Look::Land(form, fill) => {
            let (shape, finish) = setting.layout.filled(form.flat_shape(), fill);
            draw(scene, node, [&shape], to_node);
            if let Some(tile) = finish {
                add_finish(scene, node, setting, Pattern::Prop(tile), &form.region(), to_node);
            }
        }
        Look::Prop(_) | Look::EdgeArt(_) | Look::Nothing => {}
    }
    if let stage::Look::Path(path) = item.object.piece.resolve().look {
        let path = path.on_stage();
        let mut curves = path.subpaths.iter().map(|line| curve(line, item.placement.position));
        scene[node].extend(curves.next());
        // A `Path2D` holds one line, so any others are its children.
        for curve in curves {
            scene.add(node, "Line", "Path2D", [curve]);
        }
    }
    add_door(scene, node, item, setting);
}

/// Gives a `node` that is placed as `items[0]` is the colliders of them all.
pub fn add_colliders(scene: &mut Scene, node: NodeId, items: &[&Item], setting: &Setting) {
    let (first, to_node) = (items[0], to_node(items[0].placement));
    let colliders = match first.solid() {
        // Joined, blocks have no seams to catch on.
        Solid::Ground(_) => {
            let outlines = items.iter().filter_map(|item| match item.solid() {
                Solid::Ground(outline) => {
                    Some(transformed(outline, to_node * item.placement.transform()))
                }
                _ => None,
            });
            Collider::polygons(convex_parts(&Vec::from_iter(outlines), false), setting.corners)
        }
        Solid::Land { is_one_way: true, .. } => Collider::edges(&game::edges(first)),
        _ => {
            let polygons = game::own_colliders(first).into_iter().filter_map(|it| match it {
                game::Collider::Polygon { points } => {
                    Some(points.iter().map(|&[x, y]| Point::new(x, y)).collect())
                }
                game::Collider::Circle { .. } => None,
            });
            Collider::polygons(polygons.collect(), setting.corners)
        }
    };
    if scene[node].kind == Kind::Class("StaticBody2D") {
        scene[node].extend([ground_material()]);
    }
    Fitted::new(scene, node, colliders);
}

/// Draws blocks of ground under a `node` that is placed as the first is.
pub fn draw_blocks(scene: &mut Scene, node: NodeId, blocks: &[&Item], setting: &mut Setting) {
    let to_node = to_node(blocks[0].placement);
    for run in blocks.chunk_by(|a, b| a.panel().is_some() && b.panel().is_some()) {
        if let Look::Builtin(slope) = run[0].look {
            draw(scene, node, &slope.shapes(), to_node * run[0].placement.transform());
        }
        add_panels(
            scene,
            node,
            setting,
            &Vec::from_iter(run.iter().filter_map(|it| it.panel())),
            to_node,
        );
    }
}

/// Adds what a style puts behind or over `land`, under the node of that.
pub fn add_trimmings(
    scene: &mut Scene,
    node: NodeId,
    name: &str,
    land: &Item,
    trimmings: &[&Item],
    setting: &mut Setting,
) {
    if trimmings.is_empty() {
        return;
    }
    let parent = scene.add(node, name, "Node2D", [("metadata/kind", text(trimmings[0].kind()))]);
    let origin = land.placement.position;
    for Item { look, placement, .. } in trimmings {
        match *look {
            Look::Prop(index) => {
                let (prop, instance) = setting.prop(index, Role::Still);
                let pose = [
                    ("position", vector(placement.position - origin)),
                    ("rotation", float(placement.rotation)),
                ];
                let placed =
                    scene.add_any(parent, stem(&setting.prop_names[index]), instance, pose);
                prop.fit(scene, placed, *placement);
            }
            Look::EdgeArt(index) => {
                draw(scene, parent, &setting.layout.edge_art[index], to_node(land.placement))
            }
            _ => {}
        }
    }
}

/// An area is its own door, and a marker gets one.
fn add_door(scene: &mut Scene, node: NodeId, item: &Item, setting: &Setting) {
    let Some(endpoint) = item.object.piece.endpoint() else { return };
    scene[node].set("metadata/endpoint", text(endpoint));
    let (door, bounds) = match item.solid() {
        _ if !item.layer.takes_part_in_play() => return,
        Solid::Sensor(area) => {
            (node, area.bounds().unwrap_or_default() - item.placement.position.to_vec2())
        }
        _ => {
            let square =
                Rect::from_center_size(Point::ZERO, Size::new(1.0, 1.0) * MARKER_DOOR_SIDE);
            let upright = [
                ("rotation", float(-item.placement.rotation)),
                ("metadata/endpoint", text(endpoint)),
            ];
            let door = scene.add(node, "Door", "Area2D", upright);
            Fitted::new(
                scene,
                door,
                Collider::polygons(vec![corners_of(square).into()], setting.corners),
            );
            (door, square)
        }
    };
    scene[door].join(DOORS);
    scene[door].set(
        "metadata/bounds",
        numbers("Rect2", [bounds.x0, bounds.y0, bounds.width(), bounds.height()]),
    );
}
