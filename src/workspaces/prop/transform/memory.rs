//! What a tab remembers of transforms: the last one, and the pose that each has left its shapes in.
//!
//! A pose is filed under the geometry that it belongs to. So undo finds the earlier pose again, a
//! duplicate has that of its original, and nothing need be saved in the prop.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use kurbo::Point;

use super::axes::Axes;
use super::placing::{Placing, Pose, Step};
use crate::editor::{Editor, Revision};
use crate::graph::PropArt;
use crate::prop::{Branches, Geometry, Prop};

#[derive(Default)]
pub struct Transforms(RefCell<Memory>);

#[derive(Default)]
struct Memory {
    /// The poses of selections, by [`fingerprint`].
    poses: HashMap<u64, Pose>,
    /// The selection as it lay when last there was no draft.
    settled: Option<Found>,
    /// The selection as it lies with the draft.
    drafted: Option<Found>,
    begun: Option<Begun>,
    last: Option<(Step, Placing)>,
}

struct Found {
    generation: u64,
    branches: Arc<Branches>,
    placing: Option<Placing>,
}

/// A transform that is not known yet to have been committed.
struct Begun {
    step: Step,
    from: Placing,
    branches: Arc<Branches>,
    revision: Revision,
}

impl Transforms {
    /// How `branches` lie, apart from any draft that came after the last call.
    pub fn settled(&self, editor: &Editor<PropArt>, branches: &Arc<Branches>) -> Option<Placing> {
        self.settle(editor);
        let memory = &mut *self.0.borrow_mut();
        memory.settled.take_if(|it| {
            !Arc::ptr_eq(&it.branches, branches)
                || (it.generation != editor.generation() && !editor.has_draft())
        });
        let found = memory.settled.get_or_insert_with(|| {
            let shapes = geometry_of(editor.document(), branches);
            let known = memory.poses.get(&fingerprint(&shapes)).copied();
            let mut pose = known.unwrap_or_else(|| {
                let axes = axes_of_text(editor.document(), branches);
                Pose { axes: axes.unwrap_or_else(|| Axes::of(&shapes)), pivot: None }
            });
            if let Some(part) = branches.part() {
                pose.pivot = editor.document().info.parts.get(part).and_then(|it| it.pivot);
            }
            let placing = Placing::new(&shapes, pose);
            Found { generation: editor.generation(), branches: branches.clone(), placing }
        });
        found.placing
    }

    /// How `branches` lie in the document as it is shown.
    pub fn shown(&self, editor: &Editor<PropArt>, branches: &Arc<Branches>) -> Option<Placing> {
        let settled = self.settled(editor, branches)?;
        if !editor.has_draft() {
            return Some(settled);
        }
        let (memory, generation) = (&mut *self.0.borrow_mut(), editor.generation());
        memory
            .drafted
            .take_if(|it| it.generation != generation || !Arc::ptr_eq(&it.branches, branches));
        let found = memory.drafted.get_or_insert_with(|| {
            let mut pose =
                memory.begun.as_ref().map_or(settled.pose, |it| it.from.pose.after(it.step));
            if let Some(part) = branches.part() {
                pose.pivot = editor.document().info.parts.get(part).and_then(|it| it.pivot);
            }
            let placing = Placing::new(&geometry_of(editor.document(), branches), pose);
            Found { generation, branches: branches.clone(), placing }
        });
        found.placing
    }

    /// Notes a step from the state `revision`, which is being previewed or has just been made.
    pub fn note(&self, step: Step, from: Placing, branches: Arc<Branches>, revision: Revision) {
        self.0.borrow_mut().begun = Some(Begun { step, from, branches, revision });
    }

    /// Finds out what became of the step that was noted.
    pub fn settle(&self, editor: &Editor<PropArt>) {
        let memory = &mut *self.0.borrow_mut();
        if let Some(begun) = memory.begun.take_if(|_| !editor.has_draft())
            && begun.revision != editor.pending_revision()
        {
            let shapes = geometry_of(editor.document(), &begun.branches);
            memory.poses.insert(fingerprint(&shapes), begun.from.pose.after(begun.step));
            (memory.last, memory.settled) = (Some((begun.step, begun.from)), None);
        }
    }

    /// The last transform, with how its selection lay before it.
    pub fn last(&self, editor: &Editor<PropArt>) -> Option<(Step, Placing)> {
        self.settle(editor);
        self.0.borrow().last
    }

    /// Remembers the pivot of a selection that is no part, and so has nowhere to keep one.
    pub fn set_pivot(
        &self,
        editor: &Editor<PropArt>,
        branches: &Arc<Branches>,
        pivot: Option<Point>,
    ) {
        if let Some(Placing { pose, .. }) = self.settled(editor, branches) {
            let memory = &mut *self.0.borrow_mut();
            let shapes = geometry_of(editor.document(), branches);
            memory.poses.insert(fingerprint(&shapes), Pose { pivot, ..pose });
            memory.settled = None;
        }
    }
}

/// Text alone has the axes that it was typed along.
fn axes_of_text(prop: &Prop, branches: &Branches) -> Option<Axes> {
    let only = branches.shapes.first().filter(|_| branches.shapes.len() == 1)?;
    Some(Axes::UPRIGHT.under(prop.shapes.get(*only)?.text()?.transform))
}

fn geometry_of<'a>(prop: &'a Prop, branches: &Branches) -> Vec<&'a Geometry> {
    prop.outermost_shapes(&branches.shapes).map(|shape| &shape.geometry).collect()
}

/// A hash of the first few points of each shape, whatever the order of the shapes.
fn fingerprint(shapes: &[&Geometry]) -> u64 {
    let of_shape = |geometry: &&Geometry| {
        let mut hasher = DefaultHasher::new();
        match geometry {
            Geometry::Circle(it) => {
                [it.center.x, it.center.y, it.radius].map(f64::to_bits).hash(&mut hasher)
            }
            Geometry::Path(path) => {
                for (_, node) in path.nodes().take(8) {
                    [node.point.x, node.point.y].map(f64::to_bits).hash(&mut hasher);
                }
            }
        }
        hasher.finish()
    };
    shapes.iter().map(of_shape).fold(0, u64::wrapping_add)
}
