//! What a colour picker shows of several colours, and what it does to each of them.

use super::hsv::Hsv;
use crate::paint::Color;

/// The colours of one thing or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colors {
    pub first: Color,
    pub differ_in_rgb: bool,
    pub differ_in_opacity: bool,
}

impl Colors {
    pub fn and(self, color: Color) -> Self {
        Self {
            first: self.first,
            differ_in_rgb: self.differ_in_rgb || Color { a: self.first.a, ..color } != self.first,
            differ_in_opacity: self.differ_in_opacity || color.a != self.first.a,
        }
    }

    /// The one colour that all have.
    pub fn common(self) -> Option<Color> {
        (!self.differ_in_rgb && !self.differ_in_opacity).then_some(self.first)
    }
}

impl From<Color> for Colors {
    fn from(first: Color) -> Self {
        Self { first, differ_in_rgb: false, differ_in_opacity: false }
    }
}

/// The part of a colour that one of the picker's controls sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Channel {
    All,
    Rgb,
    Hue,
    /// Saturation and brightness.
    Shade,
    Opacity,
}

/// Sets one channel, and leaves each colour the rest of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorChange {
    channel: Channel,
    /// What the picker shows after the change.
    to: Hsv,
    /// The place of the swatch that was picked, among those that the field was given.
    swatch: Option<usize>,
}

impl ColorChange {
    pub(super) fn new(channel: Channel, to: Hsv) -> Self {
        Self { channel, to, swatch: None }
    }

    pub(super) fn by_swatch(self, swatch: Option<usize>) -> Self {
        Self { swatch, ..self }
    }

    pub fn swatch(self) -> Option<usize> {
        self.swatch
    }

    pub(super) fn shown(self) -> Hsv {
        self.to
    }

    pub fn applied_to(self, old: Color) -> Color {
        let (to, own) = (self.to, self.to.moved_to(old));
        // Rounding to bytes blurs hue and shade. Where the picker's exact ones also give the old
        // colour they are used, so that its knobs do not creep.
        let exact_or_own = |exact: Hsv| {
            let it = exact.color();
            let gap = it.r.abs_diff(old.r).max(it.g.abs_diff(old.g)).max(it.b.abs_diff(old.b));
            if gap <= 1 { exact } else { own }
        };
        let shaded = |it: Hsv| Hsv { saturation: to.saturation, value: to.value, ..it };
        match self.channel {
            Channel::All => to.color(),
            // A colour that is typed is meant to be seen.
            Channel::Rgb => Color { a: if old.is_visible() { old.a } else { 255 }, ..to.color() },
            Channel::Hue => Hsv { hue: to.hue, ..exact_or_own(shaded(own)) }.color(),
            Channel::Shade => shaded(exact_or_own(Hsv { hue: to.hue, ..own })).color(),
            Channel::Opacity => Color { a: to.color().a, ..old },
        }
    }
}
