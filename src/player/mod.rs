//! What playing a simulation needs besides its physics, with no editor: clock, controls,
//! camera and sound.

mod follow;
mod keys;
mod pad;
mod run;
mod soundtrack;

pub use follow::FollowCamera;
pub use keys::HeldKeys;
pub use run::Run;
pub use soundtrack::Soundtrack;
