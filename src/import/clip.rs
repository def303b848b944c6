//! Clip paths and masks as the area that they let through.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::convert::{self, affine};
use super::paint::plain_color;
use crate::geometry::Region;
use crate::paint::FillRule;

/// How finely curves are cut where they have to become polygons.
fn tolerance(path: &BezPath) -> f64 {
    path.control_box().size().max_side() / 4000.0
}

pub fn filled(path: &BezPath, rule: FillRule, transform: Affine) -> Region {
    let path = transform * path;
    Region::filled(&path, rule == FillRule::EvenOdd, tolerance(&path))
}

pub fn stroked(path: &BezPath, stroke: &usvg::Stroke, transform: Affine) -> Region {
    let pen = convert::pen(stroke);
    Region::stroked(path, &pen, transform, tolerance(path) + pen.slack())
}

pub fn rectangle(rect: Rect, transform: Affine) -> Region {
    filled(&rect.to_path(0.0), FillRule::NonZero, transform)
}

/// What a group's clip paths and masks let through. `None` if it has neither. `transform` includes
/// the group's own.
pub fn of_group(group: &usvg::Group, transform: Affine) -> Option<Region> {
    let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path())
        .map(|clip| coverage(clip.root(), transform * affine(clip.transform()), false));
    let masks = std::iter::successors(group.mask(), |mask| mask.mask()).map(|mask| {
        coverage(mask.root(), transform, mask.kind() == usvg::MaskType::Luminance)
            .intersection(&rectangle(convert::rect(mask.rect()), transform))
    });
    clips.chain(masks).reduce(|all, next| all.intersection(&next))
}

/// A group's clip paths, each with its transform, if each is one path and so can be a mask.
pub fn as_masks(group: &usvg::Group, transform: Affine) -> Option<Vec<(&usvg::Path, Affine)>> {
    let clips = std::iter::successors(Some(group.clip_path()?), |clip| clip.clip_path());
    let masks = clips.map(|clip| only_path(clip.root(), transform * affine(clip.transform())));
    masks.collect::<Option<_>>().filter(|_| group.mask().is_none())
}

fn only_path(group: &usvg::Group, transform: Affine) -> Option<(&usvg::Path, Affine)> {
    match group.children() {
        [usvg::Node::Path(path)] if path.is_visible() && transform.determinant().is_normal() => {
            Some((path, transform))
        }
        [usvg::Node::Group(inner)] if inner.clip_path().is_none() => {
            only_path(inner, transform * affine(inner.transform()))
        }
        _ => None,
    }
}

/// What a group paints. If `black_hides`, black takes away from that.
fn coverage(group: &usvg::Group, transform: Affine, black_hides: bool) -> Region {
    let mut parts = Vec::new();
    collect(group, transform, black_hides, &mut parts);
    let runs = parts.chunk_by(|a, b| a.1 == b.1);
    runs.fold(Region::default(), |covered, run| {
        let hides = run[0].1;
        if hides { covered.without(&united(run)) } else { covered.union(&united(run)) }
    })
}

/// The union of the parts, made in halves, since adding many one by one costs their number squared.
fn united(parts: &[(Region, bool)]) -> Region {
    match parts {
        [] => Region::default(),
        [(only, _)] => only.clone(),
        _ => {
            let (first, second) = parts.split_at(parts.len() / 2);
            united(first).union(&united(second))
        }
    }
}

/// Adds each painted area, and whether it hides.
fn collect(
    group: &usvg::Group,
    transform: Affine,
    black_hides: bool,
    parts: &mut Vec<(Region, bool)>,
) {
    let hides = |paint| {
        black_hides
            && plain_color(paint).is_some_and(|it| it.red.max(it.green).max(it.blue) < 32)
            && matches!(paint, usvg::Paint::Color(_))
    };
    for node in group.children() {
        let inner = match node {
            usvg::Node::Group(inner) => inner,
            usvg::Node::Text(text) => text.flattened(),
            usvg::Node::Path(path) if path.is_visible() => {
                let outline = convert::path(path.data());
                let fill = path
                    .fill()
                    .map(|it| (filled(&outline, convert::fill_rule(it), transform), it.paint()));
                let stroke = path.stroke().map(|it| (stroked(&outline, it, transform), it.paint()));
                parts.extend(
                    fill.into_iter().chain(stroke).map(|(area, paint)| (area, hides(paint))),
                );
                continue;
            }
            _ => continue,
        };
        let (transform, start) = (transform * affine(inner.transform()), parts.len());
        collect(inner, transform, black_hides, parts);
        if let Some(clip) = of_group(inner, transform) {
            for (area, _) in &mut parts[start..] {
                *area = area.intersection(&clip);
            }
        }
    }
}
