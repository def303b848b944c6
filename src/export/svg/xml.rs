//! XML fragments in memory, on quick-xml.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};

use quick_xml::Writer;
use quick_xml::events::{BytesStart, BytesText, Event};

/// A tag's name and attributes.
#[derive(Clone)]
pub struct Element {
    tag: BytesStart<'static>,
    /// Reused for the text of each attribute value.
    value: String,
}

impl Element {
    pub fn new(name: &str) -> Self {
        // Room for the usual attributes, so that adding them seldom allocates.
        let tag = BytesStart::new(String::with_capacity(256) + name);
        Self { tag, value: String::with_capacity(128) }
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        self.value.clear();
        write!(self.value, "{value}").expect("a string takes any text");
        self.tag.push_attribute((name.as_bytes(), escape(&self.value).as_bytes()));
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }
}

/// A sequence of elements.
pub struct Xml(Writer<Vec<u8>>);

impl Default for Xml {
    fn default() -> Self {
        Self(Writer::new(Vec::new()))
    }
}

impl Xml {
    pub fn is_empty(&self) -> bool {
        self.0.get_ref().is_empty()
    }

    /// Adds an element without children, and stays on the line.
    pub fn leaf(&mut self, element: Element) {
        self.write(Event::Empty(element.tag));
    }

    /// Adds an element without children, and ends the line.
    pub fn line(&mut self, element: Element) {
        self.leaf(element);
        self.newline();
    }

    /// Adds an element whose children start on the same line, and ends the line.
    pub fn parent(&mut self, element: Element, children: impl FnOnce(&mut Self)) {
        self.write(Event::Start(element.tag.borrow()));
        children(self);
        self.write(Event::End(element.tag.to_end()));
        self.newline();
    }

    /// Adds an element whose children start on a new line, and ends the line.
    pub fn block(&mut self, element: Element, children: impl FnOnce(&mut Self)) {
        self.parent(element, |xml| {
            xml.newline();
            children(xml);
        });
    }

    pub fn text(&mut self, text: &str) {
        self.write(Event::Text(BytesText::from_escaped(escape(text))));
    }

    pub fn append(&mut self, fragment: &Self) {
        self.0.get_mut().extend_from_slice(fragment.0.get_ref());
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.0.into_inner()).expect("only strings were written")
    }

    fn newline(&mut self) {
        self.write(Event::Text(BytesText::from_escaped("\n")));
    }

    fn write(&mut self, event: Event) {
        self.0.write_event(event).expect("a vector takes any bytes");
    }
}

/// Adds three rules to quick-xml's escaping. Tabs and line ends become references, since a reader
/// turns them into spaces in an attribute. So does `'`, since HTML 4 has no `&apos;`. Characters
/// that XML forbids become U+FFFD.
fn escape(text: &str) -> Cow<'_, str> {
    let is_forbidden = |character| matches!(character, ..' ' | '\u{FFFE}' | '\u{FFFF}');
    let escaped = quick_xml::escape::escape(text);
    if !text.contains(|character| character == '\'' || is_forbidden(character)) {
        return escaped;
    }
    escaped
        .replace("&apos;", "&#39;")
        .replace('\t', "&#9;")
        .replace('\n', "&#10;")
        .replace('\r', "&#13;")
        .replace(is_forbidden, "\u{FFFD}")
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_attributes_are_escaped_alike() {
        let text = "<a> & \"b\" 'c' &apos;\t\r\n\0\u{1F}\u{FFFE}\u{FFFF}é";
        let safe = "&lt;a&gt; &amp; &quot;b&quot; &#39;c&#39; &amp;apos;&#9;&#13;&#10;\
                    \u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}é";
        let mut xml = Xml::default();
        xml.parent(Element::new("title").with("id", text), |xml| xml.text(text));
        assert_eq!(xml.into_string(), format!("<title id=\"{safe}\">{safe}</title>\n"));
    }
}
