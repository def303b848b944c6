//! Stickmen and the user's own player, as the parts of a `CharacterBody2D`.

use kurbo::{Affine, Point, Rect};

use super::colliders::Collider;
use super::drawing::{curve, draw};
use super::scene::{NodeId, Scene};
use super::setting::Setting;
use super::value::{dictionary, float, text, vector};
use crate::export::game;
use crate::export::item::{Item, Look};
use crate::motifs::{STICKMAN_HALF_WIDTH, STICKMAN_HEIGHT};
use crate::path::Path;
use crate::stage::{Gait, Role, Solid};

/// The share of a body's shorter side that is cut off each corner, so that it slides over joints.
const BEVEL: f64 = 0.15;

pub struct Character {
    /// On the stage.
    body: Rect,
}

impl Character {
    /// `None` for what takes no part in play as one.
    pub fn of(item: &Item, setting: &Setting) -> Option<Self> {
        let Solid::Walker(walker) = item.solid() else { return None };
        let body = match (item.object.piece.player(), item.look) {
            (Some(player), Look::Prop(index)) => player.body(&setting.layout.props[index].prop)?,
            (Some(_), _) => return None,
            (None, _) => {
                let body =
                    Rect::new(-STICKMAN_HALF_WIDTH, -STICKMAN_HEIGHT, STICKMAN_HALF_WIDTH, 0.0);
                body + walker.position.to_vec2()
            }
        };
        Some(Self { body })
    }

    /// Where its node is.
    pub fn feet(&self) -> Point {
        Point::new(self.body.center().x, self.body.y1)
    }

    /// Gives `node` its art, its collider and its gait.
    pub fn dress(&self, scene: &mut Scene, node: NodeId, item: &Item, setting: &mut Setting) {
        let (feet, placement) = (self.feet(), item.placement);
        if let Look::Prop(index) = item.look {
            let (prop, instance) = setting.prop(index, Role::Still);
            let properties = [
                ("position", vector(placement.position - feet)),
                ("rotation", float(placement.rotation)),
            ];
            let art = scene.add_any(node, "Art", instance, properties);
            prop.fit(scene, art, placement);
            if let Some(animation) = item.object.piece.animation() {
                prop.play(scene, art, animation);
            }
            let moves =
                game::player_of(item, setting.layout).into_iter().flat_map(|it| it.animations);
            let names = moves.filter_map(|(during, name)| {
                Some((during, text(prop.player.as_ref()?.name_of(&name)?)))
            });
            scene[node].set("metadata/animations", dictionary(names));
        } else if let Look::Builtin(builtin) = item.look {
            let art = scene.add(node, "Art", "Node2D", []);
            draw(scene, art, &builtin.shapes(), Affine::IDENTITY);
        }
        for collider in Collider::polygons(vec![self.outline()], setting.corners) {
            collider.add(scene, node);
        }
        let Gait { speed, jump, gravity_scale } =
            item.object.piece.player().map_or(Gait::STICKMAN, |it| it.gait);
        scene[node].extend([
            ("metadata/speed", float(speed)),
            ("metadata/jump", float(jump)),
            ("metadata/gravity_scale", float(gravity_scale)),
            ("metadata/size", vector(self.body.size().to_vec2())),
        ]);
    }

    /// Adds the way that it walks in Play, if it has one.
    pub fn add_route(&self, scene: &mut Scene, node: NodeId, item: &Item) {
        let Some(route @ [_, ..]) = item.object.piece.walker().map(|it| it.route) else { return };
        for line in Path::through([self.feet()].iter().chain(route).copied(), false).subpaths {
            scene.add(node, "Route", "Path2D", [curve(&line, self.feet())]);
        }
    }

    /// The outline of the character's body, about its feet.
    fn outline(&self) -> Vec<Point> {
        let (side, top, bevel) =
            (self.body.width() / 2.0, -self.body.height(), BEVEL * self.body.size().min_side());
        let right = [(side - bevel, top), (side, top + bevel), (side, -bevel), (side - bevel, 0.0)];
        let left = right.into_iter().rev().map(|(x, y)| (-x, y));
        right.into_iter().chain(left).map(Point::from).collect()
    }
}
