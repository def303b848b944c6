//! The built-in drawings as the shapes of a prop, for exporters.

use kurbo::{BezPath, Rect, Shape as _, Size, Vec2};

use super::patch::PERIOD;
use super::{GroundFinish, WallFinish, ground, ground_edge, wall};
use crate::paint::{Canvas, Color, Paint, Style};
use crate::path::Path;
use crate::prop::{Geometry, LayerId, Shape};

/// Exports have the detail that the screen shows at this zoom.
pub const SKETCH_ZOOM: f64 = 0.5;
/// No exposed top of the ground is deeper.
pub const EDGE_DEPTH: f64 = 96.0;

/// What `draw` draws, back to front.
pub fn sketch(draw: impl FnOnce(&mut dyn Canvas)) -> Vec<Shape> {
    let mut shapes = Sketch(Vec::new());
    draw(&mut shapes);
    shapes.0
}

struct Sketch(Vec<Shape>);

impl Sketch {
    fn add(&mut self, path: Path, style: Style) {
        self.0.push(Shape::new(Geometry::Path(path), style, LayerId::default()));
    }
}

impl Canvas for Sketch {
    fn rects(&mut self, first: Rect, pitch: f64, count: u32, color: Color) {
        let copies = (0..count).map(|index| first + Vec2::new(pitch * f64::from(index), 0.0));
        self.fill(&copies.flat_map(|copy| copy.path_elements(0.0)).collect(), &color.into());
    }

    fn fill(&mut self, path: &BezPath, paint: &Paint) {
        let mut path = Path::from_elements(path);
        for subpath in &mut path.subpaths {
            subpath.closed = true;
        }
        let bare = Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0);
        self.add(path, Style { fill: paint.clone(), ..bare });
    }

    fn stroke(&mut self, path: &BezPath, width: f64, color: Color) {
        self.add(Path::from_elements(path), Style::flat(Color::TRANSPARENT, color, width));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    Wall(WallFinish, Color),
    Ground(GroundFinish),
    /// The exposed top of the ground, which lies along y = 0 and repeats only sideways.
    Edge(GroundFinish),
}

/// One repeat of a motif, from the world origin.
pub struct Tile {
    pub size: Size,
    /// What lies behind the marks.
    pub base: Color,
    /// Marks may stick out of the tile, and are to be cut off where they do.
    pub marks: Vec<Shape>,
}

impl Motif {
    pub fn tile(self) -> Tile {
        self.tile_within(PERIOD)
    }

    /// The tile without its marks, which take nearly all the time and memory.
    pub fn plain_tile(self) -> Tile {
        Tile { marks: Vec::new(), ..self.tile_within(Size::new(1.0, 1.0)) }
    }

    fn tile_within(self, drawn: Size) -> Tile {
        let is_edge = matches!(self, Self::Edge(_));
        let size = if is_edge { Size::new(PERIOD.width, EDGE_DEPTH) } else { PERIOD };
        let area = size.to_rect().intersect(drawn.to_rect());
        let mut marks = sketch(|canvas| match self {
            Self::Wall(finish, tint) => wall(canvas, finish, tint, area, SKETCH_ZOOM),
            Self::Ground(finish) => ground(canvas, finish, None, area, SKETCH_ZOOM),
            Self::Edge(finish) => ground_edge(canvas, finish, area, SKETCH_ZOOM),
        });
        // Walls and ground begin by covering the whole area.
        let cover = (!is_edge && !marks.is_empty()).then(|| marks.remove(0));
        let base = cover.map_or(Color::TRANSPARENT, |cover| cover.style.fill.flat_color());
        Tile { size, base, marks }
    }
}
