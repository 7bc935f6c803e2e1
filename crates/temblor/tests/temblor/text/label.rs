use temblor::accesskit::Role;
use temblor::prelude::*;
use temblor::testing::Harness;

const SENTENCE: &str = "A sentence that is long enough to need several lines in a narrow window";

/// The rectangle of the pixels that differ from the window's corner, in logical pixels.
fn inked(screen: &Harness<()>) -> Rect {
    let display = screen.display();
    let pixels = (0..display.height).flat_map(|y| (0..display.width).map(move |x| (x, y)));
    let background = screen.pixel(display.width - 1, display.height - 1);
    let ink = pixels.filter(|&(x, y)| screen.pixel(x, y) != background);
    let squares =
        ink.map(|(x, y)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    squares.reduce(|all, one| all.union(one)).unwrap().scale_from_origin(display.scale.recip())
}

fn has_color(screen: &Harness<()>, color: Color) -> bool {
    screen.screenshot().pixels().contains(&color.to_pixel())
}

#[test]
fn a_column_is_tall_enough_for_a_wrapping_label_in_a_row() {
    for grow in [0.0, 1.0] {
        let mut ui = Ui::new();
        let column = ui.add(ui.root(), Panel::column());
        let row = ui.add(column, Panel::row());
        ui.add(row, Panel::column().width(40.0));
        let label = ui.add(row, Label::new(SENTENCE).grow(grow));
        let below = ui.add(column, Panel::column().height(10.0));
        let mut screen = Harness::new(App::new(ui, ()), (300, 200));
        for width in [300, 150, 221] {
            screen.resize((width, 200));
            let (ink, bounds) = (inked(&screen), screen.bounds(label));
            assert!(ink.height() > 25.0 && bounds.x1 <= f64::from(width), "it wraps");
            assert!(
                ink.y1 <= screen.bounds(below).y0 && bounds.height() < ink.height() + 15.0,
                "{ink:?} in {bounds:?}"
            );
            assert!(screen.bounds(column).y1 >= screen.bounds(below).y1);
        }
    }
}

#[test]
fn a_label_at_its_own_width_does_not_wrap_at_any_scale() {
    for scale in [1.1, 1.2, 1.25, 1.33, 1.4, 1.5, 1.6, 1.75] {
        for (indent, padding) in [(0.0, 0.0), (0.3, 0.0), (0.5, 1.3), (0.9, 3.0), (2.6, 5.0)] {
            for text in ["Sign in", "a b", "Wrong password (3)"] {
                let mut ui = Ui::new();
                let row = ui.add(ui.root(), Panel::row().padding((indent, 0.0)));
                let label = ui.add(row, Label::new(text).padding((padding, 0.0)));
                let screen = Harness::scaled(App::new(ui, ()), (170, 45), scale);
                let heights = [inked(&screen).height(), screen.bounds(label).height()];
                assert!(
                    heights.iter().all(|height| *height < 21.0),
                    "{text} at {scale}: {heights:?}"
                );
            }
        }
    }
}

#[test]
fn a_label_with_an_ellipsis_gives_way_and_is_still_read_in_full() {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row());
    let label = ui.add(row, Label::new(SENTENCE).ellipsis());
    ui.add(row, Panel::column().min_width(100.0));
    let mut screen = Harness::new(App::new(ui, ()), (200, 100));
    assert_eq!(screen.bounds(SENTENCE), Rect::new(0.0, 0.0, 100.0, 20.0));
    assert!((85.0..=101.0).contains(&inked(&screen).x1) && inked(&screen).y1 <= 20.0);

    screen.edit(|ui, _| ui[label].look_mut().max_lines = Some(2));
    assert_eq!(screen.bounds(label).height(), 40.0);
}

#[test]
fn a_span_takes_its_colour_from_the_theme_and_goes_with_its_text() {
    let mut ui = Ui::new();
    let label =
        Label::new("plain ").append("LOUD", |part| part.bold().size(30.0).color(ColorRole::Danger));
    let label = ui.add(ui.root(), label);
    let mut screen = Harness::new(App::new(ui, ()), (200, 60));
    assert!(screen.shows("plain LOUD") && has_color(&screen, Theme::light().colors.danger));
    screen.edit(|ui, _| ui.set_theme(Theme::dark()));
    assert!(has_color(&screen, Theme::dark().colors.danger));
    screen.edit(|ui, _| ui[label].set_text("plain QUIET"));
    assert_eq!((screen.ui()[label].spans().len(), screen.bounds(label).height()), (0, 20.0));
}

#[test]
fn a_heading_is_larger_and_is_one_to_screen_readers() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Label::new("Title").heading(1));
    ui.add(ui.root(), Label::new("Body"));
    let screen = Harness::new(App::new(ui, ()), (200, 100));
    assert_eq!(
        ["Title", "Body"].map(|text| screen.find(text).role()),
        [Role::Heading, Role::Label]
    );
    assert!(screen.bounds("Title").height() > 1.5 * screen.bounds("Body").height());
}

#[test]
fn a_line_that_is_added_to_a_long_label_leaves_the_others_shaped() {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), Label::new(""));
    let (mut app, log) = (App::new(ui, ()), super::numbered(500));
    let (window, now) = (app.ui().root(), std::time::Duration::ZERO);
    app.set_display(window, temblor::Display::new(200, 200));
    let [first, second] = [log.clone(), log + "\nOne more"].map(|text| {
        let counted = allocation_counter::measure(|| {
            app.edit(now, |ui, ()| ui[label].set_text(text));
            app.prepare_frame(window, now);
        });
        counted.count_total
    });
    assert!(second < first / 3, "{second} allocations, after {first} for all the lines");
}
