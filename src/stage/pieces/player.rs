//! A prop that is walked about as a stickman is, with a build and a gait of its own.

use std::sync::Arc;

use kurbo::{Point, Rect, Shape};

use crate::document::{Extra, Named};
use crate::file::fault::Range;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::geometry::union_of;
use crate::prop::{Animation, Prop, Recolor};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Gait, Look, Move, PlacedAnimation, Placement, Resolved, Solid, Symbol, Walker,
    animation, properties, recolor, route,
};

const BODY_WIDTH: &str = "body_width";
const ANIMATIONS: &str = "animations";

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The path of the prop, as the file gives it.
    pub asset: Arc<str>,
    /// The player faces right as this places it.
    pub placement: Placement,
    /// Never empty.
    pub recolor: Option<Arc<Recolor>>,
    /// Plays in place of the animations of its moves, until it ends.
    pub animation: Option<Arc<PlacedAnimation>>,
    pub gait: Gait,
    /// Before it is scaled. It keeps a tail or a sword from bumping into things.
    pub body_width: Option<f64>,
    /// The animation to play for each [`Move`], if not the one of the move's own name.
    pub chosen_animations: [Option<Arc<str>>; 4],
    /// The places on the stage that it walks to in Play, in order.
    pub route: Vec<Point>,
}

impl Player {
    /// Physics cannot hold up a body with a shorter side.
    pub const SMALLEST_SIDE: f64 = 16.0;

    pub fn new(asset: Arc<str>, placement: Placement) -> Self {
        let (recolor, animation, gait, body_width, chosen_animations, route) = Default::default();
        Self { asset, placement, recolor, animation, gait, body_width, chosen_animations, route }
    }

    /// The upright box on the stage that collides: that of the prop's collision shapes, or else of
    /// its art. `None` for a prop that has neither.
    pub fn body(&self, prop: &Prop) -> Option<Rect> {
        let colliders = prop.info.colliders.iter().map(|it| it.outline(0.1).bounding_box());
        let own = union_of(colliders).or_else(|| prop.visible_bounds())?;
        let placed =
            self.placement.transform().transform_rect_bbox(own - prop.info.origin.to_vec2());
        let width = self.body_width.map_or(placed.width(), |it| it * self.placement.scale.x.abs());
        let [width, height] = [width, placed.height()].map(|side| side.max(Self::SMALLEST_SIDE));
        let middle = placed.center().x;
        Some(Rect::new(middle - width / 2.0, placed.y1 - height, middle + width / 2.0, placed.y1))
    }

    /// What it plays during a move. Without one of its own, a fall looks as a jump does, and any
    /// other as standing does.
    pub fn animation_for<'a>(&self, during: Move, prop: &'a Prop) -> Option<&'a Animation> {
        let has_its_name = |it: &&Animation| it.name.eq_ignore_ascii_case(during.id());
        let chosen = self.chosen_animations[during as usize].as_deref();
        let own = chosen.and_then(|name| prop.info.animation(name));
        own.or_else(|| prop.info.animations.iter().find(has_its_name)).or_else(|| match during {
            Move::Idle => None,
            Move::Walk | Move::Jump => self.animation_for(Move::Idle, prop),
            Move::Fall => self.animation_for(Move::Jump, prop),
        })
    }
}

impl PieceKind for Player {
    const TYPE: &'static str = "player";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let usual = Gait::STICKMAN;
        let gait = Gait {
            speed: fields.number_within("speed", Gait::SPEEDS)?.unwrap_or(usual.speed),
            jump: fields.number_within("jump", Gait::JUMPS)?.unwrap_or(usual.jump),
            gravity_scale: fields
                .number_within("gravity_scale", Gait::GRAVITY_SCALES)?
                .unwrap_or(usual.gravity_scale),
        };
        let chosen_animations = fields.part(ANIMATIONS, |names| {
            let mut chosen: [Option<Arc<str>>; 4] = Default::default();
            for (name, during) in chosen.iter_mut().zip(Move::ALL) {
                *name = names.optional(during.id(), Json::text)?.map(Arc::from);
            }
            Ok(chosen)
        })?;
        Ok(Self {
            asset: reader.asset(fields)?,
            placement: Placement::read(fields, Range::Coordinate)?,
            recolor: recolor::read(fields, reader)?,
            animation: animation::read(fields, reader)?,
            gait,
            body_width: fields.number(BODY_WIDTH, Range::Positive)?,
            chosen_animations: chosen_animations.unwrap_or_default(),
            route: route::read(fields)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, extra: &Extra) {
        out.text("asset_id", &self.asset);
        self.placement.write(out);
        recolor::write(out, self.recolor.as_deref());
        animation::write(out, self.animation.as_deref());
        out.number("speed", self.gait.speed);
        out.number("jump", self.gait.jump);
        out.number("gravity_scale", self.gait.gravity_scale);
        if let Some(width) = self.body_width {
            out.number(BODY_WIDTH, width);
        }
        let has_chosen = self.chosen_animations.iter().any(Option::is_some);
        if has_chosen || !extra.within(ANIMATIONS).is_empty() {
            out.part(ANIMATIONS, |out| {
                for (name, during) in self.chosen_animations.iter().zip(Move::ALL) {
                    if let Some(name) = name {
                        out.text(during.id(), name);
                    }
                }
            });
        }
        route::write(out, &self.route);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Actors,
            placement: self.placement,
            look: Look::Prop {
                reference: &self.asset,
                recolor: self.recolor.as_ref(),
                animation: self.animation.as_ref(),
                last_known_bounds: None,
            },
            solid: Solid::Walker(Walker { position: self.placement.position, route: &self.route }),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities::PLACED
    }

    fn transform(&mut self, transform: Transform) {
        route::carry(&mut self.route, self.placement.position, transform);
        transform.apply_to(&mut self.placement);
    }

    fn symbol(&self) -> Symbol {
        Symbol::Person
    }

    fn properties() -> Vec<Property<Self>> {
        properties::of_placement(|it: &mut Self| &mut it.placement.scale)
    }

    fn set_reference(&mut self, reference: Arc<str>) {
        self.asset = reference;
    }

    fn set_recolor(&mut self, recolor: Option<Arc<Recolor>>) {
        self.recolor = recolor;
    }

    fn set_animation(&mut self, animation: Option<Arc<PlacedAnimation>>) {
        self.animation = animation;
    }

    fn route_mut(&mut self) -> Option<&mut Vec<Point>> {
        Some(&mut self.route)
    }
}
