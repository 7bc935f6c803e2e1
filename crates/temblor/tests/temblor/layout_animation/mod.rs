//! Children that glide, enter and leave, and elements that travel.

mod travel;

use std::time::Duration;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::{Harness, Monkey};

use crate::stage::{BLUE, RED, assert_close, ms};

const GREEN: Color = Color::hex(0x00ff00);
const COLORS: [Color; 3] = [RED, GREEN, BLUE];

/// A keyed column of bars, 100 by 20, on black.
struct Bars {
    screen: Harness<()>,
    order: Signal<Vec<usize>>,
    list: Handle<Panel>,
}

fn bars_that(animates: bool) -> Bars {
    let mut ui = Ui::new();
    let (root, order) = (ui.root(), ui.signal(vec![0, 1, 2]));
    ui[root].set_background(Color::BLACK);
    let column = Panel::column().width(100.0).height(160.0);
    let column = if animates { column.animate_layout() } else { column };
    let list = column.each(order, usize::clone, move |ui, row| {
        let bar = Panel::row().background(COLORS[ui[row] % 3]).height(20.0);
        bar.named(format!("Row {}", ui[row]))
    });
    let list = ui.add(root, list);
    Bars { screen: Harness::new(App::new(ui, ()), (160, 160)), order, list }
}

fn bars() -> Bars {
    bars_that(true)
}

impl Bars {
    fn set(&mut self, order: &[usize]) {
        self.screen.edit(|ui, _| ui[self.order] = order.to_vec());
    }

    fn top_of(&self, color: Color) -> f64 {
        extent(&self.screen, color).expect("it shows").y0
    }
}

/// The rectangle around the pixels that have exactly this colour.
fn extent(screen: &Harness<()>, color: Color) -> Option<Rect> {
    let picture = screen.screenshot();
    let width = picture.width() as usize;
    let found =
        picture.pixels().iter().enumerate().filter(|(_, it)| Color::from_pixel(**it) == color);
    let pixel =
        |(at, _)| Rect::from_origin_size(((at % width) as f64, (at / width) as f64), (1.0, 1.0));
    found.map(pixel).reduce(|a, b| a.union(b))
}

/// Draws frames at a rate, up to exactly `end`.
fn play_to(screen: &mut Harness<()>, end: Duration, rate: f64) {
    while screen.now() < end {
        screen.advance(Duration::from_secs_f64(rate.recip()).min(end - screen.now()));
    }
}

#[test]
fn rows_glide_to_their_places_with_no_layout_and_rest_exactly() {
    let (mut bars, mut plain) = (bars(), bars_that(false));
    let before = bars.screen.screenshot();
    bars.set(&[2, 0, 1]);
    plain.set(&[2, 0, 1]);
    assert_eq!(bars.screen.screenshot(), before);
    assert_eq!(bars.screen.bounds("Row 2").y0, 0.0, "input finds it in its new place at once");

    let stats = bars.screen.app().stats();
    let tops = [0; 4].map(|_| {
        bars.screen.advance(ms(30));
        bars.top_of(GREEN)
    });
    assert!(tops.is_sorted() && tops[0] > 20.0 && tops[3] < 40.0, "{tops:?}");
    let after = bars.screen.app().stats();
    assert_eq!((after.layouts, after.paints), (stats.layouts, stats.paints));
    bars.screen.play_until_still();
    assert_eq!(bars.screen.screenshot(), plain.screen.screenshot());
    assert_eq!(bars.screen.wake(), Wake::Idle);
}

#[test]
fn a_row_fades_in_and_out_and_takes_no_input_as_it_leaves() {
    let mut bars = bars();
    bars.set(&[0, 1]);
    assert_eq!(bars.screen.pixel(50, 50), BLUE);
    assert!(!bars.screen.shows("Row 2"));
    assert!(!bars.screen.click((50.0, 50.0)));
    bars.screen.advance(ms(70));
    assert!((40..220).contains(&bars.screen.pixel(50, 50).b));
    bars.screen.play_until_still();
    assert_eq!(bars.screen.pixel(50, 50), Color::BLACK);

    bars.set(&[0, 1, 2]);
    assert_eq!(bars.screen.pixel(50, 50), Color::BLACK);
    bars.screen.advance(ms(70));
    assert!((40..220).contains(&bars.screen.pixel(50, 50).b));
    bars.screen.play_until_still();
    assert_eq!(extent(&bars.screen, BLUE), Some(Rect::new(0.0, 40.0, 100.0, 60.0)));
}

#[test]
fn a_row_that_is_shown_again_as_it_leaves_turns_round() {
    let mut bars = bars();
    let last = bars.screen.ui().children(bars.list)[2];
    bars.screen.edit(|ui, _| ui.set_visible(last, false));
    bars.screen.advance(ms(70));
    let halfway = bars.screen.screenshot();
    bars.screen.edit(|ui, _| ui.set_visible(last, true));
    assert_eq!(bars.screen.screenshot(), halfway);
    bars.screen.play_until_still();
    assert_eq!(bars.screen.pixel(0, 40), BLUE);
}

#[test]
fn an_interrupted_move_keeps_its_place_and_its_speed() {
    let [mut turned, mut straight] = [bars(), bars()];
    for bars in [&mut turned, &mut straight] {
        bars.screen.set_display(temblor::Display::logical((160.0, 160.0), 4.0));
        bars.set(&[3, 4, 6, 7, 0, 1, 2]);
        bars.screen.advance(ms(50));
    }
    let start = turned.top_of(BLUE);
    turned.set(&[2, 3, 4, 6, 7, 0, 1]);
    turned.screen.edit(|ui, _| {
        // The others would be drawn over it.
        for &row in &ui.children(turned.list).to_vec()[1..] {
            ui.set_opacity(row, 0.0);
        }
    });
    assert_eq!(turned.top_of(BLUE), start);
    turned.screen.advance(ms(3));
    straight.screen.advance(ms(3));
    assert!(turned.top_of(BLUE) > start + 4.0, "it has stopped dead");
    assert_close(turned.top_of(BLUE), straight.top_of(BLUE), 2.0);
}

#[test]
fn the_picture_is_the_same_at_any_frame_rate() {
    let pictures = [30.0, 60.0, 144.0].map(|rate| {
        let Bars { mut screen, order, list } = bars();
        let changes =
            [(5, vec![2, 1]), (61, vec![3, 2, 1]), (63, vec![1, 3, 2]), (130, vec![1, 2])];
        for (time, next) in changes {
            screen.edit(|ui, _| ui.after(list, ms(time), move |ui| ui[order] = next));
        }
        [100, 200, 300].map(|time| {
            play_to(&mut screen, ms(time), rate);
            screen.screenshot()
        })
    });
    assert_ne!(pictures[0][0], pictures[0][1]);
    assert!(pictures[0] == pictures[1] && pictures[1] == pictures[2]);
}

#[test]
fn it_obeys_pause_time_scale_and_hit_stop() {
    let mut usual = bars();
    usual.set(&[2, 1, 0]);
    usual.screen.advance(ms(80));
    let controls: [fn(&mut Ui); 2] = [|ui| ui.set_time_scale(0.5), |ui| ui.hit_stop(ms(100))];
    for (control, time) in controls.into_iter().zip([160, 180]) {
        let mut bars = bars();
        bars.screen.edit(|ui, _| control(ui));
        bars.set(&[2, 1, 0]);
        bars.screen.advance(ms(time));
        assert_eq!(bars.screen.screenshot(), usual.screen.screenshot());
    }
    let held = usual.screen.screenshot();
    usual.screen.edit(|ui, _| ui.set_paused(true));
    usual.screen.advance(ms(500));
    assert_eq!((usual.screen.screenshot(), usual.screen.wake()), (held, Wake::Idle));
}

#[test]
fn a_change_shows_at_once_where_nothing_may_move() {
    let mut plain = bars_that(false);
    plain.set(&[2, 3]);
    let controls: [fn(&mut Ui); 2] =
        [|ui| ui.set_motion(Motion::Reduced), |ui| ui.set_paused(true)];
    for control in controls {
        let mut bars = bars();
        bars.screen.edit(|ui, _| control(ui));
        bars.set(&[2, 3]);
        assert_eq!(
            (bars.screen.screenshot(), bars.screen.wake()),
            (plain.screen.screenshot(), Wake::Idle)
        );
    }
    let mut bars = bars();
    bars.set(&[2, 3]);
    bars.screen.edit(|ui, _| ui.set_visible(bars.list, false));
    assert_eq!(bars.screen.wake(), Wake::Idle);
    bars.screen.edit(|ui, _| ui.set_visible(bars.list, true));
    assert_eq!(bars.screen.screenshot(), plain.screen.screenshot());
}

#[test]
fn a_child_grows_at_its_real_size_and_what_is_in_it_keeps_to_its_edge() {
    for locale in ["en", "he"] {
        let mut ui = Ui::new();
        ui.set_locale(locale.parse().ok());
        let knob = Panel::row().background(BLUE).size(10.0, 10.0);
        let card = Panel::row().background(RED).size(40.0, 20.0).justify(Justify::End);
        let row = ui.add(ui.root(), Panel::row().animate_layout());
        let card = ui.add(row, card.with_children(knob));
        let mut screen = Harness::new(App::new(ui, ()), (200, 40));
        screen.edit(|ui, _| ui.restyle(card, |style| style.width = 160.0.into()));
        screen.advance(ms(70));
        let [card, knob] = [RED, BLUE].map(|color| extent(&screen, color).unwrap());
        assert!((60.0..140.0).contains(&card.width()), "{locale}: {card}");
        assert_eq!(knob.size(), Size::new(10.0, 10.0));
        assert!(if locale == "en" {
            (card.x0, knob.x1) == (0.0, card.x1)
        } else {
            (card.x1, knob.x0) == (200.0, card.x0)
        });
        assert_eq!(screen.screenshot(), screen.full_repaint());
    }
}

#[test]
fn a_label_that_grows_is_never_squeezed_into_wrapping() {
    let [animated, plain] = [true, false].map(|animates| {
        let mut ui = Ui::new();
        let row = Panel::row().align(Align::Start);
        let row = ui.add(ui.root(), if animates { row.animate_layout() } else { row });
        let label = ui.add(row, Label::new("9"));
        let mut screen = Harness::new(App::new(ui, ()), (200, 40));
        screen.edit(|ui, _| ui[label].set_text("Ten are left"));
        screen.advance(ms(30));
        screen.screenshot()
    });
    assert_eq!(animated, plain);
}

#[test]
fn resizing_the_window_is_not_animated() {
    let mut ui = Ui::new();
    let bar = Panel::row().background(RED).height(20.0);
    ui.add(ui.root(), Panel::column().animate_layout().with_children(bar));
    let mut screen = Harness::new(App::new(ui, ()), (100, 40));
    screen.resize((200, 40));
    assert_eq!((screen.pixel(199, 5), screen.wake()), (RED, Wake::Idle));
}

#[test]
fn a_reserved_handle_may_be_taken_again_while_its_last_node_fades() {
    let mut ui = Ui::new();
    let (page, inner) = (ui.signal(0), ui.reserve::<Panel>());
    let pages = Panel::column().animate_layout().child_for(
        move |ui| ui[page],
        move |_, &page| {
            Panel::row().with_children(
                Panel::row().background(COLORS[page]).size(20.0, 20.0).known_as(inner),
            )
        },
    );
    ui.add(ui.root(), pages);
    let mut screen = Harness::new(App::new(ui, ()), (40, 40));
    screen.edit(|ui, _| ui[page] = 2);
    screen.play_until_still();
    assert_eq!(extent(&screen, BLUE), Some(Rect::new(0.0, 0.0, 20.0, 20.0)));
}

#[test]
fn a_steady_glide_allocates_nothing() {
    let mut bars = bars();
    bars.set(&[2, 3, 0]);
    bars.screen.play(ms(50));
    let (root, mut now) = (bars.screen.ui().root(), bars.screen.now());
    let counted = allocation_counter::measure(|| {
        for _ in 0..5 {
            now += ms(16);
            bars.screen.app_mut().prepare_frame(root, now);
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn the_monkey_finds_no_stale_pixel_while_rows_come_and_go() {
    for (seed, locale) in [(0, "en"), (1, "he"), (2, "en")] {
        let make = move || {
            let mut ui = Ui::new();
            ui.set_locale(locale.parse().ok());
            let rows = ui.signal(Vec::from_iter(0..6_usize));
            let list = Panel::row().wrap_children().gap(4.0).animate_layout();
            let list = list.each(rows, usize::clone, |ui, row| {
                let more = Collapsible::new("More").with_children(Label::new("Inside"));
                let title = Label::new(ui[row].to_string()).travel_as((ui[row] % 4).to_string());
                Panel::column().card().animate_layout().with_children((title, more))
            });
            ui.add(ui.root(), list);
            App::new(ui, rows)
        };
        let change = |ui: &mut Ui, rows: &mut Signal<Vec<usize>>, roll: usize| {
            let rows = &mut ui[*rows];
            match rows.iter().position(|&row| row == roll % 9) {
                Some(index) if roll.is_multiple_of(2) => _ = rows.remove(index),
                Some(index) => rows.swap(0, index),
                None => rows.insert(0, roll % 9),
            }
        };
        Monkey::new(seed, (320, 240), make).changing_data(change).run(1200);
    }
}
