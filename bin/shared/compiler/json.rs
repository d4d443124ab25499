//! Reads the JSON that cargo and rustc print.

use std::iter::Peekable;
use std::str::Chars;

pub enum Json {
    Null,
    /// A string, or a number or a truth value as it was written.
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

type Rest<'a> = Peekable<Chars<'a>>;

impl Json {
    /// The object on each line that holds one.
    pub fn lines(text: &str) -> Vec<Json> {
        let objects = text.lines().filter(|line| line.starts_with('{'));
        objects.filter_map(|line| value(&mut line.chars().peekable())).collect()
    }

    /// It is `Null` if there is no such field.
    pub fn get(&self, key: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Json::Null, |(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key).as_text()
    }

    pub fn as_text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn list(&self, key: &str) -> &[Json] {
        let Json::List(values) = self.get(key) else { return &[] };
        values
    }
}

/// The next mark. Commas and colons say nothing that the order of the values does not.
fn peek(rest: &mut Rest) -> Option<char> {
    while rest.next_if(|&c| c.is_whitespace() || c == ',' || c == ':').is_some() {}
    rest.peek().copied()
}

fn value(rest: &mut Rest) -> Option<Json> {
    peek(rest)?;
    Some(match rest.next()? {
        '"' => Json::Text(up_to_quote(rest)?),
        '[' => Json::List(up_to(']', rest, value)?),
        '{' => Json::Object(up_to('}', rest, field)?),
        first => {
            let mut word = String::from(first);
            while let Some(next) = rest.next_if(|&c| !" ,]}".contains(c)) {
                word.push(next);
            }
            match word.as_str() {
                "null" => Json::Null,
                _ => Json::Text(word),
            }
        }
    })
}

fn field(rest: &mut Rest) -> Option<(String, Json)> {
    Some((value(rest)?.as_text()?.into(), value(rest)?))
}

fn up_to<T>(closing: char, rest: &mut Rest, part: fn(&mut Rest) -> Option<T>) -> Option<Vec<T>> {
    let mut parts = Vec::new();
    while peek(rest)? != closing {
        parts.push(part(rest)?);
    }
    rest.next();
    Some(parts)
}

fn up_to_quote(rest: &mut Rest) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            '"' => return Some(text),
            '\\' => escaped(rest)?,
            plain => plain,
        });
    }
}

fn escaped(rest: &mut Rest) -> Option<char> {
    Some(match rest.next()? {
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(rest.take(4)), 16).ok()?)?,
        mark => mark,
    })
}
