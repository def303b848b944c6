//! Cuts JSON into its parts. The syntax was checked before, so this only looks for their ends.

/// The items of a list, or the keys and values of an object in turn.
pub fn parts(container: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (container.as_bytes(), 1);
    std::iter::from_fn(move || {
        let start = end + bytes.get(end..)?.iter().position(|byte| !is_between(*byte))?;
        end = match bytes[start] {
            b'}' | b']' => return None,
            b'"' => end_of_text(bytes, start),
            b'{' | b'[' => end_of_container(bytes, start),
            _ => start + bytes[start..].iter().position(|byte| ends_word(*byte))?,
        };
        container.get(start..end)
    })
}

fn is_between(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b',' | b':')
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b',' | b'}' | b']')
}

fn end_of_text(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    loop {
        match bytes.get(at) {
            Some(b'"') | None => return at + 1,
            Some(b'\\') => at += 2,
            Some(_) => at += 1,
        }
    }
}

fn end_of_container(bytes: &[u8], start: usize) -> usize {
    let (mut at, mut depth) = (start + 1, 1_usize);
    while depth > 0
        && let Some(byte) = bytes.get(at)
    {
        // The bit that is set makes `[` a `{`, and `]` a `}`.
        depth = depth + usize::from(byte | 0x20 == b'{') - usize::from(byte | 0x20 == b'}');
        at = if *byte == b'"' { end_of_text(bytes, at) } else { at + 1 };
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_commas_and_quotes_within_text_do_not_count() {
        let items = [r#""a\\""#, "-1.5e3", r#"{"]": ["\"}", {}]}"#, "[]", r#""é, :""#, "null"];
        for gap in [",", " ,\r\n\t"] {
            assert_eq!(Vec::from_iter(parts(&format!("[{}]", items.join(gap)))), items);
        }
        assert_eq!(
            Vec::from_iter(parts(r#"{ "a":1 , "b" : true}"#)),
            [r#""a""#, "1", r#""b""#, "true"]
        );
        assert_eq!(parts("[ ]").count(), 0);
    }
}
