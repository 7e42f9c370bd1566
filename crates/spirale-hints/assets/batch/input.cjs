// @ts-check
// `process.stdin` and `readline` over a text, for the batch runner and for the site.

/**
 * @typedef {object} Runtime
 * @property {new () => {emit(name: string, ...values: unknown[]): unknown}} EventEmitter
 * @property {{from(text: string): unknown}} Buffer
 * @property {(call: () => void, delay?: number) => unknown} later After the program's first lines.
 * @property {(text: string) => unknown} print
 */

/** @param {string} input @param {Runtime} runtime */
function makeStdin(input, { EventEmitter, Buffer, later }) {
  let isText = false;
  const content = () => (isText ? input : Buffer.from(input));
  const stdin = Object.assign(new EventEmitter(), {
    fd: 0,
    isTTY: undefined,
    resume() {
      return this;
    },
    setEncoding() {
      isText = true;
      return this;
    },
    async *[Symbol.asyncIterator]() {
      yield content();
    },
  });
  later(() => {
    stdin.emit("data", content());
    stdin.emit("end");
  }, 0.5);
  return stdin;
}

/**
 * As in Node, all the lines of a pipe come at once, whether or not it has been closed.
 * @param {string} input @param {Runtime} runtime
 */
function makeReadline(input, { EventEmitter, later, print }) {
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  /** @param {{output?: unknown}} options */
  function createInterface({ output }) {
    let isOpen = true;
    /** @type {((line: string) => void) | undefined} */
    let asker;
    const reader = Object.assign(new EventEmitter(), {
      close() {
        if (!isOpen) return;
        isOpen = false;
        reader.emit("close");
      },
      /** @param {string} prompt @param {(line: string) => void} then */
      question(prompt, then) {
        if (output) print(prompt);
        asker = then;
      },
      prompt() {
        if (output) print("> ");
      },
      pause() {},
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
    later(() => {
      for (const line of lines) {
        const then = asker;
        asker = undefined;
        if (then) then(line);
        else reader.emit("line", line);
      }
      later(reader.close);
    });
    return reader;
  }
  return { createInterface };
}

module.exports = { makeStdin, makeReadline };
