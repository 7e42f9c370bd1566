// boj-1022
import * as fs from "fs";

const input: string = fs.readFileSync("/dev/stdin").toString().trim();
const [r1, c1, r2, c2]: number[] = input.split(" ").map(Number);

const value = (r: number, c: number): number => {
    const k = Math.max(Math.abs(r), Math.abs(c));
    const last = (2 * k + 1) ** 2;
    if (r === k) return last - (k - c);
    if (c === -k) return last - 2 * k - (k - r);
    if (r === -k) return last - 4 * k - (k + c);
    return last - 6 * k - (k + r);
};

const board: string[][] = [];
let width = 0;
for (let r = r1; r <= r2; r++) {
    const row: string[] = [];
    for (let c = c1; c <= c2; c++) row.push(String(value(r, c)));
    width = Math.max(width, ...row.map((s) => s.length));
    board.push(row);
}
console.log(board.map((row) => row.map((s) => s.padStart(width)).join(" ")).join("\n"));
