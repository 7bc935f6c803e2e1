//! Every setting of a shaker, with a live plot and the Rust that gives it.

mod form;
mod knobs;
mod rust_code;

use std::cell::RefCell;
use std::time::Duration;

use temblor::prelude::*;

use super::plot::{CHANNELS, Plot};

/// What the frames of the latest shake really showed.
#[derive(Default)]
struct Trace {
    start: Duration,
    /// The seed that it played with, so that the curve is the one that the frames are on.
    seed: Option<u64>,
    frames: RefCell<Vec<(Duration, Pose)>>,
}

pub fn add(ui: &mut Ui, parent: NodeId) {
    let settings = ui.add(parent, Panel::column().card().width(340.0).clipped());
    let right = ui.add(parent, Panel::column().gap(16.0).grow(1.0).min_width(0.0));

    let top = ui.add(right, Panel::row().gap(16.0).grow(3.0));
    let stage = ui.add(top, Panel::column().card().padding(14.0).gap(8.0).width(190.0));
    let floor = ui.add(stage, Panel::stack().centered().grow(1.0));
    let subject = Panel::column().background(ColorRole::Accent).radius(12.0).size(112.0, 72.0);
    let subject = ui.add(floor, subject.centered());
    ui.add(subject, Label::new("Shake me").bold().color(ColorRole::OnAccent));
    let shaker = ui.add(subject, UIShaker::new());

    let listing = ui.add(right, Panel::column().card().grow(2.0).clipped());
    let listing = ui.add(listing, ScrollView::new("Rust").padding(14.0).grow(1.0));
    let code = ui.add(listing, Label::new("").font_size(13.0).line_height(1.5));

    let plot = add_plot(ui, top, shaker);
    add_transport(ui, stage, shaker, plot);
    form::add(ui, settings, shaker, move |ui| {
        let text = rust_code::of(ui[shaker].settings());
        ui[code].set_text(&text);
        ui[code].set_spans(rust_code::highlights(&text));
        ui[plot].data_mut().frames.get_mut().clear();
    });
}

fn add_plot(
    ui: &mut Ui,
    parent: Handle<Panel>,
    shaker: Handle<UIShaker>,
) -> Handle<Painter<Trace>> {
    let card =
        ui.add(parent, Panel::column().card().padding(14.0).gap(6.0).grow(1.0).min_width(0.0));
    let legend = ui.add(card, Panel::row().gap(8.0));
    for (name, color, _) in CHANNELS {
        ui.add(legend, Label::new(name).font_size(12.0).bold().color(color));
    }
    let note = Label::new("A dot per frame").font_size(12.0).color(ColorRole::TextMuted);
    ui.add(legend, note.ellipsis().text_align(TextAlign::End).grow(1.0));

    let plot =
        Painter::with_data("Offset over time", Trace::default(), move |trace, view, canvas| {
            let (shaker, mut frames) = (&view.ui()[shaker], trace.frames.borrow_mut());
            let mut settings = shaker.settings().clone();
            settings.effect.seed = settings.effect.seed.or(trace.seed);
            let plot = Plot::new(&settings, view.rect().inset(-4.0));
            plot.paint(view, canvas);
            if shaker.is_enabled() && !shaker.is_paused() && frames.len() < 1000 {
                frames.push((view.now().saturating_sub(trace.start), shaker.pose()));
            }
            for &(time, pose) in frames.iter() {
                plot.paint_frame(view, canvas, time, pose);
            }
        });
    ui.add(card, plot.grow(1.0))
}

fn add_transport(
    ui: &mut Ui,
    parent: Handle<Panel>,
    shaker: Handle<UIShaker>,
    plot: Handle<Painter<Trace>>,
) {
    let row = ui.add(parent, Panel::row().gap(4.0));
    let play = ui.add(row, Button::new("Shake").primary().grow(1.0));
    let pause = ui.add(row, IconButton::new("Pause or resume", Icon::Pause));
    let stop = ui.add(row, IconButton::new("Fade out", Icon::Stop));
    let trauma = ui.add(parent, Button::new("Add trauma"));

    let start = move |ui: &mut Ui, trigger: fn(&mut UIShaker)| {
        let chosen = ui[shaker].settings().effect.seed;
        let seed = chosen.or(Some(ui.next_seed()));
        ui[shaker].set_seed(seed);
        trigger(&mut ui[shaker]);
        ui[shaker].set_seed(chosen);

        *ui[plot].data_mut() = Trace { start: ui.time_of(plot), seed, ..Trace::default() };
        ui[plot].set_animated(true);
    };
    ui.on(play, move |ui, _: &Clicked| start(ui, UIShaker::shake));
    ui.on(trauma, move |ui, _: &Clicked| start(ui, |shaker| shaker.add_trauma(0.5)));
    ui.on(pause, move |ui, _: &Clicked| {
        let resumes = ui[shaker].is_paused();
        if resumes {
            ui[shaker].resume()
        } else {
            ui[shaker].pause()
        }
        // The plot's clock stops too, so that its dots stay on the curve.
        ui.set_subtree_paused(plot, ui[shaker].is_paused());
    });
    ui.on(stop, move |ui, _: &Clicked| ui[shaker].fade_out(Duration::from_millis(300)));
    ui.on(shaker, move |ui, _: &Finished| {
        let goes_on = ui[shaker].is_enabled();
        ui[plot].set_animated(goes_on);
        ui.set_subtree_paused(plot, false);
    });
}
