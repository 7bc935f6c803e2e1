//! Comparing the screen with a picture on disk.

use std::any::Any;
use std::error::Error;
use std::fs;
use std::path::Path;

use temblor_core::paint::Bitmap;

use super::Harness;

/// Set this variable to have snapshots written instead of checked.
const UPDATE: &str = "UPDATE_SNAPSHOTS";

/// Floating-point rounding differs a little between processors.
const TOLERANCE: u8 = 2;

impl<S: Any> Harness<S> {
    /// Writes the screen to a PNG file, and makes its folder if need be.
    ///
    /// # Panics
    ///
    /// If the file cannot be written.
    #[track_caller]
    pub fn save_screenshot(&self, path: impl AsRef<Path>) {
        if let Err(error) = save(&self.screenshot(), path.as_ref()) {
            panic!("cannot write {}: {error}", path.as_ref().display());
        }
    }

    /// Checks that the screen is within 2/255 of a PNG file in every channel.
    ///
    /// With the variable `UPDATE_SNAPSHOTS` set, it writes the file instead.
    ///
    /// # Panics
    ///
    /// If the file differs or is missing. The screen is then left beside it, as `NAME.new.png`.
    #[track_caller]
    pub fn assert_snapshot(&self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        if let Err(difference) = compare(&self.screenshot(), path) {
            if std::env::var_os(UPDATE).is_some() {
                return self.save_screenshot(path);
            }
            let new = path.with_extension("new.png");
            self.save_screenshot(&new);
            let (path, new) = (path.display(), new.display());
            panic!("{path}: {difference}\nLook at {new}, and run with {UPDATE}=1 to accept it.");
        }
    }
}

fn save(picture: &Bitmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    picture.write_png(&mut bytes)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, bytes)?)
}

fn compare(screen: &Bitmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let saved = Bitmap::decode(&fs::read(path)?)?;
    if saved.size() != screen.size() {
        return Err(format!("it is {saved:?}, but the screen is {screen:?}").into());
    }
    let differs = |(one, two): &(&u32, &u32)| largest_difference(**one, **two) > TOLERANCE;
    match saved.pixels().iter().zip(screen.pixels()).filter(differs).count() {
        0 => Ok(()),
        count => Err(format!("{count} pixels differ").into()),
    }
}

/// The most that two pixels differ by in any channel.
fn largest_difference(one: u32, two: u32) -> u8 {
    let channels = one.to_be_bytes().into_iter().zip(two.to_be_bytes());
    channels.map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}
