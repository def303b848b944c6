//! Times frames of the real app.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::app::{Desktop, Effect, Event, Headless, Update};
use crate::render::FrameStats;

/// Ignores all that the app asks for, except to quit with a failure.
#[derive(Default)]
pub(super) struct NoDesktop {
    pub failure: Option<String>,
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

pub(super) type Bench = Headless<NoDesktop>;

/// The time from an input to the finished frame, and the median of the work that it led to.
#[derive(Serialize)]
pub(super) struct Timing {
    median_ms: f64,
    p95_ms: f64,
    max_ms: f64,
    /// The median until the picture is settled, which with a great deal in view takes more frames.
    pub exact_ms: f64,
    world_pixels: u64,
    sky_pixels: u64,
    overlay_pixels: u64,
    gpu_draws: u64,
    gpu_bytes_sent: u64,
}

pub(super) fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e5).round() / 100.0
}

/// Times `frames` steps, each from a settled picture.
pub(super) fn time(app: &mut Bench, frames: u32, mut step: impl FnMut(&mut Bench, u32)) -> Timing {
    let samples: Vec<Sample> =
        (0..frames).map(|index| sample(app, true, |app| step(app, index))).collect();
    summary(&samples)
}

/// Times `step` and the frame that answers it. With `settles`, then draws until that is finished.
pub(super) fn sample(app: &mut Bench, settles: bool, step: impl FnOnce(&mut Bench)) -> Sample {
    let frame = |app: &mut Bench| {
        app.update();
        let stats = app.draw();
        app.renderer.finish();
        stats
    };
    let start = Instant::now();
    step(app);
    let (mut stats, shown) = (frame(app), start.elapsed());
    while settles && app.renderer.is_refining() {
        stats.add(frame(app));
    }
    Sample { stats, shown, exact: settles.then(|| start.elapsed()) }
}

pub(super) fn summary(samples: &[Sample]) -> Timing {
    let shown = |percent| milliseconds(percentile(samples.iter().map(|it| it.shown), percent));
    let median =
        |of: fn(&FrameStats) -> u64| percentile(samples.iter().map(|it| of(&it.stats)), 50);
    Timing {
        median_ms: shown(50),
        p95_ms: shown(95),
        max_ms: shown(100),
        exact_ms: milliseconds(percentile(samples.iter().filter_map(|it| it.exact), 50)),
        world_pixels: median(FrameStats::world_pixels),
        sky_pixels: median(FrameStats::sky_pixels),
        overlay_pixels: median(FrameStats::overlay_pixels),
        gpu_draws: median(|stats| stats.gpu.draws),
        gpu_bytes_sent: median(|stats| stats.gpu.bytes_sent),
    }
}

pub(super) struct Sample {
    stats: FrameStats,
    shown: Duration,
    exact: Option<Duration>,
}

fn percentile<T: Ord + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<T> = values.collect();
    let place = (values.len() * percent / 100).min(values.len() - 1);
    *values.select_nth_unstable(place).1
}
