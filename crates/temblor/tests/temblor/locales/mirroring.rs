use temblor::prelude::*;
use temblor::testing::Harness;

use super::{locale, show, show_one, switch};
use crate::stage::ms;

const RED: Color = Color::hex(0xff0000);

/// Paints the left quarter of its box red.
fn flag() -> NewNode<Painter> {
    let paint =
        |_: &mut View, canvas: &mut Canvas| canvas.fill(Rect::new(0.0, 0.0, 10.0, 20.0), RED);
    Painter::new("Flag", paint).size(40.0, 20.0)
}

fn is_red(screen: &Harness<()>, x: f64, y: f64) -> bool {
    screen.pixel(x as u32, y as u32) == RED
}

#[test]
fn a_row_starts_at_the_right_with_its_padding_and_margins_swapped() {
    let screen = show("he", |_| {
        let second = Button::new("Second").width(60.0).margin(Insets { x0: 7.0, ..Insets::ZERO });
        let row = Panel::row().gap(5.0).with_children((Button::new("First").width(50.0), second));
        row.padding(Insets { x0: 30.0, ..Insets::ZERO })
    });
    assert_eq!((screen.bounds("First").x1, screen.bounds("Second").x1), (350.0, 288.0));
}

#[test]
fn a_subtree_can_keep_its_direction() {
    let screen = show("ar", |_| {
        let buttons = (Button::new("Back").width(60.0), Button::new("Play"));
        Panel::row().width(200.0).left_to_right().with_children(buttons)
    });
    assert_eq!((screen.bounds("Back").x0, screen.bounds("Play").x0), (180.0, 240.0));
}

#[test]
fn a_painter_and_a_picture_move_but_are_not_flipped() {
    let screen = show("ar", |_| {
        let bitmap = Bitmap::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 255]).unwrap();
        (flag(), Image::new("Picture", bitmap).with_sampling(Sampling::Nearest).size(40.0, 20.0))
    });
    for label in ["Flag", "Picture"] {
        let place = screen.bounds(label);
        assert_eq!(place.x1, 380.0);
        assert!(is_red(&screen, place.x0 + 2.0, place.y0 + 5.0), "{label}");
        assert!(!is_red(&screen, place.x1 - 2.0, place.y0 + 5.0), "{label}");
    }
}

#[test]
fn a_widget_that_does_not_mirror_keeps_its_coordinates_and_its_children_change_sides() {
    struct Sidebar;
    impl Widget for Sidebar {
        fn reserved(&self, _: &Theme) -> Insets {
            Insets { x0: 100.0, ..Insets::ZERO }
        }

        fn paint(&mut self, _: &mut View, canvas: &mut Canvas) {
            canvas.fill(Rect::new(0.0, 0.0, 100.0, 20.0), RED);
        }
    }
    let children = (Button::new("First").width(60.0), Button::new("Rest").grow(1.0));
    let (screen, _) = show_one("ar", Sidebar.flow(Flow::Row).with_children(children));
    assert!(is_red(&screen, 25.0, 25.0));
    assert_eq!((screen.bounds("First").x1, screen.bounds("Rest").x0), (380.0, 120.0));
}

#[test]
fn the_padding_and_corners_of_a_skin_change_sides() {
    for (tag, square_x, round_x) in [("en", 379.0, 20.0), ("he", 20.0, 379.0)] {
        let look = Look::blank().fill(RED).radius((14.0, 0.0, 0.0, 0.0));
        let skin = Skin::new().with(part::BUTTON, look.clone()).with(part::FIELD, look);
        let screen = show(tag, |ui| {
            ui.set_theme(Theme::light().with_skin(skin));
            (Button::new("Button"), TextInput::new("Field"))
        });
        for label in ["Button", "Field"] {
            let top = screen.bounds(label).y0;
            assert!(
                is_red(&screen, square_x, top) && !is_red(&screen, round_x, top),
                "{tag} {label}"
            );
        }
    }
}

#[test]
fn a_slider_grows_towards_the_left() {
    let (mut screen, slider) = show_one("ar", Slider::new("Volume", 0.0..=100.0).with_step(1.0));
    let place = screen.bounds("Volume");
    screen.click((place.x0 + 1.0, place.center().y));
    assert_eq!(screen.ui()[slider].value(), 100.0);
    screen.keys("Right Right Left");
    assert_eq!(screen.ui()[slider].value(), 99.0);
}

#[test]
fn the_left_key_goes_onward_in_tabs_and_opens_a_branch() {
    let pages = ["One", "Two", "Three"].map(|name| Panel::row().named(name));
    let (mut screen, tabs) = show_one("ar", Tabs::new("Pages").with_children(pages));
    screen.keys("Tab Left");
    assert_eq!(screen.ui()[tabs].selected(), 1);

    let (mut screen, section) = show_one("ar", Collapsible::new("More"));
    screen.keys("Tab Left");
    assert!(screen.ui()[section].is_open());
}

#[test]
fn the_arrows_move_the_focus_the_way_that_they_point() {
    let mut screen =
        show("ar", |_| Panel::row().with_children((Button::new("A"), Button::new("B"))));
    screen.keys("Tab Left");
    assert_eq!(screen.focused_label().unwrap(), "B");
}

#[test]
fn a_menu_hangs_from_the_right_and_its_submenu_opens_to_the_left() {
    let recent = MenuItem::submenu("Recent", [MenuItem::new("Notes", 1)]);
    let (mut screen, _) =
        show_one("ar", MenuBar::new("Menus", [MenuItem::submenu("File", [recent])]));
    screen.keys("F10 Left");
    screen.play_until_still();
    assert!((screen.bounds("File").x1 - screen.bounds("Recent").x1).abs() < 8.0);
    assert!(screen.bounds("Notes").x1 <= screen.bounds("Recent").x0);
    screen.keys("Right");
    assert!(!screen.shows("Notes"));
}

#[test]
fn a_context_menu_opens_to_the_left_of_the_pointer_on_any_widget() {
    let menu = || ContextMenu::new([MenuItem::new("Copy", ())]);
    let mut screen = show("ar", |_| {
        (TextInput::new("Field").with_children(menu()), Button::new("Button").with_children(menu()))
    });
    for label in ["Field", "Button"] {
        screen.right_click((300.0, screen.bounds(label).center().y));
        screen.play_until_still();
        assert!((290.0..=300.0).contains(&screen.bounds("Copy").x1), "{label}");
        screen.keys("Escape");
    }
}

#[test]
fn wide_content_starts_at_the_right_and_scrolls_the_way_that_the_wheel_turns() {
    let row = (Button::new("First").width(300.0), Button::new("Last").width(300.0));
    let (mut screen, _) = show_one("ar", ScrollView::new("Strip").horizontal().with_children(row));
    assert_eq!(screen.bounds("First").x1, 380.0);
    screen.scroll("First", (-50.0, 0.0));
    assert_eq!(screen.bounds("First").x1, 430.0);
    assert_eq!(screen.screenshot(), screen.full_repaint());
    screen.keys("Tab Tab");
    assert_eq!(screen.bounds("Last").x0, 20.0);
}

#[test]
fn the_scroll_bar_is_at_the_left() {
    let page = ScrollView::new("Page").height(200.0).with_children(Panel::row().height(2000.0));
    let text = TextInput::multi_line("Text").with_text("line\n".repeat(99)).height(200.0);
    let (mut first, page) = show_one("ar", page);
    let (mut second, text) = show_one("ar", text);
    for (screen, node) in [(&mut first, page.id()), (&mut second, text.id())] {
        screen.edit(|ui, _| ui.set_scroll(node, Vec2::ZERO));
        screen.drag((25.0, 40.0), (25.0, 140.0));
        assert!(screen.ui().scroll(node).y > 500.0);
    }
}

#[test]
fn a_new_screen_slides_in_from_the_left() {
    let (mut screen, stack) =
        show_one("ar", ScreenStack::new().grow(1.0).with_children(Label::new("One")));
    let second = screen.edit(|ui, _| ui.add(stack, Label::new("Two")));
    screen.play(ms(80));
    assert!(screen.ui().window_bounds(second).x0 < 0.0);
    screen.play_until_still();
    assert_eq!(screen.ui().window_bounds(second).x0, 20.0);
}

#[test]
fn a_dragged_thing_stays_beside_the_pointer() {
    let source = DragSource::new("Gem", 1_u8);
    let (mut screen, _) = show_one("ar", Button::new("Take").width(60.0).with_children(source));
    screen.press("Take");
    screen.hover((300.0, 150.0));
    assert_eq!(screen.bounds("Gem").x1, 288.0);
}

#[test]
fn resizing_and_changing_direction_repaint_all_that_they_move() {
    let mut screen =
        show("en", |_| (Checkbox::new("Tick").checked(), flag(), TextInput::new("Name")));
    let before = screen.screenshot();
    switch(&mut screen, "he");
    screen.resize((500, 300));
    assert_eq!(screen.screenshot(), screen.full_repaint());
    assert!(is_red(&screen, 442.0, screen.bounds("Flag").y0 + 5.0));
    screen.resize((400, 300));
    screen.edit(|ui, _| ui.set_locale(locale("en")));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn only_an_icon_that_has_a_direction_is_turned_round() {
    let draw = |tag, icon: &Icon| {
        let (screen, _) = show_one(tag, IconButton::new("Icon", icon.clone()));
        Vec::from_iter(
            (20..52).flat_map(|y| (180..220).map(move |x| (x, y))).map(|(x, y)| screen.pixel(x, y)),
        )
    };
    for icon in [Icon::Check, Icon::Play, Icon::Search] {
        assert_eq!(draw("en", &icon), draw("he", &icon));
    }
    for icon in [Icon::ArrowLeft, Icon::Undo, Icon::Play.directional()] {
        assert_ne!(draw("en", &icon), draw("he", &icon));
    }
}

#[test]
fn a_long_list_paints_what_is_in_view() {
    let flags = Vec::from_iter((0..600).map(|_| Panel::row().background(RED).size(20.0, 20.0)));
    let (mut screen, strip) =
        show_one("ar", ScrollView::new("Strip").horizontal().with_children(flags));
    for offset in [0.0, 5000.0] {
        screen.edit(|ui, _| ui.set_scroll(strip, Vec2::new(offset, 0.0)));
        assert!(is_red(&screen, 22.0, 22.0) && is_red(&screen, 378.0, 22.0));
    }
}

#[test]
fn a_scroll_bar_takes_a_press_on_the_very_edge_of_the_window() {
    let mut ui = Ui::new();
    ui.set_locale(locale("ar"));
    let page = ScrollView::new("Page").grow(1.0).with_children(Panel::row().height(2000.0));
    let page = ui.add(ui.root(), page);
    let mut screen = Harness::new(App::new(ui, ()), (400, 300));
    screen.click((0.0, 250.0));
    assert!(screen.ui().scroll(page).y > 1000.0);
}
