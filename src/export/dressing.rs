//! What a style adds to land, as shapes and placed props.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use crate::geometry::Region;
use crate::land::{Dressing, Kit, Mark, Sight, Tier};
use crate::motifs::SKETCH_ZOOM;
use crate::paint::{Color, Style};
use crate::path::Path;
use crate::prop::{Geometry, LayerId, Shape};
use crate::stage::{Landform, Placement};

/// The dressing of one stage may have this many points.
pub const MOST_POINTS: f64 = 20e6;

pub enum Trimming {
    /// An index into the kit's props.
    Prop(usize, Placement),
    /// On the stage.
    Shapes(Vec<Shape>),
}

/// What lies behind the fill, and what lies over it. `None` if that could have more points than are
/// left in `budget`.
pub fn trimmings(kit: &Arc<Kit>, form: Landform, budget: &mut f64) -> Option<[Vec<Trimming>; 2]> {
    let dressing = Dressing::new(kit.clone(), &form.path());
    *budget = Some(*budget - dressing.most_points(SKETCH_ZOOM)).filter(|left| *left >= 0.0)?;
    let sight = Sight { window: dressing.bounds().unwrap_or_default(), scale: SKETCH_ZOOM };
    let (mut behind, mut over, mut ground) = (Vec::new(), Vec::new(), None);
    for tier in [Tier::BehindFill, Tier::Inside, Tier::Over] {
        let list = if tier == Tier::BehindFill { &mut behind } else { &mut over };
        let mut add_shape = |list: &mut Vec<Trimming>, mut shape: Shape| {
            if tier == Tier::Inside {
                let area = Region::filled(&shape.geometry.to_bez_path(0.1), false, 0.1);
                let inside = area.intersection(ground.get_or_insert_with(|| form.region()));
                shape.geometry = Geometry::of_region(&inside);
            }
            match list.last_mut() {
                _ if shape.geometry.bounds().is_none() => {}
                Some(Trimming::Shapes(shapes)) => shapes.push(shape),
                _ => list.push(Trimming::Shapes(vec![shape])),
            }
        };
        dressing.draw(tier, sight, |mark| match mark {
            Mark::Area(area, paint) => {
                let bare = Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0);
                let (area, style) =
                    (Path::from_elements(area), Style { fill: paint.clone(), ..bare });
                add_shape(list, Shape::new(Geometry::Path(area), style, LayerId::default()));
            }
            // A placed prop cannot be cut off where the land ends, but its shapes can.
            Mark::Prop(index, transform) if tier == Tier::Inside => {
                let (_, prop) = &kit.props[index];
                for (_, shape) in prop.baked().visible_shapes().filter(|(_, it)| it.has_fill()) {
                    let mut shape = shape.clone();
                    shape.transform(transform.pre_translate(-prop.info.origin.to_vec2()));
                    add_shape(list, shape);
                }
            }
            Mark::Prop(index, transform) => {
                list.push(Trimming::Prop(index, placement_of(transform)))
            }
        });
    }
    Some([behind, over])
}

/// The placement that equals `transform`, which must scale both ways alike.
fn placement_of(transform: Affine) -> Placement {
    let [_, _, down_x, down_y, ..] = transform.as_coeffs();
    Placement {
        position: transform.translation().to_point(),
        rotation: (-down_x).atan2(down_y) + 0.0,
        scale: Vec2::splat(down_x.hypot(down_y)),
        flip_x: transform.determinant() < 0.0,
    }
}
