//! Exports a GIF, one picture in each of the window's frames, so that the window goes on working.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use temblor::prelude::*;
use temblor::recording::GifRecorder;
use temblor_scene::{Builder, Role};

use super::dialogs::{Answer, FileRequest, add_answers};
use super::files::name_of;
use super::model::{Editor, NodePath, nodes};
use super::{Studio, look, on};
use crate::Failure;
use crate::render::{Pass, Player, RenderJob, ScriptedEvent, Timing};

/// How long the scene shows at rest before its event and after its end, so that the loop can be followed.
const PAUSE: Duration = Duration::from_millis(400);

/// What the user has asked for.
#[derive(Clone)]
struct Export {
    job: RenderJob,
    /// What the GIF begins with, as the user chose it.
    trigger: Option<String>,
    /// A scene that has not come to rest by then is cut.
    longest: Duration,
}

struct Recording {
    player: Player,
    recorder: GifRecorder<Vec<u8>>,
    frames: usize,
    longest: Duration,
}

/// What can set the scene going: a title, a verb and its target. The likeliest is first.
fn triggers(editor: &Editor) -> Vec<(String, &'static str, NodePath)> {
    let mut triggers = Vec::new();
    for (path, node) in nodes(editor.document()) {
        let Some((_, widget)) = editor.node(&path) else { continue };
        if node.on.contains_key("click") && widget.role != Role::Decorator {
            triggers.push((format!("A click on {}", look::caption(node)), "click", path));
        } else if widget.action("play").is_some_and(|play| play.arguments.is_empty()) {
            triggers.push((look::caption(node), "play", path));
        }
    }
    triggers.sort_by_key(|(_, verb, path)| (Some(path) != editor.selection(), *verb));
    triggers
}

fn job(editor: &Editor, trigger: Option<(&str, &NodePath)>) -> RenderJob {
    let builder = Builder::new(editor.catalog()).assets(editor.assets());
    let mut job = RenderJob::new(builder, editor.document().clone());
    let event = trigger.and_then(|(verb, path)| {
        let id = super::model::ensure_id(&mut job.document, path).ok()?;
        Some(ScriptedEvent { at: PAUSE, verb: verb.to_owned(), id })
    });
    job.events.extend(event);
    job
}

impl Studio {
    pub(super) fn offer_export(&mut self, ui: &mut Ui) {
        self.reload_assets();
        let dialog = self.open_dialog(ui, "Export a GIF");
        let triggers = triggers(self.editor());
        let form = ui.add(
            dialog,
            Panel::grid([Track::Auto, Track::Share(1.0)]).gap(12.0).align(Align::Center),
        );
        let titles =
            triggers.iter().map(|trigger| &*trigger.0).chain(["Nothing but the scene's start"]);
        ui.add(form, Label::new("Begin with"));
        let trigger = ui.add(form, Dropdown::new("Begin with", titles).min_width(0.0));
        ui.add(form, Label::new("Scale"));
        let scale = ui.add(
            form,
            NumberInput::new("Scale", 0.25..=4.0).with_step(0.25).with_value(1.0).with_unit("×"),
        );
        ui.add(form, Label::new("At most"));
        let longest =
            ui.add(form, NumberInput::new("At most", 1.0..=60.0).with_value(5.0).with_unit("s"));
        ui.add(
            dialog,
            Label::new("It ends sooner if the scene comes to rest.").color(ColorRole::TextMuted),
        );

        let answers = add_answers(ui, dialog, [Answer::cancel("Cancel")]);
        let accept = ui.add(answers, Button::new("Export…").primary());
        ui.bind(accept, Key::Enter);
        ui.focus(accept);
        on(ui, accept, move |studio, ui, _: &Clicked| {
            let trigger = ui[trigger].selected().and_then(|index| triggers.get(index));
            let job = job(studio.editor(), trigger.map(|(_, verb, path)| (*verb, path)));
            let job = RenderJob { scale: ui[scale].value(), ..job };
            let trigger = trigger.map(|(title, ..)| title.clone());
            let export =
                Export { job, trigger, longest: Duration::from_secs_f64(ui[longest].value()) };
            studio.close_dialog(ui);
            studio.choose_gif(ui, export);
        });
    }

    fn choose_gif(&mut self, ui: &mut Ui, export: Export) {
        let name = self
            .project
            .file()
            .map_or("scene.gif".to_owned(), |it| name_of(&it.with_extension("gif")));
        let request =
            FileRequest { title: "Export the GIF as", extensions: &["gif"], new_name: Some(name) };
        self.choose_file(ui, request, move |studio, ui, file| {
            let (export, name) = (export.clone(), name_of(&file));
            match studio.project.files().read(&file) {
                _ if !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("gif")) => {
                    studio.report(
                        ui,
                        format!("Cannot export {name}"),
                        "The name of a GIF must end in .gif",
                    );
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    studio.record(ui, &export, file)
                }
                _ => {
                    let replace = Answer::danger("Replace", move |studio, ui| {
                        studio.record(ui, &export, file.clone())
                    });
                    let answers = [replace, Answer::primary("Cancel", |_, _| {})];
                    studio.ask(
                        ui,
                        format!("{name} exists already"),
                        "Replacing it loses what it holds.",
                        answers,
                    );
                }
            }
        });
    }

    /// The work is the dialog's, so closing that cancels it. Nothing is written until the end.
    fn record(&mut self, ui: &mut Ui, export: &Export, file: PathBuf) {
        let name = name_of(&file);
        let player = match export.job.player(Pass::Export) {
            Ok(player) => player,
            Err(why) => return self.report(ui, format!("Cannot export {name}"), why),
        };
        let recorder = GifRecorder::new(Vec::new());
        let mut recording =
            Some(Recording { player, recorder, frames: 0, longest: export.longest });
        let dialog = self.open_dialog(ui, format!("Exporting {name}"));
        let bar = ui.add(dialog, ProgressBar::new("Progress", 0.0));
        add_answers(ui, dialog, [Answer::cancel("Cancel")]);

        let (timer, trigger) = (ui.add(dialog, EachFrame), export.trigger.clone());
        on(ui, timer, move |studio, ui, _: &Tick| {
            let Some(underway) = &mut recording else { return };
            let outcome = match underway.step() {
                Ok(Some(progress)) => return ui[bar].set_value(progress),
                Ok(None) => recording.take().map_or(Ok(()), |whole| whole.write(studio, &file)),
                Err(why) => Err(match (why.downcast_ref::<Failure>(), &trigger) {
                    (Some(_), Some(trigger)) => format!("{trigger} cannot be shown: {why}.").into(),
                    _ => why,
                }),
            };
            studio.close_dialog(ui);
            match outcome {
                Ok(()) => studio.notify(ui, ToastKind::Success, format!("Exported {name}")),
                Err(why) => studio.report(ui, format!("Cannot export {name}"), why),
            }
        });
    }
}

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

impl Recording {
    /// Adds a frame, and gives the progress from 0 to 1, or `None` if that was the last.
    fn step(&mut self) -> Outcome<Option<f64>> {
        let [now, next] =
            [self.frames, self.frames + 1].map(|frame| Timing::default().time_of(frame));
        let picture = self.player.frame(now)?;
        let rests = self.player.is_at_rest();
        self.recorder.add_frame(&picture, if rests { PAUSE } else { next - now })?;
        self.frames += 1;
        Ok((!rests && next < self.longest).then(|| next.div_duration_f64(self.longest)))
    }

    fn write(self, studio: &Studio, file: &std::path::Path) -> Outcome<()> {
        Ok(studio.project.files().write(file, &self.recorder.finish()?)?)
    }
}

/// Ticks once in each of the window's frames. A `Timer` would make up for a slow frame with many
/// ticks in one go.
struct EachFrame;

impl Emits<Tick> for EachFrame {}

impl Widget for EachFrame {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_frame();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Frame = event {
            cx.emit(Tick);
            cx.request_frame();
        }
    }
}
