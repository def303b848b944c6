//! What Linefire itself accepts and does, which the reader and the writer both follow.

use kurbo::{Circle, PathEl, Vec2};

pub const HARDPOINT_KINDS: [&str; 2] = ["weapon", "thruster"];

/// The game evaluates a file, at one step for each form and each literal, and gives up after this.
pub const GAME_STEPS: usize = 10_000;
pub const TOO_MANY_STEPS: &str =
    "Linefire will not load a file this large: it stops after 10,000 forms and values";

/// A circle as four cubics, clockwise from the rightmost point, exactly as the game makes them.
pub fn circle_elements(Circle { center, radius }: Circle) -> Vec<PathEl> {
    let (r, k) = (radius, radius * 0.5522847498307936);
    let at = |x, y| center + Vec2::new(x, y);
    vec![
        PathEl::MoveTo(at(r, 0.0)),
        PathEl::CurveTo(at(r, k), at(k, r), at(0.0, r)),
        PathEl::CurveTo(at(-k, r), at(-r, k), at(-r, 0.0)),
        PathEl::CurveTo(at(-r, -k), at(-k, -r), at(0.0, -r)),
        PathEl::CurveTo(at(k, -r), at(r, -k), at(r, 0.0)),
        PathEl::ClosePath,
    ]
}
