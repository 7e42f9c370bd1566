#include<stdio.h>
int a[100][100];
int main(){
	int n,i,j,x=-1,y=-1,k=0;
	scanf("%d",&n);
	for(i=0;i<n;i++){
		for(j=i;j<n;j++){
			if(i%3==0){x++;y++;}
			else if(i%3==1) y--;
			else x--;
			a[x][y]=k;
			k++;
			if(k==9) k=0;
		}
	}
	for(i=0;i<n;i++){
		for(j=0;j<n;j++){
			printf("%d ",a[i][j]);
		}
		printf("\n");
	}
	return 0;
}
