// Node's EventEmitter.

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
