//! Carries a change of a level's fields into its text, and leaves the rest of the text alone.

use gullet_engine::level::{HEADER, same_keyword};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{
    CstArray, CstInputValue, CstLeafNode, CstNode, CstObject, CstObjectProp, CstRootNode,
};
use serde::Serialize;
use serde_json::{Map, Value};

const LONGEST_LINE: usize = 88;

/// `before` is what `text` was read as. Fields that neither version knows are never touched.
pub fn patch<T: Serialize>(text: &str, before: &T, after: &T) -> Option<String> {
    let root = CstRootNode::parse(text, &ParseOptions::default()).ok()?;
    let [before, after] =
        [before, after].map(|fields| serde_json::to_value(fields).unwrap_or_default());
    patch_object(&root.object_value()?, before.as_object()?, after.as_object()?, usize::MAX);
    if after["chapters"] == before["chapters"] {
        return Some(root.to_string());
    }
    // What was added above has been written as text, which has no parts until it is parsed.
    let root = CstRootNode::parse(&root.to_string(), &ParseOptions::default()).ok()?;
    let chapters = find(&root.object_value()?, "chapters")?.array_value()?;
    let known = before["chapters"].as_array().into_iter().flatten().map(|it| &it["levels"]);
    let known: Vec<&Value> = known.collect();
    for (node, fields) in chapters.elements().iter().zip(after["chapters"].as_array()?) {
        if let Some(chapter) = node.as_object().filter(|_| !known.contains(&&fields["levels"])) {
            list_levels_one_to_a_line(&chapters, &chapter, &fields["levels"]);
        }
    }
    Some(root.to_string())
}

/// git merges by lines, so two people can then add levels to one chapter. A list with comments stays as it is.
fn list_levels_one_to_a_line(
    chapters: &CstArray,
    chapter: &CstObject,
    levels: &Value,
) -> Option<()> {
    let (field, levels) = (find(chapter, "levels")?, levels.as_array()?);
    let list = field.array_value()?;
    let is_spread = list.to_string().lines().count() >= levels.len() + 2;
    if !is_spread && !levels.is_empty() && !list.children().iter().any(CstNode::is_comment) {
        chapters.ensure_multiline();
        chapter.ensure_multiline();
        field.set_value(CstInputValue::Array(Vec::new()));
        let list = field.array_value()?;
        list.ensure_multiline();
        levels.iter().for_each(|level| drop(list.append(input(level))));
    }
    Some(())
}

/// Says whether the node could be changed in place. If not, it must be replaced.
fn patch_inside(node: &CstNode, before: &Value, after: &Value) -> bool {
    match (before, after, node.as_object(), node.as_array()) {
        _ if before == after => {}
        (Value::Object(before), Value::Object(after), Some(object), _) => {
            patch_object(&object, before, after, LONGEST_LINE);
        }
        (Value::Array(before), Value::Array(after), _, Some(array)) => {
            patch_array(&array, before, after);
        }
        _ => return false,
    }
    true
}

/// An object that is on one line stays so, up to this length.
fn patch_object(
    object: &CstObject,
    before: &Map<String, Value>,
    after: &Map<String, Value>,
    longest: usize,
) {
    let old = object.to_string();
    patch_fields(object, before, after);
    let new = object.to_string();
    if !old.contains('\n') && new.contains('\n') {
        let joined = join_lines(&new, &old);
        if joined.len() <= longest {
            object.clone().replace_with(verbatim(joined));
        }
    }
}

/// The parser gives each field a line when one is added. This undoes that, spaced as `model` is.
fn join_lines(object: &str, model: &str) -> String {
    let space = |is_there: bool| if is_there { " " } else { "" };
    let (inside, between) = (space(model.starts_with("{ ")), space(model.contains("\": ")));
    let mut joined = String::new();
    for line in object.lines().map(str::trim) {
        joined += match joined.chars().last() {
            Some(',') => between,
            Some('{') => inside,
            _ if line.starts_with('}') => inside,
            _ => "",
        };
        joined += line;
    }
    joined
}

fn patch_fields(object: &CstObject, before: &Map<String, Value>, after: &Map<String, Value>) {
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        find(object, key).into_iter().for_each(CstObjectProp::remove);
    }
    for (index, (key, value)) in after.iter().enumerate() {
        // A new field goes after the nearest one that comes before it in the typed model.
        let place = || {
            let earlier = after.keys().take(index).rev().find_map(|key| find(object, key));
            earlier.map_or(0, |field| field.property_index() + 1)
        };
        match (find(object, key), before.get(key)) {
            (Some(field), Some(old))
                if field.value().is_some_and(|node| patch_inside(&node, old, value)) => {}
            (Some(field), _) => {
                field.set_value(input(value));
                spread(field.value(), value);
            }
            (None, _) => spread(object.insert(place(), key, input(value)).value(), value),
        }
    }
}

fn find(object: &CstObject, key: &str) -> Option<CstObjectProp> {
    let is_meant =
        |field: &CstObjectProp| field.decoded_name().is_some_and(|name| same_keyword(&name, key));
    // A key of one character is a tile's symbol, in which letter case matters.
    let in_other_case = || object.properties().into_iter().find(is_meant).filter(|_| key.len() > 1);
    object.get(key).or_else(in_other_case)
}

/// Keeps the elements that both versions start and end with, and so their comments.
fn patch_array(array: &CstArray, before: &[Value], after: &[Value]) {
    let same_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let (before, after) = (&before[same_start..], &after[same_start..]);
    let same_end =
        before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    let (before, after) = (&before[..before.len() - same_end], &after[..after.len() - same_end]);

    for (index, (node, old)) in
        array.elements().into_iter().skip(same_start).zip(before).enumerate()
    {
        match (after.get(index), &node) {
            (None, _) => node.remove(),
            (Some(new), _) if patch_inside(&node, old, new) => {}
            (Some(new), CstNode::Leaf(CstLeafNode::StringLit(text))) => {
                text.set_raw_value(new.to_string());
            }
            (Some(new), CstNode::Leaf(CstLeafNode::NumberLit(number))) => {
                number.set_raw_value(plain(new));
            }
            (Some(new), _) => {
                array.insert(same_start + index, input(new));
                node.remove();
            }
        }
    }
    for (index, new) in after.iter().enumerate().skip(before.len()) {
        array.insert(same_start + index, input(new));
        if new.is_object() {
            array.ensure_multiline();
        }
    }
}

/// Gives each entry of a new list of objects a line of its own.
fn spread(node: Option<CstNode>, value: &Value) {
    let Some(node) = node else { return };
    if let Some(array) = node.as_array().filter(|_| value[0].is_object()) {
        array.ensure_multiline();
    } else if let Some((object, fields)) = node.as_object().zip(value.as_object()) {
        fields.iter().for_each(|(key, inner)| {
            spread(object.get(key).and_then(|field| field.value()), inner);
        });
    }
}

/// As a person would write it: `3`, not `3.0`.
fn plain(value: &Value) -> String {
    value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string())
}

/// A value on one line, if it holds no further object.
fn one_line(value: &Value) -> Option<String> {
    let inner = |value: &Value| one_line(value).filter(|_| !value.is_object());
    Some(match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inner).collect::<Option<Vec<_>>>()?.join(", "))
        }
        Value::Object(fields) if !fields.is_empty() => {
            let field = |(key, value): (&String, _)| {
                Some(format!("{}: {}", Value::from(key.as_str()), inner(value)?))
            };
            format!("{{ {} }}", fields.iter().map(field).collect::<Option<Vec<_>>>()?.join(", "))
        }
        _ => plain(value),
    })
}

/// A number's text is written as it is given, which lets any value have a layout of its own.
fn verbatim(text: String) -> CstInputValue {
    CstInputValue::Number(text)
}

fn input(value: &Value) -> CstInputValue {
    if let Some(text) = one_line(value).filter(|text| text.len() <= LONGEST_LINE) {
        return verbatim(text);
    }
    match value {
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(key, value)| (key.clone(), input(value))).collect(),
        ),
        _ => CstInputValue::Number(plain(value)),
    }
}

/// A new field of the header goes after those that come before it.
pub fn set_header(level: &mut Value, key: &str, value: Value) {
    let Some(fields) = level.as_object_mut() else { return };
    let earlier = &HEADER[..HEADER.iter().position(|&field| field == key).unwrap_or(0)];
    let place = fields.keys().position(|field| field == key);
    let place = place
        .unwrap_or(fields.keys().take_while(|field| earlier.contains(&field.as_str())).count());
    fields.shift_insert(place, key.to_owned(), value);
}
