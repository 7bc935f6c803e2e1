//! Colours for source code, from the grammars of syntect.
//!
//! The grammars give each piece of text a stack of *scopes*, such as `string.quoted.double.rust`. The
//! innermost scope that is of a known kind decides the colour, which is one of the theme's.

use temblor_core::ThemeColor;
use temblor_core::paint::text::Span;

/// The coloured pieces of `text`, in order and with no overlaps.
///
/// `language` is a name or a file's extension, such as `rust` or `py`. There are no pieces for an
/// unknown language, or without the feature `highlighting`.
pub(crate) fn highlight(language: &str, text: &str) -> Vec<Span<ThemeColor>> {
    highlight_lines(language, text).flatten().collect()
}

/// As [`highlight`], one line at a time.
#[cfg(not(feature = "highlighting"))]
pub(super) fn highlight_lines(_: &str, _: &str) -> impl Iterator<Item = Vec<Span<ThemeColor>>> {
    std::iter::empty()
}

#[cfg(feature = "highlighting")]
pub(super) use grammars::highlight_lines;

#[cfg(feature = "highlighting")]
mod grammars {
    use std::sync::LazyLock;

    use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};
    use temblor_core::paint::text::Span;
    use temblor_core::{ColorRole, ThemeColor};

    /// A longer line stays plain, since some patterns take time that grows with its square.
    const LONGEST_LINE: usize = 2000;

    static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

    /// The kinds of scope. Of two that match, the first counts.
    static ROLES: LazyLock<Vec<(Scope, ColorRole)>> = LazyLock::new(|| {
        use ColorRole::{AccentText, Danger, Success, Text, TextMuted, Warning};
        let kinds = [
            ("comment", TextMuted),
            ("keyword.operator", Text),
            (
                "keyword storage entity.name.tag entity.name.section markup.heading variable.language",
                AccentText,
            ),
            ("string markup.inserted markup.raw", Success),
            ("constant entity.other.attribute-name", Warning),
            ("entity.name support markup.deleted invalid", Danger),
        ];
        let scopes = |(names, role): (&'static str, ColorRole)| {
            names.split(' ').map(move |name| (Scope::new(name).expect("the name is valid"), role))
        };
        kinds.into_iter().flat_map(scopes).collect()
    });

    /// As [`highlight`](super::highlight), one line at a time.
    pub(in crate::code_view) fn highlight_lines<'a>(
        language: &str,
        text: &'a str,
    ) -> impl Iterator<Item = Vec<Span<ThemeColor>>> + use<'a> {
        let syntax = Some(language)
            .filter(|it| !it.is_empty())
            .and_then(|it| SYNTAXES.find_syntax_by_token(it));
        let (mut parser, mut scopes) = (syntax.map(ParseState::new), ScopeStack::new());
        let body = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut next_start = text.len() - body.len();
        body.split_inclusive('\n').map_while(move |line| {
            let (parser, start) = (parser.as_mut()?, next_start);
            next_start += line.len();
            let line =
                if line.len() > LONGEST_LINE { "" } else { line.trim_end_matches(['\r', '\n']) };
            let (mut spans, mut from) = (Vec::<Span<ThemeColor>>::new(), start);
            let mut color_up_to = |offset: usize, scopes: &ScopeStack| {
                let to = start + offset.min(line.len());
                let range = std::mem::replace(&mut from, to)..to;
                let Some(role) = role_of(scopes).filter(|_| !range.is_empty()) else { return };
                match spans.last_mut() {
                    Some(last)
                        if (last.range.end, last.color) == (range.start, Some(role.into())) =>
                    {
                        last.range.end = to
                    }
                    _ => spans.push(Span::new(range).color(role)),
                }
            };
            // The grammars expect every line to end in a line feed alone.
            for (offset, change) in parser.parse_line(&format!("{line}\n"), &SYNTAXES).ok()? {
                color_up_to(offset, &scopes);
                scopes.apply(&change).ok()?;
            }
            color_up_to(line.len(), &scopes);
            Some(spans)
        })
    }

    fn role_of(scopes: &ScopeStack) -> Option<ColorRole> {
        let role = |&scope: &Scope| ROLES.iter().find(|(kind, _)| kind.is_prefix_of(scope));
        let &(_, role) = scopes.as_slice().iter().rev().find_map(role)?;
        (role != ColorRole::Text).then_some(role)
    }
}
