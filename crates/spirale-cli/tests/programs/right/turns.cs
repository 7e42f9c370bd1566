// boj-1952
var input = Console.ReadLine()!.Split().Select(int.Parse).ToArray();
int m = input[0], n = input[1];
Console.WriteLine(Turns(m, n));

static int Turns(int rows, int cols) => rows <= cols ? 2 * rows - 2 : 2 * cols - 1;
