//! One blank of a sentence: what it offers, and what typed text means in it.

use super::setting::{Names, Setting, all_fields, name_in, own_fields};
use crate::rules::{Argument, Kind, Parameter};
use crate::ui::{Icon, Offer, Ui, evaluate};

#[derive(Clone)]
pub enum Filling {
    With(Argument),
    /// An object on the canvas, or a file.
    Elsewhere,
}

pub struct Blank<'a> {
    pub setting: &'a dyn Setting,
    pub parameter: &'static Parameter,
    pub argument: &'a Argument,
    /// Whom its clause is about.
    pub target: &'a Argument,
}

impl Blank<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Filling> {
        let (Parameter { label, kind, unset, .. }, is_set) =
            (self.parameter, self.argument.is_set());
        let shown = match unset {
            _ if is_set => self.words(self.argument),
            Some(words) => (*words).to_owned(),
            None => format!("{}?", label.to_lowercase()),
        };
        let blank = ui.blank(label, &shown).missing(!is_set && unset.is_none());
        let is_menu = matches!(kind, Kind::Switch | Kind::Field | Kind::File);
        let filling = if is_menu || !kind.choices().is_empty() {
            blank.pick(|| self.offers())
        } else {
            blank.pick_or_type(&self.text(), || self.offers(), |typed| self.readings(typed))
        };
        filling.filter(|it| !matches!(it, Filling::With(same) if same == self.argument))
    }

    fn words(&self, argument: &Argument) -> String {
        argument.words(self.parameter.kind, &|it| name_in(self.setting, it))
    }

    /// What its field starts with.
    fn text(&self) -> String {
        match self.argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) if self.parameter.kind != Kind::Place => text.to_string(),
            Argument::Variable(text) | Argument::Tagged(text) => text.to_string(),
            _ => String::new(),
        }
    }

    fn offer(&self, argument: Argument) -> Offer<Filling> {
        let icon = match (&argument, self.parameter.kind) {
            (Argument::Field(_), _) => Some(Icon::TextCursorInput),
            (Argument::Variable(_), _) | (Argument::Text(_), Kind::Variable) => {
                Some(Icon::Variable)
            }
            (Argument::Tagged(_), _) | (Argument::Text(_), Kind::Tag) => Some(Icon::Tag),
            (Argument::Number(_), _) => Some(Icon::Hash),
            (Argument::Itself, _) => Some(Icon::Box),
            (Argument::Other, _) => Some(Icon::ArrowRightToLine),
            (Argument::Player, _) => Some(Icon::PersonStanding),
            (Argument::Object(_), _) => Some(Icon::Link),
            _ => None,
        };
        Offer { label: self.words(&argument), icon, value: Filling::With(argument) }
    }

    fn offers(&self) -> Vec<Offer<Filling>> {
        let Parameter { kind, unset, .. } = *self.parameter;
        let names = |kind| Names::of(kind, self.target, self.setting).into_iter();
        let mut first = Vec::from_iter(kind.choices().into_iter().map(|it| Argument::Choice(it.0)));
        if kind == Kind::Target {
            first.extend([Argument::Itself, Argument::Other, Argument::Player]);
        } else if matches!(kind, Kind::Switch | Kind::Value) {
            first.extend([true, false].map(Argument::Switch));
        } else if kind.is_text() {
            first.extend(names(kind).map(Argument::Text));
        }
        first.extend(self.fields());
        if kind == Kind::Target {
            first.extend(names(Kind::Tag).map(Argument::Tagged));
        } else if kind.takes_variable() {
            first.extend(names(Kind::Variable).map(Argument::Variable));
        }
        // Enter with nothing typed must change nothing.
        if self.argument.is_set() && !first.contains(self.argument) {
            first.insert(0, self.argument.clone());
        }

        let elsewhere = match kind {
            Kind::Target if self.setting.picks() => Some(("Pick on the canvas…", Icon::Crosshair)),
            Kind::File => Some(("Choose a file…", Icon::FolderOpen)),
            _ => None,
        };
        let elsewhere = elsewhere.map(|(label, icon)| (label, Some(icon), Filling::Elsewhere));
        let unset = unset.map(|label| (label, None, Filling::With(Argument::Unset)));
        (elsewhere.into_iter().chain(unset))
            .map(|(label, icon, value)| Offer { label: label.to_owned(), icon, value })
            .chain(first.into_iter().map(|it| self.offer(it)))
            .collect()
    }

    /// The fields that may stand here. Another thing's field may be of any type.
    fn fields(&self) -> Vec<Argument> {
        let kind = self.parameter.kind;
        let mut fields = Vec::from_iter(own_fields(self.setting));
        if kind == Kind::Field {
            let is_own = |id: &str| own_fields(self.setting).any(|own| *own.id == *id);
            fields.extend(all_fields(self.setting).filter(|it| !is_own(&it.id)));
        }
        let suitable = fields.into_iter().filter(|it| it.kind.suits(kind));
        suitable.map(|it| Argument::Field(it.id.clone())).collect()
    }

    /// What typed text may mean, likeliest first.
    fn readings(&self, typed: &str) -> Vec<Offer<Filling>> {
        let (kind, number) = (self.parameter.kind, evaluate(typed).ok().map(Argument::Number));
        let readings = match kind {
            Kind::Number => vec![number.unwrap_or_else(|| Argument::Variable(typed.into()))],
            Kind::Value => Vec::from_iter(number.into_iter().chain([Argument::Text(typed.into())])),
            Kind::Target => vec![Argument::Tagged(typed.into())],
            _ => vec![Argument::Text(typed.into())],
        };
        readings.into_iter().map(|it| self.offer(it)).collect()
    }
}
