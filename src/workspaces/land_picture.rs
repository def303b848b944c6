//! The picture of a land style: a small bank that it dresses.

use std::path::Path;
use std::sync::Arc;

use kurbo::{Affine, Size};

use crate::graph::{DressedLand, StyleArt, Visual};
use crate::land::{Kit, sample_bank};
use crate::paint::{Color, DisplayList, Image, Painter};
use crate::project::Assets;
use crate::render::picture;

/// The size of the card of any look.
pub const CARD: Size = Size::new(192.0, 120.0);
const CARD_SKY: Color = Color::rgb(0xA9D8EE);

pub fn style_card(file: &Path) -> Option<(String, Image)> {
    let kit = Kit::load(&Assets::on_disk(file), file).ok()?;
    let name = kit.style.name.clone();
    let bank = DressedLand::new(Arc::new(StyleArt::new(kit)), &sample_bank());
    Some((name, bank_picture(|painter| bank.paint(painter, 1.0))))
}

/// `paint` draws the sample bank, in its own units.
pub fn bank_picture(paint: impl FnOnce(&mut Painter)) -> Image {
    let mut list = DisplayList::default();
    let onto = Affine::scale(0.115).then_translate(CARD.to_vec2() / 2.0);
    let mut painter = Painter::new(&mut list, onto, CARD.to_rect());
    painter.cover(CARD_SKY);
    paint(&mut painter);
    picture(&list, CARD.width as u32, CARD.height as u32)
}
