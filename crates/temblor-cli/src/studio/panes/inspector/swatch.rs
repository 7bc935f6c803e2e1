//! A patch of colour that opens a picker.

use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay, accesskit};

use crate::studio::look;

pub(super) struct Swatch {
    name: String,
    /// As a scene writes it: a code, or the name of one of the theme's.
    pub color: Option<String>,
    is_themed: bool,
    popup: Option<NodeId>,
}

#[derive(Clone, Debug)]
pub(super) enum Picked {
    Color(String),
    /// The picker was closed.
    Done,
}

impl Swatch {
    pub(super) fn new(name: &str, is_themed: bool) -> Self {
        Self { name: name.to_owned(), color: None, is_themed, popup: None }
    }

    fn resolved(&self, theme: &Theme) -> Option<Color> {
        let text = self.color.as_ref()?;
        let role = ColorRole::ALL.iter().find(|role| role.name() == text);
        role.map(|&role| theme.colors.get(role)).or(text.parse().ok())
    }

    fn open(&mut self, cx: &mut Context) {
        let (id, theme, ui) = (cx.id(), cx.theme(), cx.ui_mut());
        let beside = Overlay { anchor: Anchor::Beside(Side::Left, 8.0), modality: Modality::Popup };
        let card = Panel::column().card().shadow(theme.overlay_shadow).padding(12.0).gap(8.0);
        let popup = ui.add(id, Popup.overlay(beside)).id();
        let card = ui.add(popup, card);
        let color =
            self.resolved(&theme).filter(|color| color.a > 0).unwrap_or(theme.colors.accent);
        let picker = ui.add(card, ColorPicker::new("Colour", color).translucent());
        if self.is_themed {
            let roles = Dropdown::new(
                "Theme colour",
                ColorRole::ALL.iter().map(|role| look::title(role.name())),
            );
            ui.add(card, roles.with_placeholder("One of the theme's…"));
        }
        ui.focus(picker);
        self.popup = Some(popup);
        cx.request_paint();
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(popup) = self.popup.take() {
            cx.ui_mut().remove(popup);
        }
        cx.request_paint();
        cx.emit(Picked::Done);
    }
}

impl Emits<Picked> for Swatch {}

impl Widget for Swatch {
    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Activate if self.popup.is_some() => self.close(cx),
            Event::Activate => self.open(cx),
            Event::Emitted { source, event }
                if event.is::<Dismissed>() && self.popup == Some(*source) =>
            {
                self.close(cx)
            }
            Event::Emitted { source, event } if event.is::<Changed>() => {
                let ui = cx.ui();
                let code = ui.downcast::<ColorPicker>(*source).map(|it| ui[it].value().to_string());
                let role = ui.downcast::<Dropdown>(*source).and_then(|it| ui[it].selected());
                let color = code.or(role.map(|index| ColorRole::ALL[index].name().to_owned()));
                if let Some(color) = color {
                    cx.emit(Picked::Color(color));
                }
            }
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let (outline, rect) = (self.outline(&theme, view.size()), view.rect().inset(-7.0));
        match self.resolved(&theme).filter(|color| color.a > 0) {
            Some(color) => canvas.fill(outline, color),
            None => {
                let mut slash = BezPath::new();
                slash.move_to((rect.x0, rect.y1));
                slash.line_to((rect.x1, rect.y0));
                canvas.stroke(slash, 1.0, theme.colors.outline);
            }
        }
        canvas.border(outline, theme.border_width, theme.colors.outline);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::ColorWell);
        description.set_label(&*self.name);
        description.set_expanded(self.popup.is_some());
    }
}

/// An overlay that says when the user wants it gone.
struct Popup;

impl Widget for Popup {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Dismiss = event {
            cx.emit(Dismissed);
        }
    }
}
