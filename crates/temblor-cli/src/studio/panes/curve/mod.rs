//! The selected shaker's curve, with a play button and a scrubber that move its parent on the canvas.

mod playhead;
mod plot;

use std::time::Duration;

use playhead::{Playhead, Position, span};
use plot::Plot;
use temblor::prelude::*;

use crate::studio::model::NodePath;

/// `selected` is the selected node, as a path in the scene and as a widget on the canvas.
pub(super) fn curve(ui: &mut Ui, selected: Signal<Option<(NodePath, NodeId)>>) -> NewNode<Panel> {
    // The position outlasts the playhead, which goes with the canvas's widgets after each edit.
    let (position, plot, slider) =
        (ui.signal(Position::default()), ui.reserve::<Painter<Plot>>(), ui.reserve::<Slider>());
    let shaker = ui.derive(move |ui| ui.downcast::<UIShaker>(ui[selected].as_ref()?.1));
    let milliseconds = move |ui: &Ui| ui[position].time.map(|time| time.as_secs_f64() * 1000.0);

    let (mut playhead, mut shown_path) = (None, None);
    let attach_playhead = move |ui: &mut Ui, _, shaker: Option<Handle<UIShaker>>| {
        // A held time stays through edits, so that their effect shows on the canvas at once.
        let path = shaker.and(ui[selected].as_ref()).map(|(path, _)| path.clone());
        if ui[position].is_playing || shown_path != path {
            ui[position] = Position::default();
        }
        shown_path = path;
        playhead.take().into_iter().for_each(|former: Handle<Playhead>| ui.remove(former));
        let Some((shaker, parent)) = shaker.and_then(|it| Some((it, ui.parent(it)?))) else {
            return;
        };
        let (settings, sampler) = (ui[shaker].settings().clone(), ui[shaker].sampler());
        ui[slider].set_range(0.0..=(span(&sampler).as_secs_f64() * 1000.0).round());
        ui[plot].data_mut().sampler = Some(sampler);
        playhead = Some(ui.add(parent, Playhead::new(settings).two_way(position)));
    };

    let play = IconButton::new("", Icon::Play)
        .with_kind(ButtonKind::Normal)
        .follow(
            move |ui| ui[position].is_playing,
            |button, is_playing| {
                button.set_label(if is_playing { "Pause the shake" } else { "Play the shake" });
                button.set_icon(if is_playing { Icon::Pause } else { Icon::Play });
            },
        )
        .when(move |ui, _: &Clicked| match shaker.get(ui) {
            // The shaker knows what to show in place of motion.
            Some(shaker) if ui.motion() == Motion::Reduced => ui[shaker].shake(),
            _ if ui[position].is_playing => ui[position].is_playing = false,
            _ => ui[position] = Position { time: Some(Duration::ZERO), is_playing: true },
        });
    let scrubber = Slider::new("Time", 0.0..=1.0).with_step(1.0).known_as(slider).when(
        move |ui, _: &Changed| {
            let time = Duration::from_millis(ui[slider].value() as u64);
            ui[position] = Position { time: Some(time), is_playing: false };
        },
    );
    let clock = Label::new("")
        .font_size(12.0)
        .color(ColorRole::TextMuted)
        .text_align(TextAlign::End)
        .ellipsis()
        .follow(
            move |ui| milliseconds(ui).map_or("At rest".to_owned(), |time| format!("{time:.0} ms")),
            Label::set_text,
        );
    Panel::column()
        .gap(4.0)
        .visible_if(move |ui| shaker.get(ui).is_some())
        .follow_node(move |ui| shaker.get(ui), attach_playhead)
        .with_children((
            Painter::with_data("Shake curve", Plot::default(), Plot::paint)
                .height(120.0)
                .known_as(plot)
                .follow(move |ui| ui[position].time, |plot, time| plot.data_mut().time = time),
            Panel::row().gap(6.0).align(Align::Center).with_children((
                play,
                // Another shaker gives the slider another range, which may have clamped its value.
                scrubber.grow(1.0).min_width(0.0).follow(
                    move |ui| (shaker.get(ui), milliseconds(ui)),
                    |slider, (_, time)| slider.set_value(time.unwrap_or(0.0)),
                ),
                clock.width(56.0),
            )),
        ))
}
