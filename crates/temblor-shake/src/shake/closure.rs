use std::fmt;
use std::sync::Arc;

/// Your own function, in a waveform or an envelope. It equals only its own clones.
#[derive(Clone)]
pub struct Closure<In, Out>(pub(super) Arc<dyn Fn(In) -> Out + Send + Sync>);

impl<In, Out> PartialEq for Closure<In, Out> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<In, Out> fmt::Debug for Closure<In, Out> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("|_| ..")
    }
}
