//! Slips in reading the input.

use spirale_problems::Language;

use super::order::exchange;
use super::printing::FORMAT;
use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{before, remove, replace, rewrite};
use crate::syntax::{Holds, Node};

const STILL_TEXT: Slip = Slip::new(
    1,
    "What {} gives is text. Is it ever made a number?",
    "{} 식의 결과는 문자열입니다. 수로 바꾸는 곳이 있나요?",
);
const ONE_CHARACTER: Slip = Slip::new(
    1,
    "{} gives the code of one character, and not the number on the line.",
    "{} 호출은 그 줄에 적힌 수가 아니라 문자 하나의 코드를 돌려줍니다.",
);
const LINES: Slip = Slip::new(
    1,
    "Look at the example again: which numbers share a line of the input?",
    "예제를 다시 보세요. 입력에서 어느 수들이 한 줄에 함께 있나요?",
);
const PROMPT: Slip = Slip::new(
    1,
    "The prompt in {} is printed, and the judge takes it as part of the answer.",
    "{}의 안내 문구도 출력되고, 채점할 때는 그것도 답으로 봅니다.",
);
const ADDRESS: Slip = Slip::new(
    1,
    "`scanf` must be told where to put each number. What does {} give it?",
    "`scanf`에는 값을 저장할 주소를 알려 주어야 합니다. {}에서는 무엇을 넘기고 있나요?",
);
const OWN_FILE: Slip = Slip::new(
    1,
    "{} uses a file of your own. The judge has only standard input and standard output.",
    "{} 부분은 내 컴퓨터의 파일을 씁니다. 채점 서버에는 표준 입력과 표준 출력뿐입니다.",
);
const INPUT_ORDER: Slip = Slip::new(
    2,
    "Compare the order in which {} reads with the order of the input.",
    "{}에서 읽는 순서를 문제의 입력 순서와 비교하세요.",
);
const LAZY: Slip = Slip::new(
    1,
    "In Python 3, {} gives no list, as it did in Python 2.",
    "Python 2와 달리 Python 3에서는 {}의 결과가 리스트가 아닙니다.",
);

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        match all.syntax.language {
            Language::Python => python(all, node),
            Language::JavaScript => javascript(all, node),
            Language::C | Language::Cpp => scanf(all, node),
            _ => tokenizer(all, node).or_else(|| one_character(all, node)),
        };
        own_file(all, node);
    }
    order(all);
}

fn python(all: &mut Suggestions, node: Node) -> Option<()> {
    let (call, text) = (node.call()?, node.text());
    let is_converted = node.ancestors().any(|outer| outer.call_of(&["int", "map"]).is_some());
    match call.name.text() {
        "input" if !call.arguments.is_empty() => _ = all.change(&PROMPT, node, "input()"),
        "map" | "zip" | "range" | "reversed" | "filter"
            if node.role() != "right" || node.parent_is(&["assignment", "binary_operator"]) =>
        {
            all.change(&LAZY, node, format!("list({text})"));
        }
        "split" if !call.arguments.is_empty() => {
            _ = all.change(&LINES, node, node.text_with(&[(call.list, "()")]))
        }
        _ => {}
    }
    match call.name.text() {
        "input" | "readline" | "strip" | "rstrip"
            if !is_converted && node.parent()?.member().is_none() =>
        {
            all.change(&STILL_TEXT, node, format!("int({text})"));
        }
        "split" if !is_converted => {
            _ = all.change(&STILL_TEXT, node, format!("list(map(int, {text}))"))
        }
        _ => {}
    }
    let (assignment, statement) = (node.parent()?.assignment()?, node.statement()?);
    if assignment.left.children().count() > 1 && text.contains("split") {
        let lines =
            assignment.left.children().map(|name| format!("{} = int(input())", name.text()));
        all.add(&LINES, text, vec![rewrite(statement, Vec::from_iter(lines).join("\n"))]);
    }
    let reads_one = |one: &Node| one.text().ends_with("= int(input())");
    let row =
        std::iter::successors(Some(statement), |&one| one.next_statement()).take_while(reads_one);
    let row = Vec::from_iter(row);
    for len in 2..=row.len() {
        let names = row[..len].iter().filter_map(|one| Some(one.expression()?.target()?.text()));
        let joined = format!("{} = map(int, input().split())", Vec::from_iter(names).join(", "));
        let others = row[1..len].iter().map(|&one| remove(one));
        all.add(&LINES, text, [rewrite(statement, joined)].into_iter().chain(others).collect());
    }
    Some(())
}

fn javascript(all: &mut Suggestions, node: Node) -> Option<()> {
    let text = node.text();
    let is_read = ["input", "line", "stdin", "readFileSync"]
        .iter()
        .any(|word| text.to_lowercase().contains(word));
    if node.role() == "value" && is_read && node.parent_is(&["variable_declarator"]) {
        all.change(&STILL_TEXT, node, format!("Number({text})"))
            .dearer(u32::from(node.subscript().is_none()));
    }
    let call = node.call()?;
    match call.name.text() {
        "split" => {
            all.change(&STILL_TEXT, node, format!("{text}.map(Number)"));
            all.change(&LINES, node, format!("{}.trim().split(/\\s+/)", call.receiver?.text()))
                .dearer(1);
            for separator in ["(\"\\n\")", "(\" \")"] {
                all.change(&LINES, node, node.text_with(&[(call.list, separator)]));
            }
        }
        "map" if call.list.text() == "(parseInt)" => {
            _ = all.change(&STILL_TEXT, node, node.text_with(&[(call.list, "(Number)")]))
        }
        _ => {}
    }
    Some(())
}

fn scanf(all: &mut Suggestions, node: Node) -> Option<()> {
    let call = node.call_of(&["scanf"])?;
    let bare = call.arguments.iter().skip(1).filter(|argument| all.names.is_number(**argument));
    let addresses =
        Vec::from_iter(bare.map(|&argument| (argument, format!("&{}", argument.text()))));
    let changes =
        Vec::from_iter(addresses.iter().map(|(argument, text)| (*argument, text.as_str())));
    all.add(&ADDRESS, node.text(), vec![replace(node, node.text_with(&changes))]);
    let count = call.arguments.len() - 1;
    let is_wide = |argument: &Node| {
        argument.family().any(|name| all.names.get(name).is_some_and(|one| one.is_wide()))
    };
    let formats =
        call.arguments[1..].iter().map(|argument| if is_wide(argument) { "%lld" } else { "%d" });
    let format = format!("\"{}\"", Vec::from_iter(formats).join(" "));
    (count > 0).then(|| _ = all.change(&FORMAT, call.arguments[0], format))
}

/// Java's `StringTokenizer` holds one line.
fn tokenizer(all: &mut Suggestions, node: Node) -> Option<()> {
    let made = node
        .family()
        .find(|inner| inner.text().starts_with("new StringTokenizer"))
        .filter(|_| node.is_statement() && node.body().is_none())?;
    let name = made.parent()?.children().next()?.text();
    let takes_token = |one: &Node| {
        one.id > node.id
            && one.body().is_none()
            && one.text().contains(&format!("{name}.nextToken"))
    };
    for reader in all.statements().filter(takes_token) {
        all.add(&LINES, reader.text(), vec![before(reader, format!("{name} = {};", made.text()))]);
    }
    (!node.is_declaration()).then(|| _ = all.add(&LINES, node.text(), vec![remove(node)]))
}

fn one_character(all: &mut Suggestions, node: Node) -> Option<()> {
    let reader = node.call_of(&["read"])?.receiver.filter(|reader| reader.is_name())?.text();
    let whole_line = format!("Integer.parseInt({reader}.readLine().trim())");
    all.add(&ONE_CHARACTER, node.text(), vec![replace(node, whole_line)]).is_worth_a_build = true;
    Some(())
}

fn own_file(all: &mut Suggestions, node: Node) -> Option<()> {
    let is_file = [".txt", ".in\"", ".out", ".inp"].iter().any(|end| node.text().contains(end));
    let statement = node.statement().filter(|_| node.is_string() && is_file)?;
    let user = node
        .ancestors()
        .find(|outer| outer.call().is_some() || outer.is(&["object_creation_expression"]))?;
    let redirects =
        ["freopen", "sys.std", "System.set"].iter().any(|word| statement.text().starts_with(word));
    let is_written = ["\"w", "'w", "Writer", "Output", "PrintStream", "writeFile"]
        .iter()
        .any(|word| user.text().contains(word));
    let part = match (all.syntax.language, is_written) {
        _ if redirects => remove(statement),
        (Language::Python, false) => replace(node, "0"),
        (Language::Python, true) => replace(node, "1"),
        (Language::JavaScript, false) => replace(node, "\"/dev/stdin\""),
        (Language::JavaScript, true) => {
            replace(user, format!("console.log({})", user.call()?.arguments.get(1)?.text()))
        }
        (Language::Java, _) if user.text().contains("FileReader") => {
            replace(user, "new InputStreamReader(System.in)")
        }
        (Language::Java, _) if user.text().contains("FileWriter") => {
            replace(user, "new OutputStreamWriter(System.out)")
        }
        (Language::Java, false) => replace(user, "System.in"),
        (Language::Java, true) => replace(node, "System.out"),
        (_, false) => replace(user, "stdin"),
        (_, true) => replace(user, "stdout"),
    };
    all.add(&OWN_FILE, user.text(), vec![part]).is_worth_a_build = true;
    Some(())
}

/// Two variables that get each other's numbers.
fn order(all: &mut Suggestions) {
    let reads = |statement: Node| {
        let signs = ["input", "scanf", "cin", "next", "readLine", "split", "stdin"];
        statement.body().is_none() && signs.iter().any(|sign| statement.text().contains(sign))
    };
    let is_read = |name: &Node| {
        let variable = all
            .names
            .get(*name)
            .or_else(|| all.names.variables.iter().find(|one| one.origin == *name));
        name.is_written()
            && variable.is_some_and(|one| one.holds == Holds::Integer)
            && name.statement().is_some_and(reads)
    };
    let targets = Vec::from_iter(all.nodes().filter(|node| node.is_name()).filter(is_read).take(5));
    for (nth, &a) in targets.iter().enumerate() {
        for &b in targets[nth + 1..].iter().filter(|b| b.text() != a.text()) {
            let is_declared = a.statement().is_some_and(Node::is_declaration);
            // A declaration cannot be switched, but every later use of the two names can.
            let uses = all.nodes().filter(|node| node.is_name() && node.id > b.id);
            let other = |name: Node| {
                let origin = all.names.get(name)?.origin;
                [(a, b), (b, a)]
                    .into_iter()
                    .find(|(from, _)| *from == origin)
                    .map(|(_, to)| replace(name, to.text()))
            };
            let stand_in = is_declared.then(|| uses.filter_map(other).collect());
            all.add(&INPUT_ORDER, a.statement().unwrap_or(a).text(), exchange(a, b)).stand_in =
                stand_in;
        }
    }
}
