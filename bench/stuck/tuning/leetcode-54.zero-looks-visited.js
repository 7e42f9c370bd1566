var spiralOrder = function(matrix) {
    const total = matrix.length * matrix[0].length;
    const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const list = [];
    let r = 0, c = 0, s = 0;

    while (list.length < total) {
        list.push(matrix[r][c]);
        matrix[r][c] = null;
        const nextRow = matrix[r + steps[s][0]];
        if (!nextRow || !nextRow[c + steps[s][1]]) {
            s = (s + 1) % 4;
        }
        r += steps[s][0];
        c += steps[s][1];
    }
    return list;
};
