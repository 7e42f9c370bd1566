// In wasm32 `long` has 32 bits, and on a judge 64. So every `long` becomes `long long`, with its
// literals, formats, limits and functions. No line moves.

const PIECES = new RegExp(
  [
    String.raw`//.*|/\*[^]*?\*/`,
    String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`,
    String.raw`\b(?:(?:unsigned|signed|long|int|double|const)\b\s*)+`,
    String.raw`[\w.']+`,
  ].join("|"),
  "g",
);
const WIDER = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    atol: "atoll",
    labs: "llabs",
    lround: "llround",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
  }),
);

export function widened(code: string): string {
  return code.replace(PIECES, (piece) => {
    if (piece.startsWith('"')) return piece.replace(/%%|(%[-+ #\d.*]*)l([diuxXo])/g, widenFormat);
    if (/^['/]/.test(piece)) return piece;
    if (piece.match(/\blong\b/g)?.length === 1 && !piece.includes("double")) {
      return piece.replace("long", "long long");
    }
    if (/^(0x[\da-f']+|[\d']+)(l|ul|lu)$/i.test(piece)) return piece.replace(/l/i, "LL");
    return WIDER.get(piece) ?? piece;
  });
}

const widenFormat = (whole: string, start?: string, kind?: string): string =>
  start ? `${start}ll${kind}` : whole;
