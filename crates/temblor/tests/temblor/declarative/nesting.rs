use temblor::{Anchor, MAX_DEPTH, Modality, Overlay, TreeError};

use super::*;

#[test]
fn children_are_any_mix_of_tuples_arrays_vectors_options_and_decorators() {
    let mut ui = Ui::new();
    let page = Panel::column().with_children((
        Label::new("a"),
        [Label::new("b"), Label::new("c")],
        vec![(Label::new("d"), Some(Button::new("e")))],
        None::<Label>,
        vec![Label::new("f").erased(), Button::new("g").width(40.0).erased()],
        UIShaker::new().enabled(true),
    ));
    let page = ui.add(ui.root(), page);
    let screen = show(ui);
    assert_eq!(screen.labels(), ["a", "b", "c", "d", "e", "f", "g"]);
    assert_eq!(screen.ui().paint_wrapper_count(page), 1);
}

#[test]
fn a_nested_tree_that_cannot_be_added_changes_nothing() {
    let mut app = App::new(Ui::new(), ());
    let ui = app.ui_mut();
    let deep =
        (0..MAX_DEPTH).fold(Panel::row().into_node(), |inner, _| Panel::row().with_children(inner));
    assert_eq!(ui.try_insert(ui.root(), 0, deep).err(), Some(TreeError::TooDeep));
    let odd = Panel::row().with_children(UIShaker::new().with_children(Label::new("")));
    assert_eq!(ui.try_insert(ui.root(), 0, odd).err(), Some(TreeError::DecoratorParent));
    assert_eq!(app.stats().nodes, 1);
}

struct Picked(u32);

fn picker() -> impl IntoNode {
    let choice = |number: u32| {
        Button::new(number.to_string()).emit_when(move |_, _: &Clicked| Picked(number))
    };
    Panel::row().with_children([choice(1), choice(2)])
}

#[test]
fn a_component_emits_events_of_its_own() {
    let mut ui = Ui::new();
    let picked = ui.signal(0);
    ui.add(ui.root(), picker().when_within(move |ui, &Picked(number)| ui[picked] = number));
    let mut screen = show(ui);
    screen.click("2");
    assert_eq!(screen.ui()[picked], 2);
}

#[test]
fn a_reserved_handle_names_its_node_once_there_is_one() {
    let mut ui = Ui::new();
    let status = ui.reserve::<Label>();
    assert!(!ui.contains(status));
    let button = Button::new("Go").when(move |ui, _: &Clicked| ui[status].set_text("Gone"));
    ui.add_children(ui.root(), (button, Label::new("Here").known_as(status)));
    assert_eq!(
        ui.try_insert(ui.root(), 0, Label::new("").known_as(status)).err(),
        Some(TreeError::HandleTaken)
    );
    let mut screen = show(ui);
    screen.click("Go");
    assert_eq!(screen.labels(), ["Go", "Gone"]);
}

#[test]
fn a_handle_that_was_reserved_outside_a_branch_serves_each_time_it_is_built() {
    let mut ui = Ui::new();
    let (page, title) = (ui.signal(0), ui.reserve::<Label>());
    let build = move |_: &mut Ui, page: &i32| Label::new(format!("Page {page}")).known_as(title);
    ui.add(ui.root(), Panel::column().child_for(move |ui| ui[page], build));
    let mut screen = show(ui);
    for number in 1..4 {
        screen.edit(|ui, _| ui[page] = number);
        assert_eq!(screen.ui()[title].text(), format!("Page {number}"));
        assert_eq!(screen.labels(), [format!("Page {number}")]);
        assert!(screen.screenshot().pixels() == screen.full_repaint().pixels());
    }
}

#[test]
fn a_handler_can_be_removed() {
    let mut ui = Ui::new();
    let (button, log) = (ui.add(ui.root(), Button::new("Go")), ui.signal(String::new()));
    let own = ui.on(button, move |ui, _: &Clicked| ui[log] += "own ");
    let any = ui.on_any(move |ui, _, _: &Clicked| ui[log] += "any ");
    let mut screen = show(ui);
    for handler in [own, any, any] {
        screen.click("Go");
        screen.edit(|ui, _| ui.remove_handler(handler));
    }
    assert_eq!(screen.ui()[log], "own any any ");
    assert_eq!(screen.app().stats().handlers, 0);
}

#[test]
fn a_node_hears_its_keys_before_its_widget_and_its_focus_as_a_whole() {
    let mut ui = Ui::new();
    let (log, field) = (ui.signal(Vec::new()), ui.reserve());
    let no_digits = |_: &mut Ui, press: &temblor::KeyPress| press.key == Key::Character('1');
    let group = Panel::column()
        .with_children((
            TextInput::new("Name").known_as(field).when_key(no_digits),
            Button::new("In"),
        ))
        .when_focus(move |ui, within| ui[log].push(within));
    ui.add_children(ui.root(), (group, Button::new("Out")));
    let mut screen = show(ui);
    screen.keys("Tab");
    screen.type_text("a1b");
    screen.keys("Tab");
    assert_eq!((screen.ui()[field].text(), screen.ui()[log].as_slice()), ("ab", &[true][..]));
    screen.keys("Tab");
    assert_eq!(screen.ui()[log], [true, false]);
}

#[test]
fn an_overlay_hears_that_it_is_dismissed_also_when_its_anchor_goes() {
    type Way = fn(&mut Harness<()>, NodeId);
    let ways: [Way; 6] = [
        |screen, _| _ = screen.keys("Escape"),
        |screen, _| _ = screen.click((390.0, 390.0)),
        |screen, anchor| screen.edit(|ui, _| ui.set_visible(anchor, false)),
        |screen, anchor| screen.edit(|ui, _| ui.set_disabled(anchor, true)),
        |screen, anchor| {
            screen.edit(|ui, _| ui.set_scroll(ui.parent(anchor).unwrap(), Vec2::new(0.0, 200.0)))
        },
        |screen, _| screen.edit(|ui, _| _ = ui.add(ui.root(), Dialog::new("Cover"))),
    ];
    for way in ways {
        let mut ui = Ui::new();
        let (is_open, anchor) = (ui.signal(true), ui.reserve());
        let popup = Label::new("Popup")
            .overlay(Overlay {
                anchor: Anchor::Beside(Side::Bottom, 0.0),
                modality: Modality::Popup,
            })
            .visible_if(move |ui| ui[is_open])
            .when_dismissed(move |ui| ui[is_open] = false);
        let content = (
            Button::new("Anchor").known_as(anchor).with_children(popup),
            Panel::row().height(900.0),
        );
        ui.add(ui.root(), ScrollView::new("Page").height(100.0).with_children(content));
        let mut screen = show(ui);
        assert!(screen.shows("Popup"));
        way(&mut screen, anchor.id());
        assert!(!screen.ui()[is_open]);
    }
}

#[test]
fn parts_are_kept_apart_from_content() {
    let mut ui = Ui::new();
    let number =
        ui.add(ui.root(), NumberInput::new("Age", 0.0..=99.0).with_children(UIShaker::new()));
    let mut screen = show(ui);
    assert_eq!(screen.ui().children(number).len(), 1);
    screen.edit(|ui, _| ui.remove_children(number));
    screen.keys("Tab");
    screen.type_text("42\n");
    assert_eq!(screen.ui()[number].value(), 42.0);
}
