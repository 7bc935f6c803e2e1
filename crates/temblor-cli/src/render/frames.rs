//! Which frames are rendered, and the files that they go to.

use std::fs;
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use temblor::recording::GifRecorder;

use super::event::in_milliseconds;
use super::{Pass, RenderJob, sequence};
use crate::Failure;
use crate::output::{self, Draft, cannot_write};

/// The most frames in one render.
pub(crate) const MAX_FRAMES: usize = 50_000;

/// How long after its last event a scene is given to come to rest.
const REST_TIMEOUT: Duration = Duration::from_secs(60);

/// The frames of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    /// How many there are in a second.
    pub fps: f64,
    /// How long they go on. With `None`, until the scene rests.
    pub duration: Option<Duration>,
}

impl Default for Timing {
    /// As smooth as a GIF can be, until the scene rests.
    fn default() -> Self {
        Self { fps: 50.0, duration: None }
    }
}

impl Timing {
    pub(crate) fn time_of(self, frame: usize) -> Duration {
        Duration::from_nanos((frame as f64 * 1e9 / self.fps).round() as u64)
    }
}

impl RenderJob {
    /// Writes an animation. Until that is whole, what was at `path` stays.
    pub(crate) fn write_gif(&self, path: &Path, timing: Timing) -> Result<(), Failure> {
        let times = self.times(timing)?;
        self.check_events_are_shown(&times)?;
        let mut player = self.player(Pass::Output)?;
        let end = timing.duration.unwrap_or(timing.time_of(times.len()));
        let progress = self.progress(times.len());
        make_folder(path.parent().unwrap_or(Path::new("")))?;
        output::replace(path, |file| {
            let mut recorder = GifRecorder::new(file);
            for (index, &at) in progress.wrap_iter(times.iter().enumerate()) {
                let shown_for = *times.get(index + 1).unwrap_or(&end) - at;
                recorder
                    .add_frame(&player.frame(at)?, shown_for)
                    .map_err(|e| cannot_write(path, e))?;
            }
            recorder.finish().map(drop).map_err(|error| cannot_write(path, error))
        })
    }

    pub(super) fn write_png(&self, path: &Path, at: Duration) -> Result<(), Failure> {
        self.check_events_are_shown(&[at])?;
        let picture = self.player(Pass::Output)?.frame(at)?;
        make_folder(path.parent().unwrap_or(Path::new("")))?;
        sequence::write_frame(path, &picture)?.commit()
    }

    /// The frames are numbered in the order of `times`. None is replaced until all are written, and
    /// then the later frames of a longer render are deleted.
    pub(super) fn write_frames(&self, folder: &Path, times: &[Duration]) -> Result<(), Failure> {
        if times.len() > MAX_FRAMES {
            return Err(too_many_frames());
        }
        self.check_events_are_shown(times)?;
        let mut player = self.player(Pass::Output)?;
        make_folder(folder)?;
        let stale = sequence::stale_frames(folder, times.len())?;
        let mut frames: Vec<_> = times.iter().enumerate().collect();
        frames.sort_by_key(|frame| frame.1);
        let drafts =
            self.progress(times.len()).wrap_iter(frames.into_iter()).map(|(number, &at)| {
                sequence::write_frame(&folder.join(sequence::name(number)), &player.frame(at)?)
            });
        drafts.collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(Draft::commit)?;
        stale.iter().try_for_each(|frame| {
            fs::remove_file(frame).map_err(|error| {
                Failure::Other(format!("cannot delete the old frame {}: {error}", frame.display()))
            })
        })
    }

    /// Refuses an event that comes after the last of the frames at these times.
    fn check_events_are_shown(&self, times: &[Duration]) -> Result<(), Failure> {
        let last = times.iter().copied().max().unwrap_or_default();
        match self.events.iter().find(|event| event.at > last) {
            Some(late) => Err(late.refused(format!(
                "it comes after the last frame, which is at {} ms; render a later one with --at or --duration",
                in_milliseconds(last)
            ))),
            None => Ok(()),
        }
    }

    /// The time of each frame. A dry run with no pixels finds when the scene rests, so that one
    /// which never does is refused at once.
    pub(super) fn times(&self, timing: Timing) -> Result<Vec<Duration>, Failure> {
        let mut times = (0..=MAX_FRAMES).map(|frame| timing.time_of(frame));
        let count = match timing.duration {
            Some(duration) => times.position(|at| at >= duration).map(|count| count.max(1)),
            None => self.frames_until_rest(times)?,
        };
        let count = count.filter(|&count| count <= MAX_FRAMES).ok_or_else(too_many_frames)?;
        Ok((0..count).map(|frame| timing.time_of(frame)).collect())
    }

    /// How many of the frames at these times it takes for the scene to rest, if they are enough.
    fn frames_until_rest(
        &self,
        times: impl Iterator<Item = Duration>,
    ) -> Result<Option<usize>, Failure> {
        let mut player = self.player(Pass::DryRun)?;
        let last_event = self.events.iter().map(|event| event.at).max().unwrap_or_default();
        for (frame, at) in times.enumerate() {
            if player.rests_at(at)? {
                return Ok(Some(frame + 1));
            }
            if at > last_event + REST_TIMEOUT {
                let seconds = REST_TIMEOUT.as_secs();
                return Err(Failure::Usage(format!(
                    "the scene has not come to rest after {seconds} s; give the animation's length with --duration"
                )));
            }
        }
        Ok(None)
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

fn make_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))
}

fn too_many_frames() -> Failure {
    Failure::Usage(format!("that is too many frames; the limit is {MAX_FRAMES}"))
}
