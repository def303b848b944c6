//! From what is done to a part on the canvas to the values of its channels.

use kurbo::{Affine, Point, Vec2};

use crate::document::Named;
use crate::prop::{Channel, PartId};

/// A value to key at the playhead.
#[derive(Clone)]
pub struct Value {
    pub part: PartId,
    pub channel: Channel,
    pub value: f64,
}

/// A part as it was posed when it was taken hold of.
#[derive(Clone)]
pub struct Held {
    pub part: PartId,
    /// On the canvas.
    pub pivot: Point,
    /// From its parent's rest pose to the canvas.
    pub parent: Affine,
    pub values: [f64; Channel::ALL.len()],
}

impl Held {
    pub fn get(&self, channel: Channel) -> f64 {
        self.values[channel as usize]
    }

    pub fn with(&self, channel: Channel, value: f64) -> Value {
        Value { part: self.part.clone(), channel, value }
    }

    /// `by` is on the canvas.
    pub fn moved(&self, by: Vec2) -> [Value; 2] {
        let by = self.parent.with_translation(Vec2::ZERO).inverse() * by.to_point();
        [(Channel::X, by.x), (Channel::Y, by.y)]
            .map(|(channel, by)| self.with(channel, self.get(channel) + by))
    }

    /// `angle` is clockwise on the canvas, which in a mirrored parent is anticlockwise.
    pub fn turned(&self, angle: f64) -> Value {
        let angle = angle * self.parent.determinant().signum();
        self.with(Channel::Rotation, self.get(Channel::Rotation) + angle)
    }

    pub fn scaled(&self, factors: Vec2) -> [Value; 2] {
        [(Channel::ScaleX, factors.x), (Channel::ScaleY, factors.y)]
            .map(|(channel, factor)| self.with(channel, self.get(channel) * factor))
    }
}
