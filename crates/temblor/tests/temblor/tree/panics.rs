//! A driver that catches a panic finds the tree whole.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use super::*;

/// A red box that panics in the method that it is told to.
struct Fragile(Rc<Cell<&'static str>>);

impl Widget for Fragile {
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        canvas.scoped(|canvas| {
            canvas.fill(view.rect(), RED);
            assert_ne!(self.0.get(), "paint");
        });
    }

    fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
        assert_ne!(self.0.get(), "measure");
        Size::new(20.0, 20.0)
    }

    fn update(&mut self, cx: &mut Context) {
        assert_ne!(self.0.get(), "update");
        cx.request_layout();
    }

    fn event(&mut self, _: &mut Context, _: &Event) {
        assert_ne!(self.0.get(), "event");
    }

    fn describe(&mut self, _: &mut View, _: &mut Description) {
        assert_ne!(self.0.get(), "describe");
    }
}

fn fragile() -> (Harness<()>, Handle<Fragile>, Rc<Cell<&'static str>>) {
    let (mut ui, fault) = (Ui::new(), Rc::new(Cell::new("")));
    let widget = ui.add(ui.root(), Fragile(Rc::clone(&fault)));
    ui.add(ui.root(), block(BLUE, 20.0, 20.0));
    (show(ui), widget, fault)
}

#[test]
fn after_a_panic_in_any_method_the_widget_can_be_removed_and_the_rest_is_drawn() {
    for method in ["paint", "measure", "update", "event", "describe"] {
        let (mut screen, widget, fault) = fragile();
        fault.set(method);
        assert!(
            catch_unwind(AssertUnwindSafe(|| screen.edit(|ui, _| _ = &mut ui[widget]))).is_err(),
            "{method}"
        );
        fault.set("");
        screen.edit(|ui, _| ui.remove(widget));
        assert!(!screen.ui().contains(widget));
        assert_eq!(screen.pixel(5, 5), BLUE, "{method}");
        assert!(screen.screenshot().pixels() == screen.full_repaint().pixels(), "{method}");
    }
}

#[test]
fn a_widget_whose_painting_panicked_is_tried_once_more_and_then_left_out() {
    for (next, drawn) in [("", RED), ("paint", Theme::light().colors.background)] {
        let (mut screen, widget, fault) = fragile();
        fault.set("paint");
        assert!(
            catch_unwind(AssertUnwindSafe(|| screen.edit(|ui, _| _ = &mut ui[widget]))).is_err()
        );
        fault.set(next);
        screen.advance(ms(16));
        assert_eq!((screen.pixel(5, 5), screen.pixel(5, 25)), (drawn, BLUE));
        assert_eq!(screen.wake(), temblor::Wake::Idle);
    }
}

#[test]
fn a_panic_in_a_handler_loses_neither_the_state_nor_other_messages() {
    let mut app = App::new(Ui::new(), 0);
    let remote = app.remote();
    remote.send(|_, _| panic!("the first")).unwrap();
    remote.send(|_, count| *count += 1).unwrap();
    assert!(catch_unwind(AssertUnwindSafe(|| app.advance(ms(0)))).is_err());
    assert_eq!(app.edit(ms(0), |_, count| *count), 1);
}

#[test]
fn churn_in_a_window_that_is_never_drawn_keeps_no_memory() {
    let mut app = App::new(Ui::new(), ());
    let kept = app.edit(ms(0), |ui, _| ui.add(ui.root(), Panel::row()));
    let mut churn = |rounds| {
        let counts = allocation_counter::measure(|| {
            for round in 0..rounds {
                let node = app.edit(ms(0), |ui, _| {
                    ui.set_visible(kept, round % 2 == 0);
                    let node = ui.add(ui.root(), Panel::row().with_children(Spinner::new("Busy")));
                    ui.when_placed(node, |_| {});
                    node
                });
                app.edit(ms(0), |ui, _| ui.remove(node));
            }
        });
        counts.bytes_current
    };
    churn(400);
    assert!(churn(4000) < 2000);
}
