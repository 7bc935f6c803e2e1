use temblor_core::ColorRole::{
    Accent, AccentHover, AccentPressed, AccentText, Border, Control, ControlHover, ControlPressed,
    Field, OnAccent, OnStatus, Outline, Surface, TextMuted, Track,
};
use temblor_core::paint::Color;
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme};

use super::{emphasis, icon, quiet};

parts! {
    /// A button. It may be `PRIMARY`, `DANGER` or `QUIET`, and an icon button is `ICON_ONLY`.
    BUTTON, "button": |theme, state| {
        let face = if state.contains(PartState::PRIMARY) {
            accented(theme, state)
        } else if state.contains(PartState::DANGER) {
            let colors = &theme.colors;
            let fill = colors.danger.mix(colors.text, state.pick([0.0, 0.12, 0.24]));
            Look::new().fill(fill).color(OnStatus)
        } else if state.contains(PartState::QUIET) {
            quiet(theme, state)
        } else {
            raised(theme, state)
        };
        face.radius(theme.radius)
            .padding((theme.spacing.medium.midpoint(theme.spacing.large), 0.0))
            .height(theme.control_height)
            .weight(emphasis(theme, FontWeight::MEDIUM))
    };

    /// The whole of a check box, with its label.
    CHECKBOX, "checkbox": beside_mark;

    /// Its box.
    CHECKBOX_BOX, "checkbox_box": |theme, state| {
        toggle(theme, state).size(theme.mark_size, theme.mark_size).radius(theme.radius * 0.75)
    };

    /// Its tick, which is a dash while it is `MIXED`.
    CHECKBOX_TICK, "checkbox_tick": |theme, state| {
        let side = theme.mark_size * if is_on(state) { 1.0 } else { 0.5 };
        Look::new().size(side, side).color(OnAccent)
    };

    /// One option of a radio group, with its label.
    RADIO, "radio": beside_mark;

    /// Its circle.
    RADIO_CIRCLE, "radio_circle": |theme, state| {
        toggle(theme, state).size(theme.mark_size, theme.mark_size).radius(theme.mark_size)
    };

    /// The dot in the circle of the chosen option.
    RADIO_DOT, "radio_dot": |theme, state| {
        let gap = (theme.mark_size * state.pick([0.28, 0.22, 0.33])).round();
        let side = if is_on(state) { theme.mark_size - 2.0 * gap } else { 0.0 };
        Look::new().size(side, side).radius(theme.mark_size).fill(OnAccent)
    };

    /// The whole of a switch, with its label.
    SWITCH, "switch": beside_mark;

    /// The track that its knob runs in.
    SWITCH_TRACK, "switch_track": |theme, state| {
        let height = theme.mark_size + 2.0;
        toggle(theme, state).size((1.8 * height).round(), height).radius(height)
    };

    /// Its knob.
    SWITCH_KNOB, "switch_knob": |theme, state| {
        let resting = if is_on(state) { 4.0 } else { 6.0 };
        let side = theme.mark_size - state.pick([resting, 4.0, 4.0]);
        let fill = if is_on(state) { OnAccent } else { state.pick([Outline, TextMuted, TextMuted]) };
        Look::new().size(side, side).radius(theme.mark_size).fill(fill)
    };

    /// The whole track of a slider. Its height is its thickness, also where it is `VERTICAL`.
    SLIDER_TRACK, "slider_track": |theme, _| slider_bar(theme).fill(Track);

    /// The track from its start to the thumb.
    SLIDER_FILL, "slider_fill": |theme, state| {
        slider_bar(theme).fill(state.pick([Accent, AccentHover, AccentPressed]))
    };

    /// The thumb. Its width is along the track, and its height across it.
    SLIDER_THUMB, "slider_thumb": |theme, state| {
        let side = theme.mark_size;
        let ring = match theme.colors.accent_edge.a {
            0 => state.pick([Accent, AccentHover, AccentPressed]),
            _ => AccentText,
        };
        let width = (side * state.pick([0.11, 0.17, 0.28])).max(theme.border_width);
        Look::new().size(side, side).radius(side).fill(Surface).border(width, ring).shadow(theme.card_shadow)
    };

    /// The whole of a progress bar. The full part lies inside its padding.
    PROGRESS_TRACK, "progress_track": |theme, _| Look::new().fill(Track).radius(theme.radius).size(120.0, 8.0);

    /// Its full part.
    PROGRESS_FILL, "progress_fill": |theme, _| accented(theme, PartState::ANY).radius(theme.radius);

    /// What it has just lost, if it leaves a trail. This lies under the full part, from the same edge.
    PROGRESS_TRAIL, "progress_trail": |theme, _| {
        Look::new().fill(theme.colors.accent.with_alpha(0.4)).radius(theme.radius)
    };

    /// The ring of a spinner.
    SPINNER_TRACK, "spinner_track": |theme, _| {
        Look::new().size(theme.mark_size + 2.0, theme.mark_size + 2.0).color(Track)
    };

    /// The arc that runs round it. An image or a painter in its place is turned.
    SPINNER_ARC, "spinner_arc": |_, _| Look::new().color(Accent);

    /// A dropdown, which is `OPEN` while its list shows. The list is a `menu`.
    DROPDOWN, "dropdown": |theme, state| {
        let state = state.with(PartState::HOVERED, state.intersects(PartState::HOVERED | PartState::OPEN));
        let sides = theme.spacing.small.midpoint(theme.spacing.medium);
        raised(theme, state).radius(theme.radius).padding((sides, 0.0)).height(theme.control_height)
    };

    /// Its arrow.
    DROPDOWN_ARROW, "dropdown_arrow": |theme, _| icon(theme, TextMuted);

    /// The frame that lies over a colour picker's plane and its swatch.
    COLOR_FRAME, "color_frame": |theme, _| Look::new().border(theme.border_width, Border).radius(theme.radius);

    /// The ring that marks the chosen colour on the plane and on the sliders.
    COLOR_LOUPE, "color_loupe": |theme, _| Look::new().size(theme.mark_size, theme.mark_size).radius(theme.mark_size).color(Color::WHITE);
}

fn is_on(state: PartState) -> bool {
    state.intersects(PartState::CHECKED | PartState::MIXED)
}

/// The face of the main action, and of whatever is on.
fn accented(theme: &Theme, state: PartState) -> Look {
    let fill = state.pick([Accent, AccentHover, AccentPressed]);
    Look::new().fill(fill).color(OnAccent).border(theme.border_width, theme.colors.accent_edge)
}

/// The face of an ordinary button.
fn raised(theme: &Theme, state: PartState) -> Look {
    let fill = state.pick([Control, ControlHover, ControlPressed]);
    Look::new().fill(fill).border(theme.border_width, Border)
}

/// A box, a circle or a track that is either on or off.
fn toggle(theme: &Theme, state: PartState) -> Look {
    if is_on(state) {
        return accented(theme, state);
    }
    let edge = state.pick([Outline, TextMuted, TextMuted]);
    Look::new()
        .fill(state.pick([Field, ControlHover, ControlPressed]))
        .border(theme.border_width, edge)
}

fn beside_mark(theme: &Theme, _: PartState) -> Look {
    Look::new().padding((0.0, theme.spacing.tiny / 2.0)).height(theme.least_target)
}

fn slider_bar(theme: &Theme) -> Look {
    let thickness = 2.0 * (theme.mark_size / 8.0).round();
    Look::new().height(thickness).radius(thickness)
}
