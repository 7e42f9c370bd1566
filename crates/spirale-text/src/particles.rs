//! Korean particles, whose form depends on how the word before them ends.

struct Particle {
    after_consonant: &'static str,
    after_rieul: &'static str,
    after_vowel: &'static str,
}

const PARTICLES: [Particle; 5] = [
    Particle { after_consonant: "은", after_rieul: "은", after_vowel: "는" },
    Particle { after_consonant: "이", after_rieul: "이", after_vowel: "가" },
    Particle { after_consonant: "을", after_rieul: "을", after_vowel: "를" },
    Particle { after_consonant: "과", after_rieul: "과", after_vowel: "와" },
    Particle { after_consonant: "으로", after_rieul: "로", after_vowel: "로" },
];

impl Particle {
    fn after(&self, text: &str) -> &'static str {
        const FINALS: u32 = 28;
        const RIEUL: u32 = 8;
        let syllable = last_syllable(text).filter(|c| ('가'..='힣').contains(c));
        match syllable.map(|c| (c as u32 - '가' as u32) % FINALS) {
            None | Some(0) => self.after_vowel,
            Some(RIEUL) => self.after_rieul,
            Some(_) => self.after_consonant,
        }
    }
}

/// Replaces each `[은]`, `[이]`, `[을]`, `[과]` and `[으로]` by the form that fits the word or the
/// number before it.
pub fn attach_particles(text: &str) -> String {
    let mut parts = text.split('[');
    let mut done = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(']').unwrap_or_default();
        let particle = PARTICLES.iter().find(|particle| particle.after_consonant == name);
        // A setting has no words until a front end gives it some.
        match particle.filter(|_| !done.ends_with('⟧')) {
            Some(particle) => done.extend([particle.after(&done), rest]),
            None => done.extend(["[", part]),
        }
    }
    done
}

/// As it is spoken.
fn last_syllable(text: &str) -> Option<char> {
    let text = text.trim_end_matches([')', ']', '\'', '"', '`']);
    let number = text.chars().rev().take_while(|c| c.is_ascii_digit() || *c == ',');
    let digits: Vec<u32> = number.filter_map(|c| c.to_digit(10)).collect();
    let spoken = |names: &str, nth: usize| names.chars().nth(nth);
    // A number ends in its last digit, or, if it ends in zeros, in the name of a unit.
    match digits.iter().position(|&digit| digit != 0) {
        _ if digits.is_empty() => last_syllable_of_word(text),
        None => Some('영'),
        Some(0) => spoken("영일이삼사오육칠팔구", digits[0] as usize),
        Some(zeros @ 1..4) => spoken("십백천", zeros - 1),
        Some(zeros) => spoken("만억조경해자양구간", zeros / 4 - 1),
    }
}

/// An English word is heard by its last sound, and a lone letter by its name.
fn last_syllable_of_word(text: &str) -> Option<char> {
    let word = text.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?.to_ascii_lowercase();
    match word.as_bytes() {
        [b'r'] | [.., b'l'] | [.., b'l', b'e'] => Some('엘'),
        [.., b'm' | b'n'] | [.., b'n', b'g'] => Some('엔'),
        [.., b'g', b'e', b't'] | [.., b'm', b'a', b't'] | [.., b'p', b'u', b't'] => Some('깃'),
        _ => text.chars().last(),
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

    #[test]
    fn particles_follow_how_a_name_is_read() {
        assert_eq!(
            attach_particles("N[은] K[은] R[으로] target[이] 'turn'[을] corner[을]"),
            "N은 K는 R로 target이 'turn'을 corner를"
        );
    }
}
