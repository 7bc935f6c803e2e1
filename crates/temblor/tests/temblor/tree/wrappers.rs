//! The rules of paint wrappers.

use std::rc::Rc;

use temblor::{PaintSelf, Wake};

use super::*;

type Wrap = Rc<dyn Fn(&mut Canvas, PaintSelf)>;

/// Keeps a wrapper on its parent while it is on.
struct Wrapping {
    wrap: Wrap,
    on: bool,
    wrapper: Option<WrapperId>,
}

fn wrapping(wrap: impl Fn(&mut Canvas, PaintSelf) + 'static) -> Wrapping {
    Wrapping { wrap: Rc::new(wrap), on: true, wrapper: None }
}

fn shift(x: f64, y: f64) -> Wrapping {
    wrapping(move |canvas, paint_self| {
        canvas.translate((x, y));
        paint_self(canvas);
    })
}

impl Widget for Wrapping {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if self.on && self.wrapper.is_none() {
            let wrap = Rc::clone(&self.wrap);
            self.wrapper = Some(cx.wrap_parent_paint(move |canvas, inner| wrap(canvas, inner)));
        } else if let Some(wrapper) = self.wrapper.take_if(|_| !self.on) {
            cx.unwrap_parent_paint(wrapper);
        }
    }
}

/// A red square at (20, 20) with a blue one in its corner, and a later black sibling below.
fn scene() -> (Harness<()>, Handle<Panel>) {
    let mut ui = Ui::new();
    let square = ui.add(ui.root(), block(RED, 40.0, 40.0).at(20.0, 20.0));
    ui.add(square, block(BLUE, 10.0, 10.0));
    ui.add(ui.root(), block(Color::BLACK, 10.0, 10.0).at(20.0, 150.0));
    (show(ui), square)
}

fn find_first(screen: &Harness<()>, color: Color) -> Option<(usize, usize)> {
    let index = screen.screenshot().pixels().iter().position(|&pixel| pixel == color.to_pixel())?;
    Some((index % 200, index / 200))
}

#[test]
fn wrappers_nest_and_come_off_in_any_order() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 0, 2], [1, 2, 0]] {
        let (mut screen, square) = scene();
        let resting = screen.screenshot();
        let steps = [1, 2, 4];
        let owners = steps.map(|x| screen.edit(|ui, _| ui.add(square, shift(x as f64, 0.0))));
        let mut expected = 27;
        for (removed, index) in order.into_iter().enumerate() {
            assert_eq!(screen.ui().paint_wrapper_count(square), 3 - removed);
            assert_eq!(find_first(&screen, BLUE), Some((expected, 20)));
            screen.edit(|ui, _| ui[owners[index]].on = false);
            expected -= steps[index];
        }
        assert_eq!(screen.ui().paint_wrapper_count(square), 0);
        assert_eq!(screen.screenshot(), resting);
    }
}

#[test]
fn nothing_leaks_from_a_wrapper_however_it_saves_and_restores() {
    let (mut screen, square) = scene();
    let careless = wrapping(|canvas, paint_self| {
        (0..3).for_each(|_| canvas.restore());
        canvas.translate((5.0, 0.0));
        paint_self(canvas);
        canvas.save();
        canvas.translate((50.0, 0.0));
        canvas.opacity(0.1);
        canvas.clip(Rect::ZERO);
    });
    let marker = wrapping(|canvas, paint_self| {
        paint_self(canvas);
        canvas.fill(Rect::new(0.0, 50.0, 4.0, 54.0), Color::WHITE);
    });
    screen.edit(|ui, _| [careless, marker].map(|decorator| ui.add(square, decorator)));
    assert_eq!(find_first(&screen, BLUE), Some((25, 20)));
    assert_eq!(find_first(&screen, Color::WHITE), Some((20, 70)));
    assert_eq!(find_first(&screen, Color::BLACK), Some((20, 150)));
}

#[test]
fn a_wrapper_comes_off_when_its_owner_is_removed_or_moved_but_not_reordered() {
    let (mut screen, square) = scene();
    let resting = screen.screenshot();
    let owner = screen.edit(|ui, _| ui.add(square, shift(9.0, 9.0)));
    screen.edit(|ui, _| ui.move_to(owner, square, 0)).unwrap();
    assert_eq!(screen.ui().paint_wrapper_count(square), 1);
    screen.edit(|ui, _| ui.move_to(owner, ui.root(), 0)).unwrap();
    assert_eq!(screen.screenshot(), resting);

    let owner = screen.edit(|ui, _| ui.add(square, shift(9.0, 9.0)));
    screen.edit(|ui, _| ui.remove(owner));
    assert_eq!(screen.ui().paint_wrapper_count(square), 0);
    assert_eq!(screen.screenshot(), resting);
}

#[test]
fn wrapping_and_unwrapping_run_no_layout_and_no_paint_code() {
    let (mut screen, square) = scene();
    let before = screen.app().stats();
    let owner = screen.edit(|ui, _| ui.add(square, shift(9.0, 9.0)));
    screen.edit(|ui, _| ui.remove(owner));
    screen.play_until_still();
    let after = screen.app().stats();
    assert_eq!((after.layouts, after.paints), (before.layouts, before.paints));
    assert_eq!(screen.wake(), Wake::Idle);
}

#[test]
fn a_wrapper_may_paint_its_parent_twice_or_not_at_all() {
    let (mut screen, square) = scene();
    let resting = screen.screenshot();
    let twice = wrapping(|canvas, paint_self| {
        paint_self(canvas);
        canvas.translate((100.0, 0.0));
        paint_self(canvas);
    });
    let twice = screen.edit(|ui, _| ui.add(square, twice));
    screen.edit(|ui, _| ui[square].set_background(Color::WHITE));
    assert_eq!([screen.pixel(50, 50), screen.pixel(150, 50)], [Color::WHITE; 2]);

    let never = screen.edit(|ui, _| ui.add(square, wrapping(|_, _| {})));
    assert_eq!(find_first(&screen, BLUE), None);
    screen.edit(|ui, _| {
        ui[square].set_background(RED);
        ui.remove(twice);
        ui.remove(never);
    });
    assert_eq!(screen.screenshot(), resting);
}

#[test]
fn a_wrapper_brings_a_node_from_off_screen_into_view() {
    let mut ui = Ui::new();
    let far = ui.add(ui.root(), block(RED, 10.0, 10.0).at(1000.0, 0.0));
    ui.add(far, shift(-990.0, 0.0));
    assert_eq!(find_first(&show(ui), RED), Some((10, 0)));
}

#[test]
fn input_and_screen_readers_keep_to_the_resting_place() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Go").size(60.0, 30.0));
    ui.add(button, shift(100.0, 100.0));
    let mut screen = show_with_clicks(ui);
    assert_eq!(screen.bounds("Go"), Rect::new(0.0, 0.0, 60.0, 30.0));
    assert!(!screen.click((130.0, 115.0)));
    assert!(screen.click((30.0, 15.0)));
    assert_eq!(screen.state(), &["Go"]);
}

#[test]
#[cfg(debug_assertions)]
fn the_inspector_shows_wrappers_and_damage_and_leaves_no_trace() {
    let (mut screen, square) = scene();
    let resting = screen.screenshot();
    screen.keys("F12");
    let (wrapper_mark, damage_mark) = (Color::hex(0xb45cff), Color::hex(0xff3b5c));
    assert_eq!(find_first(&screen, wrapper_mark), None);
    screen.edit(|ui, _| ui[square].set_background(Color::WHITE));
    assert_eq!(find_first(&screen, damage_mark), Some((20, 20)));

    let owner = screen.edit(|ui, _| ui.add(square, shift(9.0, 9.0)));
    assert_eq!(find_first(&screen, wrapper_mark), Some((20, 20)));
    screen.edit(|ui, _| {
        ui.remove(owner);
        ui[square].set_background(RED);
    });
    screen.play_until_still();
    screen.keys("F12");
    assert_eq!(screen.screenshot(), resting);
}

#[test]
fn as_many_wrappers_as_are_allowed_fit_a_one_mebibyte_stack_and_one_more_is_refused() {
    let run = || {
        let (mut screen, square) = scene();
        let step = 8.0 / temblor::MAX_WRAPPERS as f64;
        screen.edit(|ui, _| {
            (0..temblor::MAX_WRAPPERS).for_each(|_| _ = ui.add(square, shift(step, 0.0)))
        });
        assert_eq!(find_first(&screen, BLUE), Some((28, 20)));
        screen.edit(|ui, _| ui.add(square, shift(1.0, 0.0)));
    };
    let panic =
        std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().contains("more than 1024 paint wrappers"));
}
