//! Which frames are rendered, and the files that they go to.

use std::fs;
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use temblor::paint::Bitmap;
use temblor::testing::GifRecorder;

use super::Shoot;
use super::stage::Take;
use crate::Failure;
use crate::output::{self, Draft, cannot_write};

/// The most frames in one render.
pub(crate) const MAX_FRAMES: usize = 50_000;

/// How long after its last cue a scene is given to come to rest.
const PATIENCE: Duration = Duration::from_secs(60);

/// The frames of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Film {
    /// How many there are in a second.
    pub fps: f64,
    /// How long they go on. With `None`, until the scene rests.
    pub duration: Option<Duration>,
}

impl Default for Film {
    /// As smooth as a GIF can be, until the scene rests.
    fn default() -> Self {
        Self { fps: 50.0, duration: None }
    }
}

impl Film {
    pub(crate) fn time_of(self, frame: usize) -> Duration {
        Duration::from_nanos((frame as f64 * 1e9 / self.fps).round() as u64)
    }
}

impl Shoot {
    /// Writes an animation. Until that is whole, what was at `path` stays.
    pub(crate) fn write_gif(&self, path: &Path, film: Film) -> Result<(), Failure> {
        let times = self.times(film)?;
        let mut stage = self.stage(Take::Real)?;
        let end = film.duration.unwrap_or(film.time_of(times.len()));
        let progress = self.progress(times.len());
        make_folder(path.parent().unwrap_or(Path::new("")))?;
        output::replace(path, |file| {
            let mut recorder = GifRecorder::new(file);
            for (index, &at) in progress.wrap_iter(times.iter().enumerate()) {
                let shown_for = *times.get(index + 1).unwrap_or(&end) - at;
                recorder
                    .add_frame(&stage.frame(at)?, shown_for)
                    .map_err(|e| cannot_write(path, e))?;
            }
            recorder.finish().map(drop).map_err(|error| cannot_write(path, error))
        })
    }

    pub(super) fn write_png(&self, path: &Path, at: Duration) -> Result<(), Failure> {
        let picture = self.stage(Take::Real)?.frame(at)?;
        make_folder(path.parent().unwrap_or(Path::new("")))?;
        png(path, &picture)?.commit()
    }

    /// The frames are numbered in the order of `times`, and none is replaced until all are written.
    pub(super) fn write_frames(&self, folder: &Path, times: &[Duration]) -> Result<(), Failure> {
        if times.len() > MAX_FRAMES {
            return Err(too_many_frames());
        }
        let mut stage = self.stage(Take::Real)?;
        make_folder(folder)?;
        let mut frames: Vec<_> = times.iter().enumerate().collect();
        frames.sort_by_key(|frame| frame.1);
        let drafts =
            self.progress(times.len()).wrap_iter(frames.into_iter()).map(|(number, &at)| {
                png(&folder.join(format!("frame-{number:04}.png")), &stage.frame(at)?)
            });
        drafts.collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(Draft::commit)
    }

    /// The time of each frame. A rehearsal with no pixels finds when the scene rests, so that one
    /// which never does is refused at once.
    pub(super) fn times(&self, film: Film) -> Result<Vec<Duration>, Failure> {
        let mut times = (0..=MAX_FRAMES).map(|frame| film.time_of(frame));
        let count = match film.duration {
            Some(duration) => times.position(|at| at >= duration).map(|count| count.max(1)),
            None => {
                let mut stage = self.stage(Take::Rehearsal)?;
                let limit = self.cues.iter().map(|cue| cue.at).max().unwrap_or_default() + PATIENCE;
                let last = times.position(|at| stage.rests_at(at) || at > limit);
                if last.is_some_and(|last| !stage.rests_at(film.time_of(last))) {
                    let seconds = PATIENCE.as_secs();
                    return Err(Failure::Usage(format!(
                        "the scene has not come to rest after {seconds} s; give the animation's length with --duration"
                    )));
                }
                last.map(|last| last + 1)
            }
        };
        let count = count.filter(|&count| count <= MAX_FRAMES).ok_or_else(too_many_frames)?;
        Ok((0..count).map(|frame| film.time_of(frame)).collect())
    }

    /// A bar on standard error, if that is a terminal with no trace running through it.
    fn progress(&self, frames: usize) -> ProgressBar {
        if self.trace && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left");
        ProgressBar::new(frames as u64)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear)
    }
}

fn png(path: &Path, picture: &Bitmap) -> Result<Draft, Failure> {
    Draft::write(path, |file| picture.write_png(file).map_err(|error| cannot_write(path, error)))
}

fn make_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))
}

fn too_many_frames() -> Failure {
    Failure::Usage(format!("that is too many frames; the limit is {MAX_FRAMES}"))
}
