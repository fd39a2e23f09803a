//! Parses JSON with comments and trailing commas, and says plainly what is wrong with the rest.

use std::collections::HashSet;
use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};

use super::Code;
use super::Report;
use super::wording::{quote, quote_char};

const MAX_DEPTH: usize = 32;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

pub(crate) fn span(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

/// Parses `text`, which has the same byte offsets as the report's.
///
/// Slips whose meaning is plain, such as a missing comma, are errors that parsing goes on past, so
/// that the rest of the file's problems are found in the same run.
pub(crate) fn parse<'t>(text: &'t str, report: &mut Report) -> Option<Value<'t>> {
    check_tokens(text, report)?;
    let options = ParseOptions {
        allow_hexadecimal_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
        ..ParseOptions::default()
    };
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => {
            match &parsed.value {
                Some(value) => check_repeated_keys(value, report),
                None => report.problem(Code::EmptyFile, "the file is empty").at_bytes(0..0),
            }
            parsed.value
        }
        Err(error) => {
            explain(&error, text, report);
            None
        }
    }
}

/// Refuses a text in which git has left a conflict. A lone marker may be a row of a Snakebird text.
pub(crate) fn check_merge_is_finished(report: &mut Report) -> Option<()> {
    let text = report.text();
    let line_with = |marker: &str| {
        let is_line_start = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with('\n');
        text.match_indices(marker).find(is_line_start).map(|it| it.0..it.0 + marker.len())
    };
    let Some(_) = line_with("=======") else { return Some(()) };
    let Some(marker) = line_with("<<<<<<< ").or(line_with(">>>>>>> ")) else { return Some(()) };
    let mut trial = Report::new(text);
    // JSON may have them in a comment.
    if parse(text, &mut trial).is_some() && !trial.has_errors() {
        return Some(());
    }
    let message = "the file has the conflict markers of an unfinished merge: keep one side of each \
                   conflict, and delete the lines with `<<<<<<<`, `=======` and `>>>>>>>`";
    report.problem(Code::Syntax, message).at_bytes(marker);
    None
}

/// Finds what the parser would forgive, and stops it before it would recurse too deeply.
fn check_tokens(text: &str, report: &mut Report) -> Option<()> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut open: Vec<Token> = Vec::new();
    let mut previous = Token::Colon;
    // Where the previous token ended, if it completed a value, which a comma must then follow.
    let mut value_end: Option<usize> = None;
    // The scanner's errors are the parser's too, and are explained when it meets them.
    while let Ok(Some(token)) = scanner.scan() {
        let here = scanner.token_start()..scanner.token_end();
        let written = text.get(here.clone()).unwrap_or_default();
        let is_key = open.last() == Some(&Token::OpenBrace) && previous != Token::Colon;
        let (starts_value, ends_value) = match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => continue,
            Token::OpenBrace | Token::OpenBracket => (true, false),
            Token::CloseBrace | Token::CloseBracket => (false, true),
            Token::Comma | Token::Colon => (false, false),
            _ => (true, !is_key),
        };
        if let Some(message) = quoting_slip(&token, written) {
            report.problem(Code::Quotes, message).at_bytes(here.clone());
            if written.contains('\n') || (matches!(token, Token::Word(_)) && !is_key) {
                return None;
            }
        } else if let Some(end) = value_end.filter(|_| starts_value && !open.is_empty()) {
            let message = format!("a comma is missing before {}", quote(written));
            report.problem(Code::MissingComma, message).at_bytes(end..end);
        }
        match token {
            Token::OpenBrace | Token::OpenBracket => open.push(token.clone()),
            Token::CloseBrace | Token::CloseBracket => drop(open.pop()),
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            let message = format!("values are nested too deeply: the limit is {MAX_DEPTH} levels");
            report.problem(Code::Limit, message).at_bytes(here);
            return None;
        }
        value_end = ends_value.then_some(here.end);
        previous = token;
    }
    Some(())
}

fn quoting_slip(token: &Token, written: &str) -> Option<String> {
    let shown = quote(written);
    match token {
        Token::Word(_) if written.contains(CURLY_QUOTES) => Some(curly_quotes(written)),
        Token::Word(_) => Some(format!("{shown} needs double quotes round it")),
        Token::String(_) if written.starts_with('\'') => {
            Some(format!("{shown} is in single quotes: use double quotes"))
        }
        Token::String(_) if written.contains('\n') => {
            let line = written.lines().next().unwrap_or_default();
            Some(format!("the closing quote of {} is missing at the end of the line", quote(line)))
        }
        _ => None,
    }
}

fn curly_quotes(written: &str) -> String {
    format!("{} has curly quotes: use straight double quotes (\")", quote(written))
}

fn explain(error: &ParseError, text: &str, report: &mut Report) {
    let start = text.floor_char_boundary(error.range().start);
    let rest = &text[start..];
    let line = rest.lines().next().unwrap_or_default();
    let unclosed = |what| format!("the file ends before this {what} is closed");
    let message = match (error.kind(), rest.chars().next()) {
        (_, Some(first)) if CURLY_QUOTES.contains(&first) => {
            let message = curly_quotes(line.trim_end().trim_end_matches(','));
            return report.problem(Code::Quotes, message).at_bytes(start..start + first.len_utf8());
        }
        (ParseErrorKind::UnterminatedArray, _) => unclosed("list"),
        (ParseErrorKind::UnterminatedObject, _) => unclosed("object"),
        (ParseErrorKind::UnterminatedCommentBlock, _) => unclosed("comment"),
        (
            ParseErrorKind::String(jsonc_parser::ParseStringErrorKind::UnterminatedStringLiteral),
            _,
        ) => unclosed("quote"),
        (ParseErrorKind::MultipleRootJsonValues, _) => {
            format!("{} follows the end of the level: a file holds one object", quote(line))
        }
        (_, None) => "the file ends in the middle of the level".to_owned(),
        _ if error.range().end >= text.trim_end().len() && !text.trim_end().ends_with('}') => {
            format!("the file ends in the middle of the level, after {}", quote(line))
        }
        _ if rest.starts_with("```") => "remove the Markdown fence round the level".to_owned(),
        (ParseErrorKind::UnexpectedToken, Some(first)) if first.is_alphabetic() => {
            let word = line.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            format!("{} does not belong here", quote(word))
        }
        (ParseErrorKind::UnexpectedToken, Some(first)) => {
            format!("{} does not belong here", quote_char(first))
        }
        (kind, _) => format!("{} at {}", kind.to_string().to_lowercase(), quote(line)),
    };
    report.problem(Code::Syntax, message).at_bytes(start..error.range().end.max(start + 1));
}

fn check_repeated_keys(value: &Value, report: &mut Report) {
    match value {
        Value::Array(array) => {
            array.elements.iter().for_each(|element| check_repeated_keys(element, report));
        }
        Value::Object(object) => {
            let mut seen = HashSet::new();
            for property in &object.properties {
                let key = property.name.as_str();
                if !seen.insert(key) {
                    let message = format!("the key {} is given twice: keep one", quote(key));
                    report.problem(Code::RepeatedKey, message).at_bytes(span(&property.name));
                }
                check_repeated_keys(&property.value, report);
            }
        }
        _ => {}
    }
}
