import { Entry, Tick } from "../parts/fields";
import { change } from "../route";
import { say } from "../words";

/** Commas part the marks in the address, so a comma inside one mark is stored as a wide one. */
export const marksIn = (stored: string | undefined): string[] =>
  stored?.split(",").map((mark) => mark.replaceAll("，", ",")) ?? [];

/** Not at a comma that may be a thousands separator: the engine refuses that, and says why. */
const listed = (text = ""): string[] =>
  text
    .replace(/\d,\d{3}(,\d{3})*(?!\d)/g, (number) => number.replaceAll(",", "，"))
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

export function Marks({ marks, legend }: { marks: string[]; legend: [string, string][] }) {
  const sets = {
    primes: say("Primes", "소수"),
    squares: say("Squares", "제곱수"),
    triangular: say("Triangular", "삼각수"),
  };
  const set = (all: string[]): void =>
    change({ marks: all.map((mark) => mark.replaceAll(",", "，")).join() });
  const own = marks.filter((mark) => !(mark in sets) && !mark.startsWith("multiples:"));
  const [named, multiples, formulas, numbers] = [
    marks.filter((mark) => mark in sets),
    marks.filter((mark) => mark.startsWith("multiples:")),
    own.filter((mark) => /[a-z]/i.test(mark)),
    own.filter((mark) => !/[a-z]/i.test(mark)),
  ];
  const words = (text?: string): string[] => listed(text).flatMap((item) => item.split(/\s+/));
  return (
    <div class="fields">
      {Object.entries(sets).map(([name, label]) => (
        <Tick
          label={label}
          value={marks.includes(name)}
          onChange={(isOn) => set(isOn ? [...marks, name] : marks.filter((mark) => mark !== name))}
        />
      ))}
      <Entry
        label={say("Multiples of", "배수")}
        hint="7"
        value={multiples.join(" ").replaceAll("multiples:", "")}
        onChange={(text) => set([...named, ...words(text).map((of) => `multiples:${of}`), ...own])}
      />
      <Entry
        label={say("Values of", "다항식의 값")}
        hint="n^2+n+41"
        value={formulas.join(", ")}
        onChange={(text) => set([...named, ...multiples, ...listed(text), ...numbers])}
      />
      <Entry
        label={say("These numbers", "표시할 수")}
        hint="41 43"
        value={numbers.join(" ")}
        onChange={(text) => set([...named, ...multiples, ...formulas, ...(text ? [text] : [])])}
      />
      {legend.length > 1 && (
        <ul class="legend">
          {legend.map(([name, background]) => (
            <li>
              <i style={{ background }} /> {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
