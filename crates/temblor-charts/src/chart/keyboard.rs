//! What keys do to a chart. A screen reader's actions are the same commands.

use temblor_core::{Context, Key, KeyPress, Modifiers, Submitted};
use temblor_widgets::phrase;

use super::Chart;
use super::frame::Frame;
use super::reading::{Reading, outermost};
use super::readout::Readout;
use super::zoom::Zoom;
use crate::axis::Interval;

/// The place along the x axis that the keys have gone to.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) x: f64,
    /// Where the selection that Shift is making began.
    anchor: Option<Interval>,
}

impl Cursor {
    pub(super) fn at(x: f64) -> Self {
        Self { x, anchor: None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// Moves the cursor by at least this share of the view, to a point, and perhaps selects on the way.
    Move {
        share: f64,
        selects: bool,
    },
    /// Moves the view by this share of its length.
    Pan(f64),
    /// Multiplies the view's length.
    Zoom(f64),
    ShowAll,
    /// Has the selection take in the cursor.
    Select,
    Clear,
    Toggle(usize),
}

impl Command {
    /// So small a share that it reaches the next point, unless there are several to a pixel.
    const STEP: f64 = 0.001;
    pub(super) const NEXT: Self = Self::Move { share: Self::STEP, selects: false };
    pub(super) const PREVIOUS: Self = Self::Move { share: -Self::STEP, selects: false };
    pub(super) const ZOOM_IN: Self = Self::Zoom(0.5);
    pub(super) const ZOOM_OUT: Self = Self::Zoom(2.0);

    fn of(press: &KeyPress) -> Option<Self> {
        let selects = press.modifiers == Modifiers::SHIFT;
        let step = |share: f64| Self::Move { share, selects };
        Some(match press.key {
            Key::Left if press.modifiers == Modifiers::COMMAND => Self::Pan(-0.25),
            Key::Right if press.modifiers == Modifiers::COMMAND => Self::Pan(0.25),
            _ if !selects && !press.modifiers.is_empty() => return None,
            Key::Left => step(-Self::STEP),
            Key::Right => step(Self::STEP),
            Key::PageUp => step(-0.1),
            Key::PageDown => step(0.1),
            Key::Home => step(f64::NEG_INFINITY),
            Key::End => step(f64::INFINITY),
            Key::Character('+' | '=') => Self::ZOOM_IN,
            Key::Character('-') => Self::ZOOM_OUT,
            Key::Character('0') => Self::ShowAll,
            Key::Character(digit @ '1'..='9') => Self::Toggle(digit as usize - '1' as usize),
            Key::Enter | Key::Space => Self::Select,
            Key::Escape => Self::Clear,
            _ => return None,
        })
    }
}

impl Chart {
    /// Says whether it had a use for the key.
    pub(super) fn press_key(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        (press.key == Key::Escape && self.give_up_drag(cx))
            || Command::of(press).is_some_and(|command| self.run(cx, command).is_some())
    }

    /// Carries out a command and announces its result. It gives `None` if the command does not apply.
    pub(super) fn run(&mut self, cx: &mut Context, command: Command) -> Option<()> {
        let news = match command {
            Command::Move { share, selects } => {
                self.move_cursor(cx, share, selects && self.selectable)?
            }
            Command::Pan(_) | Command::Zoom(_) | Command::ShowAll if !self.zoomable => return None,
            Command::Pan(share) => {
                self.adjust_x(cx, 0.0, 1.0, share);
                self.view_in_words(cx)
            }
            Command::Zoom(factor) => {
                let plot = Frame::new(self, cx)?.plot;
                let at = |x: f64| (plot.x.pixel_or_start(x) - plot.rect.x0) / plot.rect.width();
                let live_end = self.x_axis.span.map_or(0.5, |_| 1.0);
                let pivot = self.cursor.map_or(live_end, |cursor| at(cursor.x).clamp(0.0, 1.0));
                self.adjust_x(cx, pivot, factor, 0.0);
                self.view_in_words(cx)
            }
            Command::ShowAll => {
                self.zoom_to(cx, Zoom::default(), Zoom::default());
                self.view_in_words(cx)
            }
            Command::Select | Command::Clear if !self.selectable => return None,
            Command::Select => {
                let here = self.stretch_of(self.cursor?.x);
                self.commit(cx, Some(self.selection.map_or(here, |it| it.union(here))))
            }
            Command::Clear => {
                self.selection?;
                self.cursor = self.cursor.map(|cursor| Cursor::at(cursor.x));
                self.commit(cx, None)
            }
            Command::Toggle(_) if !self.has_legend() => return None,
            Command::Toggle(index) => {
                let (name, shown) = self.toggle_series(cx, index)?;
                let news = if shown { phrase::CHART_SHOWN } else { phrase::CHART_HIDDEN };
                cx.translate(news, &[("name", &name)])
            }
        };
        let id = cx.id();
        cx.ui_mut().announce(id, news);
        Some(())
    }

    fn stretch_of(&self, x: f64) -> Interval {
        Reading::at(self.content.layers(), x).stretch()
    }

    /// Makes a whole change of the selection, and gives it in words.
    fn commit(&mut self, cx: &mut Context, selection: Option<Interval>) -> String {
        if self.select(cx, selection) {
            cx.emit(Submitted);
        }
        self.selection_in_words(cx)
    }

    /// Gives what there is to announce, or `None` if there is nowhere to go.
    fn move_cursor(&mut self, cx: &mut Context, share: f64, selects: bool) -> Option<String> {
        let plot = Frame::new(self, cx)?.plot;
        let (layers, back) = (self.content.layers(), share < 0.0);
        let limits = if self.zoomable { self.x_bounds().limits } else { plot.x.shown };
        let x = match self.cursor {
            _ if share.is_infinite() => outermost(layers, limits, !back)?,
            None => {
                outermost(layers, plot.x.shown, back).or_else(|| outermost(layers, limits, back))?
            }
            Some(Cursor { x, .. }) => {
                let beyond = |from: f64| match back {
                    true => Interval { end: from.min(x.next_down()), ..limits },
                    false => Interval { start: from.max(x.next_up()), ..limits },
                };
                let spacing = plot.x.spacing;
                let stride = share * plot.rect.width() / plot.x.slope;
                let far =
                    outermost(layers, beyond(spacing.restore(spacing.flatten(x) + stride)), back);
                far.or_else(|| outermost(layers, beyond(x), !back))?
            }
        };
        let (from, here) = (self.cursor.unwrap_or(Cursor::at(x)), self.stretch_of(x));
        let anchor = selects.then(|| from.anchor.unwrap_or_else(|| self.stretch_of(from.x)));
        self.cursor = Some(Cursor { x, anchor });
        cx.request_paint();

        let share_of = |x: f64| {
            let flat = |x: f64| plot.x.spacing.flatten(x);
            (flat(x) - flat(plot.x.shown.start)) * plot.x.slope / plot.rect.width()
        };
        let outside = share_of(here.start).min(0.0) + (share_of(here.end) - 1.0).max(0.0);
        if outside.abs() > 1e-9 && self.zoomable {
            self.adjust_x(cx, 0.0, 1.0, outside);
        }
        if let Some(anchor) = anchor {
            return Some(self.commit(cx, Some(anchor.union(here))));
        }
        Some(Readout::new(self, cx, &plot, Reading::at(self.content.layers(), x)).spoken(cx))
    }
}
