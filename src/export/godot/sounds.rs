//! A prop's sounds, as players for the game to start.

use super::scene::{ROOT, Scene};
use super::value::{file, float};
use crate::prop::Sound;
use crate::sound::{Recipe, volume_of};

/// Some two views across. Godot's own 2,000 would be under four metres.
const EARSHOT: f64 = 16_384.0;

pub fn add_sounds(scene: &mut Scene, sounds: &[Sound]) {
    let mut parent = None;
    for (sound, recipe) in sounds.iter().filter_map(|it| Some((it, Recipe::heard(it)?))) {
        let parent = *parent.get_or_insert_with(|| scene.add(ROOT, "Sounds", "Node2D", []));
        let mut properties = vec![
            ("stream", file("AudioStream", recipe.wav_file())),
            ("volume_db", float(20.0 * volume_of(sound).log10())),
        ];
        // Music comes from nowhere in particular.
        let mut class = "AudioStreamPlayer";
        if !recipe.base.is_music() {
            class = "AudioStreamPlayer2D";
            properties.push(("max_distance", float(EARSHOT)));
        }
        scene.add(parent, &sound.event, class, properties);
    }
}
