//! A prop that is ready to be placed on a stage.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, Rect};

use super::{Drawing, Placed, Puppet, Visual};
use crate::geometry::convex_hull;
use crate::prop::{Geometry, Pose, Prop};
use crate::stage::PlacedAnimation;

pub struct Asset {
    pub prop: Prop,
    /// The picture. It and both bounds are about the prop's origin.
    pub visual: Arc<dyn Visual>,
    /// What the user sees as its edges.
    pub visible_bounds: Rect,
    /// The bounds with room for the longest miter.
    pub ink_bounds: Rect,
    /// Made when a placement first names an animation, with the sweep of each.
    pub(super) animated: OnceLock<(Arc<Puppet>, Vec<Rect>)>,
}

impl Asset {
    /// `None` for a prop that draws nothing.
    pub fn new(prop: Prop) -> Option<Self> {
        if !Self::can_show(&prop) {
            return None;
        }
        let (drawing, origin) = (Drawing::new(&prop), prop.info.origin.to_vec2());
        Some(Self {
            visible_bounds: prop.visible_bounds()? - origin,
            ink_bounds: drawing.bounds()? - origin,
            visual: Arc::new(Placed {
                visual: Arc::new(drawing),
                transform: Affine::translate(-origin),
            }),
            prop,
            animated: OnceLock::new(),
        })
    }

    pub fn puppet(&self) -> &Arc<Puppet> {
        &self.animated().0
    }

    /// Around its ink at rest and all through the animation at this place, about the origin.
    pub fn sweep(&self, animation: usize) -> Rect {
        self.animated().1[animation]
    }

    /// Around its ink at rest and all through every animation, about the origin.
    pub fn reach(&self) -> Rect {
        self.animated().1.iter().fold(self.ink_bounds, |all, sweep| all.union(*sweep))
    }

    /// The pose of a placement, `seconds` after the stage started.
    pub fn pose_after(&self, timing: Option<&PlacedAnimation>, seconds: f64) -> Pose {
        let rig = self.puppet().rig();
        match timing.and_then(|timing| Some((self.prop.info.animation(&timing.name)?, timing))) {
            Some((it, timing)) => rig.pose(it, it.playhead(timing.time_after(seconds))),
            None => rig.rest(),
        }
    }

    fn animated(&self) -> &(Arc<Puppet>, Vec<Rect>) {
        self.animated.get_or_init(|| {
            let (puppet, info) = (Puppet::new(&self.prop), &self.prop.info);
            let sweeps = info.animations.iter().map(|animation| match puppet.sweep(animation) {
                Some(sweep) => self.ink_bounds.union(sweep - info.origin.to_vec2()),
                None => self.ink_bounds,
            });
            let sweeps = sweeps.collect();
            (Arc::new(puppet), sweeps)
        })
    }

    /// Whether it has a fill with an area, or a line with a length.
    pub fn can_show(prop: &Prop) -> bool {
        prop.visible_shapes().any(|(_, shape)| match &shape.geometry {
            geometry if shape.style.has_outline() => {
                geometry.bounds().is_some_and(|bounds| bounds.size().max_side() > 0.0)
            }
            Geometry::Circle(circle) => circle.radius > 0.0,
            Geometry::Path(path) => {
                path.subpaths.iter().any(|subpath| !convex_hull(subpath.flatten()).is_empty())
            }
        })
    }
}
