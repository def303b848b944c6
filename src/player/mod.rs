//! A game with no editor: its stages and the doors between them, its clock, controls, camera and sound.

mod doors;
mod follow;
mod game;
mod hud;
mod input_file;
mod keys;
mod loading;
mod pad;
mod run;
mod screen;
mod soundtrack;
mod trail;
mod travel;
mod waiting;
mod ways;

pub use follow::FollowCamera;
pub use game::Game;
pub use hud::show_hud;
pub use input_file::{input_text, load_input, replay, seconds_of};
pub use keys::HeldKeys;
pub use loading::{GameFiles, Scene};
pub use run::Run;
pub use screen::GameScreen;
pub use trail::Trail;
#[cfg(feature = "internals")]
pub use travel::DoorNotice;
pub use ways::Destination;
