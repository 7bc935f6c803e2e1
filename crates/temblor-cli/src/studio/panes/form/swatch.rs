//! A patch of colour that opens a picker.

use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay, accesskit};

use crate::studio::look;

pub(super) struct Swatch {
    name: String,
    /// The colour as a scene writes it: a code, or the name of one of the theme's colours.
    pub color: Option<String>,
    is_open: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Picked {
    Color(String),
    /// The picker was closed.
    Done,
}

/// A swatch with the handle `id`. Its picker exists only while it is open.
pub(super) fn swatch(
    ui: &mut Ui,
    id: Handle<Swatch>,
    name: &str,
    is_themed: bool,
) -> NewNode<Swatch> {
    let is_open = ui.signal(false);
    let set_open = move |ui: &mut Ui, open: bool| {
        ui[is_open] = open;
        if !open {
            ui.emit(id, Picked::Done);
        }
    };
    Swatch { name: name.to_owned(), color: None, is_open: false }
        .size(28.0, 28.0)
        .known_as(id)
        .follow(move |ui| ui[is_open], |swatch, is_open| swatch.is_open = is_open)
        .when(move |ui, _: &Clicked| set_open(ui, !ui[is_open]))
        .child_if(
            move |ui| ui[is_open],
            move |ui| popup(ui, id, is_themed).when_dismissed(move |ui| set_open(ui, false)),
        )
}

fn popup(ui: &mut Ui, swatch: Handle<Swatch>, is_themed: bool) -> NewNode<Panel> {
    let (theme, picker, roles) =
        (ui.theme_of(swatch), ui.reserve::<ColorPicker>(), ui.reserve::<Dropdown>());
    let color =
        ui[swatch].resolved(&theme).filter(|color| color.a > 0).unwrap_or(theme.colors.accent);
    let names = ColorRole::ALL.iter().map(|role| look::title(role.name()));
    let beside = Overlay { anchor: Anchor::Beside(Side::Left, 8.0), modality: Modality::Popup };
    Panel::column()
        .card()
        .shadow(theme.overlay_shadow)
        .padding(12.0)
        .gap(8.0)
        .overlay(beside)
        .with_children((
            ColorPicker::new("Colour", color).translucent().known_as(picker).focused().when(
                move |ui, _: &Changed| {
                    ui.emit(swatch, Picked::Color(ui[picker].value().to_string()))
                },
            ),
            is_themed.then(|| {
                Dropdown::new("Theme colour", names)
                    .with_placeholder("One of the theme's…")
                    .known_as(roles)
                    .when(move |ui, _: &Changed| {
                        if let Some(index) = ui[roles].selected() {
                            ui.emit(swatch, Picked::Color(ColorRole::ALL[index].name().to_owned()));
                        }
                    })
            }),
        ))
}

impl Swatch {
    fn resolved(&self, theme: &Theme) -> Option<Color> {
        let text = self.color.as_ref()?;
        let role = ColorRole::ALL.iter().find(|role| role.name() == text);
        role.map(|&role| theme.colors.get(role)).or(text.parse().ok())
    }
}

impl Emits<Picked> for Swatch {}
impl Emits<Clicked> for Swatch {}

impl Widget for Swatch {
    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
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
        description.set_expanded(self.is_open);
    }
}
