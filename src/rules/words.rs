//! The table of every When, If and Do.

use std::fmt::Debug;

use super::argument::Argument::{self, Choice, Itself, Number, Other, Player, Switch, Unset};
use super::argument::Kind;
use crate::document::{Named, named};

/// A word of a rule. Its id is its spelling in files, and its label is what a menu of words shows.
pub trait Word: Named + Debug + Default {
    /// The key of a rule that such words are under.
    const KEY: &'static str;

    /// The word's sentence, with the key of each parameter in braces. What is in square brackets
    /// goes without saying while its parameter has the default.
    fn template(self) -> &'static str;

    /// The key of the first is the word's own id.
    fn parameters(self) -> &'static [Parameter];

    /// The pieces of its sentence, in order.
    fn phrases(self) -> impl Iterator<Item = Phrase> {
        self.template().split(['[', ']']).flat_map(move |part| self.phrases_in(part))
    }

    /// The pieces of a part of its template.
    fn phrases_in(self, part: &'static str) -> impl Iterator<Item = Phrase> {
        let pieces = part.split(['{', '}']).enumerate();
        pieces.filter_map(move |(index, piece)| {
            if index % 2 == 0 {
                Some(piece.trim()).filter(|text| !text.is_empty()).map(Phrase::Text)
            } else {
                self.parameters().iter().position(|it| it.key == piece).map(Phrase::Blank)
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phrase {
    Text(&'static str),
    /// The place of a parameter, and of its argument.
    Blank(usize),
}

#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub key: &'static str,
    /// What a screen reader and messages call the parameter.
    pub label: &'static str,
    pub kind: Kind,
    pub default: Argument,
    /// What a sentence says while it is unset. `None` if the rule cannot work without it.
    pub unset: Option<&'static str>,
    noun: Option<&'static str>,
}

impl Parameter {
    const fn called(mut self, noun: &'static str) -> Self {
        self.noun = Some(noun);
        self
    }

    /// The words before its blank. A field needs none: "at speed 500", but "at its speed".
    pub fn noun_before(&self, argument: &Argument) -> Option<&'static str> {
        self.noun.filter(|_| !matches!(argument, Argument::Field(_)))
    }
}

const fn needed(key: &'static str, label: &'static str, kind: Kind) -> Parameter {
    Parameter { key, label, kind, default: Unset, unset: None, noun: None }
}

const fn preset(key: &'static str, label: &'static str, kind: Kind, to: Argument) -> Parameter {
    Parameter { key, label, kind, default: to, unset: None, noun: None }
}

const fn optional(
    key: &'static str,
    label: &'static str,
    kind: Kind,
    unset: &'static str,
) -> Parameter {
    Parameter { key, label, kind, default: Unset, unset: Some(unset), noun: None }
}

const fn target(key: &'static str, default: Argument) -> Parameter {
    preset(key, "Target", Kind::Target, default)
}

const fn comparison(default: &'static str) -> Parameter {
    preset("comparison", "Comparison", Kind::Comparison, Choice(default))
}

/// Each row is a variant, its id, its label, its sentence and its parameters.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident under $key:literal {
        $($variant:ident = $id:literal $label:literal $template:literal [$($parameter:expr),* $(,)?],)*
    }) => {
        named! { $(#[$doc])* $name { $($variant = $id $label,)* } }

        impl Word for $name {
            const KEY: &'static str = $key;

            fn template(self) -> &'static str {
                match self { $(Self::$variant => $template,)* }
            }

            fn parameters(self) -> &'static [Parameter] {
                match self {
                    $(Self::$variant => {
                        const PARAMETERS: &[Parameter] = &[$($parameter),*];
                        PARAMETERS
                    })*
                }
            }
        }
    };
}

words! {
    /// What sets a rule off.
    When under "when" {
        PlayerEnters = "player_enters" "The player enters" "the player enters it" [],
        PlayerLeaves = "player_leaves" "The player leaves" "the player leaves it" [],
        PlayerTouches = "player_touches" "The player touches" "the player touches it" [],
        Enters = "enters" "A tagged thing enters" "something tagged {enters} enters it" [
            needed("enters", "Tag", Kind::Tag),
        ],
        Leaves = "leaves" "A tagged thing leaves" "something tagged {leaves} leaves it" [
            needed("leaves", "Tag", Kind::Tag),
        ],
        Touches = "touches" "A tagged thing touches" "something tagged {touches} touches it" [
            needed("touches", "Tag", Kind::Tag),
        ],
        Use = "use" "Use is pressed" "Use is pressed at it[, with the hint {use}]" [
            optional("use", "Hint", Kind::Text, "“Use”"),
        ],
        Start = "start" "It starts" "it starts" [],
        Timer = "timer" "A timer" "another {timer} seconds have passed" [
            preset("timer", "Seconds", Kind::Number, Number(1.0)),
        ],
        Signal = "signal" "A signal comes" "{signal} comes" [
            needed("signal", "Signal", Kind::Signal).called("the signal"),
        ],
        Changes = "variable_changes" "A variable changes" "{variable_changes} changes" [
            needed("variable_changes", "Variable", Kind::Variable).called("the variable"),
        ],
    }
}

words! {
    /// What must hold for a rule to fire.
    If under "if" {
        Variable = "variable" "Compare a variable" "{variable} {comparison} {value}" [
            needed("variable", "Variable", Kind::Variable).called("the variable"),
            comparison("at_least"),
            preset("value", "Value", Kind::Number, Number(1.0)),
        ],
        Field = "field" "Compare a field" "the field {field} [of {of}] {comparison} {value}" [
            needed("field", "Field", Kind::Field),
            target("of", Itself),
            comparison("equals"),
            preset("value", "Value", Kind::Value, Switch(true)),
        ],
        HasTag = "has_tag" "Has a tag" "{of} has the tag {has_tag}" [
            needed("has_tag", "Tag", Kind::Tag),
            target("of", Other),
        ],
        LacksTag = "lacks_tag" "Lacks a tag" "{of} lacks the tag {lacks_tag}" [
            needed("lacks_tag", "Tag", Kind::Tag),
            target("of", Other),
        ],
        LacksAnimation = "lacks_animation" "Lacks an animation" "{of} has no animation {lacks_animation}" [
            needed("lacks_animation", "Animation", Kind::Animation),
            target("of", Itself),
        ],
        Once = "once" "Only once" "this rule has not fired before" [],
    }
}

words! {
    /// What a rule does.
    Do under "do" {
        Add = "add" "Add to a variable" "add {by} to {add}" [
            needed("add", "Variable", Kind::Variable),
            preset("by", "Amount", Kind::Number, Number(1.0)),
        ],
        Set = "set" "Set a variable" "set {set} to {to}" [
            needed("set", "Variable", Kind::Variable),
            preset("to", "Value", Kind::Number, Number(1.0)),
        ],
        SetField = "set_field" "Set a field" "set the field {set_field} [of {of}] to {to}" [
            needed("set_field", "Field", Kind::Field),
            target("of", Itself),
            preset("to", "Value", Kind::Value, Switch(true)),
        ],
        Show = "show" "Show" "show {show}" [target("show", Itself)],
        Hide = "hide" "Hide" "hide {hide}" [target("hide", Itself)],
        Toggle = "toggle" "Show or hide" "show or hide {toggle}" [target("toggle", Itself)],
        Spawn = "spawn" "Spawn" "spawn {spawn} [at {at}][, loose: {loose}]" [
            needed("spawn", "Prop or prefab", Kind::File),
            target("at", Itself),
            preset("loose", "Loose", Kind::Switch, Switch(true)),
        ],
        Remove = "remove" "Remove" "remove {remove}" [target("remove", Itself)],
        Push = "push" "Push" "push {push} {direction} at {speed}" [
            target("push", Other),
            preset("direction", "Direction", Kind::Direction, Choice("up")),
            preset("speed", "Speed", Kind::Number, Number(4000.0)).called("speed"),
        ],
        Follow = "follow" "Follow a path"
            "move {who} along {follow} at {speed}, {repeat}[, turning round: {turn}]" [
            needed("follow", "Path", Kind::Target),
            target("who", Itself),
            preset("speed", "Speed", Kind::Number, Number(500.0)).called("speed"),
            preset("repeat", "Repeat", Kind::Lap, Choice("ping_pong")),
            preset("turn", "Turns round", Kind::Switch, Switch(false)),
        ],
        Stop = "stop" "Stop following" "stop {stop} on its path" [target("stop", Itself)],
        Animate = "animate" "Play an animation" "play {animate} [on {on}]" [
            optional("animate", "Animation", Kind::Animation, "no animation"),
            target("on", Itself),
        ],
        Sound = "sound" "Play a sound" "play {sound} [of {of}]" [
            needed("sound", "Sound", Kind::Sound).called("the sound"),
            target("of", Itself),
        ],
        Say = "say" "Say" "say {say} [above {above}] [for {seconds} seconds]" [
            needed("say", "Text", Kind::Text),
            target("above", Itself),
            optional("seconds", "Seconds", Kind::Number, "enough"),
        ],
        Wait = "wait" "Wait" "wait {wait} seconds" [
            preset("wait", "Seconds", Kind::Number, Number(1.0)),
        ],
        Signal = "signal" "Send a signal" "send {signal} [to {to}]" [
            needed("signal", "Signal", Kind::Signal).called("the signal"),
            optional("to", "Target", Kind::Target, "everything"),
        ],
        Checkpoint = "checkpoint" "Set the checkpoint" "set the checkpoint [at {checkpoint}]" [
            target("checkpoint", Itself),
        ],
        Respawn = "respawn" "Respawn" "respawn {respawn}" [target("respawn", Player)],
        Travel = "travel" "Travel" "travel to {travel}" [
            optional("travel", "Endpoint or stage", Kind::Place, "where its endpoint leads"),
        ],
        Win = "win" "Win" "win the game" [],
    }
}
