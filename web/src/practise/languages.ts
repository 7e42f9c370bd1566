// The languages that run in the page, by the names that lessons and starters use.

export const LANGUAGES = {
  python: { name: "Python", extension: "py" },
  c: { name: "C", extension: "c" },
  cpp: { name: "C++", extension: "cpp" },
  javascript: { name: "JavaScript", extension: "js" },
};
export type Runnable = keyof typeof LANGUAGES;

export const isRunnable = (name: string | undefined): name is Runnable =>
  Object.hasOwn(LANGUAGES, name ?? "");
