//! Lays a tree out: widths first, then the heights that follow from them.
//!
//! On each axis, one sweep up the tree measures and one sweep down hands out the room.

use std::rc::Rc;

use kurbo::{Rect, Size};

use super::layout::{Align, Flow, Layout, X, Y};
use super::node::{Content, Lines, Placed, Placement};
use super::stamps::Stamps;
use super::state::Scrolling;
use super::tree::Tree;
use crate::text::Fit;

/// What popups leave free at the window's edge.
const WINDOW_MARGIN: f64 = 8.0;
/// Text is not cut shorter than this.
const LEAST_TEXT_WIDTH: f64 = 20.0;
const SLACK: f64 = 1e-6;

/// A node's sizes and place on one axis.
#[derive(Clone, Copy, Default)]
struct Span {
    natural: f64,
    least: f64,
    start: f64,
    size: f64,
}

struct Arranger<'a> {
    tree: &'a Tree,
    spans: Vec<[Span; 2]>,
    window: [f64; 2],
    scale: f64,
    scrolling: &'a mut Scrolling,
    placed: Vec<Placed>,
    /// For each node, whether it begins a line of a wrapping row.
    breaks: Vec<bool>,
}

pub(super) fn arrange(
    tree: &mut Tree,
    window: Size,
    stamps: &mut Stamps,
    scrolling: &mut Scrolling,
) {
    let count = tree.nodes.len();
    let mut arranger = Arranger {
        tree,
        spans: vec![Default::default(); count],
        window: [window.width, window.height],
        scale: stamps.scale(),
        scrolling,
        placed: vec![Placed::default(); count],
        breaks: vec![false; count],
    };
    let mut fitted = Vec::new();
    for axis in [X, Y] {
        for at in (0..count).rev() {
            let mut text_size = None;
            if let Content::Text { lettering, lines, .. } = &tree.nodes[at].content {
                let mut lettering = Rc::clone(lettering);
                if axis == Y
                    && let Some(fit) = arranger.fit(at, lettering.size.width, *lines)
                {
                    lettering = stamps.refit(&lettering, fit);
                    fitted.push((at, Rc::clone(&lettering)));
                }
                text_size = Some(lettering.size);
            }
            arranger.measure(at, axis, text_size);
        }
        for at in 0..count {
            arranger.distribute(at, axis);
        }
    }
    let placed = arranger.snap();
    for (node, placed) in tree.nodes.iter_mut().zip(placed) {
        node.placed = placed;
    }
    for (at, fitted) in fitted {
        if let Content::Text { lettering, .. } = &mut tree.nodes[at].content {
            *lettering = fitted;
        }
    }
}

impl Arranger<'_> {
    fn layout(&self, at: usize) -> &Layout {
        &self.tree.nodes[at].layout
    }

    /// How text must be set again, now that its width is known.
    fn fit(&self, at: usize, natural: f64, lines: Lines) -> Option<Fit> {
        let room = self.spans[at][X].size - self.layout(at).padding(X) + SLACK;
        let pixels = (room * self.scale) as u32;
        match lines {
            Lines::Centered => Some(Fit::WrapCentered(pixels)),
            _ if natural <= room => None,
            Lines::One => Some(Fit::Elide(pixels)),
            Lines::Wrapped => Some(Fit::Wrap(pixels)),
        }
    }

    fn measure(&mut self, at: usize, axis: usize, text: Option<Size>) {
        let layout = self.layout(at);
        let (natural, mut least) = match text {
            Some(size) if axis == X => (size.width, size.width.min(LEAST_TEXT_WIDTH)),
            Some(size) => (size.height, size.height),
            None => self.measure_children(at, axis),
        };
        if layout.scrolls && axis == layout.main_axis() {
            least = 0.0;
        }
        let (pad, size) = (layout.padding(axis), layout.size[axis]);
        let least = layout.least[axis].or(size).unwrap_or(least + pad).min(layout.most[axis]);
        let natural = size.unwrap_or(natural + pad).min(layout.most[axis]).max(least);
        self.spans[at][axis] = Span { natural, least, ..Span::default() };
    }

    fn measure_children(&self, at: usize, axis: usize) -> (f64, f64) {
        let layout = self.layout(at);
        let (mut sum, mut most, mut gaps) = ((0.0, 0.0), (0.0_f64, 0.0_f64), -layout.gap);
        for child in self.tree.children(at) {
            let Span { natural, least, .. } = self.spans[child][axis];
            sum = (sum.0 + natural, sum.1 + least);
            most = (most.0.max(natural), most.1.max(least));
            gaps += layout.gap;
        }
        let gaps = gaps.max(0.0);
        match (layout.flow, axis) {
            (Flow::Row, X) | (Flow::Column, Y) => (sum.0 + gaps, sum.1 + gaps),
            (Flow::Wrap, X) => (sum.0 + gaps, most.1),
            (Flow::Wrap, _) => {
                let height = self.lines(at).iter().map(|line| self.line_height(line)).sum();
                (height, height)
            }
            _ => most,
        }
    }

    fn lines(&self, at: usize) -> Vec<Vec<usize>> {
        let children: Vec<usize> = self.tree.children(at).collect();
        children.chunk_by(|_, &next| !self.breaks[next]).map(<[usize]>::to_vec).collect()
    }

    fn line_height(&self, line: &[usize]) -> f64 {
        line.iter().map(|&child| self.spans[child][Y].natural).fold(0.0, f64::max)
    }

    fn distribute(&mut self, at: usize, axis: usize) {
        let tree = self.tree;
        if tree.nodes[at].layer == at {
            self.place_layer(at, axis);
        }
        if tree.nodes[at].end == at + 1 {
            return;
        }
        let layout = &tree.nodes[at].layout;
        let start = self.spans[at][axis].start + layout.pad[axis][0];
        let room = (self.spans[at][axis].size - layout.padding(axis)).max(0.0);
        match (layout.flow, axis) {
            (Flow::Row, X) | (Flow::Column, Y) => {
                self.place_along(at, &tree.children(at).collect::<Vec<_>>(), axis, start, room);
            }
            (Flow::Wrap, X) => {
                self.break_lines(at, room);
                for line in self.lines(at) {
                    self.place_along(at, &line, X, start, room);
                }
            }
            (Flow::Wrap, _) => {
                let mut top = start;
                for line in self.lines(at) {
                    let height = self.line_height(&line);
                    for child in line {
                        self.place_across(child, Y, layout.align, top, height);
                    }
                    top += height;
                }
            }
            _ => {
                for child in tree.children(at) {
                    self.place_across(child, axis, layout.align, start, room);
                }
            }
        }
    }

    fn break_lines(&mut self, at: usize, room: f64) {
        let (gap, mut used) = (self.layout(at).gap, 0.0);
        for child in self.tree.children(at) {
            let width = self.spans[child][X].natural;
            self.breaks[child] = used + width > room + SLACK;
            used = width + gap + if self.breaks[child] { 0.0 } else { used };
        }
    }

    fn place_across(&mut self, at: usize, axis: usize, align: Align, start: f64, room: f64) {
        let layout = self.tree.nodes[at].layout;
        let align = layout.place[axis].unwrap_or(align);
        let stretches = layout.grow[axis] || align == Align::Stretch && layout.size[axis].is_none();
        let span = &mut self.spans[at][axis];
        let wanted = if stretches { layout.most[axis] } else { span.natural };
        span.size = wanted.min(room).max(span.least);
        span.start = start + (room - span.size).max(0.0) * align.share();
    }

    fn place_along(&mut self, at: usize, children: &[usize], axis: usize, start: f64, room: f64) {
        let node = &self.tree.nodes[at];
        let layout = &node.layout;
        let mut spare = room - layout.gap * children.len().saturating_sub(1) as f64;
        for &child in children {
            self.spans[child][axis].size = self.spans[child][axis].natural;
            spare -= self.spans[child][axis].natural;
        }
        if spare > 0.0 {
            spare = self.share(children, axis, true, spare);
        } else if !(layout.scrolls && axis == Y) {
            spare = self.share(children, axis, true, spare);
            spare = self.share(children, axis, false, spare);
        }
        let mut next = start + spare.max(0.0) * layout.justify.share();
        if let Some(id) = node.id.filter(|_| layout.scrolls) {
            let overflow = (-spare * self.scale).round().max(0.0) / self.scale;
            let offset = (self.scrolling.clamp(id, overflow) * self.scale).round() / self.scale;
            self.placed[at] = Placed { offset, overflow, ..Placed::default() };
            next -= offset;
        }
        for &child in children {
            self.spans[child][axis].start = next;
            next += self.spans[child][axis].size + layout.gap;
        }
    }

    /// Brings the children that grow, or those that do not, towards one size. Returns what is left
    /// of `spare`, which is negative where room is short.
    fn share(&mut self, children: &[usize], axis: usize, growing: bool, spare: f64) -> f64 {
        if spare.abs() < SLACK {
            return 0.0;
        }
        let sharing = children.iter().filter(|&&child| self.layout(child).grow[axis] == growing);
        let limits: Vec<(usize, f64, f64)> = sharing
            .map(|&child| {
                let Span { size, least, .. } = self.spans[child][axis];
                let most = self.layout(child).most[axis].min(size + spare).max(size);
                if spare > 0.0 { (child, size, most) } else { (child, least, size) }
            })
            .collect();
        let before: f64 = limits.iter().map(|&(child, ..)| self.spans[child][axis].size).sum();
        let level = level_for(&limits, before + spare);
        let mut after = 0.0;
        for (child, low, high) in limits {
            self.spans[child][axis].size = level.min(high).max(low);
            after += self.spans[child][axis].size;
        }
        spare - (after - before)
    }

    fn place_layer(&mut self, at: usize, axis: usize) {
        let node = &self.tree.nodes[at];
        let (window, natural) = (self.window[axis], self.spans[at][axis].natural);
        let (start, size) = match node.float.map_or(Placement::Window, |(_, placement)| placement) {
            Placement::Window => return self.place_across(at, axis, Align::Stretch, 0.0, window),
            Placement::Edge(side) => {
                let Span { start, size, .. } = self.spans[node.parent][axis];
                match (side.axis() == axis, side.is_start()) {
                    (false, _) => (start, size),
                    (true, true) => (start + 2.0 - natural, natural),
                    (true, false) => (start + size - 2.0, natural),
                }
            }
            Placement::At(point) => {
                let from = [point.x, point.y][axis];
                let flips = from + natural > window - WINDOW_MARGIN && from > natural;
                within(window, if flips { from - natural } else { from }, natural)
            }
            Placement::Beside { anchor, side, gap, align } => {
                let anchor = self.tree.find(anchor).map(|anchor| self.spans[anchor][axis]);
                let Span { start, size, .. } = anchor.unwrap_or_default();
                if side.axis() == axis {
                    beside(window, start - gap..start + size + gap, side.is_start(), natural, axis)
                } else {
                    // A submenu's first item lines up with the item that opened it.
                    let lift = if axis == Y && align == Align::Start { gap } else { 0.0 };
                    within(window, start - lift + (size - natural) * align.share(), natural)
                }
            }
        };
        (self.spans[at][axis].start, self.spans[at][axis].size) = (start, size);
    }

    /// Puts every edge on a device pixel.
    fn snap(mut self) -> Vec<Placed> {
        let scale = self.scale;
        let snap = |value: f64| (value * scale + SLACK).round() / scale;
        let window = Rect::new(0.0, 0.0, self.window[X], self.window[Y]);
        for (at, node) in self.tree.nodes.iter().enumerate() {
            let [x, y] = self.spans[at];
            let (right, bottom) = (snap(x.start + x.size), snap(y.start + y.size));
            self.placed[at].rect = Rect::new(snap(x.start), snap(y.start), right, bottom);
            let parent = self.placed[node.parent];
            self.placed[at].clip = match self.layout(node.parent) {
                _ if node.layer == at => window,
                layout if layout.scrolls || layout.flow == Flow::Stack && layout.grow[Y] => {
                    parent.visible()
                }
                _ => parent.clip,
            };
        }
        self.placed
    }
}

/// The size that, held within each child's limits, adds up to `total` or comes nearest.
fn level_for(limits: &[(usize, f64, f64)], total: f64) -> f64 {
    let sum = |level: f64| limits.iter().map(|&(_, lo, hi)| level.min(hi).max(lo)).sum::<f64>();
    let (mut below, mut above) = (0.0, f64::INFINITY);
    // The sum is linear between one limit and the next.
    for corner in limits.iter().flat_map(|&(_, low, high)| [low, high]) {
        if sum(corner) <= total {
            below = corner.max(below);
        } else {
            above = corner.min(above);
        }
    }
    let rise = sum(above) - sum(below);
    if rise > 0.0 { below + (above - below) * (total - sum(below)) / rise } else { below }
}

/// Slides and shrinks a span until it is in the window.
fn within(window: f64, start: f64, size: f64) -> (f64, f64) {
    let size = size.min(window - 2.0 * WINDOW_MARGIN).max(0.0);
    (start.min(window - WINDOW_MARGIN - size).max(WINDOW_MARGIN.min(start.max(0.0))), size)
}

fn beside(
    window: f64,
    anchor: std::ops::Range<f64>,
    before: bool,
    size: f64,
    axis: usize,
) -> (f64, f64) {
    let rooms = [window - anchor.end - WINDOW_MARGIN, anchor.start - WINDOW_MARGIN];
    let (wanted, other) = (rooms[usize::from(before)], rooms[usize::from(!before)]);
    let before = before != (size > wanted && other > wanted);
    // A long menu scrolls beside its anchor, unless that would leave little of it.
    let room = rooms[usize::from(before)];
    let size = if axis == Y && room > window * 0.6 { size.min(room) } else { size };
    within(window, if before { anchor.start - size } else { anchor.end }, size)
}
