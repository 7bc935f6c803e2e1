//! The popups that add a keyframe or a step at the playhead.

use std::time::Duration;

use temblor::prelude::*;
use temblor_scene::{Action, Kind, SequenceStep, Value};

use super::TimelinePane;
use crate::studio::model::{Edit, Editor, Target, Wire, unused_name};
use crate::studio::sequence::{Clip, NEVER};
use crate::studio::{Studio, look, state};

const WAIT: &str = "wait";
const HIT_STOP: &str = "hit_stop";
const USUAL_HIT_STOP: Duration = Duration::from_millis(80);
const LEAST_WAIT: Duration = Duration::from_millis(200);

/// What a popup's menus say.
#[derive(Clone)]
struct Choice {
    target: Option<Target>,
    verb: &'static str,
    property: Option<&'static str>,
}

/// What can be done to a node, or to none.
fn verbs(editor: &Editor, target: Option<&Target>) -> Vec<&'static str> {
    let actions = editor.catalog().actions(target.and_then(|it| it.widget(editor)));
    let pauses = [HIT_STOP, WAIT].into_iter().filter(|_| target.is_none());
    actions.iter().map(|action| action.name).chain(pauses).collect()
}

/// The properties that an action can change, if it changes one.
fn properties(editor: &Editor, target: Option<&Target>, verb: &str) -> Vec<&'static str> {
    let action = target.and_then(|it| it.widget(editor)?.action(verb));
    let field = action.and_then(|it| it.arguments.iter().find(|field| field.name == "property"));
    match field.map(|field| &field.kind) {
        Some(Kind::Choice(names)) => names.clone(),
        _ => Vec::new(),
    }
}

/// A menu of the names that `list` gives. It stays on its name when they change, or else goes to `usual`.
fn name_menu(
    ui: &mut Ui,
    label: &str,
    usual: &'static str,
    list: impl Fn(&Ui) -> Vec<&'static str> + 'static,
) -> (NewNode<Panel>, impl Fn(&Ui) -> Option<&'static str> + Copy + 'static) {
    let (names, wish, menu) = (ui.derive(list), ui.signal(usual), ui.reserve::<Dropdown>());
    let index = move |ui: &Ui| {
        let place = |name| names.with(ui, |names| names.iter().position(|&it| it == name));
        place(ui[wish]).or(place(usual)).unwrap_or(0)
    };
    let dropdown = Dropdown::new(label, [""; 0])
        .known_as(menu)
        .follow(
            move |ui| (names.get(ui), index(ui)),
            |menu, (names, index)| {
                menu.set_options(names.into_iter().map(look::title));
                menu.set_selected(index);
            },
        )
        .when(move |ui, _: &Changed| {
            let chosen = ui[menu].selected().and_then(|index| names.get(ui).get(index).copied());
            ui[wish] = chosen.unwrap_or(usual);
        });
    let row = labelled(label, dropdown).visible_if(move |ui| !names.with(ui, Vec::is_empty));
    (row, move |ui: &Ui| names.get(ui).get(index(ui)).copied())
}

fn labelled(label: &str, menu: impl IntoNode) -> NewNode<Panel> {
    let label = Label::new(label).font_size(12.0).color(ColorRole::TextMuted).width(64.0);
    Panel::row().align(Align::Center).with_children((label, menu.grow(1.0).min_width(0.0)))
}

impl TimelinePane {
    pub(super) fn keyframe_button(self, ui: &mut Ui) -> NewNode<Button> {
        self.adder(ui, "Keyframe", Some("tween"))
    }

    pub(super) fn step_button(self, ui: &mut Ui) -> NewNode<Button> {
        self.adder(ui, "Step", None)
    }

    /// The popup's menus list the whole scene, so they exist only while it is open.
    fn adder(self, ui: &mut Ui, what: &'static str, verb: Option<&'static str>) -> NewNode<Button> {
        let (is_open, name) = (ui.signal(false), format!("Add a {}", what.to_lowercase()));
        let popover = Popover::new(format!("New {}", what.to_lowercase()))
            .with_side(Side::Top)
            .two_way(is_open)
            .watch(|ui| state(ui).interruptions, move |ui, _| is_open.set(ui, false))
            .child_if(move |ui| ui[is_open], move |ui| self.menus(ui, verb));
        Button::new(what).with_icon(Icon::Plus).named(name).with_children(popover)
    }

    /// With no `verb`, it has a menu for that too.
    fn menus(self, ui: &mut Ui, verb: Option<&'static str>) -> NewNode<Panel> {
        let editor = state(ui).editor();
        let owner = editor.selection().cloned().unwrap_or_default();
        let suits = |node| {
            let widget = editor.document().widget_type(node, editor.catalog());
            widget.is_some_and(|widget| verb.is_none_or(|verb| widget.action(verb).is_some()))
        };
        let all = Target::all(editor, &owner).into_iter().filter(|(_, node)| suits(node));
        let all = all.map(|(target, node)| (look::caption(node), Some(target)));
        let none = verb.is_none().then(|| ("No widget".to_owned(), None));
        let (captions, targets): (Vec<_>, Vec<_>) = none.into_iter().chain(all).unzip();
        let likely = self.likely_target(ui);
        let index = ui.signal(targets.iter().position(|it| *it == likely).unwrap_or(0));
        let target = ui.derive(move |ui| targets.get(ui[index]).cloned().flatten());

        let (verb_menu, chosen_verb) = name_menu(ui, "Action", "play", move |ui| match verb {
            Some(_) => Vec::new(),
            None => verbs(state(ui).editor(), target.get(ui).as_ref()),
        });
        let verb = move |ui: &Ui| verb.or(chosen_verb(ui)).unwrap_or_default();
        let (property_menu, property) = name_menu(ui, "Property", "opacity", move |ui| {
            properties(state(ui).editor(), target.get(ui).as_ref(), verb(ui))
        });
        // A handler that has the studio cannot read what is derived from it, so this is kept ready.
        let choice = ui.signal(None);
        let keep = move |ui: &mut Ui, _, (target, verb, property)| {
            ui[choice] = Some(Choice { target, verb, property });
        };
        let add = Button::new("Add at the playhead")
            .primary()
            .follow_node(move |ui| (target.get(ui), verb(ui), property(ui)), keep)
            .when_with_state(move |ui, studio: &mut Studio, _: &Clicked| {
                choice.get(ui).into_iter().for_each(|choice| self.add(studio, ui, &choice));
            });
        let widgets =
            labelled("Widget", Dropdown::new("Widget", captions).two_way(index).focused());
        Panel::column().gap(6.0).width(280.0).with_children((
            widgets,
            verb_menu,
            property_menu,
            add,
        ))
    }

    /// The selected step's target, or else the widget that the sequence is in.
    fn likely_target(self, ui: &Ui) -> Option<Target> {
        let sheet = self.sheet(ui)?;
        let (_, parent) = sheet.timeline.path().split_last()?;
        let selected = ui[self.selected].and_then(|part| sheet.clip(part).track().target);
        let id = selected.or(state(ui).editor().root().descendant(parent)?.id.as_deref());
        Some(id.map_or(Target::Node(parent.to_vec()), |id| Target::Id(id.to_owned())))
    }

    /// Adds a keyframe to the track of this clip.
    pub(super) fn add_keyframe_beside(self, studio: &mut Studio, ui: &mut Ui, clip: &Clip) {
        let target = clip.track().target.map(|id| Target::Id(id.to_owned()));
        let names = properties(studio.editor(), target.as_ref(), "tween");
        match names.into_iter().find(|&name| Some(name) == clip.track().subject) {
            None => studio.notify(ui, ToastKind::Info, "This track has no property that can glide"),
            property => self.add(studio, ui, &Choice { target, verb: "tween", property }),
        }
    }

    /// The step may first need an `id` for its target, or a variable. All of that is one step to undo.
    fn add(self, studio: &mut Studio, ui: &mut Ui, choice: &Choice) {
        let (Some(sheet), source) = (self.sheet(ui), self.tracks.id()) else { return };
        studio.finish_adjustment(ui);
        studio.interrupt(ui);
        let (timeline, time) = (&sheet.timeline, self.time(ui));
        let (action, groundwork) = choice.action(studio, ui, timeline.path());
        groundwork.into_iter().for_each(|edit| studio.adjust(ui, source, Ok(edit)));
        let (editor, track) = (studio.editor(), action.target.as_deref().zip(choice.property));
        let edit = match (choice.verb, track.zip(action.arguments.get("value"))) {
            ("tween", Some((track, value))) => {
                Ok(timeline.adding_keyframe(editor, track, time, value.clone()))
            }
            (HIT_STOP, _) => {
                Ok(timeline.adding(editor, SequenceStep::HitStop(USUAL_HIT_STOP), time))
            }
            (WAIT, _) if timeline.length() == NEVER => Err("The sequence has no end".into()),
            // Any other wait than the last is the gap between two steps.
            (WAIT, _) => {
                let wait = time.saturating_sub(timeline.length()).max(LEAST_WAIT);
                Ok(timeline.adding(editor, SequenceStep::Wait(wait), timeline.length()))
            }
            _ => Ok(timeline.adding(editor, action.clone().into(), time)),
        };
        studio.adjust(ui, source, edit);
        studio.finish_adjustment(ui);
        ui.focus(source);
    }
}

impl Choice {
    /// A valid action for the sequence at `owner`, once the edit that comes with it is made.
    fn action(&self, studio: &Studio, ui: &Ui, owner: &[usize]) -> (Action, Option<Edit>) {
        let editor = studio.editor();
        let (wire, variable) = Wire::default().with_verb(editor, owner, self.verb);
        let (target, path, naming) = match self.target.clone() {
            None => (None, None, None),
            Some(Target::Id(id)) => (Some(id.clone()), editor.path_of(&id), None),
            Some(Target::Node(path)) => {
                let id = unused_id(editor, &path);
                (Some(id.clone()), Some(path.clone()), Some(Edit::Rename(path, id)))
            }
        };
        let mut action =
            Action { verb: wire.verb, target, arguments: wire.arguments, ..Action::default() };
        action.arguments.extend(self.property.map(|name| ("property".to_owned(), name.into())));
        // A value starts as what the canvas shows at the playhead, so adding it changes nothing yet.
        let shown = path.zip(self.property).and_then(|(path, property)| {
            editor.catalog().property_of(ui, studio.scene(ui)?.node_at(&path)?, property).ok()?
        });
        let widget = self.target.as_ref().and_then(|target| target.widget(editor));
        for field in editor.catalog().arguments(&action, widget).iter().filter(|it| it.required) {
            let value = match (&field.kind, field.name) {
                (_, "value") => shown.clone().map(short).filter(|it| field.kind.check(it).is_ok()),
                (Kind::Text, _) => Some("signal".into()),
                _ => None,
            };
            action
                .arguments
                .entry(field.name.to_owned())
                .or_insert(value.unwrap_or(field.kind.example()));
        }
        (action, naming.or(variable))
    }
}

/// An `id` for the node at `path`, which is made from its type.
fn unused_id(editor: &Editor, path: &[usize]) -> String {
    let wish = editor.root().descendant(path).map_or("node", |node| &node.type_name);
    unused_name(wish, |id| editor.path_of(id).is_some() || editor.document().find(id).is_some())
}

/// A value from the middle of a tween, with no more digits than a person would write.
fn short(value: Value) -> Value {
    match value {
        Value::Number(number) => ((number * 100.0).round() / 100.0 + 0.0).into(),
        Value::List(items) => Value::List(items.into_iter().map(short).collect()),
        other => other,
    }
}
