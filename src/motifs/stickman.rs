//! The stickman, who also sets the scale that props are drawn to.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};

use super::STICKMAN_HEIGHT;
use super::figures::{disc, oval, polyline};
use crate::paint::{Canvas, Color};

/// Holds the ink of every pose, whichever way he faces.
pub const STICKMAN_BOUNDS: Rect = Rect::new(-310.0, -STICKMAN_HEIGHT - 1.0, 310.0, 1.0);
/// Half the width of the body that collides.
pub const STICKMAN_HALF_WIDTH: f64 = 80.0;
/// The distance that one cycle of [`Pose::Walking`] covers if his feet are not to slide.
pub const STICKMAN_STRIDE: f64 = 720.0;

const HEAD_RADIUS: f64 = 104.0;
const THIGH: f64 = 205.0;
const SHIN: f64 = 205.0;
const FOOT: f64 = 46.0;
const SPINE: f64 = STICKMAN_HEIGHT - 2.0 * HEAD_RADIUS - THIGH - SHIN;
const UPPER_ARM: f64 = 145.0;
const FOREARM: f64 = 135.0;

const LIMB_WIDTH: f64 = 32.0;
/// A pale rim keeps his dark limbs visible at night.
const RIM: f64 = 7.0;
const INK: Color = Color::rgb(0x33283C);
const PALE: Color = Color::rgb(0xFFF6E3);
const SCARF: Color = Color::rgb(0xDD5A48);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pose {
    #[default]
    Idle,
    /// `phase` counts cycles of two steps: the distance walked over [`STICKMAN_STRIDE`].
    Walking {
        phase: f64,
    },
    Jumping,
}

/// Draws him facing right, with his feet at the origin.
pub fn stickman(canvas: &mut dyn Canvas, pose: Pose) {
    let figure = Figure::new(pose);
    // The bones span his full height, so they shrink to leave room for the ink.
    let reach = LIMB_WIDTH / 2.0 + RIM;
    let scale = (STICKMAN_HEIGHT - reach - RIM) / STICKMAN_HEIGHT;
    let fit = Affine::scale(scale).then_translate(Vec2::new(0.0, -reach));
    let (bones, on_head) = (fit * &figure.bones, fit * Affine::translate(figure.head.to_vec2()));
    let head = |radius: f64| on_head * disc(Point::ZERO, radius);

    canvas.stroke(&bones, 2.0 * reach, PALE);
    canvas.fill(&head(HEAD_RADIUS + RIM / scale), &PALE.into());
    canvas.stroke(&bones, LIMB_WIDTH, INK);
    scarf(canvas, on_head, pose);
    canvas.fill(&head(HEAD_RADIUS), &INK.into());
    canvas.fill(&head(HEAD_RADIUS - 20.0), &PALE.into());
    face(canvas, on_head);
}

/// The idle figure as a measure to draw against, in lines that keep their width on screen.
pub fn stickman_guide(canvas: &mut dyn Canvas, zoom: f64) {
    let Figure { mut bones, head } = Figure::new(Pose::Idle);
    bones.extend(disc(head, HEAD_RADIUS));
    canvas.stroke(&bones, 5.0 / zoom, INK.faded(0.8));
    canvas.stroke(&bones, 2.0 / zoom, PALE);
}

fn face(canvas: &mut dyn Canvas, on_head: Affine) {
    let cheek = oval(Point::new(-22.0, 24.0), Size::new(17.0, 12.0));
    canvas.fill(&(on_head * cheek), &SCARF.faded(0.3).into());
    for x in [4.0, 50.0] {
        canvas.fill(&(on_head * oval(Point::new(x, -12.0), Size::new(9.5, 14.0))), &INK.into());
    }
    let mut smile = BezPath::new();
    smile.move_to((6.0, 32.0));
    smile.quad_to((28.0, 52.0), (48.0, 29.0));
    canvas.stroke(&(on_head * smile), 8.0, INK);
}

fn scarf(canvas: &mut dyn Canvas, on_head: Affine, pose: Pose) {
    let lift = match pose {
        Pose::Idle => 0.0,
        Pose::Walking { phase } => 0.55 + 0.12 * (2.0 * cycle_angle(phase)).sin(),
        Pose::Jumping => 0.3,
    };
    let knot = Point::new(-26.0, HEAD_RADIUS + 14.0);
    let mut tail = BezPath::new();
    tail.move_to((4.0, -12.0));
    tail.quad_to((-62.0, 4.0), (-94.0, 76.0));
    tail.line_to((-50.0, 98.0));
    tail.quad_to((-36.0, 36.0), (8.0, 10.0));
    tail.close_path();
    let hang = Affine::rotate(lift).then_translate(knot.to_vec2());
    canvas.fill(&(on_head * hang * tail), &SCARF.shaded(0.85).into());
    canvas.stroke(&(on_head * polyline([knot, knot + (46.0, 0.0)])), 40.0, SCARF);
}

/// Radians from straight down, positive forwards, of the upper and lower bone of a limb.
type Limb = (f64, f64);

struct Stance {
    legs: [Limb; 2],
    arms: [Limb; 2],
    lean: f64,
}

impl Stance {
    fn of(pose: Pose) -> Self {
        match pose {
            Pose::Idle => Self {
                legs: [(-0.13, -0.13), (0.13, 0.13)],
                arms: [(-0.42, -0.16), (0.4, 0.22)],
                lean: 0.0,
            },
            Pose::Walking { phase } => {
                let sides = [0.0, 0.5].map(|side| cycle_angle(phase) + side * TAU);
                // A knee bends while its leg swings forwards; an arm swings against its leg.
                let leg = |angle: f64| {
                    let (thigh, swing) = (0.46 * angle.sin(), (angle + 0.45).cos().max(0.0));
                    (thigh + 0.22 * swing, thigh - 0.75 * swing * swing)
                };
                let arm = |angle: f64| (-0.6 * angle.sin() - 0.1, -0.75 * angle.sin() + 0.45);
                Self { legs: sides.map(leg), arms: sides.map(arm), lean: 0.06 }
            }
            Pose::Jumping => Self {
                legs: [(-0.1, -0.85), (1.1, -0.15)],
                arms: [(-1.2, -0.7), (1.6, 2.5)],
                lean: 0.05,
            },
        }
    }
}

fn cycle_angle(phase: f64) -> f64 {
    if phase.is_finite() { phase.fract() * TAU } else { 0.0 }
}

/// Centre lines, with the lower foot on y = 0.
struct Figure {
    bones: BezPath,
    head: Point,
}

impl Figure {
    fn new(pose: Pose) -> Self {
        let Stance { legs, arms, lean } = Stance::of(pose);
        let bone = |angle: f64, length: f64| Vec2::new(angle.sin(), angle.cos()) * length;
        let drop = legs.map(|(thigh, shin)| bone(thigh, THIGH).y + bone(shin, SHIN).y);
        let hip = Point::new(0.0, -drop[0].max(drop[1]));
        // Standing with his legs apart must not make him shorter.
        let slack = if pose == Pose::Idle { THIGH + SHIN + hip.y } else { 0.0 };
        let up = |length: f64| hip - bone(-lean, length + slack);

        let mut bones = polyline([hip, up(SPINE)]);
        for (thigh, shin) in legs {
            let knee = hip + bone(thigh, THIGH);
            let ankle = knee + bone(shin, SHIN);
            let toe = ankle + Vec2::from_angle(-shin.min(0.0)) * FOOT;
            bones.extend(polyline([hip, knee, ankle, Point::new(toe.x, toe.y.min(0.0))]));
        }
        for (upper, lower) in arms {
            let shoulder = up(SPINE - 48.0);
            let elbow = shoulder + bone(upper, UPPER_ARM);
            bones.extend(polyline([shoulder, elbow, elbow + bone(lower, FOREARM)]));
        }
        Self { bones, head: up(SPINE + HEAD_RADIUS) }
    }
}
