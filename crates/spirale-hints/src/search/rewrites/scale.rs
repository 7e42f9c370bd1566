//! What is right on small inputs, and breaks on large ones: narrow integers, short arrays, deep
//! recursion and slow text.

use spirale_judge::Verdict;
use spirale_judge::causes::cause::Cause;
use spirale_problems::Language;

use super::rewriter::{Rewriter, prefix, swap};
use crate::search::candidate::Slip;
use crate::search::edits::is_a_size;
use crate::syntax::{Holds, Node, Patch, Variable};

const NARROW: Slip = Slip::new(
    2,
    "How large can {} get, and what is worked out from it? Does that fit its type?",
    "{} 값과 그것으로 계산하는 값은 얼마까지 커지나요? 그 자료형에 담을 수 있나요?",
);
const TOO_SHORT: Slip = Slip::new(
    2,
    "Which is the largest index of {} on the largest input?",
    "입력이 가장 클 때 {}의 인덱스는 얼마까지 커지나요?",
);
const TOO_FEW_BYTES: Slip = Slip::new(
    2,
    "How many bytes does {} ask for, and how many are used?",
    "{} 호출로 몇 바이트를 받고, 실제로는 몇 바이트를 쓰나요?",
);
const TOO_LARGE_FOR_STACK: Slip = Slip::new(
    2,
    "{} is inside a function, where there is far less room than outside.",
    "{} 배열이 함수 안에 있습니다. 함수 안에서는 쓸 수 있는 공간이 바깥보다 훨씬 작습니다.",
);
const DEEP: Slip = Slip::new(
    2,
    "Python allows about 1,000 calls inside one another. How many does {} make on a large input?",
    "Python에서는 재귀 호출이 약 1,000단계까지만 가능합니다. 입력이 클 때 {} 함수는 몇 단계까지 \
     들어가나요?",
);
const SLOW_TEXT: Slip = Slip::new(
    2,
    "Each time that {} is added to, all of it is copied. What builds a long text quickly?",
    "{} 문자열에 덧붙일 때마다 전체가 복사됩니다. 긴 문자열을 빠르게 만드는 방법을 찾아보세요.",
);

/// A failure on an input with a number this large may be an overflow.
const LARGE: u128 = 40_000;
/// An array that is too short for fewer cells than this has some other fault.
const FEWEST_CELLS: u128 = 100;

pub fn suggest(all: &mut Rewriter) {
    let Some(failure) = &all.outcome.failure else { return };
    let is_large = failure.case.all_numbers().any(|number| number.unsigned_abs() > LARGE);
    if !all.syntax.is_script && (all.outcome.causes.contains(&Cause::Overflow) || is_large) {
        widen(all);
    }
    let is_overrun =
        all.outcome.overruns_an_array() || all.says(&["IndexError", "OutOfBounds", "undefined"]);
    if is_overrun && all.outcome.passed > 0 {
        lengthen(
            all,
            all.problem.plane(&failure.case) >= FEWEST_CELLS
                || all.problem.is_aligned()
                || all.outcome.was_output_right,
        );
    }
    if all.outcome.overruns_an_array() {
        allocate_more(all);
    }
    match (all.syntax.language, all.outcome.verdict) {
        (Language::Python, Verdict::Crash) if all.outcome.causes.contains(&Cause::Recursion) => {
            deepen(all)
        }
        (Language::Java, Verdict::TooSlow | Verdict::TooMuchMemory) => build_text(all),
        (Language::C | Language::Cpp, Verdict::Crash) if all.says(&["stack-overflow"]) => {
            off_the_stack(all)
        }
        _ => None,
    };
}

/// The declaration that the trouble is worked out from, alone and then with all the others.
fn widen(all: &mut Rewriter) -> Option<()> {
    let wide = if all.syntax.language == Language::Java { "long" } else { "long long" };
    let is_narrow = |node: &Node| {
        let is_scalar = node.parent().is_some_and(|parent| {
            !parent.text().split('=').next().unwrap_or_default().contains('[')
        });
        let is_main = node
            .parent()
            .is_some_and(|parent| parent.is_function() && parent.text().contains("main("));
        node.text() == "int" && node.role() == "type" && is_scalar && !is_main
    };
    let narrow = Vec::from_iter(all.nodes().filter(is_narrow));
    let on_error_line = Vec::from_iter(all.on_error_line().filter_map(|name| all.names.get(name)));
    let is_blamed = |keyword: &Node| {
        let declaration = keyword.parent().unwrap_or(*keyword);
        on_error_line.iter().any(|one| {
            one.origin.ancestors().find(|outer| outer.child(&["type"]).is_some())
                == Some(declaration)
        })
    };
    let blamed = Vec::from_iter(narrow.iter().copied().filter(is_blamed));
    for group in [blamed, narrow].into_iter().filter(|group| !group.is_empty()) {
        let mut patches = Vec::from_iter(group.iter().map(|&keyword| swap(keyword, wide)));
        let is_widened = |name: Node| {
            let declaration = all
                .names
                .get(name)
                .and_then(|one| one.origin.ancestors().find_map(|outer| outer.child(&["type"])));
            declaration
                .is_some_and(|keyword| group.contains(&keyword) || keyword.text().contains("long"))
        };
        patches.extend(all.nodes().filter_map(|node| wide_io(node, &is_widened)));
        let subject = group[0].parent()?.children().nth(1)?.family().find(|node| node.is_name())?;
        all.add(&NARROW, subject.text(), patches);
    }
    Some(())
}

/// Reading and printing must follow the type.
fn wide_io(node: Node, is_widened: &dyn Fn(Node) -> bool) -> Option<Patch> {
    let call = node.call()?;
    let target = node.parent()?.family().find(|name| name.is_name());
    let is_for_wide = target.is_some_and(|name| is_widened(name) || name.role() == "name");
    match call.name.text() {
        "nextInt" if is_for_wide => Some(swap(call.name, "nextLong")),
        "parseInt" if is_for_wide => {
            Some(Patch::new(node.span().start..call.name.span().end, "Long.parseLong"))
        }
        "scanf" | "printf" if node.syntax().is_c_family => {
            let mut pieces = call.arguments.first()?.text().split('%');
            let mut format = pieces.next()?.to_owned();
            for (piece, argument) in pieces.zip(&call.arguments[1..]) {
                let is_wide = piece.starts_with('d') && argument.family().any(is_widened);
                format.extend([if is_wide { "%ll" } else { "%" }, piece]);
            }
            Some(swap(call.arguments[0], format))
        }
        _ => None,
    }
}

fn lengthen(all: &mut Rewriter, is_large: bool) -> Option<()> {
    let indexed =
        all.on_error_line().filter_map(|node| all.names.get(node.subscript()?.0.indexed().0));
    let mut arrays = Vec::from_iter(
        indexed.filter(|one| matches!(one.holds, Holds::Array(_)) && is_large && !is_table(one)),
    );
    arrays.dedup_by_key(|one| one.name);
    let largest = all
        .problem
        .cases()
        .ok()?
        .iter()
        .map(|test| match all.problem.cells(&test.case) {
            0 => all.problem.plane(&test.case),
            // A window's array is as narrow as the window.
            _ if all.problem.is_aligned() => 0,
            cells => cells,
        })
        .max()?;
    for array in arrays {
        let declaration = array
            .origin
            .ancestors()
            .take_while(|outer| !outer.is_declaration() && !outer.is_statement())
            .last()?;
        let sizes = Vec::from_iter(
            declaration
                .family()
                .filter(|node| is_a_size(*node))
                .filter_map(|node| literal_behind(all, node)),
        );
        let needed = if array.holds == Holds::Array(1) { largest } else { largest.isqrt() }
            .min(1 << 24) as i64;
        for length in [
            |old: i64, _| old + 1,
            |old: i64, _| old + 2,
            |old: i64, needed: i64| old.max(needed + 2),
        ] {
            let mut patches = Vec::from_iter(
                sizes.iter().map(|&(node, old)| swap(node, length(old, needed).to_string())),
            );
            patches.dedup_by_key(|patch| patch.span.clone());
            // The shortest that is enough comes first.
            if sizes.iter().all(|&(_, old)| length(old, needed) >= needed)
                && let Some(candidate) = all.add(&TOO_SHORT, array.name, patches)
            {
                candidate.grows_array = true;
            }
        }
    }
    Some(())
}

/// One that lists its items, such as the directions.
fn is_table(array: &Variable) -> bool {
    array.first_value().is_some_and(|value| value.is_list() && value.children().count() > 2)
}

/// Too little from `malloc` often changes no output, so the lab cannot see it.
fn allocate_more(all: &mut Rewriter) {
    let indexed = Vec::from_iter(
        all.on_error_line()
            .filter(|node| node.subscript().is_some())
            .map(|node| node.indexed().0.text()),
    );
    for call in all.nodes().filter(|node| node.call_of(&["malloc"]).is_some()) {
        let is_for_it = call
            .statement()
            .is_some_and(|one| one.family().any(|name| indexed.contains(&name.text())));
        let size = call
            .call()
            .and_then(|call| call.arguments.first().copied())
            .filter(|_| is_for_it || indexed.is_empty());
        let Some(size) = size else { continue };
        let mut patches = Vec::new();
        for part in size.family() {
            patches.extend(part.integer().map(|count| swap(part, (count + 1).to_string())));
            let sign = part.arithmetic().filter(|infix| infix.sign() != "*");
            patches.extend(sign.map(|infix| swap(infix.operator, "*")));
            let is_of_rows = part.text() == "sizeof(int)"
                && call.statement().is_some_and(|one| one.text().contains("**"));
            patches.extend(is_of_rows.then(|| swap(part, "sizeof(int *)")));
        }
        patches.extend(
            (!size.text().contains("sizeof"))
                .then(|| swap(size, format!("{} * sizeof(int)", size.as_operand()))),
        );
        for patch in patches {
            if let Some(candidate) = all.add(&TOO_FEW_BYTES, call.text(), vec![patch]) {
                candidate.grows_array = true;
            }
        }
    }
}

/// A number, or the one that a constant stands for.
fn literal_behind<'t>(all: &Rewriter<'t>, node: Node<'t>) -> Option<(Node<'t>, i64)> {
    let named = all.names.get(node).and_then(|one| one.first_value());
    let literal = named.unwrap_or(node);
    Some((literal, literal.text().trim().parse().ok().filter(|&length| length > 1)?))
}

fn off_the_stack(all: &mut Rewriter) -> Option<()> {
    let is_local_grid =
        |one: &&Variable| one.holds == Holds::Array(2) && one.origin.function().is_some();
    let grid = all.names.variables.iter().find(is_local_grid)?;
    all.add(&TOO_LARGE_FOR_STACK, grid.name, vec![prefix(grid.origin.statement()?, "static ")])
        .map(drop)
}

fn deepen(all: &mut Rewriter) -> Option<()> {
    let name = all.on_error_line().last()?.function()?.child(&["name"])?;
    let limit = Patch::insertion(0, "import sys\nsys.setrecursionlimit(10**6)\n");
    all.add(&DEEP, name.text(), vec![limit])?.lines.insert(0, name.line());
    Some(())
}

fn build_text(all: &mut Rewriter) -> Option<()> {
    let additions = all
        .nodes()
        .filter(|node| node.loops().next().is_some())
        .filter_map(|node| Some((node, node.assignment()?)));
    let is_text = |name: Node| all.names.get(name).is_some_and(|one| one.type_name == "String");
    let additions = Vec::from_iter(additions.filter(|(_, infix)| is_text(infix.left)));
    let text = all.names.get(additions.first()?.1.left)?;
    let mut patches = Vec::new();
    for (node, infix) in additions.iter().filter(|(_, infix)| infix.left.text() == text.name) {
        let added = match infix.sign() {
            "+=" => infix.right.text(),
            _ => infix
                .right
                .text()
                .strip_prefix(text.name)?
                .trim_start()
                .strip_prefix('+')?
                .trim_start(),
        };
        patches.push(swap(*node, format!("{}.append({added})", text.name)));
    }
    let first = text.first_value()?;
    patches.push(swap(text.origin.statement()?.child(&["type"])?, "StringBuilder"));
    patches.push(swap(first, format!("new StringBuilder({})", first.text().replace("\"\"", ""))));
    all.add(&SLOW_TEXT, text.name, patches).map(drop)
}
