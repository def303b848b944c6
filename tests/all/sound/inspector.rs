//! Hearing and choosing recipes in a prop's inspector.

use backlot::internals::prop::{Material, Sound};
use backlot::internals::sound::{Base, Cue, Recipe};
use backlot::internals::ui::{Role, Shortcut};

use super::sound;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::physics::cube;

fn desk_with(sounds: Vec<Sound>) -> Desk {
    let mut prop = cube(Material::Wood);
    prop.info.sounds = sounds;
    Desk::with_prop(&prop)
}

fn heard(desk: &mut Desk) -> Vec<(Base, i64, f64)> {
    let cues = std::mem::take(&mut desk.desktop.cues);
    let voices = cues.iter().flat_map(Cue::voices);
    voices.map(|voice| (voice.recipe.base, voice.recipe.seed, voice.volume)).collect()
}

#[test]
fn a_recipe_is_heard_when_asked_for_and_when_it_changes() {
    let mut desk = desk_with(vec![sound("fire", "laser")]);
    assert_eq!(desk.desktop.cues, []);
    desk.click(Role::Button, "Play Sound");
    assert_eq!(heard(&mut desk), [(Base::Laser, 0, 0.5)]);
    desk.click(Role::Button, "Another seed");
    assert_eq!(desk.desktop.cues[0], Cue::Silence);
    assert_eq!(heard(&mut desk), [(Base::Laser, 1, 0.5)]);
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.prop().info.sounds[0].seed, 0);

    desk.choose("Base", "engine");
    desk.fill(Role::SpinButton, "Volume", "0");
    assert_eq!(heard(&mut desk), [(Base::Engine, 0, 0.5), (Base::Engine, 0, 0.7)]);
    assert!(!desk.get(Role::Button, "Another seed").is_enabled());
    desk.click(Role::Switch, "Muted");
    assert_eq!(desk.desktop.cues, [Cue::Silence]);
    assert!(!desk.get(Role::Button, "Play Sound").is_enabled());
}

#[test]
fn no_new_recipe_starts_silent() {
    let mut desk = desk_with(Vec::new());
    for event in ["theme", "break"] {
        desk.click(Role::Button, "Add Sound for an Event");
        desk.click(Role::MenuItem, event);
    }
    for _ in 0..9 {
        desk.click(Role::Button, "Add sound");
    }
    let sounds = desk.prop().info.sounds.clone();
    let events = Vec::from_iter(sounds.iter().map(|it| &*it.event)).join(" ");
    assert_eq!(events, "theme break hit fire pickup destroy thruster impact jump land event_1");
    assert!(sounds.iter().all(|it| it.volume > 0.0 && !it.muted));
    assert!(Recipe::of(&sounds[0]).unwrap().base.is_music());
    assert_eq!(heard(&mut desk).len(), sounds.len());
}

#[test]
fn a_base_that_backlot_lacks_is_kept_and_explained() {
    let mut desk = desk_with(vec![sound("theme", "calm.mp3")]);
    assert!(desk.text().contains("cannot play this base"));
    desk.choose("Base", "dark");
    assert_eq!(heard(&mut desk), [(Base::Dark, 0, 0.5)]);
    desk.press(Shortcut::ctrl_shift('n'));
    assert_eq!(desk.desktop.cues, [Cue::Silence], "it ends when its tab is left");
}
