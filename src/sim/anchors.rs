//! The anchors of animated props, where their parts have taken them.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use crate::document::Id;
use crate::geometry::{carried, touches};
use crate::graph::Asset;
use crate::stage::{PlacedAnimation, Placement};

/// An anchor as it lies on the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedAnchor<'a> {
    /// The id of the placement that has the anchor.
    pub id: Id,
    pub name: &'a str,
    pub position: Point,
    /// Radians, clockwise from the right.
    pub rotation: f64,
}

/// An animated placement whose prop has anchors.
pub(super) struct Anchored {
    id: Id,
    asset: Arc<Asset>,
    animation: Option<Arc<PlacedAnimation>>,
    start: Placement,
    /// About the origin, around all that its animations can take it to.
    reach: Rect,
}

impl Anchored {
    pub fn new(
        id: Id,
        asset: &Arc<Asset>,
        animation: Option<Arc<PlacedAnimation>>,
        start: Placement,
    ) -> Option<Self> {
        let has_anchors = !asset.prop.info.anchors.is_empty();
        has_anchors.then(|| Self {
            id,
            asset: asset.clone(),
            animation,
            start,
            reach: asset.reach(),
        })
    }

    /// The anchors of the parts that show, unless the prop is nowhere near `area`. `moved_to` is
    /// the placement of a loose prop.
    pub fn anchors(
        &self,
        moved_to: Option<Placement>,
        seconds: f64,
        area: Rect,
    ) -> Vec<PlacedAnchor<'_>> {
        let (info, placed) = (&self.asset.prop.info, moved_to.unwrap_or(self.start).transform());
        if !touches(placed.transform_rect_bbox(self.reach), area) {
            return Vec::new();
        }
        let pose = self.asset.pose_after(self.animation.as_deref(), seconds);
        let anchors = info.anchors.iter().filter_map(|anchor| {
            let part = Some(pose.of(anchor.part.as_ref())).filter(|it| it.visible)?;
            let to_stage: Affine = placed * part.transform.then_translate(-info.origin.to_vec2());
            let (position, rotation) =
                carried(to_stage, anchor.position, anchor.angle.to_radians());
            Some(PlacedAnchor { id: self.id, name: &anchor.name, position, rotation })
        });
        anchors.collect()
    }
}
