//! Apps and widgets with one deliberate fault each, which the monkey has to find.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use temblor::accesskit::Role;
use temblor::prelude::*;
use temblor::testing::Monkey;

use crate::app_of;

/// Small, because most of a step's time goes on pixels.
const SIZE: (u32, u32) = (160, 120);

/// One fault may break several rules, so this tries seeds until one meets the wanted rule first.
#[track_caller]
fn assert_finds<S: Any>(wanted: &str, monkey: impl Fn(u64) -> Monkey<S>) {
    let mut messages = Vec::new();
    for seed in 1..=40 {
        let failure = catch_unwind(AssertUnwindSafe(|| monkey(seed).run(1_000))).err();
        messages.extend(failure.and_then(|panic| panic.downcast::<String>().ok()));
        if messages.last().is_some_and(|message| message.contains(wanted)) {
            return;
        }
    }
    panic!("the monkey never said {wanted:?}; it said {messages:#?}");
}

type React = fn(&mut Context, &Event);

/// A widget that is whatever a test needs it to be.
struct Mock {
    role: Role,
    behavior: Behavior,
    is_selected: bool,
    number: Option<f64>,
    active_descendant: Option<NodeId>,
    react: React,
}

impl Mock {
    fn new(role: Role) -> Self {
        let behavior = Behavior::empty();
        Self {
            role,
            behavior,
            is_selected: false,
            number: None,
            active_descendant: None,
            react: |_, _| {},
        }
    }

    fn reacting(self, behavior: Behavior, react: React) -> Self {
        Self { behavior, react, ..self }
    }

    fn decorator(role: Role, react: React) -> Self {
        Self::new(role).reacting(Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT, react)
    }
}

impl Emits<Clicked> for Mock {}

impl Widget for Mock {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        self.behavior
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        (self.react)(cx, event);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(self.role);
        description.set_selected(self.is_selected);
        if let Some(number) = self.number {
            description.set_numeric_value(number);
        }
        if let Some(node) = self.active_descendant {
            description.set_active_descendant(Description::id_of(node));
        }
    }
}

/// Three rows that know their records only by position.
struct Positional {
    rows: Vec<(Handle<Mock>, Handle<Label>)>,
    names: Vec<String>,
}

fn positional_list(furnish: fn(&mut Ui, Handle<Mock>)) -> App<Positional> {
    let mut ui = Ui::new();
    let list = ui.add(ui.root(), Mock::new(Role::ListBox).grow(1.0));
    let names = Vec::from(["a", "b", "c"].map(String::from));
    let rows = names.iter().map(|name| {
        let row = ui.add(list, Mock::new(Role::ListBoxOption).flow(Flow::Row).height(40.0));
        let label = ui.add(row, Label::new(name.as_str()));
        furnish(&mut ui, row);
        (row, label)
    });
    let rows = rows.collect();
    App::new(ui, Positional { rows, names })
}

/// The records keep changing places, and nothing follows them.
fn monkey_on_shifting_rows(seed: u64, furnish: fn(&mut Ui, Handle<Mock>)) -> Monkey<Positional> {
    Monkey::new(seed, SIZE, || positional_list(furnish)).changing_data(|ui, list, _| {
        list.names.rotate_left(1);
        for (&(_, label), name) in list.rows.iter().zip(&list.names) {
            ui[label].set_text(name.as_str());
        }
    })
}

/// A button that takes no focus.
fn add_clickable(ui: &mut Ui, row: Handle<Mock>) -> Handle<Mock> {
    let button = Mock::new(Role::Button).reacting(Behavior::CLICKABLE, |cx, event| {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    });
    ui.add(row, button.size(100.0, 40.0))
}

#[test]
fn it_finds_a_click_that_goes_to_another_record() {
    assert_finds("a click went to the row", |seed| {
        monkey_on_shifting_rows(seed, |ui, row| _ = add_clickable(ui, row))
    });
}

#[test]
fn it_finds_a_double_click_that_is_made_of_two_records() {
    let furnish = |ui: &mut Ui, row: Handle<Mock>| {
        let list = ui.parent(row).and_then(|list| ui.downcast::<Mock>(list)).unwrap();
        ui[list].react = |cx, event| {
            if matches!(event, Event::PointerDown(pointer) if pointer.clicks > 1) {
                cx.emit(Submitted);
            }
        };
    };
    assert_finds("a double click went to the row", |seed| monkey_on_shifting_rows(seed, furnish));
}

#[test]
fn it_finds_a_tap_that_selects_another_record() {
    let furnish = |ui: &mut Ui, row: Handle<Mock>| {
        ui[row].react = |cx, event| {
            // A row cannot reach itself through the tree, so a handler does the selecting.
            if let Event::PointerDown(_) | Event::PointerUp(_) = event {
                cx.emit(matches!(event, Event::PointerUp(_)));
            }
        };
        ui.on_any(move |ui, source, &is_up: &bool| {
            ui[row].is_selected = is_up && source == row.id()
        });
    };
    assert_finds("a tap went to the row", |seed| monkey_on_shifting_rows(seed, furnish));
}

#[test]
fn it_finds_a_focus_that_is_handed_to_another_record() {
    assert_finds("the focus went to the row", |seed| {
        monkey_on_shifting_rows(seed, |ui, row| _ = ui.add(row, Button::new("Open")))
    });
}

#[test]
fn it_finds_a_selection_that_is_handed_to_another_record() {
    let furnish = |ui: &mut Ui, row: Handle<Mock>| {
        ui[row].is_selected = ui.children(ui.parent(row).unwrap()).len() == 2;
    };
    assert_finds("the selection went to the row", |seed| monkey_on_shifting_rows(seed, furnish));
}

#[test]
fn it_finds_a_handler_that_changes_the_wrong_record() {
    let always_the_first = |ui: &mut Ui, row| {
        let button = add_clickable(ui, row);
        ui.on(button, |ui, _: &Clicked| *ui.data_mut::<u32>() += 1);
    };
    assert_finds("an action changed the record \"a\"", |seed| {
        Monkey::new(seed, SIZE, || positional_list(always_the_first))
            .records(|ui, _| vec![("a".into(), ui.data::<u32>().copied())])
    });
}

#[test]
fn it_finds_a_rows_text_that_is_lost_by_scrolling() {
    let wiped_by_the_wheel = |ui: &mut Ui, row: Handle<Mock>| {
        ui.add(row, TextInput::new("Note").width(100.0));
        ui[row].react = |cx, event| {
            if let Event::Wheel(_) = event {
                let children = cx.ui().children(cx.id());
                let field = children.iter().find_map(|&id| cx.ui().downcast::<TextInput>(id));
                cx.ui_mut()[field.unwrap()].set_text("");
            }
        };
    };
    assert_finds("was lost", |seed| {
        Monkey::new(seed, SIZE, || positional_list(wiped_by_the_wheel))
    });
}

fn grid_that_never_commits(ui: &mut Ui, root: NodeId) {
    let grid = ui.add(root, Mock::new(Role::Grid));
    ui.add(grid, TextInput::new("Cell"));
    ui.add(root, TextInput::new("Elsewhere"));
}

#[test]
fn it_finds_a_cell_that_is_not_committed_before_a_command_or_when_it_is_left() {
    for fault in ["a command ran while the typed text", "the focus moved on while the typed text"] {
        assert_finds(fault, |seed| Monkey::new(seed, SIZE, || app_of(grid_that_never_commits)));
    }
}

#[test]
fn it_finds_a_number_field_that_keeps_a_part_of_what_it_refuses() {
    let keeps_the_prefix = |ui: &mut Ui, root| {
        let field = ui.add(root, TextInput::new("Count"));
        let spin = ui
            .add(field, Mock { number: Some(0.0), ..Mock::decorator(Role::SpinButton, |_, _| {}) });
        ui.on(field, move |ui, _: &Changed| ui[field].set_error(""));
        ui.on(field, move |ui, _: &Submitted| {
            let digits = ui[field].text().chars().take_while(char::is_ascii_digit);
            ui[spin].number = Some(digits.collect::<String>().parse().unwrap_or(0.0));
            ui[field].set_text("");
        });
    };
    assert_finds("a part of it left the value", |seed| {
        Monkey::new(seed, SIZE, || app_of(keeps_the_prefix))
    });
}

#[test]
fn it_finds_a_tab_that_starts_again_from_the_top() {
    let restarts_tab = |ui: &mut Ui, root| {
        let restart: React = |cx, event| {
            let window = cx.parent();
            if matches!(event, Event::KeyDown(_)) && cx.ui().focused(window).is_none() {
                cx.ui_mut().focus(window);
                cx.consume();
            }
        };
        ui.add(root, Mock::decorator(Role::Window, restart));
        for label in ["A", "B", "C", "D"] {
            ui.add(root, Button::new(label).height(24.0));
        }
    };
    assert_finds("Tab did not go on", |seed| Monkey::new(seed, SIZE, || app_of(restarts_tab)));
}

#[test]
fn it_finds_a_control_that_is_clipped_away_or_that_its_scroller_does_not_reveal() {
    for overflow in [temblor::Overflow::Clip, temblor::Overflow::Scroll] {
        let hides_a_button = |ui: &mut Ui, root| {
            let pane = ui.add(root, Mock::new(Role::Group).size(100.0, 50.0));
            ui.restyle(pane, |style| style.overflow = overflow);
            ui.add(pane, Button::new("Far").at(0.0, 70.0));
        };
        assert_finds("\"Far\" cannot be brought into view", |seed| {
            Monkey::new(seed, SIZE, || app_of(hides_a_button))
        });
    }
}

#[test]
fn it_finds_a_widget_that_names_a_dead_node() {
    let names_a_dead_node = |ui: &mut Ui, root| {
        let gone = ui.add(root, Label::new("Gone"));
        ui.add(root, Mock { active_descendant: Some(gone.id()), ..Mock::new(Role::ListBox) });
        ui.remove(gone);
    };
    assert_finds("is a dead node", |seed| Monkey::new(seed, SIZE, || app_of(names_a_dead_node)));
}

#[test]
fn it_runs_a_tests_own_check() {
    assert_finds("the records have moved", |seed| {
        monkey_on_shifting_rows(seed, |_, _| {})
            .checking(|_, list| assert_eq!(list.names[0], "a", "the records have moved"))
    });
}

#[test]
fn it_finds_a_button_that_takes_a_lost_finger_for_a_click() {
    let clicks_on_cancel = |ui: &mut Ui, root| {
        let click: React = |cx, event| match event {
            Event::PointerDown(_) => cx.consume(),
            Event::PointerCancelled => cx.emit(Clicked),
            _ => {}
        };
        ui.add(
            root,
            Mock::new(Role::Button).reacting(Behavior::REACTIVE, click).size(160.0, 120.0),
        );
    };
    for wanted in ["a touch that was cancelled", "a screen that was unplugged"] {
        assert_finds(wanted, |seed| Monkey::new(seed, SIZE, || app_of(clicks_on_cancel)));
    }
}
