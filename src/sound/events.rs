//! The events that a prop can have a sound for. A game may name any other.

use super::Base;

pub const HIT: &str = "hit";
pub const IMPACT: &str = "impact";
pub const PICKUP: &str = "pickup";
pub const DESTROY: &str = "destroy";
pub const THRUSTER: &str = "thruster";
pub const JUMP: &str = "jump";
pub const LAND: &str = "land";
pub const THEME: &str = "theme";

/// The events that the editor offers, each with a base that suits it.
pub const OFFERED: [(&str, Base); 10] = [
    (HIT, Base::Hit),
    ("fire", Base::Laser),
    (PICKUP, Base::Pickup),
    (DESTROY, Base::Explosion),
    (THRUSTER, Base::Engine),
    (IMPACT, Base::ShotThunk),
    ("break", Base::Explosion),
    (JUMP, Base::Jump),
    (LAND, Base::ShotThunk),
    (THEME, Base::Upbeat),
];
