//! The list of recipes. A new one is a file in `recipes/` and five in `assets/code/`, named here.

use serde::Deserialize;
use spirale_problems::Language;
use spirale_text::lang::Phrase;

/// Those that every method has code in.
pub const CODE_LANGUAGES: [Language; 5] =
    [Language::Python, Language::C, Language::Cpp, Language::Java, Language::JavaScript];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    /// What `--method` calls it. The rest of a program has none, and no words but its parts.
    pub method: String,
    pub idea: Phrase,
    /// When it is the better method.
    pub when: Phrase,
    pub cost: Phrase,
    /// How far the code can be trusted.
    pub range: Phrase,
    #[serde(rename = "trap")]
    pub traps: Vec<Phrase>,
    #[serde(rename = "part")]
    pub parts: Vec<PartWords>,
}

/// Both texts can hold `{names}` of the orientation's slots.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartWords {
    pub id: String,
    pub comment: Phrase,
    pub rule: Phrase,
}

macro_rules! recipes {
    ($($name:ident $file:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Recipe {
            $($name,)+
        }

        impl Recipe {
            pub const ALL: &[Self] = &[$(Self::$name,)+];

            pub fn file(self) -> &'static str {
                match self { $(Self::$name => $file,)+ }
            }

            fn toml(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../recipes/", $file, ".toml")),)+
                }
            }

            pub fn source(self, language: Language) -> &'static str {
                match (self, language) {$(
                    (Self::$name, Language::Python) => source!("python/", $file, ".py"),
                    (Self::$name, Language::C) => source!("c/", $file, ".c"),
                    (Self::$name, Language::Cpp) => source!("cpp/", $file, ".cpp"),
                    (Self::$name, Language::Java) => {
                        source!("java/", stringify!($name), ".java")
                    }
                    (Self::$name, Language::JavaScript) => source!("javascript/", $file, ".js"),
                    (Self::$name, _) => unreachable!("a request takes only CODE_LANGUAGES"),
                )+}
            }
        }
    };
}

macro_rules! source {
    ($($piece:expr),+) => { include_str!(concat!("../../assets/code/", $($piece),+)) };
}

recipes! {
    FillRuns "fill_runs",
    FillWalls "fill_walls",
    FillGrowing "fill_growing",
    FillOutward "fill_outward",
    FillTriangle "fill_triangle",
    FillDiamond "fill_diamond",
    AtEndless "at_endless",
    FindEndless "find_endless",
    AtGrid "at_grid",
    FindGrid "find_grid",
    WindowFormula "window_formula",
    WindowRuns "window_runs",
    CountTurns "count_turns",
    LastCell "last_cell",
    TurnsBefore "turns_before",
    VisitOrder "visit_order",
    ReadEdges "read_edges",
    RotateRings "rotate_rings",
    HexRing "hex_ring",
    HexFind "hex_find",
    CornerAt "corner_at",
    CornerFind "corner_find",
    DiagonalSum "diagonal_sum",
    NeighbourSums "neighbour_sums",
    Tornado "tornado",
    PrintGrid "print_grid",
    PrintAndSearch "print_and_search",
    PrintWindow "print_window",
}

/// It follows the line of a source that brings in another recipe, and comes before that one's file.
pub const USE: &str = " @use ";

impl Recipe {
    pub fn words(self) -> Words {
        toml_edit::de::from_str(self.toml()).expect("a test reads every recipe")
    }

    /// The recipe that its source builds on.
    pub fn base(self) -> Option<Self> {
        let (_, rest) = self.source(Language::Python).split_once(USE)?;
        Self::ALL.iter().copied().find(|other| rest.lines().next() == Some(other.file()))
    }
}
