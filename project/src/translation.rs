//! One Fluent file: reading it, finding its faults, and changing one message.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{
    Comment, Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};
use fluent_syntax::{parser, serializer};
use gullet_engine::level::{Code, count};

use crate::locales::ENGLISH;

/// The parser calls itself for each bracket that is open, so too many would overflow its stack.
const MOST_OPEN_BRACKETS: usize = 32;
/// The ids of the messages that a page shows before the program runs.
const PAGE_PREFIX: &str = "page-";

/// The entries of a `.ftl` file, with its comments.
#[derive(Clone, Debug)]
pub struct Translation(Resource<String>);

/// What is wrong in one, and on which line.
pub type TranslationFault = (Code, usize, String);

impl Translation {
    /// The error has a line and a cause.
    pub fn parse(text: &str) -> Result<Self, (usize, String)> {
        let mut open = 0_usize;
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'{' => open += 1,
                // One of these in plain text need not be closed.
                b'(' if open > 0 => open += 1,
                b'}' | b')' => open = open.saturating_sub(1),
                _ => {}
            }
            if open > MOST_OPEN_BRACKETS {
                return Err((line_at(text, at), "too many brackets are open".to_owned()));
            }
        }
        parser::parse(text.to_owned()).map(Self).map_err(|(_, errors)| {
            let first = errors.first().map(|it| (line_at(text, it.pos.start), it.kind.to_string()));
            first.unwrap_or_default()
        })
    }

    /// The player's own messages.
    pub fn english() -> &'static Self {
        static PARSED: LazyLock<Translation> =
            LazyLock::new(|| Translation::parse(ENGLISH).expect("a test reads it"));
        &PARSED
    }

    fn messages(&self) -> impl Iterator<Item = &Message<String>> {
        self.0
            .body
            .iter()
            .filter_map(|it| if let Entry::Message(it) = it { Some(it) } else { None })
    }

    /// Each message's id, and its value as it is written in Fluent.
    pub fn values(&self) -> impl Iterator<Item = (&str, String)> {
        self.messages().map(|message| {
            let bare = Message { comment: None, attributes: Vec::new(), ..message.clone() };
            let line = serializer::serialize(&Resource { body: vec![Entry::Message(bare)] });
            let value = line.split_once('=').map_or("", |it| it.1).trim();
            (&*message.id.name, value.replace("\n    ", "\n"))
        })
    }

    /// By id, the words of each message that takes no values.
    pub fn plain_texts(&self) -> BTreeMap<&str, String> {
        let words = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Some(value.clone()),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => Some(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned()),
            PatternElement::Placeable { .. } => None,
        };
        let text = |it: &Message<String>| {
            it.value.as_ref()?.elements.iter().map(words).collect::<Option<String>>()
        };
        self.messages().filter_map(|it| Some((&*it.id.name, text(it)?))).collect()
    }

    /// Those that a page shows while the program loads, or if it cannot.
    pub fn page_texts(&self) -> BTreeMap<&str, String> {
        self.plain_texts().into_iter().filter(|it| it.0.starts_with(PAGE_PREFIX)).collect()
    }

    /// Words as a value in Fluent, in which none of them has another meaning.
    pub fn escaped(text: &str) -> String {
        let line = |line: &str| {
            let special = |(at, it): (usize, char)| match it {
                '{' | '}' => format!("{{\"{it}\"}}"),
                '[' | '*' | '.' if at == 0 => format!("{{\"{it}\"}}"),
                _ => it.to_string(),
            };
            line.trim().char_indices().map(special).collect::<String>()
        };
        text.trim().lines().map(line).collect::<Vec<_>>().join("\n")
    }

    /// Gives a message a value in Fluent, or with a blank one takes it out. A new message gets `original` as its
    /// comment. The error says what is wrong with the value.
    pub fn set(&mut self, id: &str, value: &str, original: &str) -> Result<(), String> {
        let is_it = |entry: &Entry<String>| matches!(entry, Entry::Message(it) if it.id.name == id);
        if value.trim().is_empty() {
            self.0.body.retain(|entry| !is_it(entry));
            return Ok(());
        }
        let text = format!("{id} =\n    {}\n", value.trim().replace('\n', "\n    "));
        let parsed = Self::parse(&text).map_err(|(_, why)| why)?;
        let new = parsed.messages().next().cloned().ok_or("it has no words")?;
        if let Some(why) = new.value.iter().find_map(|it| self.fault_in(id, it, &self.names())) {
            return Err(why);
        }
        match self.0.body.iter_mut().find(|entry| is_it(entry)) {
            Some(Entry::Message(known)) => known.value = new.value,
            _ => {
                let content = original.split(['\n', '\r']).map(str::to_owned).collect();
                self.0
                    .body
                    .push(Entry::Message(Message { comment: Some(Comment { content }), ..new }));
            }
        }
        Ok(())
    }

    /// The text of its file.
    pub fn to_text(&self) -> String {
        serializer::serialize(&self.0)
    }

    /// The same with no comments, for players.
    pub fn published_text(&self) -> String {
        let bare = self.0.body.iter().cloned().filter_map(|mut entry| {
            match &mut entry {
                Entry::Message(message) => message.comment = None,
                Entry::Term(term) => term.comment = None,
                _ => return None,
            }
            Some(entry)
        });
        Self(Resource { body: bare.collect() }).to_text()
    }

    /// Each message's and term's name as it is written, and its value.
    fn patterns(&self) -> impl Iterator<Item = (String, Option<&Pattern<String>>)> {
        self.0.body.iter().filter_map(|entry| match entry {
            Entry::Message(it) => Some((it.id.name.clone(), it.value.as_ref())),
            Entry::Term(it) => Some((format!("-{}", it.id.name), Some(&it.value))),
            _ => None,
        })
    }

    fn names(&self) -> HashSet<String> {
        self.patterns().map(|it| it.0).collect()
    }

    /// `text` is what it was read from, and `own_ids` are those of its pack's texts.
    pub fn faults(&self, text: &str, own_ids: &HashSet<String>) -> Vec<TranslationFault> {
        let starts = (1..)
            .zip(text.lines())
            .filter_map(|(line, it)| Some((it.split_once('=')?.0.trim_end(), line)));
        let (lines, names): (HashMap<&str, usize>, _) = (starts.collect(), self.names());
        let (mut faults, mut seen, mut unused) = (Vec::new(), HashSet::new(), Vec::new());
        for (name, pattern) in self.patterns() {
            let line = lines.get(&*name).copied().unwrap_or(1);
            let fault = match pattern {
                _ if !seen.insert(name.clone()) => Some("it is given twice: keep one".to_owned()),
                Some(pattern) => self.fault_in(&name, pattern, &names),
                None => Some("it has no value".to_owned()),
            };
            if !(name.starts_with('-')
                || own_ids.contains(&name)
                || GIVEN_VALUES.contains_key(&*name))
            {
                unused.push((line, name));
            } else if let Some(why) = fault {
                faults.push((Code::BadTranslation, line, format!("in `{name}`, {why}")));
            }
        }
        if let Some((line, name)) = unused.first() {
            let more = (unused.len() > 1)
                .then(|| format!(", and so does {} more", count(unused.len() - 1, "message")));
            let why = format!(
                "`{name}` translates nothing that the game shows{}",
                more.unwrap_or_default()
            );
            faults.push((Code::UnusedTranslation, *line, why));
        }
        faults
    }

    /// What a value refers to that is not there. `names` are those of this file.
    fn fault_in(
        &self,
        name: &str,
        pattern: &Pattern<String>,
        names: &HashSet<String>,
    ) -> Option<String> {
        let given = GIVEN_VALUES.get(name).map_or(&[][..], |it| it);
        references(pattern).into_iter().find_map(|reference| match reference.strip_prefix('$') {
            // A term is given its values by whatever refers to it.
            Some(_) if name.starts_with('-') || given.contains(&reference) => None,
            Some(_) if given.is_empty() => {
                Some(format!("there is no `{reference}`: this text is given no values"))
            }
            Some(_) => Some(format!(
                "there is no `{reference}`: this text is given `{}`",
                given.join("`, `")
            )),
            None if reference == "NUMBER()" || reference != name && names.contains(&reference) => {
                None
            }
            None => Some(format!("`{reference}` is not another entry of this file")),
        })
    }
}

/// For each of the player's messages, the values that it is given, such as `$count`.
static GIVEN_VALUES: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    let variables = |pattern: Option<_>| {
        let mut all = pattern.map(references).unwrap_or_default();
        all.retain(|it| it.starts_with('$'));
        all.sort();
        all.dedup();
        all
    };
    Translation::english().patterns().map(|(name, pattern)| (name, variables(pattern))).collect()
});

/// The variables, terms, messages and functions that a value refers to, as they are written.
fn references(pattern: &Pattern<String>) -> Vec<String> {
    let of_element = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression } => references_of_expression(expression),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn references_of_expression(expression: &Expression<String>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => references_of_inline(inline),
        Expression::Select { selector, variants } => {
            let of_variants = variants.iter().flat_map(|it| references(&it.value));
            references_of_inline(selector).into_iter().chain(of_variants).collect()
        }
    }
}

fn references_of_inline(expression: &InlineExpression<String>) -> Vec<String> {
    match expression {
        InlineExpression::VariableReference { id } => vec![format!("${}", id.name)],
        InlineExpression::TermReference { id, .. } => vec![format!("-{}", id.name)],
        InlineExpression::MessageReference { id, .. } => vec![id.name.clone()],
        InlineExpression::FunctionReference { id, arguments } => {
            let of_arguments = arguments.positional.iter().flat_map(references_of_inline);
            of_arguments.chain([format!("{}()", id.name)]).collect()
        }
        InlineExpression::Placeable { expression } => references_of_expression(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
            Vec::new()
        }
    }
}

fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&it| it == b'\n').count()
}
