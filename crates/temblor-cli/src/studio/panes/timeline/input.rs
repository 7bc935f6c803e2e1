//! Selecting, moving and resizing steps, and scrubbing, by pointer and by keys.

use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{KeyPress, Pointer, accesskit};

use super::layout::{Grip, REACH, RULER, Sheet};
use super::tracks::{Request, Tracks};
use crate::studio::sequence::{NEVER, Part, duration, milliseconds};

/// How far an arrow key moves a step, in milliseconds. With Shift it is ten times that.
const NUDGE: f64 = 10.0;

pub(super) enum Drag {
    Playhead,
    Clip {
        /// Each edit of a drag is made to the sequence as it was when the drag began.
        from: Rc<Sheet>,
        part: Part,
        grip: Grip,
        /// The time of another step, or of the playhead, that it has snapped to.
        snapped: Option<Duration>,
    },
}

impl Tracks {
    pub(super) fn input(&mut self, cx: &mut Context, event: &Event) {
        let Some(sheet) = self.sheet.clone() else { return };
        match event {
            Event::PointerDown(pointer) if self.press(cx, &sheet, pointer) => cx.consume(),
            Event::Gesture(Gesture::DragStart(_), _) if self.drag.is_some() => cx.consume(),
            Event::Gesture(Gesture::Drag, pointer) if self.drag.is_some() => {
                self.drag_to(cx, &sheet, pointer)
            }
            Event::PointerUp(_) if self.drag.is_some() => self.end_drag(cx, Request::Finish),
            Event::PointerCancelled if self.drag.is_some() => self.end_drag(cx, Request::Cancel),
            Event::KeyDown(press) if self.key(cx, &sheet, press).is_some() => cx.consume(),
            Event::KeyUp(_) | Event::FocusLost if self.drag.is_none() => cx.emit(Request::Finish),
            Event::Access(request) if request.action == accesskit::Action::Click => {
                let part = request.part.and_then(|key| sheet.parts().nth(key as usize));
                cx.emit(Request::Select(part.map(|it| it.1)));
            }
            _ if self.drag.is_some() => {}
            _ => {
                let hovered = match event {
                    Event::PointerMoved(pointer) => self.pick(&sheet, pointer.position),
                    Event::PointerLeft => None,
                    _ => self.hovered,
                };
                if std::mem::replace(&mut self.hovered, hovered) != hovered {
                    cx.request_paint_only();
                }
                self.scroller.event(cx, event);
            }
        }
    }

    fn pick(&self, sheet: &Sheet, point: Point) -> Option<(Part, Grip)> {
        sheet.pick(self.scale(), point).filter(|_| self.scroller.is_on_content(point))
    }

    /// Says whether the press was for the ruler or the tracks, and not for a scroll bar.
    fn press(&mut self, cx: &mut Context, sheet: &Rc<Sheet>, pointer: &Pointer) -> bool {
        let (point, port) = (pointer.position, self.scroller.port());
        let track = self.scale().track_at(point.y).filter(|&track| track < sheet.tracks.len());
        let first = track.and_then(|track| sheet.parts_in(track).next());
        match self.pick(sheet, point) {
            _ if !pointer.is_primary() => return false,
            _ if point.y < RULER => {
                self.drag = Some(Drag::Playhead);
                self.drag_to(cx, sheet, pointer);
            }
            Some((part, grip)) => {
                self.drag = Some(Drag::Clip { from: Rc::clone(sheet), part, grip, snapped: None });
                cx.emit(Request::Select(Some(part)));
            }
            None if point.x < port.x0 => cx.emit(Request::Select(first)),
            None if !self.scroller.is_on_content(point) => return false,
            None if pointer.clicks == 2 => {
                self.scrub(cx, sheet, pointer);
                first.into_iter().for_each(|part| cx.emit(Request::AddKeyframe(part)));
            }
            None => cx.emit(Request::Select(None)),
        }
        true
    }

    fn scrub(&self, cx: &mut Context, sheet: &Sheet, pointer: &Pointer) {
        let time = milliseconds(self.scale().time_at(pointer.position.x));
        let (shift, _) = self.snap(sheet, None, &[time], pointer);
        cx.emit(Request::Seek(Some(duration(time + shift))));
    }

    fn drag_to(&mut self, cx: &mut Context, sheet: &Sheet, pointer: &Pointer) {
        let Some(Drag::Clip { from, part, grip, .. }) = &self.drag else {
            return self.scrub(cx, sheet, pointer);
        };
        let (clip, timeline) = (from.clip(*part), &from.timeline);
        let by = (pointer.position.x - pointer.origin.x) / self.scale().pixels_per_ms;
        let (begin, end) = clip.leg_times(part.leg);
        let edges = match grip {
            Grip::Whole => vec![clip.begin(), end],
            Grip::Begin => vec![begin],
            Grip::End => vec![end],
        };
        let edges: Vec<_> = edges.into_iter().map(|edge| milliseconds(edge) + by).collect();
        let (shift, found) = self.snap(from, Some(part.clip), &edges, pointer);
        let moved = |time| duration(milliseconds(time) + by + shift);
        cx.emit(Request::from(match grip {
            Grip::Whole => timeline.moving(part.clip, moved(clip.start)),
            Grip::Begin => timeline.beginning(part.clip, moved(begin)),
            Grip::End => timeline.ending(*part, moved(end)),
        }));
        if let Some(Drag::Clip { snapped, .. }) = &mut self.drag {
            *snapped = found;
        }
        cx.request_paint();
    }

    /// How much further these edges must move for one of them to meet another step or the playhead, and
    /// the time that it meets. Failing that, the first goes to a tick, or with Alt to a millisecond.
    fn snap(
        &self,
        sheet: &Sheet,
        held: Option<usize>,
        edges: &[f64],
        pointer: &Pointer,
    ) -> (f64, Option<Duration>) {
        let (scale, is_free) = (self.scale(), pointer.modifiers.contains(Modifiers::ALT));
        let others = sheet.parts().filter(|(_, part)| Some(part.clip) != held && !is_free);
        let times = others.flat_map(|(_, part)| {
            let (begin, end) = sheet.clip(part).leg_times(part.leg);
            [begin, end, sheet.clip(part).end]
        });
        let playhead = self.playhead.filter(|_| held.is_some() && !is_free);
        let shifts = times
            .chain(playhead)
            .filter(|&time| time != NEVER)
            .flat_map(|time| edges.iter().map(move |edge| (milliseconds(time) - edge, Some(time))));
        let nearest = shifts.min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        let tick = if is_free { 1.0 } else { scale.ticks().1 };
        nearest
            .filter(|(shift, _)| shift.abs() * scale.pixels_per_ms <= REACH)
            .unwrap_or(((edges[0] / tick).round() * tick - edges[0], None))
    }

    fn end_drag(&mut self, cx: &mut Context, request: Request) {
        (self.drag, self.hovered) = (None, None);
        cx.emit(request);
        cx.request_paint();
    }

    fn key(&mut self, cx: &mut Context, sheet: &Sheet, press: &KeyPress) -> Option<()> {
        if self.drag.is_some() {
            // Other keys would edit the steps that the drag is about to write again.
            if press.key == Key::Escape {
                self.end_drag(cx, Request::Cancel);
            }
            return Some(());
        }
        let stride = NUDGE * if press.modifiers.contains(Modifiers::SHIFT) { 10.0 } else { 1.0 };
        let is_back = matches!(press.key, Key::Left | Key::Character(',' | '<'));
        let nudged = |time| duration(milliseconds(time) + if is_back { -stride } else { stride });
        let (timeline, selected) = (&sheet.timeline, self.selected);
        let chord = press.modifiers - Modifiers::SHIFT;
        let request = match (press.key, selected) {
            (Key::Left | Key::Right, Some(part)) if chord == Modifiers::COMMAND => {
                let end = sheet.clip(part).leg_times(part.leg).1;
                timeline.can_resize(part.clip).then_some(())?;
                Request::from(timeline.ending(part, nudged(end)))
            }
            (_, Some(part)) if Shortcut::command('d').matches(press) => Request::Duplicate(part),
            _ if !chord.is_empty() => return None,
            (Key::Left | Key::Right, Some(part)) => {
                Request::from(timeline.moving(part.clip, nudged(sheet.clip(part).start)))
            }
            (Key::Left | Key::Right | Key::Character(',' | '.' | '<' | '>'), _) => {
                Request::Seek(Some(nudged(self.playhead.unwrap_or_default())))
            }
            (Key::Up | Key::Down, _) => {
                let mut parts: Vec<_> = sheet.parts().map(|(_, part)| part).collect();
                if press.key == Key::Up {
                    parts.reverse();
                }
                let next = parts.iter().position(|&it| Some(it) == selected).map_or(0, |it| it + 1);
                Request::Select(parts.get(next).copied().or(selected))
            }
            (Key::Home, _) => Request::Seek(Some(Duration::ZERO)),
            (Key::End, _) => Request::Seek(Some(timeline.span())),
            (Key::Enter, Some(part)) => Request::Seek(Some(sheet.clip(part).leg_times(part.leg).1)),
            (Key::Space, _) => Request::TogglePlay,
            (Key::Character('k' | 'K'), Some(part)) => Request::AddKeyframe(part),
            (Key::Delete | Key::Backspace, Some(part)) => Request::Remove(part),
            // The window's own Delete would take the whole sequence.
            (Key::Delete, None) => return Some(()),
            (Key::Escape, _) if self.playhead.is_some() => Request::Seek(None),
            (Key::Escape, Some(_)) => Request::Select(None),
            (Key::Character(key @ ('+' | '=' | '-' | '0')), _) => {
                match key {
                    '0' => self.fit(),
                    _ => self.zoom_by(if key == '-' { 0.8 } else { 1.25 }, None),
                }
                self.arrange(cx);
                return Some(());
            }
            _ => return None,
        };
        cx.emit(request);
        Some(())
    }
}
