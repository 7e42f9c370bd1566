// leetcode-54
class Solution { public: vector<int> spiralOrder(vector<vector<int>>& m){ vector<int> o; for(int r=0,c=0,a=0,b=1,i=0,R=m.size(),C=m[0].size();i<R*C;i++){o.push_back(m[r][c]);m[r][c]=999;int x=r+a,y=c+b;if(x<0||y<0||x>=R||y>=C||m[x][y]==999){int t=a;a=b;b=-t;}r+=a;c+=b;} erase(o,999); return o;} };
