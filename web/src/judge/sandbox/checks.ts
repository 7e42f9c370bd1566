// What a C program imports from us: `system`, and the run-time checks' reports, which are worded as
// the sanitizer's own so that the judge can read them.
import type { Output } from "./output";

const COMMAND_NOT_FOUND = 127 << 8;

export function hostFunctions(
  memory: () => WebAssembly.Memory,
  output: Output,
): WebAssembly.ModuleImports {
  const word = (address: number): number => new DataView(memory().buffer).getUint32(address, true);
  const text = (address: number): string => {
    const bytes = new Uint8Array(memory().buffer, address, 200);
    return new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)));
  };
  // A check's data is a file, a line, a column, and then a type, whose name follows two shorts.
  const typeOf = (data: number): string => text(word(data + 12) + 4);
  const reported = new Set<number>();
  const report = (data: number, message: () => string): void => {
    if (reported.has(data)) return;
    reported.add(data);
    const place = `${text(word(data))}:${word(data + 4)}:${word(data + 8)}`;
    output.complain(`\n${place}: runtime error: ${message()}\n`);
  };
  const overflow = (data: number): void =>
    report(data, () => `signed integer overflow: the result does not fit in type ${typeOf(data)}`);
  return {
    system: () => COMMAND_NOT_FOUND,
    __ubsan_handle_out_of_bounds: (data: number, index: number) =>
      report(data, () => {
        const isInt = text(word(data + 16) + 4) === "'int'";
        return `index ${isInt ? `${index} ` : ""}out of bounds for type ${typeOf(data)}`;
      }),
    __ubsan_handle_type_mismatch_v1: (data: number) => {
      report(data, () => `use of a null pointer of type ${typeOf(data)}`);
      throw new WebAssembly.RuntimeError("null pointer");
    },
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    __ubsan_handle_divrem_overflow: overflow,
  };
}
