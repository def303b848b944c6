//! The app's own commands. Each workspace adds its own to them.

use super::preferences::Preferences;
use super::saving::Where;
use super::shell::Shell;
use super::window::{INSPECTOR, SIDE_PANEL};
use super::{Effect, PasteTarget, exporting, importing};
use crate::document::Named;
use crate::editor::{Action, Command, Menu, Submenu};
use crate::prop::Prop;
use crate::render::RendererChoice;
use crate::ui::{Appearance, Density, Icon, Key, Modifiers, Shortcut};
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::world::WorldWorkspace;

/// The section of the File menu whose commands start a document. The + beside the tabs has them too.
pub(super) const NEW_SECTION: u8 = 0;

pub(super) fn all() -> Vec<Command<Shell>> {
    [file(), vec![importing::command()], exporting::commands(), edit(), view(), help()]
        .into_iter()
        .flatten()
        .collect()
}

fn has_tab(shell: &Shell) -> bool {
    !shell.tabs.is_empty()
}

fn file() -> Vec<Command<Shell>> {
    let new_prop = |shell: &mut Shell| {
        shell.start_document("content/props/untitled.prop", |home, services| {
            PropWorkspace::blank(home, services)
        });
    };
    let new_asset = |shell: &mut Shell| {
        shell.start_document("content/props/linefire_asset.lfa", |home, services| {
            PropWorkspace::new(Prop::linefire_asset(), home, services)
        });
    };
    let new_world = |shell: &mut Shell| {
        shell.start_document("content/worlds/untitled.world", WorldWorkspace::blank);
    };
    let close = |shell: &mut Shell| {
        shell.active_tab().map(|tab| tab.id).into_iter().for_each(|id| shell.close(id))
    };
    vec![
        Command::new(Menu::File, NEW_SECTION, Action::NewStage, Shell::new_stage)
            .icon(Icon::Clapperboard)
            .key(Shortcut::ctrl('n')),
        Command::new(Menu::File, NEW_SECTION, Action::NewProp, new_prop)
            .icon(Icon::Shapes)
            .key(Shortcut::ctrl_shift('n')),
        Command::new(Menu::File, NEW_SECTION, Action::NewLinefireAsset, new_asset)
            .icon(Icon::Rocket),
        Command::new(Menu::File, NEW_SECTION, Action::NewWorld, new_world).icon(Icon::Map),
        Command::new(Menu::File, 10, Action::Open, Shell::ask_to_open)
            .icon(Icon::FolderOpen)
            .key(Shortcut::ctrl('o')),
        Command::new(Menu::File, 10, Action::OpenProject, Shell::ask_to_open_project)
            .under(Submenu::Project)
            .key(Shortcut::ctrl_shift('o')),
        Command::new(Menu::File, 10, Action::NewProject, Shell::ask_to_make_project)
            .under(Submenu::Project),
        Command::new(Menu::File, 20, Action::Save, |shell: &mut Shell| {
            shell.save_active(Where::OwnFile)
        })
        .icon(Icon::Save)
        .key(Shortcut::ctrl('s'))
        .enabled(has_tab),
        Command::new(Menu::File, 20, Action::SaveAs, |shell: &mut Shell| {
            shell.save_active(Where::Ask)
        })
        .key(Shortcut::ctrl_shift('s'))
        .enabled(has_tab),
        Command::new(Menu::File, 90, Action::Close, close)
            .key(Shortcut::ctrl('w'))
            .enabled(has_tab),
        Command::new(Menu::File, 90, Action::Quit, Shell::quit).key(Shortcut::ctrl('q')),
    ]
}

fn edit() -> Vec<Command<Shell>> {
    let can_copy = |shell: &Shell| shell.pane().is_some_and(|pane| pane.panels().can_copy());
    let paste =
        |shell: &mut Shell| shell.effects.push(Effect::ReadClipboard(PasteTarget::Document));
    vec![
        Command::new(Menu::Edit, 5, Action::Cut, |shell: &mut Shell| shell.copy(true))
            .icon(Icon::Scissors)
            .key(Shortcut::ctrl('x'))
            .enabled(can_copy),
        Command::new(Menu::Edit, 5, Action::Copy, |shell: &mut Shell| shell.copy(false))
            .icon(Icon::Copy)
            .key(Shortcut::ctrl('c'))
            .enabled(can_copy),
        Command::new(Menu::Edit, 5, Action::Paste, paste)
            .icon(Icon::Clipboard)
            .key(Shortcut::ctrl('v'))
            .enabled(Shell::can_paste),
    ]
}

fn view() -> Vec<Command<Shell>> {
    let panel = |action, name: &'static str| {
        let toggle = move |shell: &mut Shell| {
            shell.with_ui(move |ui| ui.set_collapsed(name, !ui.is_collapsed(name)))
        };
        Command::new(Menu::View, 50, action, toggle).under(Submenu::Panels).enabled(has_tab)
    };
    let tab = |action, key, step: fn(usize, usize) -> usize| {
        let show = move |shell: &mut Shell| {
            shell.show_tab(shell.tabs[step(shell.active, shell.tabs.len()) % shell.tabs.len()].id)
        };
        Command::new(Menu::View, 50, action, show)
            .under(Submenu::Tabs)
            .key(Shortcut::new(key, Modifiers::CTRL))
            .enabled(|shell| shell.tabs.len() > 1)
    };
    let preference = |action, is_on: fn(&Preferences) -> bool, set: fn(&mut Preferences, bool)| {
        let toggle = move |shell: &mut Shell| shell.change_preferences(|all| set(all, !is_on(all)));
        Command::new(Menu::View, 60, action, toggle)
            .under(Submenu::Preferences)
            .checked(move |shell| is_on(&shell.preferences))
    };
    let mut commands = vec![
        panel(Action::ToggleSidePanel, SIDE_PANEL).icon(Icon::PanelLeft).key(Key::Function(7)),
        panel(Action::ToggleInspector, INSPECTOR).icon(Icon::PanelRight).key(Key::Function(8)),
        Command::new(Menu::View, 50, Action::ToggleHistory, Shell::toggle_history)
            .under(Submenu::Panels)
            .key(Shortcut::ctrl('h'))
            .enabled(has_tab)
            .checked(|shell| shell.shows_history),
        Command::new(Menu::View, 70, Action::TogglePerformance, |shell: &mut Shell| {
            shell.performance.is_shown ^= true
        })
        .checked(|shell| shell.performance.is_shown),
        tab(Action::NextTab, Key::PageDown, |active, _| active + 1),
        tab(Action::PreviousTab, Key::PageUp, |active, count| active + count - 1),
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
            shell.effects.push(Effect::SwitchRenderer(choice));
        };
        Command::new(Menu::View, 60, Action::UseRenderer(choice), switch)
            .under(Submenu::Renderer)
            .checked(move |shell| shell.preferences.renderer == choice)
    }));
    commands
}

fn help() -> Vec<Command<Shell>> {
    vec![
        Command::new(Menu::Help, 0, Action::CommandPalette, Shell::show_palette)
            .icon(Icon::Search)
            .key(Shortcut::ctrl('k')),
        Command::new(Menu::Help, 0, Action::Shortcuts, Shell::show_shortcuts)
            .icon(Icon::Keyboard)
            .key(Key::Function(1))
            .key(Shortcut::plain('?')),
        Command::new(Menu::Help, 10, Action::About, Shell::show_about),
    ]
}
