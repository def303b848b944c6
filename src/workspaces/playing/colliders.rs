//! What the physics sees, drawn over the artwork.

use kurbo::{Circle, Line, Vec2};

use crate::editor::Overlay;
use crate::paint::Color;
use crate::sim::{Outline, PlacedAnchor, Simulation, Solidity};

const FIXED: Color = Color::rgb(0x5BE584);
const SUPPORT: Color = Color::rgb(0x5BE0F0);
const MOVING: Color = Color::rgb(0xFFD84D);
const RESTING: Color = Color::rgb(0xC9B8FF);
const CONTACT: Color = Color::rgb(0xFF5470);
const ANCHOR: Color = Color::rgb(0xFF9F43);
/// How long the line of an anchor's direction is, in logical pixels.
const POINTER: f64 = 18.0;

pub(super) const LEGEND: [(Color, &str); 6] = [
    (FIXED, "Ground and blocks"),
    (SUPPORT, "Solid from above only"),
    (MOVING, "Moving"),
    (RESTING, "At rest"),
    (CONTACT, "Contact"),
    (ANCHOR, "Anchor of an animated prop"),
];

pub(super) fn paint(simulation: &Simulation, overlay: &mut Overlay) {
    let area = overlay.camera.visible();
    for Outline { path, solidity, is_awake } in simulation.outlines(area) {
        let color = match solidity {
            Solidity::Fixed => FIXED,
            Solidity::Support => SUPPORT,
            Solidity::Loose | Solidity::Stickman if is_awake => MOVING,
            Solidity::Loose | Solidity::Stickman => RESTING,
        };
        overlay.stroke(&path, 1.75, color);
    }
    for PlacedAnchor { position, rotation, .. } in simulation.anchors(area) {
        let tip = position + Vec2::from_angle(rotation) * POINTER * overlay.camera.pixel();
        overlay.line(Line::new(position, tip), ANCHOR);
        overlay.cross(position, ANCHOR);
    }
    for contact in simulation.contacts(area) {
        let at = overlay.camera.to_screen(contact);
        overlay.screen().fill_shape(&Circle::new(at, 4.0), Overlay::HALO);
        overlay.screen().fill_shape(&Circle::new(at, 3.0), CONTACT);
    }
}
