a,b,c,d=map(int,open(0).read().split())
def f(y,x):
  k=max(abs(y),abs(x))
  m=(2*k+1)^2
  if y==k:return m-k+x
  elif x==-k:return m-3*k+y
  elif y==-k:return m-5*k-x
  else:return m-7*k-y
t=[[f(y,x) for x in range(b,d+1)] for y in range(a,c+1)]
w=len(str(max(map(max,t))))
for r in t:print(*[f"{v:>{w}}" for v in r])
