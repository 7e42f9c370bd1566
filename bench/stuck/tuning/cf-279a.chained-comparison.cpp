#include <bits/stdc++.h>
using namespace std;
int main()
{
    int x,y;
    cin>>x>>y;
    int k=max(abs(x),abs(y));
    if(k==0) cout<<0;
    else if(x==k && y==1-k) cout<<4*k-4;
    else if(x==k && -k<y<=k) cout<<4*k-3;
    else if(y==k) cout<<4*k-2;
    else if(x==-k) cout<<4*k-1;
    else cout<<4*k;
    return 0;
}
