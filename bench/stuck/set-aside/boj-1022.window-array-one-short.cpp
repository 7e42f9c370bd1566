#include <bits/stdc++.h>
using namespace std;

int a[49][4];

int main(){
  int r1,c1,r2,c2;
  cin>>r1>>c1>>r2>>c2;
  int h=r2-r1+1, w=c2-c1+1, m=0;
  for(int i=0;i<h;i++){
    for(int j=0;j<w;j++){
      int r=r1+i, c=c1+j;
      int k=max(abs(r),abs(c));
      if(r>=c) a[i][j]=4*k*k+1+2*k+r+c;
      else a[i][j]=4*k*k+1-2*k-r-c;
      m=max(m,a[i][j]);
    }
  }
  int d=to_string(m).length();
  for(int i=0;i<h;i++){
    for(int j=0;j<w;j++) printf("%*d ",d,a[i][j]);
    printf("\n");
  }
}
