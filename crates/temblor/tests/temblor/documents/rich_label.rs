use super::*;

fn sentence() -> Label {
    let label = Label::new("Read ").append_link("the terms", "terms").append(" and ", |it| it);
    label.append_link("notes", "notes").append(" ", |it| it).append_icon(Icon::Info, "(info)")
}

#[test]
fn a_link_is_followed_by_mouse_finger_keyboard_and_screen_reader() {
    let (mut screen, _) = show(sentence());
    screen.hover("the terms");
    assert_eq!(cursor(&screen), CursorIcon::Pointer);
    screen.click("the terms");
    screen.touch("notes");
    screen.release();
    screen.click((3.0, 8.0));
    assert_eq!(cursor(&screen), CursorIcon::Default);
    screen.drag("notes", "the terms");
    screen.click("After");
    screen.keys("Tab Enter Tab Enter Left Enter Right Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("After"));
    screen.act("notes", Action::Click, None);
    assert_eq!(screen.state(), &["terms", "notes", "terms", "notes", "terms", "notes"]);
    assert_eq!(screen.find("notes").role(), Role::Link);
    assert!(screen.shows("Read the terms and notes (info)"));
}

#[test]
fn a_drag_selects_in_both_directions_of_layout_and_follows_no_link() {
    for locale in ["en", "he"] {
        let (mut screen, label) = show(sentence().selectable().padding(10.0));
        screen.edit(|ui, _| ui.set_locale(locale.parse().ok()));
        let ([start, _], [_, end]) = (ends_of(&screen, "the terms"), ends_of(&screen, "notes"));
        screen.drag(end, start);
        assert_eq!(copied(&mut screen), "the terms and notes", "{locale}");
        let selection = screen.ui().theme().colors.selection;
        let [inside, outside] = [screen.bounds("notes"), Rect::new(0.0, 0.0, start.x - 2.0, 40.0)];
        assert!(count(&screen, inside, selection) > 100 && count(&screen, outside, selection) == 0);
        screen.click("After");
        assert!(screen.ui()[label].selection().is_empty() && screen.state().is_empty());
    }
}

#[test]
fn clicks_and_keys_select_words_paragraphs_and_all() {
    let label = Label::new("Żółte one\r\ntwo ").append_icon(Icon::Check, "done");
    let (mut screen, label) = show(label.selectable());
    let clicks = [(); 3].map(|()| {
        screen.click((10.0, 8.0));
        screen.ui()[label].selected_text()
    });
    assert_eq!(clicks, ["", "Żółte", "Żółte one"]);
    assert_eq!(cursor(&screen), CursorIcon::Text);
    screen.keys("Shift+Right Ctrl+Shift+Right Shift+Left");
    assert_eq!(copied(&mut screen), "Żółte one\r\ntw");
    screen.keys("Command+A");
    assert_eq!(copied(&mut screen), "Żółte one\r\ntwo done");
    screen.edit(|ui, _| ui[label].set_text("New"));
    assert!(screen.ui()[label].is_selectable() && screen.ui()[label].selection().is_empty());
}

#[test]
fn what_the_user_selects_becomes_the_primary_selection() {
    struct Primary(Option<String>);
    impl temblor::Clipboard for Primary {
        fn text(&mut self) -> Option<String> {
            self.0.clone()
        }
        fn set_text(&mut self, _: &str) -> bool {
            false
        }
        fn has_primary(&self) -> bool {
            true
        }
        fn set_primary_text(&mut self, text: &str) {
            self.0 = Some(text.to_owned());
        }
    }
    let (mut screen, _) = show(sentence().selectable());
    screen.edit(|ui, _| ui.set_clipboard(Primary(None)));
    let [start, end] = ends_of(&screen, "notes");
    screen.drag(start, end);
    assert_eq!(screen.edit(|ui, _| ui.clipboard().text()).as_deref(), Some("notes"));
}

#[test]
fn a_selection_that_reaches_an_ellipsis_takes_the_rest() {
    let text = "A line that is far too long for its label";
    let (mut screen, _) = show(Label::new(text).ellipsis().selectable().width(80.0));
    screen.drag((1.0, 8.0), (200.0, 8.0));
    assert_eq!(copied(&mut screen), text);
}

#[test]
fn highlights_and_backgrounds_lie_under_their_text_and_highlights_need_no_layout() {
    let label = sentence().with_spans([Span::new(19..24).background(ColorRole::Success)]);
    let (mut screen, label) = show(label);
    let (colors, layouts) = (screen.ui().theme().colors, screen.app().stats().layouts);
    screen.edit(|ui, _| ui[label].set_highlights([9..14, 5..10, 900..901]));
    assert_eq!(screen.ui()[label].highlights(), [5..14, 900..901]);
    assert_eq!(screen.app().stats().layouts, layouts);
    for (name, color) in [("the terms", colors.highlight), ("notes", colors.success)] {
        let all = count(&screen, Rect::new(0.0, 0.0, 320.0, 30.0), color);
        assert!(all > 300 && all == count(&screen, screen.bounds(name).inflate(1.0, 1.0), color));
    }
}

#[test]
fn a_background_is_mirrored_with_its_text_and_casts_no_shadow() {
    let red = Color::hex(0xff0000);
    let label = Label::new("Plain ").append("   ", |it| it.background(red)).append("x", |it| it);
    let (mut screen, _) = show(label.text_shadow((0.0, 2.0), Color::BLACK));
    let areas = |screen: &_| {
        [0.0, 260.0].map(|x| count(screen, Rect::new(x, 0.0, x + 60.0, 24.0), red) > 200)
    };
    assert_eq!(areas(&screen), [true, false]);
    screen.edit(|ui, _| ui.set_locale("he".parse().ok()));
    assert_eq!(areas(&screen), [false, true]);
}

#[test]
fn a_bitmap_takes_its_room_in_the_line() {
    let red = Color::hex(0xff0000);
    let label = Label::new("A").append_icon(Bitmap::from_fn(40, 30, |_, _| red), "red");
    let (screen, label) = show(label.append_link("B", "b"));
    let before = Rect { x1: screen.bounds("B").x0 + 1.0, ..screen.bounds(label) };
    assert_eq!(count(&screen, before, red), 40 * 30);
}

#[test]
fn ranges_that_make_no_sense_are_cut_to_the_text() {
    let mut label = Label::new("żółw").selectable();
    let link = |range| TextLink { range, url: String::new() };
    label.set_links([link(3..99), link(1..5), link(50..60)]);
    label.set_pictures([InlinePicture { offset: 1, name: "x".into(), image: Icon::Info.into() }]);
    label.select(3..99);
    assert_eq!((label.links(), label.pictures()), (&[link(0..2), link(2..7)][..], &[][..]));
    assert_eq!(label.selected_text(), "ółw");
    assert!(show(label).0.shows("ółw"));
}

#[test]
fn a_plain_label_takes_no_focus() {
    let (mut screen, _) = show(Label::new("<link=a>Plain</link>"));
    screen.keys("Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("After"));
    assert!(screen.shows("<link=a>Plain</link>"));
}
