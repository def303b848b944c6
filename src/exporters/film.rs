//! Pictures of one animation of a prop.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::PngOptions;
use super::options::Exported;
use crate::document::Framing;
use crate::file::fault::excerpt;
use crate::geometry::union_of;
use crate::graph::{Graph, Posed, Puppet, View, Visual};
use crate::paint::Image;
use crate::prop::{Animation, Prop, Repeat};
use crate::render::{Renderer, Sprite, glow_halo, snapshot};

/// A minute at 60 frames a second.
pub const MOST_FRAMES: u32 = 3600;

pub struct Film<'a> {
    pub animation: &'a Animation,
    puppet: Arc<Puppet>,
    origin: Point,
}

impl<'a> Film<'a> {
    /// A film of the animation `name`, or without one of the prop's first.
    pub fn new(prop: &'a Prop, name: Option<&str>) -> Result<Self, String> {
        let all = &prop.info.animations;
        let first = all.first().ok_or("the prop has no animations")?;
        let animation =
            name.map_or(Some(first), |name| prop.info.animation(name)).ok_or_else(|| {
                let names = Vec::from_iter(all.iter().take(20).map(|it| excerpt(&it.name)));
                let name = excerpt(name.unwrap_or_default());
                format!("the prop has no animation \"{name}\"; it has {}", names.join(", "))
            })?;
        Ok(Self { animation, puppet: Arc::new(Puppet::new(prop)), origin: prop.info.origin })
    }

    /// How many frames it takes at `rate` a second to come round, or to end.
    pub fn count_at(&self, rate: f64) -> Result<u32, String> {
        let count = (self.animation.period() * rate).round().max(1.0) + f64::from(self.ends());
        if count > MOST_FRAMES.into() {
            return Err(format!("that would be {count} frames, over the limit of {MOST_FRAMES}"));
        }
        Ok(count as u32)
    }

    /// Whether it has a last pose, besides the one that it starts with.
    pub fn ends(&self) -> bool {
        self.animation.repeat == Repeat::Once
    }

    /// The seconds from each of `count` frames to the next.
    pub fn interval(&self, count: u32) -> f64 {
        self.animation.period() / f64::from((count - u32::from(self.ends())).max(1))
    }

    /// The times of `count` evenly spaced frames. None falls a rounding error short of a key.
    pub fn times(&self, count: u32) -> impl Iterator<Item = f64> + use<> {
        let interval = self.interval(count);
        (0..count).map(move |frame| f64::from(frame) * interval * (1.0 + 1e-12))
    }

    fn posed(&self, time: f64) -> Posed {
        let pose = self.puppet.rig().pose(self.animation, self.animation.playhead(time));
        Posed::new(self.puppet.clone(), &pose)
    }

    /// Around all that it draws at `times`, with its glow.
    pub fn ink(&self, times: impl Iterator<Item = f64>) -> Option<Rect> {
        union_of(times.filter_map(|time| {
            let posed = self.posed(time);
            let halo = if posed.glows() { glow_halo() } else { 0.0 };
            Some(posed.tight_bounds()?.inflate(halo, halo))
        }))
    }

    /// A view that is cropped to `ink`, as a PNG of the prop at rest is.
    pub fn cropped(&self, ink: Option<Rect>, scale: f64, png: PngOptions) -> Result<View, String> {
        let ink = ink.unwrap_or(Rect::from_points(self.origin, self.origin));
        let (center, size, scale) = if png.has_size() {
            let (scale, size) = png.fit(ink.size())?;
            (ink.center(), size, scale)
        } else {
            // The origin stays on the corner of a pixel.
            let pixels = (ink - self.origin.to_vec2()).scale_from_origin(scale).expand();
            let pixels = pixels.with_size(pixels.size().max((1.0, 1.0).into()));
            (self.origin + pixels.center().to_vec2() / scale, pixels.size(), scale)
        };
        let size = size + Vec2::splat(2.0 * f64::from(png.padding)).to_size();
        PngOptions::check_size(size)?;
        Ok(View {
            framing: Framing { center, zoom: 1.0 },
            viewport: size.to_rect(),
            pixel_ratio: scale,
        })
    }

    /// The frame at `time`, cropped to its own ink.
    pub fn sprite(&self, renderer: &mut Renderer, time: f64, scale: f64) -> Exported<Sprite> {
        let view = self.cropped(self.ink([time].into_iter()), scale, PngOptions::default())?;
        let origin = (view.transform() * self.origin).round();
        Ok(Sprite { image: self.frame(renderer, view, time)?, origin })
    }

    /// A picture on transparency, `time` seconds after the animation started.
    pub fn frame(&self, renderer: &mut Renderer, view: View, time: f64) -> Exported<Image> {
        let posed = self.posed(time);
        let graph = Graph::of_visual(posed.bounds().unwrap_or_default(), Arc::new(posed));
        Ok(snapshot(renderer, &graph, view, |_| {})?)
    }
}
