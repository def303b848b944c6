//! A path that can skip the stretches of itself that are out of sight.

use std::borrow::Cow;

use kurbo::{BezPath, PathEl, Point, Rect};

use super::bounds::with_point;
use super::touches;

/// Elements in a run.
const RUN: usize = 64;

pub struct Runs {
    path: BezPath,
    /// The bounds of each run but the first; `None` for one in which a subpath starts or ends.
    boxes: Vec<Option<Rect>>,
}

impl Runs {
    pub fn new(path: BezPath) -> Self {
        let runs = || path.elements().chunks(RUN);
        let around = |(before, run): (&[PathEl], &[PathEl])| {
            let start = before.last()?.end_point()?;
            let mut all = Rect::from_points(start, start);
            for element in run {
                all = match *element {
                    PathEl::MoveTo(_) | PathEl::ClosePath => return None,
                    PathEl::LineTo(end) => with_point(all, end),
                    PathEl::QuadTo(a, end) => [a, end].into_iter().fold(all, with_point),
                    PathEl::CurveTo(a, b, end) => {
                        with_point(with_point(with_point(all, a), b), end)
                    }
                };
            }
            Some(all)
        };
        let boxes = runs().zip(runs().skip(1)).map(around).collect();
        Self { path, boxes }
    }

    pub fn whole(&self) -> &BezPath {
        &self.path
    }

    /// A path with the same line and winding within `window`, in which each run outside it is
    /// straight.
    pub fn near(&self, window: Rect) -> Cow<'_, BezPath> {
        let is_outside = |run: &Option<Rect>| run.is_some_and(|run| !touches(run, window));
        if !self.boxes.iter().any(is_outside) {
            return Cow::Borrowed(&self.path);
        }
        let mut elements = Vec::with_capacity(self.boxes.len() + 4 * RUN);
        for (run, around) in
            self.path.elements().chunks(RUN).zip([&None].into_iter().chain(&self.boxes))
        {
            match run.last().and_then(PathEl::end_point).filter(|_| is_outside(around)) {
                Some(end) => elements.push(PathEl::LineTo(end)),
                None => elements.extend_from_slice(run),
            }
        }
        Cow::Owned(BezPath::from_vec(elements))
    }
}

/// The control points and the end of an element.
pub fn points_of(element: PathEl) -> impl Iterator<Item = Point> {
    let controls = match element {
        PathEl::QuadTo(control, _) => Some([control, control]),
        PathEl::CurveTo(a, b, _) => Some([a, b]),
        _ => None,
    };
    controls.into_iter().flatten().chain(element.end_point())
}

#[cfg(test)]
mod tests {
    use kurbo::Vec2;

    use super::*;
    use crate::geometry::{distance_within, winding};

    #[test]
    fn near_a_window_it_is_short_and_the_same() {
        let mut path = BezPath::new();
        let on_spiral =
            |step: f64| (Vec2::from_angle(step / 200.0) * (500.0 + step / 9.0)).to_point();
        path.move_to(on_spiral(0.0));
        for step in (1..5000).map(f64::from) {
            path.quad_to(on_spiral(step - 0.5) + (0.0, 25.0), on_spiral(step));
        }
        path.close_path();
        let runs = Runs::new(path.clone());
        for point in (0..5000).step_by(32).map(|step| on_spiral(step.into()) + (1.0, 9.0)) {
            let near = runs.near(Rect::from_center_size(point, (20.0, 20.0)));
            assert!(near.elements().len() < 600);
            let measure =
                |path| (winding(path, point, 0.01), distance_within(path, point, 10.0, 0.01));
            assert_eq!(measure(&near), measure(&path));
        }
    }
}
