use temblor::accesskit::Action;

use super::*;

fn start(
    field: impl IntoNode<Widget = TextInput>,
    keyboard: ScreenKeyboard,
) -> (Harness<()>, Handle<TextInput>) {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().grow(1.0).padding(10.0).justify(Justify::End));
    let field = ui.add(page, field);
    ui.add(
        page,
        Button::new("Next").when_with_handle(|ui, it, _: &Clicked| ui[it].set_text("Pressed")),
    );
    ui.add(ui.root(), keyboard);
    let mut screen = Harness::new(App::new(ui, ()), (500, 600));
    taps(&mut screen, "It");
    (screen, field)
}

/// Taps each of the targets that commas part.
fn taps(screen: &mut Harness<()>, targets: &str) {
    for target in targets.split(", ") {
        tap(screen, target);
        screen.advance(ms(500));
    }
}

#[test]
fn it_types_into_a_touched_field_which_keeps_the_focus_and_stays_in_view() {
    let (mut screen, field) = start(TextInput::new("It"), ScreenKeyboard::new());
    taps(
        &mut screen,
        "Shift, A, d, x, Backspace, a, Space, Digits and symbols, 7, More symbols, %, Letters",
    );
    tap(&mut screen, "Shift");
    taps(&mut screen, "Shift, O, K");
    assert_eq!(screen.ui()[field].text(), "Ada 7%OK");
    assert!(screen.ui().has_focus(field) && screen.ui().last_device() == InputDevice::Touch);
    assert!(screen.bounds("Next").y1 <= screen.bounds("Keyboard").y0);
    assert_eq!(screen.screenshot(), screen.full_repaint());
    screen.act("Q", Action::Click, None);
    assert_eq!(screen.ui()[field].text(), "Ada 7%OKQ");

    taps(&mut screen, "Hide the keyboard");
    assert!(!screen.shows("Keyboard") && screen.ui().has_focus(field));
    assert_eq!(screen.bounds("Next").y1, 590.0);
    screen.click("It");
    assert!(!screen.shows("Keyboard"), "a mouse does not bring it up");
}

#[test]
fn it_stays_until_the_press_that_took_the_focus_is_over() {
    let (mut screen, _) = start(TextInput::new("It"), ScreenKeyboard::new());
    screen.finger(0).touch("Next");
    screen.play(ms(100));
    screen.finger(0).lift();
    screen.play_until_still();
    assert!(screen.shows("Pressed") && !screen.shows("Keyboard"));
}

#[test]
fn a_long_press_offers_accents_backspace_repeats_and_overlapping_fingers_keep_their_order() {
    let (mut screen, field) = start(TextInput::new("It"), ScreenKeyboard::new());
    for (key, across) in [("e", 0.0), ("e", 1.0), ("o", -1.0)] {
        let place = screen.bounds(key);
        screen.finger(0).touch(key);
        screen.advance(ms(600));
        screen.finger(0).slide(place.center() + Vec2::new(across * place.width(), -place.height()));
        screen.finger(0).lift();
    }
    screen.finger(0).touch("a");
    screen.finger(1).touch("b");
    screen.finger(1).lift();
    screen.finger(0).lift();
    screen.finger(0).touch("c");
    screen.finger(0).cancel();
    assert_eq!(screen.ui()[field].text(), "éèòab");
    screen.finger(0).touch("Backspace");
    screen.play(ms(560));
    screen.finger(0).lift();
    assert_eq!(screen.ui()[field].text(), "éèò");
}

#[test]
fn the_field_chooses_the_keys_and_each_is_44_pixels_each_way() {
    let kinds = [
        (KeyboardKind::Text, "ru", "ж, Next language, q", "жq"),
        (KeyboardKind::Text, "ar", "س, ل", "سل"),
        (KeyboardKind::Text, "de", "ü, ß", "üß"),
        (KeyboardKind::Text, "fr", "a, z", "az"),
        (KeyboardKind::Email, "ru", "a, @, b, .", "a@b."),
        (KeyboardKind::Number, "de", "-, 1, ,, 5", "-1,5"),
        (KeyboardKind::Pin, "ar", "1, 0", "10"),
    ];
    for (kind, locale, keys, text) in kinds {
        let field = TextInput::new("It").with_keyboard(kind).locale(locale.parse().unwrap());
        let (mut screen, field) = start(field, ScreenKeyboard::new());
        for key in screen.find("Keyboard").children() {
            let size = key.bounding_box().unwrap().size();
            assert!(
                size.width >= 44.0 && size.height >= 44.0,
                "{:?} in {locale} is {size:?}",
                key.label()
            );
        }
        taps(&mut screen, keys);
        assert_eq!(screen.ui()[field].text(), text);
    }
}

#[test]
fn a_language_is_data_and_the_next_visitor_starts_in_the_first() {
    let greek = KeyboardLanguage::new("el", "Ελληνικά", "αά β\nγ δ");
    let (mut screen, field) = start(
        TextInput::new("It"),
        ScreenKeyboard::new().with_languages(["xx", "de"]).with_language(greek),
    );
    taps(&mut screen, "ö, Next language, Shift, Δ");
    assert_eq!(screen.ui()[field].text(), "öΔ");
    screen.edit(|ui, _| ui.forget_visitor());
    assert!(!screen.shows("Keyboard"));
    taps(&mut screen, "It, ä");
    assert_eq!(screen.ui()[field].text(), "ä");
}

#[test]
fn nothing_shows_which_key_of_a_secret_is_pressed() {
    let fields = [
        (TextInput::new("It"), "g", true),
        (TextInput::password("It"), "g", false),
        (TextInput::new("It").with_keyboard(KeyboardKind::Pin), "5", false),
    ];
    for (field, key, shows) in fields {
        let (mut screen, _) = start(field, ScreenKeyboard::new());
        let before = screen.screenshot();
        screen.finger(0).touch(key);
        assert_eq!(screen.screenshot() != before, shows);
    }
}

#[test]
fn it_works_under_a_dialog_and_leaves_suggestions_open() {
    let mut ui = Ui::new();
    let (city, is_open) = (ui.signal(String::new()), ui.signal(false));
    let field = TextInput::new("It").two_way(city).with_children(Completion::new(["oslo"]));
    let open = Button::new("Open").when(move |ui, _: &Clicked| ui[is_open] = true);
    let dialog = Dialog::new("Where").two_way(is_open).with_children(field);
    ui.add_children(ui.root(), (ScreenKeyboard::new(), open, dialog));
    let mut screen = Harness::new(App::new(ui, ()), (500, 500));
    taps(&mut screen, "Open, o, s");
    assert!(screen.bounds("It").y1 <= screen.bounds("Keyboard").y0);
    taps(&mut screen, "oslo");
    assert_eq!(screen.ui()[city], "oslo");
}

#[test]
fn a_field_far_down_a_form_is_scrolled_into_view() {
    let mut ui = Ui::new();
    let form = ScrollView::new("Form")
        .grow(1.0)
        .with_children((Panel::row().height(440.0), NumberInput::new("It", 0.0..=99.0)));
    ui.add_children(ui.root(), (form, ScreenKeyboard::new()));
    let mut screen = Harness::new(App::new(ui, ()), (500, 500));
    taps(&mut screen, "It");
    screen.advance(ms(1000));
    assert!(screen.bounds("It").y1 <= screen.bounds("Keyboard").y0);
    assert!(screen.shows("7") && !screen.shows("q"));
}

#[test]
fn the_picture_in_the_manual_is_up_to_date() {
    let mut ui = Ui::new();
    ui.set_theme(Theme::light().with_density(Density::Touch));
    let field = TextInput::new("It").with_text("Caf").margin(12.0);
    ui.add_children(ui.root(), (field, ScreenKeyboard::new().with_languages(["en", "fr"])));
    let mut screen = Harness::new(App::new(ui, ()), (500, 380));
    taps(&mut screen, "It");
    screen.finger(0).touch("e");
    screen.advance(ms(600));
    screen.assert_snapshot("../../docs/pictures/screen-keyboard.png");
}

#[test]
fn the_app_can_take_it_down() {
    let (mut screen, _) = start(TextInput::new("It"), ScreenKeyboard::new());
    let ui = screen.ui();
    let keyboard = ui.children(ui.root()).iter().find_map(|&it| ui.downcast::<ScreenKeyboard>(it));
    let keyboard = keyboard.unwrap();
    assert!(ui[keyboard].is_up());
    screen.edit(|ui, _| ui[keyboard].hide());
    assert!(!screen.ui()[keyboard].is_up() && !screen.shows("Keyboard"));
}
