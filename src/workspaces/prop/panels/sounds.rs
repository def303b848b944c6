//! The inspector's list of sound recipes.

use super::lists::{RowEvent, removable};
use super::rows::{inspect_item, word_row};
use crate::prop::Sound;
use crate::property::Property;
use crate::ui::{Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;

const EVENTS: [&str; 6] = ["hit", "fire", "pickup", "destroy", "thruster", "impact"];
const BASES: [&str; 17] = [
    "blip",
    "explosion",
    "hit",
    "jump",
    "laser",
    "pickup",
    "powerup",
    "shot_soft",
    "shot_zap",
    "shot_launch",
    "shot_thunk",
    "laser_cutout",
    "collect_soft",
    "arrival_low",
    "clear_warm",
    "engine",
    "beam",
];

#[derive(Default)]
pub struct SoundList {
    picked: usize,
}

impl SoundList {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        let sounds = &canvas.info().sounds;
        let row = |index: usize| {
            Row::new(&sounds[index].event).detail(&sounds[index].base).dimmed(sounds[index].muted)
        };
        match removable(ui, "Sounds", sounds.len(), Some(self.picked), row) {
            Some(RowEvent::Remove(index)) => canvas.edit_info("Remove Sound", |info| {
                info.sounds.remove(index);
            }),
            Some(RowEvent::Pick(index)) => self.picked = index,
            None => {}
        }
        if let Some(sound) = canvas.info().sounds.get(self.picked) {
            inspect_item(
                ui,
                canvas,
                &sound_rows(sound),
                self.picked,
                |it| &it.sounds,
                |it| &mut it.sounds,
            );
            ui.paragraph("The game makes the sound from this recipe; Backlot does not play it. A volume of 0 is the game's own.");
        }
        if ui.button("Add Sound").clicked() {
            let sounds = &canvas.info().sounds;
            let mut events = EVENTS
                .into_iter()
                .map(str::to_owned)
                .chain((1..).map(|number: u32| format!("event_{number}")));
            let event =
                events.find(|event| sounds.iter().all(|it| it.event != *event)).unwrap_or_default();
            self.picked = sounds.len();
            canvas.edit_info("Add Sound", |info| {
                info.sounds.push(Sound { event, base: BASES[0].to_owned(), ..Sound::default() })
            });
        }
    }
}

fn sound_rows(sound: &Sound) -> [Property<Sound>; 6] {
    [
        Property::text("Event", |it: &Sound| Some(it.event.clone()), |it, event| it.event = event),
        word_row("Base", &BASES, &sound.base, |it: &mut Sound| &mut it.base),
        Property::number(
            "Seed",
            |it: &Sound| Some(it.seed as f64),
            |it, seed| it.seed = seed as i64,
        )
        .whole(),
        Property::number("Volume", |it: &Sound| Some(it.volume), |it, volume| it.volume = volume)
            .range(0.0..=1.0)
            .step(0.01),
        Property::switch(
            "Continuous",
            |it: &Sound| Some(it.continuous),
            |it, on| it.continuous = on,
        ),
        Property::switch("Muted", |it: &Sound| Some(it.muted), |it, on| it.muted = on),
    ]
}
