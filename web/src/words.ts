// The page's own words, in English or Korean. Lessons and verdicts come worded from the WebAssembly.

export type Language = "en" | "ko";

const KEY = "spirale/language";

function preferred(): Language {
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen === "en" || chosen === "ko") return chosen;
  } catch {
    // Storage is blocked, so the browser decides.
  }
  const known = navigator.languages.find((name) => /^(ko|en)\b/.test(name));
  return known?.startsWith("ko") ? "ko" : "en";
}

let current = preferred();

export const language = (): Language => current;
export const say = (english: string, korean: string): string =>
  current === "ko" ? korean : english;

export function chooseLanguage(chosen: Language): void {
  current = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // It holds for this visit.
  }
}
