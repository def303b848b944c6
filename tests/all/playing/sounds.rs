//! What is heard in Play.

use backlot::internals::prop::{Prop, Sound};
use backlot::internals::sound::{Base, Cue, Voice};

use super::*;
use crate::sound::sound;

const MUTE: Key = Key::Function(12);

fn noisy(name: &str, material: Material, sounds: &[Sound]) -> Prop {
    let mut prop = cube(material);
    (prop.info.name, prop.info.sounds) = (name.into(), sounds.into());
    prop
}

pub(super) fn heard(game: &mut Game) -> Vec<Voice> {
    let cues = std::mem::take(&mut game.desktop.cues).into_iter();
    cues.filter_map(|cue| if let Cue::Once(voice) = cue { Some(voice) } else { None }).collect()
}

pub(super) fn looping(game: &Game) -> Vec<Base> {
    let last = game.desktop.cues.iter().rfind(|cue| !matches!(cue, Cue::Once(_)));
    last.map_or(&[][..], Cue::voices).iter().map(|voice| voice.recipe.base).collect()
}

#[test]
fn each_bounce_is_heard_on_its_side_and_softer_than_the_last() {
    let mut set = Set::with_ground();
    let sounds = [sound("hit", "shot_thunk"), sound("fire", "laser")];
    set.prop(&noisy("ball", Material::Rubber, &sounds), Role::Loose, (-1500.0, -700.0));
    set.prop(
        &noisy("far", Material::Wood, &[sound("hit", "blip")]),
        Role::Loose,
        (10_000.0, -700.0),
    );
    let muted = [Sound { muted: true, ..sound("hit", "hit") }, sound("impact", "hit")];
    set.prop(&noisy("muted", Material::Wood, &muted), Role::Loose, (1500.0, -700.0));
    let mut game = Game::of(set);
    game.look_at((0.0, -600.0), 0.2);
    game.press(PLAY);
    run(&mut game, 0.3);
    assert_eq!(heard(&mut game), [], "it is still in the air");
    come_to_rest(&mut game);
    let bounces = heard(&mut game);
    assert!(bounces.len() >= 2, "{bounces:?}");
    assert!(bounces.iter().all(|it| it.recipe.base == Base::ShotThunk && it.pan < -0.2));
    assert!(bounces[0].volume > 0.4 && bounces[0].volume <= 0.5, "{bounces:?}");
    assert!(bounces[1].volume < bounces[0].volume && bounces[1].speed != bounces[0].speed);
}

#[test]
fn a_prop_that_lies_still_is_silent_until_it_is_picked_up() {
    let mut set = Set::with_ground();
    let sounds = [sound("impact", "hit"), sound("pickup", "pickup")];
    let id = set.prop(&noisy("box", Material::Wood, &sounds), Role::Loose, (0.0, -300.0));
    let mut game = Game::of(set);
    game.press(PLAY);
    come_to_rest(&mut game);
    assert_eq!(heard(&mut game)[0].recipe.base, Base::Hit);
    let at = game.screen(game.shown(id).center());
    game.begin_drag(at, at - (0.0, 200.0));
    run(&mut game, 1.0);
    assert_eq!(Vec::from_iter(heard(&mut game).iter().map(|it| it.recipe.base)), [Base::Pickup]);
}

#[test]
fn the_theme_loops_until_play_is_paused_muted_left_or_stopped() {
    let mut set = Set::with_ground();
    for (name, mood) in [("first", "chill"), ("second", "dark")] {
        set.prop(&noisy(name, Material::Wood, &[sound("theme", mood)]), Role::Still, (0.0, 0.0));
    }
    let mut game = Game::of(set);
    game.press(PLAY);
    run(&mut game, 0.5);
    assert_eq!((looping(&game), game.desktop.cues.len()), (vec![Base::Chill], 1));
    for key in [PAUSE, MUTE, PLAY] {
        game.press(key);
        assert_eq!(looping(&game), [], "{key:?}");
        game.press(key);
        assert_eq!(looping(&game), [Base::Chill], "{key:?}");
    }
    game.press(Shortcut::ctrl_shift('n'));
    assert_eq!(looping(&game), []);
    game.press(Shortcut::new(Key::PageUp, Modifiers::CTRL));
    assert_eq!(looping(&game), [Base::Chill]);
    game.press(Shortcut::ctrl('w'));
    assert_eq!(looping(&game), []);
}

#[test]
fn muting_silences_play_and_is_remembered() {
    let mut set = Set::with_ground();
    set.prop(&noisy("box", Material::Wood, &[sound("hit", "hit")]), Role::Loose, (0.0, -700.0));
    let mut game = Game::of(set);
    game.menu(&["Play", "Mute"]);
    let mut again = game.another_app();
    again.play(&game.file);
    for _ in 0..40 {
        again.skip(FRAME);
    }
    assert_eq!(again.desktop.cues, []);
    assert!(again.get(ui::Role::Button, "Mute").is_on());
}
