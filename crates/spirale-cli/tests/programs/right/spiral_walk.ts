// leetcode-885
enum Direction { East, South, West, North }

function spiralMatrixIII(rows: number, cols: number, rStart: number, cStart: number): number[][] {
    const cells: [number, number][] = [[rStart, cStart]];
    let r = rStart, c = cStart;
    for (let turn = 0; cells.length < rows * cols; turn++) {
        const dir = (turn % 4) as Direction;
        for (let i = 0; i <= Math.floor(turn / 2); i++) {
            if (dir === Direction.East) c++;
            else if (dir === Direction.South) r++;
            else if (dir === Direction.West) c--;
            else r--;
            if (r >= 0 && r < rows && c >= 0 && c < cols) cells.push([r, c]);
        }
    }
    return cells;
};
