# boj-1022 | wrong format | -16 -158 -15 -157 | wrong-width
def f(r,c):
    k=max(abs(r),abs(c)); m=(2*k+1)**2
    return m-k+c if r==k else m-3*k+r if c==-k else m-5*k-c if r==-k else m-7*k-r
a,b,c,d=map(int,input().split())
w=len(str(max(f(a,b),f(c,d))))
for r in range(a,c+1): print(*(str(f(r,x)).rjust(w) for x in range(b,d+1)))
