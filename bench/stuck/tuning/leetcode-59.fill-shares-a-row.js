/**
 * @param {number} n
 * @return {number[][]}
 */
var generateMatrix = function(n) {
    const matrix = new Array(n).fill(new Array(n).fill(0));
    let rowStart = 0, rowEnd = n - 1;
    let colStart = 0, colEnd = n - 1;
    let counter = 1;

    while (counter < n * n) {
        for (let i = colStart; i <= colEnd; i++) matrix[rowStart][i] = counter++;
        rowStart++;
        for (let i = rowStart; i <= rowEnd; i++) matrix[i][colEnd] = counter++;
        colEnd--;
        for (let i = colEnd; i >= colStart; i--) matrix[rowEnd][i] = counter++;
        rowEnd--;
        for (let i = rowEnd; i >= rowStart; i--) matrix[i][colStart] = counter++;
        colStart++;
    }
    return matrix;
};
