#include<stdio.h>
#define MAX 100
#define REP(i,n) for(int i=0;i<(n);i++)
int a[MAX][MAX], cnt;
void fill(int s,int len){
  if(len<=0) return;
  if(len==1){ a[s][s]=++cnt; return; }
  int e=s+len-1;
  REP(i,len-1) a[s][s+i]=++cnt;
  REP(i,len-1) a[s+i][e]=++cnt;
  REP(i,len-1) a[e][e-i]=++cnt;
  REP(i,len-1) a[e-i][s]=++cnt;
  fill(s+1,len-2);
}
int main(){
  int n;
  scanf("%d",&n);
  fill(0,n);
  REP(i,n)
    REP(j,n) printf("%d ",a[i][j]);
    printf("\n");
  return 0;
}
