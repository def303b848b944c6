//! Glow on the CPU. `shaders/glow.wgsl` does the same on a GPU.

use super::pixels::{Pixels, added, columns, in_bands};
use crate::render::glow::Emission;

type Light = [f32; 4];

pub(super) fn add_blurred(world: &mut Pixels, light: &Pixels, emission: &Emission) {
    let Emission { target, blur, origin, .. } = emission;
    let sharp: Vec<Light> =
        light.data.iter().map(|pixel| pixel.to_le_bytes().map(f32::from)).collect();
    let weights = blur.weights();
    let blurred = convolved(&convolved(&sharp, 1, &weights), light.width, &weights);

    // The cell before a pixel's centre, and how far the centre is on towards the next.
    let cell_of = |pixel: i32, origin: i32| {
        let position = ((pixel - origin) as f32 + 0.5) / blur.cell as f32 - 0.5;
        (position as usize, position.fract())
    };
    let across: Vec<(usize, f32)> = (target.x0..target.x1).map(|x| cell_of(x, origin.0)).collect();
    in_bands(&mut world.data, world.width, &[*target], |mut band| {
        for y in band.rect.y0..band.rect.y1 {
            let (row, down) = cell_of(y, origin.1);
            let (upper, lower) =
                blurred[row * light.width..][..2 * light.width].split_at(light.width);
            let cells: Vec<Light> =
                upper.iter().zip(lower).map(|(a, b)| mixed(*a, *b, down)).collect();
            for (pixel, &(column, on)) in band.row(y)[columns(*target)].iter_mut().zip(&across) {
                let [r, g, b, _] = mixed(cells[column], cells[column + 1], on)
                    .map(|channel| (channel + 0.5) as u8);
                *pixel = added(*pixel, u32::from_le_bytes([r, g, b, 0]));
            }
        }
    });
}

/// Blurs along cells that are `stride` apart. Rows run into each other, but only in the margin.
fn convolved(cells: &[Light], stride: usize, weights: &[f32]) -> Vec<Light> {
    let reach = weights.len() / 2 * stride;
    let mut sums = vec![[0.0; 4]; cells.len()];
    for (index, sum) in sums[reach..cells.len() - reach].iter_mut().enumerate() {
        *sum = weights.iter().zip(cells[index..].iter().step_by(stride)).fold(
            [0.0; 4],
            |sum, (weight, cell)| {
                std::array::from_fn(|channel| sum[channel] + weight * cell[channel])
            },
        );
    }
    sums
}

fn mixed(a: Light, b: Light, amount: f32) -> Light {
    std::array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * amount)
}
