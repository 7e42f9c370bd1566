def ring(s, size):
	if size == 1:
		return
	v = size * size
	e = s + size - 1
	for i in range(s, e):
		g[i][s] = v; v -= 1
	for i in range(s, e):
		g[e][i] = v; v -= 1
	for i in range(e, s, -1):
		g[i][e] = v; v -= 1
	for i in range(e, s, -1):
		g[s][i] = v; v -= 1
	ring(s + 1, size - 2)

n, t = map(int, open(0))
g = [[0] * n for _ in range(n)]
ring(0, n)
pos = (0, 0)
for i, row in enumerate(g, 1):
	print(' '.join(map(str, row)))
	if t in row:
		pos = (i, row.index(t) + 1)
print(*pos)
