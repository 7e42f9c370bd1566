import { useState } from "preact/hooks";
import type { ProblemSource } from "../core/types";
import { link } from "../route";
import { say } from "../words";

/** A link to the problem, with a teacher's file and the draft inside it. */
export function ShareButton({
  source,
  language,
  code,
}: {
  source: ProblemSource;
  language: string;
  code: string | undefined;
}) {
  const [copied, setCopied] = useState("");
  const params = { toml: source.toml, language: code && language, code };
  const address = new URL(link(`practise/${source.id}`, params), location.href).href;
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setCopied(address);
    } catch {
      prompt(say("Copy this link", "이 링크를 복사하세요"), address);
    }
  };
  const label = code
    ? say("Link with my code", "코드와 함께 링크 복사")
    : say("Copy a link", "링크 복사");
  return (
    <button class="quiet" onClick={share}>
      {copied === address ? say("Copied", "복사했습니다") : label}
    </button>
  );
}
