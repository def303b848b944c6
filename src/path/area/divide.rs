//! Dividing an area or an open path along a blade.

use std::collections::{HashMap, HashSet};

use kurbo::Point;

use super::contacts::cut_at_contacts;
use super::overlay::Area;
use super::piece::Piece;
use super::plane::Plane;
use super::rings::{chord_area, closed_subpath, open_subpath};
use crate::geometry::angle_between;
use crate::path::Path;

fn key(point: Point) -> [u64; 2] {
    [point.x, point.y].map(|it| (it + 0.0).to_bits())
}

/// Whether rings of chords wind around a point.
fn surrounds<'a>(chords: impl IntoIterator<Item = &'a Piece>, point: Point) -> bool {
    let passes = |piece: &&Piece| {
        let (a, b) = (piece.start - point, piece.end - point);
        (a.y > 0.0) != (b.y > 0.0) && (a.cross(b) > 0.0) == (b.y > 0.0)
    };
    chords.into_iter().filter(passes).count() % 2 == 1
}

/// `own` and the pieces of `blade`, each cut where they meet. Those of `own` come with their place.
fn met(plane: &mut Plane, own: &[Piece], blade: &Path) -> (Vec<(usize, Piece)>, Vec<Piece>) {
    let mut pieces = own.to_vec();
    pieces.extend(blade.subpaths.iter().flat_map(|it| plane.pieces(it, false)));
    let mut cut = cut_at_contacts(plane, &pieces, None);
    let blade = cut.split_off(cut.partition_point(|(place, _)| *place < own.len()));
    (cut, blade.into_iter().map(|(_, piece)| piece).collect())
}

impl Area {
    /// The parts that `blade` separates, largest first, or none. A cut that does not go all the way
    /// through is no cut. Islands that it misses stay with the first part.
    pub fn divided(&self, plane: &mut Plane, blade: &Path) -> Vec<Path> {
        let (edge, blade) = met(plane, &Vec::from_iter(self.pieces().copied()), blade);
        let edge = Vec::from_iter(edge.into_iter().map(|(_, piece)| piece));
        let chord = |it: &Piece| [key(it.start).min(key(it.end)), key(it.start).max(key(it.end))];
        let mut known: HashSet<_> = edge.iter().map(chord).collect();
        let is_cut =
            |it: &Piece| known.insert(chord(it)) && surrounds(&edge, it.start.midpoint(it.end));
        let mut cuts = Vec::from_iter(blade.into_iter().filter(is_cut));

        // A cut with one face on both sides separates nothing.
        let mut ring_of = vec![0; 2 * cuts.len() + edge.len()];
        for (number, ring) in rings(&sides(&cuts, &edge), 2 * cuts.len()).into_iter().enumerate() {
            for side in ring {
                ring_of[side] = number;
            }
        }
        let mut pairs = ring_of.chunks(2);
        cuts.retain(|_| pairs.next().is_some_and(|pair| pair[0] != pair[1]));
        if cuts.is_empty() {
            Vec::new()
        } else {
            faces(plane, &sides(&cuts, &edge), 2 * cuts.len())
        }
    }
}

/// Each cut in both directions, and then the edge.
fn sides(cuts: &[Piece], edge: &[Piece]) -> Vec<Piece> {
    cuts.iter().flat_map(|cut| [*cut, cut.reversed()]).chain(edge.iter().copied()).collect()
}

/// Follows the sides, the first `cut_sides` of which are pairs, always turning into the face.
fn rings(sides: &[Piece], cut_sides: usize) -> Vec<Vec<usize>> {
    let mut leaving: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, side) in sides.iter().enumerate() {
        leaving.entry(key(side.start)).or_default().push(index);
    }
    let next = |from: usize| {
        let way = sides[from].end - sides[from].start;
        let turn = |to: usize| {
            let onward = sides[to].end - sides[to].start;
            let turns_back = from < cut_sides && to == from ^ 1;
            if turns_back { f64::MIN } else { angle_between(way, onward) }
        };
        let choices = leaving.get(&key(sides[from].end))?.iter().copied();
        choices.max_by(|a, b| turn(*a).total_cmp(&turn(*b)))
    };
    let (mut rings, mut is_used) = (Vec::new(), vec![false; sides.len()]);
    for first in 0..sides.len() {
        let ring = std::iter::successors(Some(first), |side| next(*side));
        let ring =
            Vec::from_iter(ring.take_while(|side| !std::mem::replace(&mut is_used[*side], true)));
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}

struct Ring {
    pieces: Vec<Piece>,
    area: f64,
    is_cut: bool,
}

fn faces(plane: &Plane, sides: &[Piece], cut_sides: usize) -> Vec<Path> {
    let all = rings(sides, cut_sides).into_iter().map(|ring| {
        let pieces = Vec::from_iter(ring.iter().map(|side| sides[*side]));
        Ring {
            area: chord_area(&pieces),
            is_cut: ring.iter().any(|side| *side < cut_sides),
            pieces,
        }
    });
    let (mut outlines, holes): (Vec<Ring>, Vec<Ring>) = all.partition(|ring| ring.area > 0.0);
    outlines.sort_by(|a, b| b.area.total_cmp(&a.area));
    let mut faces = Vec::from_iter(outlines.into_iter().map(|outline| vec![outline]));
    for hole in holes {
        let within = hole.pieces[0].start.midpoint(hole.pieces[0].end);
        // The face that a closed cut makes has the very area of the hole that it leaves.
        let holds = |face: &&mut Vec<Ring>| {
            face[0].area > -hole.area * (1.0 + 1e-9) && surrounds(&face[0].pieces, within)
        };
        if let Some(face) = faces.iter_mut().rfind(holds) {
            face.push(hole);
        }
    }
    let (mut cut, missed): (Vec<_>, Vec<_>) =
        faces.into_iter().partition(|face| face.iter().any(|ring| ring.is_cut));
    if let Some(first) = cut.first_mut() {
        first.extend(missed.into_iter().flatten());
    }
    let paths = cut.iter().map(|face| Path {
        subpaths: face.iter().filter_map(|ring| closed_subpath(plane, &ring.pieces)).collect(),
    });
    paths.filter(|path| !path.subpaths.is_empty()).collect()
}

impl Path {
    /// The parts into which `blade` cuts open subpaths, or none. Those that it misses stay with the
    /// first part.
    pub fn divided(&self, plane: &mut Plane, blade: &Self) -> Vec<Self> {
        let (mut parts, mut missed) = (Vec::new(), Vec::new());
        for subpath in &self.subpaths {
            let own = plane.pieces(subpath, false);
            let (own, blade) = met(plane, &own, blade);
            let own = Vec::from_iter(own.into_iter().map(|(_, piece)| piece));
            let on_blade: HashSet<_> =
                blade.iter().flat_map(|it| [key(it.start), key(it.end)]).collect();
            let runs = Vec::from_iter(own.split_inclusive(|it| on_blade.contains(&key(it.end))));
            if runs.len() > 1 {
                parts.extend(
                    runs.into_iter().map(|run| Self { subpaths: vec![open_subpath(plane, run)] }),
                );
            } else {
                missed.push(subpath.clone());
            }
        }
        if let Some(first) = parts.first_mut() {
            first.subpaths.extend(missed);
        }
        parts
    }
}
