// What the tutor tells, already in the reader's language.

export interface Shown {
  input: string;
  difference: string | null;
}

export interface Panel {
  name: string;
  headline: string | null;
  failure: Shown | null;
  second: Shown | null;
  findings: string[];
  /** A page of its own. */
  replay: string | null;
  /** The command's `--format json`. */
  report: {
    verdict: string;
    error: { message: string; line: number | null } | null;
    causes: { id: string; message: string }[];
    warnings: string[];
    prints: string[] | null;
    departure: { line: number | null } | null;
    hint: { line: number; message: string } | null;
    fix: { diff: string; source: string } | null;
  };
}

export interface Tryout {
  trouble: string | null;
  output: string;
  errors: string;
  line: number | null;
  expected: string | null;
}
