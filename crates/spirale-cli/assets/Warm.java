package spirale;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program once for each line of standard input. A new class loader gives it new static
 * fields each time. Each answer is a line: 0 only if all went well, and 0 for unmeasured memory.
 * System.exit ends this process too, and the program is then run in a fresh one.
 */
public final class Warm extends ThreadGroup implements Runnable {
    private final String entry;
    private volatile boolean hasFailed;

    private Warm(String entry) {
        super("main");
        this.entry = entry;
    }

    /** Takes the class path and the class to start. */
    public static void main(String[] arguments) throws Exception {
        InputStream requests = System.in;
        PrintStream answers = System.out;
        URL[] classPath = {new File(arguments[0]).toURI().toURL()};
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        Warm threads = new Warm(arguments[1]);
        while (requests.read() >= 0) {
            try (InputStream in = new FileInputStream("../stdin");
                    OutputStream out = new FileOutputStream("../stdout");
                    OutputStream errors = new FileOutputStream("../stderr");
                    URLClassLoader loader = new URLClassLoader(classPath, platform)) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(likeSystemOut(out));
                System.setErr(likeSystemOut(errors));
                threads.runToTheEnd(loader);
            }
            answers.println(threads.hasFailed ? "1 0" : "0 0");
        }
    }

    /** What the program leaves in the buffer is lost, as it is when a JVM ends. */
    private static PrintStream likeSystemOut(OutputStream file) throws Exception {
        return new PrintStream(new BufferedOutputStream(file), true, "UTF-8");
    }

    private void runToTheEnd(ClassLoader loader) throws InterruptedException {
        Thread[] living = {new Thread(this, this, "main")};
        living[0].setContextClassLoader(loader);
        living[0].start();
        do {
            // A JVM would end without waiting for a daemon.
            if (living[0].isDaemon()) {
                hasFailed = true;
                return;
            }
            living[0].join();
        } while (enumerate(living) > 0);
    }

    @Override
    public void run() {
        try {
            ClassLoader loader = Thread.currentThread().getContextClassLoader();
            Method main = Class.forName(entry, true, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException thrown) {
            hasFailed = true;
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        hasFailed = true;
    }
}
