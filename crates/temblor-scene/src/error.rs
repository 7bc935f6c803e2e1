use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Why a scene could not be read, checked or built. It prints a line for each problem.
#[derive(Clone, PartialEq, Eq)]
pub struct SceneError {
    file: Option<PathBuf>,
    text: String,
    problems: Vec<Problem>,
}

/// One thing that is wrong with a scene.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong and, where that is known, how to put it right.
    pub message: String,
    /// The path to the node that it is in, such as ``root.children[0] (panel `card`)``.
    pub node: Option<String>,
    /// Where in the text it is.
    pub location: Option<Location>,
}

/// A place in a scene's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The bytes of [`SceneError::text`] that are meant.
    pub bytes: Range<usize>,
}

impl SceneError {
    pub(crate) fn new(text: &str, problems: Vec<Problem>) -> Self {
        Self { file: None, text: text.to_owned(), problems }
    }

    /// An error that is about no place in particular.
    pub(crate) fn plain(message: impl Into<String>) -> Self {
        Self::new("", vec![Problem { message: message.into(), node: None, location: None }])
    }

    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    /// The file that was being read.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The text that was being read, to quote from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong, in the order of the file. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl Location {
    pub(crate) fn new(text: &str, bytes: Range<usize>) -> Self {
        let bytes = text.floor_char_boundary(bytes.start)..text.ceil_char_boundary(bytes.end);
        let before = &text[..bytes.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = before.matches('\n').count() + 1;
        Self { line, column: before[line_start..].chars().count() + 1, bytes }
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.problems.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            let file = self.file.iter().map(|file| file.display().to_string());
            let line = problem.location.iter().map(|at| format!("{}:{}", at.line, at.column));
            let place = file.chain(line).collect::<Vec<_>>().join(":");
            if !place.is_empty() {
                write!(f, "{place}: ")?;
            }
            if let Some(node) = &problem.node {
                write!(f, "in {node}: ")?;
            }
            f.write_str(&problem.message)?;
        }
        Ok(())
    }
}

// `main` prints the `Debug` form of the error that it returns, and that should not be the whole file.
impl fmt::Debug for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SceneError {}
