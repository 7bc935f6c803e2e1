use std::sync::Arc;

use temblor_core::paint::{Affine, BezPath, Canvas, Color, Rect, Vec2};

use super::icon_pixels::pixelate;
use temblor_core::{Appearance, View};

/// Declares each icon once, for its variant, its name and its SVG path data.
macro_rules! icons {
    ($($variant:ident, $name:literal: $lines:literal $(+ $solid:literal)?;)+) => {
        /// A small vector picture in one colour, drawn on a grid of [`Icon::SIZE`] units a side.
        ///
        /// ```
        /// # use temblor::prelude::*;
        /// # let mut ui = Ui::new();
        /// ui.add(ui.root(), IconButton::new("Play", Icon::Play));
        /// let diamond = BezPath::from_svg("M8 2L14 8L8 14L2 8Z").unwrap();
        /// ui.add(ui.root(), IconButton::new("Add a keyframe", Icon::filled(diamond)));
        /// ```
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Icon {
            $(#[doc = concat!("`", $name, "`")] $variant,)+
            /// A line along any path.
            Stroked(Arc<BezPath>),
            /// The inside of any path.
            Filled(Arc<BezPath>),
            /// A line along SVG path data on a grid of 24 units, as Lucide, Feather and Tabler draw
            /// theirs. Data that cannot be read draws nothing.
            SvgPath(&'static str),
            /// An icon that is [turned round](Self::directional) in a right-to-left layout.
            Directional(Arc<Icon>),
        }

        impl Icon {
            /// Every icon that is built in.
            pub const BUILT_IN: &[Self] = &[$(Self::$variant,)+];

            /// The name of a built-in icon, such as `chevron_down`.
            pub fn name(&self) -> Option<&'static str> {
                match self {
                    $(Self::$variant => Some($name),)+
                    Self::Stroked(_) | Self::Filled(_) | Self::SvgPath(_) | Self::Directional(_) => None,
                }
            }

            /// What is stroked, and what is filled.
            fn paths(&self) -> [BezPath; 2] {
                let parse = |data| BezPath::from_svg(data).expect("the built-in paths are valid");
                match self {
                    // The solid part is stroked too, which rounds its corners like the rest.
                    $(Self::$variant => [concat!($lines $(, $solid)?), concat!($($solid)?)].map(parse),)+
                    Self::Stroked(path) => [BezPath::clone(path), BezPath::new()],
                    Self::Filled(path) => [BezPath::new(), BezPath::clone(path)],
                    Self::Directional(icon) => icon.paths(),
                    Self::SvgPath(data) => {
                        let path = BezPath::from_svg(data).unwrap_or_default();
                        [Affine::scale(Self::SIZE / 24.0) * path, BezPath::new()]
                    }
                }
            }
        }
    };
}

icons! {
    ChevronUp, "chevron_up": "M4 10L8 6L12 10";
    ChevronDown, "chevron_down": "M4 6L8 10L12 6";
    ChevronLeft, "chevron_left": "M10 4L6 8L10 12";
    ChevronRight, "chevron_right": "M6 4L10 8L6 12";
    ArrowUp, "arrow_up": "M8 13V3M4 7L8 3L12 7";
    ArrowDown, "arrow_down": "M8 3V13M4 9L8 13L12 9";
    ArrowLeft, "arrow_left": "M13 8H3M7 4L3 8L7 12";
    ArrowRight, "arrow_right": "M3 8H13M9 4L13 8L9 12";
    Check, "check": "M3 8.5L6.5 12L13 4.5";
    Close, "close": "M4 4L12 12M12 4L4 12";
    Plus, "plus": "M8 3V13M3 8H13";
    Minus, "minus": "M3 8H13";
    Menu, "menu": "M2 4H14M2 8H14M2 12H14";
    More, "more": "" + "M3 7.4a.6 .6 0 1 0 .01 0ZM8 7.4a.6 .6 0 1 0 .01 0ZM13 7.4a.6 .6 0 1 0 .01 0Z";
    Play, "play": "" + "M5 3L13 8L5 13Z";
    Pause, "pause": "" + "M4 3H6V13H4ZM10 3H12V13H10Z";
    Stop, "stop": "" + "M4 4H12V12H4Z";
    Restart, "restart": "M3 8A5 5 0 1 0 5 4L3 6M3 2V6H7";
    Undo, "undo": "M5 3L2 6L5 9M2 6H10A3.5 3.5 0 0 1 10 13H6";
    Redo, "redo": "M11 3L14 6L11 9M14 6H6A3.5 3.5 0 0 0 6 13H10";
    Search, "search": "M7 2.5a4.5 4.5 0 1 0 .01 0ZM10.5 10.5L14 14";
    Edit, "edit": "M2 14L3 10L11 2L14 5L6 13ZM9 4L12 7";
    Copy, "copy": "M6 6H14V14H6ZM4 10H2V2H10V4";
    Trash, "trash": "M2 4H14M6 4V2H10V4M4 4V14H12V4M7 7V11M9 7V11";
    Save, "save": "M2 2H11L14 5V14H2ZM5 2V5H10M5 14V9H11V14";
    File, "file": "M3 2H9L13 6V14H3ZM9 2V6H13";
    Folder, "folder": "M2 3H6L8 5H14V13H2Z";
    Picture, "picture": "M2 3H14V13H2ZM2 11L6 7L12 13" + "M11 5.9a.4 .4 0 1 0 .01 0Z";
    Eye, "eye": "M1 8C4.5 2 11.5 2 15 8C11.5 14 4.5 14 1 8ZM8 6a2 2 0 1 0 .01 0Z";
    Settings, "settings": "M2 5H8M12 5H14M2 11H4M8 11H14M10 3a2 2 0 1 0 .01 0ZM6 9a2 2 0 1 0 .01 0Z";
    Info, "info": "M8 1.5a6.5 6.5 0 1 0 .01 0ZM8 8V11M8 5V5.3";
    Success, "success": "M8 1.5a6.5 6.5 0 1 0 .01 0ZM5 8L7 10L11 6";
    Warning, "warning": "M8 2L15 14H1ZM8 6.5V9M8 11.5V11.8";
    Error, "error": "M8 1.5a6.5 6.5 0 1 0 .01 0ZM6 6L10 10M10 6L6 10";
}

impl Icon {
    /// The side of an icon's grid, and of an icon beside text in the built-in themes.
    pub const SIZE: f64 = 16.0;

    /// The width of a line, in units of the grid.
    const LINE: f64 = 1.4;

    /// An icon that is a line along `path`.
    pub fn stroked(path: BezPath) -> Self {
        Self::Stroked(Arc::new(path))
    }

    /// An icon that is the inside of `path`.
    pub fn filled(path: BezPath) -> Self {
        Self::Filled(Arc::new(path))
    }

    /// Draws it in the middle of `room`, at the theme's size for icons, or smaller if that does not fit.
    pub fn paint(&self, view: &View, canvas: &mut Canvas, room: Rect, color: Color) {
        let side = room.size().min_side().min(view.theme().icon_size);
        self.paint_scaled(view, canvas, Rect::from_center_size(room.center(), (side, side)), color);
    }

    /// Draws it in the middle of `room` as a part of a widget, which gives it its size and colour.
    /// A skin may put an image in its place.
    pub fn paint_as(&self, view: &View, canvas: &mut Canvas, room: Rect, look: &Appearance) {
        let side = room.size().min_side().min(look.size.min_side());
        let square = Rect::from_center_size(room.center(), (side, side));
        if side > 0.0 {
            let usual = |canvas: &mut Canvas, color| self.paint_scaled(view, canvas, square, color);
            look.paint_mark(canvas, look.centered(room.center()), usual);
        }
    }

    /// Draws it in the middle of `room`, as large as fits.
    pub fn paint_scaled(&self, view: &View, canvas: &mut Canvas, room: Rect, color: Color) {
        use Icon::{ArrowLeft, ArrowRight, ChevronLeft, ChevronRight, Redo, Undo};
        match self {
            Self::Directional(icon) => icon.draw(view, canvas, room, color),
            ChevronLeft | ChevronRight | ArrowLeft | ArrowRight | Undo | Redo => {
                self.draw(view, canvas, room, color);
            }
            _ => canvas.unmirrored(room, |canvas| self.draw(view, canvas, room, color)),
        }
    }

    /// The same icon as one that means "back" or "onward", and so points the other way in a
    /// right-to-left layout. The built-in arrows and chevrons, `Undo` and `Redo` do that already.
    #[must_use]
    pub fn directional(self) -> Self {
        Self::Directional(Arc::new(self))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas, room: Rect, color: Color) {
        let (side, scale) = (room.size().min_side(), view.scale());
        if side <= 0.0 {
            return;
        }
        let [lines, solid] = self.paths();
        let zoom = side / Self::SIZE;
        if view.ui().pixel_grid().is_some() && side <= 2.0 * Self::SIZE {
            let around_middle = Affine::scale(zoom).then_translate(Vec2::splat(-side / 2.0));
            let pixels = pixelate(&(around_middle * lines), &(around_middle * solid));
            let middle = (room.center() - Vec2::splat(1e-3)).floor();
            return canvas.fill(Affine::translate(middle.to_vec2()) * pixels, color);
        }
        // Lines are whole device pixels wide, and those of odd width run along pixels' middles. That
        // gains nothing for an icon that was drawn on another grid.
        let (pixels, is_on_grid) = (Self::LINE * zoom * scale, !matches!(self, Self::SvgPath(_)));
        let pixels = if is_on_grid { pixels.round().max(1.0) } else { pixels };
        let nudge = if lines.is_empty() || !is_on_grid { 0.0 } else { pixels % 2.0 / 2.0 };
        let middle = ((room.center().to_vec2() * scale).round() - Vec2::splat(nudge)) / scale;
        let place = Affine::scale(zoom).then_translate(middle - Vec2::splat(side / 2.0));
        canvas.fill(place * solid, color);
        if !lines.is_empty() {
            canvas.stroke(place * lines, pixels / scale, color);
        }
    }
}
