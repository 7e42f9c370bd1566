// JavaScript, as a CommonJS program on as much of Node.js as solutions use.
import { RESULT_FILE, type Ending, type Order, type Ran } from "../protocol";
import { countAllocations, HEAP_FULL } from "./node/allocations";
import { Buffer } from "./node/buffer";
import { EventLoop } from "./node/loop";
import { Exit, makeModules, Unsupported } from "./node/modules";
import { FLOOD, type Output } from "./output";

// oxlint-disable-next-line no-eval -- Running the learner's code is its job.
const evaluate: (code: string) => unknown = globalThis.eval;
const ownNames = new Set(Object.getOwnPropertyNames(globalThis));
const PARAMETERS = "exports, require, module, __filename, __dirname";
type Program = (this: unknown, ...values: unknown[]) => void;

function compile(name: string, code: string): Program {
  const body = code.replace(/^#!/, "//");
  return evaluate(`(function (${PARAMETERS}) {${body}\n})\n//# sourceURL=${name}`) as Program;
}

/** As Node prints it, without our own frames. A syntax error tells its line only to `onerror`. */
function described(thrown: unknown, name: string): string {
  if (!(thrown instanceof Error)) return `Uncaught ${String(thrown)}\n`;
  const frames = (thrown.stack ?? "").split("\n").filter((line) => /\bmain\.\w+:\d/.test(line));
  if (thrown instanceof SyntaxError && frames.length === 0) {
    const listen = (event: ErrorEvent): void => {
      event.preventDefault();
      frames.push(`    at ${name}:${event.lineno}`);
    };
    self.addEventListener("error", listen, { once: true });
    reportError(thrown);
  }
  return [String(thrown), ...frames, "    at node\n"].join("\n");
}

export async function runScript(
  { project, job, isSyntaxCheck }: Order,
  output: Output,
): Promise<Ran> {
  const files = new Map(project.files.map(([name, text]) => [`/${name}`, text]));
  if (job.file) files.set(job.file[0], job.file[1]);
  const loop = new EventLoop();
  const { modules, globals } = makeModules(job.input, files, output, loop);
  const loaded = new Map<string, { exports: unknown }>();
  const require = (name: string): unknown => {
    const path = name.replace(/^\.\//, "/");
    const code = files.get(path);
    if (code === undefined) return modules(name.replace(/^node:/, ""));
    if (!loaded.has(path)) {
      const module = { exports: {} };
      loaded.set(path, module);
      const own = Object.assign((other: string) => require(other), { main: module });
      compile(path.slice(1), code).call(module.exports, module.exports, own, module, path, "");
    }
    return loaded.get(path)?.exports;
  };
  const replaced = { ...globals, ...loop.timers(), Buffer, global: globalThis };
  const before = Object.keys(replaced).map((name) => [name, Reflect.get(globalThis, name)]);
  Object.assign(globalThis, replaced);
  const allocated = countAllocations(job.memory);

  const started = performance.now();
  let ending: Ending = { by: "exit", status: 0 };
  try {
    await loop.run(() => {
      if (isSyntaxCheck) compile(project.entry, files.get(`/${project.entry}`) ?? "");
      else ["/harness.cjs", `/${project.entry}`].forEach(require);
    });
  } catch (thrown) {
    ending = endingOf(thrown);
    if (ending.by === "exit" && !(thrown instanceof Exit)) {
      output.complain(described(thrown, project.entry));
    }
  }
  const milliseconds = performance.now() - started;
  if (output.hasFlooded) ending = { by: "output" };
  if (allocated() > job.memory && ending.by === "exit" && !project.isDraft) {
    ending = { by: "unsure", doubt: "memory", detail: "" };
  }

  Object.assign(globalThis, Object.fromEntries(before));
  // A variable that was never declared would outlive its run.
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!ownNames.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  const result = Buffer.from(files.get(RESULT_FILE) ?? "");
  return {
    ending,
    printed: output.bytes(),
    result,
    errors: output.errors,
    milliseconds,
    memory: 0,
  };
}

function endingOf(thrown: unknown): Ending {
  if (thrown === FLOOD) return { by: "output" };
  if (thrown === HEAP_FULL) return { by: "memory" };
  if (thrown instanceof Exit) return { by: "exit", status: thrown.status };
  const isModule = thrown instanceof SyntaxError && /import|export|await is/.test(thrown.message);
  if (thrown instanceof Unsupported || isModule) {
    return { by: "unsure", doubt: "unsupported", detail: thrown.message };
  }
  return { by: "exit", status: 1 };
}
