import type { Lesson } from "../core/types";
import { Choice } from "../parts/fields";
import { Trouble } from "../parts/reply";
import { Framed } from "../parts/text";
import { say } from "../words";

export function CodeChoice(props: { value: string | undefined; onChange: (code: string) => void }) {
  const options: [string, string][] = [
    ["none", say("No code", "코드 없이")],
    ["python", "Python"],
    ["c", "C"],
    ["cpp", "C++"],
    ["java", "Java"],
    ["javascript", "JavaScript"],
  ];
  return (
    <Choice
      label={say("Code", "코드")}
      value={props.value}
      options={options}
      onChange={(code) => props.onChange(code ?? "none")}
    />
  );
}

export const codeOf = (choice: string): string | undefined =>
  choice === "none" ? undefined : choice;

export function LessonFrame({ value, error }: { value?: Lesson; error?: string }) {
  return (
    <>
      <Trouble error={error ?? value?.note ?? undefined} />
      {value && <Framed title={say("Lesson", "풀이")} page={value.page} />}
    </>
  );
}
