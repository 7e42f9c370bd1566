import sys
input = sys.stdin.readline

def 값(행, 열):
	겹 = max(abs(행), abs(열))
	끝 = (2*겹+1)**2
	if 행 == 겹:
		return 끝 - (겹-열)
	if 열 == -겹:
		return 끝 - 2*겹 - (겹-행)
	if 행 == -겹:
		return 끝 - 4*겹 - (열+겹)
	return 끝 - 6*겹 - (행+겹)

r1, c1, r2, c2 = map(int, input().split())
표 = []
for i in range(r1, r2+1):
	줄 = []
	for j in range(c1, c2+1):
		줄.append(값(i, j))
	표.append(줄)

폭 = len(str(max(줄)))
for 줄 in 표:
	print(' '.join(str(수).rjust(폭) for 수 in 줄))
