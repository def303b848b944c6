//! Frames, picking and small edits in towns of three sizes: `cargo bench --bench frames`.
//!
//! These are the canvas alone, on vello-cpu at 1920 × 1080. `backlot bench` times the whole app.

#[path = "../tests/all/town.rs"]
pub mod town;

use std::time::Duration;

use backlot::internals::document::Framing;
use backlot::internals::editor::Editor;
use backlot::internals::graph::{Library, Probe, paint_sky};
use backlot::internals::motifs::{Finish, WallFinish};
use backlot::internals::paint::Painter;
use backlot::internals::render::{Frame, Renderer, RendererChoice};
use backlot::internals::stage::Settings;
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use kurbo::{Affine, Point, Rect, Vec2};

const WINDOW: Rect = Rect::new(0.0, 0.0, 1920.0, 1080.0);

struct Canvas {
    editor: Editor<Library>,
    renderer: Renderer,
    steps: u32,
}

impl Canvas {
    fn new(stage: backlot::internals::stage::Stage, library: Library) -> Self {
        let framing = stage.camera;
        let mut editor = Editor::new(stage, library, framing);
        editor.camera.set_viewport(WINDOW, 1.0);
        Self { editor, renderer: Renderer::new(RendererChoice::VelloCpu, None).unwrap(), steps: 0 }
    }

    /// One way and then the other.
    fn step(&mut self) -> Vec2 {
        self.steps += 1;
        Vec2::new(30.0, 15.0) * if self.steps.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    fn draw(&mut self) {
        let mut frame = Frame { width: 1920, height: 1080, ..Frame::default() };
        let (sky, view) = (self.editor.document().info.sky.into(), self.editor.camera.view());
        paint_sky(&mut Painter::new(&mut frame.sky, Affine::IDENTITY, WINDOW), &sky, &view);
        self.renderer.draw(&Frame { world: Some(self.editor.graph_view()), ..frame }).unwrap();
    }

    fn redraw(&mut self) {
        self.renderer.invalidate();
        self.draw();
    }

    fn pan(&mut self) {
        let by = self.step();
        self.editor.camera.pan(by);
        self.draw();
    }

    fn zoom_near(&mut self, zoom: f64) {
        self.steps += 1;
        let zoom = zoom * (1.0 + f64::from(self.steps % 100) / 200.0);
        self.editor.camera.set_framing(Framing { center: Point::ZERO, zoom });
        self.redraw();
    }

    fn pick(&self) -> Vec<backlot::internals::document::Id> {
        self.editor.graph().pick(Probe::around(Point::ZERO, 3.0, 8.0))
    }

    fn edit_and_undo(&mut self) {
        let id = self.pick()[0];
        self.editor
            .edit("Move", |edit| edit.record(id).unwrap().piece.translate((200.0, 0.0).into()));
        self.editor.undo();
        self.editor.graph_view();
    }
}

fn frames(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(&town::write_project(folder.path(), &town::town(1)));
    let mut group = criterion.benchmark_group("town");
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    for panels in [10_000, 100_000, 1_000_000] {
        let mut canvas = Canvas::new(town::town(panels), library.clone());
        let mut bench = |name: &str, canvas: &mut Canvas, run: fn(&mut Canvas)| {
            group.bench_function(BenchmarkId::new(name, panels), |bencher| {
                bencher.iter(|| run(canvas))
            });
        };
        bench("redraw", &mut canvas, Canvas::redraw);
        bench("pan", &mut canvas, Canvas::pan);
        bench("pick", &mut canvas, |canvas| drop(std::hint::black_box(canvas.pick())));
        bench("edit and undo", &mut canvas, Canvas::edit_and_undo);
        canvas.editor.camera.set_framing(Framing { center: Point::new(2.0, 2.0), zoom: 1e6 });
        bench("redraw at zoom 1e6", &mut canvas, Canvas::redraw);
        let all = canvas.editor.graph().bounds().unwrap();
        canvas.editor.camera.set_framing(Framing::fitting(all, WINDOW.size()));
        bench("redraw with all in view", &mut canvas, Canvas::redraw);
    }
    let mut huge = town::town(1);
    huge.objects =
        town::stage_of([town::wall(Point::ZERO, (1e7, 1e7), WallFinish::Brick, 0xB0553C)]).objects;
    let mut canvas = Canvas::new(huge, library);
    group.bench_function("redraw of one huge wall", |bencher| bencher.iter(|| canvas.redraw()));
}

/// The town with brick on every wall, and with a finish that is a prop.
fn finishes(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(&town::write_project(folder.path(), &town::town(1)));
    let stone = concat!(env!("CARGO_MANIFEST_DIR"), "/content/finishes/stone.prop");
    let mut group = criterion.benchmark_group("finish");
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    for (name, finish) in
        [("brick", WallFinish::Brick.into()), ("stone", Finish::Custom(stone.into()))]
    {
        let mut stage = town::town(10_000);
        let settings = Settings { wall_finish: Some(finish), ..Settings::default() };
        for id in Vec::from_iter(stage.objects.iter().map(|(id, _)| id)) {
            stage.objects.get_mut(id).unwrap().piece.apply(settings.clone());
        }
        let mut canvas = Canvas::new(stage, library.clone());
        for zoom in [0.03, 0.125, 0.5, 2.0] {
            let id = |work: &str| BenchmarkId::new(format!("{work} at zoom {zoom}"), name);
            canvas.editor.camera.set_framing(Framing { center: Point::ZERO, zoom });
            group.bench_function(id("redraw"), |bencher| bencher.iter(|| canvas.redraw()));
            // Zooming also makes the pictures of the tile, until they are all cached.
            group.bench_function(id("zoom"), |bencher| bencher.iter(|| canvas.zoom_near(zoom)));
        }
    }
}

criterion_group!(benches, frames, finishes);
criterion_main!(benches);
