//! Reading an `.lfa` file.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;

use kurbo::{Circle, Size};

use super::game::{GAME_STEPS, HARDPOINT_KINDS, TOO_MANY_STEPS};
use super::parser::{Parser, unknown_form};
use super::{color, read_path, tokens};
use crate::file::fault::{Budget, Fault, Notes, Range, Read, excerpt, report};
use crate::file::{Error, Loaded, text};
use crate::paint::{Paint, Style, Tint};
use crate::prop::{Anchor, Collider, EditorSettings, Geometry, Layer, LayerId, Prop, Shape, Sound};

pub fn read(bytes: &[u8], path: &Path) -> Result<Loaded<Prop>, Error> {
    let text = text::decode(bytes, path)?;
    report(&text, path, tokens::places, |notes| {
        if matches!(text, Cow::Owned(_)) {
            notes.warn(&text, "this file is UTF-16, which Linefire cannot read; saving mends that");
        }
        let mut reader = Reader { notes, objects: Budget::objects(), vertices: Budget::vertices() };
        reader.file(&text).map_err(|fault| text::merge_conflict(&text).unwrap_or(fault))
    })
}

struct Reader<'n> {
    notes: &'n mut Notes,
    objects: Budget,
    vertices: Budget,
}

impl Reader<'_> {
    fn file(&mut self, text: &str) -> Read<Prop> {
        let mut parser = Parser::new(text);
        let mut prop = None;
        while let Some(token) = parser.peek() {
            if token == ")" {
                return Err(Fault::invalid(token, "this ) closes nothing"));
            }
            parser.form(|parser, head| match head {
                "asset" => self.asset(parser).map(|asset| prop = Some(asset)),
                _ => Err(unknown_form(head, "asset")),
            })?;
        }
        if parser.steps > GAME_STEPS {
            self.notes.warn(text, TOO_MANY_STEPS);
        }
        prop.ok_or_else(|| Fault::invalid(text, "there is no (asset …) form"))
    }

    fn asset(&mut self, parser: &mut Parser) -> Read<Prop> {
        let start = parser.last;
        let mut prop = Prop::default();
        prop.info.layers.clear();
        prop.info.name = parser.string()?;
        let mut missing = vec!["version", "size", "editor"];
        let mut events = HashSet::new();
        parser.forms(|parser, head| {
            self.objects.spend(1, head)?;
            missing.retain(|form| *form != head);
            let info = &mut prop.info;
            match head {
                "version" => version(parser)?,
                "kind" => info.kind = parser.string()?,
                "tags" => info.tags = self.tags(parser)?,
                "size" => info.size = Some(size(parser)?),
                "origin" => info.origin = parser.point()?,
                "layer" => self.layer(parser, &mut prop)?,
                "hardpoint" => info.anchors.push(self.hardpoint(parser)?),
                "collision" => info.colliders.push(self.collision(parser)?.into()),
                "sound" => info.sounds.push(sound(parser, &mut events)?),
                "editor" => info.editor = editor(parser)?,
                _ => {
                    let known = "version, kind, tags, size, origin, layer, hardpoint, collision, \
                        sound or editor";
                    return Err(unknown_form(head, known));
                }
            }
            Ok(())
        })?;
        match missing.first() {
            Some(form) => Err(Fault::invalid(start, format!("({form} …) is missing"))),
            None => Ok(prop),
        }
    }

    fn tags(&mut self, parser: &mut Parser) -> Read<Vec<String>> {
        let mut tags = Vec::new();
        while parser.has_more() {
            self.objects.spend(1, parser.last)?;
            tags.push(parser.string()?);
        }
        Ok(tags)
    }

    fn layer(&mut self, parser: &mut Parser, prop: &mut Prop) -> Read<()> {
        let id = LayerId(prop.info.layers.len() as u32);
        let unset = color::read("");
        let mut layer = Layer::new(id, &parser.string()?, Style::flat(unset.clone(), unset, 0.0));
        let mut paths = Vec::new();
        parser.forms(|parser, head| {
            let style = &mut layer.style;
            match head {
                "stroke" => style.outline = Paint::Solid(self.tint(parser)?),
                "fill" => style.fill = Paint::Solid(self.tint(parser)?),
                "width" => style.pen.width = parser.number(Range::Length)?,
                "glow" => layer.glow = parser.number(Range::Finite)?,
                "hidden" => layer.hidden = true,
                _ => {
                    self.objects.spend(1, head)?;
                    paths.push(self.path(parser, head)?);
                }
            }
            Ok(())
        })?;
        for path in paths {
            prop.shapes.push(Shape::new(path, layer.style.clone(), id));
        }
        prop.info.layers.push(layer);
        Ok(())
    }

    fn path(&mut self, parser: &mut Parser, head: &str) -> Read<Geometry> {
        let read = match head {
            "path" => read_path::path,
            "rect" => read_path::rect,
            "circle" => read_path::circle,
            _ => {
                return Err(unknown_form(
                    head,
                    "stroke, width, fill, glow, hidden, path, rect or circle",
                ));
            }
        };
        read(parser, &mut self.vertices).map(Geometry::Path)
    }

    fn tint(&mut self, parser: &mut Parser) -> Read<Tint> {
        let text = parser.string()?;
        if color::is_mistaken(&text) {
            let found = excerpt(parser.last);
            let cause =
                format!("Linefire draws nothing for {found}; use #rgb, #rrggbb or #rrggbbaa");
            self.notes.warn(parser.last, cause);
        }
        Ok(color::read(&text))
    }

    fn hardpoint(&mut self, parser: &mut Parser) -> Read<Anchor> {
        Ok(Anchor {
            name: parser.string()?,
            role: self.kind(parser, &HARDPOINT_KINDS)?.to_owned(),
            position: parser.point()?,
            angle: parser.number(Range::Finite)?,
            ..Anchor::default()
        })
    }

    fn collision(&mut self, parser: &mut Parser) -> Read<Collider> {
        Ok(match self.kind(parser, &["circle", "rect", "triangle"])? {
            "circle" => {
                Collider::Circle(Circle::new(parser.point()?, parser.number(Range::Length)?))
            }
            "rect" => Collider::Rect(parser.point()?, parser.point()?),
            _ => Collider::Triangle([parser.point()?, parser.point()?, parser.point()?]),
        })
    }

    fn kind(&mut self, parser: &mut Parser, kinds: &[&'static str]) -> Read<&'static str> {
        let text = parser.string()?;
        let found = excerpt(parser.last);
        let Some(kind) = kinds.iter().find(|kind| kind.eq_ignore_ascii_case(text.trim())) else {
            let cause = format!("expected one of {}, found {found}", kinds.join(", "));
            return Err(Fault::invalid(parser.last, cause));
        };
        if *kind != text {
            let cause = format!("Linefire refuses {found}; saving mends it to \"{kind}\"");
            self.notes.warn(parser.last, cause);
        }
        Ok(kind)
    }
}

fn version(parser: &mut Parser) -> Read<()> {
    let cause = match parser.integer()? {
        2 => return Ok(()),
        newer @ 3.. => format!("version {newer} is newer than this Backlot, which reads 2"),
        older => format!("version {older} is unknown to Backlot, which reads 2"),
    };
    Err(Fault::invalid(parser.last, cause))
}

fn size(parser: &mut Parser) -> Read<Size> {
    Ok(Size::new(parser.number(Range::Positive)?, parser.number(Range::Positive)?))
}

fn sound(parser: &mut Parser, events: &mut HashSet<String>) -> Read<Sound> {
    let mut filled = |what: &str| match parser.string()? {
        text if text.is_empty() => {
            Err(Fault::invalid(parser.last, format!("a sound needs {what}")))
        }
        text => Ok(text),
    };
    let mut sound =
        Sound { event: filled("an event")?, base: filled("a base")?, ..Sound::default() };
    if !events.insert(sound.event.clone()) {
        return Err(Fault::invalid(parser.last, "another sound has the same event"));
    }
    parser.forms(|parser, head| {
        match head {
            "seed" => sound.seed = parser.integer()?,
            "volume" => sound.volume = parser.number(Range::Fraction)?,
            "continuous" => sound.continuous = true,
            "muted" => sound.muted = true,
            _ => return Err(unknown_form(head, "seed, volume, continuous or muted")),
        }
        Ok(())
    })?;
    Ok(sound)
}

fn editor(parser: &mut Parser) -> Read<EditorSettings> {
    let start = parser.last;
    let mut editor =
        EditorSettings { snap: false, snap_radius: 0.0, grid: false, ..EditorSettings::default() };
    parser.forms(|parser, head| {
        match head {
            "snap" => editor.snap = true,
            "snap-radius" => editor.snap_radius = parser.number(Range::Positive)?,
            "grid" => editor.grid = true,
            "grid-size" => editor.grid_size = parser.number(Range::Length)?,
            "snap-to-grid" => editor.snap_to_grid = true,
            _ => {
                return Err(unknown_form(
                    head,
                    "snap, snap-radius, grid, grid-size or snap-to-grid",
                ));
            }
        }
        Ok(())
    })?;
    if editor.snap_radius == 0.0 {
        return Err(Fault::invalid(start, "(snap-radius …) is missing"));
    }
    Ok(editor)
}
