/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
var spiralOrder = function(matrix) {
    const total = matrix.length * matrix[0].length
    const result = []
    let [r, c, dr, dc] = [0, 0, 0, 1]
    do {
        result.push(matrix[r][c])
        matrix[r][c] = null
        if (!matrix[r + dr] || !matrix[r + dr][c + dc]) {
            [dr, dc] = [dc, -dr]
        }
        r += dr
        c += dc
    } while (result.length < total)
    return result
};
