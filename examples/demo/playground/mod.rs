//! Every setting of a shaker, with a live plot and the Rust that gives it.

mod form;
mod knobs;
mod rust_code;

use std::cell::RefCell;
use std::time::Duration;

use temblor::ShakeSettings;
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

pub fn panels(ui: &mut Ui) -> [NewNode<Panel>; 2] {
    let settings = ui.signal(ShakeSettings::default());
    let (shaker, plot) = (ui.reserve::<UIShaker>(), ui.reserve::<Painter<Trace>>());
    // The dots of the last shake do not lie on the curve of other settings.
    ui.watch(move |ui| settings.get(ui), move |ui, _| ui[plot].data_mut().frames.get_mut().clear());

    let effect = UIShaker::new()
        .known_as(shaker)
        .follow(move |ui| settings.get(ui), |shaker, settings| *shaker.settings_mut() = settings)
        .when(move |ui, _: &Finished| {
            let goes_on = ui[shaker].is_enabled();
            ui[plot].set_animated(goes_on);
            ui.set_subtree_paused(plot, false);
        });
    let subject = Panel::column().background(ColorRole::Accent).radius(12.0).size(112.0, 72.0);
    let caption = Label::new("Shake me").bold().color(ColorRole::OnAccent);
    let subject = subject.centered().with_children((caption, effect));
    let stage = Panel::column().card().padding(14.0).gap(8.0).width(190.0).with_children((
        Panel::stack().centered().grow(1.0).with_children(subject),
        transport(shaker, plot),
    ));
    let right = Panel::column().gap(16.0).grow(1.0).min_width(0.0).with_children((
        Panel::row().gap(16.0).grow(3.0).with_children((stage, plot_card(shaker, plot))),
        listing(settings),
    ));
    [Panel::column().card().width(340.0).clipped().with_children(form::form(ui, settings)), right]
}

fn listing(settings: Signal<ShakeSettings>) -> NewNode<Panel> {
    let show = |label: &mut Label, code: String| {
        label.set_text(&code);
        label.set_spans(rust_code::highlights(&code));
    };
    let code = Label::new("").font_size(13.0).line_height(1.5);
    let code = code.follow(move |ui| rust_code::of(&ui[settings]), show);
    let view = ScrollView::new("Rust").padding(14.0).grow(1.0).with_children(code);
    Panel::column().card().grow(2.0).clipped().with_children(view)
}

fn plot_card(shaker: Handle<UIShaker>, plot: Handle<Painter<Trace>>) -> NewNode<Panel> {
    let paint = move |trace: &Trace, view: &mut View, canvas: &mut Canvas| {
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
    };
    let note = Label::new("By frame").font_size(12.0).color(ColorRole::TextMuted);
    let legend = Panel::row().gap(8.0).with_children((
        CHANNELS.map(|(name, color, _)| Label::new(name).font_size(12.0).bold().color(color)),
        note.ellipsis().text_align(TextAlign::End).grow(1.0),
    ));
    Panel::column().card().padding(14.0).gap(6.0).grow(1.0).min_width(0.0).with_children((
        legend,
        Painter::with_data("Offset over time", Trace::default(), paint).grow(1.0).known_as(plot),
    ))
}

fn transport(shaker: Handle<UIShaker>, plot: Handle<Painter<Trace>>) -> impl temblor::Children {
    let start = move |ui: &mut Ui, trigger: fn(&mut UIShaker)| {
        let chosen = ui[shaker].settings().effect.seed;
        let seed = chosen.or(Some(ui.next_seed()));
        ui[shaker].set_seed(seed);
        trigger(&mut ui[shaker]);
        ui[shaker].set_seed(chosen);

        *ui[plot].data_mut() = Trace { start: ui.time_of(plot), seed, ..Trace::default() };
        ui[plot].set_animated(true);
    };
    let play = move |ui: &mut Ui, _: &Clicked| start(ui, UIShaker::shake);
    let add_trauma = move |ui: &mut Ui, _: &Clicked| start(ui, |shaker| shaker.add_trauma(0.5));
    let pause = move |ui: &mut Ui, _: &Clicked| {
        match ui[shaker].is_paused() {
            true => ui[shaker].resume(),
            false => ui[shaker].pause(),
        }
        // The plot's clock stops too, so that its dots stay on the curve.
        ui.set_subtree_paused(plot, ui[shaker].is_paused());
    };
    let stop = move |ui: &mut Ui, _: &Clicked| ui[shaker].fade_out(Duration::from_millis(300));
    let buttons = Panel::row().gap(4.0).with_children((
        Button::new("Shake").primary().grow(1.0).when(play),
        IconButton::new("Pause or resume", Icon::Pause).when(pause),
        IconButton::new("Fade out", Icon::Stop).when(stop),
    ));
    (buttons, Button::new("Add trauma").when(add_trauma))
}
