from window_formula import window_of  # @use window_formula

# @read
r1, c1, r2, c2 = map(int, input().split())
window = window_of(r1, c1, r2, c2)
# @width
width = len(str(max(max(line) for line in window)))
# @print
for line in window:
    print(" ".join(str(number).rjust(width) for number in line))
