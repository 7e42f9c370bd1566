import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;

/** Runs a program many times in one process. `src/batch/protocol.rs` gives the format. */
class SpiraleBatch {
    static final int SITES = 1 << 12;
    static final int MOST_OUTPUT = 1 << 16;
    static final int MOST_STRAYS = 50;
    /** An Error, so that few programs catch it. */
    static final Error STOP = new Error();

    static final int[] on = new int[SITES];
    static final int[] last = new int[SITES];
    static final int[] counts = new int[SITES];
    static StringBuilder notes;
    static long fuel;
    static long mostNotes;
    static int strays;
    static int exitStatus;

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        for (String header; (header = requests.readLine()) != null; ) {
            String[] words = header.split(" ");
            char[] given = new char[Integer.parseInt(words[2])];
            for (int nth = 0; nth < given.length; nth++) given[nth] = (char) requests.read();
            Arrays.fill(on, 0);
            for (int nth = 3; nth < words.length; nth += 2) {
                on[Integer.parseInt(words[nth])] = Integer.parseInt(words[nth + 1]);
            }
            mostNotes = Long.parseLong(words[1]);
            answers.write(answer(Long.parseLong(words[0]), new String(given)).getBytes("UTF-8"));
            answers.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    static String answer(long firstFuel, String given) throws Exception {
        ByteArrayOutputStream printed = new Limited();
        System.setIn(new ByteArrayInputStream(given.getBytes("UTF-8")));
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        Arrays.fill(counts, 0);
        notes = new StringBuilder();
        fuel = firstFuel;
        strays = 0;
        exitStatus = 1;
        String result = "";
        try {
            START;
            exitStatus = 0;
        } catch (Throwable thrown) {
            // The status is 1, unless the program asked for another.
        }
        notes.append(printed.toString("UTF-8")).append(result);
        int status = fuel < 0 ? 2 : exitStatus == 0 ? 0 : 1;
        return notes + "\036" + status + " " + (firstFuel - fuel) + "\n";
    }

    /** A changed width can ask for millions of spaces. */
    static class Limited extends ByteArrayOutputStream {
        @Override
        public void write(byte[] bytes, int start, int length) {
            if (count > MOST_OUTPUT) throw STOP;
            super.write(bytes, start, length);
        }
    }

    static void exit(int status) {
        exitStatus = status;
        throw STOP;
    }

    static void tick() {
        if (--fuel < 0) throw STOP;
    }

    static void note(int site, Object... values) {
        if (++counts[site] > mostNotes) return;
        notes.append('\035').append(site);
        for (Object value : values) notes.append('\t').append(value);
        notes.append('\n');
    }

    /** A length of -1 is unknown. */
    static int index(int site, int index, int length) {
        if ((index < 0 || (length >= 0 && index >= length)) && strays++ < MOST_STRAYS) {
            notes.append('\035').append(site + "\t" + index + "\t" + length + "\n");
        }
        return last[site] = index;
    }

    static int size(Object list) {
        return list instanceof java.util.List ? ((java.util.List<?>) list).size() : -1;
    }
}
