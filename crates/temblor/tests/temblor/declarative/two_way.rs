use std::fmt::Debug;

use super::*;

/// Ties the widget to a signal, and checks that each follows the other.
#[track_caller]
fn check<W: TwoWay<T>, T: Clone + Debug + PartialEq + 'static>(
    widget: impl IntoNode<Widget = W>,
    first: T,
    keys: &str,
    by_user: T,
) {
    let mut ui = Ui::new();
    let signal = ui.signal(first.clone());
    let widget = ui.add(ui.root(), widget.two_way(signal));
    let mut screen = show(ui);
    assert_eq!(screen.ui()[widget].read_value(), first);
    screen.keys(keys);
    assert_eq!(screen.ui()[signal], by_user);
    screen.edit(|ui, _| ui[signal] = first.clone());
    assert_eq!(screen.ui()[widget].read_value(), first);
    screen.edit(|ui, _| ui[widget].write_value(by_user.clone()));
    assert_eq!(screen.ui()[signal], by_user);
    screen.edit(|ui, _| ui[signal] = first.clone());
    assert_eq!(screen.ui()[widget].read_value(), first);
}

#[test]
fn every_widget_with_a_value_follows_its_signal_and_the_signal_follows_it() {
    let options = ["a", "b", "c"];
    check(Checkbox::new("x"), true, "Tab Space", false);
    check(Switch::new("x"), true, "Tab Space", false);
    check(Collapsible::new("x"), true, "Tab Space", false);
    check(TextInput::new("x"), "ab".to_owned(), "Tab End Backspace", "a".to_owned());
    check(Slider::new("x", 0.0..=9.0).with_step(1.0), 3.0, "Tab Right", 4.0);
    check(NumberInput::new("x", 0.0..=9.0), 3.0, "Tab Up", 4.0);
    check(ColorPicker::new("x", Color::WHITE), Color::BLACK, "Tab Up", Color::hex(0x030303));
    check(RadioGroup::new("x", options), Some(1), "Tab Down", Some(2));
    check(RadioGroup::new("x", options), 1_usize, "Tab Down", 2);
    check(Dropdown::new("x", options), "b".to_owned(), "Tab Down", "c".to_owned());
    check(
        Tabs::new("x").with_children(options.map(|name| Panel::row().named(name))),
        1,
        "Tab Right",
        2,
    );
}

#[test]
fn an_echo_moves_no_caret_and_handlers_see_the_new_value() {
    let mut ui = Ui::new();
    let (text, seen) = (ui.signal("ad".to_owned()), ui.signal(Vec::new()));
    let note = move |ui: &mut Ui, _: &Changed| {
        let now = text.get(ui);
        ui[seen].push(now);
    };
    ui.add_children(
        ui.root(),
        (TextInput::new("One").when(note).two_way(text), TextInput::new("Two").two_way(text)),
    );
    let mut screen = show(ui);
    screen.keys("Tab End Left");
    screen.type_text("bc");
    assert_eq!(screen.ui()[seen], ["abd", "abcd"]);
    assert_eq!(screen.find("Two").value().as_deref(), Some("abcd"));
}

#[test]
fn a_handler_can_overrule_what_was_typed() {
    let mut ui = Ui::new();
    let text = ui.signal(String::new());
    let digits_only =
        move |ui: &mut Ui, _: &Changed| ui[text].retain(|symbol| symbol.is_ascii_digit());
    let field = ui.add(ui.root(), TextInput::new("PIN").two_way(text).when(digits_only).focused());
    let mut screen = show(ui);
    screen.type_text("x1y2");
    assert_eq!((screen.ui()[field].text(), screen.ui()[text].as_str()), ("12", "12"));
}

#[test]
fn a_value_waits_for_the_options_that_it_depends_on() {
    let mut ui = Ui::new();
    let (options, choice) = (ui.signal(vec!["a", "b"]), ui.signal(Some(1)));
    let dropdown = Dropdown::new("Pick", [""; 0])
        .two_way(choice)
        .follow(move |ui| options.get(ui), Dropdown::set_options);
    let dropdown = ui.add(ui.root(), dropdown);
    let mut screen = show(ui);
    assert_eq!(screen.ui()[dropdown].value(), Some("b"));
    screen.edit(|ui, _| (ui[options], ui[choice]) = (vec!["x", "y", "z"], Some(2)));
    assert_eq!((screen.ui()[dropdown].value(), screen.ui()[choice]), (Some("z"), Some(2)));
}
