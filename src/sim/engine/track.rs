//! Following a path.

use kurbo::{Line, ParamCurve, ParamCurveNearest, Point, Vec2};

use crate::rules::Lap;

/// One thing's way along a line of straight sides.
pub struct Track {
    /// The thing whose path it is.
    pub of: usize,
    corners: Vec<Point>,
    /// The distance along it of each corner.
    distances: Vec<f64>,
    is_closed: bool,
    /// From the line to the follower, which keeps this distance and so never jumps.
    offset: Vec2,
    along: f64,
    /// Units a second; below 0 on the way back.
    speed: f64,
    lap: Lap,
    turns: bool,
}

impl Track {
    /// It begins at the point of the line that is nearest to `from`. `None` without any length.
    pub fn new(of: usize, mut corners: Vec<Point>, is_closed: bool, from: Point) -> Option<Self> {
        if is_closed {
            corners.push(*corners.first()?);
        }
        corners.dedup();
        let (mut distances, mut length, mut nearest) = (vec![0.0], 0.0, None::<(f64, f64, Point)>);
        for pair in corners.windows(2) {
            let side = Line::new(pair[0], pair[1]);
            let found = side.nearest(from, 0.0);
            if nearest.is_none_or(|(least, ..)| found.distance_sq < least) {
                let along = length + found.t * side.length();
                nearest = Some((found.distance_sq, along, side.eval(found.t)));
            }
            length += side.length();
            distances.push(length);
        }
        let (_, along, point) = nearest?;
        let (offset, lap) = (from - point, Lap::Once);
        Some(Self {
            of,
            corners,
            distances,
            is_closed,
            offset,
            along,
            speed: 0.0,
            lap,
            turns: false,
        })
    }

    pub fn set_off(&mut self, speed: f64, lap: Lap, turns: bool) {
        let is_returning = lap == Lap::Back || (lap == self.lap && self.speed * speed < 0.0);
        self.speed = if is_returning { -speed } else { speed };
        (self.lap, self.turns) = (lap, turns);
    }

    /// Whether the follower faces the way that it goes.
    pub fn turns(&self) -> bool {
        self.turns
    }

    /// Goes on for `seconds`. Returns whether there is further to go.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let length = self.distances[self.distances.len() - 1];
        let along = self.along + self.speed * seconds;
        let is_on_it = (0.0..=length).contains(&along);
        self.along = match self.lap {
            _ if is_on_it => along,
            Lap::Once | Lap::Back => along.clamp(0.0, length),
            Lap::Loop => along.rem_euclid(length + self.way_back()),
            Lap::PingPong => {
                let there_and_back = along.rem_euclid(2.0 * length);
                if there_and_back > length {
                    self.speed = -self.speed;
                }
                there_and_back.min(2.0 * length - there_and_back)
            }
        };
        self.speed != 0.0 && (is_on_it || matches!(self.lap, Lap::Loop | Lap::PingPong))
    }

    pub fn position(&self) -> Point {
        let next = self.distances.partition_point(|it| *it <= self.along).max(1);
        let (from, past) = (self.corners[next - 1], self.along - self.distances[next - 1]);
        let to = self.corners.get(next).unwrap_or(&self.corners[0]);
        let share = if past > 0.0 { (past / from.distance(*to)).min(1.0) } else { 0.0 };
        from.lerp(*to, share) + self.offset
    }

    /// From the end of an open line straight to its start, which a loop goes along too.
    fn way_back(&self) -> f64 {
        if self.is_closed {
            0.0
        } else {
            self.corners[0].distance(self.corners[self.corners.len() - 1])
        }
    }
}
