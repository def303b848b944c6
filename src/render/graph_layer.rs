//! Keeps the world layer in step with a graph and its view.
//!
//! The layer is larger than the canvas by a margin, which is painted while the window is idle, so a
//! pan only shows another part of it. An edit repaints its damage. Any other change of view
//! repaints from the pointer outwards for as long as a frame may take; where time runs out, the old
//! picture or the overview stands in, and later frames go on.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use kurbo::{Affine, Point, Vec2};

use super::backend::{Backend, Result, WorldPlace};
use super::damage::{cover, on_screen};
use super::impostors::Impostors;
use super::overview::Overview;
use super::patch::Patch;
use super::region::Region;
use super::sheets::Sheets;
use super::tiles::{Plan, Subject};
use super::{GraphView, PixelRect};
use crate::graph::{Dirty, Graph, View};

/// An edit is shown whole even if that takes this many budgets, since a picture that is half new
/// is worse than a late one.
const BUDGETS_FOR_AN_EDIT: u32 = 5;
/// Work ahead is done in this share of a budget at a time, so that input hardly waits for it.
const SLICES_OF_A_BUDGET: u32 = 12;
/// Outside these changes of scale, the old picture is no likeness of the new.
const STRETCHES: std::ops::Range<f64> = 0.25..32.0;
/// With more rectangles than this, all of the margin counts as stale.
const MOST_STALE_RECTS: usize = 512;

/// How a frame is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub window: PixelRect,
    /// How far the layer reaches beyond each side of the window.
    pub margin: i32,
    pub is_exact: bool,
    /// Repaints all of the canvas, however long that takes.
    pub at_once: bool,
    pub budget: Option<Duration>,
    /// Where in the window to begin.
    pub focus: Option<Point>,
}

#[derive(Default)]
pub(super) struct Change {
    pub repainted: Vec<PixelRect>,
    /// What changed without being repainted.
    pub moved: Vec<PixelRect>,
}

/// What the layer holds. Regions and rectangles are in its own pixels.
struct Held {
    graph: u64,
    /// The view in the window's pixels.
    view: View,
    place: WorldPlace,
    margin: i32,
    /// What is not yet the right picture.
    stale: Region,
    /// The part of that which is not even a likeness.
    void: Region,
}

impl Held {
    fn new(graph: &Graph, view: View, terms: Terms) -> Self {
        let canvas = PixelRect::around(view.viewport).intersect(terms.window);
        let place = WorldPlace { canvas, offset: (terms.margin, terms.margin) };
        let all = Region::of(place.in_layer().inflated(terms.margin));
        let (graph, margin) = (graph.identity(), terms.margin);
        Self { graph, view, place, margin, stale: all.clone(), void: all }
    }

    /// The part of the layer that is in use: the canvas when it is in the middle, and its margin.
    fn extent(&self) -> PixelRect {
        self.place.canvas.shifted(self.margin, self.margin).inflated(self.margin)
    }

    fn visible(&self) -> PixelRect {
        self.place.in_layer()
    }

    fn offset(&self) -> Vec2 {
        Vec2::new(self.place.offset.0.into(), self.place.offset.1.into())
    }

    fn layer_view(&self) -> View {
        View { viewport: self.view.viewport + self.offset(), ..self.view }
    }

    fn is_in_the_middle(&self) -> bool {
        self.place.offset == (self.margin, self.margin)
    }

    /// Follows a pan. False if the view changed in another way, or left all of the layer behind.
    fn pan_to(&mut self, backend: &mut dyn Backend, view: View) -> bool {
        let extent = self.extent();
        let overlaps = |shift: &Vec2| {
            shift.x.abs() < extent.width().into() && shift.y.abs() < extent.height().into()
        };
        let Some(shift) = view.scroll_since(&self.view).filter(overlaps) else { return false };
        let (x, y) = self.place.offset;
        (self.view, self.place.offset) = (view, (x - shift.x as i32, y - shift.y as i32));
        if self.visible().intersect(extent) != self.visible() {
            self.move_to_the_middle(backend);
        }
        true
    }

    /// Scrolls the layer, so that the margin is even again.
    fn move_to_the_middle(&mut self, backend: &mut dyn Backend) {
        let (dx, dy) = (self.margin - self.place.offset.0, self.margin - self.place.offset.1);
        let extent = self.extent();
        let kept = extent.shifted(dx, dy).intersect(extent);
        if !kept.is_empty() {
            backend.scroll(kept.shifted(-dx, -dy), dx, dy);
        }
        let mut exposed = Region::of(extent);
        exposed.remove(kept);
        for region in [&mut self.stale, &mut self.void] {
            *region = region.shifted(dx, dy).within(extent);
            for rect in exposed.rects() {
                region.add(*rect);
            }
        }
        self.place.offset = (self.margin, self.margin);
    }

    /// Marks damage as stale, and returns the part of it that is to be shown at once.
    fn outdate(&mut self, damage: &[Dirty], most: usize) -> Vec<PixelRect> {
        let view = self.layer_view();
        for slight in damage.iter().filter(|dirty| dirty.is_slight) {
            self.stale.add(on_screen(slight, &view).intersect(self.extent()));
        }
        let urgent = damage.iter().filter(|dirty| !dirty.is_slight);
        let damage: Vec<PixelRect> = urgent.map(|dirty| on_screen(dirty, &view)).collect();
        let is_shattered = self.stale.rects().len() > MOST_STALE_RECTS;
        for side in self.extent().without(self.visible()) {
            let hit = damage.iter().map(|rect| rect.intersect(side)).filter(|it| !it.is_empty());
            if let Some(rect) = hit.chain(is_shattered.then_some(side)).reduce(PixelRect::union) {
                self.stale.add(rect);
            }
        }
        let shown = cover(damage, self.visible(), most);
        for rect in &shown {
            self.stale.add(*rect);
        }
        shown
    }

    /// Returns what it painted, in the window's pixels.
    fn repaint(
        &mut self,
        backend: &mut dyn Backend,
        subject: Subject,
        rects: &[PixelRect],
        plan: Plan,
    ) -> Result<Vec<PixelRect>> {
        let painted = subject.repaint(rects, plan, |patches| backend.repaint_world(patches))?;
        for rect in &painted {
            self.stale.remove(*rect);
            self.void.remove(*rect);
        }
        let (x, y) = self.place.offset;
        Ok(painted.into_iter().map(|rect| rect.shifted(-x, -y)).collect())
    }
}

#[derive(Default)]
pub(super) struct GraphLayer {
    held: Option<Held>,
    impostors: Impostors,
    sheets: Sheets,
    /// The identity of a graph, and the overview that shows it.
    overview: Option<(u64, Overview)>,
    /// Whether the graph has changed since it was last asked if it needs an overview.
    is_overview_in_doubt: bool,
}

impl GraphLayer {
    /// The layer's pixels are gone.
    pub fn forget(&mut self) {
        self.held = None;
    }

    pub fn place(&self) -> WorldPlace {
        self.held.as_ref().map(|held| held.place).unwrap_or_default()
    }

    pub fn cached_bytes(&self) -> usize {
        self.impostors.bytes()
    }

    pub fn is_refining(&self) -> bool {
        self.held.as_ref().is_some_and(|held| !held.stale.within(held.visible()).is_empty())
    }

    pub fn has_work_ahead(&self) -> bool {
        self.held.as_ref().is_some_and(|held| {
            !held.stale.is_empty()
                || !held.is_in_the_middle()
                || self.is_overview_in_doubt
                || self.overview.as_ref().is_some_and(|(_, overview)| overview.is_stale())
        })
    }

    pub fn draw(
        &mut self,
        backend: &mut dyn Backend,
        world: Option<&GraphView>,
        terms: Terms,
    ) -> Result<Change> {
        let (start, mut change) = (Instant::now(), Change::default());
        let (before, mut old) = (self.place(), self.held.take());
        let Some(GraphView { graph, view, damage }) = world else {
            (self.overview, self.sheets) = Default::default();
            return Ok(Change { moved: vec![before.canvas], ..change });
        };
        let is_same_graph = old.as_ref().is_some_and(|old| old.graph == graph.identity());
        self.follow(graph, damage, is_same_graph);
        self.sheets.follow(graph, *view, damage);
        let has_moved = old.as_ref().is_none_or(|old| old.view != *view);
        let can_reuse = is_same_graph && !terms.at_once && !(has_moved && graph.has_parallax());
        let is_pan = |old: &Held| has_moved && view.scroll_since(&old.view).is_some();
        let pans_layers = is_same_graph && graph.has_parallax() && old.as_ref().is_some_and(is_pan);
        let kept = old.take_if(|old| can_reuse && old.pan_to(backend, *view));
        let is_new = kept.is_none();
        if is_new {
            backend.set_world_aside();
        }
        let mut held = kept.unwrap_or_else(|| Held::new(graph, *view, terms));
        if has_moved || is_new {
            change.moved = vec![before.canvas, held.place.canvas];
        }

        let (impostors, is_exact) = (&self.impostors, terms.is_exact);
        let stacks_sheets = pans_layers
            && !terms.at_once
            && backend.draws_on_the_cpu()
            && Sheets::have_room(graph, view.viewport.size());
        let sheets = stacks_sheets.then_some(&self.sheets);
        let subject = Subject { graph, view: held.layer_view(), impostors, is_exact, sheets };
        let budget = terms.budget.filter(|_| !terms.at_once);
        let focus = terms.focus.unwrap_or(view.viewport.center()) + held.offset();
        let mut plan = Plan { tile: backend.tile(), focus, deadline: None, must_progress: true };
        if !is_new {
            let edited = held.outdate(damage, backend.most_repaints());
            plan.deadline = budget.map(|budget| start + budget * BUDGETS_FOR_AN_EDIT);
            change.repainted = held.repaint(backend, subject, &edited, plan)?;
        }
        let has_jumped = |old: &Held| !STRETCHES.contains(&(view.scale() / old.view.scale()));
        let budgets = if pans_layers {
            // No stretching of the old picture is a likeness of a pan over layers with parallax.
            BUDGETS_FOR_AN_EDIT.into()
        } else if self.overview.is_some() && old.as_ref().is_some_and(has_jumped) {
            // Filling in from the overview takes the other half.
            0.5
        } else {
            1.0
        };
        plan.deadline = budget.map(|budget| start + budget.mul_f64(budgets));
        plan.must_progress = !is_new;
        let stale = held.stale.within(held.visible());
        change.repainted.extend(held.repaint(backend, subject, stale.rects(), plan)?);

        // A graph that is made again, as when a layer is hidden, is much like the last.
        let old = old.filter(|old| is_same_graph || old.view.framing == view.framing);
        self.stand_in(backend, &mut held, old.as_ref())?;
        self.held = Some(held);
        Ok(change)
    }

    /// Does a little of what makes later frames quick: paints the margin, and then the overview.
    pub fn work_ahead(
        &mut self,
        backend: &mut dyn Backend,
        GraphView { graph, damage, .. }: &GraphView,
        budget: Option<Duration>,
    ) -> Result {
        self.held.take_if(|held| held.graph != graph.identity());
        self.follow(graph, damage, true);
        let Some(held) = &mut self.held else { return Ok(()) };
        self.sheets.follow(graph, held.view, damage);
        held.outdate(damage, backend.most_repaints());
        let deadline = budget.map(|budget| Instant::now() + budget / SLICES_OF_A_BUDGET);
        let mut margin = held.stale.clone();
        margin.remove(held.visible());
        if !held.is_in_the_middle() {
            held.move_to_the_middle(backend);
        } else if !margin.is_empty() {
            let focus = held.visible().to_rect().center();
            let plan = Plan { tile: backend.tile(), focus, deadline, must_progress: true };
            let subject = Subject {
                graph,
                view: held.layer_view(),
                impostors: &self.impostors,
                is_exact: false,
                sheets: None,
            };
            held.repaint(backend, subject, margin.rects(), plan)?;
        } else if std::mem::take(&mut self.is_overview_in_doubt) {
            let bounds = graph.bounds();
            self.overview.take_if(|(_, overview)| !bounds.is_some_and(|it| overview.holds(it)));
            if self.overview.is_none() {
                let overview = Overview::new(graph, &self.impostors);
                self.overview = overview.map(|overview| (graph.identity(), overview));
            }
        } else if let Some((_, overview)) = &mut self.overview {
            overview.repaint(graph, &self.impostors, deadline)?;
        }
        Ok(())
    }

    /// Keeps the overview in step with the graph.
    fn follow(&mut self, graph: &Graph, damage: &[Dirty], is_same_graph: bool) {
        self.overview.take_if(|(identity, _)| *identity != graph.identity());
        self.is_overview_in_doubt |= !is_same_graph || !damage.is_empty();
        if let Some((_, overview)) = &mut self.overview {
            overview.outdate(damage);
        }
    }

    /// Fills what shows and is void from the `old` picture, which is set aside, and the overview.
    fn stand_in(
        &mut self,
        backend: &mut dyn Backend,
        held: &mut Held,
        old: Option<&Held>,
    ) -> Result {
        let mut void = held.void.within(held.visible());
        if void.is_empty() {
            return Ok(());
        }
        held.void.remove(held.visible());
        let view = held.layer_view();
        let overview = self.overview.as_mut().map(|(_, overview)| overview);
        let is_sharper = |old: &&Held| match &overview {
            Some(overview) => {
                STRETCHES.contains(&(view.scale() / old.view.scale()))
                    && (old.view.scale() > overview.scale() / 2.0
                        || view.scale() < overview.scale())
            }
            None => view.scale() / old.view.scale() < STRETCHES.end,
        };
        if let Some(old) = old.filter(is_sharper) {
            let stretch: Affine = view.transform() * old.layer_view().transform().inverse();
            let source = if old.void.is_empty() { old.extent() } else { old.visible() };
            let reached = PixelRect::inside(stretch.transform_rect_bbox(source.to_rect()));
            let (factor, shift) = (stretch.as_coeffs()[0], stretch.translation());
            backend.stretch(void.within(reached).rects(), factor, shift);
            void.remove(reached);
        }
        let picture = overview.filter(|_| !void.is_empty()).and_then(|it| it.seen_from(&view));
        let tiles = void.rects().iter().flat_map(|rect| rect.tiles(backend.tile()));
        let patches = tiles.map(|tile| Patch::of_picture(tile, picture.as_ref())).collect();
        backend.repaint_world(&Mutex::<Vec<Patch>>::new(patches))
    }
}
