//! How a value gets from one key to the next.

/// The way from one key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ease {
    /// At a steady rate.
    #[default]
    Linear,
    /// The value stays until the next key.
    Hold,
    /// `x1, y1, x2, y2`, as in CSS's `cubic-bezier`. Each x is from 0 to 1.
    #[serde(untagged)]
    Curve([f64; 4]),
}

impl Ease {
    /// Each with its name in CSS, which files may use, and its label.
    pub(crate) const PRESETS: [(&str, &str, Self); 6] = [
        ("linear", "Linear", Self::Linear),
        ("hold", "Hold", Self::Hold),
        ("ease", "Ease", Self::Curve([0.25, 0.1, 0.25, 1.0])),
        ("ease-in", "Ease In", Self::Curve([0.42, 0.0, 1.0, 1.0])),
        ("ease-out", "Ease Out", Self::Curve([0.0, 0.0, 0.58, 1.0])),
        ("ease-in-out", "Ease In and Out", Self::Curve([0.42, 0.0, 0.58, 1.0])),
    ];

    /// How far the value has come when `progress` of the time has passed, both from 0 to 1. A curve
    /// may overshoot.
    pub fn apply(self, progress: f64) -> f64 {
        match self {
            Self::Linear => progress,
            Self::Hold => progress.floor(),
            Self::Curve([x1, y1, x2, y2]) => cubic(y1, y2, parameter_at(x1, x2, progress)),
        }
    }
}

/// One coordinate of a cubic Bézier curve from 0 to 1.
fn cubic(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * rest * t * (rest * first + t * second) + t * t * t
}

fn slope(first: f64, second: f64, t: f64) -> f64 {
    let rest = 1.0 - t;
    3.0 * (rest * rest * first + 2.0 * rest * t * (second - first) + t * t * (1.0 - second))
}

/// Where a rising cubic reaches `x`: Newton's method, halving instead where a step would leave the
/// bracket, as it does where the curve is flat.
fn parameter_at(first: f64, second: f64, x: f64) -> f64 {
    let (mut low, mut high, mut t) = (0.0, 1.0, x);
    for _ in 0..64 {
        let error = cubic(first, second, t) - x;
        if error.abs() < 1e-14 {
            break;
        }
        *(if error < 0.0 { &mut low } else { &mut high }) = t;
        let next = t - error / slope(first, second, t);
        t = if low < next && next < high { next } else { low.midpoint(high) };
    }
    t
}
