// How C and C++ are built, to come as near to a judge's GCC as WebAssembly can.
import { MEGABYTE, type Project } from "../protocol";

export const STACK_BYTES = 128 * MEGABYTE;
export const IMPORTS_FILE = "imports.txt";
/** `sandbox/checks.ts` supplies them. */
export const IMPORTS = ["system", "out_of_bounds", "type_mismatch_v1"]
  .concat(["add", "sub", "mul", "negate", "divrem"].map((sign) => `${sign}_overflow`))
  .map((name) => (name === "system" ? name : `__ubsan_handle_${name}`));

const CHECKS = "array-bounds,null,signed-integer-overflow";
/** GCC only warns of these. */
const FORGIVEN = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "incompatible-function-pointer-types",
  "return-mismatch",
  "c++11-narrowing",
  "register",
];

export function commandFor(project: Project, standard: string): string[] {
  const isCpp = project.language === "cpp";
  const isQuick = project.isDraft || project.unset !== null;
  const sources = project.files.map(([name]) => name).filter((name) => /\.c(pp)?$/.test(name));
  const checks = [
    ...[`-fsanitize=${CHECKS}`, `-fsanitize-recover=${CHECKS}`].flatMap((flag) => [
      "-Xclang",
      flag,
    ]),
    `-ftrivial-auto-var-init=${project.unset}`,
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  ];
  return [
    isCpp ? "clang++" : "clang",
    `-std=${standard}`,
    ...project.defines.map((name) => `-D${name}`),
    isQuick ? "-O0" : "-O2",
    ...(project.unset ? checks : []),
    ...(isCpp ? ["-fno-exceptions", "-fno-finite-loops"] : []),
    // An object file spells out every zero of a global array. This way none is written.
    "-flto",
    `-Wl,--lto-O0,--lto-CGO${isQuick ? 0 : 2}`,
    "-Wno-everything",
    ...FORGIVEN.map((name) => `-Wno-${name}`),
    "-Wformat",
    "-Wmain-return-type",
    // Nothing here calls a `void main`, and what it lacks must still be reported.
    "-Wl,--export-if-defined=main",
    "-fno-color-diagnostics",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-idirafterfallback",
    "-omain",
    ...sources,
    "-lwasi-emulated-process-clocks",
    "-lc-printscan-long-double",
    `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${1536 * MEGABYTE}`,
    `-Wl,--allow-undefined-file=${IMPORTS_FILE},--strip-all`,
  ];
}
