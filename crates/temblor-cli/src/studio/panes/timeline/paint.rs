//! Draws the ruler, the tracks' names, and the bars with their keyframes.

use std::time::Duration;

use temblor::paint::text::TextLayout;
use temblor::prelude::*;

use super::input::Drag;
use super::layout::{ROW, RULER, Scale, Sheet};
use super::tracks::Tracks;
use crate::studio::sequence::{Clip, Part, duration, milliseconds};

const EMPTY: &str = "Move the playhead and add a keyframe, or add a step.";

/// Draws one line half way down `room`, with an ellipsis if it is too long, and gives its width.
fn write(view: &mut View, canvas: &mut Canvas, text: &str, room: Rect, color: Color) -> f64 {
    let mut look =
        Appearance::clone(&view.instant_appearance(temblor::part::LABEL, PartState::ANY));
    (look.text.size, look.color) = (11.5, color);
    let mut caption = Caption::new(text);
    caption.paint_as(view, canvas, room, &look);
    caption.measure_as(view, &look.text).width.min(room.width())
}

fn diamond(middle: Point, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(middle - (radius, 0.0));
    for corner in [(0.0, -radius), (radius, 0.0), (0.0, radius)] {
        path.line_to(middle + corner);
    }
    path.close_path();
    path
}

/// Tweens, other effects, and the rest each have a colour.
fn hue(clip: &Clip, colors: &temblor::Palette) -> Color {
    match clip.run.legs.first() {
        _ if clip.action().is_none() => colors.text_muted,
        Some(leg) if leg.timing.is_some() => colors.accent,
        _ if clip.end > clip.start => colors.warning,
        _ => colors.success,
    }
}

impl Tracks {
    pub(super) fn paint_sheet(&self, sheet: &Sheet, view: &mut View, canvas: &mut Canvas) {
        let (colors, scale, port) = (view.theme().colors, self.scale(), self.scroller.port());
        let row_at = |y| scale.track_at(y).unwrap_or(0);
        let in_view = row_at(port.y0)..(row_at(port.y1) + 1).min(sheet.tracks.len());
        canvas.fill(port, colors.background);
        let corner = Rect::new(10.0, 0.0, port.x0 - 4.0, RULER);
        write(view, canvas, &sheet.summary(), corner, colors.text_muted);
        canvas.scoped(|canvas| {
            canvas.clip(Rect { y0: 0.0, ..port });
            self.paint_ruler(view, canvas);
        });
        canvas.scoped(|canvas| {
            canvas.clip(Rect { x0: 0.0, ..port });
            for track in in_view.clone() {
                self.paint_name(sheet, track, view, canvas);
            }
            canvas.clip(port);
            for track in in_view.clone() {
                self.paint_track(sheet, track, view, canvas);
            }
            if sheet.tracks.is_empty() {
                let room = Rect { y1: port.y0 + 2.0 * ROW, ..port }.inflate(-20.0, 0.0);
                write(view, canvas, EMPTY, room, colors.text_muted);
            }
        });
        canvas.fill(Rect::new(0.0, RULER - 1.0, port.x1, RULER), colors.border);
        canvas.fill(Rect::new(port.x0 - 1.0, 0.0, port.x0, port.y1), colors.border);
        canvas.scoped(|canvas| {
            canvas.clip(Rect { y0: 0.0, ..port });
            if let Some(Drag::Clip { snapped: Some(time), .. }) = self.drag {
                let x = scale.x(time).round();
                canvas.fill(Rect::new(x, RULER, x + 1.0, port.y1), colors.accent);
            }
            let color = if self.playhead.is_some() { colors.danger } else { colors.outline };
            let x = scale.x(self.playhead.unwrap_or_default()).round();
            canvas.fill(Rect::new(x, RULER - 4.0, x + 1.0, port.y1), color);
            let mut head = BezPath::new();
            head.move_to((x + 0.5, RULER));
            head.line_to((x - 5.0, RULER - 8.0));
            head.line_to((x + 6.0, RULER - 8.0));
            head.close_path();
            canvas.fill(head, color);
        });
    }

    fn paint_ruler(&self, view: &mut View, canvas: &mut Canvas) {
        let (colors, scale, port) = (view.theme().colors, self.scale(), self.scroller.port());
        let ((numbered, tick), style) = (scale.ticks(), TextStyle::new(10.5));
        let count_at = |x| (milliseconds(scale.time_at(x)) / tick) as u64;
        for time in (count_at(port.x0 - 56.0)..=count_at(port.x1)).map(|it| it as f64 * tick) {
            let x = scale.x(duration(time)).round();
            if time % numbered != 0.0 {
                canvas.fill(Rect::new(x, RULER - 5.0, x + 1.0, RULER), colors.track);
                continue;
            }
            canvas.fill(Rect::new(x, 6.0, x + 1.0, port.y1), colors.border);
            let text = match time < 1000.0 && numbered < 1000.0 {
                true => format!("{time} ms"),
                false => format!("{} s", time / 1000.0),
            };
            let shaped = TextLayout::new(text).shape(view.fonts(), &style, None);
            canvas.text(&shaped, (x + 4.0, 2.0), colors.text_muted);
        }
    }

    fn paint_name(&self, sheet: &Sheet, index: usize, view: &mut View, canvas: &mut Canvas) {
        let (colors, port, track) =
            (view.theme().colors, self.scroller.port(), &sheet.tracks[index]);
        let top = self.scale().top(index);
        let row = Rect::new(0.0, top, port.x1, top + ROW);
        if self.selected.is_some_and(|part| track.clips.contains(&part.clip)) {
            canvas.fill(row, colors.accent.with_alpha(0.08));
        }
        canvas.fill(Rect { y0: row.y1 - 1.0, ..row }, colors.border.with_alpha(0.6));
        track.icon.paint(view, canvas, Rect { x0: 8.0, x1: 28.0, ..row }, colors.text_muted);
        let room = Rect { x0: 32.0, x1: port.x0 - 6.0, ..row };
        let width = write(view, canvas, &track.title, room, colors.text);
        let rest = Rect { x0: room.x0 + width + 6.0, ..room };
        write(view, canvas, &track.detail, rest, colors.text_muted);
    }

    /// Keyframes go over all of a track's bars, since each lies across the start of the next.
    fn paint_track(&self, sheet: &Sheet, track: usize, view: &mut View, canvas: &mut Canvas) {
        let (colors, scale, port) = (view.theme().colors, self.scale(), self.scroller.port());
        let is_in_view = |part: &Part| {
            let clip = sheet.clip(*part);
            scale.x(clip.start) < port.x1 && scale.x(clip.end) > port.x0 - 120.0
        };
        let parts: Vec<_> = sheet.parts_in(track).filter(is_in_view).collect();
        for (index, &part) in parts.iter().enumerate() {
            let next = parts.get(index + 1).map(|&next| sheet.clip(next).leg_times(next.leg).0);
            canvas.scoped(|canvas| {
                canvas.opacity(if sheet.clip(part).is_reached { 1.0 } else { 0.4 });
                self.paint_bar(sheet, (track, part), next, view, canvas);
            });
        }
        for part in parts {
            let (clip, rect) = (sheet.clip(part), sheet.rect(scale, track, part));
            let is_tween = clip.run.legs.first().is_some_and(|leg| leg.timing.is_some());
            let (middle, hue) =
                (Point::new(rect.x1.round() + 0.5, rect.center().y), hue(clip, &colors));
            let inside = if self.selected == Some(part) { hue } else { colors.surface };
            if is_tween {
                canvas.fill(diamond(middle, 7.0), hue);
                canvas.fill(diamond(middle, 4.5), inside);
            } else if rect.width() < 1.0 {
                canvas.fill(Circle::new(middle, 5.5), hue);
                canvas.fill(Circle::new(middle, 3.5), inside);
            }
        }
    }

    /// `next` is when the next part of the track begins, which a caption must keep clear of.
    fn paint_bar(
        &self,
        sheet: &Sheet,
        (track, part): (usize, Part),
        next: Option<Duration>,
        view: &mut View,
        canvas: &mut Canvas,
    ) {
        let (colors, scale, clip) = (view.theme().colors, self.scale(), sheet.clip(part));
        let port = self.scroller.port();
        let within = |rect: Rect| {
            Rect { x0: rect.x0.max(port.x0 - 8.0), x1: rect.x1.min(port.x1 + 8.0), ..rect }.round()
        };
        let (hue, (begin, end)) = (hue(clip, &colors), clip.leg_times(part.leg));
        if part.leg == 0 {
            paint_extent(clip, scale, track, hue, canvas);
        }
        let rect = within(scale.bar(track, begin, end.min(clip.end).max(begin)));
        let is_selected = self.selected == Some(part);
        let is_lit = is_selected || self.hovered.is_some_and(|it| it.0 == part);
        if rect.width() >= 1.0 {
            let shape = rect.to_rounded_rect(4.0);
            canvas.fill(shape, colors.background.mix(hue, if is_lit { 0.32 } else { 0.18 }));
            let (width, alpha) = if is_selected { (2.0, 1.0) } else { (1.0, 0.6) };
            canvas.border(shape, width, hue.with_alpha(alpha));
        }
        let limit = next.map_or(port.x1, |next| scale.x(next)) - 8.0;
        let room = match rect.width() > 44.0 {
            true => Rect { x0: rect.x0 + 10.0, x1: (rect.x1 - 8.0).min(limit), ..rect },
            false => Rect { x0: scale.x(end).max(rect.x1) + 10.0, x1: limit, ..rect },
        };
        if room.width() > 20.0 {
            write(view, canvas, &sheet.caption(part), room, colors.text);
        }
    }
}

/// A line through all of a clip's time. It shows where no bar is: in delays, in later rounds, and in
/// what another step has cut off.
fn paint_extent(clip: &Clip, scale: Scale, track: usize, hue: Color, canvas: &mut Canvas) {
    let last = clip.run.legs.last().map_or(clip.end, |leg| clip.start.saturating_add(leg.end));
    let whole = scale.bar(track, clip.start, clip.end.max(last));
    let y = whole.center().y.round();
    canvas.fill(Rect { y0: y - 1.0, y1: y + 1.0, ..whole }, hue.with_alpha(0.45));
    if clip.end > last {
        let rounds = scale.bar(track, last, clip.end).inflate(0.0, -3.0).round();
        canvas.fill(rounds.to_rounded_rect(3.0), hue.with_alpha(0.14));
    }
}
