use super::*;

fn hello() -> Form<TextInput> {
    Form::new(TextInput::new("Field").with_text("hello world"))
}

#[test]
fn the_menu_cuts_pastes_and_undoes_and_the_user_never_leaves_the_field() {
    let mut form = hello();
    form.change(|field| field.select(0..5));
    form.right_click((30.0, 26.0));
    assert!(form.find("Undo").is_disabled());
    form.click("Cut");
    assert_eq!((form.clipboard().as_deref(), form.widget().text()), (Some("hello"), " world"));
    // A press away from any selection puts the caret there.
    form.right_click((300.0, 26.0));
    form.click("Paste");
    assert_eq!(form.widget().text(), " worldhello");
    form.keys("Shift+F10 Enter");
    assert_eq!(form.widget().text(), " world");
    form.act("Field", Action::ShowContextMenu, None);
    form.act("Redo", Action::Click, None);
    assert_eq!(form.widget().text(), " worldhello");
    assert_eq!(form.events(), ["Changed"; 4]);
    assert_eq!(form.focused_label().unwrap(), "Field");
}

#[test]
fn escape_closes_the_menu_and_keeps_the_selection() {
    let mut form = hello();
    form.keys("Home Shift+Right Menu Escape");
    assert!(!form.shows("Copy"));
    assert_eq!((form.widget().selection(), form.events()), (0..1, vec![]));
}

#[test]
fn going_elsewhere_from_the_menu_leaves_the_field_once() {
    let elsewhere: [fn(&mut Ui, NodeId); 2] =
        [|ui, it| ui.clear_focus(it), |ui, it| ui.set_disabled(it, true)];
    for go in elsewhere {
        let mut form = hello();
        let it = form.it.id();
        form.keys("Menu");
        form.edit(|ui, _| go(ui, it));
        assert!(!form.shows("Copy"));
        assert_eq!(form.events(), ["FocusLeft"]);
    }
}

#[test]
fn a_password_is_never_cut_or_copied_from_the_menu() {
    let mut form = Form::new(TextInput::password("Field").with_text("sesame"));
    form.keys("Command+A Menu");
    for item in ["Cut", "Copy"] {
        assert!(form.find(item).is_disabled());
        form.click(item);
        form.act(item, Action::Click, None);
    }
    assert_eq!((form.clipboard(), form.widget().text()), (None, "sesame"));
}

#[test]
fn a_read_only_field_offers_only_copying_and_a_long_press_opens_that() {
    let mut form = Form::new(TextInput::new("Field").with_text("hello").read_only());
    form.touch("Field");
    form.play(crate::stage::ms(600));
    form.release();
    assert_eq!(
        ["Copy", "Select all", "Cut", "Paste"].map(|it| form.shows(it)),
        [true, true, false, false]
    );
}

#[test]
fn the_apps_own_menu_takes_its_place() {
    let mut form = Form::new(
        TextInput::new("Field").with_children(ContextMenu::new([MenuItem::new("Own", 1)])),
    );
    form.right_click("Field");
    assert_eq!((form.shows("Own"), form.shows("Paste")), (true, false));
}

#[test]
fn the_menu_does_not_end_an_entry_in_a_number_field_or_a_cell() {
    let mut form = Form::new(NumberInput::new("Size", 10.0..=99.0));
    form.type_text("4");
    form.edit(|ui, _| ui.clipboard().set_text("2"));
    form.keys("Menu");
    form.click("Paste");
    assert_eq!((form.widget().value(), form.events()), (42.0, vec!["Changed"]));

    let mut form =
        Form::new(Table::new("Parts", [Column::new("Part").editable()], [["Bolt"]]).height(150.0));
    form.click("Bolt");
    form.type_text("Nu");
    form.edit(|ui, _| ui.clipboard().set_text("t"));
    form.keys("Menu");
    form.click("Paste");
    form.keys("Enter");
    assert_eq!(form.widget().model()[0], ["Nut"]);
}

#[test]
fn a_search_field_is_cleared_by_pointer_key_and_screen_reader_and_that_can_be_undone() {
    let ways: [fn(&mut Form<TextInput>) -> bool; 3] =
        [|it| it.click("Clear"), |it| it.keys("Escape"), |it| it.act("Clear", Action::Click, None)];
    for clear in ways {
        let mut form = Form::new(TextInput::search("Search").with_text("quake"));
        assert_eq!(form.find("Search").role(), Role::SearchInput);
        clear(&mut form);
        assert_eq!((form.events(), form.widget().text()), (vec!["Changed"], ""));
        assert!(!form.shows("Clear"));
        assert!(!form.keys("Escape"), "with no text, Escape is for a dialog");
        form.keys("Command+Z");
        assert_eq!(form.widget().text(), "quake");
    }
}

#[test]
fn a_press_that_slides_off_the_clear_button_does_nothing() {
    let mut form = Form::new(TextInput::search("Search").with_text("quake"));
    form.drag("Clear", (100.0, 26.0));
    assert_eq!(form.widget().text(), "quake");
    form.change(|field| field.set_read_only(true));
    assert!(!form.shows("Clear"));
}

#[test]
fn the_button_is_pressed_in_three_ways_and_changes_sides() {
    let field = TextInput::search("Search")
        .with_text("a")
        .with_button(FieldButton::new("More", Icon::More));
    let mut form = Form::new(field);
    form.click("More");
    form.keys("Alt+Down");
    form.act("More", Action::Click, None);
    assert_eq!(form.events(), ["Clicked"; 3]);
    let (clear, more) = (form.bounds("Clear"), form.bounds("More"));
    assert_eq!(clear.x1, more.x0);
    form.set_locale("he");
    assert_eq!(
        (form.bounds("More").x0, form.bounds("Clear").x0),
        (360.0 - more.x1, 360.0 - clear.x1)
    );
}
