//! The rows family, in the manner of js-framework-benchmark: a list that is not virtualised, whose
//! rows are created, changed and removed through its data.
//!
//! Each row has an id, a label and a button that removes it. Every sample starts from a new list, so
//! that labels do not grow and the list does not shrink from one sample to the next.

use crate::timing::{Frames, slow_samples, time};
use crate::{Family, Runner, Setup};

pub const FAMILY: Family = Family {
    name: "rows",
    cases: &[
        "rows-create-1k",
        "rows-create-10k",
        "rows-update",
        "rows-select",
        "rows-swap",
        "rows-remove",
        "rows-clear",
    ],
};

/// The list fills this window.
pub const WINDOW: Setup =
    Setup { width: 800, height: 600, scale: 1.0, panels: 0, is_small_screen: false };
pub const BUTTON_LABEL: &str = "Remove";
/// What [`Change::UpdateEveryTenth`] adds to a label.
pub const SUFFIX: &str = " !!!";

/// The data of one row.
#[derive(Clone, PartialEq)]
pub struct Row {
    pub id: i32,
    pub label: String,
}

impl Row {
    fn new(id: i32) -> Self {
        const SIZES: [&str; 13] = [
            "tiny", "small", "narrow", "short", "slim", "plain", "broad", "tall", "heavy", "large",
            "long", "huge", "vast",
        ];
        const COLORS: [&str; 11] = [
            "amber", "black", "blue", "coral", "green", "grey", "ivory", "olive", "red", "teal",
            "violet",
        ];
        const THINGS: [&str; 17] = [
            "anchor", "basket", "bridge", "candle", "drum", "engine", "fence", "garden", "hammer",
            "kettle", "ladder", "mirror", "pencil", "rocket", "saddle", "tower", "wagon",
        ];
        // The lengths are primes, so a label comes again only after 2,431 rows.
        let pick = |words: &[&'static str]| words[id as usize % words.len()];
        Self { id, label: format!("{} {} {}", pick(&SIZES), pick(&COLORS), pick(&THINGS)) }
    }
}

/// A change to the list's data. `R` is the peer's own type for a row.
pub enum Change<R> {
    /// Fills the empty list.
    Create(Vec<R>),
    /// Adds [`SUFFIX`] to the labels of rows 0, 10, 20 and so on.
    UpdateEveryTenth,
    /// Highlights the row with this id, and no other.
    Select(i32),
    /// Exchanges the rows at two indices.
    Swap(usize, usize),
    /// Removes the row at an index.
    Remove(usize),
    Clear,
}

/// A toolkit that draws the list.
pub trait Peer {
    /// Rows are converted to this before the clock starts.
    type Row: From<Row>;

    /// Shows an empty list.
    fn new(variant: &str) -> Self;
    /// Applies `change`, paints, and returns the number of pixels repainted.
    fn frame(&mut self, change: Change<Self::Row>) -> usize;
    /// Repaints every pixel. Never timed.
    fn repaint(&mut self);
    /// The frame as 0RGB. Never timed.
    fn pixels(&self) -> Vec<u32>;
}

/// Lets `P` take part in the cases of this family.
pub fn runner<P: Peer>() -> Runner {
    Runner { family: FAMILY, supports: |_| true, run: run::<P> }
}

/// Brings the list to where `case` starts, and returns the change to time.
fn prepare<P: Peer>(peer: &mut P, case: &str, first_id: i32) -> Change<P::Row> {
    let create = |count| {
        Change::Create((first_id..first_id + count).map(|id| Row::new(id).into()).collect())
    };
    peer.frame(Change::Clear);
    let change = match case {
        "rows-create-1k" => return create(1_000),
        "rows-create-10k" => return create(10_000),
        "rows-update" => Change::UpdateEveryTenth,
        "rows-select" => Change::Select(first_id + 1),
        "rows-swap" => Change::Swap(1, 998),
        "rows-remove" => Change::Remove(3),
        "rows-clear" => Change::Clear,
        _ => unreachable!("{case} is not of this family"),
    };
    peer.frame(create(1_000));
    peer.frame(Change::Select(first_id + 5));
    change
}

fn run<P: Peer>(variant: &str, case: &str) {
    const WARM_UP: usize = 2;
    let mut peer = P::new(variant);
    let mut frames = Frames { micros: Vec::new(), repainted: Vec::new(), width: WINDOW.width };
    for sample in 0..WARM_UP + slow_samples() {
        // No id is used twice, so that no peer can keep a row from the sample before.
        let change = prepare(&mut peer, case, 1 + 10_000 * sample as i32);
        let (before, mut repainted) = (peer.pixels(), 0);
        let micros = time(|| repainted = peer.frame(change));
        assert!(peer.pixels() != before, "{variant} did not draw the change of {case}");
        if sample >= WARM_UP {
            frames.micros.push(micros);
            frames.repainted.push(repainted);
        }
    }
    frames.report(variant, case, |in_full| {
        if in_full {
            peer.repaint();
        }
        peer.pixels()
    });
}
