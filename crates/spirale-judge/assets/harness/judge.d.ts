// What a judge's Node has in scope. Its own types are not at hand, so none of it is checked.
declare var require: any, module: any, exports: any, process: any, console: any, Buffer: any;
declare var setTimeout: any, setImmediate: any, __dirname: string, __filename: string;
declare var _: any, spiraleHarness: any;
type Buffer = any;

declare module "*";

declare module "readline" {
  export const createInterface: any;
  export type Interface = any;
}

declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}
