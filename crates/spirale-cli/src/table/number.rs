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
