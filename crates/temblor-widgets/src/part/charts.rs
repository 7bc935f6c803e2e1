use temblor_core::ColorRole::{
    Accent, AccentText, Border, OnAccent, OnStatus, Outline, Surface, Text, TextMuted,
};
use temblor_core::paint::Color;
use temblor_core::paint::text::FontWeight;
use temblor_core::{Look, Part, PartState, Theme};

use super::{emphasis, quiet, small_size};

parts! {
    /// The whole of a segmented control. Its segments lie inside its padding.
    SEGMENT_TRACK, "segment_track": |theme, _| {
        let colors = &theme.colors;
        let look = Look::new().fill(colors.text.with_alpha(0.06)).radius(theme.radius);
        let edge = if is_stark(theme) { theme.border_width } else { 0.0 };
        let height = theme.control_height.max(super::finger_target(theme) + 2.0 * (2.0 + edge));
        look.border(edge, Border).padding(2.0 + edge).height(height)
    };

    /// One segment, which may be `SELECTED`.
    SEGMENT, "segment": |theme, state| {
        let is_selected = state.contains(PartState::SELECTED);
        let shade = if is_selected { 0.0 } else { state.pick([0.0, 0.05, 0.1]) };
        let color = match (is_selected, is_stark(theme)) {
            (true, true) => OnAccent,
            (true, false) => Text,
            (false, _) => state.pick([TextMuted, Text, Text]),
        };
        Look::new()
            .fill(theme.colors.text.with_alpha(shade))
            .color(color)
            .weight(emphasis(theme, FontWeight::MEDIUM))
            .radius(theme.radius * 0.7)
            .padding((theme.spacing.medium, 0.0))
    };

    /// The plate that glides to the selected segment.
    SEGMENT_MARKER, "segment_marker": |theme, _| {
        let (colors, look) = (&theme.colors, Look::new().radius(theme.radius * 0.7));
        if is_stark(theme) {
            return look.fill(Accent);
        }
        let fill = colors.surface.mix(colors.text, if is_dark(theme) { 0.16 } else { 0.0 });
        // The edge is what shows the selection to someone who sees little contrast.
        look.fill(fill).border(theme.border_width, Outline).shadow(theme.card_shadow)
    };

    /// A badge, which may be `PRIMARY`, `SUCCESS`, `WARNING` or `DANGER`. It is `QUIET` unless it is solid.
    BADGE, "badge": |theme, state| {
        let (colors, status) = (&theme.colors, status_color(theme, state));
        let face = if state.contains(PartState::QUIET) {
            let edge = if is_stark(theme) { 1.0 } else { 0.0 };
            let fill = colors.surface.mix(status, if is_dark(theme) { 0.18 } else { 0.13 });
            Look::new().fill(fill).color(status.mix(colors.text, 0.15)).border(edge, status)
        } else if state.contains(PartState::PRIMARY) {
            Look::new().fill(Accent).color(OnAccent)
        } else {
            Look::new().fill(status).color(OnStatus)
        };
        let height = theme.mark_size + 2.0;
        small_print(theme, face)
            .weight(emphasis(theme, FontWeight::MEDIUM))
            .radius(if theme.radius > 0.0 { height } else { 0.0 })
            .padding((theme.spacing.small * 0.75, 0.0))
            .height(height)
    };

    /// A badge that is only a dot. It has a badge's states.
    BADGE_DOT, "badge_dot": |theme, state| {
        let side = (theme.mark_size * 0.45).round();
        Look::new().fill(status_color(theme, state)).size(side, side).radius(side)
    };

    /// The whole of a chart. Its axes and its legend lie inside its padding.
    CHART, "chart": |theme, _| Look::new().radius(theme.radius);

    /// A line of its grid, which may be `VERTICAL`. Its height is its thickness.
    CHART_GRID, "chart_grid": |theme, _| {
        let shade = if is_stark(theme) { 0.3 } else { 0.08 };
        Look::new().fill(theme.colors.text.with_alpha(shade)).height(1.0)
    };

    /// The line at zero, and the ticks under the plot. Its height is its thickness.
    CHART_AXIS, "chart_axis": |theme, _| {
        let shade = if is_stark(theme) { 1.0 } else { 0.3 };
        Look::new().fill(theme.colors.text.with_alpha(shade)).height(1.0)
    };

    /// The text of a tick. The title of an axis is a `HEADING`.
    CHART_LABEL, "chart_label": |theme, state| {
        let look = small_print(theme, Look::new().color(TextMuted));
        match state.contains(PartState::HEADING) {
            true => look.weight(emphasis(theme, FontWeight::MEDIUM)),
            false => look,
        }
    };

    /// An entry of the legend, which is `CHECKED` while its series shows.
    CHART_LEGEND, "chart_legend": |theme, state| {
        let color = if state.contains(PartState::CHECKED) { Text } else { TextMuted };
        let look = small_print(theme, quiet(theme, state)).color(color).radius(theme.radius);
        look.padding((theme.spacing.small * 0.75, 0.0)).height(theme.least_target)
    };

    /// The line through the point that is read out. Over a bar it is a `SELECTED` band.
    CHART_CURSOR, "chart_cursor": |theme, state| {
        let shade = if state.contains(PartState::SELECTED) { 0.08 } else { 0.4 };
        // The colour is that of the ring around each point.
        Look::new().fill(theme.colors.text.with_alpha(shade)).height(1.0).color(Surface)
    };

    /// The card that reads out the values at the cursor. Its title and its values are a `HEADING`.
    CHART_READOUT, "chart_readout": |theme, state| {
        let card = Look::new().fill(Surface).border(theme.border_width, Border).radius(theme.radius);
        let card = small_print(theme, card).shadow(theme.card_shadow);
        let card = card.padding((theme.spacing.small, theme.spacing.tiny));
        match state.contains(PartState::HEADING) {
            true => card.weight(emphasis(theme, FontWeight::SEMI_BOLD)),
            false => card.color(TextMuted),
        }
    };

    /// The selected range.
    CHART_SELECTION, "chart_selection": |theme, _| {
        let look = Look::new().fill(theme.colors.accent.with_alpha(0.2));
        look.border(theme.border_width, AccentText).radius(theme.radius / 2.0)
    };

    /// The first series of a chart. Its fill is its colour, its width that of its line, and its
    /// height the size of its dots. Its radius rounds its bars.
    CHART_SERIES_1, "chart_series_1": |theme, _| series(theme, 0);

    /// The second series.
    CHART_SERIES_2, "chart_series_2": |theme, _| series(theme, 1);

    /// The third series.
    CHART_SERIES_3, "chart_series_3": |theme, _| series(theme, 2);

    /// The fourth series.
    CHART_SERIES_4, "chart_series_4": |theme, _| series(theme, 3);

    /// The fifth series.
    CHART_SERIES_5, "chart_series_5": |theme, _| series(theme, 4);

    /// The sixth series. The seventh starts again with the first part.
    CHART_SERIES_6, "chart_series_6": |theme, _| series(theme, 5);
}

/// Colours for light and for dark surfaces. They differ in lightness as well as in hue, which keeps
/// them apart under each kind of colour blindness.
const SERIES_COLORS: [[u32; 6]; 2] = [
    [0x4a4fd9, 0xd27516, 0x0f9c9c, 0x950940, 0x03467a, 0x916230],
    [0x9aa1ff, 0xec9f2e, 0x4de5e5, 0xe3345d, 0x3c8aa8, 0xdbf37e],
];

/// Colours with less [`difference`] than this are near each other.
const NEAR: f64 = 0.15;

/// The first series has the accent. The others have the fixed colours, less the one that is most
/// easily taken for the accent.
fn series(theme: &Theme, index: usize) -> Look {
    let accent = theme.colors.accent_text;
    let mut colors = SERIES_COLORS[usize::from(is_dark(theme))].map(Color::hex);
    let apart = colors.map(|color| difference(color, accent));
    let nearest = (0..apart.len()).min_by(|&a, &b| apart[a].total_cmp(&apart[b])).unwrap_or(0);
    colors[..=nearest].rotate_right(1);
    colors[0] = accent;
    if nearest > 0 {
        // The usual order was made for the usual accent. Any colour that is near this one goes last.
        colors[1..].sort_by_key(|&color| difference(color, accent) < NEAR);
    }
    let (width, dot) = (theme.focus_ring_width.max(1.0), (theme.mark_size / 3.0).round());
    Look::new().fill(colors[index]).size(width, dot).radius(theme.radius / 2.0)
}

/// Roughly how far apart two colours are, to whoever sees them as most alike. The eye has cones for long,
/// middle and short waves, and each kind of colour blindness lacks one of them.
fn difference(one: Color, other: Color) -> f64 {
    let cones = |Color { r, g, b, .. }| {
        let [r, g, b] = [r, g, b].map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        let weights = [[0.31, 0.64, 0.05], [0.16, 0.76, 0.08], [0.02, 0.11, 0.87]];
        weights.map(|[red, green, blue]| (red * r + green * g + blue * b).cbrt())
    };
    let (one, other) = (cones(one), cones(other));
    let [long, middle, short] = [0, 1, 2].map(|cone| one[cone] - other[cone]);
    let with_short = |cone: f64| cone.hypot(0.7 * (cone - short));
    let without_short = long.midpoint(middle).hypot(4.0 * (long - middle));
    with_short(long).min(with_short(middle)).min(without_short)
}

fn status_color(theme: &Theme, state: PartState) -> Color {
    let colors = &theme.colors;
    let kinds = [
        (PartState::PRIMARY, colors.accent_text),
        (PartState::SUCCESS, colors.success),
        (PartState::WARNING, colors.warning),
        (PartState::DANGER, colors.danger),
    ];
    kinds.into_iter().find(|kind| state.contains(kind.0)).map_or(colors.text_muted, |kind| kind.1)
}

/// Text that is as small as the theme's is not made smaller, since it may be a font of pixels.
fn small_print(theme: &Theme, look: Look) -> Look {
    look.font_size(small_size(theme).max(theme.text.size.min(10.0))).tabular(true)
}

fn is_dark(theme: &Theme) -> bool {
    theme.colors.surface.contrast(Color::WHITE) > theme.colors.surface.contrast(Color::BLACK)
}

/// Whether the theme has high contrast, where a tint alone must not mark anything.
fn is_stark(theme: &Theme) -> bool {
    theme.colors.border == theme.colors.text
}
