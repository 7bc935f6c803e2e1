//! Curves against time. This module shows the selected shaker's, with a play button and a scrubber
//! that move its parent on the canvas. The timeline shares its `playhead`, and has the `easing` editor.

pub(super) mod easing;
pub(super) mod playhead;
mod plot;
mod pose;

use std::time::Duration;

use playhead::{Playhead, Position, play_button};
use plot::Plot;
use pose::{Poser, span};
use temblor::prelude::*;

use crate::studio::model::NodePath;
use crate::studio::{defer, state};

/// `selected` is the selected node, as a path in the scene and as a widget on the canvas.
pub(super) fn curve(ui: &mut Ui, selected: Signal<Option<(NodePath, NodeId)>>) -> NewNode<Panel> {
    // The position outlasts the playhead, which is replaced after each edit.
    let (position, plot, slider) =
        (ui.signal(Position::default()), ui.reserve::<Painter<Plot>>(), ui.reserve::<Slider>());
    let shaker = ui.derive(move |ui| ui.downcast::<UIShaker>(ui[selected].as_ref()?.1));
    let milliseconds = move |ui: &Ui| ui[position].time.map(|time| time.as_secs_f64() * 1000.0);

    let (added, shown_path) = (ui.signal(Vec::<NodeId>::new()), ui.signal(None::<NodePath>));
    let attach_playhead = move |ui: &mut Ui| {
        let shaker = shaker.get(ui).filter(|&it| ui.contains(it));
        // A held time stays through edits, so that their effect shows on the canvas at once.
        let path = shaker.and(ui[selected].as_ref()).map(|(path, _)| path.clone());
        if ui[position].is_playing || ui[shown_path] != path {
            ui[position] = Position::default();
        }
        ui[shown_path] = path;
        std::mem::take(&mut ui[added]).into_iter().for_each(|former| ui.remove(former));
        let Some((shaker, parent)) = shaker.and_then(|it| Some((it, ui.parent(it)?))) else {
            return;
        };
        let (settings, sampler) = (ui[shaker].settings().clone(), ui[shaker].sampler());
        let end = span(&sampler);
        ui[slider].set_range(0.0..=(end.as_secs_f64() * 1000.0).round());
        let time = milliseconds(ui).unwrap_or(0.0);
        ui[slider].set_value(time);
        ui[plot].data_mut().sampler = Some(sampler);
        let poser = Poser::new(settings).follow(move |ui| ui[position].time, |it, at| it.time = at);
        let playhead = Playhead::until(end).two_way(position);
        ui[added] = vec![ui.add(parent, poser).id(), ui.add(parent, playhead).id()];
    };
    // An edit may change the shaker in place, so its settings are read once the canvas has caught up.
    let version = move |ui: &Ui| shaker.get(ui).map(|shaker| (shaker, state(ui).revision()));

    let play = play_button("the shake", position).when(move |ui, _: &Clicked| {
        let Some(shaker) = shaker.get(ui) else { return };
        match ui.motion() {
            // The shaker knows what to show in place of motion.
            Motion::Reduced => ui[shaker].shake(),
            Motion::Full => ui[position] = ui[position].toggled(span(&ui[shaker].sampler())),
        }
    });
    let scrubber = Slider::new("Time", 0.0..=1.0).with_step(1.0).known_as(slider).when(
        move |ui, _: &Changed| {
            ui[position] = Position::held_at(Duration::from_millis(ui[slider].value() as u64));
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
        .follow_node(version, move |ui, _, _| defer(ui, move |_, ui| attach_playhead(ui)))
        .with_children((
            Painter::with_data("Shake curve", Plot::default(), Plot::paint)
                .height(120.0)
                .known_as(plot)
                .follow(move |ui| ui[position].time, |plot, time| plot.data_mut().time = time),
            Panel::row().gap(6.0).align(Align::Center).with_children((
                play,
                scrubber
                    .grow(1.0)
                    .min_width(0.0)
                    .follow(move |ui| milliseconds(ui).unwrap_or(0.0), Slider::set_value),
                clock.width(56.0),
            )),
        ))
}
