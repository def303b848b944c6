//! What playing a simulation needs besides its physics, with no editor: clock, keys and camera.

mod follow;
mod keys;
mod run;

pub use follow::FollowCamera;
pub use keys::HeldKeys;
pub use run::Run;
