//! Times each renderer off screen, on a street like those that users draw.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use kurbo::{Point, Rect};
use serde_json::json;

use super::backend::Result;
use super::choosing::{RendererChoice, Timings, Trials};
use super::gpu::{Adapter, VideoMemory};
use super::{Frame, GraphView, RenderError, Renderer};
use crate::document::Framing;
use crate::graph::{Graph, Library, View};
use crate::stage::parse_stage;

const WIDTH: u32 = 1920;
const HEIGHT: u32 = 1080;
/// Rounds go on for this long, or until there are `MOST_ROUNDS`.
const ENOUGH: Duration = Duration::from_millis(1500);
const MOST_ROUNDS: u32 = 15;
/// A round is left unfinished after this, and counts as the time that it took until then.
const LONGEST_ROUND: Duration = Duration::from_secs(5);

const ART: [&str; 6] = [
    include_str!("../../content/props/oak_tree.prop"),
    include_str!("../../content/props/cottage.prop"),
    include_str!("../../content/props/rose_bush.prop"),
    include_str!("../../content/props/blossom_tree.prop"),
    include_str!("../../content/props/townhouse.prop"),
    include_str!("../../content/props/car.prop"),
];

/// What came of a trial.
pub struct Verdict {
    pub adapter: String,
    /// The milliseconds of a round on each renderer, or why it was left out.
    pub outcomes: Vec<(RendererChoice, Result<f64>)>,
    /// What `auto` takes from now on.
    pub chosen: RendererChoice,
}

/// Tries the adapter of this identity, or else the best one, and keeps the timings in `cache`.
pub fn run_trial(
    cache: &Path,
    adapter: Option<&str>,
) -> std::result::Result<Verdict, Box<dyn Error>> {
    let adapter = match adapter {
        Some(identity) => identity.to_owned(),
        None => Adapter::find(None)?.identity(),
    };
    // The record is kept at every step, so a driver that crashes or hangs is not tried on each
    // start. The likeliest to do so comes last.
    let (mut timings, mut outcomes) = (Timings::default(), Vec::new());
    Trials::keep(cache, &adapter, &timings)?;
    let kind = Adapter::find_again(&adapter)?.kind();
    let street = street()?;
    for choice in [RendererChoice::VelloCpu, RendererChoice::VelloGpu, RendererChoice::Vello] {
        let outcome = start(choice, &adapter).and_then(|renderer| time(renderer, &street));
        if let Ok(milliseconds) = outcome {
            timings.set(choice, milliseconds);
            Trials::keep(cache, &adapter, &timings)?;
        }
        outcomes.push((choice, outcome));
    }
    Ok(Verdict { adapter, outcomes, chosen: timings.choose(kind, || true) })
}

fn start(choice: RendererChoice, adapter: &str) -> Result<Renderer> {
    let found = Adapter::find_again(adapter)?;
    if choice == RendererChoice::Vello {
        if found.compiles_slowly() {
            return Err(RenderError::of("Direct3D would compile its shaders at every start"));
        }
        VideoMemory::check(adapter)?;
    }
    Renderer::on(found, choice)
}

/// The median milliseconds of a round. The first is not counted: it compiles shaders.
fn time(mut renderer: Renderer, street: &Graph) -> Result<f64> {
    round(&mut renderer, street, 0)?;
    let (start, mut times) = (Instant::now(), Vec::new());
    for number in (1..=MOST_ROUNDS).take_while(|number| *number == 1 || start.elapsed() < ENOUGH) {
        times.push(round(&mut renderer, street, number)?);
    }
    times.sort_unstable();
    Ok(times[times.len() / 2].as_secs_f64() * 1000.0)
}

/// A zoom step and two pan steps, first with hundreds of props in view and then with a few. Each
/// is drawn until it is exact, and no two rounds have the same zoom.
fn round(renderer: &mut Renderer, graph: &Graph, number: u32) -> Result<Duration> {
    let (start, viewport) = (Instant::now(), Rect::new(0.0, 0.0, WIDTH.into(), HEIGHT.into()));
    for zoom in [0.06, 0.5].map(|zoom| zoom * (1.0 + 0.03 * f64::from(number))) {
        for pixels in [0.0, 40.0, 80.0] {
            let framing = Framing { center: Point::new(pixels / zoom, 0.0), zoom };
            let view = View { framing, viewport, pixel_ratio: 1.0 };
            let world = Some(GraphView { graph, view, damage: Vec::new() });
            let frame = Frame { width: WIDTH, height: HEIGHT, world, ..Frame::default() };
            while start.elapsed() < LONGEST_ROUND {
                renderer.draw(&frame)?;
                renderer.finish();
                if let Some(fallen_back) = renderer.take_notices().into_iter().next() {
                    return Err(RenderError(fallen_back));
                }
                if !renderer.is_refining() {
                    break;
                }
            }
        }
    }
    Ok(start.elapsed())
}

/// Rows of the built-in props that overlap, loaded as any stage's are.
fn street() -> std::result::Result<Graph, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    for (index, text) in ART.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.prop")), text)?;
    }
    let placed = |index: usize| {
        let (column, row) = ((index % 29) as f64, (index / 29) as f64);
        let scale = 0.7 + 0.1 * (index % 5) as f64;
        json!({
            "file_id": format!("art_{index}"), "type": "scenery_artwork", "depth": "near",
            "asset_id": format!("{}.prop", index % ART.len()), "display_name": "Art",
            "position": {"x": (column - 14.0) * 1200.0, "y": (row - 8.0) * 1100.0},
            "rotation": 0, "scale": {"x": scale, "y": scale},
        })
    };
    let objects: Vec<_> = (0..29 * 19).map(placed).collect();
    let text = json!({"version": "1.5", "scene_name": "Trial", "objects": objects}).to_string();
    let file = folder.path().join("trial.scene");
    let (stage, mut library) = (parse_stage(text.as_bytes(), &file)?.value, Library::new(&file));
    let graph = Graph::new(&mut library, &stage);
    match library.missing().first() {
        Some((_, cause)) => Err((*cause).into()),
        None => Ok(graph),
    }
}
