// What a check tells, already in the reader's language.
export type { Panel, Shown, Tryout } from "../../generated/check";
