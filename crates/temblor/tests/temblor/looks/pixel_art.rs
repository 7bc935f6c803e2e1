use temblor::{Display, Input, PointerKind, Surface};

use super::*;

fn pixel_art(grid: PixelGrid, scale: f64, content: impl Children) -> Harness<()> {
    let mut ui = Ui::build(|_| Panel::column().padding(10.0).gap(4.0).with_children(content));
    ui.set_theme(temblor::pixel::theme());
    ui.set_pixel_grid(grid);
    Harness::scaled(App::new(ui, ()), (322, 241), scale)
}

fn controls() -> impl Children {
    (
        Button::new("Go").with_icon(Icon::Search),
        TextInput::new("Name"),
        Checkbox::new("Añadir").checked(),
    )
}

#[track_caller]
fn assert_blocks_of(factor: u32, screen: &Harness<()>) {
    let Display { width, height, .. } = screen.display();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        assert_eq!(screen.pixel(x, y), screen.pixel(x - x % factor, y - y % factor), "({x}, {y})");
    }
}

#[test]
fn each_pixel_is_a_square_of_a_whole_number_at_any_scale() {
    for (scale, factor) in [(1.0, 3), (1.25, 4), (2.0, 6)] {
        let screen = pixel_art(PixelGrid::Zoom(3), scale, controls());
        assert_blocks_of(factor, &screen);
        assert_eq!(screen.bounds("Go").height().round(), 18.0);
        assert_ne!(
            screen.pixel(20 * factor, 10 * factor),
            screen.pixel(20 * factor, 10 * factor - 1)
        );
    }
}

#[test]
fn a_grid_that_fits_follows_the_windows_size() {
    let mut screen = pixel_art(PixelGrid::Fit(100, 80), 1.0, controls());
    for (size, factor, room) in
        [((322, 241), 3, (108, 81)), ((640, 170), 2, (320, 85)), ((50, 50), 1, (50, 50))]
    {
        screen.resize(size);
        let art = screen.ui().display(screen.ui().root());
        assert_eq!((art.width, art.height), room);
        assert_blocks_of(factor, &screen);
        assert_eq!(screen.screenshot(), screen.full_repaint());
    }
}

#[test]
fn a_driver_goes_on_speaking_in_its_own_pixels() {
    let mut screen = pixel_art(PixelGrid::Zoom(3), 1.0, controls());
    let (window, field, now) = (screen.ui().root(), screen.bounds("Name"), screen.now());
    let outside = field.scale_from_origin(3.0);
    for input in [
        Input::PointerMoved(outside.center(), PointerKind::Mouse),
        Input::PointerDown(temblor::PointerButton::Primary),
    ] {
        screen.app_mut().input(window, now, input);
    }
    screen.advance(ms(0));
    assert_eq!(screen.focused_label().as_deref(), Some("Name"));
    assert!(outside.contains_rect(screen.app().ime_area(window).unwrap()));
    assert_eq!(screen.find("Name").bounding_box().unwrap().y0, outside.y0);
    assert_eq!(screen.app_mut().content_size(window, Size::new(2000.0, 2000.0)).height, 3.0 * 78.0);
}

#[test]
fn text_and_icons_have_no_smoothed_edges_in_any_font() {
    let icons = Painter::new("Icons", |view, canvas| {
        Icon::Undo.paint(view, canvas, Rect::new(0.0, 0.0, 16.0, 16.0), BLUE);
        lucide::HEART.paint(view, canvas, Rect::new(20.0, 0.0, 36.0, 16.0), GREEN);
    });
    let labels = [Label::new("Pixel"), Label::new("Inter").font_family("Inter").font_size(13.0)];
    let screen = pixel_art(PixelGrid::Zoom(2), 1.0, (labels, icons.height(16.0)));
    let colors = temblor::pixel::theme().colors;
    assert_eq!(colors_on(&screen), [colors.background, colors.text, BLUE, GREEN].into());
}

#[test]
fn round_corners_are_steps_and_a_border_closes_around_them() {
    for (radius, height) in [(3.0, 20.0), (6.0, 13.0), (99.0, 21.0)] {
        let panel =
            Panel::row().background(BLUE).border(1.0, GREEN).radius(radius).size(40.0, height);
        let screen = pixel_art(PixelGrid::Zoom(1), 1.0, panel);
        let outside = temblor::pixel::theme().colors.background;
        assert_eq!(
            (colors_on(&screen), screen.pixel(10, 10)),
            ([outside, BLUE, GREEN].into(), outside)
        );
        for (x, y) in (10..40).flat_map(|y| (10..50).map(move |x| (x, y))) {
            let beside =
                [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| screen.pixel(x, y));
            assert!(
                screen.pixel(x, y) != BLUE || !beside.contains(&outside),
                "{radius} at ({x}, {y})"
            );
        }
    }
}

#[test]
fn shakes_and_tweens_land_on_the_grid() {
    let mut ui = Ui::new();
    ui.set_pixel_grid(PixelGrid::Zoom(4));
    let square = || Panel::row().background(BLUE).size(9.0, 9.0);
    let shaker = UIShaker::new().amplitude(3.3, 2.7).snap(false).enabled(true);
    ui.add(ui.root(), square().at(10.0, 10.0).with_children(shaker));
    let moved = ui.add(ui.root(), square().at(30.0, 10.0));
    ui.tween(moved, Tween::new().move_to(7.3, 4.6).duration(ms(300)));
    let mut screen = Harness::new(App::new(ui, ()), (240, 160));
    let mut pictures = HashSet::new();
    for _ in 0..20 {
        screen.advance(ms(13));
        assert_eq!(colors_on(&screen), [Theme::light().colors.background, BLUE].into());
        assert_blocks_of(4, &screen);
        pictures.insert(screen.screenshot().pixels().to_vec());
    }
    assert!(pictures.len() > 5);
}

#[test]
fn buffers_that_take_turns_each_get_what_they_have_missed() {
    let mut screen = pixel_art(PixelGrid::Zoom(3), 1.0, controls());
    let (window, mut buffers) = (screen.ui().root(), [vec![0; 322 * 241], vec![0; 322 * 241]]);
    for (frame, y) in [0.0, 0.0, 50.0, 120.0, 180.0, 0.0].into_iter().enumerate() {
        let (app, age) = (screen.app_mut(), if frame < 2 { 0 } else { 2 });
        app.input(window, ms(0), Input::PointerMoved(Point::new(60.0, y), PointerKind::Mouse));
        app.frame(
            window,
            ms(0),
            Surface { pixels: &mut buffers[frame % 2], width: 322, height: 241, age },
        );
    }
    assert!(buffers[1] == screen.full_repaint().pixels());
}

#[test]
fn leaving_the_grid_brings_back_the_picture_as_it_was() {
    let mut screen = show(controls());
    let before = screen.screenshot();
    screen.edit(|ui, _| ui.set_pixel_grid(PixelGrid::Zoom(2)));
    assert_blocks_of(2, &screen);
    screen.edit(|ui, _| ui.set_pixel_grid(None));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn an_outline_closes_around_the_letters_and_a_shadow_lies_beside_it() {
    let label = Label::new("Hi ").color(RED).append("there", |span| span.color(RED));
    let label = label.text_outline(1.0, GREEN).text_shadow((0.0, 2.0), BLUE);
    let screen = pixel_art(PixelGrid::Zoom(1), 1.0, label);
    let all = (5..30).flat_map(|y| (5..80).map(move |x| (x, y)));
    let letters = Vec::from_iter(all.filter(|&(x, y)| screen.pixel(x, y) == RED));
    assert!(letters.len() > 40);
    for (x, y) in letters {
        for (x, y) in (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y))) {
            assert!([RED, GREEN].contains(&screen.pixel(x, y)), "({x}, {y})");
        }
        assert!([RED, GREEN, BLUE].contains(&screen.pixel(x, y + 3)));
    }
    assert!(colors_on(&screen).contains(&BLUE));
}

#[test]
fn an_accent_recolours_the_pixel_skin() {
    let mut screen = pixel_art(PixelGrid::Zoom(1), 1.0, Button::new("Go").primary());
    screen.edit(|ui, _| ui.set_theme(temblor::pixel::theme().with_accent(GREEN)));
    assert_eq!(face(&screen, "Go"), GREEN);
}
