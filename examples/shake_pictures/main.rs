//! Draws the pictures of the manual's pages on motion, with the toolkit itself and no display.
//!
//! `cargo run --release --example shake_pictures` writes them to `docs/pictures`, or to the folder
//! that is given after `--`.

mod clips;
mod films;
mod layouts;
mod plots;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use temblor::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let manual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/pictures");
    let folder = std::env::args_os().nth(1).map_or_else(manual, PathBuf::from);
    fs::create_dir_all(&folder)?;
    let save = |name: &str, bytes: Vec<u8>| {
        println!("{name}: {} kB", bytes.len().div_ceil(1000));
        fs::write(folder.join(name), bytes)
    };

    let sheets = [
        ("shake-waveforms.png", plots::waveforms()),
        ("shake-envelopes.png", plots::envelopes()),
        ("shake-presets.png", plots::presets()),
        ("shake-cue.png", clips::cue_strip()),
    ];
    for (name, picture) in sheets {
        let mut bytes = Vec::new();
        picture.write_png(&mut bytes)?;
        save(name, bytes)?;
    }
    for preset in Preset::ALL {
        save(&format!("shake-{}.gif", preset.name()), clips::gif(preset)?)?;
    }
    for (name, film) in films::ALL {
        save(&format!("{name}.gif"), films::gif(film)?)?;
    }
    save("layout-list.gif", layouts::list()?)?;
    save("layout-travel.gif", layouts::travel()?)?;
    Ok(())
}
