// Node's EventEmitter, and `readline` over a text.
import type { EventLoop } from "./loop";

type Listener = (...values: unknown[]) => void;

export class EventEmitter {
  private listeners = new Map<string, Listener[]>();

  on(name: string, listener: Listener): this {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener]);
    return this;
  }

  off(name: string, listener: Listener): this {
    this.listeners.set(name, this.listeners.get(name)?.filter((one) => one !== listener) ?? []);
    return this;
  }

  once(name: string, listener: Listener): this {
    const first: Listener = (...values) => (this.off(name, first), listener(...values));
    return this.on(name, first);
  }

  emit(name: string, ...values: unknown[]): void {
    this.listeners.get(name)?.forEach((listener) => listener.apply(this, values));
  }
}

/** As in Node, all the lines of a pipe come at once, whether or not it has been closed. */
export function createInterface(
  input: string,
  print: (text: string) => void,
  loop: EventLoop,
): object {
  const lines = input.replace(/\n$/, "").split("\n");
  let isOpen = true;
  let asker: Listener | undefined;
  const reader = Object.assign(new EventEmitter(), {
    close(): void {
      if (!isOpen) return;
      isOpen = false;
      reader.emit("close");
    },
    question(prompt: string, then: Listener): void {
      print(prompt);
      asker = then;
    },
    prompt: () => print("> "),
    pause() {},
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  loop.later(() => {
    for (const line of input === "" ? [] : lines) {
      const then = asker;
      asker = undefined;
      if (then) then(line);
      else reader.emit("line", line);
    }
    loop.later(reader.close);
  });
  return reader;
}
