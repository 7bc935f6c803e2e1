use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use temblor::Motion;
use temblor_scene::{Assets, Builder, Catalog, Document};

use super::event::milliseconds;
use super::{RenderJob, Repaint, ScriptedEvent, Timing};
use crate::{Failure, failure};

const EXAMPLES: &str = "\
Examples:
  temblor render hud.json --out hud.png
  temblor render sign-in.json --out frames --at 0,16,33.5 --event 0:shake:no --trace
  temblor render sign-in.json --out shake.gif --event 200:click:go --scale 2";

/// The flags of `temblor render`.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RenderOptions {
    /// The scene file
    scene: PathBuf,
    /// FILE.gif for an animation, FILE.png for one frame, or a folder for frame-0000.png, frame-0001.png, ...
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The times of the PNG frames, in milliseconds
    #[arg(long, value_name = "MS,...", value_delimiter = ',', value_parser = milliseconds, allow_hyphen_values = true)]
    at: Vec<Duration>,
    /// The length of the animation [default: until the scene rests]
    #[arg(long, value_name = "MS", value_parser = milliseconds, conflicts_with = "at", allow_hyphen_values = true)]
    duration: Option<Duration>,
    /// The animation's frames per second. A GIF keeps at most 50 [default: 50]
    #[arg(long, value_parser = within(0.01..=1000.0), conflicts_with = "at", allow_hyphen_values = true)]
    fps: Option<f64>,
    /// At a time, clicks a widget or does an action such as `shake` to it. It can be repeated
    #[arg(long, value_name = "MS:ACTION:ID", allow_hyphen_values = true)]
    event: Vec<ScriptedEvent>,
    /// Device pixels per logical pixel
    #[arg(long, default_value = "1", value_parser = within(0.01..=100.0), allow_hyphen_values = true)]
    scale: f64,
    /// Renders as if the system asked for less motion
    #[arg(long)]
    reduced_motion: bool,
    /// Reuses no pixels between frames, for the reference picture
    #[arg(long)]
    full_repaint: bool,
    /// Prints a line of JSON for each event
    #[arg(long)]
    trace: bool,
}

fn within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}

enum Output {
    Gif,
    Png(Duration),
    Folder,
}

impl RenderOptions {
    pub(crate) fn execute(self) -> Result<(), Failure> {
        let output = self.output().map_err(|advice| Failure::Usage(advice.to_owned()))?;
        let (catalog, assets) = (Catalog::standard(), Assets::beside(&self.scene));
        let (document, warnings) = Document::open_with_warnings(&self.scene, &catalog, &assets)?;
        failure::warn(warnings.as_ref());
        let job = RenderJob {
            events: self.event,
            scale: self.scale,
            motion: if self.reduced_motion { Motion::Reduced } else { Motion::Full },
            repaint: if self.full_repaint { Repaint::Full } else { Repaint::Partial },
            trace: self.trace,
            ..RenderJob::new(Builder::new(&catalog).assets(&assets), document)
        };
        let timing =
            Timing { fps: self.fps.unwrap_or(Timing::default().fps), duration: self.duration };
        match output {
            Output::Gif => job.write_gif(&self.out, timing),
            Output::Png(at) => job.write_png(&self.out, at),
            Output::Folder if self.at.is_empty() => {
                job.write_frames(&self.out, &job.times(timing)?)
            }
            Output::Folder => job.write_frames(&self.out, &self.at),
        }
    }

    fn output(&self) -> Result<Output, &'static str> {
        let is = |wanted: &str| {
            self.out.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted))
        };
        let animated = self.duration.is_some() || self.fps.is_some();
        match self.at[..] {
            [] if is("gif") => Ok(Output::Gif),
            _ if is("gif") => Err("--at picks PNG frames; for a GIF, use --duration and --fps"),
            [] if is("png") && !animated => Ok(Output::Png(Duration::ZERO)),
            [at] if is("png") => Ok(Output::Png(at)),
            _ if is("png") => Err("a .png file holds one frame; for more, give --out a folder"),
            [] if !animated => Err(
                "--out names a folder, so give the times of its frames with --at, or name a .gif or .png file",
            ),
            _ => Ok(Output::Folder),
        }
    }
}
