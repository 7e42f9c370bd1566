// @ts-check

/**
 * The baseline: Ulam's spiral as one would write it in plain JavaScript. Near the centre it sieves
 * from 1. Further out no such table fits, so it sieves the stretch of each ring that is in view.
 * @param {number[]} middle A row and a column.
 * @returns {number} The milliseconds that it took.
 */
export function plainUlam([middleRow = 0, middleCol = 0]) {
  const started = performance.now();
  const [width, height] = [1920, 1080];
  const [top, left] = [middleRow - height / 2, middleCol - width / 2];
  /** @param {number} row @param {number} col */
  const numberAt = (row, col) => {
    const k = Math.max(Math.abs(row), Math.abs(col));
    const last = (2 * k + 1) ** 2;
    if (row === k) return last - (k - col);
    if (col === -k) return last - 2 * k - (k - row);
    return row === -k ? last - 4 * k - (k + col) : last - 6 * k - (k + row);
  };
  const reach = Math.max(Math.abs(middleRow) + height, Math.abs(middleCol) + width);
  const isNear = reach < 3000;
  const most = isNear ? (width + 2 * Math.abs(middleCol) + 3) ** 2 : 2 * reach + 1;
  const isComposite = new Uint8Array(most + 1);
  for (let p = 2; p * p <= most; p++) {
    if (!isComposite[p]) for (let n = p * p; n <= most; n += p) isComposite[n] = 1;
  }
  /** @type {number[]} */
  const primes = [];
  if (!isNear) for (let p = 2; p <= most; p++) if (!isComposite[p]) primes.push(p);
  const SEGMENT = 2048;
  /** @type {Map<number, Uint8Array>} */
  const segments = new Map();
  /** @param {number} number */
  const isPrime = (number) => {
    if (isNear) return number > 1 && !isComposite[number];
    const nth = Math.floor(number / SEGMENT);
    let segment = segments.get(nth);
    if (!segment) {
      segments.set(nth, (segment = new Uint8Array(SEGMENT)));
      const first = nth * SEGMENT;
      for (const p of primes) {
        for (let at = Math.ceil(first / p) * p - first; at < SEGMENT; at += p) segment[at] = 1;
      }
    }
    return !segment[number - nth * SEGMENT];
  };
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = isPrime(numberAt(top + y, left + x)) ? 0xff000000 : 0xffffffff;
    }
  }
  new OffscreenCanvas(width, height).getContext("2d")?.putImageData(image, 0, 0);
  return performance.now() - started;
}
