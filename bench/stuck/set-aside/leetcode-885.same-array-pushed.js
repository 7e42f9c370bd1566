var spiralMatrixIII = function(rows, cols, rStart, cStart) {
    const directions = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const visited = [];
    const pos = [rStart, cStart];
    let leg = 0;

    while (visited.length < rows * cols) {
        const [a, b] = directions[leg % 4];
        for (let i = 0; i <= leg >> 1; i++) {
            if (pos[0] >= 0 && pos[0] < rows && pos[1] >= 0 && pos[1] < cols) {
                visited.push(pos);
            }
            pos[0] += a;
            pos[1] += b;
        }
        leg++;
    }
    return visited;
};
