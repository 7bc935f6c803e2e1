use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use temblor_scene::Catalog;

use crate::render::RenderOptions;
use crate::{check, output, run, studio};

const EXAMPLES: &str = "\
Examples:
  temblor studio sign-in.json
  temblor run sign-in.json
  temblor render sign-in.json --out shake.gif --event 200:click:go

Exit status: 0 on success, 1 for a bad scene or another failure, 2 for bad usage.";

/// Runs, checks, renders and edits Temblor scene files
#[derive(Debug, Parser)]
#[command(name = "temblor", bin_name = "temblor", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Opens a scene in a window, and reloads it when it is saved
    ///
    /// A bad edit shows its error, and the last good scene stays.
    Run {
        /// The scene file
        scene: PathBuf,
        /// Prints a line of JSON for each event
        #[arg(long)]
        trace: bool,
    },
    /// Reports what is wrong with scenes
    Check {
        /// The scene files
        #[arg(required = true, value_name = "SCENE")]
        scenes: Vec<PathBuf>,
    },
    /// Prints the JSON Schema of scene files, for completion in editors
    Schema,
    /// Renders a scene to PNG frames or a GIF, with no display
    ///
    /// The same scene and flags give the same bytes, for random shakes too.
    Render(RenderOptions),
    /// Opens the editor
    Studio {
        /// The scene to edit. Without one, it starts a new scene
        scene: Option<PathBuf>,
    },
}

impl Arguments {
    /// Does what the arguments ask, and reports any failure on standard error.
    pub fn execute(self) -> ExitCode {
        let outcome = match self.command {
            Command::Run { scene, trace } => run::open(scene, trace),
            Command::Check { scenes } => return check::all(&scenes),
            Command::Schema => output::print(&format!("{:#}\n", Catalog::standard().schema())),
            Command::Render(options) => options.execute(),
            Command::Studio { scene } => studio::open(scene),
        };
        outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
    }
}
