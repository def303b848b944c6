//! Drawing the frames of a sprite sheet, and saying what a game should know about each.

use std::collections::{HashMap, HashSet};

use kurbo::{Affine, Point, Rect, Size, Vec2};
use serde_json::{Map, Value, json};

use super::Options;
use super::film::Film;
use super::options::Exported;
use super::sprites::{Fingerprint, fingerprint, picture_losses, rounded, trimmed};
use crate::export::game::{self, Collider};
use crate::export::svg::ink_bounds;
use crate::file::fault::excerpt;
use crate::geometry::union_of;
use crate::paint::Image;
use crate::project::Assets;
use crate::prop::{Pose, Prop, Rig};
use crate::render::{PAGE_SIDE, Renderer, Sprite, prop_sprite};

/// All frames are held until they are packed, and a game holds them too: this is a gigabyte.
const MOST_PAGES: u32 = 16;
/// The limit for one animation, so that a large one does not crowd out all that come after it.
const MOST_PAGES_A_CLIP: u32 = 2;

pub(super) struct Frame {
    pub name: String,
    /// An index into [`Frames::images`].
    pub image: usize,
    /// What it draws, in pixels about the prop's origin.
    pub ink: Rect,
    /// Around all frames of its prop, so that one pivot serves them all.
    pub canvas: Rect,
    /// The keys that TexturePacker does not have.
    pub extra: Map<String, Value>,
}

pub(super) struct Clip {
    pub name: String,
    pub frames: Vec<String>,
    pub frames_a_second: f64,
    pub loops: bool,
}

#[derive(Default)]
pub(super) struct Frames {
    pub all: Vec<Frame>,
    pub clips: Vec<Clip>,
    /// Each distinct picture once, with its edges extruded by a pixel.
    pub images: Vec<Image>,
    known: HashMap<Fingerprint, usize>,
    pixels: f64,
}

impl Frames {
    /// Adds the prop at rest under `name`, and each of its animations. Returns what was left out.
    pub fn add_prop(
        &mut self,
        renderer: &mut Renderer,
        (name, prop): (&str, &Prop),
        assets: &Assets,
        options: &Options,
    ) -> Exported<Vec<String>> {
        let (first, rig, mut losses) = (self.all.len(), Rig::of(prop), picture_losses(prop));
        self.check_room(ink_bounds(prop).unwrap_or_default().area(), options.scale)?;
        let mut extra = anchors(prop, &rig.rest(), options.scale);
        extra.extend(about_prop(prop, assets, options, &mut losses));
        self.add(name.to_owned(), prop_sprite(renderer, prop, options.scale)?, extra);

        let mut seen = HashSet::new();
        for animation in prop.info.animations.iter().filter(|it| seen.insert(&it.name)) {
            let film = Film::new(prop, Some(&animation.name))?;
            let clip = format!("{name}@{}", animation.name);
            if let Err(why) = self.add_clip(renderer, clip, (prop, &rig), &film, options.scale) {
                losses
                    .push(format!("left out: the animation {} ({why})", excerpt(&animation.name)));
            }
        }
        let canvas = union_of(self.all[first..].iter().map(|frame| frame.ink)).unwrap_or_default();
        for frame in &mut self.all[first..] {
            frame.canvas = canvas;
        }
        Ok(losses)
    }

    fn add_clip(
        &mut self,
        renderer: &mut Renderer,
        name: String,
        (prop, rig): (&Prop, &Rig),
        film: &Film,
        scale: f64,
    ) -> Exported<()> {
        let (animation, mut frames) = (film.animation, Vec::new());
        let count = film.count_at(animation.frame_rate)?;
        let inks = film.times(count).filter_map(|time| film.ink([time].into_iter()));
        let area: f64 = inks.map(|ink| ink.area()).sum();
        self.check_room(area, scale)?;
        if area * scale * scale > f64::from(MOST_PAGES_A_CLIP * PAGE_SIDE * PAGE_SIDE) {
            return Err(format!(
                "at this scale it alone would fill more than {MOST_PAGES_A_CLIP} pages"
            )
            .into());
        }
        let sprites = film.times(count).map(|time| film.sprite(renderer, time, scale));
        let sprites = sprites.collect::<Exported<Vec<Sprite>>>()?;
        for (number, (time, sprite)) in (1..).zip(film.times(count).zip(sprites)) {
            let frame = format!("{name}_{number:04}");
            let extra = anchors(prop, &rig.pose(animation, animation.playhead(time)), scale);
            self.add(frame.clone(), sprite, extra);
            frames.push(frame);
        }
        let frames_a_second = film.interval(count).recip();
        self.clips.push(Clip { name, frames, frames_a_second, loops: !film.ends() });
        Ok(())
    }

    /// `area` is in square units.
    fn check_room(&self, area: f64, scale: f64) -> Result<(), String> {
        if self.pixels + area * scale * scale <= f64::from(MOST_PAGES * PAGE_SIDE * PAGE_SIDE) {
            return Ok(());
        }
        Err(format!("at this scale the sheet would fill more than {MOST_PAGES} pages"))
    }

    fn add(&mut self, name: String, sprite: Sprite, extra: Map<String, Value>) {
        let clear = || Sprite { image: Image::new(1, 1, Vec::new()), origin: Point::ZERO };
        let Sprite { image, origin } = trimmed(sprite).unwrap_or_else(clear);
        let size = Size::new(image.width().into(), image.height().into());
        let image = *self.known.entry(fingerprint(&image)).or_insert_with(|| {
            self.pixels += size.area();
            self.images.push(extruded(&image));
            self.images.len() - 1
        });
        let ink = size.to_rect() - origin.to_vec2();
        self.all.push(Frame { name, image, ink, canvas: ink, extra });
    }
}

/// The image with its outermost pixels repeated, so that filtering finds the same beyond its edge.
fn extruded(image: &Image) -> Image {
    let rows = Vec::from_iter(image.rgba().chunks(image.width() as usize * 4));
    let rows = rows.first().into_iter().chain(&rows).chain(rows.last());
    let pieces = Vec::from_iter(rows.flat_map(|row| [&row[..4], *row, &row[row.len() - 4..]]));
    Image::new(image.width() + 2, image.height() + 2, pieces.concat())
}

fn anchors(prop: &Prop, pose: &Pose, scale: f64) -> Map<String, Value> {
    let to_pixels = Affine::translate(-prop.info.origin.to_vec2()).then_scale(scale);
    let anchors = prop.info.anchors.iter().map(|anchor| {
        let transform = to_pixels * pose.of(anchor.part.as_ref()).transform;
        let ahead = anchor.position + Vec2::from_angle(anchor.angle.to_radians());
        let (at, ahead) = (transform * anchor.position, transform * ahead);
        let (name, role, rotation) = (&anchor.name, &anchor.role, (ahead - at).atan2());
        let position = [at.x, at.y].map(rounded);
        json!({"name": name, "role": role, "position": position, "rotation": rounded(rotation)})
    });
    keys([("anchors", anchors.collect())])
}

fn about_prop(
    prop: &Prop,
    assets: &Assets,
    &Options { scale, corners, .. }: &Options,
    losses: &mut Vec<String>,
) -> Map<String, Value> {
    let in_pixels = |point: [f64; 2]| point.map(|it| it * scale);
    let colliders = corners.colliders(game::colliders(&prop.play_colliders(), prop.info.origin));
    let colliders = colliders.into_iter().map(|collider| match collider {
        Collider::Circle { center, radius } => {
            Collider::Circle { center: in_pixels(center), radius: radius * scale }
        }
        Collider::Polygon { points } => {
            Collider::Polygon { points: points.into_iter().map(in_pixels).collect() }
        }
    });
    // Failing would cost the sheet this prop's frames, which is worse than their going untyped.
    let types = game::types_for_prop(&prop.info, assets);
    let types = types.unwrap_or_else(game::UnreadableTypes::left_out).noted_in(losses);
    let thing = types.describe(prop.info.carrier(), None);
    keys([
        ("colliders", json!(Vec::from_iter(colliders))),
        ("tags", json!(prop.info.tags)),
        ("type", json!(thing.type_def().map(|it| &it.name))),
        ("fields", json!(thing.type_def().map(|_| thing.resolved_fields()))),
    ])
}

/// An object of the keys whose values are neither null nor an empty list.
fn keys<const N: usize>(all: [(&str, Value); N]) -> Map<String, Value> {
    let said = all.into_iter().filter(|(_, value)| !value.is_null() && *value != json!([]));
    said.map(|(key, value)| (key.to_owned(), value)).collect()
}
