//! Colours: sRGB, eight bits a channel, with straight alpha.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const TRANSPARENT: Self = Self::rgba(0);
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xFFFFFF);

    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self::rgba(hex << 8 | 0xFF)
    }

    /// The colour `0xRRGGBBAA`.
    pub const fn rgba(hex: u32) -> Self {
        let [r, g, b, a] = hex.to_be_bytes();
        Self { r, g, b, a }
    }

    /// Reads 3, 4, 6 or 8 hex digits, with or without `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let value = u32::from_str_radix(digits, 16).ok()?;
        let doubled = (0..4).fold(0, |wide, i| wide | ((value >> (4 * i) & 0xF) * 0x11) << (8 * i));
        match digits.len() {
            3 => Some(Self::rgb(doubled)),
            4 => Some(Self::rgba(doubled)),
            6 => Some(Self::rgb(value)),
            8 => Some(Self::rgba(value)),
            _ => None,
        }
    }

    pub fn multiplied(self, by: Self) -> Self {
        let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
        let Self { r, g, b, a } = self;
        Self { r: times(r, by.r), g: times(g, by.g), b: times(b, by.b), a: times(a, by.a) }
    }

    pub fn is_visible(self) -> bool {
        self.a > 0
    }

    /// The same colour, with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f64) -> Self {
        Self { a: (f64::from(self.a) * opacity + 0.5) as u8, ..self }
    }

    /// The same alpha, with each colour channel multiplied by `factor`.
    pub fn shaded(self, factor: f64) -> Self {
        let [r, g, b] = [self.r, self.g, self.b].map(|c| (f64::from(c) * factor + 0.5) as u8);
        Self { r, g, b, a: self.a }
    }

    /// The contrast ratio of WCAG, from 1 to 21. Opacity does not count.
    pub fn contrast(self, other: Self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let light = |c: Self| 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b);
        let ratio = (light(self) + 0.05) / (light(other) + 0.05);
        ratio.max(ratio.recip())
    }

    /// A blend that is `self` at an `amount` of 0, and `other` at 1.
    pub fn mixed(self, other: Self, amount: f64) -> Self {
        let mix =
            |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * amount + 0.5) as u8;
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}

/// `#RRGGBB`, or `#RRGGBBAA` if not opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02X}{:02X}{:02X}", self.r, self.g, self.b)?;
        if self.a < 255 {
            write!(f, "{:02X}", self.a)?;
        }
        Ok(())
    }
}

/// A colour in a document. Until it is edited, it is written back as the file spelled it, and
/// follows the swatch that it was taken from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tint {
    color: Color,
    /// The spelling or the id of the swatch. They share a field, as a stage has a tint for each wall.
    /// For the same reason the pointer is a thin one.
    note: Option<Arc<Arc<str>>>,
    is_linked: bool,
}

impl Tint {
    pub fn spelled(color: Color, spelling: &str) -> Self {
        Self { color, note: Some(Arc::new(spelling.into())), is_linked: false }
    }

    /// `swatch` is the id of a swatch in the project's palette.
    pub fn linked(color: Color, swatch: Option<Arc<str>>) -> Self {
        Self { color, is_linked: swatch.is_some(), note: swatch.map(Arc::new) }
    }

    pub fn color(&self) -> Color {
        self.color
    }

    pub fn spelling(&self) -> Option<&str> {
        self.note.as_deref().map(|note| &**note).filter(|_| !self.is_linked)
    }

    pub fn swatch(&self) -> Option<&Arc<str>> {
        self.note.as_deref().filter(|_| self.is_linked)
    }
}

impl From<Color> for Tint {
    fn from(color: Color) -> Self {
        Self::linked(color, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hex_length_parses() {
        assert_eq!(Color::parse("#abc"), Some(Color::rgb(0xAABBCC)));
        assert_eq!(Color::parse("abc8"), Some(Color::rgba(0xAABBCC88)));
        assert_eq!(Color::parse(" 8C6133 "), Some(Color::rgb(0x8C6133)));
        assert_eq!(Color::parse("#FFFFFF26"), Some(Color::rgba(0xFFFFFF26)));
        for bad in ["", "#", "#12", "+12345", "#12345G", "#123456789", "ééé"] {
            assert_eq!(Color::parse(bad), None, "{bad}");
        }
    }
}
