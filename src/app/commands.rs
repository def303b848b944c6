//! The app's own commands. Each workspace adds its own to them.

use std::path::Path;

use super::dispatch::NEW_SECTION;
use super::flows::saving::{SaveTo, save_active};
use super::flows::{
    closing, copying, export_dialog, exporting, importing, opening, sample_game, starters,
};
use super::state::{INSPECTOR, Page, Preferences, SIDE_PANEL, Shell};
use super::{Effect, PasteTarget, views};
use crate::document::Named;
use crate::editor::{Action, Command, IS_PLAYING, Menu, Pane, Services, Submenu, Workspace};
use crate::exporters::Exporter;
use crate::prop::Prop;
use crate::render::RendererChoice;
use crate::ui::{Appearance, Density, Icon, Key, Modifiers, Shortcut};
use crate::workspaces::land::LandWorkspace;
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::world::WorldWorkspace;

const NO_TAB: &str = "Open a document first.";
const NOTHING_TO_COPY: &str = "Select something that can be copied first.";

type Commands = Vec<Command<Shell>>;

pub fn all() -> Commands {
    [new(), file(), project(), export(), edit(), layout(), preferences(), sound(), help()]
        .into_iter()
        .flatten()
        .collect()
}

fn has_tab(shell: &Shell) -> bool {
    !shell.tabs.is_empty()
}

fn new() -> Commands {
    /// The document belongs at `name` within the project.
    fn command<W: Workspace>(
        action: Action,
        name: &'static str,
        workspace: fn(&Path, &Services) -> W,
    ) -> Command<Shell> {
        Command::new(Menu::File, NEW_SECTION, action, move |shell: &mut Shell| {
            opening::new_document(&mut shell.tabs, &shell.services, name, workspace);
        })
    }
    let asset = |home: &Path, services: &Services| {
        PropWorkspace::new(Prop::linefire_asset(), home, services)
    };
    vec![
        Command::new(Menu::File, NEW_SECTION, Action::NewStage, starters::new_stage)
            .icon(Icon::Clapperboard)
            .key(Shortcut::ctrl('n')),
        command(Action::NewProp, "content/props/untitled.prop", PropWorkspace::blank)
            .icon(Icon::Shapes)
            .key(Shortcut::ctrl_shift('n')),
        command(Action::NewLinefireAsset, "content/props/linefire_asset.lfa", asset)
            .icon(Icon::Rocket),
        command(Action::NewFinish, "content/finishes/untitled.prop", PropWorkspace::for_finish)
            .icon(Icon::BrickWall),
        command(Action::NewLandStyle, "content/land/untitled.land", LandWorkspace::blank)
            .icon(Icon::Mountain),
        command(Action::NewWorld, "content/worlds/untitled.world", WorldWorkspace::blank)
            .icon(Icon::Map),
    ]
}

fn file() -> Commands {
    let command =
        |section, action, run: fn(&mut Shell)| Command::new(Menu::File, section, action, run);
    let close = |shell: &mut Shell| {
        if let Some(id) = shell.tabs.active_id() {
            closing::close(shell, id);
        }
    };
    vec![
        command(10, Action::Open, opening::ask_to_open)
            .icon(Icon::FolderOpen)
            .key(Shortcut::ctrl('o')),
        command(10, Action::OpenProject, opening::ask_to_open_project)
            .under(Submenu::Project)
            .key(Shortcut::ctrl_shift('o')),
        command(10, Action::NewProject, opening::ask_to_make_project).under(Submenu::Project),
        command(20, Action::Save, |shell| save_active(shell, SaveTo::OwnFile))
            .icon(Icon::Save)
            .key(Shortcut::ctrl('s'))
            .needs(has_tab, NO_TAB),
        command(20, Action::SaveAs, |shell| save_active(shell, SaveTo::ChosenFile))
            .key(Shortcut::ctrl_shift('s'))
            .needs(has_tab, NO_TAB),
        command(90, Action::Close, close).key(Shortcut::ctrl('w')).needs(has_tab, NO_TAB),
        command(90, Action::Quit, closing::quit).key(Shortcut::ctrl('q')),
        command(30, Action::Import, importing::ask_to_import)
            .icon(Icon::Import)
            .key(Shortcut::ctrl('i'))
            .needs(|shell| !shell.tabs.is_playing(), IS_PLAYING),
    ]
}

fn project() -> Commands {
    let page = |action, page: Page| {
        Command::new(Menu::File, 10, action, move |shell: &mut Shell| {
            views::toggle_page(shell, page)
        })
        .under(Submenu::Project)
        .checked(move |shell| shell.project.page() == Some(page))
    };
    vec![
        page(Action::ProjectFiles, Page::Files)
            .icon(Icon::FolderTree)
            .key(Shortcut::ctrl_shift('e')),
        page(Action::SearchProject, Page::Search).icon(Icon::Search).key(Shortcut::ctrl_shift('f')),
        page(Action::ProjectProblems, Page::Problems).icon(Icon::ListChecks).key(Key::Function(9)),
    ]
}

fn export() -> Commands {
    let exporters = <&Exporter>::ALL.iter().map(|&exporter| {
        let ask = move |shell: &mut Shell| export_dialog::ask_to_export(shell, exporter);
        let why_not = match exporter.movie {
            Some(_) => "Open a prop that has an animation.",
            None => "Open a document that this format can hold.",
        };
        Command::new(Menu::File, 30, Action::Export(exporter), ask)
            .needs(move |shell| export_dialog::can_export(&shell.tabs, exporter), why_not)
    });
    let has_plan = |shell: &Shell| shell.preferences.get().last_export.is_some();
    let on_save = |shell: &mut Shell| shell.change_preferences(|all| all.exports_on_save ^= true);
    let repeats = [
        Command::new(Menu::File, 30, Action::RepeatLastExport, exporting::repeat_export)
            .icon(Icon::Repeat)
            .key(Shortcut::ctrl('e'))
            .needs(has_plan, "Nothing has been exported yet."),
        Command::new(Menu::File, 30, Action::RepeatExportOnSave, on_save)
            .checked(|shell| shell.preferences.get().exports_on_save)
            .needs(has_plan, "Nothing has been exported yet."),
    ];
    exporters.chain(repeats).map(|command| command.under(Submenu::Export)).collect()
}

fn edit() -> Commands {
    let command = |action, run: fn(&mut Shell)| Command::new(Menu::Edit, 5, action, run);
    vec![
        command(Action::Cut, |shell| copying::copy(shell, true))
            .icon(Icon::Scissors)
            .key(Shortcut::ctrl('x'))
            .needs(copying::can_copy, NOTHING_TO_COPY),
        command(Action::Copy, |shell| copying::copy(shell, false))
            .icon(Icon::Copy)
            .key(Shortcut::ctrl('c'))
            .needs(copying::can_copy, NOTHING_TO_COPY),
        command(Action::Paste, |shell| {
            shell.outbox.send(Effect::ReadClipboard(PasteTarget::Document))
        })
        .icon(Icon::Clipboard)
        .key(Shortcut::ctrl('v'))
        .needs(copying::can_paste, "Copy something that fits this document first."),
        command(Action::CopyStyle, copying::copy_style)
            .icon(Icon::Paintbrush)
            .key(Shortcut::ctrl_shift('c'))
            .needs(copying::can_copy_style, "Select a shape, or placed artwork or a prop, first."),
        command(Action::PasteStyle, copying::paste_style)
            .icon(Icon::PaintRoller)
            .key(Shortcut::ctrl_shift('v'))
            .needs(copying::can_paste_style, "Copy a style, then select what should take it."),
    ]
}

fn layout() -> Commands {
    let panel = |action, name: &'static str| {
        let toggle = move |shell: &mut Shell| {
            shell.outbox.change_ui(move |ui| ui.set_collapsed(name, !ui.is_collapsed(name)))
        };
        Command::new(Menu::View, 50, action, toggle).under(Submenu::Panels).needs(has_tab, NO_TAB)
    };
    let tab = |action, key, steps| {
        Command::new(Menu::View, 50, action, move |shell: &mut Shell| shell.tabs.cycle(steps))
            .under(Submenu::Tabs)
            .key(Shortcut::new(key, Modifiers::CTRL))
            .needs(|shell| shell.tabs.len() > 1, "No other tab is open.")
    };
    let history = |shell: &mut Shell| shell.panels.toggle_history(&mut shell.outbox);
    let performance = |shell: &mut Shell| shell.performance.toggle();
    vec![
        panel(Action::ToggleSidePanel, SIDE_PANEL).icon(Icon::PanelLeft).key(Key::Function(7)),
        panel(Action::ToggleInspector, INSPECTOR).icon(Icon::PanelRight).key(Key::Function(8)),
        Command::new(Menu::View, 50, Action::ToggleHistory, history)
            .under(Submenu::Panels)
            .key(Shortcut::ctrl('h'))
            .key(Shortcut::ctrl_shift('h'))
            .needs(has_tab, NO_TAB)
            .checked(|shell| shell.panels.shows_history()),
        Command::new(Menu::View, 70, Action::TogglePerformance, performance)
            .checked(|shell| shell.performance.is_shown()),
        tab(Action::NextTab, Key::PageDown, 1),
        tab(Action::PreviousTab, Key::PageUp, -1),
    ]
}

fn preferences() -> Commands {
    let preference = |action, is_on: fn(&Preferences) -> bool, set: fn(&mut Preferences, bool)| {
        let toggle = move |shell: &mut Shell| shell.change_preferences(|all| set(all, !is_on(all)));
        Command::new(Menu::View, 60, action, toggle)
            .under(Submenu::Preferences)
            .checked(move |shell| is_on(shell.preferences.get()))
    };
    let mut commands = vec![
        preference(
            Action::LightTheme,
            |all| all.theme == Appearance::Light,
            |all, on| all.theme = if on { Appearance::Light } else { Appearance::Dark },
        ),
        preference(
            Action::Compact,
            |all| all.density == Density::Compact,
            |all, on| all.density = if on { Density::Compact } else { Density::default() },
        ),
        preference(
            Action::BuiltInFileDialog,
            |all| all.own_file_dialog,
            |all, on| all.own_file_dialog = on,
        ),
        preference(Action::WheelPans, |all| all.wheel_pans, |all, on| all.wheel_pans = on),
    ];
    commands.extend(RendererChoice::ALL.iter().map(|&choice| {
        let switch = move |shell: &mut Shell| {
            shell.change_preferences(|all| all.renderer = choice);
            shell.outbox.send(Effect::SwitchRenderer(choice));
        };
        Command::new(Menu::View, 60, Action::UseRenderer(choice), switch)
            .under(Submenu::Renderer)
            .checked(move |shell| shell.preferences.get().renderer == choice)
    }));
    commands
}

fn sound() -> Commands {
    let toggle = |shell: &mut Shell| shell.change_preferences(|all| all.mutes_play ^= true);
    let has_play_menu = |pane: &dyn Pane| pane.commands().iter().any(|it| it.menu == Menu::Play);
    vec![
        Command::new(Menu::Play, 90, Action::Mute, toggle)
            .icon(Icon::VolumeX)
            .key(Key::Function(12))
            .checked(|shell| shell.preferences.get().mutes_play)
            .offered(move |shell| shell.tabs.pane().is_some_and(has_play_menu)),
    ]
}

fn help() -> Commands {
    vec![
        Command::new(Menu::Help, 0, Action::CommandPalette, views::show_palette)
            .icon(Icon::Search)
            .key(Shortcut::ctrl('k')),
        Command::new(Menu::Help, 0, Action::Shortcuts, views::show_shortcuts)
            .icon(Icon::Keyboard)
            .key(Key::Function(1))
            .key(Shortcut::plain('?')),
        Command::new(Menu::Help, 5, Action::PlaySampleGame, sample_game::play).icon(Icon::Gamepad2),
        Command::new(Menu::Help, 10, Action::About, views::show_about),
    ]
}
