//! What the exports that turn props into pictures share.

use kurbo::Vec2;
use sha2::{Digest, Sha256};

use crate::export::game;
use crate::paint::Image;
use crate::prop::Prop;
use crate::render::Sprite;

/// Without its clear rows and columns. `None` if it is all clear.
pub(super) fn trimmed(Sprite { image, origin }: Sprite) -> Option<Sprite> {
    let rows = Vec::from_iter(image.rgba().as_chunks::<4>().0.chunks(image.width() as usize));
    let has_ink = |pixel: &[u8; 4]| pixel[3] > 0;
    let top = rows.iter().position(|row| row.iter().any(has_ink))?;
    let rows = &rows[top..=rows.iter().rposition(|row| row.iter().any(has_ink))?];
    let left = rows.iter().filter_map(|row| row.iter().position(has_ink)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(has_ink)).max()?;
    let kept = Vec::from_iter(rows.iter().map(|row| row[left..=right].as_flattened()));
    Some(Sprite {
        image: Image::new((right - left + 1) as u32, rows.len() as u32, kept.concat()),
        origin: origin - Vec2::new(left as f64, top as f64),
    })
}

/// Pixels and angles need no more digits than this leaves.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

/// A key that equal pictures share, and no others.
pub(super) type Fingerprint = (u32, [u8; 32]);

pub(super) fn fingerprint(image: &Image) -> Fingerprint {
    (image.width(), Sha256::digest(image.rgba()).into())
}

/// What a prop has that does not go with a picture of it.
pub(super) fn picture_losses(prop: &Prop) -> Vec<String> {
    let mut losses = game::left_out(prop);
    losses.extend(prop.info.sounds.first().map(|_| "left out: sounds".to_owned()));
    losses
}
