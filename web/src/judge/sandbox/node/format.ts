// What `console.log` prints. An array comes near enough to Node's layout to be as wrong.

function shown(value: unknown, isInside: boolean): string {
  if (typeof value === "string") return isInside ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => shown(item, true))
    : Object.entries(value).map(([key, item]) => `${key}: ${shown(item, true)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) {
    return values.map((value) => shown(value, false)).join(" ");
  }
  const filled = first.replace(/%[sdif%]/g, (slot) => {
    if (slot === "%%") return "%";
    if (rest.length === 0) return slot;
    const value = rest.shift();
    if (slot === "%s" || typeof value === "bigint") return shown(value, false);
    return shown(slot === "%i" ? Math.trunc(Number(value)) : Number(value), false);
  });
  return [filled, ...rest.map((value) => shown(value, false))].join(" ");
}
