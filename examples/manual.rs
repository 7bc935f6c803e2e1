//! Browses Temblor's manual: its pages at the side, and the chosen one in a Markdown view.

use std::path::{Path, PathBuf};

use temblor::prelude::*;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

/// The file that a page names, unless it is outside the project.
fn project_file(address: &str) -> Option<PathBuf> {
    let project = Path::new(DOCS).join("..").canonicalize().ok()?;
    Path::new(DOCS).join(address).canonicalize().ok().filter(|path| path.starts_with(project))
}

/// Shows the page at an address such as `text.md#fonts`. Any other address is left alone.
fn go_to(ui: &mut Ui, view: Handle<Markdown>, address: &str) {
    let (page, anchor) = address.split_once('#').unwrap_or((address, ""));
    if let Some(path) = project_file(page).filter(|_| page.ends_with(".md")) {
        let source = std::fs::read_to_string(path);
        ui[view].set_source(source.unwrap_or_else(|error| format!("    {page}: {error}")));
        ui[view].scroll_to_anchor(anchor);
    }
}

fn app() -> std::io::Result<App<()>> {
    let names =
        std::fs::read_dir(DOCS)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let mut pages: Vec<String> = names.filter(|name| name.ends_with(".md")).collect();
    pages.sort();

    let mut ui = Ui::new();
    let view = ui.reserve::<Markdown>();
    let contents: String =
        pages.iter().map(|it| format!("[{}]({it})\\\n", it.trim_end_matches(".md"))).collect();
    let page = Markdown::new("").with_pictures(|address| Bitmap::open(project_file(address)?).ok());
    let panes = (
        Markdown::new(contents.trim_end_matches(['\\', '\n']))
            .with_label("Pages")
            .width(190.0)
            .padding(20.0),
        page.with_label("Page").grow(1.0).padding(24.0).known_as(view),
    );
    let window = Panel::row().grow(1.0).align(Align::Stretch).with_children(panes);
    ui.add(ui.root(), window.when_within(move |ui, link: &LinkClicked| go_to(ui, view, &link.url)));
    go_to(&mut ui, view, "getting-started.md");
    Ok(App::new(ui, ()))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    temblor::run(WindowOptions::new("Temblor's manual").size(1000.0, 720.0), app()?)?;
    Ok(())
}
