// leetcode-2326
/**
 * Definition for singly-linked list.
 * class ListNode {
 *     val: number
 *     next: ListNode | null
 *     constructor(val?: number, next?: ListNode | null) {
 *         this.val = (val===undefined ? 0 : val)
 *         this.next = (next===undefined ? null : next)
 *     }
 * }
 */

function spiralMatrix(m: number, n: number, head: ListNode | null): number[][] {
    const grid = Array.from({ length: m }, () => new Array<number>(n).fill(-1));
    let [r, c, dr, dc] = [0, 0, 0, 1];
    for (let node: ListNode | null = head; node !== null; node = node.next) {
        grid[r][c] = node.val;
        if (grid[r + dr]?.[c + dc] !== -1) [dr, dc] = [dc, -dr];
        r += dr;
        c += dc;
    }
    return grid;
};
