//! Shows a moment of the sequence on the canvas, and puts the canvas back afterwards.
//!
//! A real `SequencePlayer` does the clips' actions to the canvas's widgets. Before each, the preview
//! notes how to take it back. To go to an earlier time, it takes all of them back and starts again.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor_scene::{Action, Group, Properties, Scene, SequenceStep, Value};

use crate::studio::panes::curve::playhead::Position;
use crate::studio::sequence::{Clip, Targets, Timeline};

/// A clock that is stopped cannot be started again, so a preview keeps its hit-stops short.
const LONGEST_HIT_STOP: Duration = Duration::from_secs(1);
/// Sequences that play each other have no innermost one, so a preview takes only this many clips.
const MOST_CLIPS: usize = 5000;
const MOST_DEPTH: usize = 8;

type Undo = Box<dyn FnOnce(&mut Ui)>;

pub(super) struct Preview {
    player: Handle<SequencePlayer>,
    stage: Rc<Stage>,
    shown: Position,
}

/// What the player's steps share.
struct Stage {
    scene: Scene,
    targets: Targets,
    /// The nodes whose clocks a hit-stop stops.
    clocks: [NodeId; 2],
    /// Whether time is passing, and not being skipped.
    is_playing: Cell<bool>,
    undos: RefCell<Vec<Undo>>,
    /// The own properties of each widget that it has changed, as they were at first. Putting one back
    /// may not restore another, as when a label's text has replaced its markup.
    originals: RefCell<HashMap<NodeId, Vec<Option<Value>>>>,
    /// Whether something was done that only a new canvas takes back.
    is_spoilt: Cell<bool>,
}

impl Preview {
    /// `clock` is the node by which the playhead keeps time.
    pub(super) fn start(
        ui: &mut Ui,
        scene: Scene,
        timeline: &Timeline,
        clock: NodeId,
        position: Position,
    ) -> Self {
        let frame = scene.frame().unwrap_or(scene.root());
        let stage = Rc::new(Stage {
            scene,
            targets: timeline.targets().clone(),
            clocks: [frame, clock],
            is_playing: Cell::new(false),
            undos: RefCell::default(),
            originals: RefCell::default(),
            is_spoilt: Cell::new(false),
        });
        let from = position.time.filter(|_| position.is_playing);
        let sequence = stage.sequence(timeline.clips(), from, 0, &mut { MOST_CLIPS });
        let player = ui.add(frame, SequencePlayer::new(sequence).stopped());
        let mut preview = Self { player, stage, shown: Position::held_at(Duration::ZERO) };
        preview.seek(ui, position);
        preview
    }

    /// Goes on to a position, if that needs nothing to be taken back, and says whether it did.
    pub(super) fn advance(&mut self, ui: &mut Ui, position: Position) -> bool {
        let can = position.time >= self.shown.time
            && position.is_playing == self.shown.is_playing
            && ui.contains(self.player);
        match (can, position.is_playing) {
            (true, false) => self.seek(ui, position),
            (true, true) => {
                self.stage.is_playing.set(true);
                self.shown = position;
            }
            (false, _) => {}
        }
        can
    }

    /// Takes back all that it did, and says whether the canvas is now as it was.
    pub(super) fn end(self, ui: &mut Ui) -> bool {
        ui.remove(self.player);
        self.stage.undos.take().into_iter().rev().for_each(|undo| undo(ui));
        let is_as_it_was = |(node, was)| !ui.contains(node) || self.stage.read(ui, node) == was;
        !self.stage.is_spoilt.get() && self.stage.originals.take().into_iter().all(is_as_it_was)
    }

    fn seek(&mut self, ui: &mut Ui, position: Position) {
        ui[self.player].seek(position.time.unwrap_or_default());
        if position.is_playing {
            ui[self.player].resume();
        }
        self.shown = position;
    }
}

impl Stage {
    /// Each clip waits for its own time, so that the player also holds those that no step waits for.
    /// `from` is where it starts to play.
    fn sequence(
        self: &Rc<Self>,
        clips: &[Clip],
        from: Option<Duration>,
        depth: usize,
        budget: &mut usize,
    ) -> Sequence {
        let mut members = Vec::new();
        for clip in clips.iter().filter(|clip| clip.is_reached) {
            let Some(left) = budget.checked_sub(1) else { break };
            *budget = left;
            let (stage, waited) = (Rc::clone(self), Sequence::new().wait(clip.start));
            let is_first = from == Some(clip.start);
            members.push(match (&clip.step, self.inner(clip)) {
                (_, Some((round, _))) if depth >= MOST_DEPTH || round.0.is_empty() => waited,
                (_, Some((round, repeat))) => {
                    let inner = self.sequence(&round.0, None, depth + 1, budget);
                    waited.then(inner.repeat(repeat))
                }
                (SequenceStep::Do { action, .. }, _) => {
                    let action = action.clone();
                    waited.start(move |ui| _ = stage.perform(ui, &action))
                }
                (&SequenceStep::HitStop(length), _) => waited.call(move |ui| {
                    if is_first || stage.is_playing.get() {
                        let length = length.min(LONGEST_HIT_STOP);
                        stage.clocks.into_iter().for_each(|it| ui.hit_stop_subtree(it, length));
                    }
                }),
                _ => waited.wait(clip.end - clip.start),
            });
        }
        Sequence::new().together(members)
    }

    /// The round of the sequence that a clip plays. The canvas's own sequences have no steps.
    fn inner(&self, clip: &Clip) -> Option<(&(Vec<Clip>, Duration), Repeat)> {
        let action =
            clip.action().filter(|it| matches!(&*it.verb, "play" | "enable" | "toggle"))?;
        let (target, widget) = self.targets.get(action.target.as_deref()?)?;
        let player = widget.widget::<SequencePlayer>(&target.given(), self.targets.assets())?;
        Some((target.round.as_deref()?, player.own_repeat()))
    }

    fn perform(&self, ui: &mut Ui, action: &Action) -> Option<()> {
        let Some(id) = action.target.as_deref() else {
            return (action.verb != "emit").then(|| self.change_variable(ui, action));
        };
        let node = self.scene.node(id).ok().filter(|&node| ui.contains(node))?;
        let (target, widget) = self.targets.get(id)?;
        let host = ui.lineage(node).find(|&it| !ui.is_decorator(it))?;
        let is_overlay = matches!(ui.style(node).position, temblor::Position::Overlay(_));
        let (is_effect, last) =
            (widget.action("fade_out").is_some(), ui.children(host).last().copied());
        let mut action = action.clone();
        match (action.verb.as_str(), action.arguments.get("property").and_then(Value::as_text)) {
            // These would reach out of the canvas, into the studio's window.
            ("focus" | "invoke", _) => return None,
            ("show" | "hide" | "toggle", _) if is_overlay || widget.name == "toast" => return None,
            ("set" | "add" | "tween", Some(property)) => self.note(ui, node, property),
            ("play" | "enable" | "toggle" | "disable", _) if widget.name == "tween" => {
                for property in ["offset", "scale", "rotation", "opacity", "tint"] {
                    self.note(ui, host, property);
                }
                return self.play_copy(ui, &action, (node, host), &target.given());
            }
            // The player stops these as it goes.
            ("play" | "shake" | "trauma" | "enable" | "toggle" | "disable" | "fade_out", _)
                if is_effect => {}
            ("impulse", _) => {}
            ("show" | "hide" | "toggle" | "remove", _) if !ui.is_decorator(node) => {
                self.note(ui, node, "visible");
                if action.verb == "remove" {
                    action.verb = "hide".to_owned();
                }
            }
            ("enable" | "disable", _) if !ui.is_decorator(node) => self.note(ui, node, "disabled"),
            _ => self.is_spoilt.set(true),
        }
        self.scene.perform(ui, &action).ok()?;
        // A `tween` action adds a decorator, which writes its value once more as it goes.
        let added = ui.contains(host).then(|| ui.children(host).last().copied()).flatten();
        let added = added.filter(|&it| Some(it) != last && action.verb == "tween")?;
        self.undos.borrow_mut().push(Box::new(move |ui| ui.remove(added)));
        Some(())
    }

    /// A tween that is told to stop does so later, and would move its parent again after it was put back.
    /// One that is removed stops at once, so a copy plays in the place of the scene's own.
    fn play_copy(
        &self,
        ui: &mut Ui,
        action: &Action,
        (node, parent): (NodeId, NodeId),
        given: &Properties,
    ) -> Option<()> {
        let known = ui.node_data::<StandIn>(node).and_then(|it| it.0).filter(|&it| ui.contains(it));
        let copy = match known {
            Some(copy) => copy,
            None => ui.add(parent, self.targets.tween(given)?.stopped()),
        };
        ui.node_data_mut::<StandIn>(node).0 = Some(copy);
        self.undos.borrow_mut().push(Box::new(move |ui| ui.remove(copy)));
        match (action.verb.as_str(), ui[copy].is_running()) {
            ("disable", _) | ("toggle", true) => ui[copy].stop(),
            ("enable", true) => {}
            _ => ui[copy].start(),
        }
        Some(())
    }

    fn change_variable(&self, ui: &mut Ui, action: &Action) {
        let path = action.arguments.get("variable").and_then(Value::as_text).unwrap_or_default();
        let name = path.split('.').next().unwrap_or(path).to_owned();
        match self.scene.value(ui, &name).filter(|_| action.each.is_none()) {
            Some(value) => {
                let scene = self.scene.clone();
                self.undos.borrow_mut().push(Box::new(move |ui| {
                    if ui.contains(scene.dispatcher()) {
                        _ = scene.set_value(ui, &name, value);
                    }
                }));
            }
            None => self.is_spoilt.set(true),
        }
        _ = self.scene.perform(ui, action);
    }

    fn read(&self, ui: &Ui, node: NodeId) -> Vec<Option<Value>> {
        let catalog = self.targets.catalog();
        let all = catalog.type_of(ui, node).into_iter().flat_map(|widget| &widget.properties);
        let own = all.filter(|property| property.group == Group::Own && property.is_readable());
        own.map(|property| catalog.property_of(ui, node, property.name).ok().flatten()).collect()
    }

    /// Notes the value of a property that is about to change. One that is unset cannot be unset again.
    fn note(&self, ui: &Ui, node: NodeId, property: &str) {
        let (catalog, assets) = (self.targets.catalog().clone(), self.targets.assets().clone());
        let Ok(Some(value)) = catalog.property_of(ui, node, property) else {
            return self.is_spoilt.set(true);
        };
        self.originals.borrow_mut().entry(node).or_insert_with(|| self.read(ui, node));
        let property = property.to_owned();
        self.undos.borrow_mut().push(Box::new(move |ui| {
            _ = catalog.set_property(ui, node, &property, value, &assets);
        }));
    }
}

/// The copy that plays for one of the scene's tweens.
#[derive(Default)]
struct StandIn(Option<Handle<Tween>>);
