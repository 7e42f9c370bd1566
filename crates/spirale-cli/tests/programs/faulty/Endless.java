// jungol-1707 | * | 1 | recursion-too-deep
public class Main {
    static int fill(int number) {
        return fill(number + 1) + 1;
    }

    public static void main(String[] args) {
        System.out.println(fill(1));
    }
}
