//! Joins a dressed source and the driver of its language.

use spirale_judge::host::{Project, SourceFile};
use spirale_problems::Language;

use crate::syntax::{Dressing, Node, Syntax, Tree};

const PYTHON: &str = include_str!("../../assets/batch/lab.py");
const JAVASCRIPT: &str = include_str!("../../assets/batch/lab.cjs");
const C: &str = include_str!("../../assets/batch/lab.c");
const C_HEADER: &str = include_str!("../../assets/batch/lab.h");
const JAVA: &str = include_str!("../../assets/batch/SpiraleLab.java");
/// What a JavaScript program gets from its driver.
const SURROUNDINGS: &str = "require, process, console, spiraleHarness, spirale_on, spirale_tick, \
    spirale_note, spirale_index, spirale_last, spirale_size";

/// `project` is the dressed source as any other would be built. Its lines keep their numbers.
pub fn with_driver(syntax: &'static Syntax, mut project: Project) -> Project {
    let code = std::mem::take(&mut project.files[0].text);
    let (code, driver) = match syntax.language {
        Language::Python => {
            project.entry = "lab.py".into();
            (code, SourceFile::new("lab.py", PYTHON))
        }
        Language::JavaScript => {
            // The inner function lets the program declare `process` itself.
            let start = format!("require('./lab.cjs').serve(({{{SURROUNDINGS}}}) => (() => {{");
            let driver = JAVASCRIPT.replace("../../../spirale-judge/assets/harness/", "./");
            (format!("{start}{code}\n}})());\n"), SourceFile::new("lab.cjs", driver))
        }
        Language::Java => {
            let start = match project.is_harnessed {
                true => "result = '\\037' + SpiraleHarness.result()".into(),
                false => format!("new {}().main(new String[0])", project.entry.replace('$', ".")),
            };
            project.entry = "SpiraleLab".into();
            let code = code.replace("System.exit(", "SpiraleLab.exit(");
            (code, SourceFile::new("SpiraleLab.java", JAVA.replace("START", &start)))
        }
        _ => {
            let name = if syntax.language == Language::C { "lab.c" } else { "lab.cpp" };
            (format!("{C_HEADER}#line 1\n{code}"), SourceFile::new(name, C))
        }
    };
    project.files[0].text = code;
    project.files.push(driver);
    Project { is_harnessed: false, is_draft: true, ..project }
}

/// Java's static fields would outlive a run. As an object's, they are new each time, at far less
/// cost than loading the class again.
pub fn make_statics_fresh(tree: &Tree, dressing: &mut Dressing) {
    let classes = tree.root().children().filter(|node| node.is(&["class_declaration"]));
    let name_of = |class: Node| class.child(&["name"]).map(|name| name.text().to_owned());
    let is_entry = |class: &Node| {
        class.text().contains(" main") || name_of(*class).as_deref() == Some("Solution")
    };
    let Some(class) =
        classes.into_iter().find(is_entry).filter(|_| tree.syntax.language == Language::Java)
    else {
        return;
    };
    let name = name_of(class).unwrap_or_default();
    for node in class.family() {
        let is_fixed =
            node.ancestors().any(|outer| outer.is(&["enum_declaration", "record_declaration"]));
        if node.kind() == "static" && !is_fixed {
            dressing.replace(node, "");
        } else if node.role() == "object" && node.text() == name {
            dressing.replace(node, format!("{name}.this"));
        }
    }
}
