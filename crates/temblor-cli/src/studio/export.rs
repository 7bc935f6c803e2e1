//! Exports a GIF in a task.
//!
//! A scene's widgets cannot cross threads, so the task is a future on the app's thread. It yields
//! after each picture, so that the window goes on working.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use temblor::prelude::*;
use temblor::recording::GifRecorder;
use temblor::{TaskContext, TaskError};
use temblor_scene::{Builder, Role};

use super::dialogs::{Answer, FileRequest, answer_row};
use super::files::name_of;
use super::model::{Editor, NodePath, nodes};
use super::{Studio, defer, look};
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

/// What can set the scene going: a title, a verb and its target. The likeliest is first.
fn triggers(editor: &Editor) -> Vec<(String, &'static str, NodePath)> {
    let mut triggers = Vec::new();
    for (path, node) in nodes(&editor.document().root) {
        let Some(widget) = editor.document().widget_type(node, editor.catalog()) else { continue };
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
        let id = super::model::ensure_id(&mut job.document, path)?;
        Some(ScriptedEvent { at: PAUSE, verb: verb.to_owned(), id })
    });
    job.events.extend(event);
    job
}

impl Studio {
    pub(super) fn offer_export(&mut self, ui: &mut Ui) {
        self.project.reload_assets();
        let triggers = triggers(self.editor());
        self.open_dialog(ui, "Export a GIF", |ui, dialog| {
            let (trigger, scale, longest) = (ui.signal(0_usize), ui.signal(1.0), ui.signal(5.0));
            let titles = triggers.iter().map(|it| &*it.0).chain(["Nothing but the scene's start"]);
            let form = Panel::grid([Track::Auto, Track::Share(1.0)])
                .gap(12.0)
                .align(Align::Center)
                .with_children((
                    Label::new("Begin with"),
                    Dropdown::new("Begin with", titles).min_width(0.0).two_way(trigger),
                    Label::new("Scale"),
                    NumberInput::new("Scale", 0.25..=4.0)
                        .with_step(0.25)
                        .with_unit("×")
                        .two_way(scale),
                    Label::new("At most"),
                    NumberInput::new("At most", 1.0..=60.0).with_unit("s").two_way(longest),
                ));
            let accept = move |ui: &mut Ui, studio: &mut Studio, _: &Clicked| {
                let trigger = triggers.get(ui[trigger]);
                let job = job(studio.editor(), trigger.map(|(_, verb, path)| (*verb, path)));
                let export = Export {
                    job: RenderJob { scale: ui[scale], ..job },
                    trigger: trigger.map(|(title, ..)| title.clone()),
                    longest: Duration::from_secs_f64(ui[longest]),
                };
                studio.close_dialog(ui);
                studio.choose_gif(ui, export);
            };
            let accept =
                Button::new("Export…").primary().shortcut(Key::Enter).when_with_state(accept);
            dialog.with_children((
                form,
                Label::new("It ends sooner if the scene comes to rest.")
                    .color(ColorRole::TextMuted),
                answer_row([Answer::cancel("Cancel")]).with_children(accept.focused()),
            ))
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

    /// The task belongs to the dialog, so closing that cancels it. Nothing is written until the end.
    fn record(&mut self, ui: &mut Ui, export: &Export, file: PathBuf) {
        let export = export.clone();
        self.open_dialog(ui, format!("Exporting {}", name_of(&file)), |ui, dialog| {
            let progress = ui.signal(0.0);
            let bar = ProgressBar::new("Progress", 0.0)
                .follow(move |ui| ui[progress], ProgressBar::set_value);
            let done = |ui: &mut Ui, gif: Result<_, TaskError>| {
                let gif = gif.unwrap_or_else(|panic| Err(panic.into()));
                defer(ui, move |studio, ui| studio.finish_export(ui, &file, gif));
            };
            dialog.with_children((bar, answer_row([Answer::cancel("Cancel")]))).when_added(
                move |ui, it| _ = ui.spawn_future(it, |task| export.encode(task, progress), done),
            )
        });
    }

    fn finish_export(&mut self, ui: &mut Ui, file: &Path, gif: Outcome<Vec<u8>>) {
        self.close_dialog(ui);
        match gif.and_then(|bytes| Ok(self.project.files().write(file, &bytes)?)) {
            Ok(()) => self.notify(ui, ToastKind::Success, format!("Exported {}", name_of(file))),
            Err(why) => self.report(ui, format!("Cannot export {}", name_of(file)), why),
        }
    }
}

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

impl Export {
    /// Plays the scene, and gives the bytes of the GIF. It keeps `progress` between 0 and 1.
    async fn encode(self, task: TaskContext, progress: Signal<f64>) -> Outcome<Vec<u8>> {
        let (mut player, mut recorder) =
            (self.job.player(Pass::Export)?, GifRecorder::new(Vec::new()));
        for frame in 0.. {
            let [now, next] = [frame, frame + 1].map(|frame| Timing::default().time_of(frame));
            let picture = self.picture(&mut player, now)?;
            let is_at_rest = player.is_at_rest();
            recorder.add_frame(&picture, if is_at_rest { PAUSE } else { next - now })?;
            if is_at_rest || next >= self.longest {
                break;
            }
            task.set(progress, next.div_duration_f64(self.longest));
            futures_lite::future::yield_now().await;
        }
        Ok(recorder.finish()?)
    }

    /// The picture at a time. The player fails if the trigger has nothing to show, so the error names that.
    fn picture(&self, player: &mut Player, time: Duration) -> Result<Bitmap, String> {
        player.frame(time).map_err(|why| match &self.trigger {
            Some(trigger) => format!("{trigger} cannot be shown: {why}."),
            None => why.to_string(),
        })
    }
}
