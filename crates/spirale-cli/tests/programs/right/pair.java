// leetcode-54
class Solution { public List<Integer> spiralOrder(int[][] m){ List<Integer> o=new ArrayList<>(); Set<Pair<Integer,Integer>> s=new HashSet<>(); int r=0,c=0,a=0,b=1; for(int i=0;i<m.length*m[0].length;i++){o.add(m[r][c]);s.add(new Pair<>(r,c));int x=r+a,y=c+b;if(x<0||y<0||x>=m.length||y>=m[0].length||s.contains(new Pair<>(x,y))){int t=a;a=b;b=-t;}r+=a;c+=b;} return o;} }
