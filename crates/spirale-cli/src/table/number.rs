/// `12`, `-0.5`, `1e3`, `1,000` or `1,5`.
pub fn is_number(value: &[u8]) -> bool {
    let mut parts = value.splitn(2, |&byte| byte == b'e' || byte == b'E').map(unsigned);
    parts.next().is_some_and(|mantissa| is_digits_and(mantissa, b".,"))
        && parts.all(|exponent| is_digits_and(exponent, b""))
}

fn unsigned(text: &[u8]) -> &[u8] {
    if let [b'-' | b'+', rest @ ..] = text { rest } else { text }
}

fn is_digits_and(text: &[u8], others: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
        && text.iter().all(|byte| byte.is_ascii_digit() || others.contains(byte))
}

/// A number in which any comma is a thousands separator or the decimal mark.
pub fn is_well_formed(word: &str) -> bool {
    is_number(word.as_bytes())
        && (!word.contains(',') || is_grouped(word, ',') || is_decimal_comma(word))
}

/// As `1,000.5` is by a comma and `1 000` by a space. A number under 1,000 is by either.
pub fn is_grouped(word: &str, separator: char) -> bool {
    let (whole, fraction) = bare(word).split_once('.').unwrap_or((bare(word), "0"));
    is_digits(fraction) && is_whole_number(whole, separator)
}

/// As `3,14` and `1.000,5`, but not `1,000`.
pub fn is_decimal_comma(word: &str) -> bool {
    let Some((whole, fraction)) = bare(word).split_once(',') else { return false };
    let fraction = fraction.split(['e', 'E']).next().unwrap_or(fraction);
    is_digits(fraction) && is_whole_number(whole, '.') && !is_grouped(word, ',')
}

fn is_whole_number(text: &str, separator: char) -> bool {
    let mut groups = text.split(separator);
    let first = groups.next().unwrap_or_default();
    let may_lead = !text.contains(separator) || (first.len() <= 3 && first != "0");
    is_digits(first)
        && may_lead
        && (first == "0" || !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// Without its sign or its unit.
fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_ascii_digit() && !",. ".contains(c))
}

fn is_digits(text: &str) -> bool {
    is_digits_and(text.as_bytes(), b"")
}
