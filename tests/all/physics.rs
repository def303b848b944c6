//! Stages in play, without a window.

pub mod animated;
mod bodies;
mod land;
mod session;
mod stickman;

use std::path::Path as FilePath;

use backlot::internals::document::Id;
use backlot::internals::graph::{Graph, Library};
use backlot::internals::motifs::{GroundFinish, TerrainKind};
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Material, Prop, Shape, save_prop};
use backlot::internals::sim::{Mover, Simulation, TIME_STEP};
use backlot::internals::stage::{
    Object, Piece, PlacedProp, Placement, Role, Stage, Stickman, Terrain, load_stage,
};
use kurbo::{BezPath, Circle, Point, Rect};

const EVERYWHERE: Rect = Rect::new(-1e5, -1e5, 1e5, 1e5);

/// A stage under construction, and the folder of its props.
pub struct Set {
    pub folder: tempfile::TempDir,
    pub stage: Stage,
}

impl Set {
    fn empty() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), stage: Stage::default() }
    }

    /// Its top is y = 0, from x = -10,240 to 10,240.
    pub fn with_ground() -> Self {
        let mut set = Self::empty();
        set.ground(-40..40, 0);
        set
    }

    /// Column 0 starts at x = 0. Row 0 has its top at y = 0, and row 1 lies on it.
    fn block(&mut self, kind: TerrainKind, column: i32, row: i32) -> &mut Placement {
        let position = Point::new(f64::from(column) * 256.0 + 128.0, 64.0 - f64::from(row) * 128.0);
        let (placement, finish) = (Placement::at(position), GroundFinish::Legacy.into());
        let id = self.add(Piece::Terrain(Terrain { kind, placement, finish }));
        self.placement(id)
    }

    pub fn ground(&mut self, columns: std::ops::Range<i32>, row: i32) {
        for column in columns {
            self.block(TerrainKind::Ground, column, row);
        }
    }

    pub fn add(&mut self, piece: Piece) -> Id {
        let file_id = format!("object_{}", self.stage.objects.len());
        self.stage.objects.push(Object::new(file_id, piece))
    }

    pub fn prop(&mut self, prop: &Prop, role: Role, at: (f64, f64)) -> Id {
        let asset = format!("{}.prop", prop.info.name);
        let file = self.folder.path().join(&asset);
        if !file.exists() {
            save_prop(prop, &file).unwrap();
        }
        let (asset, placement) = (asset.into(), Placement::at(at.into()));
        self.add(Piece::Prop(Box::new(PlacedProp {
            recolor: None,
            animation: None,
            asset,
            placement,
            role,
            draw_order: 0,
        })))
    }

    pub fn stickman(&mut self, at: (f64, f64), route: &[(f64, f64)]) -> Id {
        let route = route.iter().copied().map(Point::from).collect();
        self.add(Piece::Stickman(Stickman { position: at.into(), route }))
    }

    fn placement(&mut self, id: Id) -> &mut Placement {
        match &mut self.stage.objects.get_mut(id).unwrap().piece {
            Piece::Prop(prop) => &mut prop.placement,
            Piece::Terrain(terrain) => &mut terrain.placement,
            other => panic!("{other:?} has no placement"),
        }
    }

    pub fn play(&self) -> Simulation {
        play(&self.stage, &self.folder.path().join("test.scene"))
    }

    fn settled(&self) -> Simulation {
        let mut simulation = self.play();
        settle(&mut simulation);
        simulation
    }
}

fn play(stage: &Stage, file: &FilePath) -> Simulation {
    let mut library = Library::new(file);
    Graph::new(&mut library, stage);
    Simulation::new(stage, &library)
}

fn starter(name: &str) -> (Stage, Simulation) {
    let file = format!("{}/content/stages/starters/{name}.scene", env!("CARGO_MANIFEST_DIR"));
    let stage = load_stage(file.as_ref()).unwrap().value;
    let simulation = play(&stage, file.as_ref());
    (stage, simulation)
}

fn prop_of(name: &str, material: Material, geometry: Geometry) -> Prop {
    let mut prop = Prop::default();
    (prop.info.name, prop.info.material) = (format!("{name} {material:?}"), material);
    prop.shapes.push(Shape::new(geometry, material.style(), LayerId(0)));
    prop
}

pub fn drawn(name: &str, material: Material, svg: &str) -> Prop {
    prop_of(name, material, Geometry::Path(Path::from_elements(BezPath::from_svg(svg).unwrap())))
}

/// 200 a side, about its middle.
pub fn cube(material: Material) -> Prop {
    drawn("cube", material, "M-100 -100H100V100H-100Z")
}

/// Of radius 50.
pub fn ball(material: Material) -> Prop {
    prop_of("ball", material, Geometry::Circle(Circle::new(Point::ZERO, 50.0)))
}

/// 1,000 wide and 40 thick, about the middle of its top.
fn plank() -> Prop {
    drawn("plank", Material::Wood, "M-500 0H500V40H-500Z")
}

/// What `look` sees after each step.
fn watch<T>(simulation: &mut Simulation, seconds: f64, look: impl Fn(&Simulation) -> T) -> Vec<T> {
    let steps = (seconds / TIME_STEP.as_secs_f64()).round() as usize;
    let step = |_| {
        simulation.step();
        look(simulation)
    };
    (0..steps).map(step).collect()
}

fn run(simulation: &mut Simulation, seconds: f64) {
    watch(simulation, seconds, |_| ());
}

#[track_caller]
fn settle(simulation: &mut Simulation) {
    run(simulation, 30.0);
    assert!(simulation.is_at_rest(), "{:?}", simulation.movers());
}

fn mover(simulation: &Simulation, id: Id) -> Mover {
    simulation.movers().into_iter().find(|mover| mover.id == id).unwrap()
}

fn at(simulation: &Simulation, id: Id) -> Point {
    mover(simulation, id).position
}

fn feet(simulation: &Simulation) -> Point {
    simulation.stickman().unwrap()
}

/// The least y.
fn highest(points: &[Point]) -> f64 {
    points.iter().map(|point| point.y).fold(f64::INFINITY, f64::min)
}

#[track_caller]
fn assert_near(point: Point, expected: (f64, f64), tolerance: f64) {
    assert!(point.distance(expected.into()) <= tolerance, "{point:?} is not near {expected:?}");
}

#[track_caller]
fn assert_level(point: Point, y: f64) {
    assert_near(point, (point.x, y), 1.0);
}
