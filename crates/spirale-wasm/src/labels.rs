//! A setting in a message, as the page's field for it is labelled.

use spirale_text::lang::{Lang, Text};
use spirale_text::setting::Mention;

pub fn as_label(Mention { name, values }: &Mention, lang: Lang) -> String {
    let label = match (*name, &values[..]) {
        ("mark", ["@FILE"]) => {
            return format!("'{}'", Text("These numbers", "표시할 수").get(lang));
        }
        ("mark", _) => Text("Marks", "표시"),
        ("shape", _) => Text("Shape", "모양"),
        ("size", _) => Text("Size", "크기"),
        ("turn", _) => Text("Turn", "도는 방향"),
        ("start", _) => Text("First number", "첫 수"),
        ("corner", _) => Text("Outer end", "바깥쪽 끝"),
        ("outward" | "inward", _) => Text("Outward", "안에서 밖으로"),
        ("one-based" | "zero-based", _) => Text("Rows from 1", "행과 열을 1부터"),
        ("first", _) => Text("First step", "처음 이동 방향"),
        ("wider", _) => Text("Wider by", "늘일 칸 수"),
        ("centre", _) => Text("Centre", "가운데 칸"),
        ("code", _) => Text("Code", "코드"),
        ("method", _) => Text("Method", "방법"),
        ("input", _) => Text("Your own input", "직접 넣어 볼 입력"),
        ("cell", _) => Text("Zoom", "확대"),
        _ => return format!("'{name}'"),
    };
    values.iter().fold(format!("'{}'", label.get(lang)), |words, value| words + " " + value)
}
