//! The 256 colours of a GIF.
//!
//! The usual quantisers are made for photographs, and shift every colour a little. Here the flat
//! fills come first and stay exact, and soft edges and gradients share what is left.

use std::collections::HashMap;

use crate::paint::Image;

type Rgb = [u8; 3];

pub(super) struct GifPalette {
    colors: Vec<Rgb>,
    /// For every colour of the frames, the place of the nearest.
    nearest: HashMap<Rgb, u8>,
}

/// A colour of the frames.
struct Found {
    color: Rgb,
    pixels: u64,
    nearest: u8,
    /// Squared, from the nearest.
    distance: u64,
}

impl GifPalette {
    /// Adds, again and again, the colour whose pixels are most wrong in all.
    pub fn of<E>(frames: impl Iterator<Item = Result<Image, E>>) -> Result<Self, E> {
        let mut counts: HashMap<Rgb, u64> = HashMap::new();
        for frame in frames {
            for (color, length) in runs(&frame?) {
                *counts.entry(color).or_default() += length as u64;
            }
        }
        let unserved = |(color, pixels)| Found { color, pixels, nearest: 0, distance: 1 << 18 };
        let (mut found, mut colors) =
            (Vec::from_iter(counts.into_iter().map(unserved)), Vec::new());
        for place in 0..=u8::MAX {
            let wrong = found.iter().filter(|it| it.distance > 0);
            let Some((_, worst)) = wrong.map(|it| (it.pixels * it.distance, it.color)).max() else {
                break;
            };
            colors.push(worst);
            for it in &mut found {
                let gaps = it.color.into_iter().zip(worst).map(|(a, b)| u64::from(a.abs_diff(b)));
                let distance = gaps.map(|gap| gap * gap).sum();
                if distance < it.distance {
                    (it.nearest, it.distance) = (place, distance);
                }
            }
        }
        Ok(Self { colors, nearest: found.into_iter().map(|it| (it.color, it.nearest)).collect() })
    }

    pub fn colors(&self) -> &[u8] {
        self.colors.as_flattened()
    }

    /// The place in the palette of each pixel of `frame`, one of the frames that it was made for.
    pub fn indices(&self, frame: &Image) -> Vec<u8> {
        // A GPU may round a pixel another way when it draws the frame again.
        let search = |color: Rgb| {
            let gap = |it: &Rgb| it.iter().zip(color).map(|(a, b)| a.abs_diff(b)).max();
            (0..=u8::MAX).zip(&self.colors).min_by_key(|(_, it)| gap(it)).map_or(0, |it| it.0)
        };
        let place = |color| self.nearest.get(&color).copied().unwrap_or_else(|| search(color));
        runs(frame).flat_map(|(color, length)| std::iter::repeat_n(place(color), length)).collect()
    }
}

/// The runs of equal pixels, over white: a GIF has no soft transparency.
fn runs(frame: &Image) -> impl Iterator<Item = (Rgb, usize)> {
    frame.rgba().as_chunks::<4>().0.chunk_by(|a, b| a == b).map(|run| {
        let [r, g, b, alpha] = run[0];
        ([r, g, b].map(|channel| channel.saturating_add(u8::MAX - alpha)), run.len())
    })
}
