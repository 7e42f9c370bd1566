// cf-279a
import java.util.*;
public class A{public static void main(String[] z){Scanner s=new Scanner(System.in);int X=s.nextInt(),Y=s.nextInt(),x=0,y=0,t=0,a=1,b=0;if(X==0&&Y==0){System.out.println(0);return;}for(;;t++){for(int i=0;i<=t/2;i++){x+=a;y+=b;if(x==X&&y==Y){System.out.println(t);return;}}int u=a;a=-b;b=u;}}}
