//! The selected step's form and its curve, which show at the top of the inspector.

use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor_scene::{Action, Condition, Field, Kind, SequenceStep, Value};

use super::layout::Sheet;
use super::{LATEST, TimelinePane};
use crate::studio::model::{Edit, Editor, Names};
use crate::studio::panes::curve::easing::{EasingEditor, Reshaped, bezier_near};
use crate::studio::panes::form::{
    Control, ControlKind, Form, Forms, Intent, Menu, NameFinder, Order, Presence, Row, RowAction,
    Setter, Slot, TemplateSlot, template_field,
};
use crate::studio::sequence::{Part, Timeline, duration, milliseconds, spring_value};
use crate::studio::{Studio, look, state};

const TIME: Kind = Kind::Number(0.0..=LATEST);
const CURVE_KEYS: [&str; 2] = ["easing", "spring"];

/// One part of a timeline, whose form is being described.
struct Step<'a> {
    sheet: Rc<Sheet>,
    part: Part,
    editor: &'a Editor,
}

impl TimelinePane {
    pub(in crate::studio::panes) fn step_section(self, ui: &mut Ui) -> NewNode<Panel> {
        let selected = move |ui: &Ui| self.sheet(ui).zip(ui[self.selected]);
        let timing = move |ui: &Ui| {
            let (sheet, part) = selected(ui)?;
            sheet
                .clip(part)
                .run
                .legs
                .get(part.leg)
                .filter(|_| sheet.timeline.can_resize(part.clip))?
                .timing
        };
        // An edit may give the step another place among the clips, and its rows must stay as it is typed in.
        let watch = move |ui: &Ui| ui[self.selected].map(|part| ((), (part, self.sheet.get(ui))));
        let forms = Forms::new(ui, watch, move |ui, order| {
            let editor = state(ui).editor();
            [selected(ui)
                .map(|(sheet, part)| Step { sheet, part, editor }.form(order))
                .unwrap_or_default()]
        });
        let curve = ui.reserve();
        let editor = EasingEditor::default()
            .height(150.0)
            .margin((6.0, 0.0, 6.0, 8.0))
            .known_as(curve)
            .visible_if(move |ui| timing(ui).is_some())
            .follow(timing, |editor, timing| editor.timing = timing.unwrap_or_default())
            .when_with_state(move |ui, studio: &mut Studio, reshaped: &Reshaped| {
                match (reshaped.clone(), selected(ui)) {
                    (Reshaped::To(key, value), Some((sheet, part))) => {
                        let edit = sheet.timeline.setting(part, key, Some(value));
                        studio.adjust(ui, curve.id(), Ok(edit));
                    }
                    (Reshaped::Cancelled, _) => studio.cancel_adjustment_in(curve.id()),
                    _ => studio.finish_adjustment_in(ui, curve.id()),
                }
            });
        // The curve comes first, so that it stays under the pointer as a drag adds rows.
        Panel::column()
            .padding((0.0, 4.0, 0.0, 0.0))
            .visible_if(move |ui| ui[self.selected].is_some())
            .with_children((editor, forms.section(0, "Selected step")))
    }
}

impl Step<'_> {
    fn form(&self, order: &Order) -> Form {
        let (mut form, clip, index) = (Form::default(), self.sheet.clip(self.part), self.part.clip);
        let track = self.sheet.tracks.iter().position(|track| track.clips.contains(&index));
        let name = Control::caption(self.sheet.name(track.unwrap_or(0), self.part));
        let remove = RowAction::Remove(self.setter(move |it, _| it.removing(index))(None));
        form.rows.push(Row::bare("the step", 0, vec![name], remove).known_as("step"));
        let times = vec![Control::caption(self.sheet.times(self.part))];
        form.rows.push(Row::bare("", 0, times, RowAction::None).known_as("times"));

        let help = "When it is taken. The other steps stay where they are.";
        let start = self.setter(move |timeline, time| timeline.moving(index, time_of(time)));
        form.add(&time_slot("Start ms", help, clip.start, start));
        match clip.step {
            SequenceStep::Do { ref action, waits } => {
                self.add_action(&mut form, action, waits, order)
            }
            SequenceStep::HitStop(length) | SequenceStep::Wait(length) => {
                let put = self.step_setter(|step, time| {
                    if let SequenceStep::HitStop(length) | SequenceStep::Wait(length) = step {
                        *length = time_of(time);
                    }
                });
                form.add(&time_slot("Duration ms", "How long it lasts.", length, put));
            }
            SequenceStep::Series(_) | SequenceStep::Together { .. } => {}
        }
        form
    }

    fn add_action(&self, form: &mut Form, action: &Action, waits: bool, order: &Order) {
        let (timeline, path) = (&self.sheet.timeline, self.sheet.timeline.path().clone());
        let names: NameFinder = Rc::new(move |editor| Names::at(editor, &path));
        let target = action.target.as_deref().and_then(|id| timeline.targets().get(id));
        let mut fields = self.editor.catalog().arguments(action, target.map(|it| it.1));
        // Its property is its track, and its value is what matters most.
        fields.retain(|field| field.name != "property" && self.matters(field));
        fields.sort_by_key(|field| field.name != "value");
        for field in &fields {
            let key = field.name;
            if self.add_curve_key(form, field, &fields) {
                continue;
            }
            let put = self.action_setter(move |action, value| {
                action.arguments.remove(key);
                action.arguments.extend(value.map(|value| (key.to_owned(), value)));
            });
            let slot = slot(field, action.arguments.get(key), put);
            match field.kind {
                Kind::Template => {
                    let (names, example) = (Rc::clone(&names), Rc::new(|_: &Editor| None));
                    form.add_template(&TemplateSlot { slot, names, example }, order)
                }
                _ => form.add(&slot),
            };
        }
        if !self.sheet.clip(self.part).is_keyframe() && timeline.can_resize(self.part.clip) {
            self.add_target_keys(form, action);
        }
        if !self.sheet.clip(self.part).run.length.is_zero() {
            let put = self.step_setter(|step, value| {
                if let SequenceStep::Do { waits, .. } = step {
                    *waits = value != Some(false.into());
                }
            });
            let slot =
                Slot::new("Step is waited for".to_owned(), &Kind::Flag, Some(waits.into()), put);
            let help = "Whether the sequence goes on, or ends, only once this has ended.";
            form.add(&Slot { label: "Waited for".to_owned(), help, ..slot });
        }
        self.add_condition(form, action, &names);
    }

    /// The keys of the tween or the effect that it plays, which decide this leg.
    fn add_target_keys(&self, form: &mut Form, action: &Action) {
        let (timeline, part) = (&self.sheet.timeline, self.part);
        let target = action.target.as_deref().and_then(|id| timeline.targets().get(id));
        let Some(((target, widget), given)) = target.zip(timeline.keys_of(part)) else { return };
        let resolved = widget.resolve(&target.given(), self.editor.assets());
        let fields = match widget.property("then").map(|then| &then.kind) {
            Some(Kind::List(leg)) => leg_fields(leg),
            _ => (["delay_ms", "duration_ms"].into_iter())
                .filter_map(|key| Some(widget.property(key)?.field.clone()))
                .collect(),
        };
        form.push_note(&format!("These are keys of {}.", look::caption(&target.node)));
        for field in fields.iter().filter(|field| self.matters(field)) {
            let key = field.name;
            if self.add_curve_key(form, field, &fields) {
                continue;
            }
            let put = self.setter(move |timeline, value| timeline.setting(part, key, value));
            let mut slot = slot(field, given.get(key), put);
            if part.leg == 0 && slot.given.is_none() {
                slot.fallback = resolved.get(key).cloned();
            }
            form.add(&slot);
        }
    }

    fn add_condition(&self, form: &mut Form, action: &Action, names: &NameFinder) {
        let put = self.action_setter(|action, value| {
            let template = value.as_ref().and_then(Value::as_text).filter(|it| !it.is_empty());
            action.condition = template.map(|template| Condition::Template(template.to_owned()));
        });
        let given = action.condition.as_ref().map(|_| true.into());
        let slot = Slot::new("Step condition".to_owned(), &Kind::Template, given, Rc::clone(&put));
        let (label, help) = ("If".to_owned(), "What must be true for it to be done.");
        let slot = Slot { label, help, presence: Presence::Optional, ..slot };
        let field = |text| template_field(text, false, names, move |text| put(Some(text.into())));
        let control: ControlKind = match &action.condition {
            None => field(""),
            Some(Condition::Template(text)) => field(text),
            Some(Condition::Property { target, test, .. }) => {
                let (key, operand) = test.entry();
                ControlKind::Caption(format!("#{target} {} {operand}", look::words(key)))
            }
        };
        form.rows.push(slot.row(vec![slot.control(control)]));
    }

    fn timing(&self) -> Option<TweenTiming> {
        self.sheet.clip(self.part).run.legs.get(self.part.leg)?.timing
    }

    /// A spring takes the place of the duration.
    fn matters(&self, field: &Field) -> bool {
        field.name != "duration_ms" || !matches!(self.timing(), Some(TweenTiming::Spring(_)))
    }

    /// A tween has an easing or a spring, so one menu has both. The numbers of one that has no name
    /// follow it. This says whether the field was one of the two.
    fn add_curve_key(&self, form: &mut Form, field: &Field, fields: &[Field]) -> bool {
        let (part, key) = (self.part, field.name);
        let found = self.timing().zip(self.sheet.timeline.keys_of(part));
        let Some((timing, given)) = found.filter(|_| CURVE_KEYS.contains(&key)) else {
            return false;
        };
        let in_force = if let TweenTiming::Spring(_) = timing { "spring" } else { "easing" };
        if key != in_force {
            return true;
        }
        let value = given.get(key).or(field.default.as_ref());
        let is_chosen = |(other, option): &(&str, Value)| {
            *other == key && option.as_text() == value.and_then(Value::as_text)
        };
        let put = move |key| self.setter(move |timeline, value| timeline.setting(part, key, value));
        let setters = CURVE_KEYS.map(put);
        let choose = move |(key, value): &(&str, Value)| {
            setters[usize::from(*key == CURVE_KEYS[1])](Some(value.clone()))
        };
        let menu = ControlKind::Menu(Menu::new(curves(fields, timing), is_chosen, choose));
        let whole = Slot {
            label: "Curve".to_owned(),
            name: "Step curve".to_owned(),
            ..slot(field, given.get(key), put(key))
        };
        form.rows.push(whole.row(vec![whole.control(menu)]));
        let numbers = alternatives(&field.kind).iter().find(|it| !matches!(it, Kind::Choice(_)));
        if let Some(kind) = numbers.filter(|_| value.is_some_and(|it| it.as_text().is_none())) {
            let (slot, first) = (slot(field, value, put(key)), form.rows.len());
            form.add(&Slot { kind, presence: Presence::Required, ..slot });
            // The menu's row stands for the whole value.
            form.rows.remove(first);
        }
        true
    }

    fn setter(&self, edit: impl Fn(&Timeline, Option<Value>) -> Edit + 'static) -> Setter {
        let (sheet, edit) = (Rc::clone(&self.sheet), Rc::new(edit));
        Rc::new(move |value| {
            let (sheet, edit) = (Rc::clone(&sheet), Rc::clone(&edit));
            Intent::edit(move |_| Ok(edit(&sheet.timeline, value.clone())))
        })
    }

    fn step_setter(&self, change: impl Fn(&mut SequenceStep, Option<Value>) + 'static) -> Setter {
        let clip = self.part.clip;
        self.setter(move |timeline, value| timeline.changing(clip, |step| change(step, value)))
    }

    fn action_setter(&self, change: impl Fn(&mut Action, Option<Value>) + 'static) -> Setter {
        self.step_setter(move |step, value| {
            if let SequenceStep::Do { action, .. } = step {
                change(action, value);
            }
        })
    }
}

fn alternatives(kind: &Kind) -> &[Kind] {
    if let Kind::Either(kinds) = kind { kinds } else { std::slice::from_ref(kind) }
}

/// Each easing and spring that a tween can have, with its key. Those with no name start from `timing`.
fn curves(fields: &[Field], timing: TweenTiming) -> Vec<(String, (&'static str, Value))> {
    let (easing, spring) = match timing {
        TweenTiming::Curve(_, easing) => (easing, Spring::SNAPPY),
        TweenTiming::Spring(spring) => (Easing::default(), spring),
    };
    let mut options = Vec::new();
    for field in fields.iter().filter(|field| CURVE_KEYS.contains(&field.name)) {
        let (suffix, title, value) = match field.name {
            "spring" => (" spring", "Tuned spring…", spring_value(spring)),
            _ => ("", "Bézier curve…", bezier_near(easing)),
        };
        for kind in alternatives(&field.kind) {
            let Kind::Choice(names) = kind else { continue };
            let option = |&name: &&str| (look::title(name) + suffix, (field.name, name.into()));
            options.extend(names.iter().map(option));
        }
        options.push((title.to_owned(), (field.name, value)));
    }
    options
}

fn leg_fields(leg: &Kind) -> Vec<Field> {
    if let Kind::Record(fields) = leg { fields.clone() } else { Vec::new() }
}

fn slot<'a>(field: &'a Field, given: Option<&Value>, put: Setter) -> Slot<'a> {
    Slot::of_field(field, format!("Step {}", look::words(field.name)), given.cloned(), put)
}

fn time_slot(label: &str, help: &'static str, time: Duration, put: Setter) -> Slot<'static> {
    let (name, given) = (format!("Step {}", label.to_lowercase()), milliseconds(time).round());
    Slot { label: label.to_owned(), help, ..Slot::new(name, &TIME, Some(given.into()), put) }
}

fn time_of(value: Option<Value>) -> Duration {
    duration(value.as_ref().and_then(Value::as_number).unwrap_or(0.0))
}
