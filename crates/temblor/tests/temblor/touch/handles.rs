use super::*;

#[test]
fn a_double_tap_selects_a_word_and_its_handles_move_the_ends() {
    for locale in ["en", "he"] {
        let mut ui = Ui::new();
        ui.set_locale(locale.parse().ok());
        let field = TextInput::new("It").with_text("one two three").text_align(TextAlign::Center);
        let field = ui.add(ui.root(), field.margin(40.0));
        let mut screen = Harness::new(App::new(ui, ()), (300, 200));
        let (middle, nodes) =
            (screen.bounds(field).center() - Vec2::new(5.0, 0.0), screen.app().stats().nodes);
        tap(&mut screen, middle - Vec2::new(4.0, 0.0));
        tap(&mut screen, middle + Vec2::new(4.0, 0.0));
        assert_eq!(screen.ui()[field].selection(), 4..7);

        let mut drag = |index: usize, distance: f64| {
            screen.advance(ms(500));
            let place = screen.bounds(screen.ui().parts(field)[index]);
            assert_eq!(place.size(), Size::new(44.0, 44.0));
            let Point { x, y } = place.center();
            swipe(&mut screen, (x, y), (x + distance, y), 200);
            assert_eq!(screen.screenshot(), screen.full_repaint());
            screen.ui()[field].selection()
        };
        assert_eq!(drag(1, 60.0), 4..13);
        assert_eq!(drag(0, -50.0), 0..13);
        assert!(!drag(0, 150.0).is_empty(), "one end stops short of the other");
        assert!(screen.ui().has_focus(field));
        screen.type_text("x");
        assert_eq!(screen.app().stats().nodes, nodes);
        screen.click(middle);
        screen.click(middle);
        assert_eq!(screen.app().stats().nodes, nodes, "a mouse gets no handles");
    }
}
