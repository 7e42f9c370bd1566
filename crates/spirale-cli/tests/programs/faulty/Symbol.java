// jungol-1707 | does not compile | |
class Main {
    public static void main(String[] args) {
        System.out.println(크기);
    }
}
