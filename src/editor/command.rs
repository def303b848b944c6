//! One entry yields a menu item, a tool button, a palette entry and a line of the shortcut sheet.

use super::{Action, Lens};
use crate::document::named;
use crate::ui::{Icon, Shortcut};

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
        Vertex = "vertex" "Vertex",
        AnchorsAndCollision = "anchors_and_collision" "Anchors and Collision",
        HideAndLock = "hide_and_lock" "Hide and Lock",
        Artwork = "artwork" "Artwork",
        Sky = "sky" "Sky",
        Route = "route" "Route",
    }
}

#[derive(Clone, Debug)]
pub struct CommandInfo {
    /// Unique within a workspace and the app together.
    pub action: Action,
    pub menu: Menu,
    /// A menu lists its sections in rising order, with separators between.
    pub section: u8,
    pub submenu: Option<Submenu>,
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
    pub enabled: bool,
    /// Whether the command is on, if it is a switch.
    pub checked: Option<bool>,
}

type Test<T> = Box<dyn Fn(&T) -> bool + Send + Sync>;

pub struct Command<T> {
    pub info: CommandInfo,
    enabled: Vec<Test<T>>,
    checked: Option<Test<T>>,
    run: Box<dyn Fn(&mut T) + Send + Sync>,
}

impl<T> Command<T> {
    pub fn new(
        menu: Menu,
        section: u8,
        action: Action,
        run: impl Fn(&mut T) + Send + Sync + 'static,
    ) -> Self {
        let info =
            CommandInfo { action, menu, section, submenu: None, icon: None, shortcuts: Vec::new() };
        Self { info, enabled: Vec::new(), checked: None, run: Box::new(run) }
    }

    pub fn under(mut self, submenu: Submenu) -> Self {
        self.info.submenu = Some(submenu);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.info.icon = Some(icon);
        self
    }

    pub fn key(mut self, shortcut: impl Into<Shortcut>) -> Self {
        self.info.shortcuts.push(shortcut.into());
        self
    }

    /// Adds a condition; all must hold. They are asked on every frame, so must be cheap.
    pub fn enabled(mut self, enabled: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.enabled.push(Box::new(enabled));
        self
    }

    pub fn checked(mut self, checked: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.checked = Some(Box::new(checked));
        self
    }

    /// The same command, for the owner of what it works on.
    pub fn within<Owner: 'static>(self, lens: Lens<Owner, T>) -> Command<Owner>
    where
        T: 'static,
    {
        let Self { info, enabled, checked, run } = self;
        let lift =
            |test: Test<T>| -> Test<Owner> { Box::new(move |owner| test((lens.get)(owner))) };
        Command {
            info,
            enabled: enabled.into_iter().map(lift).collect(),
            checked: checked.map(lift),
            run: Box::new(move |owner| run((lens.get_mut)(owner))),
        }
    }

    pub fn state(&self, target: &T) -> CommandState {
        CommandState {
            enabled: self.enabled.iter().all(|enabled| enabled(target)),
            checked: self.checked.as_ref().map(|checked| checked(target)),
        }
    }

    /// Does nothing while it is disabled.
    pub fn run(&self, target: &mut T) {
        if self.state(target).enabled {
            (self.run)(target);
        }
    }
}
