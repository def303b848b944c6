//! Turns the laid-out tree into display items.

use kurbo::{Affine, Point, Rect};

use super::Ui;
use super::layout::{Align, Side};
use super::node::{Content, Node, Sense};
use super::stamps::Stamps;
use super::state::Hold;
use super::state::scroll::thumb;
use crate::paint::{Color, DisplayList, Painter};

const RING_WIDTH: f64 = 2.0;
/// A shadow is this many translucent boxes, each larger than the last.
const SHADOW_STEPS: u8 = 8;

impl Ui {
    /// Adds the interface to `list`, over what is there. Nothing is drawn where the canvas is.
    pub fn paint(&mut self, list: &mut DisplayList) {
        let scale = self.stamps.scale();
        let window = (self.size * scale).round().to_rect();
        let mut painter = Painter::new(list, Affine::scale(scale), window);
        let ringed = self.ringed();
        for &root in &self.tree.layers {
            for at in self.tree.descendants(root) {
                let node = &self.tree.nodes[at];
                if !node.placed.visible().is_zero_area() {
                    let mut painter = painter.clipped(node.placed.clip);
                    paint_shadow(&mut painter, &mut self.stamps, node, self.theme.shadow);
                    paint_look(&mut painter, &mut self.stamps, node);
                    paint_content(&mut painter, &mut self.stamps, node);
                }
            }
            for at in self.tree.descendants(root) {
                let node = &self.tree.nodes[at];
                if let Some(thumb) = thumb(node) {
                    let held = node.id.is_some_and(|id| self.pointer.holds(id, Hold::Thumb));
                    let color = self.theme.secondary.faded(if held { 0.8 } else { 0.35 });
                    let mut painter = painter.clipped(node.placed.clip);
                    paint_box(&mut painter, &mut self.stamps, thumb, 2.0, None, color);
                }
                if ringed == Some(at) {
                    paint_ring(&mut painter, &mut self.stamps, node, self.theme.accent);
                }
            }
        }
    }

    /// The focused node, or the row or card that stands for it, if the keyboard is in use.
    fn ringed(&self) -> Option<usize> {
        let focused = self.tree.find(self.focus.ringed()?)?;
        let active = self.tree.nodes[focused].access.as_ref().and_then(|a| a.active_descendant());
        let at = active.and_then(|id| self.tree.find(id.into())).unwrap_or(focused);
        (!self.tree.nodes[at].look.ringless).then_some(at)
    }
}

fn paint_box(
    painter: &mut Painter,
    stamps: &mut Stamps,
    rect: Rect,
    radius: f64,
    border: Option<f64>,
    color: Color,
) {
    if !color.is_visible() || rect.width() <= 0.0 || rect.height() <= 0.0 {
        return;
    }
    if radius == 0.0 && border.is_none() {
        painter.rect(rect, color);
    } else {
        painter.stamp(&stamps.rounded(rect.size(), radius, border), rect.origin(), color);
    }
}

fn paint_shadow(painter: &mut Painter, stamps: &mut Stamps, node: &Node, color: Color) {
    let (reach, steps) = (node.look.shadow, f64::from(SHADOW_STEPS));
    for step in (1..=SHADOW_STEPS).filter(|_| reach > 0.0).map(f64::from) {
        let spread = (reach * step / steps).round();
        let rect =
            node.face().inflate(spread, spread) + kurbo::Vec2::new(0.0, (spread * 0.6).round());
        let strength = 0.035 * (1.0 - step / steps) + 0.016;
        // Only the rim shows, and a rim is much cheaper to draw than the whole box.
        let rim = Some(spread * 1.6 + 2.0).filter(|rim| rim * 2.0 < rect.size().min_side());
        paint_box(painter, stamps, rect, node.look.radius + spread, rim, color.faded(strength));
    }
}

fn paint_look(painter: &mut Painter, stamps: &mut Stamps, node: &Node) {
    let (look, face, line) = (&node.look, node.face(), stamps.hairline());
    paint_box(painter, stamps, face, look.radius, None, look.fill);
    let edge = match look.edge {
        None => return paint_box(painter, stamps, face, look.radius, Some(line), look.border),
        Some(Side::Left) => Rect { x1: face.x0 + line, ..face },
        Some(Side::Right) => Rect { x0: face.x1 - line, ..face },
        Some(Side::Top) => Rect { y1: face.y0 + line, ..face },
        Some(Side::Bottom) => Rect { y0: face.y1 - line, ..face },
    };
    paint_box(painter, stamps, edge, 0.0, None, look.border);
}

fn paint_content(painter: &mut Painter, stamps: &mut Stamps, node: &Node) {
    let rect = node.placed.rect;
    match &node.content {
        Content::Nothing => {}
        Content::Text { lettering, color, .. } => {
            let [[left, right], [top, bottom]] = node.layout.pad;
            let spare = rect.size() - lettering.size;
            let x = left + (spare.width - left - right).max(0.0) * node.layout.justify.share();
            let y = top + (spare.height - top - bottom) * Align::Center.share();
            lettering.draw(painter, Point::new(rect.x0 + x, rect.y0 + y), *color);
        }
        Content::Icon(icon, color) => {
            let size = node.layout.size[0].unwrap_or(rect.width());
            painter.stamp(&stamps.icon(*icon, size), rect.origin(), *color);
        }
        Content::Drawing(draw) => draw(&mut painter.clipped(rect), rect),
    }
}

fn paint_ring(painter: &mut Painter, stamps: &mut Stamps, node: &Node, color: Color) {
    // The ring stands off the face, so that it shows around a button of its own colour.
    let fills_area = node.sense == Sense::Canvas || node.layout.scrolls;
    let reach = if fills_area { 0.0 } else { RING_WIDTH + 1.0 };
    let ring = node.face().inflate(reach, reach).intersect(node.placed.clip);
    paint_box(painter, stamps, ring, node.look.radius + reach, Some(RING_WIDTH), color);
}
