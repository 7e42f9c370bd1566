// Node's event loop: a program has ended when no callback is left. Timers keep their order, and
// do not wait.

type Callback = (...values: unknown[]) => void;

const channel = new MessageChannel();
/** Lets every promise settle, and an unhandled rejection be told. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

export class EventLoop {
  /** Takes an unhandled rejection, which otherwise ends the program. */
  onRejection: Callback | undefined;
  private waiting: { at: number; call: () => void }[] = [];
  private now = 0;

  later(call: () => void, delay = 0): object {
    const timer = { at: this.now + delay, call };
    const place = this.waiting.findLastIndex((other) => other.at <= timer.at);
    this.waiting.splice(place + 1, 0, timer);
    return timer;
  }

  timers(): Record<string, unknown> {
    return {
      setTimeout: (call: Callback, delay = 1, ...values: unknown[]) =>
        this.later(() => call(...values), delay),
      setImmediate: (call: Callback, ...values: unknown[]) => this.later(() => call(...values)),
      clearTimeout: (timer: object) =>
        void (this.waiting = this.waiting.filter((one) => one !== timer)),
    };
  }

  async run(start: () => void): Promise<void> {
    const rejections: unknown[] = [];
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      if (this.onRejection) this.onRejection(event.reason);
      else rejections.push(event.reason);
    };
    this.later(start);
    for (let timer; (timer = this.waiting.shift());) {
      this.now = timer.at;
      timer.call();
      await nextTask();
      if (this.waiting.length === 0) await nextTask();
      if (rejections.length > 0) throw rejections[0];
    }
  }
}
