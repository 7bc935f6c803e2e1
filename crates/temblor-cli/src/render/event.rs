use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::Failure;

/// The latest time that a render can reach.
const LATEST: Duration = Duration::from_secs(24 * 60 * 60);

/// Something that is done to a scene while it is rendered. It parses from `MS:ACTION:ID`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScriptedEvent {
    /// When.
    pub at: Duration,
    /// An action that takes only a target, or `click`.
    pub verb: String,
    /// The `id` of the target.
    pub id: String,
}

impl ScriptedEvent {
    pub(super) fn is_click(&self) -> bool {
        self.verb == "click"
    }

    /// The error for an event that cannot happen.
    pub(super) fn refused(&self, why: impl fmt::Display) -> Failure {
        Failure::Usage(format!("--event {self}: {why}"))
    }
}

impl fmt::Display for ScriptedEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", in_milliseconds(self.at), self.verb, self.id)
    }
}

impl FromStr for ScriptedEvent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // An `id` may have colons of its own.
        match text.splitn(3, ':').collect::<Vec<_>>()[..] {
            [at, verb, id] if !verb.is_empty() && !id.is_empty() => {
                Ok(Self { at: milliseconds(at)?, verb: verb.to_owned(), id: id.to_owned() })
            }
            _ => Err("write MS:ACTION:ID, such as 100:click:go".to_owned()),
        }
    }
}

/// Reads a time such as `33.5`.
pub(super) fn milliseconds(text: &str) -> Result<Duration, String> {
    let latest = LATEST.as_millis() as f64;
    match text.trim().parse::<f64>() {
        Ok(ms) if (0.0..=latest).contains(&ms) => {
            Ok(Duration::from_nanos((ms * 1e6).round() as u64))
        }
        _ => Err(format!("a time is a number of milliseconds from 0 to {latest}")),
    }
}

pub(super) fn in_milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}
