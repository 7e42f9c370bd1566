// boj-1913
import java.util.*;
public class Main{static int n,R,C,t;static int[][] g;static int[] dr={1,0,-1,0},dc={0,1,0,-1};
static void go(int r,int c,int d,int v){g[r][c]=v;if(v==t){R=r+1;C=c+1;}if(v==1)return;int a=r+dr[d],b=c+dc[d];if(a<0||b<0||a>=n||b>=n||g[a][b]!=0)d=(d+1)%4;go(r+dr[d],c+dc[d],d,v-1);}
public static void main(String[] x){Scanner s=new Scanner(System.in);n=s.nextInt();t=s.nextInt();g=new int[n][n];go(0,0,0,n*n);StringBuilder b=new StringBuilder();for(int[] r:g){for(int v:r)b.append(v).append(' ');b.append('\n');}System.out.print(b);System.out.println(R+" "+C);}}
