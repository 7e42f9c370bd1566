// Clang, in a worker of its own.
import { expose } from "comlink";
import type { Tree } from "@yowasp/clang";
import type { Compiled, Files, Project, Unsure } from "../protocol";
import { commandFor, IMPORTS, IMPORTS_FILE } from "./settings";
import { widened } from "./widen";

/** What Clang or WebAssembly refuses, or gets wrong, where a judge's GCC may not. */
const DOUBTS: [RegExp, Unsure["doubt"]][] = [
  [/cannot use '\w+' with exceptions disabled/, "exceptions"],
  [
    /format specifies type '[^'*]*long long' .*|format specifies type '[^'*]*' .*long long'.*/,
    "width",
  ],
  [/variable-sized object may not be initialized/, "unsupported"],
  [/function definition is not allowed here(?![^]*expected '}')/, "unsupported"],
  [/'(?:ext|bits|sys|tr1)\/.*' file not found|wasm lacks .*|[Ss]etjmp.* support.*/, "unsupported"],
  [
    /function signature mismatch: \w+|undefined symbol: (?:fork|alarm|signal|pthread_\w+)/,
    "unsupported",
  ],
  [
    /(?:array|section) is too large|memory too (?:small|large)|'__(?:gcd|lg|builtin_\w+)'/,
    "unsupported",
  ],
];

let clang: typeof import("@yowasp/clang");

async function load(files: Files): Promise<void> {
  self.fetch = async (url) => {
    const bytes = files[String(url).split("/").pop() ?? ""];
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  // The bundle finds its files from its own address, and a blob has none.
  const code = new TextDecoder()
    .decode(files["bundle.js"])
    .replaceAll("import.meta.url", "location.href");
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  clang = await import(/* @vite-ignore */ url);
  await clang.runLLVM(undefined, {}, { fetchProgress() {} });
}

function treeOf(project: Project): Tree {
  const tree: Tree = { [IMPORTS_FILE]: IMPORTS.join("\n") };
  project.files.forEach(([path, text], nth) => {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}) as Tree, tree);
    folder[names.at(-1) ?? ""] = nth === 0 ? widened(text) : text;
  });
  return tree;
}

async function compileUnder(project: Project, standard: string): Promise<Compiled> {
  let errors = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) errors += new TextDecoder().decode(bytes);
  };
  let binary: Uint8Array<ArrayBuffer> | undefined;
  try {
    const { runClang } = clang as unknown as { runClang: typeof clang.runLLVM };
    const options = { stderr, stdout: stderr, decodeASCII: false };
    const files = await runClang(commandFor(project, standard), treeOf(project), options);
    binary = files?.main as Uint8Array<ArrayBuffer>;
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
  }
  for (const [sign, doubt] of project.isDraft ? [] : DOUBTS) {
    const detail = sign.exec(errors)?.[0];
    if (detail) return { result: "unsure", doubt, detail };
  }
  const oddMain = /return type of 'main' is not 'int'/.exec(errors)?.[0];
  if (binary && oddMain) return { result: "unsure", doubt: "unsupported", detail: oddMain };
  // WebAssembly links with no `main`.
  const hasMain = /\bmain\s*\(/.test(project.files[0]?.[1] ?? "");
  if (binary && hasMain) return { result: "ready", binary };
  if (binary) errors = "undefined reference to `main'";
  // The judge knows GNU's linker.
  errors = errors.replace(
    /wasm-ld: error: .*undefined symbol: (.*)/g,
    "undefined reference to `$1'",
  );
  return { result: "refused", errors };
}

/** Under the first standard that takes the source. If none does, the first one's complaint. */
async function compile(project: Project): Promise<Compiled> {
  let first: Compiled | undefined;
  for (const standard of project.standards) {
    const compiled = await compileUnder(project, standard);
    if (compiled.result !== "refused") return compiled;
    first ??= compiled;
    // No later standard fixes the punctuation.
    if (/error: (expected|extraneous)/.test(compiled.errors)) break;
  }
  return first ?? { result: "refused", errors: "" };
}

const compiler = { load, compile };
export type Compiler = typeof compiler;
expose(compiler);
