//! A sky of the user's own: a gradient, and props that repeat or drift in front of it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::Layer;
use crate::paint::Color;
use crate::property::Property;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnSky {
    /// Evenly spaced from the top of the screen to the bottom. There are at least two.
    pub colors: Vec<Color>,
    /// Back to front.
    pub props: Vec<SkyProp>,
}

impl OwnSky {
    pub const MOST_COLORS: usize = 8;
    pub const MOST_PROPS: usize = 64;
    /// How many units of the sky a screen is high, whatever its size and the camera's zoom.
    pub const SCREEN_HEIGHT: f64 = 2160.0;

    pub fn properties() -> Vec<Property<Self>> {
        const LABELS: [&str; OwnSky::MOST_COLORS] = [
            "Top colour",
            "Colour 2",
            "Colour 3",
            "Colour 4",
            "Colour 5",
            "Colour 6",
            "Colour 7",
            "Colour 8",
        ];
        let row = |(index, label): (usize, &'static str)| {
            let get = move |it: &Self| it.colors.get(index).copied();
            Property::color(label, get, move |it, color| {
                it.colors[index] = Color { a: 255, ..color }
            })
        };
        LABELS.into_iter().enumerate().map(row).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkyProp {
    pub asset: Arc<str>,
    /// From the middle of the screen, while the camera is at the stage's origin.
    pub position: Point,
    pub scale: f64,
    pub parallax: Vec2,
    /// From one copy to the next on its right. With 0 there is only one.
    pub repeat: f64,
    /// Units a second, to the right.
    pub drift: f64,
}

impl SkyProp {
    pub const SCALES: RangeInclusive<f64> = 0.01..=100.0;
    /// Copies that are any closer than a screen over this many are thinned out.
    const MOST_COPIES: f64 = 64.0;

    pub fn new(asset: Arc<str>) -> Self {
        let (position, parallax) = (Point::ZERO, Vec2::ZERO);
        Self { asset, position, scale: 1.0, parallax, repeat: 0.0, drift: 0.0 }
    }

    /// From the prop to the pixels of a `screen`, for each copy that may show there. `bounds` are the
    /// prop's own, and `seconds` count from the start of play.
    pub fn copies(&self, bounds: Rect, screen: Size, camera: Point, seconds: f64) -> Vec<Affine> {
        let pixels = screen.height / OwnSky::SCREEN_HEIGHT;
        let passed = Vec2::new(camera.x * self.parallax.x, camera.y * self.parallax.y);
        let first = self.position - passed + Vec2::new(self.drift * seconds, 0.0);
        let to_screen = |x: f64| {
            let origin = screen.to_vec2() / 2.0 + Vec2::new(x, first.y) * pixels;
            Affine::scale(self.scale * pixels).then_translate(origin.round())
        };
        if self.repeat == 0.0 {
            return vec![to_screen(first.x)];
        }
        let half = screen.width / pixels / 2.0;
        let (left, right) = (-half - bounds.x1 * self.scale, half - bounds.x0 * self.scale);
        let pitch = self.repeat * ((right - left) / self.repeat / Self::MOST_COPIES).ceil();
        let leftmost = left + (first.x - left).rem_euclid(pitch);
        let places =
            (0..=Self::MOST_COPIES as u32).map(|index| leftmost + pitch * f64::from(index));
        places.take_while(|x| *x < right).map(to_screen).collect()
    }

    pub fn properties() -> [Property<Self>; 5] {
        let number = |label, field: fn(&mut Self) -> &mut f64| {
            let get = move |it: &Self| Some(*field(&mut it.clone()));
            Property::number(label, get, move |it, value| *field(it) = value)
        };
        [
            Property::row(
                "Position",
                [number("X", |it| &mut it.position.x), number("Y", |it| &mut it.position.y)],
            ),
            number("Scale", |it| &mut it.scale).range(Self::SCALES).step(0.01),
            Property::row(
                "Parallax",
                [number("X", |it| &mut it.parallax.x), number("Y", |it| &mut it.parallax.y)],
            )
            .range(0.0..=Layer::MOST_PARALLAX)
            .step(0.01),
            number("Repeat every", |it| &mut it.repeat).min(0.0),
            number("Drift", |it| &mut it.drift).unit("/s"),
        ]
    }
}
