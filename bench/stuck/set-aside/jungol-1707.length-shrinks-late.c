#include<stdio.h>
int main()
{
    int a[110][110]={0};
    int n,m,i,j;
    int x=1,y=0,sw=1,cnt=0;
    scanf("%d",&n);
    m=n;
    while(m>0)
    {
        for(i=0;i<m;i++)
        {
            y=y+sw;
            a[x][y]=++cnt;
        }
        for(i=0;i<m;i++)
        {
            x=x+sw;
            a[x][y]=++cnt;
        }
        m--;
        sw=-sw;
    }
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=n;j++)
        {
            printf("%d ",a[i][j]);
        }
        printf("\n");
    }
}
