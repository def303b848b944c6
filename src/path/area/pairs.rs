//! Finding the boxes that touch, in about n log n steps.

use kurbo::Rect;

use crate::geometry::{touches, union_of};

/// A box, and the number of what it holds.
pub type Boxed = (Rect, usize);

/// Trying every pair is quicker for this many.
const FEW_PAIRS: usize = 48;

type Boxes<T> = [(Rect, T)];

/// Splits boxes into two halves, across their longer extent.
pub fn halves<T>(items: &mut Boxes<T>) -> (&mut Boxes<T>, &mut Boxes<T>) {
    let bounds = union_of(items.iter().map(|it| it.0)).unwrap_or_default();
    let is_wide = bounds.width() > bounds.height();
    let place = |it: Rect| if is_wide { it.x0 + it.x1 } else { it.y0 + it.y1 };
    let middle = items.len() / 2;
    items.select_nth_unstable_by(middle, |a, b| place(a.0).total_cmp(&place(b.0)));
    items.split_at_mut(middle)
}

/// The `items` that touch the box around `others`.
fn near<'a>(items: &'a mut [Boxed], others: &[Boxed]) -> &'a mut [Boxed] {
    let Some(bounds) = union_of(others.iter().map(|it| it.0)) else { return &mut [] };
    let mut kept = 0;
    for index in 0..items.len() {
        if touches(items[index].0, bounds) {
            items.swap(kept, index);
            kept += 1;
        }
    }
    &mut items[..kept]
}

pub fn pairs_between(
    first: &mut [Boxed],
    second: &mut [Boxed],
    each: &mut dyn FnMut(usize, usize),
) {
    let first = near(first, second);
    let second = near(second, first);
    if first.len() * second.len() <= FEW_PAIRS {
        for a in first {
            for b in second.iter().filter(|b| touches(a.0, b.0)) {
                each(a.1, b.1);
            }
        }
        return;
    }
    let (more, fewer) = if first.len() > second.len() { (first, second) } else { (second, first) };
    let (left, right) = halves(more);
    pairs_between(left, fewer, each);
    pairs_between(right, fewer, each);
}

pub fn pairs_within(items: &mut [Boxed], each: &mut dyn FnMut(usize, usize)) {
    if items.len() > 1 {
        let (left, right) = halves(items);
        pairs_within(left, each);
        pairs_within(right, each);
        pairs_between(left, right, each);
    }
}
