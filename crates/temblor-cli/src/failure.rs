use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use temblor_scene::{Problem, SceneError};

/// Why a command could not do its work.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A scene is bad.
    #[error(transparent)]
    Scene(#[from] SceneError),
    /// The command line asks for something that cannot be done.
    #[error("{0}")]
    Usage(String),
    /// No window could be shown.
    #[error(transparent)]
    Window(#[from] temblor::Error),
    /// Anything else, such as an output that cannot be written.
    #[error("{0}")]
    Other(String),
}

impl Failure {
    /// Prints it on standard error, and gives the status to exit with.
    pub fn report(&self) -> ExitCode {
        let text = match self {
            Self::Scene(error) => quote_all(error, &Level::ERROR),
            other => format!("error: {other}\n"),
        };
        crate::output::complain(&text);
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Prints on standard error the problems that do not stop a scene from being drawn.
pub(crate) fn warn(warnings: Option<&SceneError>) {
    if let Some(warnings) = warnings {
        crate::output::complain(&quote_all(warnings, &Level::WARNING));
    }
}

fn quote_all(error: &SceneError, level: &Level) -> String {
    error.problems().iter().map(|problem| quote(error, problem, level)).collect()
}

/// A problem with the line that it is on, as a compiler shows it.
fn quote(error: &SceneError, problem: &Problem, level: &Level) -> String {
    let file = error.file().map(|file| file.display().to_string()).unwrap_or_default();
    let mut group = Group::with_title(level.clone().primary_title(&problem.message));
    match &problem.location {
        Some(at) => {
            let mark = AnnotationKind::Primary.span(at.bytes.clone());
            group = group.element(Snippet::source(error.text()).path(&file).annotation(mark));
        }
        None if file.is_empty() => {}
        None => group = group.element(Origin::path(&file)),
    }
    let group = group.elements(
        problem.node.iter().map(|node| Level::NOTE.no_name().message(format!("in {node}"))),
    );
    Renderer::styled().render(&[group]) + "\n\n"
}
