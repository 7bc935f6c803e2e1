use super::*;

fn combo() -> Form<ComboBox> {
    Form::new(ComboBox::new("Fruit", FRUIT).with_selected(4))
}

#[test]
fn a_combo_box_picks_by_key_pointer_and_screen_reader() {
    let mut form = combo();
    form.type_text("pine");
    assert_eq!((form.widget().value(), form.listed()), (Some("Banana"), vec!["Pineapple".into()]));
    form.keys("Enter");
    assert_eq!((form.widget().selected(), form.text_of("Fruit")), (Some(1), "Pineapple".into()));
    form.keys("Down Down Enter");
    assert_eq!(form.widget().value(), Some("Crab apple"));
    form.click("Fruit");
    assert_eq!(form.find("Crab apple").is_selected(), Some(true));
    form.click("Cherry");
    assert_eq!(form.widget().value(), Some("Cherry"));
    form.act("Fruit", Action::Expand, None);
    form.act("Apple", Action::Click, None);
    assert_eq!(form.widget().value(), Some("Apple"));
    form.keys("Tab");
    form.set_value("Fruit", "banana");
    assert_eq!((form.events(), form.text_of("Fruit")), (vec!["Changed"; 5], "Banana".into()));
}

#[test]
fn its_button_opens_and_closes_the_list() {
    let mut form = combo();
    form.click("Show the options");
    assert_eq!(form.listed(), FRUIT);
    form.click("Show the options");
    assert_eq!(form.listed(), [""; 0]);
}

#[test]
fn text_that_is_no_option_stays_on_enter_and_goes_on_leaving() {
    let mut form = combo();
    form.type_text("kiwi");
    assert!(form.shows("No matches"));
    form.keys("Enter");
    assert_eq!((form.events(), form.text_of("Fruit")), (vec!["Rejected"], "kiwi".into()));
    form.keys("Tab");
    assert_eq!((form.events(), form.text_of("Fruit")), (vec!["Rejected"], "Banana".into()));
    assert_eq!(form.find("Fruit").description().unwrap(), "Choose one of the options");
}

#[test]
fn escape_closes_the_list_and_then_drops_the_text_and_no_text_selects_nothing() {
    let mut form = combo();
    form.type_text("ch");
    form.keys("Escape Escape");
    assert_eq!((form.events(), form.text_of("Fruit")), (vec![], "Banana".into()));
    form.keys("Command+A");
    form.type_text("c");
    form.keys("Backspace Enter");
    assert_eq!((form.events(), form.widget().selected()), (vec!["Changed", "Submitted"], None));
}

#[test]
fn a_combo_box_keeps_its_text_among_new_options_and_lists_only_those_in_view() {
    let mut form = combo();
    form.change(|it| it.set_options((0..50_000).map(|it| it.to_string()).chain(["Banana".into()])));
    assert_eq!(form.widget().selected(), Some(50_000));
    form.keys("Down");
    assert!(form.listed().len() <= 10 && form.listed().ends_with(&["Banana".into()]));
    form.type_text("4999");
    assert_eq!(form.listed()[..2], ["4999", "49990"]);
}

fn chips() -> (Form<MultiSelect>, Signal<Vec<String>>) {
    let mut chosen = None;
    let form = Form::built(|ui| {
        MultiSelect::new("Fruit", FRUIT)
            .two_way(*chosen.insert(ui.signal(vec!["Cherry".to_owned()])))
    });
    (form, chosen.unwrap())
}

#[test]
fn chips_are_added_and_removed_by_keyboard() {
    let (mut form, chosen) = chips();
    form.type_text("ban");
    form.keys("Enter");
    assert_eq!((form.text_of("Fruit"), form.listed().len()), (String::new(), 6));
    form.keys("Up Enter");
    assert_eq!(form.ui()[chosen], ["Cherry", "Banana", "Açaí"]);
    form.keys("Down Enter Escape Backspace");
    assert_eq!(form.ui()[chosen], ["Cherry"]);
    assert_eq!(form.announcements().last().unwrap(), "Removed Açaí");
    assert_eq!(form.events(), ["Changed"; 4]);
}

#[test]
fn chips_are_added_and_removed_by_pointer_and_screen_reader() {
    let (mut form, chosen) = chips();
    form.click((336.0, 26.0));
    form.click("Apple");
    form.act("Banana", Action::Click, None);
    form.click("Remove Cherry");
    assert_eq!(form.ui()[chosen], ["Apple", "Banana"]);
    form.act("Remove Apple", Action::Click, None);
    assert_eq!(form.find("Fruit").description().unwrap(), "Banana");
    form.click((336.0, 26.0));
    assert_eq!(form.listed(), [""; 0]);
}

#[test]
fn chips_follow_their_signal_wrap_and_mirror() {
    let (mut form, chosen) = chips();
    assert_eq!(form.bounds(form.it).height(), Theme::light().control_height);
    form.press("Remove Cherry");
    let long = "long ".repeat(40);
    form.edit(|ui, _| ui[chosen] = ["Cherry", "Kiwi", &long].map(String::from).into());
    form.release();
    assert_eq!(form.ui()[chosen], ["Kiwi", &long]);
    let (kiwi, last) = (form.bounds("Remove Kiwi"), form.bounds(&*format!("Remove {long}")));
    assert!(
        last.y0 > kiwi.y1 && last.x1 < form.bounds(form.it).x1 && form.bounds(form.it).x1 == 350.0
    );
    form.set_locale("he");
    assert_eq!(form.bounds("Remove Kiwi").x0, 360.0 - kiwi.x1);
}

#[test]
fn only_an_open_ended_choice_takes_other_texts() {
    let (mut form, chosen) = chips();
    form.type_text("kiwi");
    form.keys("Enter Tab");
    assert_eq!((form.events(), form.text_of("Fruit")), (vec!["Rejected"], String::new()));
    form.change(|it| it.set_open_ended(true));
    form.keys("Shift+Tab");
    form.type_text("app");
    form.keys("Enter");
    form.type_text("banana ");
    form.keys("Tab");
    assert_eq!(form.ui()[chosen], ["Cherry", "app", "Banana"]);
}

#[test]
fn chips_can_be_tied_to_indices() {
    let mut chosen = None;
    let mut form = Form::built(|ui| {
        MultiSelect::new("Fruit", FRUIT).two_way(*chosen.insert(ui.signal(vec![5_usize, 0])))
    });
    form.click("Remove Cherry");
    assert_eq!(form.ui()[chosen.unwrap()], [0]);
}

#[test]
fn a_gamepad_opens_each_control_picks_and_moves_on() {
    use PadButton::{Accept, Back, Down, Right};
    fn moves_on<W: Widget>(mut form: Form<W>, buttons: &[PadButton]) -> Form<W> {
        form.pad(buttons.iter().copied().chain([Down]));
        assert_eq!(form.focused_label().unwrap(), "Next");
        form
    }
    let picks = [Accept, Down, Accept];
    assert_eq!(moves_on(combo(), &picks).widget().value(), Some("Cherry"));
    assert_eq!(
        moves_on(chips().0, &[Accept, Down, Accept, Back]).widget().selected(),
        ["Cherry", "Apple"]
    );
    assert_eq!(
        moves_on(Form::new(TimePicker::new("Time")), &picks).widget().value(),
        TimeOfDay::new(0, 0)
    );
    let day = Form::new(DatePicker::new("Day").with_today(date("2027-01-31")));
    assert_eq!(
        moves_on(day, &[Accept, Right, Down, Accept]).widget().value(),
        Some(date("2027-02-08"))
    );
}
