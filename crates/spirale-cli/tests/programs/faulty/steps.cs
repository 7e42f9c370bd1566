// boj-15722 | crash | 2 |
class Program {
    static void Main() {
        var places = new[] { "0 0", "0 1" };
        System.Console.WriteLine(places[int.Parse(System.Console.ReadLine())]);
    }
}
