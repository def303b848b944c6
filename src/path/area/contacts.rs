//! Cutting pieces until their chords meet only where the curves do, and there in a shared point.

use kurbo::{Line, ParamCurve, Point};

use super::pairs::{Boxed, pairs_between, pairs_within};
use super::piece::{Cut, Piece};
use super::plane::{MOST_HALVINGS, Plane};
use crate::geometry::{controls_of, crossing};

/// Cuts `pieces` wherever two meet, and keeps their order. With a `border`, only those before it
/// are tried against those from it on. Each result comes with the place of the piece that it is of.
pub fn cut_at_contacts(
    plane: &mut Plane,
    pieces: &[Piece],
    border: Option<usize>,
) -> Vec<(usize, Piece)> {
    let gap = plane.tolerance();
    let mut boxes: Vec<Boxed> =
        pieces.iter().map(|it| it.bounds().inflate(gap, gap)).zip(0..).collect();
    let mut found = Contacts { plane, cuts: vec![Vec::new(); pieces.len()], twins: Vec::new() };
    let mut meet = |a, b| found.meet([a, b], [pieces[a], pieces[b]], 2 * MOST_HALVINGS);
    match border.map(|border| boxes.split_at_mut(border)) {
        Some((first, second)) => pairs_between(first, second, &mut meet),
        None => pairs_within(&mut boxes, &mut meet),
    }
    found.share_cuts(pieces);

    let mut result = Vec::with_capacity(pieces.len());
    for (place, (piece, mut cuts)) in pieces.iter().zip(found.cuts).enumerate() {
        cuts.retain(|cut| cut.point != piece.start && cut.point != piece.end);
        cuts.sort_by(|a, b| (a.t - piece.from).abs().total_cmp(&(b.t - piece.from).abs()));
        cuts.dedup_by_key(|cut| cut.point);
        let [mut from, end] = piece.ends();
        for to in cuts.into_iter().chain([end]) {
            result.push((place, plane.between(piece, from, to)));
            from = to;
        }
    }
    result
}

struct Contacts<'a> {
    plane: &'a mut Plane,
    /// The cuts found on each piece.
    cuts: Vec<Vec<Cut>>,
    /// Pieces that run along each other.
    twins: Vec<[usize; 2]>,
}

impl Contacts<'_> {
    /// `parts` are of the pieces at `places`.
    fn meet(&mut self, places: [usize; 2], parts: [Piece; 2], halvings: u32) {
        let ([a, b], gap) = (&parts, self.plane.tolerance());
        if a.start == a.end
            || b.start == b.end
            || a.only_joins(b)
            || a.is_clear_of(controls_of(b.segment), gap)
            || b.is_clear_of(controls_of(a.segment), gap)
        {
            return;
        }
        let touched = self.cut_at_ends(places, &parts);
        if let Some((from, to)) = touched
            && run_together(a, b, from, to, gap)
        {
            return self.twins.push(places);
        }
        let sags = parts.map(|part| part.sag());
        let are_flat = sags[0].max(sags[1]) <= 2.0 * gap || halvings == 0;
        if are_flat || a.is_transverse_to(b) {
            if touched.is_some() {
                return;
            }
            if let Some(point) = crossing_of(a, b, are_flat, gap) {
                let point = self.plane.weld(point);
                for (place, part) in places.into_iter().zip(parts) {
                    self.cuts[place].push(part.cut(part.share_beside(point), point));
                }
                return;
            } else if are_flat {
                return;
            }
        }
        let rounder = usize::from(sags[1] > sags[0]);
        let halves = self.plane.halves(&parts[rounder]);
        self.cuts[places[rounder]].push(halves[0].ends()[1]);
        for half in halves {
            let mut parts = parts;
            parts[rounder] = half;
            self.meet(places, parts, halvings - 1);
        }
    }

    /// Cuts each part where an end of the other lies on it. Returns the first and the last such
    /// place, as shares of the first part.
    fn cut_at_ends(&mut self, places: [usize; 2], parts: &[Piece; 2]) -> Option<(f64, f64)> {
        let mut touched: Option<(f64, f64)> = None;
        for side in 0..2 {
            let (part, other) = (&parts[side], &parts[1 - side]);
            for (end, point) in [(0.0, other.start), (1.0, other.end)] {
                if let Some(share) = part.share_at(point, self.plane.tolerance()) {
                    self.cuts[places[side]].push(part.cut(share, point));
                    let at = if side == 0 { share } else { end };
                    touched = Some(touched.map_or((at, at), |it| (it.0.min(at), it.1.max(at))));
                }
            }
        }
        touched
    }

    /// Gives twins the same cuts, and so the same chords.
    fn share_cuts(&mut self, pieces: &[Piece]) {
        self.twins.sort_unstable();
        self.twins.dedup();
        let mut shared = Vec::new();
        for (from, to) in self.twins.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            for Cut { point, .. } in &self.cuts[from] {
                let share = pieces[to].share_at(*point, 2.0 * self.plane.tolerance());
                shared.extend(share.map(|share| (to, pieces[to].cut(share, *point))));
            }
        }
        for (place, cut) in shared {
            self.cuts[place].push(cut);
        }
    }
}

/// Whether `a` lies on `b` between two of its shares.
fn run_together(a: &Piece, b: &Piece, from: f64, to: f64, gap: f64) -> bool {
    let at = |share: f64| a.segment.eval(from + (to - from) * share);
    at(0.0).distance(at(1.0)) > 2.0 * gap
        && [0.5, 0.2, 0.8].into_iter().all(|share| b.share_at(at(share), gap).is_some())
}

/// Where two parts that meet at most once do so. Flat ones may answer with their chords.
fn crossing_of(a: &Piece, b: &Piece, are_flat: bool, gap: f64) -> Option<Point> {
    // The line goes second, where `crossing` keeps its level or upright coordinate exact.
    let (a, b) = if b.is_line() { (a, b) } else { (b, a) };
    let [first, second] = [a, b].map(|it| Line::new(it.segment.start(), it.segment.end()));
    let (along_a, along_b, apart) =
        (first.p1 - first.p0, second.p1 - second.p0, second.p0 - first.p0);
    let shares = [apart.cross(along_b), apart.cross(along_a)].map(|it| it / along_a.cross(along_b));
    let [s, t] = shares.map(|it| it.clamp(0.0, 1.0));
    let on_chords = (are_flat && [s, t] == shares).then(|| first.eval(s));
    let is_on_both = |it: &Point| a.share_at(*it, gap).and(b.share_at(*it, gap)).is_some();
    crossing((a.segment, s), (b.segment, t)).filter(is_on_both).or(on_chords)
}
