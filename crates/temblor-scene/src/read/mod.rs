//! From bytes to a [`Document`]: decode, parse the JSON, give it a scene's shape, and check it.

mod actions;
mod comments;
mod json;
mod shape;
mod steps;

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;

use jsonc_parser::ast::Value as Json;

use crate::assets::read_at_most;
use crate::check::{Fault, faults};
use crate::limits::MAX_FILE_BYTES;
use crate::{Assets, Catalog, Document, FontChecker, Kind, Location, Problem, SceneError, Value};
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
        open(path.as_ref(), |text| Ok(read(text, catalog, Some(assets))?.0))
    }

    /// As [`open`](Self::open), with the problems that do not stop the scene from being drawn, if it
    /// has any. They are the missing font families that a [`FontChecker`] finds.
    pub fn open_with_warnings(
        path: impl AsRef<Path>,
        catalog: &Catalog,
        assets: &Assets,
    ) -> Result<(Self, Option<SceneError>), SceneError> {
        let path = path.as_ref();
        open(path, |text| {
            let (document, json) = read(text, catalog, Some(assets))?;
            let warnings = locate(FontChecker::default().faults(&document, assets), text, &json);
            Ok((document, warnings.map(|warnings| warnings.in_file(path))))
        })
    }

    /// Reads a scene from UTF-8, or from UTF-16 with a byte order mark. It opens no file.
    pub fn parse(bytes: impl AsRef<[u8]>, catalog: &Catalog) -> Result<Self, SceneError> {
        Ok(read(&decode(bytes.as_ref())?, catalog, None)?.0)
    }

    /// Reads text that has the shape of a scene, and leaves the rest to [`check`](Self::check). An
    /// editor reads pieces of scenes in this way, as their actions may name nodes that are elsewhere.
    pub fn parse_unchecked(bytes: impl AsRef<[u8]>) -> Result<Self, SceneError> {
        Ok(read_shape(&decode(bytes.as_ref())?)?.0)
    }
}

impl FromStr for Value {
    type Err = SceneError;

    fn from_str(text: &str) -> Result<Self, SceneError> {
        let value = json::parse(text).and_then(|(json, _)| json::value(&json));
        value.map_err(|refusal| refused(text, refusal))
    }
}

/// Reads a file that holds one value of a `kind`.
pub(crate) fn read_value(bytes: &[u8], kind: &Kind, assets: &Assets) -> Result<Value, SceneError> {
    let text = decode(bytes)?;
    let (json, _) = json::parse(&text).map_err(|refusal| refused(&text, refusal))?;
    let value = json::value(&json).map_err(|refusal| refused(&text, refusal))?;
    kind.verify(&value, Some(assets)).map_err(|mismatch| {
        refused(&text, Refusal::new(json::locate(&json, &mismatch.steps), mismatch.message))
    })?;
    Ok(value)
}

/// Gives `read` the text of a file, and names the file in any error.
fn open<T>(path: &Path, read: impl FnOnce(&str) -> Result<T, SceneError>) -> Result<T, SceneError> {
    read_at_most(path, MAX_FILE_BYTES)
        .map_err(|error| SceneError::plain(format!("cannot read the scene: {error}")))
        .and_then(|bytes| read(&decode(&bytes)?))
        .map_err(|error| error.in_file(path))
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, SceneError> {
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
    Ok(text)
}

fn read<'a>(
    text: &'a str,
    catalog: &Catalog,
    assets: Option<&Assets>,
) -> Result<(Document, Json<'a>), SceneError> {
    let (document, json) = read_shape(text)?;
    match locate(faults(&document, catalog, assets), text, &json) {
        Some(error) => Err(error),
        None => Ok((document, json)),
    }
}

fn read_shape(text: &str) -> Result<(Document, Json<'_>), SceneError> {
    let (json, comments) = json::parse(text).map_err(|refusal| refused(text, refusal))?;
    let comments = comments::Cursor::new(text, comments);
    let document = shape::document(&json, comments).map_err(|refusal| refused(text, refusal))?;
    Ok((document, json))
}

/// The faults with their places, in the order of the text, if there are any.
fn locate(faults: Vec<Fault>, text: &str, json: &Json) -> Option<SceneError> {
    let located = |Fault { steps, problem }| Problem {
        location: Some(Location::new(text, json::locate(json, &steps))),
        ..problem
    };
    let mut problems: Vec<_> = faults.into_iter().map(located).collect();
    problems.sort_by_key(|problem| problem.location.as_ref().map(|at| at.bytes.start));
    (!problems.is_empty()).then(|| SceneError::new(text, problems))
}

fn refused(text: &str, Refusal { bytes, message, node }: Refusal) -> SceneError {
    SceneError::new(
        text,
        vec![Problem { message, node, location: Some(Location::new(text, bytes)) }],
    )
}
