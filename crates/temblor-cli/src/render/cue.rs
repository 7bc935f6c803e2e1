use std::str::FromStr;
use std::time::Duration;

/// The latest time that a render can reach.
const LATEST: Duration = Duration::from_secs(24 * 60 * 60);

/// Something that is done to a scene while it is rendered. It parses from `MS:ACTION:ID`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    /// When.
    pub at: Duration,
    /// An action that takes only a target, or `click`.
    pub verb: String,
    /// The `id` of the target.
    pub id: String,
}

impl FromStr for Cue {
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
