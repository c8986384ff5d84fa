import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Runs a Programmers solution(storage, requests), unchanged, on the yard in standard input. Its class may have any
 * name and package.
 *
 * <pre>
 * javac -encoding UTF-8 -d classes Wrapper.java Solution.java
 * java -cp classes Wrapper
 * </pre>
 */
public final class Wrapper {
    public static void main(String[] arguments) throws Exception {
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
        int firstRequest = 3 + Integer.parseInt(words[0]);
        String[] storage = Arrays.copyOfRange(words, 3, firstRequest);
        String[] requests = Arrays.copyOfRange(words, firstRequest, words.length);

        Method solution = findSolution();
        solution.setAccessible(true);
        Object answer = solution.invoke(receiver(solution), storage, requests);
        // On a line of its own, whatever the solution has printed.
        System.out.println();
        System.out.println(answer);
    }

    /** Looks through the classes that were compiled into the same folder as this one. */
    private static Method findSolution() throws Exception {
        Path folder = Path.of(Wrapper.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Class<?>[] parameters = {String[].class, String[].class};
        Method found = null;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toArray(Path[]::new)) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                if (!name.endsWith(".class")) continue;
                name = name.substring(0, name.length() - ".class".length());
                for (Method method : Class.forName(name, false, Wrapper.class.getClassLoader()).getDeclaredMethods()) {
                    if (!method.getName().equals("solution") || !Arrays.equals(method.getParameterTypes(), parameters))
                        continue;
                    if (found != null)
                        throw new IllegalStateException("two solutions in " + folder + ": " + found + " and " + method);
                    found = method;
                }
            }
        }
        if (found == null) throw new IllegalStateException("no solution(String[], String[]) in " + folder);
        return found;
    }

    private static Object receiver(Method method) throws Exception {
        return Modifier.isStatic(method.getModifiers()) ? null : construct(method.getDeclaringClass());
    }

    private static Object construct(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
            inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(construct(type.getEnclosingClass())) : constructor.newInstance();
    }
}
