// What passes between the tutor and its host. `crates/spirale-wasm/src/check/host.rs` is the twin.
import type { Runnable } from "../practise/languages";

export interface Project {
  language: Runnable;
  /** Names and texts. The first is the learner's. */
  files: [string, string][];
  entry: string;
  arguments: string[];
  standards: string[];
  defines: string[];
  isHarnessed: boolean;
  isDraft: boolean;
  /** In a build with run-time checks, what variables hold before they are set. */
  unset: "pattern" | "zero" | null;
}

export interface Job {
  id: number;
  input: string;
  milliseconds: number;
  /** In bytes, as is `output`. */
  memory: number;
  output: number;
  /** A file to put beside the program: its name and its text. */
  file?: [string, string];
  /** End a Python program once it holds a square array this wide. */
  planeSide?: number;
}

export interface Unsure {
  doubt: "exceptions" | "unsupported" | "width" | "memory";
  detail: string;
}

export type Compiled =
  | { result: "ready"; binary?: Uint8Array<ArrayBuffer> }
  | { result: "refused"; errors: string }
  | ({ result: "unsure" } & Unsure);

export type Ending =
  | { by: "exit"; status: number }
  | { by: "fault"; what: string }
  | { by: "time" | "memory" | "output" }
  | ({ by: "unsure" } & Unsure);

export interface Ran {
  ending: Ending;
  printed: Uint8Array;
  /** What a harness left in its result file. */
  result?: Uint8Array;
  errors: string;
  milliseconds: number;
  memory: number;
  /** The runtime is in no state for another run. */
  isSpent?: boolean;
}

export interface Order {
  project: Project;
  job: Job;
  binary?: Uint8Array<ArrayBuffer>;
  /** Only find out whether the source parses. */
  isSyntaxCheck?: boolean;
}

/** A runtime's files, by name. */
export type Files = Record<string, ArrayBuffer>;

export type ToSandbox = { python: Files } | Order;
export type FromSandbox =
  | { kind: "started" }
  | { kind: "printed"; bytes: Uint8Array }
  | { kind: "ended"; ran: Ran }
  | { kind: "broken"; why: string };

export const RESULT_FILE = "/spirale-result";
export const MEGABYTE = 1 << 20;
