//! Temblor's shop window. With no display, or with `--tour FILE`, it records a tour as a GIF.

mod app;
mod battle;
mod nested;
mod playground;
mod plot;
mod presets;
mod sign_in;
mod tour;

use std::error::Error;
use std::path::PathBuf;

use temblor::WindowOptions;

fn main() -> Result<(), Box<dyn Error>> {
    let gif = match std::env::args_os().skip(1).collect::<Vec<_>>().as_slice() {
        [] => {
            let window = WindowOptions::new("Temblor").size(920.0, 600.0).min_size(760.0, 480.0);
            match temblor::run(window, app::app()) {
                Err(error) if cannot_open_windows(&error) => eprintln!("{error}"),
                ended => return Ok(ended?),
            }
            println!("Playing a tour with no window instead.");
            std::env::current_exe()?.with_extension("gif")
        }
        [flag, file] if flag == "--tour" => PathBuf::from(file),
        _ => return Err("usage: demo [--tour FILE.gif]".into()),
    };
    tour::record(&gif).map_err(|error| format!("cannot write {}: {error}", gif.display()))?;
    println!("The tour is in {}", gif.display());
    Ok(())
}

fn cannot_open_windows(error: &temblor::Error) -> bool {
    error.is_no_display() || matches!(error, temblor::Error::MissingLibrary { .. })
}
