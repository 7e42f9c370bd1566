a,b,c,d=map(int,input().split())
arr=[[0]*(d-b+1) for _ in range(c-a+1)]
for y in range(a,c+1):
    for x in range(b,d):
        if y>=abs(x): t=4*y*y+3*y+x+1
        elif -y>=abs(x): t=4*y*y+y-x+1
        elif x<0: t=4*x*x-x+y+1
        else: t=4*x*x-3*x-y+1
        arr[y-a][x-b]=t
l=len(str(max(map(max,arr))))
for r in arr:
    print(*[f'{t:>{l}}' for t in r])
