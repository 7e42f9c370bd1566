// What `crates/spirale-wasm` takes and gives. Coordinates and numbers are text, and so exact.
import type { Params } from "../route";

export type Cell = [row: string, col: string];
export type Pair = [x: number, y: number];

export interface ProblemSource {
  id: string;
  toml?: string;
}

export interface Entry {
  id: string;
  title: string;
  summary: string;
}

export interface Chapter {
  idea: string;
  /** Each is a problem and its twins. */
  exercises: [Entry, ...Entry[]][];
}

export interface Card extends Entry {
  task: string;
  limits: string[];
  input: string;
  output: string;
  hint: string;
  starters: Record<string, string | null>;
}

export interface Lesson {
  page: string;
  methods: string[];
  note: string | null;
}

export interface Shape {
  name: string;
  canBeEndless: boolean;
  canBeGrid: boolean;
  canBeWider: boolean;
}

export interface Chosen {
  spiral: Params;
  marks: string[];
  theme: "light" | "dark";
}

export interface View extends Chosen {
  corners: [string, string, string, string];
  /** A cell's width in pixels. */
  cell: number;
}

export interface Survey {
  /** From one column and row to the next, and a cell's own size, for cells of width 1. */
  pitch: Pair;
  extent: Pair;
  home: Cell;
  paper: string;
  legend: [name: string, colour: string][];
}

export interface Ray {
  ends: [Cell, Cell];
  step: [rows: number, cols: number];
  /** The first of `count`. */
  numbers: string[];
  count: number;
  formula: string;
  holdsFrom: string;
  primes: string;
}

export interface Located {
  cell: Cell;
  number: string;
}
