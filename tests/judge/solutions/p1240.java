import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] ways = new int[2 * n];
        ways[0] = 1;
        for (int column = 0; column < 2 * n - 1; column++)
            for (int j = column | 1; j > 0; j--)
                ways[j] = (ways[j] + ways[j - 1] * ((column | 1) - j + 1)) % 504;
        System.out.println(k < 2 * n ? ways[k] : 0);
    }
}
