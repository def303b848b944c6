//! After any edits, pans and undos, reused pixels equal fresh ones and the index a rebuilt one.

use std::cell::RefCell;
use std::sync::Arc;

use backlot::internals::editor::Workspace;
use backlot::internals::geometry::Pen;
use backlot::internals::graph::{Graph, PropArt};
use backlot::internals::motifs::{GroundFinish, Sky, TerrainKind, WallFinish};
use backlot::internals::paint::{Color, Gradient, GradientShape, Paint, Stop, Style};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, Layer, LayerId, Prop, Shape};
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Piece, Placement, Stage, Terrain};
use backlot::internals::ui::{Button, Input, Key, Shortcut};
use backlot::internals::workspaces::prop::PropWorkspace;
use backlot::internals::workspaces::stage::{StageArt, StageWorkspace};
use kurbo::{Affine, BezPath, Cap, Circle, Join, Point, Rect, Vec2};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::city::City;
use super::worst_difference;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::seeded;
use crate::town::{artwork, ground, stage_of, wall};

#[derive(Clone, Debug)]
enum Act {
    /// From a place relative to the middle of the canvas.
    Drag {
        from: Vec2,
        by: Vec2,
        cancel: bool,
    },
    Pan(Vec2),
    Wheel(f64),
    Press(Shortcut),
    /// A pause, in which the margin is painted.
    Rest,
}

/// How much a check does. On an emulated GPU, painting a margin takes seconds.
#[derive(Clone, Copy)]
struct Effort {
    cases: u32,
    /// Whether it pauses, and pans beyond the margin.
    uses_margin: bool,
}

impl Effort {
    fn on(choice: RendererChoice) -> Self {
        Self { cases: 12, uses_margin: choice == RendererChoice::VelloCpu }
    }
}

fn acts(tools: [char; 2], uses_margin: bool) -> impl Strategy<Value = Vec<Act>> {
    let offset = |most: f64| (-most..most, -most..most).prop_map(Vec2::from);
    let keys = [
        Shortcut::ctrl('z'),
        Shortcut::ctrl('z'),
        Shortcut::ctrl('y'),
        Key::Delete.into(),
        Key::Left.into(),
        Key::Home.into(),
        Key::End.into(),
        Shortcut::plain('%'),
    ];
    let keys: Vec<Shortcut> = keys.into_iter().chain(tools.map(Shortcut::plain)).collect();
    let act = prop_oneof![
        5 => (offset(110.0), offset(60.0), prop::bool::weighted(0.2)).prop_map(|(from, by, cancel)| Act::Drag { from, by, cancel }),
        3 => offset(40.0).prop_map(Act::Pan),
        1 => (-4.0..4.0).prop_map(Act::Wheel),
        4 => prop::sample::select(keys).prop_map(Act::Press),
    ];
    if !uses_margin {
        return prop::collection::vec(act.boxed(), 14);
    }
    let act = prop_oneof![13 => act, 1 => offset(330.0).prop_map(Act::Pan), 2 => Just(Act::Rest)];
    prop::collection::vec(act.boxed(), 24)
}

fn perform(desk: &mut Desk, act: &Act) {
    let middle = desk.camera().viewport().center();
    desk.wait(std::time::Duration::from_secs(1));
    match *act {
        Act::Drag { from, by, cancel } => {
            desk.begin_drag(middle + from, middle + from + by);
            desk.draw();
            if cancel {
                desk.press(Key::Escape);
            }
            desk.send(Input::Released(Button::Left));
        }
        Act::Pan(by) => desk.pan(by),
        Act::Wheel(notches) => {
            desk.send(Input::PointerMoved(middle));
            desk.send(Input::Wheel(Vec2::new(0.0, notches)));
        }
        Act::Press(shortcut) => desk.press(shortcut),
        Act::Rest => desk.rest(),
    }
    desk.draw();
}

fn check<W: Workspace>(
    desk: Desk,
    effort: Effort,
    tools: [char; 2],
    fresh_art: impl Fn(&Desk) -> W::Art,
) {
    let start = (desk.camera().framing(), desk.renderer.running());
    let desk = RefCell::new(desk);
    let edits = std::cell::Cell::new(0);
    let outcome = TestRunner::new(ProptestConfig { max_shrink_iters: 0, ..seeded(effort.cases) })
        .run(&acts(tools, effort.uses_margin), |acts| {
            let desk = &mut *desk.borrow_mut();
            desk.resize(800, 600, 1.0);
            desk.look_at(start.0.center, start.0.zoom);
            desk.press(Shortcut::plain(tools[1]));
            for act in &acts {
                perform(desk, act);
            }

            let settled = desk.picture();
            desk.renderer.invalidate();
            let (difference, x, y) = worst_difference(&settled, &desk.picture());
            prop_assert!(difference <= 2, "pixel {x}, {y} differs by {difference}");

            let editor = desk.workspace::<W>().editor();
            let rebuilt = Graph::new(&mut fresh_art(desk), editor.document());
            for area in [
                Rect::new(-1e9, -1e9, 1e9, 1e9),
                Rect::new(-60.0, -90.0, 10.0, 30.0),
                desk.camera().visible(),
            ] {
                let found = |graph: &Graph| {
                    let mut found: Vec<_> = graph.touching(area).collect();
                    found.sort_by_key(|(id, _)| *id);
                    found
                };
                prop_assert_eq!(found(editor.graph()), found(&rebuilt));
            }
            edits.set(edits.get() + desk.pane().steps().0.len());
            for _ in 0..desk.pane().steps().1 {
                desk.press(Shortcut::ctrl('z'));
            }
            Ok(())
        });
    outcome.unwrap();
    assert!(edits.get() > 20 * effort.cases as usize / 12, "only {} edits were made", edits.get());
    assert_eq!(desk.borrow().renderer.running(), start.1);
}

fn stage() -> Stage {
    let finishes = [WallFinish::Brick, WallFinish::Wood, WallFinish::Paint];
    let walls = (0..9).map(|index| {
        let at = (f64::from(index % 3 - 1) * 272.0, f64::from(index / 3 - 2) * 176.0 + 88.0);
        wall(
            at,
            (272.0, 176.0),
            finishes[(index + index / 3) as usize % 3],
            0xB0553C + 0x1830 * index as u32,
        )
    });
    let blocks =
        [(-256.0, 240.0), (0.0, 240.0), (0.0, 368.0)].map(|at| ground(at, GroundFinish::Grass));
    let terrain = |kind, x, rotation| {
        Piece::Terrain(Terrain {
            kind,
            placement: Placement { rotation, ..Placement::at(Point::new(x, 240.0)) },
            finish: GroundFinish::Brick.into(),
        })
    };
    let art = [
        artwork("res://content/props/ornament.prop", (90.0, -60.0)),
        artwork("gone.prop", (-150.0, 40.0)),
    ];
    let mut stage = stage_of(
        walls
            .chain(blocks)
            .chain([
                terrain(TerrainKind::Ramp, 256.0, 0.0),
                terrain(TerrainKind::Ground, -330.0, 0.4),
            ])
            .chain(art),
    );
    (stage.info.sky, stage.camera.center, stage.camera.zoom) = (Sky::Sunset, Point::ZERO, 0.31);
    stage
}

pub fn a_stage_settles_to_a_full_repaint(choice: RendererChoice) {
    let mut desk = Desk::stage_on(choice, &stage());
    // The summary of missing artwork.
    desk.press(Key::Escape);

    check::<StageWorkspace>(desk, Effort::on(choice), ['v', 's'], |desk| {
        StageArt::new(&desk.file, &Default::default())
    });
}

/// With no time for any frame, and with props that are placed just often enough to be cached.
pub fn a_city_settles_to_a_full_repaint(choice: RendererChoice) {
    let mut desk = City { props: 8, uses: 6, shapes: 6 }.on(choice);
    desk.renderer.set_budget(std::time::Duration::ZERO);
    let cases = if choice == RendererChoice::VelloCpu { 12 } else { 5 };
    check::<StageWorkspace>(desk, Effort { cases, uses_margin: true }, ['v', 's'], |desk| {
        StageArt::new(&desk.file, &Default::default())
    });
}

/// A little of everything that a shape can be.
pub fn sampler() -> Prop {
    let path = |svg: &str| Geometry::Path(Path::from_elements(BezPath::from_svg(svg).unwrap()));
    let flat = |fill: u32, outline: u32, width: f64| {
        Style::flat(Color::rgba(fill), Color::rgba(outline), width)
    };
    let gradient = |shape, transform| {
        let stops =
            vec![Stop::new(0.0, Color::rgb(0xFFC040)), Stop::new(1.0, Color::rgba(0x3050C0C0))];
        Style {
            fill: Paint::Gradient(Arc::new(Gradient { shape, transform, stops })),
            ..flat(0, 0x202020FF, 1.5)
        }
    };
    let dashed =
        Pen { cap: Cap::Butt, join: Join::Miter, dashes: vec![9.0, 4.0], ..Pen::round(4.0) };
    let shapes = [
        (
            path("M-70 -70H10V0H-70Z"),
            gradient(GradientShape::Linear, Affine::new([70.0, 20.0, 25.0, 60.0, -70.0, -70.0])),
            0,
        ),
        (
            Geometry::Circle(Circle::new((35.0, 35.0), 38.0)),
            gradient(GradientShape::Radial, Affine::new([38.0, 5.0, 0.0, 25.0, 35.0, 35.0])),
            0,
        ),
        (
            path("M-75 60C-60 -20 -10 -10 0 40Q-30 90 -75 60Z"),
            Style { pen: dashed, ..flat(0x40A060B0, 0xFFFFFFFF, 0.0) },
            0,
        ),
        (path("M10 -60L60 -72L72 -20L40 -35L20 0Z"), flat(0x102030FF, 0x80FFFFFF, 2.0), 1),
    ];
    let mut prop = Prop {
        shapes: shapes
            .into_iter()
            .map(|(geometry, style, layer)| Shape::new(geometry, style, LayerId(layer)))
            .collect(),
        ..Prop::default()
    };
    prop.info.layers.push(Layer { glow: 0.8, ..Layer::new(LayerId(1), "neon", flat(0, 0, 1.0)) });
    prop
}

pub fn a_prop_settles_to_a_full_repaint(choice: RendererChoice) {
    let mut desk = Desk::prop_on(choice, &sampler());
    desk.look_at(Point::ZERO, 1.7);
    check::<PropWorkspace>(desk, Effort::on(choice), ['v', 'a'], |_| PropArt::default());
}
