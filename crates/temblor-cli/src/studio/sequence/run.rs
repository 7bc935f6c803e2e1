//! What one action starts, and how long that lasts if nothing interrupts it.

use std::collections::BTreeSet;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{TweenSettings, TweenStep};
use temblor_scene::{Action, Builder, Document, Mode, Node, Properties, Value, WidgetType};

use super::targets::bare;
use super::{NEVER, Target, Targets, duration};
use crate::studio::model::NodePath;

/// What still plays after this long in a rehearsal is taken to have no end.
const LONGEST_REHEARSAL: Duration = Duration::from_secs(600);

#[derive(Clone, Debug, Default)]
pub(in crate::studio) struct Run {
    pub delay: Duration,
    /// The time from the action to its end, which includes the delay.
    pub length: Duration,
    /// The stretches of its first round whose lengths are keys of the action or of its target.
    pub legs: Vec<Leg>,
    /// What the action does if its target is playing already.
    pub(super) if_playing: Option<IfPlaying>,
    /// What it takes away from other tweens as its delay ends.
    pub(super) claim: Option<Claim>,
}

/// A step of a tween, or a round of an effect. Its times count from the action.
#[derive(Clone, Copy, Debug)]
pub(in crate::studio) struct Leg {
    pub begin: Duration,
    pub end: Duration,
    /// An effect has none.
    pub timing: Option<TweenTiming>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum IfPlaying {
    Retrigger(Retrigger),
    /// It stops the target, and starts nothing.
    Stop,
}

/// A tween ends when others have taken all of its properties.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub owner: Owner,
    pub properties: BTreeSet<String>,
}

/// `tween` actions compete with each other, and so do the `tween` nodes in one parent.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Target(String),
    Parent(NodePath),
}

impl Targets {
    pub(super) fn run_of(&self, action: &Action) -> Run {
        let Some((id, (target, widget))) =
            action.target.as_deref().and_then(|id| Some((id, self.get(id)?)))
        else {
            return Run::default();
        };
        let (verb, is_effect) = (action.verb.as_str(), widget.action("fade_out").is_some());
        let play = || match widget.name {
            "tween" => self.tween_node(target),
            "sequence" => self.sequence(target, widget),
            _ => effect(&widget.resolve(&target.given(), &self.assets)),
        };
        let or_else = |if_playing, run| Run { if_playing: Some(if_playing), ..run };
        let is_known = is_effect || matches!(widget.name, "tween" | "sequence");
        match verb {
            "tween" => self.glide(id, &action.arguments),
            "play" | "shake" if is_known => play(),
            "enable" if is_known => or_else(IfPlaying::Retrigger(Retrigger::Ignore), play()),
            "toggle" if is_known => or_else(IfPlaying::Stop, play()),
            "disable" => or_else(IfPlaying::Stop, Run::default()),
            _ if (is_known && verb != "trauma") || widget.event("finished").is_none() => {
                Run::default()
            }
            _ => Run { length: self.rehearse(action, target, widget), ..Run::default() },
        }
    }

    /// The tween that these keys describe. A `tween` action has the same keys for its timing.
    pub(in crate::studio) fn tween(&self, given: &Properties) -> Option<Tween> {
        self.catalog.get("tween")?.widget(given, &self.assets)
    }

    fn glide(&self, id: &str, arguments: &Properties) -> Run {
        let Some(tween) = self.tween(arguments) else { return Run::default() };
        let property = arguments.get("property").and_then(Value::as_text);
        let properties = property.into_iter().map(str::to_owned).collect();
        let claim = Some(Claim { owner: Owner::Target(id.to_owned()), properties });
        Run { claim, ..tween_run(tween.settings()) }
    }

    fn tween_node(&self, target: &Target) -> Run {
        let Some(tween) = self.tween(&target.given()) else { return Run::default() };
        let properties = tween.settings().steps.iter().flat_map(driven_by).collect();
        let parent = target.path.as_ref().and_then(|path| path.split_last());
        Run {
            claim: parent.map(|(_, it)| Claim { owner: Owner::Parent(it.to_vec()), properties }),
            if_playing: Some(IfPlaying::Retrigger(Retrigger::Restart)),
            ..tween_run(tween.settings())
        }
    }

    fn sequence(&self, target: &Target, widget: &WidgetType) -> Run {
        let round = target.round.as_ref().map_or(Duration::ZERO, |round| round.1);
        let length = repeat(&widget.resolve(&target.given(), &self.assets)).length(round);
        let if_playing = Some(IfPlaying::Retrigger(Retrigger::Restart));
        Run { length: length.unwrap_or(NEVER), if_playing, ..Run::default() }
    }

    /// No key says how long a typewriter, a sprite or a program's own effect takes. So this builds the
    /// target in its parent, away from the window, and seeks to the end of the action.
    fn rehearse(&self, action: &Action, target: &Target, widget: &WidgetType) -> Duration {
        let node = Node { id: action.target.clone(), ..bare(widget, target.given()) };
        let host = target.host.clone().unwrap_or(Node::new("panel"));
        let (mut ui, document) = (Ui::new(), Document::new(host.child(node)));
        let builder = Builder::new(&self.catalog).assets(&self.assets).mode(Mode::Inert);
        let Ok(scene) = builder.build(&mut ui, &document) else { return Duration::ZERO };
        let action = Action { condition: None, each: None, ..action.clone() };
        let sequence = Sequence::new().start(move |ui| _ = scene.perform(ui, &action));
        let player = ui.add(ui.root(), SequencePlayer::new(sequence).stopped());
        let mut app = App::new(ui, ());
        app.edit(Duration::ZERO, |ui, _| ui[player].seek(LONGEST_REHEARSAL));
        Some(app.ui()[player].position(app.ui()))
            .filter(|&length| length < LONGEST_REHEARSAL)
            .unwrap_or(NEVER)
    }
}

fn tween_run(settings: &TweenSettings) -> Run {
    let mut legs: Vec<Leg> = Vec::new();
    for step in &settings.steps {
        let timing = step.spring.map_or(TweenTiming::Curve(step.duration, step.easing), Into::into);
        let begin = legs.last().map_or(Duration::ZERO, |last| last.end).saturating_add(step.delay);
        legs.push(Leg { begin, end: begin.saturating_add(timing.length()), timing: Some(timing) });
    }
    repeated(legs, settings.repeat)
}

fn effect(resolved: &Properties) -> Run {
    let time = |key: &str| duration(resolved.get(key).and_then(Value::as_number).unwrap_or(0.0));
    let retrigger =
        resolved.get("retrigger").and_then(Value::as_text).and_then(Retrigger::from_name);
    let (begin, end) = (time("delay_ms"), time("delay_ms") + time("duration_ms"));
    Run {
        if_playing: Some(IfPlaying::Retrigger(retrigger.unwrap_or_default())),
        ..repeated(vec![Leg { begin, end, timing: None }], repeat(resolved))
    }
}

/// The first leg's delay comes once, before all rounds.
fn repeated(legs: Vec<Leg>, repeat: Repeat) -> Run {
    let Some((first, last)) = legs.first().zip(legs.last()) else { return Run::default() };
    let (delay, rounds) = (first.begin, repeat.length(last.end - first.begin));
    Run { delay, length: delay.saturating_add(rounds.unwrap_or(NEVER)), legs, ..Run::default() }
}

fn repeat(resolved: &Properties) -> Repeat {
    let times = resolved.get("repeat").map_or(Some(1.0), Value::as_number);
    times.map_or(Repeat::Forever, |times| Repeat::Times(times as u32))
}

/// The properties of its parent that a step of a `tween` node moves.
fn driven_by(step: &TweenStep) -> impl Iterator<Item = String> {
    let has_path = step.path.is_some();
    let properties = [
        ("offset", step.offset.is_some() || has_path),
        ("scale", step.scale.is_some()),
        ("rotation", step.degrees.is_some() || (has_path && step.faces_path)),
        ("opacity", step.opacity.is_some()),
        ("tint", step.tint.is_some()),
    ];
    properties.into_iter().filter(|it| it.1).map(|it| it.0.to_owned())
}
