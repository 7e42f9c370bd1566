//! What can be wrong in a problem's file. The line and the key are added where it is found.

use spirale_text::lang::{Phrase, Text};
use spirale_text::refusals;

/// The newest that this release reads.
pub const FORMAT: i64 = 1;

refusals! {
    pub enum FileError {
        TooLong =>
            cause("it is over 1 MB, the limit for a problem's file",
                  "문제 파일은 1 MB까지만 읽습니다"),
            fix("check that this is the right file", "맞는 파일인지 확인하세요");
        NotText =>
            cause("it is not text in UTF-8, UTF-16 or CP949",
                  "UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없습니다"),
            fix("save it as UTF-8", "UTF-8로 다시 저장하세요");
        Syntax { line: String, detail: String } =>
            cause("{line} is not TOML: {detail}", "TOML 문법에 맞지 않습니다: {line}"),
            fix("write key = value, each key once, with words in straight quotes: turn = \"ccw\"",
                "turn = \"ccw\"처럼 키 = 값으로 적으세요. 글자는 곧은 따옴표로 감싸고, 같은 키는 \
                 한 번만 씁니다");
        NoFormat =>
            cause("it does not say its format", "format이 적혀 있지 않습니다"),
            fix("start it with format = {FORMAT}; spirale problems jungol-1707 --format toml \
                 prints a whole file",
                "첫 줄에 format = {FORMAT}을 적으세요. spirale problems jungol-1707 --format \
                 toml로 예시 파일을 볼 수 있습니다");
        NewerFormat { format: i64 } =>
            cause("format {format} is newer than this spirale, which reads format {FORMAT}",
                  "format {format}[은] 더 새로운 형식입니다. 이 spirale는 format {FORMAT}까지만 \
                   읽습니다"),
            fix("update spirale", "spirale를 업데이트하세요");
        UnknownKey { nearest: String, all: String } =>
            cause("there is no such key here", "여기에는 이런 키를 쓸 수 없습니다"),
            fix("the nearest is {nearest}; the keys are {all}",
                "가장 비슷한 키는 {nearest}입니다. 쓸 수 있는 키: {all}");
        UnknownName { word: String, nearest: String, all: String } =>
            cause("{word} is not known here", "여기에는 {word}[을] 쓸 수 없습니다"),
            fix("the nearest is {nearest}; it can be {all}",
                "가장 비슷한 것은 {nearest}입니다. 쓸 수 있는 것: {all}");
        MissingKey { key: &'static str } =>
            cause("{key} is missing", "{key}[이] 빠졌습니다"),
            fix("add it; spirale problems jungol-1707 --format toml prints a whole file",
                "빠진 것을 적으세요. spirale problems jungol-1707 --format toml로 예시 파일을 볼 \
                 수 있습니다");
        BelongsAtTop =>
            cause("this key is under a [heading], and does not belong to it",
                  "이 키는 [제목] 아래에 쓸 수 없습니다"),
            fix("move it above the first heading", "파일의 첫 [제목]보다 위로 옮기세요");
        Idle { needs: &'static str } =>
            cause("this key does nothing without {needs}", "{needs} 없이는 쓸 수 없는 키입니다"),
            fix("add {needs}, or remove this key", "{needs}[을] 적거나 이 키를 지우세요");
        ReadLater { name: String } =>
            cause("{name} is read later, and a bound can name only what is read before it",
                  "{name}[은] 나중에 읽는 값입니다. 범위에는 먼저 읽은 값만 쓸 수 있습니다"),
            fix("put the bound on {name} instead", "대신 {name}의 범위에 적으세요");
        WrongKind { wanted: Text } =>
            cause("this is the wrong kind of value", "값의 종류가 맞지 않습니다"),
            fix("write {wanted}", "이렇게 적으세요: {wanted}");
        OutOfRange { value: String, nearest: String, min: String, max: String } =>
            cause("{value} is not from {min} to {max}",
                  "{min} 이상 {max} 이하여야 하는데 {value}입니다"),
            fix("the nearest is {nearest}", "가장 가까운 값은 {nearest}입니다");
        ControlCharacter { text: String } =>
            cause("{text} has a character that cannot be printed",
                  "{text}에 출력할 수 없는 문자가 있습니다"),
            fix("remove it", "그 문자를 지우세요");
        NotAName { word: String, rule: Text } =>
            cause("{word} cannot be a name", "{word}[은] 이름으로 쓸 수 없습니다"),
            fix("{rule}", "{rule}");
        Twice { name: String } =>
            cause("{name} is given twice", "{name}[이] 두 번 나옵니다"),
            fix("give it once", "한 번만 적으세요");
        NoBounds { name: String } =>
            cause("{name} has no bounds", "{name}의 범위가 없습니다"),
            fix("under [bounds], add a line such as {name} = {{ min = 1, max = 100 }}",
                "[bounds] 아래에 {name} = {{ min = 1, max = 100 }}처럼 적으세요");
        Impossible { min: i128, max: i128, numbers: Text } =>
            cause("these bounds are impossible: there is no {numbers} from {min} to {max}",
                  "불가능한 범위입니다. {min} 이상 {max} 이하인 {numbers}는 없습니다"),
            fix("lower min, or raise max", "min을 줄이거나 max를 늘리세요");
        /// Keys that are each right, and do not go together.
        Clash { why: Text, instead: Text } =>
            cause("{why}", "{why}"),
            fix("{instead}", "{instead}");
        OutsideBounds { breaches: Phrase } =>
            cause("this input is outside the bounds: {breaches}",
                  "범위를 벗어난 입력입니다: {breaches}"),
            fix("change it, or widen the bounds", "입력을 고치거나 범위를 넓히세요");
        ExampleDisagrees { answer: String } =>
            cause("the example disagrees with the answer", "예제의 출력이 정답과 다릅니다"),
            fix("fix the spiral or the example, or delete its output; for this input the answer \
                 is:\n{answer}",
                "소용돌이나 예제를 고치거나, 예제의 output을 지우세요. 이 입력의 정답은 다음과 \
                 같습니다:\n{answer}");
    }
}
