//! Puts a style's canvas and panels together as one workspace.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use kurbo::Rect;

use super::art::SampleArt;
use super::canvas::{Part, Slot, StyleCanvas};
use super::{inspector, parts};
use crate::document::Id;
use crate::editor::{
    Action, BoxedGesture, Command, Editing, Editor, FileQuestion, Files, Kind, Links, Menu,
    Overlay, Panels, Pointer, RELOAD, Reloader, Saver, Services, USE_COPIES, Workspace, lens,
    reloaded,
};
use crate::file::Loaded;
use crate::graph::KeptSky;
use crate::land::{LandStyle, load_style, sample_hill, save_style};
use crate::motifs::Sky;
use crate::paint::Painter;
use crate::project::{Move, Project};
use crate::prop::{Palette, is_prop_file};
use crate::ui::{Icon, Key, Shortcut, Ui};

pub struct LandWorkspace {
    canvas: StyleCanvas,
    sky: KeptSky,
}

impl LandWorkspace {
    pub fn new(style: LandStyle, home: &Path) -> Self {
        let mut workspace = Self { canvas: StyleCanvas::new(style, home), sky: KeptSky::default() };
        let hill = workspace.extent().unwrap_or_default();
        workspace.editor_mut().camera.frame(hill);
        workspace
    }

    pub fn blank(home: &Path, _services: &Services) -> Self {
        Self::new(LandStyle { name: "Untitled".to_owned(), ..LandStyle::default() }, home)
    }
}

impl Editing for LandWorkspace {
    type Art = SampleArt;

    fn editor(&self) -> &Editor<SampleArt> {
        self.canvas.editor()
    }

    fn editor_mut(&mut self) -> &mut Editor<SampleArt> {
        self.canvas.editor_mut()
    }
}

impl Workspace for LandWorkspace {
    fn commands() -> Vec<Command<Self>> {
        let add = |action, slot: Slot| {
            Command::new(Menu::Object, 0, action, move |it: &mut StyleCanvas| it.ask_for_prop(slot))
                .needs(move |it| it.has_room_for(slot), parts::NO_ROOM)
        };
        let reorder = |action, by: isize| {
            let run = move |it: &mut StyleCanvas| {
                if let Some(other) = it.neighbour(by) {
                    it.reorder(it.chosen(), other);
                }
            };
            Command::new(Menu::Object, 10, action, run).needs(
                move |it| it.neighbour(by).is_some(),
                "Choose an edge or a scatter that has another beyond it.",
            )
        };
        let commands = [
            add(Action::AddEdge, Slot::NewEdge).icon(Icon::Spline),
            add(Action::AddScatter, Slot::NewScatter).icon(Icon::Sprout),
            reorder(Action::BringForward, 1).icon(Icon::ArrowUp).key(Shortcut::ctrl(']')),
            reorder(Action::SendBack, -1).icon(Icon::ArrowDown).key(Shortcut::ctrl('[')),
            Command::new(Menu::Edit, 10, Action::Delete, |it: &mut StyleCanvas| {
                it.delete(it.chosen())
            })
            .icon(Icon::Trash2)
            .key(Key::Delete)
            .key(Key::Backspace)
            .needs(|it| it.chosen() != Part::Fill, "Choose an edge or a scatter."),
        ];
        commands.into_iter().map(|command| command.within::<Self>(lens!(canvas))).collect()
    }

    /// The hill is only a sample.
    fn press(&mut self, _pointer: &Pointer) -> Option<BoxedGesture<Self>> {
        None
    }

    fn escape(&mut self) {
        self.canvas.choose(Part::Fill);
    }

    fn right_click(&mut self, _pointer: &Pointer) -> bool {
        true
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.sky.paint(painter, &Sky::ClearDay.into(), &self.editor().camera.view());
    }

    fn overlay(&self, _overlay: &mut Overlay) {}

    fn hint(&self) -> String {
        "Choose a part in the list. The sample hill shows each change.".to_owned()
    }

    fn name_of(&self, _id: Id) -> String {
        "Sample hill".to_owned()
    }

    /// Framing leaves a margin, which here would only be sky.
    fn extent(&self) -> Option<Rect> {
        let hill = sample_hill().bounds()?;
        Some(Rect::from_center_size(hill.center(), hill.size() * 0.82))
    }
}

impl Panels for LandWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        parts::show(ui, &mut self.canvas);
    }

    fn inspector(&mut self, ui: &mut Ui) {
        inspector::show(ui, &mut self.canvas);
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        vec![vec![Action::AddEdge, Action::AddScatter], vec![Action::FrameAll]]
    }
}

impl Files for LandWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Land style", icon: Icon::Mountain, extensions: &["land"] }
    }

    fn name(&self) -> &str {
        &self.canvas.style().name
    }

    fn saver(&self) -> Saver {
        let (mut style, origin) =
            (self.editor().committed().style, self.canvas.origin().to_owned());
        Box::new(move |file, home| {
            style.rebase(&origin, home);
            save_style(&style, file)
        })
    }

    fn reloader(&self) -> Reloader {
        let origin = self.canvas.origin().to_owned();
        Box::new(move |file, _| {
            let Loaded { value: mut new, warnings } = load_style(file)?;
            new.rebase(file, &origin);
            Ok(reloaded(warnings, |it: &mut Self| it.canvas.change(RELOAD, |style| *style = new)))
        })
    }

    /// No edit of a style waits to be kept.
    fn resolve_pending(&mut self, _keep: bool) {}

    /// A style that is saved into another project has its references respelled to start from there.
    fn saved_as(&mut self, file: &Path) {
        let origin = self.canvas.origin().to_owned();
        if Project::of(file) != Project::of(&origin) {
            self.editor_mut().rewrite_info(|style| style.rebase(&origin, file));
            self.canvas.read_props_from(file);
        }
    }

    fn links(&self) -> Option<Links> {
        let references = self.canvas.style().references().into_iter();
        let files = references.map(|(_, it)| (it.to_string(), self.canvas.file_of(it)));
        let files = files.filter(|(_, file)| is_prop_file(file)).collect();
        Some(Links { noun: "props", find: Box::new(|| files) })
    }

    fn use_copies(&mut self, copies: &HashMap<String, PathBuf>) {
        let assets = self.editor().art().assets().clone();
        let spelled =
            |old: &str| Some(assets.project().reference_to(copies.get(old)?, assets.file()).into());
        self.canvas.change(USE_COPIES, |style| style.relink(spelled));
    }

    fn follow_move(&mut self, moved: &Move) {
        let origin = self.canvas.origin().to_owned();
        let mut mender = moved.mender(&origin);
        self.editor_mut().rewrite_info(|style| style.relink(&mut mender));
        self.canvas.read_props_from(&moved.apply(&origin));
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        let art = self.editor().art();
        // The project's own folder holds its palette.
        let folders =
            art.kit().files().filter_map(Path::parent).chain([art.assets().project().root()]);
        folders.map(Path::to_owned).collect()
    }

    fn file_changed(&mut self, file: &Path) {
        if file.ends_with(Palette::FILE_NAME)
            || self.editor().art().kit().files().any(|it| it == file)
        {
            let origin = self.canvas.origin().to_owned();
            self.canvas.read_props_from(&origin);
        }
    }

    fn file_chosen(&mut self, question: &FileQuestion, file: &Path) {
        if let Some(slot) = Slot::asked_by(question) {
            self.canvas.use_prop(slot, file);
        }
    }
}
