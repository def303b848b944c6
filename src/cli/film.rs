//! The options of `backlot render` that draw an animation.

use std::path::Path;

use kurbo::Rect;

use crate::document::limits;
use crate::exporters::{Film, MOST_FRAMES, Movie, PngOptions};
use crate::file::write_atomically;
use crate::graph::View;
use crate::prop::Prop;
use crate::render::{Renderer, encode_png};

/// The longer side of a frame of a strip, unless another is asked for.
const STRIP_SIDE: u32 = 256;
const STRIP_PADDING: u32 = 4;

#[derive(clap::Args)]
pub(super) struct FilmOptions {
    /// Which of a prop's animations to draw [default: the first]. Without --time, all of it is
    /// written, as an animated PNG or GIF
    #[arg(long, value_name = "NAME")]
    animation: Option<String>,
    /// Draws the moment this long after the animation, or the stage, started
    #[arg(long, value_name = "SECONDS", value_parser = time, allow_hyphen_values = true)]
    pub time: Option<f64>,
    /// Draws this many frames of the animation side by side
    #[arg(long, value_name = "N", conflicts_with = "time",
        value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_FRAMES)))]
    strip: Option<u32>,
    /// Frames a second of an animated PNG or GIF [default: the animation's own]
    #[arg(long, value_name = "N", conflicts_with_all = ["time", "strip"], value_parser = rate)]
    fps: Option<f64>,
}

/// How the frames are framed. A function gives the view that holds some ink.
pub(super) enum Shot<'a> {
    /// Cropped to the ink, at this scale. Every moment has the same crop, so that pictures line up.
    Cropped(f64, PngOptions),
    Framed(&'a dyn Fn(Option<Rect>) -> View),
    /// Nothing was asked for.
    Usual(&'a dyn Fn(Option<Rect>) -> View),
}

fn is_gif(output: &Path) -> bool {
    output.extension().is_some_and(|it| it.eq_ignore_ascii_case(Movie::Gif.extension()))
}

impl FilmOptions {
    pub fn is_wanted(&self, output: &Path) -> bool {
        self.time.is_some() || !self.is_one_moment(output)
    }

    /// Whether nothing but a time is asked for, if that.
    pub fn is_one_moment(&self, output: &Path) -> bool {
        self.animation.is_none() && self.strip.is_none() && self.fps.is_none() && !is_gif(output)
    }

    pub fn write(
        &self,
        renderer: &mut Renderer,
        prop: &Prop,
        shot: Shot,
        output: &Path,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let film = Film::new(prop, self.animation.as_deref())?;
        let movie = match (is_gif(output), self.strip) {
            (true, None) if self.time.is_none() => Movie::Gif,
            (true, _) => return Err("one moment, or a strip, is a PNG and not a GIF".into()),
            (false, Some(_)) => Movie::Strip,
            (false, None) => Movie::AnimatedPng,
        };
        let count = self.strip.map_or_else(|| movie.frame_count(&film, self.fps), Ok);
        // A long animation cannot be written whole, but each of its moments can.
        let count = if self.time.is_some() { count.unwrap_or(MOST_FRAMES) } else { count? };
        let whole_ink = || film.ink(film.times(count).chain(self.time));
        let view = match shot {
            Shot::Cropped(scale, png) => film.cropped(whole_ink(), scale, png)?,
            Shot::Usual(_) if movie == Movie::Strip => {
                let ink = whole_ink();
                let is_wide = ink.is_some_and(|it| it.width() > it.height());
                let [width, height] = [is_wide, !is_wide].map(|it| it.then_some(STRIP_SIDE));
                film.cropped(
                    ink,
                    1.0,
                    PngOptions { width, height, padding: STRIP_PADDING, parts: false },
                )?
            }
            Shot::Framed(view) | Shot::Usual(view) => match self.time {
                Some(time) => view(film.ink([time].into_iter())),
                None => view(whole_ink()),
            },
        };
        let Some(time) = self.time else {
            return movie.write(renderer, &film, view, count, output);
        };
        let png = encode_png(&film.frame(renderer, view, time)?);
        Ok(write_atomically(output, |file| file.write_all(&png))?)
    }
}

fn time(text: &str) -> Result<f64, String> {
    let seconds = text.trim().parse().ok().filter(|it| limits::COORDINATE.contains(it));
    seconds.ok_or_else(|| "expected a number of seconds within ±1e9, such as 0.25".to_owned())
}

fn rate(text: &str) -> Result<f64, String> {
    let rate = text.trim().parse().ok().filter(|it| (0.1..=240.0).contains(it));
    rate.ok_or_else(|| "expected a number from 0.1 to 240".to_owned())
}
