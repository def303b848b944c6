//! The inspector's rows for what a game reads: identity, material, anchors, collision and sounds.

use kurbo::Size;

use super::geometry::point_row;
use crate::editor::{Action, Property};
use crate::prop::{Anchor, Collider, Material, PropInfo, Sound};
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::prop::drop_test::describe;
use crate::workspaces::prop::layers::set_material;
use crate::workspaces::prop::tools::markers::Marker;

const TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];
const ROLES: [&str; 3] = ["weapon", "thruster", "grip"];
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

fn identity_rows() -> [Property<PropInfo>; 2] {
    [
        Property::text("Name", |it: &PropInfo| Some(it.name.clone()), |it, name| it.name = name),
        Property::text("Kind", |it: &PropInfo| Some(it.kind.clone()), |it, kind| it.kind = kind),
    ]
}

fn frame_rows(usual: Size) -> [Property<PropInfo>; 3] {
    let side = |name, get: fn(Size) -> f64, set: fn(&mut Size, f64)| {
        Property::number(
            name,
            move |it: &PropInfo| it.size.map(get),
            move |it, side| it.size.iter_mut().for_each(|size| set(size, side)),
        )
    };
    let sides = [
        side("W", |it| it.width, |it, width| it.width = width),
        side("H", |it| it.height, |it, height| it.height = height),
    ];
    [
        point_row("Origin", |it: &PropInfo| Some(it.origin), |it, origin| it.origin = origin),
        Property::switch(
            "Has a size box",
            |it: &PropInfo| Some(it.size.is_some()),
            move |it, on| it.size = on.then_some(usual),
        ),
        Property::row("Size box", sides).min(0.001),
    ]
}

/// A choice among `known` words, and any other that a file already has.
fn word_row<T: 'static>(
    label: &'static str,
    known: &[&str],
    now: &str,
    word: fn(&mut T) -> &mut String,
) -> Property<T> {
    let mut words: Vec<String> = known.iter().map(|it| (*it).to_owned()).collect();
    let place = known.iter().position(|it| *it == now).unwrap_or(known.len());
    words.extend((place == known.len()).then(|| now.to_owned()));
    let options = words.clone();
    Property::choice(
        label,
        move |_| Some(place),
        move |it, place| word(it).clone_from(&words[place]),
    )
    .options(options)
}

fn anchor_rows(anchor: &Anchor) -> [Property<Anchor>; 4] {
    [
        Property::text(
            "Anchor name",
            |it: &Anchor| Some(it.name.clone()),
            |it, name| it.name = name,
        ),
        word_row("Role", &ROLES, &anchor.role, |it: &mut Anchor| &mut it.role),
        point_row("Anchor at", |it: &Anchor| Some(it.position), |it, at| it.position = at),
        Property::number("Angle", |it: &Anchor| Some(it.angle), |it, angle| it.angle = angle)
            .unit("°")
            .range(-360.0..=360.0),
    ]
}

fn collider_rows(collider: &Collider) -> Vec<Property<Collider>> {
    const CORNERS: [&str; 8] = [
        "Corner 1", "Corner 2", "Corner 3", "Corner 4", "Corner 5", "Corner 6", "Corner 7",
        "Corner 8",
    ];
    let labels = if matches!(collider, Collider::Circle(_)) { &["Centre"][..] } else { &CORNERS };
    let points = labels.iter().enumerate().map(|(index, label)| {
        point_row(
            label,
            move |it: &Collider| it.points().get(index).copied(),
            move |it, to| *it.points_mut()[index] = to,
        )
    });
    let get =
        |it: &Collider| if let Collider::Circle(circle) = it { Some(circle.radius) } else { None };
    let radius = Property::number("Radius", get, |it, radius| {
        if let Collider::Circle(circle) = it {
            circle.radius = radius;
        }
    });
    points.chain([radius.min(0.0)]).collect()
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

/// A list whose rows can be removed. Returns a row, and whether to remove it or else pick it.
fn removable<'a>(
    ui: &mut Ui,
    name: &str,
    count: usize,
    picked: Option<usize>,
    row: impl Fn(usize) -> Row<'a>,
) -> Option<(usize, bool)> {
    let row = |index: usize| row(index).selected(picked == Some(index)).action(Icon::X, "Remove");
    match (count > 0).then(|| ui.list(name, count).show(row))?? {
        ListEvent::Select(index) | ListEvent::Activate(index) => Some((index, false)),
        ListEvent::Action { row, .. } => Some((row, true)),
        _ => None,
    }
}

impl PropWorkspace {
    pub(super) fn prop_section(&mut self, ui: &mut Ui) {
        ui.section("Identity", |ui| {
            self.editor.inspect_info(ui, &identity_rows()[..if self.is_scenery { 1 } else { 2 }]);
            self.tags(ui);
            ui.row(|ui| {
                self.command_button(
                    ui,
                    Action::SizeForStage,
                    "Add visible artwork to use Size for Stage.",
                )
            });
        });
    }

    fn tags(&mut self, ui: &mut Ui) {
        let own = &self.info().tags;
        let others = own.iter().map(String::as_str).filter(|tag| !TAGS.contains(tag));
        let chips: Vec<(&str, bool)> = TAGS
            .into_iter()
            .chain(others)
            .map(|tag| (tag, own.iter().any(|it| it == tag)))
            .collect();
        let pressed = ui
            .chips("Tags", chips.iter().copied())
            .map(|index| (chips[index].0.to_owned(), !chips[index].1));
        let typed = ui.property("Other tag", |ui| {
            ui.text_field("Other tag", "").placeholder("Add a tag").show()
        });
        let typed =
            typed.and_then(|edit| edit.committed()).map(|tag| (tag.trim().to_owned(), true));
        if let Some((tag, on)) = pressed.or(typed).filter(|(tag, _)| !tag.is_empty()) {
            self.change_info("Set Tags", |info| match on {
                true if !info.tags.contains(&tag) => info.tags.push(tag),
                true => {}
                false => info.tags.retain(|it| *it != tag),
            });
        }
    }

    pub(super) fn game_sections(&mut self, ui: &mut Ui) {
        if !self.is_scenery {
            ui.section("Anchors", |ui| self.anchors(ui));
            ui.section("Collision", |ui| self.colliders(ui));
        }
        let usual = self.art_bounds().map_or(self.theme.box_size, |art| art.size().ceil());
        let usual = Size::new(usual.width.max(1.0), usual.height.max(1.0));
        ui.section("Origin and size box", |ui| self.editor.inspect_info(ui, &frame_rows(usual)));
        if !self.is_scenery {
            ui.section("Sounds", |ui| self.sounds(ui));
        }
    }

    pub(super) fn physics_section(&mut self, ui: &mut Ui) {
        if !self.is_scenery {
            ui.section("Physics", |ui| self.material(ui));
        }
    }

    fn material(&mut self, ui: &mut Ui) {
        let row =
            Property::named("Material", |it: &Material| Some(*it), |it, material| *it = material);
        let theme = &self.theme;
        self.editor.inspect_derived(
            ui,
            &[row],
            |prop| Some(prop.info.material),
            |edit, it| set_material(edit, theme, it),
        );
        ui.caption(&describe(self.info().material));
        self.command_button(ui, Action::DropTest, "");
    }

    /// Rows for one item of a list in the prop's info.
    fn inspect_item<T: Clone + 'static>(
        &mut self,
        ui: &mut Ui,
        rows: &[Property<T>],
        index: usize,
        list: fn(&PropInfo) -> &Vec<T>,
        list_mut: fn(&mut PropInfo) -> &mut Vec<T>,
    ) {
        ui.scope(index, |ui| {
            self.editor.inspect_derived(
                ui,
                rows,
                |prop| list(&prop.info).get(index).cloned(),
                |edit, item| list_mut(edit.info())[index] = item,
            );
        });
    }

    fn answer(&mut self, event: Option<(usize, bool)>, marker: fn(usize) -> Marker) {
        match event {
            Some((index, true)) => self.remove_marker(marker(index)),
            Some((index, false)) => self.pick_marker(marker(index)),
            None => {}
        }
    }

    fn anchors(&mut self, ui: &mut Ui) {
        let anchors = &self.info().anchors;
        let picked = if let Some(Marker::Anchor(index)) = self.marker { Some(index) } else { None };
        let row = |index: usize| Row::new(&anchors[index].name).detail(&anchors[index].role);
        self.answer(removable(ui, "Anchors", anchors.len(), picked, row), Marker::Anchor);
        if let Some((index, anchor)) =
            picked.and_then(|it| Some((it, self.info().anchors.get(it)?)))
        {
            self.inspect_item(
                ui,
                &anchor_rows(anchor),
                index,
                |it| &it.anchors,
                |it| &mut it.anchors,
            );
        }
        ui.row(|ui| self.command_button(ui, Action::AddAnchor, ""));
    }

    fn colliders(&mut self, ui: &mut Ui) {
        ui.row(|ui| {
            [Action::FitHull, Action::FitConvexParts]
                .into_iter()
                .for_each(|it| self.command_button(ui, it, ""))
        });
        self.command_icons(
            ui,
            &[
                Action::AddCollisionCircle,
                Action::AddCollisionRectangle,
                Action::AddCollisionTriangle,
                Action::AddCollisionPolygon,
            ],
        );
        let picked =
            if let Some(Marker::Collider(index)) = self.marker { Some(index) } else { None };
        if let Some((index, collider)) =
            picked.and_then(|it| Some((it, self.info().colliders.get(it)?)))
        {
            self.inspect_item(
                ui,
                &collider_rows(collider),
                index,
                |it| &it.colliders,
                |it| &mut it.colliders,
            );
        }
        let colliders = &self.info().colliders;
        if colliders.is_empty() {
            ui.paragraph("Without collision shapes, every closed shape collides.");
        }
        let row = |index: usize| Row::new(format!("{} {}", colliders[index].kind(), index + 1));
        let height = colliders.len().min(4) as f64 * ui.density().hit() + super::LIST_ENDS;
        let event = ui.group(crate::ui::Layout::column().height(height), |ui| {
            removable(ui, "Collision shapes", colliders.len(), picked, row)
        });
        self.answer(event, Marker::Collider);
    }

    fn sounds(&mut self, ui: &mut Ui) {
        let sounds = &self.info().sounds;
        let row = |index: usize| {
            Row::new(&sounds[index].event).detail(&sounds[index].base).dimmed(sounds[index].muted)
        };
        match removable(ui, "Sounds", sounds.len(), Some(self.sound), row) {
            Some((index, true)) => {
                self.change_info("Remove Sound", |info| drop(info.sounds.remove(index)))
            }
            Some((index, false)) => self.sound = index,
            None => {}
        }
        if let Some(sound) = self.info().sounds.get(self.sound) {
            self.inspect_item(
                ui,
                &sound_rows(sound),
                self.sound,
                |it| &it.sounds,
                |it| &mut it.sounds,
            );
            ui.paragraph("The game makes the sound from this recipe; Backlot does not play it. A volume of 0 is the game's own.");
        }
        if ui.button("Add Sound").clicked() {
            let sounds = &self.info().sounds;
            let mut events = EVENTS
                .into_iter()
                .map(str::to_owned)
                .chain((1..).map(|number: u32| format!("event_{number}")));
            let event =
                events.find(|event| sounds.iter().all(|it| it.event != *event)).unwrap_or_default();
            self.sound = sounds.len();
            self.change_info("Add Sound", |info| {
                info.sounds.push(Sound { event, base: BASES[0].to_owned(), ..Sound::default() })
            });
        }
    }
}
