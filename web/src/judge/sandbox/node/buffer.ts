// Node's Buffer, for text in UTF-8.

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return decoder.decode(this.subarray(start, end));
  }
}

export const Buffer = {
  from: (value: string | ArrayLike<number>): Bytes =>
    new Bytes(typeof value === "string" ? encoder.encode(value) : Array.from(value)),
  alloc: (length: number): Bytes => new Bytes(length),
  allocUnsafe: (length: number): Bytes => new Bytes(length),
  concat: (parts: Uint8Array[]): Bytes => new Bytes(parts.flatMap((part) => [...part])),
};

export const bytesOf = (value: unknown): Uint8Array =>
  ArrayBuffer.isView(value) ? (value as Uint8Array) : encoder.encode(String(value));
