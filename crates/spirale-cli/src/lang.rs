//! English and Korean. Every text is written as a pair, so a missing translation cannot compile.

use clap::{Args, ValueEnum};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

#[derive(Args)]
pub struct LangOption {
    /// English or Korean [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
}

impl LangOption {
    pub fn get(&self) -> Lang {
        // Windows and macOS keep the locale elsewhere, but a variable that is set still wins.
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        self.lang.unwrap_or_else(|| {
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(variable)
                .or_else(sys_locale::get_locale);
            match locale.as_deref().and_then(|locale| locale.split(['_', '-', '.']).next()) {
                Some("ko") => Lang::Ko,
                _ => Lang::En,
            }
        })
    }
}

/// A fixed text: English, then Korean.
#[derive(Clone, Copy)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        if lang == Lang::Ko { self.1 } else { self.0 }
    }
}

/// Formats one of two strings: English, then Korean. See [`attach_particles`] for `[은]`.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Ko => $crate::lang::attach_particles(&format!($ko)),
        }
    };
}
pub(crate) use say;

#[derive(PartialEq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

/// Replaces each `[은]`, `[이]`, `[을]`, `[과]` and `[으로]` by the form that fits the word or the
/// number before it.
pub fn attach_particles(text: &str) -> String {
    const PARTICLES: [(&str, &str); 5] =
        [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로")];
    let mut parts = text.split('[');
    let mut done = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(']').unwrap_or_default();
        match PARTICLES.iter().find(|(long, _)| *long == name) {
            Some(&(after_consonant, after_vowel)) => {
                let ending = ending(&done);
                let as_vowel =
                    ending == Ending::Vowel || (ending == Ending::Rieul && name == "으로");
                done.extend([if as_vowel { after_vowel } else { after_consonant }, rest]);
            }
            None => done.extend(["[", part]),
        }
    }
    done
}

fn ending(text: &str) -> Ending {
    let text = text.trim_end_matches([')', '\'', '`']);
    let digits: Vec<char> = text
        .chars()
        .rev()
        .take_while(|c| c.is_ascii_digit() || *c == ',')
        .filter(|&c| c != ',')
        .collect();
    let spoken = |names: &str, nth: usize| names.chars().nth(nth);
    // A number ends in its last digit, or, if it ends in zeros, in the name of a unit.
    let last = match digits.iter().position(|&digit| digit != '0') {
        _ if digits.is_empty() => text.chars().last(),
        None => Some('영'),
        Some(0) => spoken("영일이삼사오육칠팔구", digits[0] as usize - '0' as usize),
        Some(zeros @ 1..4) => spoken("십백천", zeros - 1),
        Some(zeros) => spoken("만억조경해자양구간", zeros / 4 - 1),
    };
    match last.filter(|c| ('가'..='힣').contains(c)).map(|c| (c as u32 - '가' as u32) % 28) {
        None | Some(0) => Ending::Vowel,
        Some(8) => Ending::Rieul,
        Some(_) => Ending::Consonant,
    }
}

#[cfg(test)]
mod tests {
    use super::attach_particles;

    #[test]
    fn particles_follow_how_a_number_is_read() {
        let digits: String = (0..10).map(|digit| format!("{digit}[은] ")).collect();
        assert_eq!(attach_particles(&digits), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 ");
        assert_eq!(
            attach_particles("1[으로] 3[으로] 4[으로] 20[으로] 1000[이]"),
            "1로 3으로 4로 20으로 1000이"
        );
        assert_eq!(
            attach_particles("(-3, 0)[은] (1, -2)[을] 밑변[과] a[0]"),
            "(-3, 0)은 (1, -2)를 밑변과 a[0]"
        );
        for (zeros, particle) in
            [(4, "을"), (8, "을"), (12, "를"), (15, "를"), (16, "을"), (20, "를"), (36, "을")]
        {
            let number = format!("3{}", "0".repeat(zeros));
            assert_eq!(attach_particles(&format!("{number}[을]")), number + particle);
        }
        assert_eq!(attach_particles("1,000,000,000,000[이]"), "1,000,000,000,000가");
    }
}
