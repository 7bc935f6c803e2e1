//! Presses, typing and the focus in rows of widgets.

use temblor::prelude::*;
use temblor::testing::Harness;

/// The name and note of each record.
#[derive(Default)]
struct Notes(Vec<(String, String)>);

type Screen = Harness<Vec<String>>;

/// Each row has a field that saves as the focus leaves it, and a button that deletes. The state
/// lists the texts that were given up.
fn notes(count: usize, has_keys: bool) -> (Screen, Handle<VirtualList>) {
    let mut ui = Ui::new();
    ui.data_mut::<Notes>().0 = (0..count).map(|row| (format!("r{row}"), String::new())).collect();
    let build = |ui: &mut Ui, row| {
        let field = ui.add(row, TextInput::new("").width(100.0));
        ui.on(field, move |ui, _: &FocusLeft| {
            if let Some(row) = VirtualList::row_of(ui, field) {
                ui.data_mut::<Notes>().0[row].1 = ui[field].text().into();
            }
        });
        let delete = ui.add(row, Button::new(""));
        ui.on(delete, move |ui, _: &Clicked| {
            let row = VirtualList::row_of(ui, delete).unwrap();
            let list = ui.lineage(delete).find_map(|id| ui.downcast(id)).unwrap();
            change(ui, list, |notes| _ = notes.remove(row));
        });
        (field, delete)
    };
    let bind = |ui: &mut Ui, &(field, delete): &(Handle<TextInput>, Handle<Button>), row: usize| {
        let (name, note) = ui.data_mut::<Notes>().0[row].clone();
        ui[field].settings_mut().label = format!("Note {name}");
        ui[field].set_text(note);
        ui[delete].set_text(format!("Delete {name}"));
    };
    let mut list = VirtualList::of_widgets("Notes", count, build, bind).with_row_height(40.0);
    if has_keys {
        list = list.with_keys_in_ui(|ui, row| RowKey::of(&ui.data::<Notes>().unwrap().0[row].0));
    }
    let list = ui.add(ui.root(), list.height(202.0));
    ui.add(ui.root(), Button::new("After"));
    let mut app = App::new(ui, Vec::new());
    app.on(list, |_, texts, lost: &EditAbandoned| texts.push(lost.text.clone()));
    (Harness::new(app, (300, 260)), list)
}

fn change(ui: &mut Ui, list: Handle<VirtualList>, change: impl FnOnce(&mut Vec<(String, String)>)) {
    let Notes(notes) = ui.data_mut();
    change(notes);
    let count = notes.len();
    ui[list].set_row_count(count);
}

fn insert_on_top(screen: &mut Screen, list: Handle<VirtualList>) {
    screen.edit(|ui, _| change(ui, list, |notes| notes.insert(0, ("new".into(), String::new()))));
}

fn written(screen: &Screen) -> Vec<String> {
    let notes = screen.ui().data::<Notes>().unwrap().0.iter();
    notes
        .filter(|(_, note)| !note.is_empty())
        .map(|(name, note)| format!("{name}: {note}"))
        .collect()
}

#[test]
fn a_press_never_reaches_a_record_that_came_under_it() {
    for has_keys in [true, false] {
        let (mut screen, list) = notes(3, has_keys);
        screen.press("Delete r1");
        insert_on_top(&mut screen, list);
        screen.release();
        assert_eq!(screen.ui()[list].row_count(), 4);
    }
}

#[test]
fn a_press_lasts_through_a_change_that_leaves_its_record_under_it() {
    let (mut screen, list) = notes(50, true);
    screen.scroll(list, (0.0, 400.0));
    screen.press("Delete r11");
    insert_on_top(&mut screen, list);
    screen.release();
    assert!(!screen.shows("Delete r11") && screen.shows("Delete r10"));

    let (mut screen, list) = notes(3, false);
    screen.press("Delete r1");
    screen.edit(|ui, _| ui[list].refresh());
    screen.release();
    assert!(!screen.shows("Delete r1"));
}

#[test]
fn text_in_a_row_that_scrolls_away_is_saved_to_its_own_record() {
    for (has_keys, elsewhere) in [(true, "After"), (false, "After"), (false, "Note r126")] {
        let (mut screen, list) = notes(1_000, has_keys);
        screen.click("Note r1");
        screen.type_text("milk");
        screen.scroll((280.0, 100.0), (0.0, 5_000.0));
        assert_eq!(screen.ui()[list].visible_rows().start, 125);
        screen.click(elsewhere);
        assert_eq!(written(&screen), ["r1: milk"]);
    }
}

#[test]
fn typing_goes_on_in_its_own_record_while_others_come() {
    for has_keys in [true, false] {
        let (mut screen, list) = notes(9, has_keys);
        screen.click("Note r1");
        screen.type_text("mi");
        insert_on_top(&mut screen, list);
        screen.type_text("l");
        screen.edit(|ui, _| ui[list].refresh());
        screen.type_text("k");
        screen.click("After");
        assert_eq!(written(&screen), ["r1: milk"]);
    }
}

#[test]
fn text_whose_record_goes_is_reported_and_reaches_no_other() {
    for has_keys in [true, false] {
        let (mut screen, list) = notes(9, has_keys);
        screen.click("Note r1");
        screen.type_text("mi");
        screen.edit(|ui, _| change(ui, list, |notes| _ = notes.remove(1)));
        assert!(screen.ui().has_focus(list));
        screen.type_text("lk");
        screen.click("After");
        assert_eq!((written(&screen), screen.state().clone()), (vec![], vec!["mi".into()]));
    }
}

#[test]
fn the_same_control_of_the_next_row_inherits_the_focus() {
    for has_keys in [true, false] {
        let (mut screen, list) = notes(3, has_keys);
        screen.click("Delete r1");
        assert_eq!(screen.focused_label().as_deref(), Some("Delete r2"));
        screen.keys("Enter");
        assert_eq!(screen.focused_label().as_deref(), Some("Delete r0"));
        screen.keys("Enter");
        assert!(screen.ui().has_focus(list));
    }
}

#[test]
fn tab_passes_through_one_row_and_the_arrows_change_rows() {
    let (mut screen, _) = notes(200_000, false);
    let path = [
        ("Tab Tab", "Note r0"),
        ("Tab", "Delete r0"),
        ("Down Down", "Delete r2"),
        ("End", "Delete r199999"),
        ("Tab", "After"),
        ("Shift+Tab Shift+Tab Up", "Note r199998"),
    ];
    for (keys, label) in path {
        screen.keys(keys);
        assert_eq!(screen.focused_label().as_deref(), Some(label), "after {keys}");
    }
}

#[test]
fn a_number_that_is_being_typed_lasts_through_a_refresh() {
    let build = |ui: &mut Ui, row| ui.add(row, NumberInput::new("Count", 0.0..=99.0));
    let bind = |ui: &mut Ui, &count: &Handle<NumberInput>, _| ui[count].set_value(7.0);
    let mut ui = Ui::new();
    let list = VirtualList::of_widgets("Stock", 1, build, bind).with_keys(|row| row);
    let list = ui.add(ui.root(), list.with_row_height(40.0));
    let mut screen = Harness::new(App::new(ui, ()), (300, 260));
    screen.keys("Tab Tab Ctrl+A");
    screen.type_text("4");
    screen.edit(|ui, _| ui[list].refresh());
    screen.type_text("2");
    let field = screen.ui().downcast::<TextInput>(screen.ui().focused(list).unwrap()).unwrap();
    assert_eq!(screen.ui()[field].text(), "42");
}

#[test]
fn submitted_text_gives_way_to_the_apps_answer_but_not_to_a_later_refresh() {
    for (answers, shown) in [(true, "saved"), (false, "typed")] {
        let mut ui = Ui::new();
        let field = ui.reserve::<TextInput>();
        let build = move |ui: &mut Ui, row| _ = ui.add(row, TextInput::new("Note").known_as(field));
        let bind = move |ui: &mut Ui, _: &(), _| ui[field].set_text("saved");
        let list = VirtualList::of_widgets("Notes", 1, build, bind).with_keys(|row| row);
        let list = ui.add(ui.root(), list);
        if answers {
            ui.on_within(list, move |ui, _: &Submitted| ui[list].refresh());
        }
        let mut screen = Harness::new(App::new(ui, ()), (240, 240));
        screen.edit(|ui, _| ui.focus(field));
        screen.keys("Command+A");
        screen.type_text("typed");
        screen.keys("Enter");
        screen.edit(|ui, _| ui[list].refresh());
        assert_eq!(screen.ui()[field].text(), shown);
    }
}
