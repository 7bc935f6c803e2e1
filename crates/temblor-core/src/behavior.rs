//! What a widget declares to the tree.

bitflags::bitflags! {
    /// What the tree does on a widget's behalf.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Behavior: u32 {
        /// It takes the focus, by a press or by Tab, and gets the theme's focus ring. A decorator
        /// that listens to its parent makes the parent do so.
        const FOCUSABLE = 1;
        /// It is repainted when it is hovered or pressed.
        const REACTIVE = 1 << 1;
        /// A click, Enter, Space or a screen reader's press reaches it as [`Event::Activate`](crate::Event::Activate).
        const CLICKABLE = 1 << 2;
        /// It shows the focus in its own way, and gets no ring.
        const OWN_FOCUS_RING = 1 << 3;
        /// It is out of flow: layout, painting, hit testing, focus and accessibility pass it by.
        const DECORATOR = 1 << 4;
        /// As a decorator, it sees its parent's input before the parent does.
        const LISTENS_TO_PARENT = 1 << 5;
        /// A press on it leaves the focus where it is, as on a menu bar.
        const LEAVES_FOCUS = 1 << 6;
        /// It is updated when a child is added, removed, moved, named, hidden or disabled.
        const WATCHES_CHILDREN = 1 << 7;
        /// What is inside it is only on show, as in an editor: it gets no focus, no shortcuts and
        /// no requests from screen readers, and is not faded. [`Hit::OverChildren`] keeps the pointer off.
        const SHIELDS_CHILDREN = 1 << 8;
        /// It is repainted when its own or an ancestor's transform scales it anew, as it makes pixels to fit.
        const FOLLOWS_ZOOM = 1 << 9;
        /// Enter presses the default button in its place, if there is one, as with a check box.
        const YIELDS_ENTER = 1 << 10;
        /// When Enter makes it emit [`Submitted`](crate::Submitted), the default button is not pressed
        /// as well, because Enter means something of its own, such as opening a row.
        const KEEPS_ENTER = 1 << 11;
        /// Several pointers may press it at once. Without this, a second finger passes it by.
        const MULTI_TOUCH = 1 << 12;
        /// It paints nothing far outside its box, and its size does not depend on colours. In a long
        /// list it is then not painted while it is out of view, and a change of colours does not measure it.
        const SELF_CONTAINED = 1 << 13;
        /// As an overlay, its picture fades in as it opens and out as it closes. Nothing waits for that.
        const FADES = 1 << 14;
        /// A gamepad works it with Left and Right alone. Up and Down move the focus on from it and its parts,
        /// though those arrow keys would change it.
        const SIDEWAYS = 1 << 15;
        /// A gamepad's Left and Right move the focus on from it and its parts, as from an upright slider.
        const UPRIGHT = 1 << 16;
        /// As an overlay, it lies along the foot of the window, as a keyboard on screen does. The window's
        /// content and the other overlays make do with the room above it. It works beside a modal overlay,
        /// a press on it dismisses no popup, and it is updated when the focus moves.
        const DOCKED = 1 << 17;
        /// A right-to-left locale turns it round. Its coordinates then start at its top *right* corner, and
        /// its Left and Right keys change places, so code that is written for left to right needs no change.
        /// Text and pictures move, and stay the right way round. The children of any widget change sides,
        /// with or without this flag. The flag is read once, when the widget is added.
        const MIRRORS = 1 << 18;
        /// All that a button needs.
        const BUTTON = Self::FOCUSABLE.bits() | Self::REACTIVE.bits() | Self::CLICKABLE.bits();
    }
}

/// How a point inside a widget's rectangle meets the widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// It goes through, to a child or to whatever is behind.
    Through,
    /// It stops here, unless a child is in the way.
    BehindChildren,
    /// It stops here, before any child, as on a scroll bar.
    OverChildren,
}
