//! The questions that layout has asked about one node's size, with their answers.
//!
//! Taffy's own cache has nine places, and empties itself when it is asked in another mode, so nested
//! flows that wrap take exponential time. This one keeps every question of a pass. It can also give
//! the questions back, so that a changed node can be asked them again to see if anything differs.

use smallvec::SmallVec;
use taffy::{AvailableSpace, LayoutInput, RequestedAxis, RunMode, Size, SizingMode};

/// More answers than this are dropped when the next pass adds one, as after a resize.
const MOST_KEPT: usize = 8;

/// A [`LayoutInput`], packed, and without what cannot matter to the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Question {
    /// For each axis, the bits of the known size or else of the available room.
    room: [u32; 2],
    /// The bits of the parent's size, or of NaN where it is unknown or does not matter.
    parent: [u32; 2],
    flags: Flags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Flags: u8 {
        const KNOWN_WIDTH = 1;
        const KNOWN_HEIGHT = 1 << 1;
        const INDEFINITE_WIDTH = 1 << 2;
        const INDEFINITE_HEIGHT = 1 << 3;
        const ASKS_WIDTH = 1 << 4;
        const ASKS_HEIGHT = 1 << 5;
        const INHERENT = 1 << 6;
        const PLACES_CHILDREN = 1 << 7;
    }
}

const NO_PARENT: [u32; 2] = [f32::NAN.to_bits(); 2];

fn room_bits(known: Option<f32>, room: AvailableSpace) -> u32 {
    match (known, room) {
        (Some(length), _) | (None, AvailableSpace::Definite(length)) => length.to_bits(),
        (None, AvailableSpace::MinContent) => f32::NEG_INFINITY.to_bits(),
        (None, AvailableSpace::MaxContent) => f32::INFINITY.to_bits(),
    }
}

impl Question {
    /// The parent's size matters only to a node that `has_percentages`.
    pub(crate) fn new(input: &LayoutInput, has_percentages: bool) -> Self {
        let (known, definite) = (input.known_dimensions, input.known_dimensions_are_definite);
        let room = known.zip_map(input.available_space, room_bits);
        let parent = input
            .parent_size
            .map(|side| side.filter(|_| has_percentages).unwrap_or(f32::NAN).to_bits());
        let places_children = input.run_mode == RunMode::PerformLayout;
        let mut flags = Flags::empty();
        flags.set(Flags::KNOWN_WIDTH, known.width.is_some());
        flags.set(Flags::KNOWN_HEIGHT, known.height.is_some());
        flags.set(Flags::INDEFINITE_WIDTH, known.width.is_some() && !definite.width);
        flags.set(Flags::INDEFINITE_HEIGHT, known.height.is_some() && !definite.height);
        flags.set(Flags::ASKS_WIDTH, places_children || input.axis != RequestedAxis::Vertical);
        flags.set(Flags::ASKS_HEIGHT, places_children || input.axis != RequestedAxis::Horizontal);
        flags.set(Flags::INHERENT, input.sizing_mode == SizingMode::InherentSize);
        flags.set(Flags::PLACES_CHILDREN, places_children);
        Self { room: [room.width, room.height], parent: [parent.width, parent.height], flags }
    }

    /// How large is the content of a node with no percentages, given this much width?
    pub(crate) fn size_within(width: AvailableSpace) -> Self {
        let room = [room_bits(None, width), room_bits(None, AvailableSpace::MaxContent)];
        Self { room, parent: NO_PARENT, flags: Flags::ASKS_WIDTH | Flags::ASKS_HEIGHT }
    }

    /// How tall is the content of a node with no percentages, at exactly this width?
    pub(crate) fn height_at(width: f32) -> Self {
        let room = [width.to_bits(), room_bits(None, AvailableSpace::MaxContent)];
        Self { room, parent: NO_PARENT, flags: Flags::KNOWN_WIDTH | Flags::ASKS_HEIGHT }
    }

    /// Has a node with no percentages place its children, at exactly this size.
    pub(crate) fn placing_at(size: Size<f32>) -> Self {
        let flags =
            Flags::all() - Flags::INDEFINITE_WIDTH - Flags::INDEFINITE_HEIGHT - Flags::INHERENT;
        Self { room: [size.width, size.height].map(f32::to_bits), parent: NO_PARENT, flags }
    }

    pub(crate) fn places_children(self) -> bool {
        self.flags.contains(Flags::PLACES_CHILDREN)
    }

    pub(crate) fn to_input(self) -> LayoutInput {
        let has = |flag| self.flags.contains(flag);
        let pair = |[width, height]: [u32; 2]| Size { width, height }.map(f32::from_bits);
        let is_known = Size { width: has(Flags::KNOWN_WIDTH), height: has(Flags::KNOWN_HEIGHT) };
        LayoutInput {
            run_mode: if has(Flags::PLACES_CHILDREN) {
                RunMode::PerformLayout
            } else {
                RunMode::ComputeSize
            },
            sizing_mode: if has(Flags::INHERENT) {
                SizingMode::InherentSize
            } else {
                SizingMode::ContentSize
            },
            axis: match (has(Flags::ASKS_WIDTH), has(Flags::ASKS_HEIGHT)) {
                (true, false) => RequestedAxis::Horizontal,
                (false, true) => RequestedAxis::Vertical,
                _ => RequestedAxis::Both,
            },
            known_dimensions: pair(self.room)
                .zip_map(is_known, |length, known| known.then_some(length)),
            known_dimensions_are_definite: Size {
                width: !has(Flags::INDEFINITE_WIDTH),
                height: !has(Flags::INDEFINITE_HEIGHT),
            },
            parent_size: pair(self.parent).map(|side| (!side.is_nan()).then_some(side)),
            available_space: pair(self.room).map(|length| match length {
                f32::NEG_INFINITY => AvailableSpace::MinContent,
                f32::INFINITY => AvailableSpace::MaxContent,
                length => AvailableSpace::Definite(length),
            }),
            vertical_margins_are_collapsible: taffy::Line::FALSE,
        }
    }

    /// Whether two answers differ in the width and in the height, as far as it asks for those.
    pub(crate) fn differences(self, one: Size<f32>, other: Size<f32>) -> Size<bool> {
        Size {
            width: self.flags.contains(Flags::ASKS_WIDTH) && one.width != other.width,
            height: self.flags.contains(Flags::ASKS_HEIGHT) && one.height != other.height,
        }
    }
}

/// Few nodes are asked more than two questions, so those need no allocation.
type Answers = SmallVec<[(Question, Size<f32>); 2]>;

#[derive(Default)]
pub(crate) struct SizeCache {
    sizes: Answers,
    /// How its children were last placed, and its size then.
    placed: Option<(Question, Size<f32>)>,
    /// The last pass that added an answer.
    pass: u32,
    placed_in: u32,
    /// Whether it has dropped an answer that the parent's own answers may rest on.
    is_incomplete: bool,
}

impl SizeCache {
    pub(crate) fn get(&self, question: Question) -> Option<Size<f32>> {
        let answers = match question.places_children() {
            true => self.placed.as_slice(),
            false => &self.sizes,
        };
        answers.iter().find(|(asked, _)| *asked == question).map(|&(_, size)| size)
    }

    pub(crate) fn has_placing(&self) -> bool {
        self.placed.is_some()
    }

    pub(crate) fn store(&mut self, question: Question, size: Size<f32>, pass: u32) {
        let is_new_pass = std::mem::replace(&mut self.pass, pass) != pass;
        if is_new_pass && self.sizes.len() > MOST_KEPT {
            self.sizes.clear();
            self.is_incomplete = true;
        }
        if !question.places_children() {
            self.sizes.push((question, size));
        } else {
            // A parent that places it twice in one pass has gone by the first result too.
            self.is_incomplete |=
                self.placed.replace((question, size)).is_some() && self.placed_in == pass;
            self.placed_in = pass;
        }
    }

    /// Notes that work on a question was given up halfway, which may have moved the children.
    pub(crate) fn abandon(&mut self, question: Question) {
        self.placed.take_if(|_| question.places_children());
    }

    /// Empties it, and gives all that it has been asked, with the placing of its children last. It
    /// gives `None` if it cannot.
    pub(crate) fn take(&mut self) -> Option<Answers> {
        let Self { mut sizes, placed, is_incomplete, .. } = std::mem::take(self);
        sizes.push(placed.filter(|_| !is_incomplete)?);
        Some(sizes)
    }
}
