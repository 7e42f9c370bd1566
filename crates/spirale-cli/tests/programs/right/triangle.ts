// programmers-68645
function solution(n: number): number[] {
    const rows: number[][] = Array.from({ length: n }, (_, i) => Array(i + 1).fill(0));
    const moves = [[1, 0], [0, 1], [-1, -1]] as const;
    let r = -1, c = 0, num = 1;
    for (let i = 0; i < n; i++) {
        const [dr, dc] = moves[i % 3];
        for (let j = i; j < n; j++) {
            r += dr;
            c += dc;
            rows[r][c] = num++;
        }
    }
    return rows.flat();
}
