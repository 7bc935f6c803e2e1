use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Runs, checks, renders and edits Temblor scene files.
#[derive(Debug, Parser)]
#[command(name = "temblor", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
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
            Command::Studio { scene } => crate::studio::open(scene),
        };
        outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
    }
}
