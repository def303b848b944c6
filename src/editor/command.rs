//! One entry yields a menu item, a tool button, a palette entry and a line of the shortcut sheet.

use super::{Action, Lens};
use crate::document::named;
use crate::system::System;
use crate::ui::{Icon, Shortcut, Ui};

named! {
    /// Where a command is found, besides the palette.
    Menu {
        File = "file" "File",
        Edit = "edit" "Edit",
        View = "view" "View",
        Object = "object" "Object",
        Play = "play" "Play",
        Help = "help" "Help",
        /// The tool rail.
        Tools = "tools" "Tools",
        /// Only in a context menu, as it needs the place that was clicked.
        Context = "context" "Context menu",
    }
}

named! {
    /// Holds neighbouring commands of one section of a menu.
    Submenu {
        Project = "project" "Project",
        Export = "export" "Export",
        Panels = "panels" "Panels",
        Tabs = "tabs" "Tabs",
        Preferences = "preferences" "Preferences",
        Renderer = "renderer" "Renderer",
        Show = "show" "Show",
        SnapTo = "snap_to" "Snap To",
        Symmetry = "symmetry" "Symmetry",
        Draw = "draw" "Draw",
        Align = "align" "Align",
        Nudge = "nudge" "Nudge",
        Transform = "transform" "Transform",
        Rotate = "rotate" "Rotate",
        Path = "path" "Path",
        Text = "text" "Text",
        Repeat = "repeat" "Repeat",
        Vertex = "vertex" "Vertex",
        AnchorsAndCollision = "anchors_and_collision" "Anchors and Collision",
        HideAndLock = "hide_and_lock" "Hide and Lock",
        Layers = "layers" "Layers",
        Masks = "masks" "Masks",
        Land = "land" "Land",
        Annotations = "annotations" "Areas, Markers and Paths",
        Prefab = "prefab" "Prefab",
        Artwork = "artwork" "Artwork",
        Sky = "sky" "Sky",
        Route = "route" "Route",
    }
}

named! {
    /// Tools that share one button of the rail.
    ToolGroup {
        Shapes = "shapes" "Shape tools",
        Lines = "lines" "Drawing tools",
        Reshaping = "reshaping" "Reshaping tools",
        Placing = "placing" "Placing tools",
        Erasers = "erasers" "Erasers",
        Land = "land" "Land tools",
        Blocks = "blocks" "Ground tools",
        Annotations = "annotations" "Areas, markers and paths",
    }
}

#[derive(Clone, Debug)]
pub struct CommandInfo {
    /// Unique among what a workspace and the app offer at one time.
    pub action: Action,
    pub menu: Menu,
    /// A menu lists its sections in rising order, with separators between.
    pub section: u8,
    pub submenu: Option<Submenu>,
    /// A tool of another menu than the rail may also be in one of the rail's groups.
    pub group: Option<ToolGroup>,
    pub icon: Option<Icon>,
    /// Menus show the first.
    pub shortcuts: Vec<Shortcut>,
}

impl CommandInfo {
    pub fn label(&self) -> &'static str {
        self.action.label()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CommandState {
    /// Why the command is disabled, if it is.
    pub why_not: Option<&'static str>,
    /// Whether the command is on, if it is a switch.
    pub checked: Option<bool>,
}

impl CommandState {
    pub fn is_enabled(self) -> bool {
        self.why_not.is_none()
    }
}

type Test<T> = Box<dyn Fn(&T) -> bool + Send + Sync>;

pub struct Command<T> {
    pub info: CommandInfo,
    /// Each condition, with what to tell the user while it fails.
    needs: Vec<(Test<T>, &'static str)>,
    checked: Option<Test<T>>,
    offered: Option<Test<T>>,
    run: Box<dyn Fn(&mut T) + Send + Sync>,
}

impl<T> Command<T> {
    pub fn new(
        menu: Menu,
        section: u8,
        action: Action,
        run: impl Fn(&mut T) + Send + Sync + 'static,
    ) -> Self {
        let info = CommandInfo {
            action,
            menu,
            section,
            submenu: None,
            group: None,
            icon: None,
            shortcuts: Vec::new(),
        };
        Self { info, needs: Vec::new(), checked: None, offered: None, run: Box::new(run) }
    }

    pub fn under(mut self, submenu: Submenu) -> Self {
        self.info.submenu = Some(submenu);
        self
    }

    pub fn in_group(mut self, group: ToolGroup) -> Self {
        self.info.group = Some(group);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.info.icon = Some(icon);
        self
    }

    pub fn key(mut self, shortcut: impl Into<Shortcut>) -> Self {
        let shortcut = Some(shortcut.into());
        self.info.shortcuts.extend(shortcut.filter(|it| !it.is_reserved(System::CURRENT)));
        self
    }

    /// Adds a condition, and what to say while it fails. All must hold, and the first that fails is
    /// told. They are asked on every frame, so must be cheap.
    pub fn needs(
        mut self,
        holds: impl Fn(&T) -> bool + Send + Sync + 'static,
        why_not: &'static str,
    ) -> Self {
        self.needs.push((Box::new(holds), why_not));
        self
    }

    pub fn checked(mut self, checked: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.checked = Some(Box::new(checked));
        self
    }

    /// Ties a command to a mode. While `offered` fails it is in no menu and has no key,
    /// so a command of another mode may have its action or its shortcut.
    pub fn offered(mut self, offered: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.offered = Some(Box::new(offered));
        self
    }

    pub fn is_offered(&self, target: &T) -> bool {
        self.offered.as_ref().is_none_or(|offered| offered(target))
    }

    /// The same command, for the owner of what it works on.
    pub fn within<Owner: 'static>(self, lens: Lens<Owner, T>) -> Command<Owner>
    where
        T: 'static,
    {
        let Self { info, needs, checked, offered, run } = self;
        let lift =
            |test: Test<T>| -> Test<Owner> { Box::new(move |owner| test((lens.get)(owner))) };
        Command {
            info,
            needs: needs.into_iter().map(|(holds, why_not)| (lift(holds), why_not)).collect(),
            checked: checked.map(lift),
            offered: offered.map(lift),
            run: Box::new(move |owner| run((lens.get_mut)(owner))),
        }
    }

    pub fn state(&self, target: &T) -> CommandState {
        CommandState {
            why_not: self.needs.iter().find(|(holds, _)| !holds(target)).map(|need| need.1),
            checked: self.checked.as_ref().map(|checked| checked(target)),
        }
    }

    /// Does nothing while it is disabled.
    pub fn run(&self, target: &mut T) {
        if self.state(target).is_enabled() {
            (self.run)(target);
        }
    }
}

/// Why a command is disabled while the document plays.
pub const IS_PLAYING: &str = "Stop playing first.";
/// Why a command is disabled while an edit is pending.
pub const IS_PENDING: &str = "Finish or cancel what you are doing first.";

/// Why a command is disabled while fewer than `least` things are selected.
pub fn too_few_selected(least: usize) -> &'static str {
    match least {
        0 | 1 => "Select something first.",
        2 => "Select two or more things first.",
        _ => "Select three or more things first.",
    }
}

/// A command as an icon button. True if it was clicked.
pub fn command_icon_button(ui: &mut Ui, info: &CommandInfo, state: CommandState) -> bool {
    ui.disabled_by(state.why_not, |ui| {
        let button = ui
            .icon_button(info.icon.unwrap_or(Icon::Circle), info.label())
            .shortcut(info.shortcuts.first().copied());
        let button = if let Some(on) = state.checked { button.selected(on) } else { button };
        button.clicked()
    })
}
