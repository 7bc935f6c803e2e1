use super::*;

/// Whether a change has had anything laid out, and whether it has had anything painted.
fn work(screen: &mut Harness<()>, change: impl FnOnce(&mut Ui)) -> (bool, bool) {
    let before = screen.app().stats();
    screen.edit(|ui, _| change(ui));
    let after = screen.app().stats();
    assert!(screen.screenshot() == screen.full_repaint(), "the picture is out of date");
    (after.layouts > before.layouts, after.paints > before.paints)
}

const NOTHING: (bool, bool) = (false, false);
const PAINT: (bool, bool) = (false, true);
const LAYOUT: (bool, bool) = (true, true);

fn showing<W: Widget>(widget: W) -> (Harness<()>, Handle<W>) {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row().align(Align::Start));
    let handle = ui.add(row, widget);
    (show(ui), handle)
}

#[test]
fn a_colour_asks_for_no_layout_and_an_equal_value_for_nothing() {
    let (mut screen, label) = showing(Label::new("Hi"));
    assert_eq!(work(&mut screen, |ui| ui[label].set_color(ColorRole::Danger)), PAINT);
    assert_eq!(work(&mut screen, |ui| ui[label].set_color(ColorRole::Danger)), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[label].set_text("Hi")), NOTHING);
    assert_eq!(work(&mut screen, |ui| _ = &mut ui[label]), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[label].set_text("Hello")), LAYOUT);
    assert!(screen.shows("Hello"));
}

#[test]
fn a_label_finds_out_what_was_changed_in_its_look() {
    let (mut screen, label) = showing(Label::new("Hi"));
    assert_eq!(work(&mut screen, |ui| _ = ui[label].look_mut()), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[label].look_mut().color = Color::WHITE.into()), PAINT);
    assert_eq!(work(&mut screen, |ui| ui[label].look_mut().font_size = Some(30.0)), LAYOUT);
}

#[test]
fn a_widget_that_is_assigned_over_another_is_laid_out() {
    let (mut screen, first) = showing(Label::new("First"));
    let second = screen.edit(|ui, _| ui.add(ui.root(), Label::new("Second and longer")));
    let rotate = |ui: &mut Ui| ui[first] = std::mem::replace(&mut ui[second], Label::new("Third"));
    let narrow = screen.ui().bounds(first).width();
    assert_eq!(work(&mut screen, rotate), LAYOUT);
    assert_eq!(screen.labels(), ["Second and longer", "Third"]);
    assert!(screen.ui().bounds(first).width() > narrow);
}

#[test]
fn borrowing_a_control_a_picture_or_a_decorator_asks_for_nothing() {
    fn check<W: Widget>(widget: W) {
        let (mut screen, handle) = showing(widget);
        let done = work(&mut screen, |ui| _ = &mut ui[handle]);
        assert_eq!(done, NOTHING, "{}", std::any::type_name::<W>());
    }
    let bitmap = Bitmap::from_fn(8, 8, |_, _| Color::BLACK);
    check(Button::new("Go"));
    check(IconButton::new("Go", Icon::Play));
    check(Link::new("Go"));
    check(Checkbox::new("On"));
    check(Switch::new("On"));
    check(RadioGroup::new("Size", ["Small", "Large"]));
    check(NumberInput::new("Count", 0.0..=9.0));
    check(ProgressBar::new("Done", 0.5));
    check(Panel::row().card());
    check(Separator::new());
    check(Image::new("", bitmap.clone()));
    check(NineSlice::new(bitmap, 2.0));
    check(Painter::new("", |_, _| {}));
    check(UIShaker::new());
}

#[test]
fn the_builders_of_decorators_work_after_a_handler() {
    let (mut ui, second) = (Ui::new(), std::time::Duration::from_secs(1));
    let shaker = UIShaker::new().when(|_, _: &Finished| {}).amplitude(3.0, 4.0).duration(second);
    let shaker = ui.add(ui.root(), shaker);
    let flash =
        ui.add(ui.root(), Flash::new().when(|_, _: &Finished| {}).strength(1.0).delay(second));
    assert_eq!((ui[shaker].own_amplitude_y(), ui[shaker].own_duration()), (4.0, second));
    assert_eq!((ui[flash].settings().effect.strength, ui[flash].own_delay()), (1.0, second));
}

#[test]
fn builders_work_in_any_order() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("x").width(9.0).primary().height(7.0));
    let dial = ui.add(ui.root(), Dial::default().width(9.0).with_level(0.5).locked().halved());
    assert_eq!(ui[button].kind(), ButtonKind::Primary);
    assert_eq!((ui[dial].level(), ui[dial].is_locked()), (0.25, true));
    assert_eq!(show(ui).ui().bounds(button).size(), Size::new(9.0, 7.0));
}

#[derive(Default)]
struct Dial {
    level: f64,
    locked: bool,
    unit: Option<String>,
    changes: Changes,
}

#[properties]
impl Dial {
    /// How far it is turned.
    #[property(paint)]
    fn level(&self) -> f64;

    fn set_level(&mut self, level: f64) {
        if level.is_nan() {
            return;
        }
        self.level = level.clamp(0.0, 1.0);
    }

    /// Whether it ignores presses.
    #[property(nothing)]
    fn is_locked(&self) -> bool;

    /// What screen readers say after the number.
    #[property(description)]
    fn unit(&self) -> Option<&str>;

    fn halved(self) -> Self {
        let half = self.level / 2.0;
        self.with_level(half)
    }
}

impl Widget for Dial {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
    }

    fn event(&mut self, _: &mut Context, event: &Event) {
        if matches!(event, Event::Activate) && !self.locked {
            self.set_level(self.level + 0.5);
        }
    }

    fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
        Size::new(40.0, 40.0)
    }

    fn paint(&mut self, _: &mut View, canvas: &mut Canvas) {
        canvas.fill(Rect::new(0.0, 0.0, 40.0 * self.level, 40.0), Color::BLACK);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(temblor::accesskit::Role::Button);
        description.set_label(format!("{}{}", self.level, self.unit().unwrap_or_default()));
    }
}

#[test]
fn a_setter_of_ones_own_invalidates_only_if_the_value_has_changed() {
    let (mut screen, dial) = showing(Dial::default());
    assert_eq!(work(&mut screen, |ui| ui[dial].set_level(7.0)), PAINT);
    assert_eq!(work(&mut screen, |ui| ui[dial].set_level(8.0)), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[dial].set_level(f64::NAN)), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[dial].set_locked(true)), NOTHING);
    assert_eq!(work(&mut screen, |ui| ui[dial].set_unit(" bar".to_owned())), NOTHING);
    assert!(screen.shows("1 bar"));
}

#[test]
fn a_setter_that_a_widget_calls_in_its_own_event_shows() {
    let (mut screen, dial) = showing(Dial::default());
    screen.edit(|ui, _| ui.focus(dial));
    screen.keys("Enter");
    assert_ne!(screen.pixel(30, 20), Color::BLACK);
    screen.keys("Enter");
    assert_eq!(screen.pixel(30, 20), Color::BLACK);
}

#[test]
fn a_widget_that_keeps_no_changes_is_laid_out_after_any_mutable_borrow() {
    struct Square(f64);
    impl Widget for Square {
        fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
            Size::new(self.0, self.0)
        }
    }
    let (mut screen, square) = showing(Square(10.0));
    assert_eq!(work(&mut screen, |ui| ui[square].0 = 20.0), LAYOUT);
    assert_eq!(screen.ui().bounds(square).width(), 20.0);
}
