// Stands in for LeetCode. Arguments: 51 or 52, then each n.
import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;

class LeetCodeDriver {
    static String json(List<? extends List<String>> boards) {
        StringJoiner all = new StringJoiner(",", "[", "]");
        for (List<String> board : boards) {
            StringJoiner rows = new StringJoiner(",", "[", "]");
            for (String row : board) rows.add('"' + row + '"');
            all.add(rows.toString());
        }
        return all.toString();
    }

    public static void main(String[] args) throws Exception {
        try (PrintWriter answers = new PrintWriter("judge-answers", "UTF-8")) {
            for (int at = 1; at < args.length; at++) {
                int n = Integer.parseInt(args[at]);
                /* CALLS */
            }
        }
    }
}
