//! Documents to read.

use temblor::Markdown;

use super::text::with_links;
use crate::Catalog;
use crate::describe::codec::text;
use crate::describe::{Description, Record};

pub(super) fn register(catalog: &mut Catalog) {
    let help = "A document in Markdown. It shows each picture as its description.";
    let anchor = Record::new(String::new)
        .member("anchor", "The heading as a link names it, such as \"first-steps\".", text(), at!())
        .required();
    let markdown = Description::new("markdown", help, || Markdown::new(""))
        .family("Text")
        .declared()
        .action_with("go_to_heading", "Scrolls to a heading.", anchor, |ui, markdown, anchor| {
            ui[markdown].scroll_to_anchor(&anchor);
        })
        .sample("source", "# Title\n\nSome **text**.");
    catalog.register(with_links(markdown));
}
