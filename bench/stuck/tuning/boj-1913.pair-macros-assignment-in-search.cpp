#include <bits/stdc++.h>
#define X first
#define Y second
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
using namespace std;

int board[1002][1002];
int n, m;

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m;
  int x = n/2 + 1, y = n/2 + 1, num = 1;
  board[x][y] = num;
  FOR(k, 1, n/2){
    board[--x][y] = ++num;
    FOR(i, 1, 2*k-1) board[x][++y] = ++num;
    FOR(i, 1, 2*k) board[++x][y] = ++num;
    FOR(i, 1, 2*k) board[x][--y] = ++num;
    FOR(i, 1, 2*k) board[--x][y] = ++num;
  }
  pair<int,int> res;
  FOR(i, 1, n){
    FOR(j, 1, n){
      cout << board[i][j] << ' ';
      if(board[i][j] = m) res = {i, j};
    }
    cout << '\n';
  }
  cout << res.X << ' ' << res.Y;
}
