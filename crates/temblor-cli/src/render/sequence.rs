//! The numbered PNG files of a render, and which of those in a folder an earlier render left.
//!
//! Every PNG that is written here has an empty chunk of a private type. The last letter of the type
//! is a capital, which tells an editor to drop the chunk when it changes the picture. So a file that
//! has it can be rendered again, and a file without it is somebody's own.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use temblor::paint::Bitmap;

use crate::Failure;
use crate::output::{self, Draft, cannot_write};

/// The chunk's length, type and checksum.
const MARK: &[u8; 12] = b"\0\0\0\0teMB\x56\x00\xf0\xe8";

/// The length of a PNG's signature and header chunk, which the mark follows.
const HEADER: usize = 33;

pub(super) fn name(number: usize) -> String {
    format!("frame-{number:04}.png")
}

fn number_of(file_name: &str) -> Option<usize> {
    let number = file_name.strip_prefix("frame-")?.strip_suffix(".png")?.parse().ok()?;
    (name(number) == file_name).then_some(number)
}

pub(super) fn write_frame(path: &Path, picture: &Bitmap) -> Result<Draft, Failure> {
    let mut png = Vec::new();
    picture.write_png(&mut png).map_err(|error| cannot_write(path, error))?;
    png.splice(HEADER..HEADER, *MARK);
    Draft::write(path, |file| file.write_all(&png).map_err(|error| cannot_write(path, error)))
}

fn is_marked(path: &Path) -> bool {
    let mut start = [0; HEADER + MARK.len()];
    fs::symlink_metadata(path).is_ok_and(|it| it.is_file())
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start.ends_with(MARK)
}

/// The frames past the first `count` that an earlier render wrote into `folder`.
///
/// Any other file is never listed. One that would pass for the sequence's next frame is an error.
pub(super) fn stale_frames(folder: &Path, count: usize) -> Result<Vec<PathBuf>, Failure> {
    let mut stale = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| cannot_write(folder, error))? {
        let entry = entry.map_err(|error| cannot_write(folder, error))?;
        let (path, number) = (entry.path(), entry.file_name().to_str().and_then(number_of));
        match number.filter(|&number| number >= count) {
            None => {}
            Some(_) if is_marked(&path) => stale.push(path),
            Some(number) if number == count => {
                return Err(Failure::Other(format!(
                    "{} would pass for this render's next frame, and it is not known to be an earlier render's; move it, or give --out another folder",
                    path.display()
                )));
            }
            Some(_) => output::complain(&format!(
                "warning: {} is not a frame of this render, and is left alone\n",
                path.display()
            )),
        }
    }
    Ok(stale)
}
