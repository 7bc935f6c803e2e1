use temblor::{Input, KeyPress};

use super::*;

fn buttons<const N: usize>(ui: &mut Ui, parent: NodeId, names: [&str; N]) -> [Handle<Button>; N] {
    names.map(|name| ui.add(parent, Button::new(name)))
}

/// The focus after each key.
fn tour<S: 'static>(screen: &mut Harness<S>, keys: &str) -> String {
    let stops = keys.split(' ').map(|key| {
        screen.keys(key);
        screen.focused_label().unwrap_or("-".into())
    });
    stops.collect()
}

#[test]
fn tab_goes_round_in_tree_order_past_the_hidden_and_the_disabled() {
    let mut ui = Ui::new();
    let root = ui.root().id();
    let [_, b, c, _, _] = buttons(&mut ui, root, ["a", "b", "c", "d", "e"]);
    ui.set_visible(b, false);
    ui.set_disabled(c, true);
    let mut screen = show(ui);
    assert_eq!(screen.focused_label(), None);
    assert_eq!(tour(&mut screen, "Tab Tab Tab Tab Shift+Tab"), "adeae");
}

#[test]
fn enter_presses_at_once_and_space_on_its_release() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Button::new("Go"));
    let mut screen = show_with_clicks(ui);
    screen.keys("Tab Enter");
    screen.input(Input::KeyDown(Key::Space.into()));
    assert_eq!(screen.state().len(), 1);
    screen.input(Input::KeyUp(Key::Space.into()));
    assert_eq!(screen.state().len(), 2);

    screen.input(Input::KeyDown(Key::Space.into()));
    screen.input(Input::WindowUnfocused);
    screen.input(Input::WindowFocused);
    screen.input(Input::KeyUp(Key::Space.into()));
    assert_eq!(screen.state().len(), 2);
}

#[test]
fn the_ring_shows_for_the_keyboard_and_not_for_the_pointer() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Button::new("Go").margin(10.0));
    let mut screen = show(ui);
    let colors = Theme::light().colors;
    screen.click("Go");
    assert_eq!(screen.pixel(100, 8), colors.background);
    screen.keys("Tab");
    assert_eq!(screen.pixel(100, 8), colors.focus);
}

#[test]
fn the_focus_leaves_a_widget_that_is_removed_hidden_or_disabled() {
    let changes: [fn(&mut Ui, Handle<Panel>); 3] = [
        |ui, panel| ui.remove(panel),
        |ui, panel| ui.set_visible(panel, false),
        |ui, panel| ui.set_disabled(panel, true),
    ];
    for change in changes {
        let mut ui = Ui::new();
        let panel = ui.add(ui.root(), Panel::column());
        ui.add(panel, Button::new("Go"));
        ui.focus(panel);
        let mut screen = show_with_clicks(ui);
        assert_eq!(screen.focused_label().unwrap(), "Go");
        screen.edit(|ui, _| change(ui, panel));
        assert!(!screen.keys("Enter"));
        assert_eq!(screen.focused_label(), None);
    }
}

#[test]
fn arrows_and_a_d_pad_move_to_the_nearest_widget_that_way() {
    let mut ui = Ui::new();
    let grid = ui.add(ui.root(), Panel::grid([Track::Share(1.0); 3]).gap(8.0));
    buttons(&mut ui, grid.id(), ["1", "2", "3", "4", "5", "6", "7"]);
    let mut screen = show(ui);
    assert!(!screen.keys("Down"), "with nothing focused, arrows are the game's");
    assert!(screen.edit(|ui, _| ui.move_focus(grid, Direction::Down)));
    assert_eq!(tour(&mut screen, "Right Down Right Right Down Left Up Up Up"), "256677411");
}

#[test]
fn a_focus_scope_keeps_the_focus_inside() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Button::new("x"));
    let scope = ui.add(ui.root(), Panel::column());
    ui.set_focus_scope(scope, true);
    buttons(&mut ui, scope.id(), ["a", "b"]);
    assert_eq!(tour(&mut show(ui), "Tab Tab Tab Tab Up"), "xabaa");
}

#[test]
fn a_shortcut_presses_the_live_button_nearest_the_focus() {
    let mut ui = Ui::new();
    let [first, second] = [["a", "save a"], ["b", "save b"]].map(|names| {
        let panel = ui.add(ui.root(), Panel::column());
        let [_, save] = buttons(&mut ui, panel.id(), names);
        ui.bind(save, Shortcut::command('s'));
        save
    });
    let mut screen = show_with_clicks(ui);
    screen.keys("Tab Command+S Tab Tab Command+S Command+Shift+S");
    screen.edit(|ui, _| ui.set_disabled(second, true));
    screen.keys("Command+S");
    screen.edit(|ui, _| ui.remove(first));
    assert!(!screen.keys("Command+S"));
    assert_eq!(screen.state(), &["save a", "save b", "save a"]);
}

#[test]
fn a_character_typed_with_alt_gr_fires_no_shortcut() {
    let mut app = App::new(Ui::new(), 0);
    let shortcut: Shortcut = "Ctrl+Alt+Q".parse().unwrap();
    app.on_shortcut(app.ui().root(), shortcut, |_, count| *count += 1);
    let mut screen = Harness::new(app, (50, 50));
    for (text, count) in [("@", 0), ("q", 1)] {
        screen.input(Input::KeyDown(KeyPress { text: Some(text.into()), ..shortcut.into() }));
        assert_eq!(*screen.state(), count);
    }
}

#[test]
fn shortcuts_read_back_as_they_are_written() {
    for text in ["Ctrl+Shift+Z", "Alt+Left", "F12", "Ctrl++", "+", "Space"] {
        assert_eq!(text.parse::<Shortcut>().unwrap().to_string(), text);
    }
    let error = "Crtl+S".parse::<Shortcut>().unwrap_err();
    assert!(error.to_string().starts_with("`Crtl` is not a key or a modifier"), "{error}");
}
