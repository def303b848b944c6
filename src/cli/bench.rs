//! `backlot bench`: a scripted redraw, pan, zoom and drag through the real app, without a window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use kurbo::{Size, Vec2};
use serde::Serialize;

use super::output::{Outcome, print};
use super::values::{self, RendererOption};
use crate::app::{Desktop, Effect, Event, Headless, Update};
use crate::document::Named;
use crate::editor::Action;
use crate::render::FrameStats;
use crate::ui::{Button, Input, Key, Role, Shortcut};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A prop or a stage. It is not changed
    file: PathBuf,
    /// Of the window, in pixels
    #[arg(long, value_name = "WxH", value_parser = values::size, default_value = "1920x1080")]
    size: Size,
    /// Pixels per unit [default: as the file opens]
    #[arg(long, value_name = "Z", value_parser = values::zoom, allow_hyphen_values = true)]
    zoom: Option<f64>,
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
    /// `None` if nothing that can be dragged was found near the middle.
    drag_step: Option<Timing>,
    idle_frames: usize,
    video_bytes: u64,
}

/// The time from an input to the finished frame, and the median of one frame's work.
#[derive(Serialize)]
struct Timing {
    median_ms: f64,
    p95_ms: f64,
    max_ms: f64,
    /// The median until the picture is exact, which with a great deal in view takes more frames.
    exact_ms: f64,
    world_pixels: u64,
    sky_pixels: u64,
    overlay_pixels: u64,
    gpu_draws: u64,
    gpu_bytes_sent: u64,
}

/// Ignores all that the app asks for, except to quit with a failure.
#[derive(Default)]
struct NoDesktop {
    failure: Option<String>,
}

impl Desktop for NoDesktop {
    fn follow(&mut self, update: Update) -> Vec<Event> {
        for effect in update.effects {
            if let Effect::Quit(failure) = effect {
                self.failure = failure;
            }
        }
        Vec::new()
    }
}

type Bench = Headless<NoDesktop>;

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let user = tempfile::tempdir()?;
    let mut app = Headless::new(user.path(), arguments.renderer.start()?, NoDesktop::default());
    app.resize(arguments.size.width as u32, arguments.size.height as u32, 1.0);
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
    let framing = app.camera().framing();
    let zoom = arguments.zoom.unwrap_or(framing.zoom);
    app.look_at(framing.center, zoom);
    let first_frame_ms = time(&mut app, 1, |_, _| {}).exact_ms;

    let frames = arguments.frames;
    let report = Report {
        full_redraw: time(&mut app, frames, |app, _| app.renderer.invalidate()),
        pan_step: pan(&mut app, frames),
        zoom_step: wheel(&mut app, frames),
        drag_step: drag(&mut app, frames),
        idle_frames: idle(&mut app, frames),
        video_bytes: app.renderer.video_bytes(),
        renderer: app.renderer.running().id(),
        adapter: app.renderer.adapter(),
        window: [arguments.size.width, arguments.size.height],
        canvas: [app.camera().viewport().width(), app.camera().viewport().height()],
        zoom,
        open_ms,
        first_frame_ms,
    };
    print(serde_json::to_string_pretty(&report)?)?;
    Ok(ExitCode::SUCCESS)
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e5).round() / 100.0
}

fn time(app: &mut Bench, frames: u32, mut step: impl FnMut(&mut Bench, u32)) -> Timing {
    let frame = |app: &mut Bench| {
        app.update();
        let stats = app.draw();
        app.renderer.finish();
        stats
    };
    let samples: Vec<Sample> = (0..frames)
        .map(|index| {
            let start = Instant::now();
            step(app, index);
            let (stats, shown) = (frame(app), start.elapsed());
            while app.renderer.is_refining() {
                frame(app);
            }
            Sample { stats, shown, exact: start.elapsed() }
        })
        .collect();
    let shown = |percent| milliseconds(percentile(&samples, percent, |sample| sample.shown));
    let median = |of: fn(&FrameStats) -> u64| percentile(&samples, 50, |sample| of(&sample.stats));
    Timing {
        median_ms: shown(50),
        p95_ms: shown(95),
        max_ms: shown(100),
        exact_ms: milliseconds(percentile(&samples, 50, |sample| sample.exact)),
        world_pixels: median(FrameStats::world_pixels),
        sky_pixels: median(FrameStats::sky_pixels),
        overlay_pixels: median(FrameStats::overlay_pixels),
        gpu_draws: median(|stats| stats.gpu.draws),
        gpu_bytes_sent: median(|stats| stats.gpu.bytes_sent),
    }
}

struct Sample {
    stats: FrameStats,
    shown: Duration,
    exact: Duration,
}

fn percentile<T: Ord + Copy>(samples: &[Sample], percent: usize, of: impl Fn(&Sample) -> T) -> T {
    let mut values: Vec<T> = samples.iter().map(of).collect();
    *values.select_nth_unstable((samples.len() * percent / 100).min(samples.len() - 1)).1
}

/// A path that goes out and back in steps of 30 by 15 pixels, so that the pointer stays on the canvas.
fn to_and_fro(frame: u32) -> Vec2 {
    Vec2::new(30.0, 15.0) * f64::from((frame % 16 + 1).min(15 - frame % 16))
}

/// Times moves with a button held, from wherever the pointer is.
fn hold(app: &mut Bench, button: Button, frames: u32) -> Timing {
    let from =
        app.pane().pointer().map_or(app.camera().viewport().center(), |pointer| pointer.screen);
    app.send(Input::Pressed(button));
    app.draw();
    time(app, frames, |app, frame| {
        app.queue(Event::Input(Input::PointerMoved(from + to_and_fro(frame))))
    })
}

fn pan(app: &mut Bench, frames: u32) -> Timing {
    let middle = app.camera().viewport().center().round();
    app.send(Input::PointerMoved(middle));
    let timing = hold(app, Button::Middle, frames);
    app.send(Input::PointerMoved(middle));
    app.send(Input::Released(Button::Middle));
    timing
}

fn wheel(app: &mut Bench, frames: u32) -> Timing {
    let notch = |frame: u32| Vec2::new(0.0, if frame.is_multiple_of(2) { 1.0 } else { -1.0 });
    time(app, frames.next_multiple_of(2), |app, frame| {
        app.queue(Event::Input(Input::Wheel(notch(frame))))
    })
}

/// Drags the first thing that a click near the middle selects: scenery, on a stage.
fn drag(app: &mut Bench, frames: u32) -> Option<Timing> {
    if app.commands().iter().any(|command| command.action == Action::EditScenery) {
        app.press(Shortcut::plain('s'));
    }
    let middle = app.camera().viewport().center().round();
    (0..200)
        .map(|turn| middle + (Vec2::from_angle(f64::from(turn) * 2.4) * f64::from(turn)).round())
        .find(|point| {
            app.wait(Duration::from_secs(1));
            app.send(Input::PointerMoved(*point));
            app.send(Input::Pressed(Button::Left));
            app.send(Input::Released(Button::Left));
            !app.pane().described_selection().is_empty()
        })?;
    app.wait(Duration::from_secs(1));
    let timing = hold(app, Button::Left, frames);
    app.press(Key::Escape);
    app.send(Input::Released(Button::Left));
    Some(timing)
}

/// How many frames show anything new while nothing happens.
fn idle(app: &mut Bench, frames: u32) -> usize {
    app.wait(Duration::from_secs(30));
    app.draw();
    let mut presents = || {
        app.wait(Duration::from_millis(100));
        app.update();
        app.draw().presented
    };
    (0..frames).filter(|_| presents()).count()
}
