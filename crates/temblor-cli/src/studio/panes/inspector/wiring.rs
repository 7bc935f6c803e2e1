//! The rows for a node's actions: on this event, do this, to that, if so.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Field, Kind, Test, Value};

use super::properties::braces;
use super::repeating::{self, Repeater};
use crate::studio::look;
use crate::studio::model::{Edit, Editor, Guard, NodePath, PropertyTest, Target, Wire, template};
use crate::studio::panes::form::{
    Control, ControlKind, Form, Intent, Menu, NameFinder, Order, Presence, Row, RowAction, Setter,
    Slot, TemplateSlot, template_field,
};

pub(super) fn form(editor: &Editor, path: &NodePath, order: &Order) -> Form {
    let (mut form, wires) = (Form::default(), Rc::new(Wire::of(editor, path)));
    for index in 0..wires.len() {
        Wiring { path: path.clone(), wires: Rc::clone(&wires), index }
            .add_to(&mut form, editor, order);
    }
    let path = path.clone();
    let add = Intent::edit(move |editor| {
        let wire = Wire::suggested(editor, &path).ok_or("It has no events")?;
        Ok(Edit::Wire(path.clone(), wires.iter().cloned().chain([wire]).collect()))
    });
    form.push_adder("Add an action", add);
    form
}

/// One of a node's actions.
#[derive(Clone)]
struct Wiring {
    path: NodePath,
    wires: Rc<Vec<Wire>>,
    index: usize,
}

impl Wiring {
    fn add_to(&self, form: &mut Form, editor: &Editor, order: &Order) {
        let wire = self.wire();
        self.add_event(form, editor);
        self.add_verb(form, editor);
        if let Some(target) = &wire.target {
            let targets = self.menu("target", caption(editor, target), |it, editor| {
                let targets = it.wire().targets(editor, &it.path).into_iter();
                let options = targets.map(|(target, node)| (look::caption(node), Some(target)));
                it.choices(options, &it.wire().target, |wire, it| wire.target.clone_from(it))
            });
            form.push("To", "What it is done to.", 1, vec![targets], RowAction::None);
        }
        for field in wire.fields(editor) {
            self.add_argument(form, &field, order);
        }
        if wire.each.is_some() || repeating::has_lists(editor) {
            self.repeater().add_to(form);
        }
        self.add_guard(form, editor);
    }

    fn add_event(&self, form: &mut Form, editor: &Editor) {
        let events = self.menu("event", look::title(&self.wire().event), |it, editor| {
            let events = Wire::events(editor, &it.path).into_iter();
            let options = events.map(|event| (look::title(event), event.to_owned()));
            it.choices(options, &it.wire().event, |wire, it| wire.event.clone_from(it))
        });
        let (index, mut controls) = (self.index, vec![events]);
        // Only the order within one event means anything.
        if index > 0 && self.wires[index - 1].event == self.wire().event {
            let swap = self.change_all(move |wires| wires.swap(index - 1, index));
            let name = format!("Do {} sooner", self.name("").to_lowercase());
            controls.push(ControlKind::Tool(Icon::ArrowUp, Some(swap)).named(name));
        }
        let remove = RowAction::Remove(self.change_all(move |wires| _ = wires.remove(index)));
        let event =
            editor.node(&self.path).and_then(|(_, widget)| widget.event(&self.wire().event));
        let help = event.map_or("Its component emitted this.", |event| event.help);
        let row = Row::new("On", &self.name(""), help, 0, controls, remove);
        form.rows.push(Row { is_ruled: index > 0, ..row });
    }

    fn add_verb(&self, form: &mut Form, editor: &Editor) {
        let verbs = self.menu("verb", look::title(&self.wire().verb), |it, editor| {
            let (verbs, own) = (Wire::verbs(editor, &it.path).into_iter(), it.clone());
            let options = verbs.map(|verb| (look::title(verb.name), verb.name));
            Menu::new(
                options,
                |&verb| verb == it.wire().verb,
                move |&verb| {
                    own.replace(move |it, editor| it.wire().with_verb(editor, &it.path, verb))
                },
            )
        });
        let target = self.wire().target.as_ref().and_then(|target| target.widget(editor));
        let described =
            editor.catalog().actions(target).iter().find(|it| it.name == self.wire().verb);
        form.push("Do", described.map_or("", |verb| verb.help), 1, vec![verbs], RowAction::None);
    }

    fn add_argument(&self, form: &mut Form, field: &Field, order: &Order) {
        let key = field.name;
        let put = self.put(move |wire, value| match value {
            Some(value) => _ = wire.arguments.insert(key.to_owned(), value),
            None => _ = wire.arguments.remove(key),
        });
        let given = self.wire().arguments.get(key).cloned();
        let slot =
            Slot { depth: 1, ..Slot::of_field(field, self.name(&look::words(key)), given, put) };
        match field.kind {
            Kind::Variable => form.rows.push(slot.row(vec![self.variable_menu()])),
            Kind::Template => self.add_value(form, slot, order),
            _ => _ = form.add(&slot),
        }
    }

    fn variable_menu(&self) -> Control {
        self.menu(
            "variable",
            self.wire().variable().unwrap_or_default().to_owned(),
            |it, editor| {
                let (wire, own) = (it.wire(), it.clone());
                let mut variables = wire.variables(&wire.names(editor, &it.path));
                // A file can go further into a variable than the menu does, as `lines.2` does.
                variables
                    .extend(wire.variable().map(String::from).filter(|it| !variables.contains(it)));
                let options = variables.into_iter().map(|name| (name.clone(), Some(name)));
                let options = options.chain([("A new variable".to_owned(), None)]);
                Menu::new(
                    options,
                    |name| name.as_deref() == wire.variable(),
                    move |name| {
                        let name = name.clone();
                        own.replace(move |Wiring { path, wires, index }, editor| {
                            match (&wires[*index], &name) {
                                (wire, Some(name)) => {
                                    (wire.with_variable(&wire.names(editor, path), name), None)
                                }
                                (wire, None) => {
                                    let (wire, edit) = wire.with_new_variable(editor, path);
                                    (wire, Some(edit))
                                }
                            }
                        })
                    },
                )
            },
        )
    }

    /// Adds the rows for `to` or `with`.
    fn add_value(&self, form: &mut Form, slot: Slot, order: &Order) {
        let own = self.clone();
        let example = Rc::new(move |editor: &Editor| {
            own.wire().example(&own.wire().names(editor, &own.path))
        });
        let is_record = matches!(slot.given, Some(Value::Record(_)));
        let value = TemplateSlot { slot, names: self.names(), example };
        match &*self.wire().verb {
            "emit" if value.slot.given.is_none() => {
                form.rows.push(value.slot.row(vec![value.field_adder()]))
            }
            "append" if !is_record => {
                form.add_template(&value, order).controls.push(value.field_adder())
            }
            "assign" | "append" if is_record => {
                // The variable itself, or its first item, is a template of the right type to start from.
                let variable = self.wire().variable().unwrap_or_default();
                let first = if self.wire().verb == "append" { "|first" } else { "" };
                let template = template::of_expression(&format!("{variable}{first}"));
                let bind = value.slot.putting(Some(template.into())).then_focus(&value.slot.name);
                let name = format!("Bind {}", value.slot.name.to_lowercase());
                form.add_template(&value, order)
                    .add_tool(ControlKind::Offer(braces(), bind).named(name));
            }
            _ => _ = form.add_template(&value, order),
        }
    }

    fn repeater(&self) -> Repeater {
        let (for_names, for_put, for_rename) = (self.clone(), self.clone(), self.clone());
        Repeater {
            each: self.wire().each.clone(),
            owner: self.name(""),
            outer_names: Rc::new(move |editor| {
                for_names.wire().outer_names(editor, &for_names.path)
            }),
            put: Rc::new(move |each| for_put.change(move |wire| wire.each.clone_from(&each))),
            rename: Rc::new(move |_, from, to| {
                let renamed = for_rename.wire().with_item_renamed(from, to)?;
                Ok(for_rename.change(move |wire| wire.clone_from(&renamed)))
            }),
        }
    }

    fn add_guard(&self, form: &mut Form, editor: &Editor) {
        const ALWAYS: &str = "Always";
        const EXPRESSION: &str = "An expression";
        let shown = match &self.wire().guard {
            None => ALWAYS.to_owned(),
            Some(Guard::Template(_)) => EXPRESSION.to_owned(),
            Some(Guard::Property(test)) => caption(editor, &test.target),
        };
        let subjects = self.menu("condition", shown, |it, editor| {
            let template = Guard::Template("{{ true }}".to_owned());
            let nodes = Target::all(editor, &it.path).into_iter();
            let nodes = nodes.map(|(target, node)| (look::caption(node), Some(Guard::on(target))));
            let options = [(ALWAYS.to_owned(), None), (EXPRESSION.to_owned(), Some(template))];
            let is_selected = |option: &Option<Guard>| match (option, &it.wire().guard) {
                (Some(Guard::Property(one)), Some(Guard::Property(other))) => {
                    one.target == other.target
                }
                (None, None) | (Some(Guard::Template(_)), Some(Guard::Template(_))) => true,
                _ => false,
            };
            let own = it.clone();
            Menu::new(options.into_iter().chain(nodes), is_selected, move |guard| {
                let guard = guard.clone();
                own.change(move |wire| wire.guard.clone_from(&guard)).then_focus(own.name("if"))
            })
        });
        form.push("If", "What decides whether it is done.", 1, vec![subjects], RowAction::None);
        match &self.wire().guard {
            Some(Guard::Property(test)) => self.add_test(form, editor, test),
            Some(Guard::Template(template)) => {
                let own = self.clone();
                let field = template_field(template, false, &self.names(), move |template| {
                    own.change(move |wire| wire.guard = Some(Guard::Template(template.clone())))
                });
                form.rows.push(Row::bare(
                    "",
                    2,
                    vec![field.named(self.name("if"))],
                    RowAction::None,
                ));
            }
            None => {}
        }
    }

    fn add_test(&self, form: &mut Form, editor: &Editor, test: &PropertyTest) {
        let Some(subject) = test.subject(editor) else { return };
        let properties =
            test.properties(editor).into_iter().map(|it| (look::title(it.name), it.name));
        let properties = self.choices(properties, &subject.name, |wire, name| {
            change_test(wire, |it| it.property = Some(name.to_string()));
        });
        let properties = ControlKind::Menu(properties).named(self.name("tested property"));
        form.push("Its", subject.help, 2, vec![properties], RowAction::None);

        let present = test.clone();
        let tests = self.menu("test", test_title(&test.test).to_owned(), move |it, editor| {
            let tests =
                present.tests(editor).into_iter().map(|test| (test_title(&test).to_owned(), test));
            it.choices(tests, &present.test, |wire, test| {
                change_test(wire, |it| it.test = test.clone())
            })
        });
        form.push("Is", "What must be true of it.", 2, vec![tests], RowAction::None);

        let (key, operand) = test.test.entry();
        let kind = match test.test {
            Test::Empty(_) => return,
            Test::Above(_) | Test::Below(_) => &Kind::Number(f64::MIN..=f64::MAX),
            Test::Equals(_) | Test::NotEquals(_) => &subject.kind,
        };
        let put = self.put(move |wire, value| {
            if let Some(test) = value.and_then(|it| Test::new(key, it)) {
                change_test(wire, |it| it.test = test);
            }
        });
        let slot = Slot::of_field(subject, self.name("tested value"), Some(operand), put);
        form.add(&Slot {
            label: "Value".to_owned(),
            depth: 2,
            kind,
            fallback: None,
            presence: Presence::Required,
            ..slot
        });
    }

    fn wire(&self) -> &Wire {
        &self.wires[self.index]
    }

    fn name(&self, part: &str) -> String {
        format!("Action {} {part}", self.index + 1).trim_end().to_owned()
    }

    fn names(&self) -> NameFinder {
        let own = self.clone();
        Rc::new(move |editor| own.wire().names(editor, &own.path))
    }

    fn change_all(&self, change: impl Fn(&mut Vec<Wire>) + 'static) -> Intent {
        let own = self.clone();
        Intent::edit(move |_| {
            let mut wires = own.wires.to_vec();
            change(&mut wires);
            Ok(Edit::Wire(own.path.clone(), wires))
        })
    }

    fn change(&self, change: impl Fn(&mut Wire) + 'static) -> Intent {
        let index = self.index;
        self.change_all(move |wires| change(&mut wires[index]))
    }

    /// Asks for the wire that `make` gives, after the edit that it needs first, if any.
    fn replace(&self, make: impl Fn(&Self, &Editor) -> (Wire, Option<Edit>) + 'static) -> Intent {
        let own = self.clone();
        Intent::edit(move |editor| {
            let (mut wires, (wire, first)) = (own.wires.to_vec(), make(&own, editor));
            wires[own.index] = wire;
            Ok(Edit::All(first.into_iter().chain([Edit::Wire(own.path.clone(), wires)]).collect()))
        })
    }

    fn put(&self, change: impl Fn(&mut Wire, Option<Value>) + Copy + 'static) -> Setter {
        let own = self.clone();
        Rc::new(move |value| own.change(move |wire| change(wire, value.clone())))
    }

    /// A menu that shows `shown` until `load` is asked for its options.
    fn menu(
        &self,
        part: &str,
        shown: String,
        load: impl Fn(&Self, &Editor) -> Menu + 'static,
    ) -> Control {
        let own = self.clone();
        ControlKind::lazy_menu(Some(shown), move |editor| load(&own, editor)).named(self.name(part))
    }

    fn choices<T: Clone + PartialEq + 'static>(
        &self,
        options: impl Iterator<Item = (String, T)>,
        present: &T,
        change: fn(&mut Wire, &T),
    ) -> Menu {
        let own = self.clone();
        Menu::new(
            options,
            |option| option == present,
            move |option| {
                let option = option.clone();
                own.change(move |wire| change(wire, &option))
            },
        )
    }
}

fn caption(editor: &Editor, target: &Target) -> String {
    target.node(editor).map(look::caption).unwrap_or_default()
}

fn change_test(wire: &mut Wire, change: impl FnOnce(&mut PropertyTest)) {
    if let Some(Guard::Property(test)) = &mut wire.guard {
        change(test);
    }
}

fn test_title(test: &Test) -> &'static str {
    match test {
        Test::Empty(true) => "Empty",
        Test::Empty(false) => "Not empty",
        Test::Equals(_) => "Equal to",
        Test::NotEquals(_) => "Not equal to",
        Test::Above(_) => "Above",
        Test::Below(_) => "Below",
    }
}
