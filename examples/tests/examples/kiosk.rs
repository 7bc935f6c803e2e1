#[path = "../../kiosk/app.rs"]
mod app;
#[path = "../../kiosk/art.rs"]
mod art;
#[path = "../../kiosk/checkout.rs"]
mod checkout;
#[path = "../../kiosk/data.rs"]
mod data;
#[path = "../../kiosk/menu.rs"]
mod menu;

use std::time::Duration;

use data::{ARABIC, ENGLISH, Words};
use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};

const SIZE: (u32, u32) = (540, 960);

fn start(scale: f64) -> Harness<()> {
    let mut app = app::app();
    let arabic = include_bytes!("../../../crates/temblor/tests/fonts/NotoSansArabic-Letters.ttf");
    app.ui_mut().fonts_mut().set_system_fallback(false);
    app.ui_mut().load_font(arabic.as_slice()).unwrap();
    Harness::scaled(app, SIZE, scale)
}

fn wait(screen: &mut Harness<()>, seconds: u64) {
    screen.advance(Duration::from_secs(seconds));
}

fn tap(screen: &mut Harness<()>, targets: &[&str]) {
    for &target in targets {
        screen.finger(0).touch(target);
        screen.finger(0).lift();
        wait(screen, 1);
    }
}

fn type_on_screen(screen: &mut Harness<()>, text: &str) {
    for letter in text.chars() {
        if letter.is_uppercase() {
            tap(screen, &["Shift"]);
        }
        tap(screen, &[&letter.to_string()]);
    }
}

/// Two cappuccinos and a berry cake.
fn fill_basket(screen: &mut Harness<()>, words: &Words) {
    let [coffee, cake] = [words.items[1], words.items[8]];
    tap(screen, &[words.start, coffee, coffee, words.categories[2], cake, words.basket]);
}

#[test]
fn an_order_is_made_by_touch_alone_in_english_and_in_arabic() {
    let mut screen = start(1.0);
    let visits = [
        (&ENGLISH, "Ada", ["11.30 €", "7.90 €"], "1"),
        (&ARABIC, "سلمى", ["١١٫٣٠ €", "٧٫٩٠ €"], "٢"),
    ];
    for (words, name, totals, number) in visits {
        fill_basket(&mut screen, words);
        assert!(screen.shows(totals[0]), "{:?}", screen.labels());
        tap(&mut screen, &[&format!("{} {}", words.remove, words.items[1]), words.name]);
        assert!(screen.shows(totals[1]));
        assert_eq!(
            screen.bounds(words.total).x0 > screen.bounds(totals[1]).x0,
            words.locale != "en"
        );
        type_on_screen(&mut screen, name);
        tap(&mut screen, &[words.pay, "7", "7"]);

        screen.finger(0).touch("Enter");
        screen.finger(0).lift();
        screen.advance(Duration::from_millis(30));
        let row = |screen: &Harness<()>| Vec::from_iter((0..SIZE.0).map(|x| screen.pixel(x, 930)));
        let shaken = row(&screen);
        wait(&mut screen, 2);
        assert_ne!(shaken, row(&screen), "the PIN pad has not moved");
        assert_eq!(screen.announcements().last().unwrap(), words.wrong_pin);

        tap(&mut screen, &["1", "2", "3", "4", "Enter"]);
        assert!(screen.shows(format!("{} {name}", words.thanks).as_str()) && screen.shows(number));
        assert!(!screen.shows("Keyboard"));
        tap(&mut screen, &[words.done]);
    }
}

/// The visitor looks for what the last one typed, types a name, copies it, and pays or walks away.
fn visit(screen: &mut Harness<()>, number: usize) {
    let words = [&ENGLISH, &ARABIC][number % 2];
    // The first touch wakes the screen.
    screen.finger(0).touch((5.0, 5.0));
    screen.finger(0).lift();
    wait(screen, 1);
    tap(screen, &[words.start, words.items[number % 4], words.basket, words.name]);
    for keys in ["Command+Z", "Command+Shift+Z", "Command+V"] {
        screen.keys(keys);
        assert_eq!(screen.find(words.name).value().unwrap_or_default(), "", "{keys}");
    }
    let name = format!("Zq{number} Featherstonehaugh");
    screen.type_text(&name);
    screen.keys("Command+A Command+C");
    assert_eq!(screen.edit(|ui, _| ui.clipboard().text()), Some(name));
    match number % 3 {
        0 => tap(screen, &[words.pay, "1", "2", "3", "4", "Enter"]),
        1 => tap(screen, &[words.pay, "1", "2"]),
        _ => {}
    }
    wait(screen, 61);
    wait(screen, 1);
    let root = screen.find(screen.ui().root());
    let mut nodes = vec![root];
    while let Some(node) = nodes.pop() {
        assert!(!format!("{:?}", node.data()).contains("Zq"), "{:?}", node.data());
        nodes.extend(node.children());
    }
    assert!(screen.shows(ENGLISH.start));
}

#[test]
fn weeks_of_visitors_leave_memory_flat_and_nothing_for_the_next_to_find() {
    const VISITS_A_DAY: usize = 12;
    let mut screen = start(0.5);
    // No two visitors have the same name, so whatever keeps one's text shows as growth.
    let mut visitors = 0..;
    let mut day = || {
        for number in visitors.by_ref().take(VISITS_A_DAY) {
            visit(&mut screen, number);
            wait(&mut screen, 10 * 60);
        }
        wait(&mut screen, 22 * 60 * 60);
        assert!(screen.ui().is_screen_blank());
        let stats = screen.app().stats();
        [stats.nodes, stats.handlers, stats.signals, stats.bindings, stats.tasks]
    };
    let first = day();
    let growth = Vec::from_iter(
        (1..21).map(|_| allocation_counter::measure(|| assert_eq!(day(), first)).bytes_current),
    );
    // Tables double a few times before they settle, and new digits add glyphs. A leak shows every day.
    let lean_days = growth.iter().filter(|&&bytes| bytes < 1 << 10).count();
    let is_flat = lean_days > growth.len() / 2 && growth.iter().sum::<i64>() < 128 << 10;
    assert!(is_flat, "bytes kept, by day: {growth:?}");
}

#[test]
fn it_survives_the_monkey() {
    Monkey::from_env(SIZE, app::app).run_from_env(300);
}

#[test]
fn the_picture_in_the_manual_is_up_to_date() {
    let (mut screen, mut pictures) = (start(1.0), Vec::new());
    let mut look = |screen: &mut Harness<()>| {
        wait(screen, 1);
        pictures.push(Image::new("", screen.screenshot()).size(360.0, 640.0));
    };
    look(&mut screen);
    tap(&mut screen, &[ENGLISH.start, "Cappuccino", "Cappuccino", "Mint tea"]);
    look(&mut screen);
    tap(&mut screen, &[ENGLISH.basket, ENGLISH.name]);
    type_on_screen(&mut screen, "Ada");
    tap(&mut screen, &[ENGLISH.pay, "1", "2"]);
    look(&mut screen);
    wait(&mut screen, 61);
    wait(&mut screen, 1);
    fill_basket(&mut screen, &ARABIC);
    tap(&mut screen, &[ARABIC.name]);
    type_on_screen(&mut screen, "سلمى");
    look(&mut screen);
    let row = Panel::row()
        .background(Color::hex(0x2e2018))
        .padding(12.0)
        .gap(12.0)
        .with_children(pictures);
    Harness::new(App::new(Ui::build(|_| row), ()), (1500, 664))
        .assert_snapshot("../docs/pictures/kiosk.png");
}
