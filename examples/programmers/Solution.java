import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;

/** A solution in the judge's form, with a main of its own for trying it out. */
class Solution {
    public int solution(String[] storage, String[] requests) {
        int rows = storage.length + 2, columns = storage[0].length() + 2;
        char[] yard = new char[rows * columns]; // with an empty ring around it
        Arrays.fill(yard, ' ');
        for (int row = 1; row + 1 < rows; row++) storage[row - 1].getChars(0, columns - 2, yard, row * columns + 1);

        int remaining = (rows - 2) * (columns - 2);
        for (String request : requests) {
            boolean byCrane = request.length() == 2;
            boolean[] seen = new boolean[yard.length];
            for (ArrayDeque<Integer> pending = new ArrayDeque<>(List.of(0)); !pending.isEmpty();) {
                int cell = pending.pop();
                if (cell < 0 || cell >= yard.length || seen[cell]) continue;
                seen[cell] = true;
                if (byCrane || yard[cell] == ' ')
                    pending.addAll(List.of(cell - 1, cell + 1, cell - columns, cell + columns));
                if (yard[cell] == request.charAt(0)) {
                    yard[cell] = ' ';
                    remaining--;
                }
            }
        }
        return remaining;
    }

    public static void main(String[] arguments) {
        String[] storage = {"AZWQY", "CAABX", "BBDDA", "ACACA"};
        System.out.println(new Solution().solution(storage, new String[] {"A", "BB", "A"}));
    }
}
