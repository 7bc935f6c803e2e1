//! The parts of the window. Each is a component that shows the studio's state and reports what the
//! user wants.

mod canvas;
mod curve;
mod form;
mod inspector;
mod outline;
mod palette;
mod status;
mod theme;
mod timeline;
mod toolbar;
mod variables;

use std::rc::Rc;

pub(super) use canvas::{CanvasCommand, CanvasPane};
use temblor::prelude::*;
use temblor_scene::Catalog;

use super::command::Command;
use super::look::Dense;
use super::{Studio, state};

/// The least room that the panes work in. A window that is made smaller than this scrolls.
pub(super) const MIN_SIZE: Size = Size::new(720.0, 440.0);

/// Fills the main window with the panes.
pub(super) fn add(ui: &mut Ui, catalog: &Catalog) -> CanvasPane {
    let canvas = CanvasPane::new(ui);
    let curve = curve::curve(ui, canvas.selected);
    let timeline = timeline::TimelinePane::new(ui, canvas.selected);
    let step = timeline.step_section(ui);
    let side = |width: f64, min_width: f64, max_percent| {
        surface(Panel::column().width(width).min_width(min_width))
            .max_width(Length::Percent(max_percent))
    };
    let is_playing = |ui: &Ui| state(ui).is_playing();
    // The page itself stays enabled, or else its tab could not be chosen while the scene plays.
    let page = |name: &str, content: NewNode<Panel>| {
        Panel::column().named(name).grow(1.0).min_height(0.0).with_children(content)
    };
    let content = || Panel::column().grow(1.0).min_height(0.0);
    let tab = ui.signal(0_usize);
    let tabs = Tabs::new("Editors").two_way(tab).grow(1.0).min_height(0.0).with_children((
        page(
            "Properties",
            content().disabled_if(is_playing).with_children(inspector::inspector(ui, curve, step)),
        ),
        page(
            "Variables",
            content().with_children(variables::variables(ui, move |ui| ui[tab] == 1)),
        ),
        page(
            "Theme",
            content()
                .disabled_if(is_playing)
                .with_children(theme::theme(ui, move |ui| ui[tab] == 2)),
        ),
    ));
    // The percentages leave the canvas its least width in the smallest window, however the dividers are dragged.
    let columns = Splitter::row("Pane widths").grow(1.0).min_height(0.0).with_children((
        side(272.0, 200.0, 29.0).disabled_if(is_playing).with_children(
            Splitter::column("Palette height")
                .grow(1.0)
                .min_height(0.0)
                .with_children((palette::palette(ui, catalog), outline::outline(ui))),
        ),
        Splitter::column("Timeline height").grow(1.0).min_width(200.0).with_children((
            with_context_menu(canvas.build()).min_height(80.0),
            surface(timeline.build(ui))
                .height(232.0)
                .min_height(140.0)
                .max_height(Length::Percent(70.0)),
        )),
        side(356.0, 300.0, 42.0).with_children(tabs),
    ));
    let body = Body::default()
        .size(Length::Percent(100.0), Length::Percent(100.0))
        .min_width(MIN_SIZE.width)
        .min_height(MIN_SIZE.height)
        .when_with_state(|ui, studio: &mut Studio, _: &CommitAsked| {
            _ = studio.finish_adjustment(ui)
        })
        .with_children((
            surface(toolbar::toolbar(ui, canvas)),
            Separator::new(),
            columns,
            Separator::new(),
            surface(status::status_bar(ui, canvas.error)),
        ));
    let scroller = ScrollView::new("Studio").both_ways().grow(1.0).min_height(0.0);
    ui.add(ui.root(), scroller.with_children(body));
    canvas
}

/// Gives a pane the studio's background and its dense theme.
fn surface(pane: NewNode<Panel>) -> NewNode<Panel> {
    pane.background(ColorRole::Surface).with_children(Dense::default())
}

/// Gives a pane the menu for the selection. An interruption replaces the menu, which closes it.
fn with_context_menu<N: IntoNode>(pane: N) -> NewNode<N::Widget> {
    pane.child_for(
        |ui| state(ui).interruptions,
        |_, _| {
            ContextMenu::new(Command::for_selection())
                .visible_if(|ui| !state(ui).is_playing())
                .follow(Command::impossible, |menu, it| Command::disable(menu.items_mut(), &it))
                .when_with_state(Command::on_chosen)
        },
    )
}

/// The column that holds every pane. The request to commit an edit goes to the focused widget and
/// its ancestors, so this hears it for all of the studio's fields.
#[derive(Default)]
struct Body {
    /// The app's theme when it was last laid out.
    theme: Option<Rc<Theme>>,
}

/// A command is about to run, or the window to close.
struct CommitAsked;

impl Emits<CommitAsked> for Body {}

impl Widget for Body {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::CommitEdit => cx.emit(CommitAsked),
            // A change of colours alone lays out no panel, so the panes' dense themes would not hear of it.
            Event::LaidOut if self.theme.replace(cx.theme()) != Some(cx.theme()) => {
                for node in cx.ui().subtree(cx.id()) {
                    if let Some(dense) = cx.ui().downcast::<Dense>(node) {
                        cx.ui_mut().get_mut(dense);
                    }
                }
            }
            _ => {}
        }
    }
}
