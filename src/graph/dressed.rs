//! Land in a style: its fill, with the dressing behind, within and over it.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Rect, Shape};

use super::{Drawing, FinishArt, Placed, Probe, Visual};
use crate::geometry::{Pen, Runs, meets_rect, winding};
use crate::land::{Dressing, Kit, Mark, Sight, Tier};
use crate::paint::{FillRule, Paint, Painter};
use crate::path::Path;
use crate::stage::LEDGE_THICKNESS;

/// A land style that is ready to draw.
pub struct StyleArt {
    kit: Arc<Kit>,
    /// Each of the kit's props, about its origin.
    props: Vec<Placed>,
    fill: Paint,
    finish: Option<Arc<FinishArt>>,
}

impl StyleArt {
    pub fn new(kit: Kit) -> Self {
        let about_origin = kit.props.iter().map(|(_, prop)| Placed {
            visual: Arc::new(Drawing::new(prop)),
            transform: Affine::translate(-prop.info.origin.to_vec2()),
        });
        let finish = kit.style.fill.finish.as_ref().map(|_| {
            let art = kit.finish.and_then(|prop| FinishArt::new(&kit.props[prop].1));
            art.map_or_else(FinishArt::placeholder, Arc::new)
        });
        Self {
            props: about_origin.collect(),
            fill: kit.style.fill.paint(),
            finish,
            kit: Arc::new(kit),
        }
    }

    /// The art that stands in for a missing style.
    pub fn placeholder() -> Self {
        Self { finish: Some(FinishArt::placeholder()), ..Self::new(Kit::placeholder()) }
    }

    pub fn kit(&self) -> &Kit {
        &self.kit
    }
}

/// All its coordinates are the stage's.
pub struct DressedLand {
    art: Arc<StyleArt>,
    dressing: Dressing,
    /// The closed subpaths, and the open ones.
    area: Runs,
    ledges: Runs,
}

impl DressedLand {
    pub fn new(art: Arc<StyleArt>, path: &Path) -> Self {
        let runs = |closed: bool| {
            let subpaths = || path.subpaths.iter().filter(|subpath| subpath.closed == closed);
            let mut elements = Vec::with_capacity(subpaths().map(|it| it.nodes.len() + 2).sum());
            for subpath in subpaths() {
                subpath.add_elements(&mut elements);
            }
            Runs::new(BezPath::from_vec(elements))
        };
        let dressing = Dressing::new(art.kit.clone(), path);
        Self { art, dressing, area: runs(true), ledges: runs(false) }
    }

    /// Around all its ink. `None` if the outline has no length.
    pub fn bounds(&self) -> Option<Rect> {
        self.dressing.bounds().map(with_ledge)
    }

    /// Where the picture differs from `earlier`, if that is only about some moved segments.
    pub(super) fn difference(&self, earlier: &Self) -> Option<Rect> {
        let is_alike = Arc::ptr_eq(&self.art, &earlier.art);
        is_alike.then(|| self.dressing.difference(&earlier.dressing))?.map(with_ledge)
    }

    /// Lines that are those of its outline within `window`.
    pub fn outline_near(&self, window: Rect) -> BezPath {
        self.area.near(window).iter().chain(self.ledges.near(window).iter()).collect()
    }

    fn paint_tier(&self, painter: &mut Painter, tier: Tier) {
        let sight = Sight { window: painter.window(), scale: painter.scale() };
        self.dressing.draw(tier, sight, |mark| match mark {
            Mark::Area(area, paint) => painter.fill(area, paint),
            Mark::Prop(prop, transform) => {
                self.art.props[prop].paint(&mut painter.transformed(transform), 1.0)
            }
        });
    }

    /// The body that a ledge has in play, which hangs under its line.
    fn paint_ledges(&self, painter: &mut Painter) {
        let near = self.ledges.near(with_ledge(painter.window()));
        let lowered = near.iter().map(|it| Affine::translate((0.0, LEDGE_THICKNESS / 2.0)) * it);
        let pen = Pen { cap: Cap::Butt, ..Pen::round(LEDGE_THICKNESS) };
        painter.stroke_with(lowered, &pen, &self.art.fill);
    }

    fn paint_fill(&self, painter: &mut Painter) {
        let pixel = painter.scale().recip();
        let (window, tolerance) = (painter.window().inflate(pixel, pixel), painter.tolerance());
        let inside = |painter: &mut Painter| {
            match &self.art.fill {
                Paint::Solid(tint) => painter.cover(tint.color()),
                gradient => painter.fill(&window.to_path(0.0), gradient),
            }
            if let Some(finish) = &self.art.finish {
                finish.paint(painter);
            }
            self.paint_tier(painter, Tier::Inside);
        };
        // A mask is slow, and most of what is painted lies wholly inside or outside.
        let area = self.area.near(window);
        if meets_rect(&area, window, tolerance) {
            painter.group(1.0, Some((&area, FillRule::EvenOdd)), inside);
        } else if is_within(&area, window, tolerance) {
            inside(painter);
        }
    }
}

/// Grown by as much as the body of a ledge can lie from its line.
fn with_ledge(area: Rect) -> Rect {
    area.inflate(LEDGE_THICKNESS, LEDGE_THICKNESS)
}

fn is_within(area: &BezPath, place: Rect, tolerance: f64) -> bool {
    winding(area, place.center(), tolerance) % 2 != 0
}

impl Visual for DressedLand {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        self.paint_tier(painter, Tier::BehindFill);
        self.paint_fill(painter);
        self.paint_ledges(painter);
        self.paint_tier(painter, Tier::Over);
    }

    /// It is picked by its outline and what that holds, and not by what grows on it.
    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let (place, tolerance) =
            (transform.inverse().transform_rect_bbox(probe.area), probe.tolerance());
        let (area, about_ledge) = (self.area.near(place), with_ledge(place));
        is_within(&area, place, tolerance)
            || meets_rect(&area, place, tolerance)
            || meets_rect(&self.ledges.near(about_ledge), about_ledge, tolerance)
    }

    fn cost(&self, _scale: f64) -> f64 {
        1000.0 + (self.area.whole().elements().len() + self.ledges.whole().elements().len()) as f64
    }
}
