// The baseline for printing: the closed form for each cell, std::to_chars, a 256 KB buffer.
//
//   print FORMAT window R1 C1 R2 C2 FIRST TURN
//   print FORMAT grid ROWS COLS CORNER TURN inward|outward
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

using Int = long long;

struct Window { Int r1, c1, r2, c2; };

template <class Number> static Number endless(Int row, Int col) {
    Int ring = std::max(std::llabs(row), std::llabs(col));
    Number corner = Number(2 * ring) * (2 * ring) + 1;
    Int steps = 2 * ring + row + col;
    return col > row ? corner - steps : corner + steps;
}

static Int inward(Int row, Int col, Int rows, Int cols) {
    Int ring = std::min({row, col, rows - 1 - row, cols - 1 - col});
    Int steps = row + col - 2 * ring;
    if (row == ring || col == cols - 1 - ring) return 2 * ring * (rows + cols - 2 * ring) + steps + 1;
    return 2 * (ring + 1) * (rows + cols - 2 * ring - 2) - steps + 1;
}

template <class At> static void print(const std::string &format, Window w, At at, decltype(at(0, 0)) largest) {
    static char buffer[256 << 10];
    char digits[48], *end = buffer;
    const Int width = format == "text" ? std::to_chars(digits, digits + 48, largest).ptr - digits : 0;
    const char separator = format == "csv" ? ',' : ' ';
    for (Int row = w.r1; row <= w.r2; row++) {
        for (Int col = w.c1; col <= w.c2; col++) {
            if (end + 64 > buffer + sizeof buffer) {
                std::fwrite(buffer, 1, end - buffer, stdout);
                end = buffer;
            }
            Int len = std::to_chars(end, end + 48, at(row, col)).ptr - end;
            if (len < width) {
                std::memmove(end + width - len, end, len);
                std::memset(end, ' ', width - len);
            }
            end += std::max(len, width);
            *end++ = col == w.c2 ? '\n' : separator;
        }
    }
    std::fwrite(buffer, 1, end - buffer, stdout);
}

template <class Number> static void window(const std::string &format, Window w, const std::string &first, bool cw) {
    const Int down = (first == "down") - (first == "up"), right = (first == "right") - (first == "left");
    const Int mirror = cw ? -1 : 1;
    auto at = [=](Int row, Int col) {
        return endless<Number>(mirror * (row * right - col * down), row * down + col * right);
    };
    print(format, w, at, std::max({at(w.r1, w.c1), at(w.r1, w.c2), at(w.r2, w.c1), at(w.r2, w.c2)}));
}

static void grid(const std::string &format, Int rows, Int cols, const std::string &corner, bool cw, bool outward) {
    const bool bottom = corner.find("bottom") == 0, right = corner.find("right") != std::string::npos;
    const bool swap = bottom ^ right ^ (cw == outward);
    auto at = [=](Int row, Int col) -> unsigned long long {
        if (bottom) row = rows - 1 - row;
        if (right) col = cols - 1 - col;
        Int number = swap ? inward(col, row, cols, rows) : inward(row, col, rows, cols);
        return outward ? rows * cols + 1 - number : number;
    };
    print(format, {0, 0, rows - 1, cols - 1}, at, rows * cols);
}

int main(int, char **argv) {
    auto number = [&](int nth) { return std::atoll(argv[nth]); };
    auto is = [&](int nth, const char *word) { return std::strcmp(argv[nth], word) == 0; };
    if (is(2, "grid")) {
        grid(argv[1], number(3), number(4), argv[5], is(6, "cw"), is(7, "outward"));
        return 0;
    }
    Window w{number(3), number(4), number(5), number(6)};
    if (std::max({-w.r1, -w.c1, w.r2, w.c2}) < 2000000000) {
        window<unsigned long long>(argv[1], w, argv[7], is(8, "cw"));
    } else {
        window<unsigned __int128>(argv[1], w, argv[7], is(8, "cw"));
    }
}
