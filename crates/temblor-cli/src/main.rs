//! The `temblor` command.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    temblor_cli::Arguments::parse().execute()
}
