//! An animation as one file: an animated PNG, a GIF, or a strip of its frames.

use std::io::Write;
use std::path::Path;

use kurbo::Size;

use super::film::Film;
use super::gif_palette::GifPalette;
use super::options::Exported;
use super::{Art, Options, PngOptions};
use crate::document::limits;
use crate::file::{Warning, write_atomically};
use crate::graph::View;
use crate::paint::Image;
use crate::render::{Renderer, encode_png, paste, straight_rgba};

/// Browsers slow down a GIF that is any faster.
const FASTEST_GIF: f64 = 50.0;
/// The limit on all the frames of a file together, so that an export ends, and fits in memory.
const MOST_PIXELS: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movie {
    AnimatedPng,
    Gif,
    /// Side by side, in as many rows as a picture's width calls for.
    Strip,
}

impl Movie {
    pub fn extension(self) -> &'static str {
        if self == Self::Gif { "gif" } else { "png" }
    }

    /// The number of frames at `rate` a second, or else at the animation's own rate.
    pub fn frame_count(self, film: &Film, rate: Option<f64>) -> Result<u32, String> {
        let rate = rate.unwrap_or(film.animation.frame_rate);
        film.count_at(if self == Self::Gif { rate.min(FASTEST_GIF) } else { rate })
    }

    /// Writes an animation of a prop as this kind of movie, for the table of exporters.
    pub(super) fn export(
        self,
        art: &Art,
        output: &Path,
        options: &Options,
    ) -> Exported<Vec<Warning>> {
        let Art::Prop(prop) = art else { return Err("only a prop has animations".into()) };
        let film = Film::new(prop, options.animation.as_deref())?;
        let count = self.frame_count(&film, None)?;
        let view = film.cropped(film.ink(film.times(count)), options.scale, options.png)?;
        self.write(&mut options.start_renderer()?, &film, view, count, output)?;
        Ok(Vec::new())
    }

    pub fn write(
        self,
        renderer: &mut Renderer,
        film: &Film,
        view: View,
        count: u32,
        output: &Path,
    ) -> Exported<()> {
        let size @ Size { width, height } = view.viewport.size();
        if size.area() * f64::from(count) > MOST_PIXELS {
            return Err(format!(
                "{count} frames of {width} x {height} are over the limit of 1,000,000,000 pixels"
            )
            .into());
        }
        let mut reel = Reel { renderer, film, view, count };
        let mut bytes = Vec::new();
        match self {
            Self::AnimatedPng => reel.animated_png(&mut bytes)?,
            Self::Gif => reel.gif(&mut bytes)?,
            Self::Strip => bytes = encode_png(&reel.strip()?),
        }
        Ok(write_atomically(output, |file| file.write_all(&bytes))?)
    }
}

/// The frames of a film, each drawn when it is wanted.
struct Reel<'a> {
    renderer: &'a mut Renderer,
    film: &'a Film<'a>,
    view: View,
    count: u32,
}

impl Reel<'_> {
    fn size(&self) -> [u32; 2] {
        [self.view.viewport.width(), self.view.viewport.height()].map(|side| side as u32)
    }

    fn frames(&mut self) -> impl Iterator<Item = Exported<Image>> {
        self.film.times(self.count).map(|time| self.film.frame(self.renderer, self.view, time))
    }

    /// How long each frame shows, in ticks of a clock. The rounding does not add up.
    fn delays(&self, ticks_a_second: f64) -> impl Iterator<Item = u16> + use<> {
        let interval = self.film.interval(self.count) * ticks_a_second;
        let start = move |frame: u32| (f64::from(frame) * interval).round();
        (0..self.count).map(move |frame| (start(frame + 1) - start(frame)) as u16)
    }

    fn animated_png(&mut self, out: impl Write) -> Exported<()> {
        let [width, height] = self.size();
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgba);
        // 0 is for ever.
        encoder.set_animated(self.count, self.film.ends().into())?;
        let mut writer = encoder.write_header()?;
        for (delay, frame) in self.delays(1000.0).zip(self.frames()) {
            writer.set_frame_delay(delay, 1000)?;
            writer.write_image_data(&straight_rgba(&frame?))?;
        }
        Ok(writer.finish()?)
    }

    /// Every frame is drawn twice, as one palette must serve them all, or they would flicker.
    fn gif(&mut self, out: impl Write) -> Exported<()> {
        let palette = GifPalette::of(self.frames())?;
        let [width, height] = self.size().map(|side| side as u16);
        let mut encoder = gif::Encoder::new(out, width, height, palette.colors())?;
        if !self.film.ends() {
            encoder.set_repeat(gif::Repeat::Infinite)?;
        }
        for (delay, frame) in self.delays(100.0).zip(self.frames()) {
            let buffer = palette.indices(&frame?).into();
            encoder.write_frame(&gif::Frame {
                width,
                height,
                delay,
                buffer,
                ..Default::default()
            })?;
        }
        encoder.into_inner()?;
        Ok(())
    }

    fn strip(&mut self) -> Exported<Image> {
        let [width, height] = self.size();
        let columns = self.count.min(limits::PICTURE_SIDE / width);
        let [all_width, all_height] = [columns * width, self.count.div_ceil(columns) * height];
        PngOptions::check_size(Size::new(all_width.into(), all_height.into()))?;
        let row_bytes = all_width as usize * 4;
        let mut rgba = vec![0; row_bytes * all_height as usize];
        for (place, frame) in (0..).zip(self.frames()) {
            let (x, y) = (place % columns * width, place / columns * height);
            paste(&frame?, &mut rgba, row_bytes, x as usize, y as usize);
        }
        Ok(Image::new(all_width, all_height, rgba))
    }
}
