//! Colours as a picker shows them.

use crate::paint::Color;

/// Hue is in degrees, and the others run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hsv {
    pub hue: f64,
    pub saturation: f64,
    pub value: f64,
    pub alpha: f64,
}

impl Hsv {
    pub fn pure(hue: f64) -> Color {
        Self { hue, saturation: 1.0, value: 1.0, alpha: 1.0 }.color()
    }

    /// `color` as HSV. It keeps the hue of `self` for a grey, and the saturation for black.
    pub fn moved_to(self, color: Color) -> Self {
        let [r, g, b, alpha] = [color.r, color.g, color.b, color.a].map(|c| f64::from(c) / 255.0);
        if (Self { alpha, ..self }).color() == color {
            return Self { alpha, ..self };
        }
        let value = r.max(g).max(b);
        let chroma = value - r.min(g).min(b);
        let hue = if chroma == 0.0 {
            self.hue
        } else if value == r {
            60.0 * ((g - b) / chroma).rem_euclid(6.0)
        } else if value == g {
            60.0 * ((b - r) / chroma + 2.0)
        } else {
            60.0 * ((r - g) / chroma + 4.0)
        };
        Self {
            hue,
            saturation: if value == 0.0 { self.saturation } else { chroma / value },
            value,
            alpha,
        }
    }

    pub fn color(self) -> Color {
        let byte = |share: f64| (share * 255.0).round() as u8;
        let [r, g, b] = [5.0, 3.0, 1.0].map(|offset| {
            let sector = (offset + self.hue / 60.0) % 6.0;
            byte(self.value * (1.0 - self.saturation * sector.min(4.0 - sector).clamp(0.0, 1.0)))
        });
        Color { r, g, b, a: byte(self.alpha) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_come_back_unchanged() {
        for color in (0..=u32::MAX).step_by(104_729).map(Color::rgba) {
            assert_eq!(Hsv::default().moved_to(color).color(), color);
        }
    }
}
