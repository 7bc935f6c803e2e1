use temblor::accesskit;
use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};

use super::{Log, logged, show};

/// One action, which a menu bar, a toolbar and a context menu all show.
fn shown_everywhere(
    build: impl FnOnce(NewNode<Action>, &mut Ui) -> NewNode<Action>,
) -> (Harness<()>, Log, Handle<Action>) {
    let mut ui = Ui::new();
    let (root, log) = (ui.root(), ui.signal(Vec::new()));
    let save = build(logged(log, "Save").shortcut(Shortcut::command('s')), &mut ui);
    let (save, quit) = (ui.add(root, save), ui.add(root, logged(log, "Quit")));
    ui.add_children(
        root,
        (
            MenuBar::new("Main menu", [MenuItem::actions("File", &[&[save], &[quit]])]),
            Toolbar::new("Tools").with_children(ActionButton::new(save).named("Tool")),
            Button::new("Page").with_children(ContextMenu::actions(&[&[save]])),
        ),
    );
    (show(ui, (400, 240)), log, save)
}

#[test]
fn the_shortcut_runs_it_once_however_many_widgets_show_it() {
    let (mut screen, log, _) = shown_everywhere(|save, _| save);
    screen.keys("Command+S");
    screen.click("Page");
    screen.keys("Command+S");
    assert_eq!(screen.ui()[log], ["Save"; 2]);
}

#[test]
fn each_widget_runs_it_by_pointer_keyboard_and_screen_reader() {
    let (mut screen, log, _) = shown_everywhere(|save, _| save);
    let ways: [fn(&mut Harness<()>) -> bool; 7] = [
        |screen| screen.click("Tool"),
        |screen| screen.keys("Tab Tab Enter"),
        |screen| screen.act("Tool", accesskit::Action::Click, None),
        |screen| screen.click("File") && screen.click("Save"),
        |screen| screen.keys("F10 Enter"),
        |screen| screen.click("File") && screen.act("Save", accesskit::Action::Click, None),
        |screen| screen.right_click("Page") && screen.click("Save"),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        way(&mut screen);
        assert_eq!(screen.ui()[log].len(), index + 1, "way {index}");
    }
}

#[test]
fn disabling_it_disables_all_that_shows_it_even_in_an_open_menu() {
    let (mut screen, log, save) = shown_everywhere(|save, _| save);
    screen.click("File");
    screen.edit(|ui, _| ui.set_disabled(save, true));
    assert!(screen.find("Save").is_disabled() && screen.find("Tool").is_disabled());
    screen.click("Save");
    screen.keys("Escape Command+S");
    screen.edit(|ui, _| ui.activate(save));
    assert!(screen.ui()[log].is_empty());
    screen.edit(|ui, _| ui.set_disabled(save, false));
    screen.click("Tool");
    assert_eq!(screen.ui()[log], ["Save"]);
}

#[test]
fn a_new_name_and_a_new_shortcut_reach_the_menu() {
    let (mut screen, log, save) = shown_everywhere(|save, _| save);
    screen.edit(|ui, _| ui[save].set_name("Keep"));
    screen.edit(|ui, _| {
        ui.unbind(save);
        ui.bind(save, Key::F(2));
    });
    screen.keys("Command+S F2 F10");
    assert_eq!(screen.find("Keep").data().keyboard_shortcut(), Some("F2"));
    assert_eq!(screen.ui()[log], ["Save"]);
}

#[test]
fn one_that_is_hidden_or_removed_leaves_its_widgets_and_takes_its_line_along() {
    for take_away in [
        |ui: &mut Ui, it: Handle<Action>| ui.set_visible(it, false),
        |ui: &mut Ui, it| ui.remove(it),
    ] {
        let (mut screen, log, save) = shown_everywhere(|save, _| save);
        screen.click("File");
        let first_row = screen.bounds("Save");
        screen.edit(|ui, _| take_away(ui, save));
        assert!(!screen.shows("Save") && !screen.shows("Tool"));
        assert_eq!(screen.bounds("Quit").y0, first_row.y0);
        screen.keys("Escape Command+S");
        assert!(screen.ui()[log].is_empty());
    }
}

#[test]
fn one_in_a_branch_comes_back_to_a_menu_that_outlasts_it() {
    let mut ui = Ui::new();
    let (log, is_open, save) = (ui.signal(Vec::new()), ui.signal(false), ui.reserve());
    let page = move |_: &mut Ui| Panel::column().with_children(logged(log, "Save").known_as(save));
    let tools = Toolbar::new("Tools").with_children(ActionButton::new(save));
    ui.add(ui.root(), Panel::column().with_children(tools).child_if(move |ui| ui[is_open], page));
    let mut screen = show(ui, (200, 100));
    for round in 1..=2 {
        assert!(!screen.shows("Save"));
        screen.edit(|ui, _| ui[is_open] = true);
        screen.click("Save");
        assert_eq!(screen.ui()[log].len(), round);
        screen.edit(|ui, _| ui[is_open] = false);
    }
    assert!(Action::all(screen.ui()).is_empty());
}

#[test]
fn toggles_and_choices_follow_their_signals_both_ways() {
    let mut ui = Ui::new();
    let (root, follows, level) = (ui.root(), ui.signal(false), ui.signal(1));
    let actions = [
        Action::toggle("Follow", follows),
        Action::choice("Low", level, 1),
        Action::choice("High", level, 2),
    ];
    let buttons = actions.map(|action| ActionButton::new(ui.add(root, action)));
    ui.add(root, Toolbar::new("Tools").with_children(buttons));
    let mut screen = show(ui, (400, 100));
    let ticks = |screen: &Harness<()>| {
        ["Follow", "Low", "High"].map(|name| screen.find(name).toggled() == Some(true.into()))
    };
    assert_eq!(ticks(&screen), [false, true, false]);
    for name in ["Follow", "High", "High"] {
        screen.click(name);
    }
    assert_eq!((screen.ui()[follows], screen.ui()[level]), (true, 2));
    screen.edit(|ui, _| ui[follows] = false);
    assert_eq!(ticks(&screen), [false, false, true]);
}

#[test]
fn the_handler_finds_the_edit_committed_and_the_focus_where_it_was() {
    let ways: [fn(&mut Harness<()>) -> bool; 4] = [
        |screen| screen.keys("Command+S"),
        |screen| screen.click("Tool"),
        |screen| screen.click("File") && screen.click("Save"),
        |screen| screen.keys("Command+Shift+P Enter"),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut parts = None;
        let (mut screen, ..) = shown_everywhere(|save, ui| {
            let (count, seen) = (ui.signal(1.0), ui.signal(None));
            let field = ui.add(ui.root(), NumberInput::new("Count", 0.0..=99.0).two_way(count));
            parts = Some(seen);
            save.when(move |ui, _: &Invoked| {
                ui[seen] = Some((ui[count], ui.has_focus_within(field)))
            })
        });
        screen.edit(|ui, _| ui.add(ui.root(), CommandPalette::action()));
        screen.click("Count");
        screen.keys("Command+A");
        screen.type_text("42");
        way(&mut screen);
        assert_eq!(screen.ui()[parts.unwrap()], Some((42.0, true)), "way {index}");
    }
}

#[test]
fn a_dialog_keeps_the_shortcut_from_it() {
    let (mut screen, log, _) = shown_everywhere(|save, _| save);
    screen.edit(|ui, _| MessageDialog::new("Wait", "").show(ui));
    screen.keys("Command+S Escape Command+S");
    assert_eq!(screen.ui()[log], ["Save"]);
}

#[test]
fn actions_and_commands_share_a_menu() {
    let mut ui = Ui::new();
    let log = ui.signal(Vec::new());
    let save = ui.add(ui.root(), logged(log, "Save"));
    let file =
        MenuItem::submenu("File", [MenuItem::action(save), MenuItem::new("Print", "chosen")]);
    let bar = MenuBar::new("Main menu", [file]);
    ui.add(
        ui.root(),
        bar.when(move |ui, &Chosen(command): &Chosen<&'static str>| ui[log].push(command)),
    );
    let mut screen = show(ui, (300, 200));
    screen.keys("F10 Enter F10 Down Enter");
    assert_eq!(screen.ui()[log], ["Save", "chosen"]);
}

#[test]
fn a_decorator_that_binds_its_own_keys_in_each_update_comes_to_rest() {
    struct Binder(u32);

    impl Widget for Binder {
        fn behavior(&self) -> Behavior {
            Behavior::DECORATOR
        }

        fn update(&mut self, cx: &mut Context) {
            let id = cx.id();
            cx.ui_mut().bind(id, Key::F(2));
            self.0 += 1;
        }
    }

    let mut ui = Ui::new();
    let binder = ui.add(ui.root(), Binder(0));
    assert_eq!(show(ui, (50, 50)).ui()[binder].0, 1);
}

#[test]
fn a_monkey_cannot_break_what_shows_actions_that_keep_changing() {
    let make = || {
        let mut ui = Ui::new();
        let root = ui.root();
        let actions =
            ["Open", "Save", "Print", "Share"].map(|name| ui.add(root, Action::new(name)));
        let palette = ui.add(root, CommandPalette::action());
        let tools = (
            ActionButton::new(palette),
            actions.map(ActionButton::new),
            TextInput::new("Search").grow(1.0),
        );
        ui.add_children(
            root,
            (
                MenuBar::new(
                    "Main menu",
                    [MenuItem::actions("File", &[&actions[..2], &actions[2..]])],
                ),
                Toolbar::new("Tools").with_children(tools),
                StatusBar::new("Ready").with_children(ContextMenu::actions(&[&actions])),
            ),
        );
        App::new(ui, actions)
    };
    let change = |ui: &mut Ui, actions: &mut [Handle<Action>; 4], roll: usize| {
        let action = actions[roll % 4];
        match roll / 4 % 3 {
            _ if !ui.contains(action) => {}
            0 => ui.set_disabled(action, !ui.is_disabled_itself(action)),
            1 => ui.set_visible(action, !ui.is_visible(action)),
            _ => ui[action].set_name(format!("Step {}", "m".repeat(roll / 12 % 12))),
        }
    };
    Monkey::from_env((380, 260), make).changing_data(change).run_from_env(600);
}
