//! A list of every record: each layer's stages, their endpoints, and those endpoints' connections.

use std::collections::HashMap;
use std::sync::Arc;

use crate::document::Id;
use crate::editor::Editing;
use crate::types::{Query, Types};
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::words::sentence;
use crate::workspaces::world::analysis::Analysis;
use crate::workspaces::world::art::stage_color;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::commands::context_menu;
use crate::workspaces::world::looks::icon_of;
use crate::workspaces::world::scenes::open_scene;
use crate::workspaces::world::selection::only_stage;
use crate::workspaces::world::view::reveal;
use crate::world::{WorldIndex, WorldRecord};

const MENU: &str = "Contents menu";

#[derive(Default)]
pub struct ContentsPanel {
    query: String,
    lines: Vec<Line>,
    /// The version of the analysis that `lines` was made from.
    version: Option<u64>,
    /// Whether each record matches the query, and the record's version that did, by [`Id::index`].
    matches: Vec<Option<(u64, bool)>>,
    /// The types that `matches` was worked out with.
    types: Arc<Types>,
}

impl ContentsPanel {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut WorldCanvas) {
        let query_changed = ui.padded(|ui| ui.search("Search the world", &mut self.query));
        let query_changed = query_changed || self.types != *canvas.type_state.types();
        if query_changed {
            self.types = canvas.type_state.types().clone();
            self.matches.clear();
        }
        if query_changed || self.version != Some(canvas.analysis().version()) {
            self.list(canvas.analysis());
        }
        if !self.lines.is_empty() {
            show_list(ui, canvas, &self.lines);
        } else if self.query.is_empty() {
            ui.empty_state(Icon::Map, "No stages yet", "Press R, and drag over the grid.");
        } else {
            ui.empty_state(
                Icon::SearchX,
                "Nothing found",
                "Search by name, type, tag, value or id.",
            );
        }
        ui.context_menu(MENU, |ui| {
            for (index, section) in context_menu(canvas).into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for action in section {
                    if ui.item(action.label()).clicked() {
                        canvas.editor_mut().run(action);
                    }
                }
            }
        });
    }

    fn list(&mut self, analysis: &Analysis) {
        let (index, query) = (analysis.index(), self.query.trim().to_lowercase());
        let search = Query::parse(&self.query);
        let has_values = |id| {
            let record = index.world().records.get(id);
            record.is_some_and(|it| search.matches(&self.types.describe(it.carrier(), None), ""))
        };
        self.matches.resize(index.world().records.next_id().index(), None);
        self.lines = lines(index, |id| {
            query.is_empty() || {
                let (known, version) = (&mut self.matches[id.index()], analysis.version_of(id));
                known.take_if(|(tested, _)| *tested != version);
                let is_found = || matches_query(index, id, &query) || has_values(id);
                known.get_or_insert_with(|| (version, is_found())).1
            }
        });
        self.version = Some(analysis.version());
    }
}

enum Line {
    Heading(String),
    Record(Id),
}

impl Line {
    fn id(&self) -> Option<Id> {
        if let Self::Record(id) = self { Some(*id) } else { None }
    }
}

fn show_list(ui: &mut Ui, canvas: &mut WorldCanvas, lines: &[Line]) {
    let only = canvas.only_selected();
    let current = only.and_then(|id| lines.iter().position(|line| line.id() == Some(id)));
    let event =
        ui.list("Contents", lines.len()).multiple().current(current).show(|at| match &lines[at] {
            Line::Heading(title) => Row::heading(title),
            Line::Record(id) => {
                row(canvas.index(), *id).selected(canvas.editor().selection.contains(id))
            }
        });
    if let Some(event) = event {
        handle_event(ui, canvas, lines, event);
    }
}

fn handle_event(
    ui: &mut Ui,
    canvas: &mut WorldCanvas,
    lines: &[Line],
    event: ListEvent,
) -> Option<()> {
    let selection = &mut canvas.editor_mut().selection;
    match event {
        ListEvent::SelectRange(range) => {
            *selection = lines.get(range)?.iter().filter_map(Line::id).collect()
        }
        ListEvent::Toggle(at) => {
            let id = lines.get(at)?.id()?;
            if !selection.remove(&id) {
                selection.insert(id);
            }
        }
        ListEvent::Select(at) | ListEvent::Activate(at) | ListEvent::Menu(at) => {
            let (id, opens_menu) = (lines.get(at)?.id()?, event == ListEvent::Menu(at));
            if !(opens_menu && selection.contains(&id)) {
                *selection = [id].into();
            }
            reveal(canvas, id);
            if opens_menu {
                ui.open_context_menu(MENU);
            } else if event == ListEvent::Activate(at) && only_stage(canvas).is_some() {
                open_scene(canvas, id);
            }
        }
        _ => {}
    }
    Some(())
}

/// Lists each record that `matches` once. Those that a damaged file leaves without a place
/// come last.
fn lines(index: &WorldIndex, mut matches: impl FnMut(Id) -> bool) -> Vec<Line> {
    let world = index.world();
    let mut listed = vec![false; world.records.next_id().index()];
    let mut by_layer: HashMap<&str, Vec<Id>> = HashMap::new();
    for (id, stage) in world.stages() {
        let ids = by_layer.entry(&stage.layer).or_default();
        ids.push(id);
        for &endpoint in index.attached_to(id) {
            ids.push(endpoint);
            ids.extend(
                index
                    .attached_to(endpoint)
                    .iter()
                    .filter(|it| index.ends_of(**it)[0] == Some(endpoint)),
            );
        }
    }
    let mut layers: Vec<_> = world.info.layers.iter().collect();
    layers.sort_by_key(|layer| layer.level);
    let groups =
        layers.iter().rev().map(|it| (&*it.name, by_layer.remove(&*it.id).unwrap_or_default()));
    let rest = ("Without a place", world.records.iter().map(|(id, _)| id).collect());
    let mut lines = Vec::new();
    for (title, mut ids) in groups.chain([rest]) {
        ids.retain(|id| !std::mem::replace(&mut listed[id.index()], true) && matches(*id));
        if !ids.is_empty() {
            lines.push(Line::Heading(title.to_owned()));
        }
        lines.extend(ids.into_iter().map(Line::Record));
    }
    lines
}

fn matches_query(index: &WorldIndex, id: Id, query: &str) -> bool {
    index.world().records.get(id).is_some_and(|record| {
        let words = format!("{} {}", index.describe(id), record.tags().join(" "));
        words.to_lowercase().contains(query) || record.file_id().eq_ignore_ascii_case(query)
    })
}

fn row(index: &WorldIndex, id: Id) -> Row<'_> {
    match index.world().records.get(id) {
        Some(WorldRecord::Stage(stage)) => Row::new(&stage.name).swatch(stage_color(stage)),
        Some(WorldRecord::Endpoint(it)) => {
            let place = format!("{}, {}", it.tile[0], it.tile[1]);
            Row::new(it.title()).icon(icon_of(it.kind)).detail(place).indent(1)
        }
        Some(record) if !record.metadata().name().is_empty() => {
            Row::new(record.metadata().name()).icon(Icon::Spline).indent(2)
        }
        _ => {
            let far =
                index.ends_of(id)[1].and_then(|end| index.world().stage(index.stage_of(end)?));
            let name =
                far.map_or_else(|| sentence(&index.describe(id)), |it| format!("To {}", it.name));
            Row::new(name).icon(Icon::Spline).indent(2)
        }
    }
}
