//! `backlot bench`: a scripted redraw, pan, zoom and drag through the real app, without a window.

mod parts;
mod timing;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use kurbo::Size;
use serde::Serialize;

use self::timing::{Bench, NoDesktop, Timing, milliseconds, time};
use super::output::{Outcome, print};
use super::values::{self, RendererOption};
use crate::app::Headless;
use crate::document::Named;
use crate::render::{PixelRect, RenderError, Renderer};
use crate::ui::{Key, Role};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A prop or a stage. It is not changed
    file: PathBuf,
    /// The size of the window, in pixels
    #[arg(long, value_name = "WxH", value_parser = values::size, default_value = "1920x1080")]
    size: Size,
    /// Pixels per unit [default: as the file opens]
    #[arg(long, value_name = "Z", value_parser = values::zoom, allow_hyphen_values = true)]
    zoom: Option<f64>,
    /// Begin with all of the document in view
    #[arg(long, conflicts_with = "zoom")]
    frame_all: bool,
    /// Time frames of Play too, with the stickman walking
    #[arg(long)]
    play: bool,
    /// Hide the side panels, so that the canvas has nearly all of the window
    #[arg(long)]
    no_panels: bool,
    /// Frames to time in each part
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    frames: u32,
    #[command(flatten)]
    renderer: RendererOption,
}

#[derive(Serialize)]
struct Report {
    renderer: &'static str,
    adapter: String,
    window: [f64; 2],
    canvas: [f64; 2],
    zoom: f64,
    open_ms: f64,
    first_frame_ms: f64,
    full_redraw: Timing,
    pan_step: Timing,
    zoom_step: Timing,
    zoom_sweep: Timing,
    frame_all: Timing,
    /// `None` if nothing that can be dragged was found near the middle.
    drag_step: Option<Timing>,
    idle_frames: usize,
    video_bytes: u64,
    cached_bytes: usize,
    peak_bytes: Option<u64>,
    error_of_255: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    play_frame: Option<Timing>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let user = tempfile::tempdir()?;
    let mut app = Headless::new(user.path(), arguments.renderer.start()?, NoDesktop::default());
    app.resize(arguments.size.width as u32, arguments.size.height as u32, 1.0);
    app.renderer.set_budget(Renderer::BUDGET);
    let opening = Instant::now();
    app.start(Some(&std::path::absolute(&arguments.file)?));
    let open_ms = milliseconds(opening.elapsed());
    if let Some(failure) = app.desktop.failure.take() {
        return Err(failure.into());
    }
    while app.accessibility().nodes.iter().any(|(_, node)| node.role() == Role::Dialog) {
        app.press(Key::Escape);
    }
    if arguments.no_panels {
        app.press(Key::Function(7));
        app.press(Key::Function(8));
    }
    if arguments.frame_all {
        parts::show_all(&mut app);
    }
    let framing = app.camera().framing();
    let zoom = arguments.zoom.unwrap_or(framing.zoom);
    app.look_at(framing.center, zoom);
    let first_frame_ms = time(&mut app, 1, |_, _| {}).exact_ms;

    let frames = arguments.frames;
    let report = Report {
        full_redraw: time(&mut app, frames, |app, _| app.renderer.invalidate()),
        pan_step: parts::pan(rested(&mut app), frames),
        zoom_step: parts::wheel(rested(&mut app), frames),
        zoom_sweep: parts::sweep(rested(&mut app)),
        frame_all: parts::frame_all(rested(&mut app), frames),
        drag_step: parts::drag(rested(&mut app), frames),
        idle_frames: parts::idle(rested(&mut app), frames),
        video_bytes: app.renderer.video_bytes(),
        cached_bytes: app.renderer.cached_bytes(),
        peak_bytes: peak_bytes(),
        error_of_255: error(&mut app)?,
        renderer: app.renderer.running().id(),
        adapter: app.renderer.adapter(),
        window: [arguments.size.width, arguments.size.height],
        canvas: [app.camera().viewport().width(), app.camera().viewport().height()],
        zoom,
        open_ms,
        first_frame_ms,
        play_frame: arguments.play.then(|| parts::play(&mut app, frames)),
    };
    print(serde_json::to_string_pretty(&report)?)?;
    Ok(ExitCode::SUCCESS)
}

/// Each gesture begins as it would after a pause.
fn rested(app: &mut Bench) -> &mut Bench {
    app.rest();
    app
}

/// The mean difference of the canvas's colours from those of an exact picture.
fn error(app: &mut Bench) -> Result<f64, RenderError> {
    app.rest();
    let (settled, exact) = (app.renderer.read()?, app.exact_picture()?);
    let canvas = PixelRect::around(app.camera().view().viewport);
    let pixels = (canvas.y0..canvas.y1).flat_map(|y| (canvas.x0..canvas.x1).map(move |x| (x, y)));
    let difference = |(x, y): (i32, i32)| {
        let [a, b] = [&settled, &exact].map(|image| image.pixel(x as u32, y as u32));
        (0..3).map(|channel| f64::from(a[channel].abs_diff(b[channel]))).sum::<f64>() / 3.0
    };
    let mean = pixels.map(difference).sum::<f64>() / canvas.area().max(1) as f64;
    Ok((mean * 100.0).round() / 100.0)
}

/// The most memory that this process has had, where the system tells.
fn peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}
