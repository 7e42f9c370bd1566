//! A declaration that does not fit its use, as the compiler or the runtime has said.

use spirale_judge::causes::cause::Cause;
use spirale_problems::Language;

use super::rewriter::{Rewriter, line_above, prefix, suffix, swap};
use crate::search::candidate::Slip;
use crate::syntax::{Holds, Node, Patch, Variable};

const NOT_GLOBAL: Slip = Slip::new(
    1,
    "To assign to {} in a function makes a new variable of that function. Say that you mean the \
     outer one.",
    "함수 안에서 {} 변수에 대입하면 그 함수만의 새 변수가 생깁니다. 바깥 변수를 쓰겠다고 알려 \
     주어야 \
     합니다.",
);
const CONSTANT: Slip = Slip::new(
    1,
    "{} is declared as a constant, and is changed later.",
    "{} 변수를 상수로 선언해 놓고 나중에 값을 바꿉니다.",
);
const UNSET: Slip = Slip::new(
    1,
    "What does {} hold before anything is put in it?",
    "{} 변수에 아무것도 넣기 전에는 무엇이 들어 있을까요?",
);
const THROWS: Slip = Slip::new(
    1,
    "Reading and writing can throw an exception, and Java wants the method to say so.",
    "입출력은 예외를 던질 수 있고, Java에서는 메서드 선언에 그 사실을 적어야 합니다.",
);
const NOT_STATIC: Slip = Slip::new(
    1,
    "`main` is static, so it can use only what is static too. Is {}?",
    "`main`은 static이라서 static인 것만 바로 쓸 수 있습니다. {} 선언을 확인하세요.",
);
const TYPE: Slip = Slip::new(
    1,
    "What type has {}, and what type is needed there?",
    "{} 식의 자료형과 그 자리에 필요한 자료형을 비교해 보세요.",
);
const LENGTH: Slip = Slip::new(
    1,
    "Arrays, strings and lists each have their own way to tell their length. Which does {} need?",
    "배열, 문자열, 리스트는 길이를 구하는 방법이 저마다 다릅니다. {}에는 어느 것이 맞을까요?",
);
const NO_SELF: Slip = Slip::new(
    1,
    "A method is handed its object too. Count the parameters of {}.",
    "메서드는 객체 자신도 인자로 받습니다. {}의 매개변수 수를 세어 보세요.",
);
const TWICE: Slip = Slip::new(
    1,
    "{} is declared twice. Do you mean one variable, or two?",
    "{} 변수를 두 번 선언했습니다. 같은 변수인가요, 서로 다른 변수인가요?",
);
const COPY: Slip = Slip::new(
    1,
    "The function gets a copy of {}. Does its caller ever see what it stores there?",
    "함수는 {}의 복사본을 받습니다. 거기에 넣은 값을 호출한 쪽에서 볼 수 있을까요?",
);
const MACRO: Slip = Slip::new(
    2,
    "A macro is pasted in as text. Write out what {} becomes where it is used.",
    "매크로는 글자 그대로 치환됩니다. {} 매크로를 쓰는 곳에서 식이 어떻게 바뀌는지 적어 보세요.",
);
const HIDDEN: Slip = Slip::new(
    2,
    "This line declares a second {}, which hides the first.",
    "이 줄에서 {} 변수를 다시 선언해서, 바깥에 있는 같은 이름의 변수가 가려집니다.",
);

pub fn suggest(all: &mut Rewriter) {
    match all.syntax.language {
        Language::Python => python(all),
        Language::JavaScript => constant(all),
        Language::Java => java(all),
        _ => uninitialised(all),
    };
    hidden(all);
    declared_twice(all);
    copied(all);
    bare_macros(all);
}

fn declared_twice(all: &mut Rewriter) -> Option<()> {
    all.says(&["already defined", "already been declared", "redeclar", "redefinition"])
        .then_some(())?;
    let is_blamed = |one: &&Variable| {
        one.origin.line() == all.error_line
            && all.error.split([' ', '\'']).any(|word| word == one.name)
    };
    let second = all.names.variables.iter().find(is_blamed)?;
    let is_its_own = |node: &Node| {
        *node == second.origin
            || all.names.get(*node).is_some_and(|one| one.origin == second.origin)
    };
    let renamed = all.nodes().filter(is_its_own).map(|node| suffix(node, "2")).collect();
    all.add(&TWICE, second.name, renamed);
    let declaration = second.origin.ancestors().find(|outer| outer.is_declaration())?;
    all.add(
        &TWICE,
        second.name,
        vec![Patch::new(declaration.span().start..second.origin.span().start, "")],
    )
    .map(drop)
}

/// A vector that a function fills is the function's own copy, unless it is a reference.
fn copied(all: &mut Rewriter) {
    let is_copy = |one: &&Variable| {
        one.type_name.contains("vector") && one.origin.parent_is(&["parameter_declaration"])
    };
    for copy in all.names.variables.iter().filter(is_copy) {
        let is_changed = |node: Node| {
            let changed = node.target().or_else(|| node.call_of(&["push_back"])?.receiver);
            changed
                .and_then(|cell| all.names.get(cell.indexed().0))
                .is_some_and(|one| one.origin == copy.origin)
        };
        if all.nodes().any(is_changed) {
            all.add(&COPY, copy.name, vec![prefix(copy.origin, "&")]);
        }
    }
}

/// A macro is pasted in as text, so its parameters and its body each need brackets.
fn bare_macros(all: &mut Rewriter) -> Option<()> {
    for define in all.nodes().filter(|node| node.is(&["preproc_function_def"])) {
        let (parameters, body) = (define.child(&["parameters"])?, define.child(&["value"])?);
        let text = body.text().trim_end();
        let mut patches = Vec::new();
        for name in parameters.children().map(Node::text) {
            let is_bare = |&(at, _): &(usize, &str)| {
                let (before, after) = (&text[..at], &text[at + name.len()..]);
                let is_word = !before.ends_with(char::is_alphanumeric)
                    && !after.starts_with(char::is_alphanumeric);
                is_word && !(before.ends_with('(') && after.starts_with(')'))
            };
            let starts =
                text.match_indices(name).filter(is_bare).map(|(at, _)| body.span().start + at);
            patches.extend(starts.map(|at| Patch::new(at..at + name.len(), format!("({name})"))));
        }
        if !text.starts_with('(')
            || !text.ends_with(')')
            || text.contains('?') && !text.starts_with("((")
        {
            let start = body.span().start;
            patches
                .extend([Patch::insertion(start, "("), Patch::insertion(start + text.len(), ")")]);
        }
        if !text.starts_with("for") && !text.contains(';') && !all.does_not_compile() {
            all.add(&MACRO, define.child(&["name"])?.text(), patches);
        }
    }
    Some(())
}

fn python(all: &mut Rewriter) -> Option<()> {
    if all.says(&["positional argument"]) {
        let methods = all.nodes().filter(|node| {
            node.is_function() && node.ancestors().any(|outer| outer.is(&["class_definition"]))
        });
        let list = methods
            .filter_map(|method| method.child(&["parameters"]))
            .find(|list| !list.text().contains("self"))?;
        all.add(&NO_SELF, list.text(), vec![suffix(list.pieces().next()?, "self, ")]);
    }
    let name = all.error.split('\'').nth(1).filter(|_| all.says(&["UnboundLocalError"]))?;
    let function = all.on_error_line().last()?.function()?;
    let keyword = if function.function().is_some() { "nonlocal" } else { "global" };
    let first = *function.body()?.statements().first()?;
    all.add(&NOT_GLOBAL, name, vec![line_above(first, &format!("{keyword} {name}"))]).map(drop)
}

fn constant(all: &mut Rewriter) -> Option<()> {
    all.says(&["constant variable"]).then_some(())?;
    let changed =
        all.on_error_line().filter(|node| node.is_written()).filter_map(|name| all.names.get(name));
    let variable = changed.into_iter().find(|one| one.is_constant())?;
    let keyword = variable.origin.statement()?.family().find(|node| node.text() == "const")?;
    all.add(&CONSTANT, variable.name, vec![swap(keyword, "let")]).map(drop)
}

fn java(all: &mut Rewriter) -> Option<()> {
    let named = |lead: &str| all.error.split(lead).nth(1)?.split([' ', '(']).next();
    let origin =
        |name: &str| all.names.variables.iter().find(|one| one.name == name).map(|one| one.origin);
    if all.says(&["unreported exception"]) {
        let parameters = all.on_error_line().last()?.function()?.child(&["parameters"])?;
        all.add(&THROWS, "", vec![suffix(parameters, " throws Exception")]);
    } else if let Some(name) = named("non-static method ").or(named("non-static variable ")) {
        let member = origin(name)?.ancestors().find(|outer| outer.parent_is(&["class_body"]))?;
        all.add(&NOT_STATIC, name, vec![prefix(member.child(&["type"])?, "static ")]);
    } else if let Some(name) = named("variable ").filter(|_| all.says(&["might not have been"])) {
        all.add(&UNSET, name, vec![suffix(origin(name)?, " = 0")]);
    } else if all.says(&["incompatible types"]) {
        conversions(all);
    } else if all.says(&["length", "size()"]) {
        for node in all.on_error_line() {
            let by_call = node.call_of(&["length", "size"]).and_then(|call| call.receiver);
            let Some(owner) = by_call
                .or(node.member().filter(|(_, name)| name.text() == "length").map(|pair| pair.0))
            else {
                continue;
            };
            for way in ["length", "size()", "length()"] {
                all.add(&LENGTH, node.text(), vec![swap(node, format!("{}.{way}", owner.text()))]);
            }
        }
    }
    Some(())
}

fn conversions(all: &mut Rewriter) {
    let is_handed_over = |node: &Node| {
        ["value", "right", "index"].contains(&node.role())
            && node.parent().is_some_and(|parent| parent.operation().is_none())
            || node.parent_is(&["return_statement"]) && node.is(&[node.kind()])
    };
    for value in all.on_error_line().filter(is_handed_over).take(2) {
        let (text, operand) = (value.text(), value.as_operand());
        let wanted = all.error.rsplit(' ').next().unwrap_or_default();
        let converted = match wanted {
            "int" | "long" if all.says(&["lossy"]) => format!("({wanted}) {operand}"),
            "int" if all.says(&["String"]) => format!("Integer.parseInt({text})"),
            "int[]" => format!("{operand}.stream().mapToInt(Integer::intValue).toArray()"),
            "int[][]" => format!("{operand}.toArray(new int[0][])"),
            _ => continue,
        };
        all.add(&TYPE, text, vec![swap(value, converted)]);
    }
    let tests =
        all.on_error_line().filter_map(Node::assignment).filter(|_| all.says(&["to boolean"]));
    for test in Vec::from_iter(tests) {
        all.add(
            &TYPE,
            test.operator.parent().map_or("", Node::text),
            vec![swap(test.operator, "==")],
        );
    }
}

/// The sanitizers have shown that zeros would do.
fn uninitialised(all: &mut Rewriter) -> Option<()> {
    all.outcome.causes.contains(&Cause::Uninitialised).then_some(())?;
    let is_unset = |one: &&Variable| {
        one.origin.statement().is_some_and(Node::is_declaration)
            && one.first_value().is_none_or(|value| {
                value.text().contains("malloc") || value.text().starts_with("new")
            })
    };
    let mut unset = Vec::from_iter(
        all.names.variables.iter().filter(is_unset).filter(|one| one.origin.function().is_some()),
    );
    // What is read from the input, or set by its own loop, needs no first value.
    let is_set_first = |one: &&Variable| {
        let first_use = all
            .nodes()
            .find(|node| node.id > one.origin.id && node.is_name() && node.text() == one.name);
        one.holds == Holds::Integer
            && first_use.is_some_and(|name| {
                name.is_written()
                    && name.parent().is_some_and(|parent| {
                        parent.counted().is_none()
                            && parent.assignment().is_none_or(|infix| infix.sign() == "=")
                    })
            })
    };
    unset.retain(|one| {
        !is_set_first(one) && !one.type_name.contains('<') && one.holds != Holds::Other
    });
    for variable in unset {
        let name = variable.name;
        let declarator =
            variable.origin.ancestors().take_while(|outer| outer.is(&["array_declarator"])).last();
        let is_sized_late = declarator.is_some_and(|one| {
            one.family().skip(1).any(|node| {
                all.names.get(node).is_some_and(|size| {
                    size.holds == Holds::Integer && size.type_name != "const" && !size.is_constant()
                })
            })
        });
        let patches = match declarator {
            _ if variable.holds == Holds::Integer => vec![suffix(variable.origin, " = 0")],
            Some(_) if is_sized_late => continue,
            Some(declarator) => vec![suffix(declarator, " = {0}")],
            None => all.nodes().filter_map(cleared_allocation).collect(),
        };
        all.add(&UNSET, name, patches);
    }
    Some(())
}

fn cleared_allocation(node: Node) -> Option<Patch> {
    if node.is(&["new_expression"]) && node.text().ends_with(']') {
        return Some(suffix(node, "()"));
    }
    let size = node.call_of(&["malloc"])?.arguments.first()?.text();
    (!size.contains("*)")).then(|| swap(node, format!("calloc(1, {size})")))
}

/// A second declaration, where an assignment was meant.
fn hidden(all: &mut Rewriter) {
    let is_declared = !all.syntax.is_python();
    for inner in all.names.variables.iter().filter(|one| one.first_value().is_some() && is_declared)
    {
        let Some(statement) = inner.origin.statement().filter(|one| one.is_declaration()) else {
            continue;
        };
        let is_alone =
            statement.children().filter(|child| child.kind().ends_with("declarator")).count() == 1;
        let hides = all
            .names
            .named(inner.name, statement)
            .is_some_and(|outer| outer.origin != inner.origin && outer.holds == inner.holds);
        if is_alone && hides {
            let keywords = statement.span().start..inner.origin.span().start;
            all.add(&HIDDEN, inner.name, vec![Patch::new(keywords, "")]);
        }
    }
}
