use temblor_core::{NumberError, Phrase};

phrases! {
    /// A text is not a number.
    NOT_A_NUMBER = NumberError::NotANumber.phrase();
    /// A number's comma can be read in two ways.
    AMBIGUOUS_COMMA = NumberError::AmbiguousComma.phrase();
    /// A number's point can be read in two ways.
    AMBIGUOUS_POINT = NumberError::AmbiguousPoint.phrase();
    /// The button that closes a toast.
    DISMISS = Phrase::new("dismiss", "Dismiss");
    /// The title of a tab whose page has no name.
    PAGE = Phrase::new("page", "Page {number}");
    /// A number is outside its range.
    NUMBER_BETWEEN = Phrase::new("number-between", "Enter a number from {min} to {max}");
    /// A number is too small.
    NUMBER_AT_LEAST = Phrase::new("number-at-least", "Enter at least {min}");
    /// A number is too large.
    NUMBER_AT_MOST = Phrase::new("number-at-most", "Enter at most {max}");
    /// A colour picker's slider.
    HUE = Phrase::new("hue", "Hue");
    /// A colour picker's slider.
    OPACITY = Phrase::new("opacity", "Opacity");
    /// A colour picker's plane.
    SHADES = Phrase::new("shades", "Saturation and brightness");
    /// One axis of that plane.
    SATURATION = Phrase::new("saturation", "Saturation");
    /// The other axis.
    BRIGHTNESS = Phrase::new("brightness", "Brightness");
    /// A colour picker's field.
    HEX_CODE = Phrase::new("hex-code", "Hex code");
    /// That field refuses its text.
    NOT_A_HEX_CODE = Phrase::new("not-a-hex-code", "Enter a hex code, such as #ff7e5f");
    /// A table's model takes no edits.
    READ_ONLY_CELL = Phrase::new("read-only-cell", "This cell cannot be changed");
    /// A row went while it was being edited.
    EDIT_NOT_SAVED = Phrase::new("edit-not-saved", "The edit was not saved");
    /// A screen reader's action.
    PICK_UP = Phrase::new("pick-up", "Pick up");
    /// A screen reader's action.
    DROP_HERE = Phrase::new("drop-here", "Drop here");
    /// A screen reader's action.
    CANCEL_DRAG = Phrase::new("cancel-drag", "Cancel the drag");
    /// A drag by keyboard starts.
    PICKED_UP = Phrase::new("picked-up", "Picked up {item}. Tab and the arrows move it, Enter drops it, and Escape cancels");
    /// It ends on a target.
    DROPPED = Phrase::new("dropped", "Dropped");
    /// It ends on no target.
    NOT_DROPPED = Phrase::new("not-dropped", "Not dropped");
    /// It is given up.
    DRAG_CANCELLED = Phrase::new("drag-cancelled", "Drag cancelled");
    /// A drag is over a place that refuses it.
    CANNOT_DROP = Phrase::new("cannot-drop", "It cannot go here");
    /// A drag is over a target that has no name.
    OVER_TARGET = Phrase::new("over-target", "Over a place to drop");
    /// A dragged row that has no text.
    ROW = Phrase::new("row", "Row {number}");
    /// A drag is past the last row.
    AT_THE_END = Phrase::new("at-the-end", "At the end");
    /// A drag is before a row that has no text.
    BEFORE_ROW = Phrase::new("before-row", "Before row {number}");
    /// A drag is before an item.
    BEFORE = Phrase::new("before", "Before {item}");
    /// A drag is after an item.
    AFTER = Phrase::new("after", "After {item}");
    /// A drag is on a tree's item.
    INSIDE = Phrase::new("inside", "Inside {item}");
    /// A drag is just under an open item.
    FIRST_IN = Phrase::new("first-in", "First in {item}");
    /// A key in a menu's shortcut.
    KEY_CTRL = Phrase::new("key-ctrl", "Ctrl");
    /// A key in a menu's shortcut.
    KEY_ALT = Phrase::new("key-alt", "Alt");
    /// A key in a menu's shortcut.
    KEY_SHIFT = Phrase::new("key-shift", "Shift");
}
