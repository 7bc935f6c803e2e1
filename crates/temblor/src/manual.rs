//! Compiles and runs the Rust snippets of the README and the manual as doctests.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    writing_a_widget: "docs/writing-a-widget.md",
    writing_an_effect: "docs/writing-an-effect.md",
    building_blocks: "docs/building-blocks.md",
    properties: "docs/properties.md",
    testing: "docs/testing.md",
    theming: "docs/theming.md",
    skins: "docs/skins.md",
    pixel_art: "docs/pixel-art.md",
    locales: "docs/locales.md",
    input: "docs/input.md",
    layout: "docs/layout.md",
    getting_started: "docs/getting-started.md",
    state: "docs/state.md",
    components: "docs/components.md",
    background_work: "docs/background-work.md",
    canvas: "docs/canvas.md",
    accessibility: "docs/accessibility.md",
    embedding: "docs/embedding.md",
    kiosks: "docs/kiosks.md",
    motion: "docs/motion.md",
    shaker: "docs/shaker.md",
    choosing_a_shake: "docs/choosing-a-shake.md",
    controls: "docs/controls.md",
    overlays: "docs/overlays.md",
    pictures: "docs/pictures.md",
    containers: "docs/containers.md",
    data_views: "docs/data-views.md",
    drag_and_drop: "docs/drag-and-drop.md",
    performance: "docs/performance.md",
    text: "docs/text.md",
    tables: "docs/tables.md",
    live_data: "docs/live-data.md",
    documents: "docs/documents.md",
    words: "docs/words.md",
    code_view: "docs/code-view.md",
    fields: "docs/fields.md",
    forms: "docs/forms.md",
    charts: "docs/charts.md",
    commands: "docs/commands.md",
    persistence: "docs/persistence.md",
    sequences: "docs/sequences.md",
    sprites: "docs/sprites.md",
    particles: "docs/particles.md",
    layout_animation: "docs/layout-animation.md",
    touch: "docs/touch.md",
    gamepads: "docs/gamepads.md",
    windows: "docs/windows.md",
}
