//! Translates a [`Style`] into taffy's, which is CSS.

use taffy::prelude::{auto, fr, length, line, max_content, minmax, percent, span, zero};
use taffy::style_helpers::{FromLength, FromPercent, TaffyAuto};
use taffy::{AlignContent, AlignItems, GridTemplateComponent};
use temblor_paint::{Axis, Insets};

use crate::style::{Align, Flow, Justify, Length, Overflow, Position, Style, Track};

/// Beyond this an `f32` cannot tell one pixel from the next.
const LONGEST: f64 = 16_000_000.0;

/// Grids with more tracks than this are mistakes, and would take long to solve.
pub(super) const MOST_TRACKS: u16 = 1_000;

/// `parent` is the style of the node that arranges this one.
pub(super) fn convert(style: &Style, reserved: Insets, parent: Option<&Style>) -> taffy::Style {
    let overflow = match style.overflow {
        Overflow::Visible | Overflow::Auto => taffy::Overflow::Visible,
        Overflow::Clip | Overflow::Scroll => taffy::Overflow::Hidden,
    };
    let mut css = taffy::Style {
        // Every node is positioned, so that a pinned child measures from its own parent.
        position: taffy::Position::Relative,
        overflow: taffy::Point { x: overflow, y: overflow },
        size: size(style.width, style.height),
        min_size: size(style.min_width, style.min_height),
        max_size: size(style.max_width, style.max_height),
        aspect_ratio: style.aspect_ratio.map(positive).filter(|&ratio| ratio > 0.0),
        padding: edges(style.padding, positive),
        border: edges(reserved, positive),
        margin: edges(style.margin, |margin| finite(margin).unwrap_or(0.0)),
        gap: length(positive(style.gap)),
        align_items: align(style.align, Some(style)),
        align_self: style.align_self.map(|own| align(own, parent)),
        ..taffy::Style::default()
    };
    arrange_children(style, &mut css);
    if let Some(parent) = parent {
        place_in_parent(style, parent, &mut css);
    }
    css
}

fn arrange_children(style: &Style, css: &mut taffy::Style) {
    let axis = if style.flow == Flow::Column { Axis::Vertical } else { Axis::Horizontal };
    let (along, in_cell) = match style.justify {
        Justify::Auto => (AlignContent::NORMAL, AlignItems::STRETCH),
        Justify::Start => (AlignContent::START, AlignItems::START),
        Justify::Center => (AlignContent::SAFE_CENTER, AlignItems::SAFE_CENTER),
        Justify::End if style.may_overflow_at_start(axis) => (AlignContent::END, AlignItems::END),
        Justify::End => (AlignContent::SAFE_END, AlignItems::SAFE_END),
        Justify::SpaceBetween => (AlignContent::SPACE_BETWEEN, AlignItems::STRETCH),
        Justify::SpaceEvenly => (AlignContent::SPACE_EVENLY, AlignItems::STRETCH),
    };
    css.justify_content = along;
    css.justify_items = in_cell;
    if style.wrap {
        css.flex_wrap = taffy::FlexWrap::Wrap;
        css.align_content = AlignContent::START;
    }
    match &style.flow {
        Flow::Column => css.flex_direction = taffy::FlexDirection::Column,
        Flow::Row => css.flex_direction = taffy::FlexDirection::Row,
        Flow::Stack => {
            css.display = taffy::Display::Grid;
            css.grid_template_columns = vec![track(Track::Share(1.0))];
            css.grid_template_rows = vec![track(Track::Share(1.0))];
        }
        Flow::Grid(columns) => {
            css.display = taffy::Display::Grid;
            css.grid_template_columns =
                columns.iter().copied().take(MOST_TRACKS.into()).map(track).collect();
            css.align_content = AlignContent::START;
            if style.justify == Justify::Auto {
                css.justify_content = AlignContent::START;
            }
        }
    }
}

fn place_in_parent(style: &Style, parent: &Style, css: &mut taffy::Style) {
    if let Position::Pinned(pins) = style.position {
        let pin = |distance: Option<f64>| distance.and_then(finite).map_or(auto(), length);
        css.position = taffy::Position::Absolute;
        css.inset = taffy::Rect {
            left: pin(pins.left),
            right: pin(pins.right),
            top: pin(pins.top),
            bottom: pin(pins.bottom),
        };
        return;
    }
    let along = match parent.flow {
        Flow::Column => style.height,
        Flow::Row => style.width,
        Flow::Stack => {
            (css.grid_row, css.grid_column) = (line(1), line(1));
            return;
        }
        Flow::Grid(_) => {
            css.grid_column = span(style.column_span.clamp(1, MOST_TRACKS));
            css.grid_row = span(style.row_span.clamp(1, MOST_TRACKS));
            return;
        }
    };
    let scrolls = parent.overflow == Overflow::Scroll;
    css.flex_grow = positive(style.grow);
    css.flex_shrink = if along.is_fixed() || scrolls { 0.0 } else { 1.0 };
    if css.flex_grow > 0.0 && along == Length::Auto && !scrolls {
        // Shares divide the whole room, not what the content leaves, so equal shares are equal sizes.
        css.flex_basis = percent(0.0);
    }
}

/// `parent` is the style of the node whose children are aligned.
fn align(align: Align, parent: Option<&Style>) -> AlignItems {
    let may_overflow = parent.is_some_and(|parent| {
        let across = if parent.flow == Flow::Column { Axis::Horizontal } else { Axis::Vertical };
        parent.may_overflow_at_start(across)
    });
    match align {
        Align::Stretch => AlignItems::STRETCH,
        Align::Start | Align::Baseline => AlignItems::START,
        Align::Center => AlignItems::SAFE_CENTER,
        Align::End if may_overflow => AlignItems::END,
        Align::End => AlignItems::SAFE_END,
    }
}

fn track(track: Track) -> GridTemplateComponent<String> {
    GridTemplateComponent::Single(match track {
        Track::Auto => minmax(auto(), max_content()),
        Track::Px(pixels) => length(positive(pixels)),
        Track::Share(share) => minmax(zero(), fr(positive(share))),
    })
}

fn size<T: FromLength + FromPercent + TaffyAuto>(width: Length, height: Length) -> taffy::Size<T> {
    let convert = |side| match side {
        Length::Px(pixels) if pixels.is_finite() => length(positive(pixels)),
        Length::Percent(share) if share.is_finite() => percent(positive(share) / 100.0),
        _ => auto(),
    };
    taffy::Size { width: convert(width), height: convert(height) }
}

fn edges<T: FromLength>(insets: Insets, check: impl Fn(f64) -> f32) -> taffy::Rect<T> {
    let [left, top, right, bottom] =
        [insets.x0, insets.y0, insets.x1, insets.y1].map(|edge| length(check(edge)));
    taffy::Rect { left, right, top, bottom }
}

fn finite(value: f64) -> Option<f32> {
    value.is_finite().then(|| value.clamp(-LONGEST, LONGEST) as f32)
}

pub(super) fn positive(value: f64) -> f32 {
    finite(value).unwrap_or(0.0).max(0.0)
}
