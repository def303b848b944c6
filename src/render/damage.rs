//! Rectangles of whole pixels, and the few that cover any amount of damage.

use kurbo::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelRect {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl PixelRect {
    pub fn of_size(width: u32, height: u32) -> Self {
        Self { x0: 0, y0: 0, x1: width as i32, y1: height as i32 }
    }

    /// Every pixel that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        let whole = |edge: f64| edge.clamp(-1e9, 1e9) as i32;
        let (x0, y0) = (whole(rect.x0.floor()), whole(rect.y0.floor()));
        Self { x0, y0, x1: whole(rect.x1.ceil()), y1: whole(rect.y1.ceil()) }
    }

    pub fn width(self) -> u32 {
        (self.x1 - self.x0).max(0) as u32
    }

    pub fn height(self) -> u32 {
        (self.y1 - self.y0).max(0) as u32
    }

    pub fn area(self) -> u64 {
        u64::from(self.width()) * u64::from(self.height())
    }

    pub fn is_empty(self) -> bool {
        self.area() == 0
    }

    pub fn intersect(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        Self { x0, y0, x1: self.x1.min(other.x1), y1: self.y1.min(other.y1) }
    }

    pub fn union(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.min(other.x0), self.y0.min(other.y0));
        Self { x0, y0, x1: self.x1.max(other.x1), y1: self.y1.max(other.y1) }
    }

    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x0: self.x0 + dx, y0: self.y0 + dy, x1: self.x1 + dx, y1: self.y1 + dy }
    }

    pub fn to_rect(self) -> Rect {
        Rect::new(self.x0.into(), self.y0.into(), self.x1.into(), self.y1.into())
    }

    /// What is left around `hole`, which must lie inside.
    pub(super) fn without(self, hole: Self) -> [Self; 4] {
        [
            Self { y1: hole.y0, ..self },
            Self { y0: hole.y1, ..self },
            Self { x0: self.x0, x1: hole.x0, ..hole },
            Self { x0: hole.x1, x1: self.x1, ..hole },
        ]
    }

    /// The rectangle cut into pieces of at most the given size, row by row.
    pub(super) fn pieces(self, width: usize, height: usize) -> impl Iterator<Item = Self> {
        (self.y0..self.y1).step_by(height).flat_map(move |y0| {
            let piece =
                move |x0: i32| Self { x0, y0, x1: x0 + width as i32, y1: y0 + height as i32 };
            (self.x0..self.x1).step_by(width).map(move |x0| piece(x0).intersect(self))
        })
    }
}

const FINEST_CELL: i32 = 8;
/// More rectangles than this that fill half of their bounds are repainted as one.
const FEW: usize = 12;
const MOST_CLUSTERED: usize = 256;

/// At most `most` rectangles that do not overlap, and that cover all of `damage` within `limit`.
///
/// Damage is marked on a grid, which is made coarser until few enough rectangles describe it.
pub(super) fn cover(
    damage: impl IntoIterator<Item = PixelRect>,
    limit: PixelRect,
    most: usize,
) -> Vec<PixelRect> {
    let damage: Vec<PixelRect> = damage
        .into_iter()
        .map(|rect| rect.intersect(limit))
        .filter(|rect| !rect.is_empty())
        .collect();
    let Some(all) = damage.iter().copied().reduce(PixelRect::union) else { return Vec::new() };
    if damage.contains(&all) {
        return vec![all];
    }
    let damage = clustered(damage);
    let overlaps = |(index, rect): (usize, &PixelRect)| {
        damage[..index].iter().any(|other| !other.intersect(*rect).is_empty())
    };
    if damage.len() <= most && !damage.iter().enumerate().any(overlaps) {
        return damage;
    }
    let mut cell = FINEST_CELL;
    loop {
        let rects = cover_on_grid(&damage, all, cell);
        if 2 * rects.iter().map(|rect| rect.area()).sum::<u64>() > all.area() && rects.len() > FEW {
            return vec![all];
        }
        if rects.len() <= most.max(1) {
            return rects;
        }
        cell *= 2;
    }
}

/// Joins rectangles that overlap, where that adds few pixels. A shape costs its whole outline in
/// each rectangle that it crosses, so one that holds it beats several that fit it closely.
fn clustered(damage: Vec<PixelRect>) -> Vec<PixelRect> {
    if damage.len() > MOST_CLUSTERED {
        return damage;
    }
    let mut clusters: Vec<PixelRect> = Vec::new();
    for mut rect in damage {
        while let Some(index) = clusters.iter().position(|other| {
            !other.intersect(rect).is_empty()
                && 2 * other.union(rect).area() <= 3 * (other.area() + rect.area())
        }) {
            rect = rect.union(clusters.swap_remove(index));
        }
        clusters.push(rect);
    }
    clusters
}

fn cover_on_grid(damage: &[PixelRect], all: PixelRect, cell: i32) -> Vec<PixelRect> {
    let cells = |from: i32, to: i32| (from / cell) as usize..((to + cell - 1) / cell) as usize;
    let (columns, rows) = (cells(0, all.x1 - all.x0).end, cells(0, all.y1 - all.y0).end);
    let mut marked = vec![false; columns * rows];
    for rect in damage.iter().map(|rect| rect.shifted(-all.x0, -all.y0)) {
        for row in cells(rect.y0, rect.y1) {
            marked[row * columns..][cells(rect.x0, rect.x1)].fill(true);
        }
    }
    let (mut done, mut growing) = (Vec::new(), Vec::<PixelRect>::new());
    for (row, y0) in marked.chunks(columns).zip((all.y0..).step_by(cell as usize)) {
        let mut above = std::mem::take(&mut growing);
        let mut x1 = all.x0;
        for run in row.chunk_by(|a, b| a == b) {
            let x0 = x1;
            x1 += run.len() as i32 * cell;
            if run[0] {
                let same_run = above.iter().position(|rect| (rect.x0, rect.x1) == (x0, x1));
                let top = same_run.map_or(y0, |index| above.swap_remove(index).y0);
                growing.push(PixelRect { x0, y0: top, x1, y1: y0 + cell });
            }
        }
        done.append(&mut above);
    }
    done.into_iter().chain(growing).map(|rect| rect.intersect(all)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cover_holds_each_damaged_pixel_once() {
        let damage: Vec<_> = (0..40)
            .map(|i| {
                PixelRect::of_size(5 + i as u32 % 7, 9).shifted(i * 37 % 190 - 4, i * 53 % 110)
            })
            .collect();
        for most in [1, 6, 100] {
            let rects = cover(damage.clone(), PixelRect::of_size(180, 100), most);
            assert!(rects.len() <= most);
            for pixel in PixelRect::of_size(200, 120).pieces(1, 1) {
                let holding = |rects: &[PixelRect]| {
                    rects.iter().filter(|r| !r.intersect(pixel).is_empty()).count()
                };
                match (pixel.x0 < 180 && pixel.y0 < 100, holding(&damage)) {
                    (false, _) => assert_eq!(holding(&rects), 0),
                    (true, 0) => assert!(holding(&rects) <= 1),
                    (true, _) => assert_eq!(holding(&rects), 1),
                }
            }
        }
    }
}
