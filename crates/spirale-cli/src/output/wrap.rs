use unicode_width::UnicodeWidthStr;

pub const SCREEN_COLUMNS: usize = 80;

/// Breaks `text` at spaces to fit the screen. The first line starts with `first`, the others with
/// `rest`, and each ends in a newline. A no-break space holds, and comes out as a plain one.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let (mut done, mut line, mut is_fresh) = (String::new(), first.to_owned(), true);
    for word in text.split(' ') {
        if !is_fresh && line.width() + 1 + word.width() > SCREEN_COLUMNS {
            done.extend([line.trim_end(), "\n"]);
            (line, is_fresh) = (rest.to_owned(), true);
        }
        line.extend([if is_fresh { "" } else { " " }, word]);
        is_fresh = false;
    }
    (done + &line + "\n").replace('\u{a0}', " ")
}
