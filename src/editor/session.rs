//! One open document, and everything that follows its changes.

use std::collections::{BTreeSet, HashSet};

use kurbo::Rect;

use super::history::History;
use super::{Action, Camera, Changes, Hover, IS_PENDING, Pointer, Request, Revision, Transaction};
use crate::document::{Document, Framing, Id};
use crate::geometry::union_of;
use crate::graph::{Graph, Node, NodeBuilder, Probe};
use crate::render::GraphView;
use crate::ui::{Edit, Tone};

/// How many logical pixels beside its ink a record is still under the pointer.
const REACH: f64 = 3.0;

/// Gets a transaction that has been made, with the next id and order key from before it.
type Placer<D> = fn(&mut Transaction<D>, Id, f64);

type AnyBuilder<D> = Box<dyn NodeBuilder<Document = D> + Send>;

/// Every change goes through here, so the graph and the selection never lag behind the document.
pub struct Editor<A: NodeBuilder> {
    history: History<A::Document>,
    graph: Graph,
    art: A,
    /// Another way to draw the document, which is shown and picked in place of `graph`.
    alternative: Option<(AnyBuilder<A::Document>, Graph)>,
    /// A graph that is shown in place of `graph`.
    stand_in: Option<Graph>,
    /// Records that `graph` shows other than as the document has them.
    displaced: HashSet<Id>,
    /// Counts every change, drafts included, for caches to compare.
    generation: u64,
    placer: Option<Placer<A::Document>>,
    /// The seconds that animated nodes are shown at. Without them, they are at rest.
    animation_time: Option<f64>,
    pub camera: Camera,
    pub selection: BTreeSet<Id>,
    pub hover: Hover,
    /// What the app is asked to carry out.
    pub requests: Vec<Request>,
}

impl<A: NodeBuilder> Editor<A> {
    pub fn new(document: A::Document, mut art: A, framing: Framing) -> Self {
        let mut camera = Camera::new(framing);
        camera.set_parallax(art.working_parallax(&document));
        Self {
            graph: Graph::new(&mut art, &document),
            history: History::new(document),
            art,
            alternative: None,
            stand_in: None,
            displaced: HashSet::new(),
            generation: 0,
            placer: None,
            animation_time: None,
            camera,
            selection: BTreeSet::new(),
            hover: Hover::default(),
            requests: Vec::new(),
        }
    }

    /// Lets `placer` end every edit, to move what any tool adds to where the document wants it.
    pub fn place_new_records_by(&mut self, placer: Placer<A::Document>) {
        self.placer = Some(placer);
    }

    /// The document as it is shown, with any draft in it.
    pub fn document(&self) -> &A::Document {
        self.history.document()
    }

    /// The document without any draft or pending edit: what a save may write. Cheap at any size.
    pub fn committed(&self) -> A::Document {
        self.history.committed()
    }

    /// The document with any pending edit, but without any draft: what a recovery copy holds.
    pub fn with_pending(&self) -> A::Document {
        self.history.with_pending()
    }

    /// The revision of [`Self::with_pending`].
    pub fn pending_revision(&self) -> Revision {
        self.history.pending_revision()
    }

    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    /// A number that differs whenever [`Self::document`] or its graph may.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn art(&self) -> &A {
        &self.art
    }

    /// Changes how records are shown without changing them. `change` names those that now differ.
    pub fn change_art(&mut self, change: impl FnOnce(&mut A, &A::Document) -> Vec<Id>) {
        let records = change(&mut self.art, self.history.document()).into_iter().collect();
        self.follow(Changes { records, info_before: None });
    }

    /// Changes how every record is shown, and returns the graph. It takes one that was returned
    /// earlier in place of making every node. The caller must bring that one up to date.
    pub fn exchange_graph(&mut self, earlier: Option<Graph>, change: impl FnOnce(&mut A)) -> Graph {
        change(&mut self.art);
        let graph = earlier.unwrap_or_else(|| Graph::new(&mut self.art, self.history.document()));
        self.generation += 1;
        std::mem::replace(&mut self.graph, graph)
    }

    /// Shows and picks the nodes that `art` makes, until [`Self::draw_as_usual`]. [`Self::graph`]
    /// stays the usual one.
    pub fn draw_with(
        &mut self,
        mut art: impl NodeBuilder<Document = A::Document> + Send + 'static,
    ) {
        let graph = Graph::new(&mut art, self.history.document());
        self.alternative = Some((Box::new(art), graph));
    }

    pub fn draw_as_usual(&mut self) {
        self.alternative = None;
    }

    /// Shows other nodes until [`Self::show_document`]. The document and its history know nothing
    /// of it.
    pub fn show(&mut self, nodes: Vec<(Id, Option<Node>)>) {
        if let Some(stand_in) = &mut self.stand_in {
            return stand_in.update(nodes);
        }
        self.generation += u64::from(!nodes.is_empty());
        self.displaced.extend(nodes.iter().map(|(id, _)| *id));
        self.graph.update(nodes);
    }

    /// Shows a whole other graph until [`Self::show_document`]; [`Self::show`] then changes that one.
    pub fn show_instead(&mut self, graph: Graph) {
        self.stand_in = Some(graph);
    }

    /// Shows the document again. It costs what was displaced, whatever the size of the document.
    pub fn show_document(&mut self) {
        (self.stand_in, self.animation_time) = (None, None);
        let displaced = self.displaced.drain().collect();
        self.change_art(|_, _| displaced);
    }

    /// Shows animated nodes at a time, or without one at rest. True while one in view may still change.
    pub fn animate(&mut self, seconds: Option<f64>) -> bool {
        self.animation_time = seconds;
        let graph = self.stand_in.as_ref().unwrap_or(&self.graph);
        seconds.is_some_and(|seconds| graph.runs_after(seconds, &self.camera.whole_view()))
    }

    /// The graph for the next frame, with the damage since the last.
    pub fn graph_view(&mut self) -> GraphView<'_> {
        let alternative = self.alternative.as_mut().map(|(_, graph)| graph);
        let graph = self.stand_in.as_mut().or(alternative).unwrap_or(&mut self.graph);
        let view = self.camera.whole_view();
        graph.pose(self.animation_time, &view);
        GraphView { damage: graph.take_damage(), graph, view }
    }

    /// Around all that the selected records draw. It costs nothing for each vertex.
    pub fn selected_ink(&self) -> Option<Rect> {
        union_of(self.selection.iter().filter_map(|id| Some(self.graph.node(*id)?.bounds)))
    }

    /// Selects the records that were made since `first` was the next id.
    pub fn select_from(&mut self, first: Id) {
        let ids = self.document().records().iter().map(|(id, _)| id);
        self.selection = ids.filter(|id| *id >= first).collect();
    }

    /// Asks the app to run a command.
    pub fn run(&mut self, action: Action) {
        self.requests.push(Request::Run(action));
    }

    /// The selected record, if there is exactly one.
    pub fn only_selected(&self) -> Option<Id> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    /// The selected records, back to front.
    pub fn selected(&self) -> Vec<Id> {
        self.back_to_front(self.selection.iter().copied().collect())
    }

    pub fn back_to_front(&self, mut ids: Vec<Id>) -> Vec<Id> {
        let rank = |id: Id| self.graph.node(id).map(|node| node.rank);
        ids.sort_by(|a, b| rank(*a).cmp(&rank(*b)).then(self.document().records().compare(*a, *b)));
        ids
    }

    /// The records whose ink is under the pointer or just beside it, front to back.
    pub fn under(&self, pointer: &Pointer) -> Vec<Id> {
        let graph = self.alternative.as_ref().map_or(&self.graph, |(_, graph)| graph);
        graph.pick(Probe::around(pointer.at, REACH, pointer.pixel))
    }

    /// Like [`Self::under`], but also on the layers that are not being worked on.
    pub fn under_on_any_layer(&self, pointer: &Pointer) -> Vec<Id> {
        let layers = self.graph.layers().rev().flat_map(|layer| {
            let at = pointer.at - self.camera.offset_of(layer.look().parallax);
            layer.pick(Probe::around(at, REACH, pointer.pixel))
        });
        layers.collect()
    }

    /// Makes an edit one undo step, unless it changes nothing.
    pub fn edit<R>(
        &mut self,
        label: &str,
        edit: impl FnOnce(&mut Transaction<A::Document>) -> R,
    ) -> R {
        let result = self.preview(edit);
        self.commit(label);
        result
    }

    /// Like [`Self::edit`], but new records stay where they are put, as those of a file must.
    pub fn edit_verbatim(&mut self, label: &str, edit: impl FnOnce(&mut Transaction<A::Document>)) {
        self.through_history(|history| history.preview(edit));
        self.commit(label);
    }

    /// Takes the last preview back and shows this one, so a gesture always starts from where it
    /// began and nothing drifts. Each replay gives new records the same ids.
    pub fn preview<R>(&mut self, edit: impl FnOnce(&mut Transaction<A::Document>) -> R) -> R {
        let placer = self.placer;
        self.through_history(|history| {
            history.preview(|transaction| {
                let records = transaction.document().records();
                let (first, front) = (records.next_id(), records.front_order());
                let result = edit(transaction);
                if let Some(place) = placer {
                    place(transaction, first, front);
                }
                result
            })
        })
    }

    /// Follows a widget through its previews to one undo step. Returns what `change` did.
    pub fn apply<V, R>(
        &mut self,
        label: &str,
        edit: Edit<V>,
        change: impl FnOnce(&mut Transaction<A::Document>, V) -> R,
    ) -> Option<R> {
        match edit {
            Edit::Preview(value) => Some(self.preview(|transaction| change(transaction, value))),
            Edit::Commit(value) => Some(self.edit(label, |transaction| change(transaction, value))),
            Edit::Cancel => {
                self.cancel();
                None
            }
        }
    }

    /// Shows the user a passing message.
    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.requests.push(Request::Tell(tone, text.into()));
    }

    pub fn has_draft(&self) -> bool {
        self.history.has_draft()
    }

    /// Makes the preview one undo step. False if it changed nothing.
    pub fn commit(&mut self, label: &str) -> bool {
        self.through_history(|history| history.commit(label))
    }

    /// Like [`Self::commit`], for a change that also lies outside the document, so there is always a
    /// step. The caller undoes and redoes its part by [`Self::is_applied`].
    pub fn commit_anyway(&mut self, label: &str) -> Revision {
        self.through_history(|history| history.commit_anyway(label))
    }

    /// Whether the step that leads to `revision` is applied; `None` once there is no such step.
    pub fn is_applied(&self, revision: Revision) -> Option<bool> {
        self.history.is_applied(revision)
    }

    /// Takes the preview back exactly, and leaves redo as it was.
    pub fn cancel(&mut self) {
        self.through_history(History::cancel);
    }

    /// Starts an edit that outlives single drags. Undo moves within it until it is kept, as one
    /// step, or cancelled.
    pub fn begin_pending(&mut self) {
        self.through_history(History::begin_pending);
    }

    pub fn is_pending(&self) -> bool {
        self.history.is_pending()
    }

    /// Why other edits are disabled, while one is pending.
    pub fn why_busy(&self) -> Option<&'static str> {
        self.is_pending().then_some(IS_PENDING)
    }

    pub fn keep_pending(&mut self, label: &str) -> bool {
        self.through_history(|history| history.keep_pending(label))
    }

    pub fn cancel_pending(&mut self) {
        self.through_history(History::cancel_pending);
    }

    /// Takes the pending edit's steps back for good. It began when `first_new_id` was the next id,
    /// and those are given out again, so that a thousand tries cost no more memory than one.
    pub fn restart_pending(&mut self, first_new_id: Id) {
        self.through_history(|history| history.restart_pending(first_new_id));
    }

    /// Whether cancelling the pending edit would lose anything.
    pub fn has_pending_steps(&self) -> bool {
        self.is_pending() && self.can_undo()
    }

    /// Cancels the pending edit for a command that is not Cancel. The user is told, and can redo it.
    pub fn set_pending_aside(&mut self, label: &str) {
        if self.is_pending() && self.keep_pending(label) {
            self.undo();
            self.tell(Tone::Warning, format!("{label} was not kept. Redo brings it back."));
        }
    }

    /// Spells records differently, in the document and in all of its history. That is no edit, so
    /// it makes no step and no new revision. The records of the history lack part of each list that
    /// they pack, such as a path's nodes, so it must neither judge by such a list nor change its length.
    pub fn rewrite(
        &mut self,
        rewritten: impl FnMut(
            &<A::Document as Document>::Record,
        ) -> Option<<A::Document as Document>::Record>,
    ) {
        self.through_history(|history| history.rewrite(rewritten));
    }

    /// Like [`Self::rewrite`], for the present records alone, which are whole.
    pub fn rewrite_document(
        &mut self,
        rewritten: impl FnMut(
            &<A::Document as Document>::Record,
        ) -> Option<<A::Document as Document>::Record>,
    ) {
        self.through_history(|history| history.rewrite_document(rewritten));
    }

    /// Like [`Self::rewrite`], for the document's own data.
    pub fn rewrite_info(&mut self, rewrite: impl FnMut(&mut <A::Document as Document>::Info)) {
        self.through_history(|history| history.rewrite_info(rewrite));
    }

    pub fn can_undo(&self) -> bool {
        self.history.position().0 > 0
    }

    pub fn can_redo(&self) -> bool {
        let (done, all) = self.history.position();
        done < all
    }

    pub fn undo(&mut self) {
        self.go_to(self.history.position().0.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.history.position().0 + 1);
    }

    /// The label of each step, oldest first, and how many of them are applied.
    pub fn steps(&self) -> (Vec<&str>, usize) {
        self.history.steps()
    }

    /// Undoes or redoes until `done` steps are applied.
    pub fn go_to(&mut self, done: usize) {
        self.through_history(|history| history.go_to(done));
    }

    fn through_history<R>(&mut self, act: impl FnOnce(&mut History<A::Document>) -> R) -> R {
        let result = act(&mut self.history);
        let changes = self.history.take_changes();
        self.follow(changes);
        // A draft may remove a record that its cancelling brings back, still selected.
        if !self.has_draft() {
            self.drop_deleted_from_selection();
        }
        result
    }

    fn follow(&mut self, Changes { mut records, info_before }: Changes<A::Document>) {
        let document = self.history.document();
        records.extend(self.art.outdated_with(info_before.as_ref(), document, &records));
        self.generation += u64::from(!records.is_empty() || info_before.is_some());
        if let Some((art, graph)) = &mut self.alternative {
            if info_before.as_ref().is_some_and(|before| art.outdated_by(before, document)) {
                *graph = Graph::new(&mut **art, document);
            } else {
                graph.update(records.iter().map(|&id| (id, art.node(document, id))));
            }
        }
        if info_before.is_some_and(|before| self.art.outdated_by(&before, document)) {
            self.graph = Graph::new(&mut self.art, document);
        } else {
            self.graph.restyle(&self.art, document);
            let records = records.into_iter().filter(|id| !self.displaced.contains(id));
            self.graph.update(records.map(|id| (id, self.art.node(document, id))));
        }
        let parallax = self.art.working_parallax(document);
        self.generation += u64::from(self.camera.set_parallax(parallax) != parallax);
    }

    fn drop_deleted_from_selection(&mut self) {
        let records = self.history.document().records();
        self.selection.retain(|id| records.entry(*id).is_some());
    }
}
