// A worker cannot read its own memory use, so we add up the arrays that it asks for by length.

/** Thrown through a program, to end it. */
export const HEAP_FULL = Symbol("too much memory");
/** Some of what is counted may have been let go, so only so many times the limit is proof. */
const SURE_FACTOR = 2;
const BYTES_AN_ITEM = 8;
const COUNTED = /^(Array|(Big)?(Ui|I)nt\d+Array|Float\d+Array)$/;

let [counted, most] = [0, Infinity];

function count(length: unknown, bytesEach: number): void {
  if (typeof length === "number" && length > 0) counted += length * bytesEach;
  if (counted > most) throw HEAP_FULL;
}

let isInstalled = false;

function install(): void {
  for (const name of Object.getOwnPropertyNames(globalThis).filter((one) => COUNTED.test(one))) {
    const real = Reflect.get(globalThis, name);
    const note = (values: unknown[]): void =>
      count(values.length === 1 && values[0], real.BYTES_PER_ELEMENT ?? BYTES_AN_ITEM);
    const counting: object = new Proxy(real, {
      apply: (_, self, values) => (note(values), Reflect.apply(real, self, values)),
      construct: (_, values, kind) => (
        note(values),
        Reflect.construct(real, values, kind === counting ? real : kind)
      ),
    });
    Reflect.set(globalThis, name, counting);
  }
}

/** Starts a run's count, and gives a way to read it, which also ends it. */
export function countAllocations(limit: number): () => number {
  if (!isInstalled) install();
  [isInstalled, counted, most] = [true, 0, SURE_FACTOR * limit];
  return () => ((most = Infinity), counted);
}
