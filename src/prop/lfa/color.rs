//! Linefire's colours, whose alpha is premultiplied.

use crate::paint::{Color, Tint};

/// The colour that the game draws for `text`. `None` if it draws nothing.
fn parse(text: &str) -> Option<Color> {
    let text = text.trim();
    let is_hex = text.starts_with('#') && matches!(text.len(), 4 | 7 | 9);
    let color = Color::parse(text).filter(|_| is_hex)?;
    Some(if color.is_visible() { scaled(color, 255, color.a) } else { Color::TRANSPARENT })
}

fn spell(color: Color) -> String {
    if color.is_visible() { scaled(color, color.a, 255).to_string() } else { "transparent".into() }
}

fn scaled(color: Color, times: u8, over: u8) -> Color {
    color.shaded(f64::from(times) / f64::from(over))
}

/// Whether the game takes `text` for `color`.
pub fn spells(text: &str, color: Color) -> bool {
    parse(text).unwrap_or(Color::TRANSPARENT) == color
}

/// Whether `text` is invisible in the game without meaning to be.
pub fn is_mistaken(text: &str) -> bool {
    let means_none =
        ["", "none", "transparent"].iter().any(|it| it.eq_ignore_ascii_case(text.trim()));
    !means_none && parse(text).is_none()
}

pub fn read(text: &str) -> Tint {
    let color = parse(text).unwrap_or(Color::TRANSPARENT);
    if text == spell(color) { color.into() } else { Tint::spelled(color, text) }
}

pub fn write(tint: &Tint) -> String {
    let kept = tint.spelling().filter(|text| spells(text, tint.color()));
    kept.map_or_else(|| spell(tint.color()), str::to_owned)
}
