//! The timeline of the selected sequence, which shows under the canvas.
//!
//! `tracks` is the widget, with its `layout`, `paint` and `input`. `step` is the selected step's form,
//! `adding` has the popups for new steps, and `preview` shows the playhead's moment on the canvas.

mod adding;
mod input;
mod layout;
mod paint;
mod preview;
mod step;
mod tracks;

use std::rc::Rc;
use std::time::Duration;

use layout::{SharedSheet, Sheet};
use preview::Preview;
use temblor::prelude::*;
use tracks::{Request, Tracks};

use super::curve::playhead::{Playhead, Position, play_button};
use crate::studio::model::NodePath;
use crate::studio::sequence::{NEVER, Part, Timeline, duration, milliseconds};
use crate::studio::{Revision, Studio, defer, look, state};

/// The latest time that a scene can hold, in milliseconds.
const LATEST: f64 = 86_400_000.0;

#[derive(Clone, Copy)]
pub(super) struct TimelinePane {
    sheet: Signal<Option<SharedSheet>>,
    selected: Signal<Option<Part>>,
    position: Signal<Position>,
    preview: Signal<Option<Preview>>,
    tracks: Handle<Tracks>,
}

/// The selected sequence, and the version of the scene that it is in.
#[derive(Clone, PartialEq)]
struct Subject {
    place: (u64, Option<String>, NodePath),
    revision: Revision,
}

fn subject(ui: &Ui) -> Option<Subject> {
    let (studio, editor) = (state(ui), state(ui).editor());
    let [path] = editor.selected() else { return None };
    let is_sequence = editor.root().descendant(path)?.type_name == "sequence";
    (is_sequence && !studio.is_playing()).then(|| Subject {
        place: (studio.generation, editor.component().map(str::to_owned), path.clone()),
        revision: studio.revision(),
    })
}

impl TimelinePane {
    /// `on_canvas` is the selected node's widget, which is another whenever the canvas is built anew.
    pub(super) fn new(ui: &mut Ui, on_canvas: Signal<Option<(NodePath, NodeId)>>) -> Self {
        let pane = Self {
            sheet: ui.signal(None),
            selected: ui.signal(None),
            position: ui.signal(Position::default()),
            preview: ui.signal(None),
            tracks: ui.reserve(),
        };
        // Watches run before bindings, so the preview is taken back before the canvas follows an edit.
        let mut former = None;
        let causes =
            move |ui: &Ui| subject(ui).map(|it| (it, ui[on_canvas].as_ref().map(|it| it.1)));
        ui.watch(causes, move |ui, now| {
            let now = now.as_ref().map(|(subject, _)| subject.clone());
            pane.end_preview(ui);
            pane.follow(ui, std::mem::replace(&mut former, now.clone()), now);
            if ui[pane.position].time.is_some() {
                defer(ui, move |studio, ui| pane.show(ui, studio.scene(ui).cloned()));
            }
        });
        ui.watch(
            move |ui| ui[pane.position],
            move |ui, _| pane.show(ui, state(ui).scene(ui).cloned()),
        );
        pane
    }

    pub(super) fn build(self, ui: &mut Ui) -> NewNode<Panel> {
        let Self { sheet, selected, position, tracks, .. } = self;
        let time = ui.reserve::<NumberInput>();
        let clock = NumberInput::new("Playhead", 0.0..=LATEST)
            .with_step(10.0)
            .with_decimals(0)
            .with_unit("ms")
            .width(104.0)
            .known_as(time)
            .follow(move |ui| milliseconds(self.time(ui)).round(), NumberInput::set_value)
            .when(move |ui, _: &Changed| {
                ui[position] = Position::held_at(duration(ui[time].value()))
            });
        let zoom = |name, icon, change: fn(&mut Tracks)| {
            look::tool_button(name, icon).when(move |ui, _: &Clicked| change(&mut ui[tracks]))
        };
        let bar = Panel::row()
            .gap(4.0)
            .padding((8.0, 5.0))
            .align(Align::Center)
            .wrap_children()
            .with_children((
                play_button("the sequence", position)
                    .when(move |ui, _: &Clicked| self.toggle_play(ui)),
                look::tool_button("Put the scene back", Icon::Stop)
                    .disabled_if(move |ui| ui[position].time.is_none())
                    .when(move |ui, _: &Clicked| ui[position] = Position::default()),
                clock,
                self.keyframe_button(ui),
                self.step_button(ui),
                Panel::row().grow(1.0),
                zoom("Show more time", Icon::Minus, |tracks| tracks.zoom_by(0.8, None)),
                zoom("Show less time", Icon::Plus, |tracks| tracks.zoom_by(1.25, None)),
                zoom("Fit the sequence", fit_icon(), Tracks::fit),
            ));
        let playhead = Playhead::default()
            .follow(move |ui| self.end(ui), |playhead, end| playhead.end = end)
            .two_way(position);
        let view = Tracks::default()
            .grow(1.0)
            .min_height(0.0)
            .clipped()
            .known_as(tracks)
            .follow(
                move |ui| (sheet.get(ui), ui[selected], ui[position].time),
                |tracks, (sheet, selected, time)| {
                    tracks.sheet = sheet.map(|it| it.0);
                    (tracks.selected, tracks.playhead) = (selected, time);
                },
            )
            .when_with_state(move |ui, studio: &mut Studio, request: &Request| {
                self.serve(studio, ui, request.clone());
            })
            .with_children(playhead);
        Panel::column().named("Timeline").visible_if(move |ui| ui[sheet].is_some()).with_children((
            bar,
            Separator::new(),
            view,
        ))
    }

    fn sheet(self, ui: &Ui) -> Option<Rc<Sheet>> {
        self.sheet.get(ui).map(|it| it.0)
    }

    fn time(self, ui: &Ui) -> Duration {
        ui[self.position].time.unwrap_or_default()
    }

    fn end(self, ui: &Ui) -> Duration {
        self.sheet(ui).map_or(Duration::ZERO, |sheet| sheet.timeline.span())
    }

    fn toggle_play(self, ui: &mut Ui) {
        ui[self.position] = ui[self.position].toggled(self.end(ui));
    }

    /// Works the timeline out anew. A held playhead and the selected step stay through edits.
    fn follow(self, ui: &mut Ui, former: Option<Subject>, now: Option<Subject>) {
        if former == now {
            return;
        }
        let is_same =
            former.zip(now.as_ref()).is_some_and(|(former, now)| former.place == now.place);
        let before = self.sheet(ui).filter(|_| is_same);
        let timeline = now.and_then(|now| Timeline::of(state(ui).editor(), &now.place.2));
        let selected = (timeline.as_ref().zip(before))
            .and_then(|(timeline, before)| timeline.successor(&before.timeline, ui[self.selected]));
        ui[self.sheet] = timeline.map(|timeline| SharedSheet(Rc::new(Sheet::new(timeline))));
        self.selected.set(ui, selected);
        if !is_same {
            self.position.set(ui, Position::default());
            ui[self.tracks].fit();
        } else if ui[self.position].is_playing {
            ui[self.position].is_playing = false;
        }
    }

    /// Has the canvas show the playhead's moment.
    fn show(self, ui: &mut Ui, scene: Option<temblor_scene::Scene>) {
        let position = ui[self.position];
        if let Some(mut preview) = ui[self.preview].take() {
            let has_advanced = preview.advance(ui, position);
            ui[self.preview] = Some(preview);
            if has_advanced {
                return;
            }
        }
        if self.end_preview(ui)
            && let Some(((scene, sheet), _)) = scene.zip(self.sheet(ui)).zip(position.time)
        {
            let preview = Preview::start(ui, scene, &sheet.timeline, self.tracks.id(), position);
            ui[self.preview] = Some(preview);
        }
    }

    /// Says whether the canvas is as it was. If it is not, it is about to be built anew.
    fn end_preview(self, ui: &mut Ui) -> bool {
        let is_restored = ui[self.preview].take().is_none_or(|preview| preview.end(ui));
        if !is_restored {
            defer(ui, |studio, _| studio.project.reload_assets());
        }
        is_restored
    }

    fn serve(self, studio: &mut Studio, ui: &mut Ui, request: Request) {
        let (Some(sheet), source) = (self.sheet(ui), self.tracks.id()) else { return };
        match request {
            Request::Select(part) => self.selected.set(ui, part),
            Request::Adjust(edit) => studio.adjust(ui, source, Ok(*edit)),
            Request::Finish => studio.finish_adjustment_in(ui, source),
            Request::Cancel => studio.cancel_adjustment_in(source),
            Request::Seek(time) => self.position.set(ui, Position { time, is_playing: false }),
            Request::TogglePlay => self.toggle_play(ui),
            Request::AddKeyframe(part) => self.add_keyframe_beside(studio, ui, sheet.clip(part)),
            Request::Duplicate(part) => {
                let clip = sheet.clip(part);
                let start = Some(clip.end).filter(|&end| clip.start < end && end != NEVER);
                let start = start.unwrap_or(clip.start + Duration::from_millis(100));
                let edit = sheet.timeline.adding(studio.editor(), clip.step.clone(), start);
                studio.edit(ui, &edit);
            }
            Request::Remove(part) => {
                self.selected.set(ui, None);
                studio.edit(ui, &sheet.timeline.removing(part.clip));
            }
        }
    }
}

fn fit_icon() -> Icon {
    look::drawing("M2 4V12M14 4V12M5 8H11M6.5 6L4.5 8L6.5 10M9.5 6L11.5 8L9.5 10")
}
