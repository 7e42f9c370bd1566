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
    char *end = buffer;
    // In text, a number gets one space for each power of ten from here down that it is below.
    decltype(largest) narrower = format == "text";
    while (narrower != 0 && narrower <= largest / 10) narrower *= 10;
    const char separator = format == "csv" ? ',' : ' ';
    for (Int row = w.r1; row <= w.r2; row++) {
        for (Int col = w.c1; col <= w.c2; col++) {
            if (end + 64 > buffer + sizeof buffer) {
                std::fwrite(buffer, 1, end - buffer, stdout);
                end = buffer;
            }
            const auto number = at(row, col);
            for (auto bound = narrower; number < bound; bound /= 10) *end++ = ' ';
            end = std::to_chars(end, end + 48, number).ptr;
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
