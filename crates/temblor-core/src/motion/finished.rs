use std::fmt;

/// An animation's delay is over, and it begins to show. It comes under reduced motion too, so that a
/// sound or a rumble can meet it. One that is stopped during its delay emits none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Started;

/// An animation has ended. Each one that is triggered emits exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    /// Why it ended.
    pub reason: FinishReason,
}

/// Why an animation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FinishReason {
    /// It played to its end.
    Completed,
    /// It was told to stop, or another took over all that it moved.
    Stopped,
    /// It gave way to a fresh start of itself.
    Restarted,
    /// It was removed, or moved to another parent.
    Detached,
}

impl FinishReason {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Completed => "completed",
            Self::Stopped => "stopped",
            Self::Restarted => "restarted",
            Self::Detached => "detached",
        }
    }
}

impl fmt::Display for FinishReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
