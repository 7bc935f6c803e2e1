//! The rows for a node's actions: on this event, do this, to that, if so.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Field, Kind, Test, Value};

use super::form::{Control, ControlKind, Form, Presence, Row, RowAction, Setter, Slot};
use crate::studio::look;
use crate::studio::model::{Edit, Editor, Guard, NodePath, Wire, nodes};

pub(super) fn form(editor: &Editor, path: &NodePath) -> Form {
    let (mut form, wires) = (Form::default(), Rc::new(Wire::of(editor, path)));
    for index in 0..wires.len() {
        Wiring { editor, path, wires: &wires, index }.add_to(&mut form);
    }
    if let Some(wire) = Wire::suggested(editor, path) {
        let edit = Edit::Wire(path.clone(), wires.iter().cloned().chain([wire]).collect());
        let button = Control { name: "Add an action".to_owned(), kind: ControlKind::Button(edit) };
        form.push("", "", 0, vec![button], RowAction::None);
    }
    form
}

/// One of a node's actions.
struct Wiring<'a> {
    editor: &'a Editor,
    path: &'a NodePath,
    wires: &'a Rc<Vec<Wire>>,
    index: usize,
}

impl Wiring<'_> {
    fn add_to(&self, form: &mut Form) {
        let (editor, wire) = (self.editor, &self.wires[self.index]);
        let Some((_, widget)) = editor.node(self.path) else { return };

        let events = widget.events.iter().map(|event| (look::title(event.name), event.name));
        let events = self.menu(
            "event",
            events,
            |&it| it == wire.event,
            |wire, it| wire.event = it.to_string(),
        );
        let mut others = self.wires.to_vec();
        others.remove(self.index);
        let mut controls = vec![events];
        // Only the order within one event means anything.
        if self.index > 0 && self.wires[self.index - 1].event == wire.event {
            let mut swapped = self.wires.to_vec();
            swapped.swap(self.index - 1, self.index);
            let kind =
                ControlKind::Tool(Icon::ArrowUp, Some(Edit::Wire(self.path.clone(), swapped)));
            controls.push(Control {
                name: format!("Do {} sooner", self.name("").to_lowercase()),
                kind,
            });
        }
        let remove = RowAction::Remove(Edit::Wire(self.path.clone(), others));
        let help = widget.event(&wire.event).map_or("", |event| event.help);
        form.rows.push(Row::new("On", &self.name(""), help, 0, controls, remove));

        let verbs = Wire::verbs(editor).into_iter().map(|verb| (look::title(verb.name), verb.name));
        let verbs =
            self.menu("verb", verbs, |&it| it == wire.verb, |wire, it| wire.verb = it.to_string());
        let target = wire.target.as_ref().and_then(|path| editor.node(path)).map(|it| it.1);
        let described = editor.catalog().actions(target).iter().find(|it| it.name == wire.verb);
        form.push("Do", described.map_or("", |verb| verb.help), 1, vec![verbs], RowAction::None);

        if wire.target.is_some() {
            let targets =
                wire.targets(editor).into_iter().map(|path| (self.caption(&path), Some(path)));
            let targets = self.menu(
                "target",
                targets,
                |it| *it == wire.target,
                |wire, it| wire.target.clone_from(it),
            );
            form.push("To", "What it is done to.", 1, vec![targets], RowAction::None);
        }
        for field in wire.fields(editor) {
            self.add_argument(form, &field);
        }

        let guard = wire.guard.as_ref();
        let all =
            nodes(editor.root()).into_iter().map(|(path, node)| (look::caption(node), Some(path)));
        let subjects = [("Always".to_owned(), None)].into_iter().chain(all);
        let subjects = self.menu(
            "condition",
            subjects,
            |it| it.as_ref() == guard.map(|guard| &guard.target),
            |wire, it| wire.guard = it.clone().map(Guard::on),
        );
        form.push(
            "If",
            "The widget that decides whether it is done.",
            1,
            vec![subjects],
            RowAction::None,
        );
        if let Some(guard) = guard {
            self.add_guard(form, guard);
        }
    }

    fn add_argument(&self, form: &mut Form, field: &Field) {
        let key = field.name;
        let put = self.put(move |wire, value| match value {
            Some(value) => _ = wire.arguments.insert(key.to_owned(), value),
            None => _ = wire.arguments.remove(key),
        });
        let given = self.wires[self.index].arguments.get(key).cloned();
        form.add(&Slot {
            depth: 1,
            ..Slot::of_field(field, self.name(&look::words(key)), given, put)
        });
    }

    fn add_guard(&self, form: &mut Form, guard: &Guard) {
        let Some(subject) = guard.subject(self.editor) else { return };
        let properties =
            guard.properties(self.editor).into_iter().map(|it| (look::title(it.name), it.name));
        let properties = self.menu(
            "tested property",
            properties,
            |&it| it == subject.name,
            |wire, it| {
                wire.guard.iter_mut().for_each(|guard| guard.property = Some(it.to_string()));
            },
        );
        form.push("Its", subject.help, 2, vec![properties], RowAction::None);

        let tests =
            guard.tests(self.editor).into_iter().map(|test| (test_title(&test).to_owned(), test));
        let tests = self.menu(
            "test",
            tests,
            |it| test_title(it) == test_title(&guard.test),
            |wire, it| {
                wire.guard.iter_mut().for_each(|guard| guard.test = it.clone());
            },
        );
        form.push("Is", "What must be true of it.", 2, vec![tests], RowAction::None);

        let (key, operand) = guard.test.entry();
        let kind = match guard.test {
            Test::Empty(_) => return,
            Test::Above(_) | Test::Below(_) => &Kind::Number(f64::MIN..=f64::MAX),
            Test::Equals(_) | Test::NotEquals(_) => &subject.kind,
        };
        let put = self.put(move |wire, value| {
            if let Some((guard, test)) =
                wire.guard.as_mut().zip(value.and_then(|it| Test::new(key, it)))
            {
                guard.test = test;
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

    fn name(&self, part: &str) -> String {
        format!("Action {} {part}", self.index + 1).trim_end().to_owned()
    }

    fn caption(&self, path: &[usize]) -> String {
        self.editor.root().descendant(path).map(look::caption).unwrap_or_default()
    }

    fn put(&self, change: impl Fn(&mut Wire, Option<Value>) + 'static) -> Setter {
        let (path, wires, index) = (self.path.clone(), Rc::clone(self.wires), self.index);
        Rc::new(move |value| {
            let mut wires = wires.to_vec();
            change(&mut wires[index], value);
            Edit::Wire(path.clone(), wires)
        })
    }

    fn menu<T: 'static>(
        &self,
        part: &str,
        options: impl Iterator<Item = (String, T)>,
        is_selected: impl Fn(&T) -> bool,
        change: impl Fn(&mut Wire, &T) + 'static,
    ) -> Control {
        let (path, wires, index) = (self.path.clone(), Rc::clone(self.wires), self.index);
        let kind = ControlKind::menu(options, is_selected, move |option| {
            let mut wires = wires.to_vec();
            change(&mut wires[index], option);
            Edit::Wire(path.clone(), wires)
        });
        Control { name: self.name(part), kind }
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
