// boj-1022
using System;
using System.Linq;
using System.Text;

namespace Baekjoon
{
    internal class Program
    {
        static int Value(int r, int c)
        {
            int k = Math.Max(Math.Abs(r), Math.Abs(c));
            int last = (2 * k + 1) * (2 * k + 1);
            if (r == k) return last - (k - c);
            if (c == -k) return last - 2 * k - (k - r);
            if (r == -k) return last - 4 * k - (k + c);
            return last - 6 * k - (k + r);
        }

        static void Main(string[] args)
        {
            int[] a = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);
            int width = 0;
            for (int r = a[0]; r <= a[2]; r++)
                for (int c = a[1]; c <= a[3]; c++)
                    width = Math.Max(width, Value(r, c).ToString().Length);
            var sb = new StringBuilder();
            for (int r = a[0]; r <= a[2]; r++)
            {
                var row = Enumerable.Range(a[1], a[3] - a[1] + 1)
                    .Select(c => Value(r, c).ToString().PadLeft(width));
                sb.AppendLine(string.Join(" ", row));
            }
            Console.Write(sb);
        }
    }
}
