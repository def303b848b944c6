//! `--collider-vertices`: convex parts that are simple enough for Box2D and its kin.

use std::ops::RangeInclusive;

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::game;
use crate::geometry::rings::welded;
use crate::geometry::{signed_area, wedges};

/// Box2D takes corners within 2.5 mm for one, and refuses a polygon that is left with fewer than three.
const LEAST_SIDE: f64 = 1.3;
/// Box2D refuses a link of a chain that is not longer than 5 mm.
const LEAST_LINK: f64 = 2.6;
/// Box2D's single precision can make no polygon of a smaller area.
const LEAST_AREA: f64 = 1.0;

/// The most corners that a convex part may have, if there is a limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CornerLimit(pub Option<u32>);

impl CornerLimit {
    pub const RANGE: RangeInclusive<u32> = 3..=255;

    pub fn colliders(self, convex: Vec<game::Collider>) -> Vec<game::Collider> {
        let polygon = |corners: Vec<Point>| game::Collider::Polygon {
            points: corners.into_iter().map(|it| [it.x, it.y]).collect(),
        };
        let split = |collider| match collider {
            game::Collider::Polygon { points } => {
                let corners = points.into_iter().map(|[x, y]| Point::new(x, y));
                self.split(corners.collect()).into_iter().map(polygon).collect()
            }
            circle => vec![circle],
        };
        convex.into_iter().flat_map(split).collect()
    }

    /// The edges of land, which have any number of corners, but are welded too.
    pub fn chains(self, mut lines: Vec<game::Line>) -> Vec<game::Line> {
        if self.0.is_some() {
            lines.retain_mut(|game::Line { points, closed }| {
                let kept =
                    welded(points.iter().map(|&[x, y]| Point::new(x, y)).collect(), LEAST_LINK);
                *points = kept.into_iter().map(|it| [it.x, it.y]).collect();
                points.len() > if *closed { 2 } else { 1 }
            });
        }
        lines
    }

    pub(super) fn apply_to_prop(self, prop: &mut game::Prop) {
        let of_pieces = prop.pieces.iter_mut().map(|piece| &mut piece.colliders);
        for colliders in of_pieces.chain([&mut prop.colliders]) {
            *colliders = self.colliders(std::mem::take(colliders));
        }
    }

    pub(super) fn apply_to_stage(self, stage: &mut game::Stage) {
        for prop in stage.props.values_mut() {
            self.apply_to_prop(prop);
        }
        for object in &mut stage.objects {
            object.colliders = self.colliders(std::mem::take(&mut object.colliders));
            object.edges = self.chains(std::mem::take(&mut object.edges));
        }
    }

    pub(super) fn split(self, convex: Vec<Point>) -> Vec<Vec<Point>> {
        let Some(most) = self.0 else { return vec![convex] };
        let parts = wedges(welded(convex, LEAST_SIDE), most as usize).into_iter();
        let parts = parts.map(|part| welded(part, LEAST_SIDE));
        parts.filter(|part| signed_area(part) >= LEAST_AREA).collect()
    }
}
