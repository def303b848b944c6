//! The layers of a stage, and how an object names its own.

use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::mark::Mark;
use crate::document::Extra;
use crate::paint::Color;
use crate::property::Property;

const MAIN: &str = "main";

/// One pointer wide, as a stage may hold two million objects. The default is the main layer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LayerId(Option<Arc<String>>);

impl LayerId {
    pub fn new(id: &str) -> Self {
        Self((id != MAIN).then(|| Arc::new(id.to_owned())))
    }

    pub fn is_main(&self) -> bool {
        self.0.is_none()
    }

    pub fn as_str(&self) -> &str {
        self.0.as_ref().map_or(MAIN, |id| id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub id: LayerId,
    pub name: String,
    /// The share of the camera's movement by which it passes: 0 stays on the screen.
    pub parallax: Vec2,
    /// The opacity of the layer as a whole.
    pub opacity: f64,
    /// Multiplies every colour.
    pub tint: Color,
    pub extra: Extra,
}

impl Layer {
    /// The parallax of the player, and of all that takes part in play.
    pub const NO_PARALLAX: Vec2 = Vec2::new(1.0, 1.0);
    pub const MOST_PARALLAX: f64 = 100.0;

    pub fn new(id: LayerId, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            parallax: Self::NO_PARALLAX,
            opacity: 1.0,
            tint: Color::WHITE,
            extra: Extra::default(),
        }
    }

    fn main() -> Self {
        Self::new(LayerId::default(), "Main")
    }

    pub fn takes_part_in_play(&self) -> bool {
        self.parallax == Self::NO_PARALLAX
    }

    pub fn is(&self, mark: Mark) -> bool {
        mark.is_on(&self.extra)
    }

    /// Why nothing on it can be edited, if it is hidden or locked.
    pub fn why_out_of_reach(&self) -> Option<String> {
        let states = [(Mark::Hidden, "hidden"), (Mark::Locked, "locked")];
        let (_, state) = states.into_iter().find(|(mark, _)| self.is(*mark))?;
        Some(format!("The layer {} is {state}.", self.name))
    }

    pub fn properties() -> [Property<Self>; 4] {
        let parallax = |label, axis: fn(&mut Vec2) -> &mut f64| {
            let get = move |it: &Self| Some(*axis(&mut { it.parallax }));
            Property::number(label, get, move |it, value| *axis(&mut it.parallax) = value)
        };
        let name = |it: &Self| Some(it.name.clone());
        let percent = |it: &Self| Some(it.opacity * 100.0);
        [
            Property::text("Layer name", name, |it, name| it.name = name),
            Property::row(
                "Parallax",
                [parallax("X", |it| &mut it.x), parallax("Y", |it| &mut it.y)],
            )
            .range(0.0..=Self::MOST_PARALLAX)
            .step(0.01),
            Property::number("Opacity", percent, |it, percent| it.opacity = percent / 100.0)
                .range(0.0..=100.0)
                .unit("%"),
            Property::color("Tint", |it: &Self| Some(it.tint), |it, tint| it.tint = tint),
        ]
    }
}

/// How far a layer of this parallax is drawn from its place, with the camera's centre at `camera`.
pub fn parallax_shift(parallax: Vec2, camera: Point) -> Vec2 {
    Vec2::new(camera.x * (1.0 - parallax.x), camera.y * (1.0 - parallax.y))
}

/// Back to front. The main layer is always among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers(Vec<Layer>);

impl Default for Layers {
    fn default() -> Self {
        Self(vec![Layer::main()])
    }
}

impl std::ops::Deref for Layers {
    type Target = [Layer];

    fn deref(&self) -> &[Layer] {
        &self.0
    }
}

impl Layers {
    pub const MOST: usize = 256;

    /// If the main layer is not among them, it is added in front.
    pub fn new(mut layers: Vec<Layer>) -> Self {
        if !layers.iter().any(|layer| layer.id.is_main()) {
            layers.push(Layer::main());
        }
        Self(layers)
    }

    /// Whether they are what a stage without layers has.
    pub fn are_plain(&self) -> bool {
        *self == Self::default()
    }

    /// The place of the layer, or that of the main one if there is no such layer.
    #[inline]
    pub fn place_of(&self, id: &LayerId) -> usize {
        let main = || self.iter().position(|layer| layer.id.is_main());
        self.iter().position(|layer| layer.id == *id).or_else(main).unwrap_or(0)
    }

    pub fn get_at(&self, place: usize) -> Option<&Layer> {
        self.0.get(place)
    }

    pub fn get(&self, id: &LayerId) -> &Layer {
        &self[self.place_of(id)]
    }

    pub fn get_mut(&mut self, id: &LayerId) -> &mut Layer {
        let place = self.place_of(id);
        &mut self.0[place]
    }

    pub fn insert(&mut self, place: usize, layer: Layer) {
        self.0.insert(place, layer);
    }

    /// The main layer stays.
    pub fn remove(&mut self, id: &LayerId) {
        self.0.retain(|layer| layer.id.is_main() || layer.id != *id);
    }

    pub fn move_to(&mut self, id: &LayerId, place: usize) {
        let layer = self.0.remove(self.place_of(id));
        self.0.insert(place.min(self.0.len()), layer);
    }

    pub fn remove_parallax(&mut self) {
        for layer in &mut self.0 {
            layer.parallax = Layer::NO_PARALLAX;
        }
    }
}
