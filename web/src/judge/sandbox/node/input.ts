// The batch runner's emulation of Node's input. It is CommonJS, which the bundler does not take.
import type * as Input from "../../../../../crates/spirale-hints/assets/batch/input.cjs";
import code from "../../../../../crates/spirale-hints/assets/batch/input.cjs?raw";

const module = { exports: {} };
new Function("module", code)(module);

export const { makeReadline, makeStdin } = module.exports as typeof Input;
