//! Documents to read.

use temblor::Markdown;

use super::text::with_links;
use crate::Catalog;
use crate::describe::Description;

pub(super) fn register(catalog: &mut Catalog) {
    let help = "A document in Markdown. It shows each picture as its description.";
    let markdown = Description::new("markdown", help, || Markdown::new(""))
        .family("Text")
        .declared()
        .sample("source", "# Title\n\nSome **text**.");
    catalog.register(with_links(markdown));
}
