//! One prop dropped on a floor, so that its material and collider can be judged.

use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::Simulation;
use crate::graph::{Asset, Graph, Library};
use crate::motifs::{GroundFinish, TERRAIN_SIZE, TerrainKind};
use crate::prop::Prop;
use crate::stage::{Object, Piece, PlacedProp, Placement, Role, Stage, Terrain};

/// The tilt in radians. The prop lands on a corner, which shows more than landing flat.
const TILT: f64 = 0.2;
/// This and the width of the floor are in sizes of the prop.
const DROP_HEIGHT: f64 = 2.0;
const FLOOR_WIDTH: f64 = 200.0;

pub struct DropTest {
    pub simulation: Simulation,
    /// The floor, whose top is y = 0, and the prop. `Simulation::take_moved` keeps it current.
    pub graph: Graph,
    /// What to frame to see the whole fall.
    pub bounds: Rect,
}

impl DropTest {
    /// The error says why the prop cannot be dropped.
    pub fn new(prop: &Prop) -> Result<Self, String> {
        let asset = Arc::new(Asset::new(prop.clone()).ok_or("The prop draws nothing yet")?);
        let tilted = Affine::rotate(TILT).transform_rect_bbox(asset.visible_bounds);
        let size = tilted.size().max_side();
        let position = Point::new(-tilted.center().x, -tilted.y1 - DROP_HEIGHT * size);

        let mut stage = Stage::default();
        stage.objects.push(object("floor", floor(size)));
        let mut library = Library::new(Path::new("drop_test.scene"));
        let mut graph = Graph::new(&mut library, &stage);
        let placed = PlacedProp {
            recolor: None,
            animation: None,
            asset: if prop.info.name.is_empty() { "the prop" } else { &prop.info.name }.into(),
            placement: Placement { rotation: TILT, ..Placement::at(position) },
            role: Role::Loose,
            draw_order: 0,
        };
        stage.objects.push(object("Drop test", Piece::Prop(Box::new(placed))));

        let mut simulation = Simulation::with_assets(&stage, &library, &|_| Some(asset.clone()));
        if let Some(warning) = simulation.warnings().first() {
            return Err(warning.clone());
        }
        graph.update(simulation.take_moved());
        let bounds = Rect::new(-2.0 * size, position.y + tilted.y0, 2.0 * size, size / 2.0);
        Ok(Self { simulation, graph, bounds })
    }
}

fn floor(size: f64) -> Piece {
    let scale = Vec2::new(FLOOR_WIDTH * size / TERRAIN_SIZE.width, size / TERRAIN_SIZE.height);
    let placement = Placement { scale, ..Placement::at(Point::new(0.0, size / 2.0)) };
    Piece::Terrain(Terrain {
        kind: TerrainKind::Ground,
        placement,
        finish: GroundFinish::Legacy.into(),
    })
}

fn object(file_id: &str, piece: Piece) -> Object {
    Object::new(file_id, piece)
}
