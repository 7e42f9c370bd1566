import type { Ray } from "../core/types";
import { Trouble } from "../parts/reply";
import { change } from "../route";
import { say } from "../words";

export function PickedLine({ value: ray, error }: { value?: Ray; error?: string }) {
  return (
    <section class="picked line" aria-label={say("The chosen line", "고른 직선")}>
      <div class="heading">
        <p role="status">
          {ray && (
            <>
              <small>
                ({ray.ends[0].join(", ")}) + k × ({ray.step.join(", ")})
              </small>
              <strong>{ray.formula}</strong>
              {ray.holdsFrom}
            </>
          )}
        </p>
        <button
          class="quiet"
          aria-label={say("Close", "닫기")}
          onClick={() => change({ line: undefined })}
        >
          ✕
        </button>
      </div>
      <Trouble error={error} />
      {ray && (
        <>
          <p>{ray.primes}</p>
          <p class="numbers">
            {ray.numbers.join(" ")}
            {ray.count > ray.numbers.length && " …"}
          </p>
        </>
      )}
    </section>
  );
}
