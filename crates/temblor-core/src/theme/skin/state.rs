bitflags::bitflags! {
    /// What is true of a part of a widget, which decides the looks that apply to it.
    ///
    /// Flags combine with `|`, and a look applies while all of its flags hold.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct PartState: u32 {
        /// The pointer is on it.
        const HOVERED = 1;
        /// It is held down, or dragged.
        const PRESSED = 1 << 1;
        /// It has the focus, and should show it.
        const FOCUSED = 1 << 2;
        /// It is ticked, or switched on.
        const CHECKED = 1 << 3;
        /// It is a check box that shows a dash.
        const MIXED = 1 << 4;
        /// It is the chosen row, cell or tab, or the highlighted item of a menu.
        const SELECTED = 1 << 5;
        /// Its list, its menu or its children are showing.
        const OPEN = 1 << 6;
        /// It takes no input. It is also faded, by the theme's `disabled_opacity`.
        const DISABLED = 1 << 7;
        /// What it holds has been refused.
        const INVALID = 1 << 8;
        /// It can be read and not changed.
        const READ_ONLY = 1 << 9;
        /// It is the main action.
        const PRIMARY = 1 << 10;
        /// It destroys something, or tells of an error.
        const DANGER = 1 << 11;
        /// It tells of something to look at.
        const WARNING = 1 << 12;
        /// It tells of something that went well.
        const SUCCESS = 1 << 13;
        /// It is a minor action, or a list with no frame.
        const QUIET = 1 << 14;
        /// It is a button with no text.
        const ICON_ONLY = 1 << 15;
        /// It runs from top to bottom.
        const VERTICAL = 1 << 16;
        /// It is the arrow of a column that is sorted from high to low, or the button that steps down.
        const DESCENDING = 1 << 17;
        /// It is small print.
        const SMALL = 1 << 18;
        /// It is a heading of any level.
        const HEADING = 1 << 19;
        /// It is a heading of level 1.
        const LEVEL_1 = 1 << 20;
        /// It is a heading of level 2.
        const LEVEL_2 = 1 << 21;
        /// It is a heading of level 3.
        const LEVEL_3 = 1 << 22;
    }
}

impl PartState {
    /// No flag at all. A look for this applies in every state.
    pub const ANY: Self = Self::empty();

    /// The flags that come and go as the user works a widget.
    pub const INTERACTION: Self = Self::HOVERED.union(Self::PRESSED).union(Self::FOCUSED);

    /// With `flags` set if `condition` holds, and otherwise cleared.
    #[must_use]
    #[inline]
    pub fn with(mut self, flags: Self, condition: bool) -> Self {
        self.set(flags, condition);
        self
    }

    /// The first of three values at rest, the second under the pointer, and the third while pressed.
    #[inline]
    pub fn pick<T>(self, [resting, hovered, pressed]: [T; 3]) -> T {
        match (self.contains(Self::PRESSED), self.contains(Self::HOVERED)) {
            (true, _) => pressed,
            (_, true) => hovered,
            _ => resting,
        }
    }
}
