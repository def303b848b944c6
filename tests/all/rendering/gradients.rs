//! Gradients whose colour changes at once.

use std::sync::Arc;

use backlot::internals::paint::{Color, Gradient, GradientShape, Paint, Stop, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape};
use backlot::internals::render::RendererChoice;
use kurbo::{Affine, Point, Rect, Shape as _};

use super::{draw_prop, start};

pub fn hard_stops_show_only_their_own_colours(choice: RendererChoice) {
    let mut renderer = start(choice);
    let (a, b, c) = (Color::rgb(0xC04040), Color::rgb(0x4060C0), Color::rgb(0xA0A0A0));
    // Imported stops are this far apart, where the file has them at one offset.
    let tiny = f64::from(f32::EPSILON);
    let mut cases = vec![vec![(0.5, a), (0.5, b)], vec![(0.5, a), (1.0, b)]];
    for gap in [0.0, tiny] {
        cases.push(vec![(0.0, a), (gap, b), (1.0, c)]);
        cases.push(vec![(0.0, c), (1.0 - gap, b), (1.0, a)]);
        cases.push(vec![(0.0, a), (0.5 - gap, a), (0.5, b), (1.0, b)]);
    }
    for stops in cases {
        for shape in [GradientShape::Linear, GradientShape::Radial] {
            let gradient = Gradient {
                shape,
                transform: Affine::scale(100.0).then_translate((50.0, 100.5).into()),
                stops: stops.iter().map(|&(offset, color)| Stop::new(offset, color)).collect(),
            };
            let style = Style {
                fill: Paint::Gradient(Arc::new(gradient.clone())),
                ..Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0)
            };
            let page = Path::from_elements(Rect::new(0.0, 0.0, 200.0, 200.0).to_path(0.0));
            let shapes =
                [Shape::new(Geometry::Path(page), style, LayerId(0))].into_iter().collect();
            let prop = Prop { shapes, ..Prop::default() };
            let image = draw_prop(&mut renderer, &prop, Point::new(100.0, 100.0), 1.0, 200.0);
            for x in 0..200 {
                let offset = (f64::from(x) + 0.5 - 50.0) / 100.0;
                let offset = if shape == GradientShape::Radial { offset.abs() } else { offset };
                // Renderers sample a pixel at its corner or its middle.
                if stops.iter().any(|it| (it.0 - offset).abs() < 0.01) {
                    continue;
                }
                let (Color { r, g, b, .. }, drawn) =
                    (gradient.color_at(offset), image.pixel(x, 100));
                let is_close = [r, g, b].iter().zip(drawn).all(|(a, b)| a.abs_diff(b) <= 4);
                assert!(is_close, "{shape:?} {stops:?}: {drawn:?} at {x}");
            }
        }
    }
}
