//! Bricks, planks and paving slabs: blocks in running bond from the world origin.

use kurbo::{Rect, Size};

use super::figures::{lens, oval};
use super::patch::{Dice, Patch, stagger};
use crate::paint::Color;

const JOINT: f64 = 4.0;
const LIGHT: Color = Color::rgb(0xFFF1D6);
const SHADE: Color = Color::rgb(0x3A1F2B);

pub struct Bond {
    block: Size,
    face: Color,
    joint: Color,
    /// How far a block's tone may stray from the face colour.
    variety: f64,
    texture: Texture,
}

#[derive(Clone, Copy)]
enum Texture {
    Pitted,
    Grained,
}

impl Bond {
    pub fn brick(face: Color) -> Self {
        // Pale mortar would vanish between pale bricks.
        let is_pale = u32::from(face.r) + 2 * u32::from(face.g) + u32::from(face.b) > 780;
        let joint = if is_pale { face.mixed(SHADE, 0.2) } else { face.mixed(LIGHT, 0.42) };
        Self { block: Size::new(128.0, 48.0), face, joint, variety: 0.15, texture: Texture::Pitted }
    }

    pub fn planks(face: Color) -> Self {
        let (block, joint) = (Size::new(512.0, 64.0), face.mixed(SHADE, 0.36));
        Self { block, face, joint, variety: 0.11, texture: Texture::Grained }
    }

    pub fn slabs(face: Color) -> Self {
        let (block, joint) = (Size::new(256.0, 128.0), face.mixed(SHADE, 0.24));
        Self { block, face, joint, variety: 0.08, texture: Texture::Pitted }
    }

    pub fn draw(&self, patch: &mut Patch) {
        // Below 4 px a course gives way to a doubled one, which is gone when it reaches 4 px too.
        let true_pitch = patch.fade(self.block.height, 3.25, 4.0);
        let doubled = (1.0 - true_pitch) * patch.fade(self.block.height, 2.0, 3.25);

        // What the joints no longer add goes into the face, so the mean colour never changes.
        let joint_share =
            1.0 - (1.0 - JOINT / self.block.width) * (1.0 - JOINT / self.block.height);
        let base = self.face.mixed(self.joint, joint_share * (1.0 - true_pitch - doubled));
        patch.cover(Color { a: self.face.a, ..base });

        self.tones(patch);
        self.texture(patch);
        self.bevels(patch);
        self.joints(patch, 1.0, true_pitch);
        self.joints(patch, 2.0, doubled);
    }

    /// An overlay, as translucent as the face is.
    fn wash(&self, color: Color, opacity: f64) -> Color {
        Color { a: self.face.a, ..color }.faded(opacity)
    }

    fn joints(&self, patch: &mut Patch, scale: f64, strength: f64) {
        if strength == 0.0 {
            return;
        }
        let block = self.block * scale;
        // Lines thinner than a pixel beat against the pixel grid, so they get paler instead.
        let width = (JOINT * scale).max(1.0 / patch.zoom);
        let color = self.wash(self.joint, strength * JOINT * scale / width);
        let half = width / 2.0;
        let rows = patch.rows(block.height);
        for row in *rows.start()..=rows.end().saturating_add(1) {
            let (x, y) = (stagger(row, block.width), row as f64 * block.height);
            patch.band(y - half, y + half, color);
            let head = Rect::new(x - half, y + half, x + half, y + block.height - half);
            patch.repeat(head, block.width, color);
        }
    }

    fn tones(&self, patch: &mut Patch) {
        // They come in two waves, which bounds their number on screen.
        let waves = [patch.fade(1.0, 0.17, 0.2), patch.fade(1.0, 0.24, 0.3)];
        if waves[0] == 0.0 {
            return;
        }
        patch.each_cell(self.block, |patch, block, mut dice| {
            if let Some(strength) = waves.get(dice.between(0.0, 5.0) as usize) {
                let tone = if dice.chance(0.55) { SHADE } else { LIGHT };
                let opacity = self.variety * strength * dice.between(0.35, 1.0);
                patch.rect(block, self.wash(tone, opacity));
            }
        });
    }

    /// A lit top edge and a shaded lower one on every course.
    fn bevels(&self, patch: &mut Patch) {
        let strength = patch.fade(JOINT, 1.2, 2.4);
        if strength == 0.0 {
            return;
        }
        for row in patch.rows(self.block.height) {
            let top = row as f64 * self.block.height;
            let bottom = top + self.block.height;
            patch.band(top, top + JOINT * 1.25, self.wash(LIGHT, 0.13 * strength));
            patch.band(bottom - JOINT * 1.5, bottom, self.wash(SHADE, 0.11 * strength));
        }
    }

    fn texture(&self, patch: &mut Patch) {
        let strength = match self.texture {
            Texture::Pitted => patch.fade(1.0, 0.65, 1.1),
            Texture::Grained => patch.fade(1.0, 0.3, 0.5),
        };
        if strength == 0.0 {
            return;
        }
        let color = self.wash(SHADE, 0.15 * strength);
        patch.each_cell(self.block, |patch, block, dice| match self.texture {
            Texture::Pitted => pits(patch, block, dice, color),
            Texture::Grained => grain(patch, block, dice, color),
        });
    }
}

fn pits(patch: &mut Patch, block: Rect, mut dice: Dice, color: Color) {
    for _ in 0..3 {
        let center = dice.point_in(block, Size::new(12.0, 12.0));
        let radii = Size::new(1.4, 1.0) * dice.between(1.0, 2.4);
        if dice.chance(0.4) {
            patch.mark(&oval(center, radii), color);
        }
    }
}

fn grain(patch: &mut Patch, plank: Rect, mut dice: Dice, color: Color) {
    let middle = plank.center().y;
    for half in [Rect { y1: middle, ..plank }, Rect { y0: middle, ..plank }] {
        let radii = Size::new(dice.between(60.0, 170.0), dice.between(1.0, 1.9));
        let center = dice.point_in(half, Size::new(radii.width + 12.0, 10.0));
        patch.mark(&lens(center, radii), color);
    }
    if dice.chance(0.16) {
        let center = dice.point_in(plank, Size::new(60.0, 24.0));
        patch.mark(&lens(center, Size::new(34.0, 9.0)), color);
        patch.mark(&oval(center, Size::new(9.0, 5.0)), color.faded(1.8));
    }
}
