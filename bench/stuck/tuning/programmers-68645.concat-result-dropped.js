function solution(n) {
    var answer = [];
    var box = [];
    for (var i = 1; i <= n; i++) {
        box.push(new Array(i));
    }
    var x = -1, y = 0, number = 1;
    for (var i = 0; i < n; i++) {
        for (var j = i; j < n; j++) {
            if (i % 3 == 0) {
                x++;
            } else if (i % 3 == 1) {
                y++;
            } else {
                x--;
                y--;
            }
            box[x][y] = number++;
        }
    }
    for (var i = 0; i < n; i++) {
        answer.concat(box[i]);
    }
    return answer;
}
