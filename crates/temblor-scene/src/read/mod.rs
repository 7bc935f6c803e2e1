//! From bytes to a [`Document`]: decode, parse the JSON, give it a scene's shape, and check it.

mod actions;
mod comments;
mod json;
mod shape;

use std::path::Path;
use std::str::FromStr;

use crate::assets::read_at_most;
use crate::check::{Fault, faults};
use crate::limits::MAX_FILE_BYTES;
use crate::{Assets, Catalog, Document, Location, Problem, SceneError, Value};
use json::Refusal;

impl Document {
    /// Reads a scene file, and checks that its pictures and fonts can be read too.
    ///
    /// `assets` says where they are, usually [`Assets::beside`] the file, and keeps them for building.
    pub fn open(
        path: impl AsRef<Path>,
        catalog: &Catalog,
        assets: &Assets,
    ) -> Result<Self, SceneError> {
        let path = path.as_ref();
        read_at_most(path, MAX_FILE_BYTES)
            .map_err(|error| SceneError::plain(format!("cannot read the scene: {error}")))
            .and_then(|bytes| decode(&bytes, catalog, Some(assets)))
            .map_err(|error| error.in_file(path))
    }

    /// Reads a scene from UTF-8, or from UTF-16 with a byte order mark. It opens no file.
    pub fn parse(bytes: impl AsRef<[u8]>, catalog: &Catalog) -> Result<Self, SceneError> {
        decode(bytes.as_ref(), catalog, None)
    }
}

impl FromStr for Value {
    type Err = SceneError;

    fn from_str(text: &str) -> Result<Self, SceneError> {
        let value = json::parse(text).and_then(|(json, _)| json::value(&json));
        value.map_err(|refusal| refused(text, refusal))
    }
}

fn decode(
    bytes: &[u8],
    catalog: &Catalog,
    assets: Option<&Assets>,
) -> Result<Document, SceneError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(SceneError::plain(format!(
            "the scene's size is over the limit of {limit} MiB"
        )));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let stray = if malformed { char::REPLACEMENT_CHARACTER } else { '\0' };
    if let Some(at) = text.find(stray) {
        let message = "this is not UTF-8 text; save the file as UTF-8";
        return Err(refused(&text, Refusal::new(at..at + 1, message)));
    }
    read(&text, catalog, assets)
}

fn read(text: &str, catalog: &Catalog, assets: Option<&Assets>) -> Result<Document, SceneError> {
    let (json, comments) = json::parse(text).map_err(|refusal| refused(text, refusal))?;
    let comments = comments::Cursor::new(text, comments);
    let document = shape::document(&json, comments).map_err(|refusal| refused(text, refusal))?;
    let located = |Fault { steps, problem }| Problem {
        location: Some(Location::new(text, json::locate(&json, &steps))),
        ..problem
    };
    let mut problems: Vec<_> =
        faults(&document, catalog, assets).into_iter().map(located).collect();
    problems.sort_by_key(|problem| problem.location.as_ref().map(|at| at.bytes.start));
    if problems.is_empty() { Ok(document) } else { Err(SceneError::new(text, problems)) }
}

fn refused(text: &str, Refusal { bytes, message, node }: Refusal) -> SceneError {
    SceneError::new(
        text,
        vec![Problem { message, node, location: Some(Location::new(text, bytes)) }],
    )
}
