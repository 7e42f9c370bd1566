//! Colour and progress, on a pseudo-terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use rustix::pty::{self, OpenptFlags};

use crate::run::{output, spirale};

fn start_on_terminal(mut command: Command) -> (Child, File) {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap();
    let open = || File::options().write(true).open(name.to_str().unwrap()).unwrap();
    command.env("TERM", "xterm-256color").stdin(Stdio::null()).stdout(open()).stderr(open());
    (command.spawn().unwrap(), screen.into())
}

fn shown(command: Command) -> String {
    let (mut child, mut screen) = start_on_terminal(command);
    let mut bytes = Vec::new();
    // Linux ends a terminal's output with an error.
    let _ = screen.read_to_end(&mut bytes);
    assert!(child.wait().unwrap().success());
    String::from_utf8(bytes).unwrap().replace('\r', "")
}

#[test]
fn rings_are_tinted_and_a_mark_stands_out() {
    let text = shown(spirale("window -2 -2 2 2 --mark 7"));
    assert_eq!(anstream::adapter::strip_str(&text).to_string(), output("window -2 -2 2 2"));
    let style_of = |number: &str| {
        let styled = text.split("\x1b[0m").find(|part| {
            anstream::adapter::strip_str(part)
                .to_string()
                .split_whitespace()
                .any(|word| word == number)
        });
        let styled = styled.unwrap();
        styled.find('\x1b').map(|start| &styled[start..=styled.rfind('m').unwrap()])
    };
    assert_eq!(style_of("4"), style_of("9"));
    assert_ne!(style_of("9"), style_of("10"));
    assert!(style_of("7") != style_of("9") && style_of("7") != style_of("10"));
}

#[test]
fn no_color_is_honoured() {
    for arguments in ["window -2 -2 2 2 --mark 7", "explain at -3 0"] {
        let mut command = spirale(arguments);
        command.env("NO_COLOR", "1");
        assert_eq!(shown(command), output(arguments));
    }
}

#[test]
fn long_output_to_a_file_shows_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = spirale("path --count 100000000 -o path.txt");
    command.current_dir(&folder);
    let (child, screen) = start_on_terminal(command);
    let (mut screen, mut bar) = (BufReader::new(screen), Vec::new());
    screen.read_until(b'%', &mut bar).unwrap();
    crate::processes::interrupt(child);
    assert!(bar.ends_with(b"%"), "{bar:?}");
}

#[test]
fn a_tables_escape_codes_reach_a_file_and_never_a_terminal() {
    let table = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&table, "a\x1b[2J,b\nc,\u{9b}d\n").unwrap();
    for command in ["unroll", "unroll --format csv", "unroll --format json", "roll"] {
        let text = shown(spirale(&format!("{command} {:?}", table.path())));
        assert!(!text.contains(['\x1b', '\u{9b}']) && text.contains("u{1b}[2J"), "{text:?}");
    }
    assert!(output(&format!("unroll {:?}", table.path())).contains("a\x1b[2J"));
}
