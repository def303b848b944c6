//! The path tools and the gizmo, on a document that is neither a prop nor a stage.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;
use std::time::Duration;

use backlot::internals::document::{Document, Framing, Id, Named, Records};
use backlot::internals::editor::gizmo::{
    self, Gizmo, HitAreas, OrientedBox, Resizing, Transform, Turning,
};
use backlot::internals::editor::paths::{
    KnifeTool, PathCanvas, PathRecord, PathState, PenTool, PencilTool, Primitive, ShapeTool,
    SnapAids, SnapSettings, VertexTool, pen,
};
use backlot::internals::editor::{
    Action, Arrange, BoxedGesture, Command, Editing, Editor, Feedback, Files, Host, Jobs, Kind,
    Overlay, Panels, Pointer, Reloader, Saver, SnapKind, Tool, Workspace,
};
use backlot::internals::graph::{Figure, Look, Node, NodeBuilder};
use backlot::internals::paint::Painter;
use backlot::internals::path::Path;
use backlot::internals::prop::{Geometry, LayerId, Material, PropTheme, Shape};
use backlot::internals::ui::{Button, Cursor, Icon, Input, Key, Ui};
use kurbo::{Affine, Point, Rect, Vec2};

#[derive(Clone, Default)]
struct Map {
    info: (),
    features: Records<Feature>,
}

#[derive(Clone, Debug, PartialEq)]
enum Feature {
    /// It has no path.
    Pin(Point),
    Trail(Geometry),
}

impl backlot::internals::document::Packable for Feature {}

impl Document for Map {
    type Info = ();
    type Record = Feature;

    fn info(&self) -> &() {
        &self.info
    }
    fn info_mut(&mut self) -> &mut () {
        &mut self.info
    }
    fn records(&self) -> &Records<Feature> {
        &self.features
    }
    fn records_mut(&mut self) -> &mut Records<Feature> {
        &mut self.features
    }
}

impl PathRecord for Feature {
    fn geometry(&self) -> Option<&Geometry> {
        if let Self::Trail(geometry) = self { Some(geometry) } else { None }
    }
    fn geometry_mut(&mut self) -> Option<&mut Geometry> {
        if let Self::Trail(geometry) = self { Some(geometry) } else { None }
    }
    fn transform(&mut self, transform: Affine) {
        match self {
            Self::Pin(at) => *at = transform * *at,
            Self::Trail(geometry) => geometry.transform(transform),
        }
    }
}

struct MapArt;

impl NodeBuilder for MapArt {
    type Document = Map;

    fn node(&mut self, map: &Map, id: Id) -> Option<Node> {
        let entry = map.features.entry(id)?;
        let geometry = match &entry.value {
            Feature::Pin(at) => Geometry::Circle(kurbo::Circle::new(*at, 5.0)),
            Feature::Trail(geometry) => geometry.clone(),
        };
        let figure = Figure::new(&Shape::new(geometry, Material::Wood.style(), LayerId(0)), 0.0)?;
        let bounds = figure.bounds();
        Some(Node { rank: 0, order: entry.order, bounds, look: Look::Figure(Arc::new(figure)) })
    }
    fn outdated_by(&self, _before: &(), _now: &Map) -> bool {
        false
    }
}

struct MapCanvas {
    editor: Editor<MapArt>,
    paths: PathState<Map>,
    theme: PropTheme,
    tool: &'static (dyn Tool<Self> + Sync),
    /// While there is one, it gets every press.
    gizmo: Option<Gizmo>,
}

impl Editing for MapCanvas {
    type Art = MapArt;

    fn editor(&self) -> &Editor<MapArt> {
        &self.editor
    }
    fn editor_mut(&mut self) -> &mut Editor<MapArt> {
        &mut self.editor
    }
}

impl Arrange for MapCanvas {
    fn can_pick(&self, _id: Id) -> bool {
        true
    }
    fn translate(feature: &mut Feature, by: Vec2) {
        feature.transform(Affine::translate(by));
    }
}

impl PathCanvas for MapCanvas {
    fn paths(&self) -> &PathState<Map> {
        &self.paths
    }
    fn paths_mut(&mut self) -> &mut PathState<Map> {
        &mut self.paths
    }
    fn new_record(&mut self) -> Option<Feature> {
        Some(Feature::Trail(Geometry::Path(Path::default())))
    }
    fn show_vertices(&mut self) {
        self.tool = &VertexTool;
    }
    fn theme(&self) -> &PropTheme {
        &self.theme
    }
    fn snap_settings(&self) -> Option<SnapSettings> {
        Some(SnapSettings { reach: 8.0, grid_spacing: 10.0 })
    }
    fn snap_aids(&self) -> SnapAids {
        let features = &self.editor.document().features;
        let pin = |it: &Feature| if let Feature::Pin(at) = it { Some(*at) } else { None };
        SnapAids {
            records: features.iter().map(|(id, _)| id).collect(),
            anchors: features.iter().filter_map(|(_, it)| pin(it)).collect(),
            guides: Vec::new(),
            kinds: SnapKind::ALL.to_vec(),
        }
    }
}

struct Everything;

impl gizmo::Target<MapCanvas> for Everything {
    fn preview(&self, canvas: &mut MapCanvas, transform: Transform) -> bool {
        let ids: Vec<Id> = canvas.editor.document().features.iter().map(|(id, _)| id).collect();
        canvas.try_preview(|edit| {
            for id in ids {
                edit.record(id).unwrap().transform(transform.affine());
            }
        })
    }
    fn snap(&self, _canvas: &MapCanvas, wanted: Point, _pointer: &Pointer) -> (Point, Feedback) {
        (wanted, Feedback::default())
    }
    fn keeps_center(&self, _canvas: &MapCanvas) -> bool {
        false
    }
}

impl Workspace for MapCanvas {
    fn commands() -> Vec<Command<Self>> {
        Vec::new()
    }
    fn press(&mut self, pointer: &Pointer) -> Option<BoxedGesture<Self>> {
        match self.gizmo {
            Some(it) => gizmo::drag(it, it.grip_at(pointer)?, Everything).start(),
            None => self.tool.press(self, pointer),
        }
    }
    fn escape(&mut self) {
        pen::finish(self);
    }
    fn right_click(&mut self, _pointer: &Pointer) -> bool {
        false
    }
    fn backdrop(&self, _painter: &mut Painter) {}
    fn overlay(&self, _overlay: &mut Overlay) {}
    fn hint(&self) -> String {
        String::new()
    }
    fn name_of(&self, _id: Id) -> String {
        String::new()
    }
}

impl Panels for MapCanvas {
    fn side_panel(&mut self, _ui: &mut Ui) {}
    fn inspector(&mut self, _ui: &mut Ui) {}
    fn context_menu(&self) -> Vec<Vec<Action>> {
        Vec::new()
    }
}

impl Files for MapCanvas {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Map", icon: Icon::Map, extensions: &[] }
    }
    fn name(&self) -> &str {
        ""
    }
    fn saver(&self) -> Saver {
        unreachable!("no map is saved")
    }
    fn reloader(&self) -> Reloader {
        unreachable!("no map is read")
    }
    fn resolve_pending(&mut self, _keep: bool) {}
}

struct Bench {
    host: Host<MapCanvas>,
    now: Duration,
}

impl Bench {
    fn new(features: impl IntoIterator<Item = Feature>) -> Self {
        let map = Map { info: (), features: features.into_iter().collect() };
        let mut editor = Editor::new(map, MapArt, Framing { center: Point::ZERO, zoom: 1.0 });
        editor.camera.set_viewport(Rect::new(0.0, 0.0, 1000.0, 1000.0), 1.0);
        let (paths, theme) = (PathState::new(5, Jobs::new(|| {})), PropTheme::default());
        let canvas = MapCanvas { editor, paths, theme, tool: &PenTool, gizmo: None };
        Self { host: Host::new(canvas), now: Duration::ZERO }
    }

    fn send(&mut self, input: Input) {
        // Presses are too far apart to make a double click.
        self.now += Duration::from_secs(1);
        self.host.input(&input, self.now);
        self.host.settle(self.now);
    }

    fn move_to(&mut self, at: impl Into<Point>) {
        self.send(Input::PointerMoved(self.host.workspace.editor.camera.to_screen(at.into())));
    }

    fn drag(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        self.move_to(from);
        self.send(Input::Pressed(Button::Left));
        self.move_to(to);
        self.send(Input::Released(Button::Left));
    }

    fn points(&self) -> Vec<Point> {
        let features = self.host.workspace.editor.document().features.in_order();
        let paths = features.filter_map(|(_, it)| Some(it.geometry()?.as_path().into_owned()));
        paths.flat_map(|path| Vec::from_iter(path.nodes().map(|(_, node)| node.point))).collect()
    }
}

#[test]
fn the_pen_the_shape_tool_and_the_vertex_tool_edit_and_snap_on_any_document() {
    let pin = Point::new(101.234_567_89, -33.3);
    let mut bench = Bench::new([Feature::Pin(pin)]);
    for at in [(-198.0, 3.0), (-101.0, 102.0), (104.0, -30.0)] {
        bench.drag(at, at);
    }
    bench.send(Input::KeyDown { key: Key::Escape, text: None, repeat: false });
    let trail = [Point::new(-200.0, 0.0), Point::new(-100.0, 100.0), pin];
    assert_eq!(bench.points(), trail);

    bench.host.workspace.tool = &ShapeTool(Primitive::Line);
    bench.drag((-103.0, 103.0), (299.0, 301.0));
    assert_eq!(bench.points()[3..], [trail[1], Point::new(300.0, 300.0)]);

    // The pin is selected too, and has no vertices.
    bench.host.workspace.select_all();
    bench.host.workspace.tool = &VertexTool;
    bench.drag((300.0, 300.0), (98.0, -36.0));
    assert_eq!(bench.points()[3..], [trail[1], pin]);
    assert_eq!(bench.host.workspace.editor.steps().0, ["Pen", "Line", "Move Vertex"]);
    bench.host.workspace.editor.go_to(1);
    assert_eq!(bench.points(), trail);
}

#[test]
fn the_pencil_and_the_knife_work_on_any_document() {
    let mut bench = Bench::new([Feature::Pin(Point::new(0.0, 30.0))]);
    bench.host.workspace.tool = &PencilTool;
    bench.drag((-103.0, 3.0), (104.0, 3.0));
    bench.host.workspace.tool = &KnifeTool;
    bench.drag((1.0, -49.0), (-1.0, 61.0));
    assert_eq!(bench.points(), [-103.0, 0.0, 0.0, 104.0].map(|x| Point::new(x, 3.0)));
    assert_eq!(bench.host.workspace.editor.steps().0, ["Pencil", "Knife"]);
}

#[test]
fn a_turned_gizmo_resizes_along_its_own_axes() {
    let frame = OrientedBox { rect: Rect::new(-100.0, -40.0, 100.0, 40.0), angle: 0.6 };
    let at = |x: f64, y: f64| frame.to_document(Point::new(x, y));
    let plank = |right: f64, bottom: f64| {
        [at(-100.0, -40.0), at(right, -40.0), at(right, bottom), at(-100.0, bottom)]
    };
    for (resizing, from, to, expected) in [
        (Resizing::Free, at(100.0, 0.0), at(160.0, 25.0), plank(160.0, 40.0)),
        (Resizing::Free, at(100.0, 40.0), at(50.0, 90.0), plank(50.0, 90.0)),
        (Resizing::Proportional, at(100.0, 40.0), at(200.0, 80.0), plank(200.0, 80.0)),
        (Resizing::Panel { least_side: 16.0 }, at(0.0, 40.0), at(9.0, -90.0), plank(100.0, -24.0)),
    ] {
        let outline = Geometry::Path(Path::through(plank(100.0, 40.0), true));
        let mut bench = Bench::new([Feature::Trail(outline)]);
        let (turning, hit_areas) = (Turning::None, HitAreas::Tight);
        bench.host.workspace.gizmo = Some(Gizmo { frame, resizing, turning, hit_areas });
        bench.drag(from, to);
        for (point, expected) in bench.points().into_iter().zip(expected) {
            assert!(point.distance(expected) < 1e-9, "{resizing:?}: {point} is not {expected}");
        }
    }
}

#[test]
fn a_turned_gizmo_has_its_knob_and_cursors_turned_too() {
    let frame = OrientedBox { rect: Rect::new(-100.0, -40.0, 100.0, 40.0), angle: FRAC_PI_2 };
    let line = Geometry::Path(Path::through([Point::ZERO, Point::new(0.0, 100.0)], false));
    let mut bench = Bench::new([Feature::Trail(line)]);
    let (turning, hit_areas) = (Turning::Knob { rotation: FRAC_PI_2 }, HitAreas::Tight);
    bench.host.workspace.gizmo =
        Some(Gizmo { frame, resizing: Resizing::Free, turning, hit_areas });
    // The box's top now faces right, and its right side faces down.
    bench.drag((76.0, 0.0), (0.0, 76.0));
    assert!(bench.points()[1].distance(Point::new(-100.0, 0.0)) < 1e-9);
    bench.move_to((0.0, 100.0));
    bench.send(Input::Pressed(Button::Left));
    bench.move_to((0.0, 150.0));
    assert_eq!(bench.host.cursor(), Cursor::ResizeVertical);
}
