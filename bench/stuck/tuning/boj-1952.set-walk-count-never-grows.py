m, n = [int(s) for s in input().split()]
seen = {(0, 0)}
r = c = 0
dr, dc = 0, 1
turn = 0
while len(seen) < m * n:
	nr = r + dr
	nc = c + dc
	if nr < 0 or nr >= m or nc < 0 or nc >= n or (nr, nc) in seen:
		dr, dc = dc, -dr
		turn += 1
		continue
	r, c = nr, nc
print(turn)
