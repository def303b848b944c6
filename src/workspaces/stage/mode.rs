//! The modes of a stage: Edit, Direct, where stickmen get routes, and Play.

use crate::document::named;

named! {
    Mode {
        Edit = "edit" "Edit",
        Direct = "direct" "Direct",
        Play = "play" "Play",
    }
}
