//! The dirty-region scheduler: decides which pixels of which layer a frame must repaint.

use super::backend::{Backend, Layer, Result};
use super::damage::cover;
use super::glow::Emission;
use super::{PixelRect, glow_reach};
use crate::scene::{Dirty, DisplayList, Painter, Scene, View};

/// All that a window should show.
///
/// The sky and the overlay are described in full and compared with the last frame's, so nothing
/// ever has to ask for a redraw. The world is too large for that, and reports its own damage.
#[derive(Default)]
pub struct Frame<'a> {
    pub width: u32,
    pub height: u32,
    pub sky: DisplayList,
    pub world: Option<World<'a>>,
    pub overlay: DisplayList,
}

pub struct World<'a> {
    pub scene: &'a Scene,
    pub view: View,
    /// Since this scene was last in a frame.
    pub damage: Vec<Dirty>,
}

/// The work that one frame took.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameStats {
    pub sky_pixels: u64,
    pub world_pixels: u64,
    pub overlay_pixels: u64,
    /// Display list items made for the world.
    pub world_items: usize,
    /// What was repainted, in any layer.
    pub repainted: Vec<PixelRect>,
    pub presented: bool,
}

#[derive(Default)]
pub(super) struct Scheduler {
    window: PixelRect,
    sky: DisplayList,
    overlay: DisplayList,
    /// The scene and view that the world layer shows.
    world: Option<(u64, View)>,
    /// Changed in some layer, and not yet shown.
    unshown: Vec<PixelRect>,
    /// No retained pixel is to be trusted.
    invalid: bool,
}

impl Scheduler {
    /// The window has lost its contents; the layers have not.
    pub fn expose(&mut self) {
        self.unshown = vec![self.window];
    }

    pub fn invalidate(&mut self) {
        self.invalid = true;
    }

    pub fn has_unshown(&self) -> bool {
        !self.unshown.is_empty()
    }

    pub fn draw(&mut self, backend: &mut dyn Backend, frame: &Frame) -> Result<FrameStats> {
        let mut stats = FrameStats::default();
        let window = PixelRect::of_size(frame.width, frame.height);
        if window != self.window {
            *self = Self { window, unshown: vec![window], ..Self::default() };
            backend.resize(frame.width.max(1), frame.height.max(1))?;
        }
        for (layer, shown, wanted, pixels) in [
            (Layer::Sky, &mut self.sky, &frame.sky, &mut stats.sky_pixels),
            (Layer::Overlay, &mut self.overlay, &frame.overlay, &mut stats.overlay_pixels),
        ] {
            let differences = shown.differences(wanted).into_iter().map(PixelRect::around);
            let differences = differences.chain(self.invalid.then_some(window));
            for rect in cover(differences, window, backend.most_repaints()) {
                backend.repaint(layer, rect, wanted)?;
                *pixels += rect.area();
                stats.repainted.push(rect);
            }
            shown.clone_from(wanted);
        }
        self.draw_world(backend, frame.world.as_ref(), &mut stats)?;
        self.invalid = false;

        self.unshown = cover(
            self.unshown.iter().chain(&stats.repainted).copied(),
            window,
            backend.most_repaints(),
        );
        if self.has_unshown() && backend.present(&self.unshown)? {
            self.unshown.clear();
            stats.presented = true;
        }
        Ok(stats)
    }

    fn canvas(&self, view: &View) -> PixelRect {
        PixelRect::around(view.viewport).intersect(self.window)
    }

    fn draw_world(
        &mut self,
        backend: &mut dyn Backend,
        world: Option<&World>,
        stats: &mut FrameStats,
    ) -> Result {
        let shown = std::mem::replace(
            &mut self.world,
            world.map(|world| (world.scene.identity(), world.view)),
        );
        if let Some(old) = shown.map(|(_, view)| self.canvas(&view))
            && !old.is_empty()
            && Some(old) != world.map(|world| self.canvas(&world.view))
        {
            backend.repaint(Layer::World, old, &DisplayList::default())?;
            self.unshown.push(old);
        }
        let Some(World { scene, view, damage }) = world else { return Ok(()) };
        let canvas = self.canvas(view);
        let scroll = shown
            .filter(|(identity, _)| *identity == scene.identity() && !self.invalid)
            .and_then(|(_, old)| view.scroll_since(&old));
        let mut stale = match scroll
            .filter(|shift| shift.hypot() < f64::from(canvas.width() + canvas.height()))
        {
            Some(shift) => self.scroll(backend, canvas, shift.x as i32, shift.y as i32),
            None => vec![canvas],
        };
        stale.extend(damage.iter().map(|dirty| on_screen(dirty, view)));

        let most = backend.most_repaints();
        for rect in cover(stale, canvas, most) {
            let mut list = DisplayList::default();
            scene.paint(
                &mut Painter::new(&mut list, view.transform(), rect.to_rect()),
                view.pixel_ratio,
            );
            backend.repaint(Layer::World, rect, &list)?;
            if scene.glows() {
                Emission::within(rect, scene, view, most)
                    .iter()
                    .try_for_each(|light| backend.add_glow(light))?;
            }
            stats.world_pixels += rect.area();
            stats.world_items += list.items().len();
            stats.repainted.push(rect);
        }
        Ok(())
    }

    /// Moves the pixels that stay in view, and returns what comes into view.
    fn scroll(
        &mut self,
        backend: &mut dyn Backend,
        canvas: PixelRect,
        dx: i32,
        dy: i32,
    ) -> Vec<PixelRect> {
        let kept = canvas.shifted(dx, dy).intersect(canvas);
        if kept.is_empty() {
            return vec![canvas];
        }
        if kept != canvas {
            backend.scroll(kept.shifted(-dx, -dy), dx, dy);
            self.unshown.push(canvas);
        }
        canvas.without(kept).to_vec()
    }
}

fn on_screen(dirty: &Dirty, view: &View) -> PixelRect {
    // One pixel more, for a panel's edge that is moved to a whole one.
    let margin = 1.0
        + dirty.screen_margin * view.pixel_ratio
        + if dirty.glows { glow_reach(view) } else { 0.0 };
    PixelRect::around(view.transform().transform_rect_bbox(dirty.bounds).inflate(margin, margin))
}
