import type { Tryout } from "../judge/results";
import { Block } from "../parts/text";
import { say } from "../words";

export function RunResult({ tryout: { trouble, output, errors, expected } }: { tryout: Tryout }) {
  return (
    <div class={trouble ? "report rejected" : "report"}>
      {trouble && <h2>{trouble}</h2>}
      <div class="pair">
        <Block label={say("Your output", "내 출력")} text={output} />
        {expected !== null && <Block label={say("A right output", "정답 출력")} text={expected} />}
      </div>
      {errors && <Block label={say("Errors", "오류")} text={errors} />}
    </div>
  );
}
