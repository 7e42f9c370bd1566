import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            long size = input.nextLong();
            long p = input.nextLong();
            if (size == 0) break;

            long side = (long) Math.sqrt(p);
            if (side % 2 == 0) side++;
            long half = side / 2;
            long rest = side * side - p;
            long x = half, y = half;

            // go back from the top right corner
            long t = Math.min(rest, side - 1);
            y -= t;
            rest -= t;
            t = Math.min(rest, side - 1);
            x -= t;
            rest -= t;
            t = Math.min(rest, side - 1);
            y += t;
            rest -= t;
            x += rest;

            long mid = (size + 1) / 2;
            System.out.println("Line = " + (mid + y) + ", column = " + (mid + x) + ".");
        }
    }
}
