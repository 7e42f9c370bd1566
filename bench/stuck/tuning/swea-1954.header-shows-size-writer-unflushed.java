import java.io.*;

class Solution
{
	public static void main(String args[]) throws Exception
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int T = Integer.parseInt(br.readLine().trim());

		for(int tc = 1; tc <= T; tc++)
		{
			int N = Integer.parseInt(br.readLine().trim());
			int[][] 배열 = new int[N][N];
			int r = 0, c = -1, sw = 1, num = 1;

			for(int k = N; k > 0; k--)
			{
				for(int i = 0; i < k; i++) { c += sw; 배열[r][c] = num++; }
				for(int i = 0; i < k - 1; i++) { r += sw; 배열[r][c] = num++; }
				sw *= -1;
			}

			bw.write("#" + N + "\n");
			for(int[] 줄 : 배열)
			{
				for(int v : 줄) bw.write(v + " ");
				bw.write("\n");
			}
		}
	}
}
