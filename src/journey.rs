//! Load a published world, and ask it the way.
//!
//! This needs none of the editor: depend on the crate with `default-features = false`.
//!
//! ```
//! use backlot::journey::{EndpointKind, Journey};
//!
//! // A game would call `Journey::load("town.json")` on what `backlot publish` wrote.
//! let journey = Journey::from_bytes(br#"{
//!   "schemaVersion": "1.0", "sourceWorldLayoutId": "town",
//!   "publishedAt": "2026-01-01T12:00:00Z", "contentHash": "5f0c",
//!   "stages": [
//!     {"id": "street", "name": "Street", "tiles": [[0, 0]]},
//!     {"id": "shop", "name": "Bakery", "tiles": [[1, 0]], "tags": ["indoors"]}
//!   ],
//!   "endpoints": [
//!     {"id": "step", "stage": "street", "type": "socket", "tile": [0, 0], "side": "east"},
//!     {"id": "door", "stage": "shop", "type": "socket", "tile": [1, 0], "side": "west"}
//!   ],
//!   "connections": [{"id": "way-in", "from": "step", "to": "door", "needs": "key"}]
//! }"#)?;
//!
//! let shop = journey.stages_tagged("indoors").next().unwrap();
//! let door = journey.endpoints_of(&shop.id).next().unwrap();
//! assert_eq!(door.kind, EndpointKind::Socket);
//!
//! let way_out = journey.steps_from(&door.id).next().unwrap();
//! assert_eq!(Some(way_out.stage), journey.stage("street"));
//!
//! let route = journey.route("street", "shop").unwrap();
//! assert_eq!((route.len(), route[0].exit.id.as_str()), (1, "step"));
//! assert_eq!(route[0].connection.extra["needs"], "key");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use crate::world::journey::{Connection, Endpoint, EndpointKind, Journey, Side, Stage, Step};
