import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lesson } from "../core/core";
import type { ProblemSource } from "../core/types";
import { Choice } from "../parts/fields";
import { useReply } from "../parts/reply";
import type { Params } from "../route";
import { say } from "../words";
import { CodeChoice, codeOf, LessonFrame } from "./LessonFrame";

interface Props {
  source: ProblemSource;
  /** Where the choices are kept, if not here. */
  state?: [Params, (params: Params) => void];
  children?: ComponentChildren;
}

export function ProblemLesson({ source, state, children }: Props) {
  // Beside the editor, the code is a spoiler until it is asked for.
  const [own, setOwn] = useState<Params>({ code: "none" });
  const [params, choose] = state ?? [own, (changes: Params) => setOwn({ ...own, ...changes })];
  const { method, input, code = "python" } = params;
  const question = { topic: "problem", source, input } as const;
  const asked = { question, method, code: codeOf(code) };
  const reply = useReply(() => lesson(asked), [asked]);
  const methods = reply.value?.methods ?? [];
  return (
    <div class="lesson">
      <div class="fields">
        {children}
        {methods.length > 1 && (
          <Choice
            label={say("Method", "방법")}
            value={method}
            options={methods.map((name) => [name, name])}
            onChange={(chosen) => choose({ method: chosen })}
          />
        )}
        <CodeChoice value={code} onChange={(chosen) => choose({ code: chosen })} />
        <label class="field">
          <span>{say("Your own input", "직접 넣어 볼 입력")}</span>
          <textarea
            key={source.id + input}
            rows={1}
            defaultValue={input}
            placeholder={say("the example", "예제 입력")}
            onChange={(event) => choose({ input: event.currentTarget.value.trim() || undefined })}
          />
        </label>
      </div>
      <LessonFrame {...reply} />
    </div>
  );
}
