//! The selected shaker's curve, with a play button and a scrubber that move its parent on the canvas.

mod playhead;
mod plot;

use std::cell::Cell;
use std::time::Duration;

use playhead::{Playhead, span};
use plot::Plot;
use temblor::prelude::*;
use temblor_scene::Scene;

use crate::studio::model::{Editor, NodePath};
use crate::studio::on;

pub(super) struct Curve {
    pane: NodeId,
    plot: Handle<Painter<Plot>>,
    play: Handle<IconButton>,
    scrubber: Handle<Slider>,
    clock: Handle<Label>,
    /// The shaker in the scene, and on the canvas.
    shaker: Option<(NodePath, Handle<UIShaker>)>,
    playhead: Option<Handle<Playhead>>,
    /// The time that the playhead is stopped at. It outlasts the playhead, which goes with the scene.
    held: Cell<Option<Duration>>,
}

impl Curve {
    pub(super) fn add(ui: &mut Ui, parent: NodeId) -> Self {
        let pane = ui.add(parent, Panel::column().gap(4.0).hidden()).id();
        let plot = ui.add(
            pane,
            Painter::with_data("Shake curve", Plot::default(), Plot::paint).height(120.0),
        );
        let row = ui.add(pane, Panel::row().gap(6.0).align(Align::Center));
        let play = ui.add(row, IconButton::new("", Icon::Play).with_kind(ButtonKind::Normal));
        let scrubber =
            ui.add(row, Slider::new("Time", 0.0..=1.0).with_step(1.0).grow(1.0).min_width(0.0));
        let clock =
            Label::new("").font_size(12.0).color(ColorRole::TextMuted).text_align(TextAlign::End);
        let clock = ui.add(row, clock.ellipsis().width(56.0));
        on(ui, play, |studio, ui, _: &Clicked| studio.panes.curve.toggle(ui));
        on(ui, scrubber, move |studio, ui, _: &Changed| {
            let time = Duration::from_millis(ui[scrubber].value() as u64);
            studio.panes.curve.steer(ui, |playhead| playhead.hold(Some(time)));
        });
        Self {
            pane,
            plot,
            play,
            scrubber,
            clock,
            shaker: None,
            playhead: None,
            held: Cell::new(None),
        }
    }

    /// `scene` is the one on the canvas, if that is being edited.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, scene: Option<&Scene>) {
        let shaker = editor
            .selection()
            .and_then(|path| Some((path.clone(), ui.downcast(scene?.node_at(path)?)?)));
        if shaker == self.shaker {
            return;
        }
        // The time stays through edits, so that their effect shows on the canvas at once.
        let is_same = shaker.as_ref().map(|it| &it.0) == self.shaker.as_ref().map(|it| &it.0);
        let time = self.held.get().filter(|_| is_same);
        if let Some(playhead) = self.playhead.take() {
            ui.remove(playhead);
        }
        self.shaker = shaker;
        ui.set_visible(self.pane, self.shaker.is_some());
        let Some((shaker, parent)) =
            self.shaker.as_ref().and_then(|it| Some((it.1, ui.parent(it.1)?)))
        else {
            return;
        };
        let (settings, sampler) = (ui[shaker].settings().clone(), ui[shaker].sampler());
        ui[self.scrubber].set_range(0.0..=(span(&sampler).as_secs_f64() * 1000.0).round());
        ui[self.plot].data_mut().sampler = Some(sampler);
        let playhead = ui.add(parent, Playhead::new(settings, time));
        on(ui, playhead, |studio, ui, _: &Changed| studio.panes.curve.steer(ui, |_| {}));
        self.playhead = Some(playhead);
        self.steer(ui, |_| {});
    }

    fn toggle(&self, ui: &mut Ui) {
        match &self.shaker {
            // The shaker knows what to show in place of motion.
            Some((_, shaker)) if ui.motion() == Motion::Reduced => ui[*shaker].shake(),
            _ => self.steer(ui, |it| if it.is_playing() { it.hold(it.time()) } else { it.play() }),
        }
    }

    /// Changes the playhead, and has the controls follow it.
    fn steer(&self, ui: &mut Ui, change: impl FnOnce(&mut Playhead)) {
        let Some(playhead) = self.playhead.and_then(|playhead| ui.get_mut(playhead)) else {
            return;
        };
        change(playhead);
        let (time, is_playing) = (playhead.time(), playhead.is_playing());
        self.held.set(time.filter(|_| !is_playing));
        let milliseconds = time.map(|time| time.as_secs_f64() * 1000.0);
        ui[self.plot].data_mut().time = time;
        ui[self.scrubber].set_value(milliseconds.unwrap_or(0.0));
        ui[self.clock]
            .set_text(milliseconds.map_or("At rest".to_owned(), |time| format!("{time:.0} ms")));
        let (label, icon) = if is_playing {
            ("Pause the shake", Icon::Pause)
        } else {
            ("Play the shake", Icon::Play)
        };
        ui[self.play].set_label(label);
        ui[self.play].set_icon(icon);
    }
}
