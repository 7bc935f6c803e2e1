use std::cell::Cell;
use std::rc::Rc;

use temblor::accesskit::Role;

use super::*;

fn filled(color: Color) -> Skin {
    Skin::new().with(part::BUTTON, Look::new().fill(color))
}

#[test]
fn a_nodes_own_look_wins_over_its_class_and_that_over_its_type() {
    let mut screen = show((
        Button::new("Type"),
        Button::new("Class").class("other").class("go"),
        Button::new("Own").class("go").skinned(filled(BLUE)),
    ));
    set_skin(&mut screen, Skin::new().class("go", filled(GREEN)).and(&filled(RED)));
    assert_eq!(["Type", "Class", "Own"].map(|it| face(&screen, it)), [RED, GREEN, BLUE]);
}

#[test]
fn a_look_for_more_flags_wins_whatever_the_order() {
    let mut screen = show((Button::new("Plain"), Button::new("Main").primary()));
    let look = |color| Look::new().fill(color);
    let skin = Skin::new()
        .when(part::BUTTON, PartState::PRIMARY | PartState::PRESSED, look(BLUE))
        .when(part::BUTTON, PartState::PRIMARY, look(GREEN))
        .with(part::BUTTON, look(RED));
    set_skin(&mut screen, skin);
    assert_eq!(["Plain", "Main"].map(|it| face(&screen, it)), [RED, GREEN]);
    screen.press("Main");
    assert_eq!(face(&screen, "Main"), BLUE);
}

#[test]
fn a_class_reaches_a_widgets_own_parts_but_not_its_children() {
    let mut screen = show((
        Dropdown::new("Size", ["Small", "Large"]).class("loud"),
        Panel::column().class("loud").with_children(Button::new("Child")),
    ));
    let loud = filled(RED).with(part::MENU_ITEM, Look::new().fill(GREEN));
    set_skin(&mut screen, Skin::new().class("loud", loud));
    assert_eq!(face(&screen, "Child"), Theme::light().colors.control);
    screen.click("Size");
    screen.play_until_still();
    assert_eq!(face(&screen, "Large"), GREEN);
}

#[test]
fn changing_a_class_lays_the_node_out_again() {
    let mut ui = Ui::new();
    let roomy = Skin::new().with(part::PANEL, Look::new().padding((30.0, 7.0)));
    ui.set_theme(Theme::light().with_skin(Skin::new().class("roomy", roomy)));
    let panel = ui.add(ui.root(), Panel::column().padding(5.0).with_children(Button::new("Go")));
    let mut screen = Harness::new(App::new(ui, ()), (200, 100));
    for (class, corner) in [("roomy", (35.0, 12.0)), ("", (5.0, 5.0))] {
        screen.edit(|ui, _| ui.set_class(panel, class));
        assert_eq!(screen.bounds("Go").origin(), corner.into());
    }
}

#[test]
fn padding_height_and_font_change_what_a_control_measures() {
    let mut screen = show(Panel::row().align(Align::Start).with_children(Button::new("Go")));
    let mut size_under = |look: Look| {
        set_skin(&mut screen, Skin::new().with(part::BUTTON, look));
        screen.bounds("Go").size()
    };
    let bare = size_under(Look::new().padding(0.0).height(0.0));
    assert_eq!(size_under(Look::new().padding((10.0, 20.0))), bare + Size::new(20.0, 40.0));
    assert_eq!(size_under(Look::new().height(70.0)).height, 70.0);
    assert!(size_under(Look::new().padding(0.0).font_size(28.0)).width > 1.8 * bare.width);
}

#[test]
fn a_framed_button_keeps_its_corners_its_behaviour_and_its_role() {
    let clicks = Rc::new(Cell::new(0));
    let counter = Rc::clone(&clicks);
    let frame = Bitmap::from_fn(3, 3, |x, y| match (x == 1, y == 1) {
        (true, true) => BLUE,
        (false, false) => Color::TRANSPARENT,
        _ => GREEN,
    });
    let image = SlicedImage::new(frame, 1.0).zoomed(3.0).pixelated();
    let skin = Skin::new().with(part::BUTTON, Look::new().image(image));
    let mut screen = show(
        Button::new("Go").skinned(skin).when(move |_, _: &Clicked| counter.update(|it| it + 1)),
    );
    let across = [(22, 22), (23, 22), (22, 23), (23, 23)].map(|(x, y)| screen.pixel(x, y));
    assert_eq!(across, [Theme::light().colors.background, GREEN, GREEN, BLUE]);
    screen.click("Go");
    screen.keys("Space");
    assert_eq!((clicks.get(), screen.find("Go").role()), (2, Role::Button));
}

#[test]
fn a_gradient_spans_its_part() {
    let skin = Skin::new()
        .with(part::BUTTON, Look::blank().radius(0.0).fill(Fill::gradient(90.0, [RED, BLUE])));
    let screen = show(Button::new("Go").skinned(skin));
    let [left, right] = [20, 299].map(|x| screen.pixel(x, 22));
    assert!(left.r > 250 && left.b < 5 && right.r < 5 && right.b > 250, "{left} {right}");
}

#[test]
fn a_colour_that_a_widget_is_given_wins_over_a_skin() {
    let mut screen = show((
        Panel::row().card().background(GREEN).height(30.0),
        ProgressBar::new("Full", 1.0).color(GREEN),
        Label::new("Text").font_size(40.0).color(GREEN),
    ));
    let parts = [part::CARD, part::PROGRESS_FILL].into_iter();
    let skin = parts.fold(Skin::new(), |skin, part| skin.with(part, Look::new().fill(RED)));
    set_skin(&mut screen, skin.with(part::LABEL, Look::new().color(RED)));
    assert!(colors_on(&screen).contains(&GREEN) && !colors_on(&screen).contains(&RED));
}

#[test]
fn a_panel_follows_the_pointer_only_under_a_skin_that_asks_for_that() {
    let mut screen = show(Panel::row().card().height(60.0));
    let paints = screen.app().stats().paints;
    screen.hover((100.0, 50.0));
    screen.hover((1.0, 1.0));
    assert_eq!(screen.app().stats().paints, paints);
    set_skin(
        &mut screen,
        Skin::new().when(part::CARD, PartState::HOVERED, Look::new().fill(GREEN)),
    );
    screen.hover((100.0, 50.0));
    screen.play_until_still();
    assert_eq!(screen.pixel(100, 50), GREEN);
}

#[test]
fn a_widget_of_your_own_reads_a_skin_as_the_built_in_ones_do() {
    const LAMP: Part = Part::new("lamp", |_, _| Look::new().fill(RED).height(20.0));
    struct Lamp;
    impl Widget for Lamp {
        fn behavior(&self) -> Behavior {
            Behavior::REACTIVE
        }
        fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
            view.theme().appearance(LAMP, PartState::ANY).size
        }
        fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
            view.appearance(LAMP, view.part_state()).paint(canvas, view.rect());
        }
    }
    let mut screen = show(Lamp);
    assert_eq!(
        [screen.pixel(30, 39), screen.pixel(30, 40)],
        [RED, Theme::light().colors.background]
    );
    let skin = Skin::new().with(LAMP, Look::new().height(50.0));
    set_skin(&mut screen, skin.when_named("lamp", PartState::HOVERED, Look::new().fill(BLUE)));
    screen.hover((30.0, 60.0));
    screen.play_until_still();
    assert_eq!(screen.pixel(30, 69), BLUE);
}

#[test]
fn switching_to_a_skin_that_only_paints_lays_nothing_out() {
    struct Probe(Rc<Cell<u32>>);
    impl Widget for Probe {
        fn behavior(&self) -> Behavior {
            Behavior::SELF_CONTAINED
        }
        fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
            self.0.update(|count| count + 1);
            Size::ZERO
        }
    }
    let measures = Rc::new(Cell::new(0));
    let mut screen = show((Button::new("Go"), Probe(Rc::clone(&measures))));
    measures.set(0);
    set_skin(
        &mut screen,
        filled(RED).with(part::BUTTON, Look::new().radius(12.0).border(3.0, BLUE)),
    );
    assert_eq!((measures.get(), face(&screen, "Go")), (0, RED));
    set_skin(&mut screen, Skin::new().with(part::BUTTON, Look::new().padding(3.0)));
    assert_ne!(measures.get(), 0);
}

#[test]
fn no_two_parts_share_a_name() {
    assert_eq!(
        part::all().map(|part| part.name()).collect::<HashSet<_>>().len(),
        part::all().count()
    );
}
