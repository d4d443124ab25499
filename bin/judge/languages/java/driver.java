// Stands in for LeetCode. Arguments: find, or else 51 or 52 and then each n.
// Each class is imported by its name, so that none of the solution's can hide it.
import java.io.File;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

class LeetCodeDriver {
    static class Candidate {
        Class<?> owner;
        Method method;

        boolean isPrivate() {
            return Modifier.isPrivate(method.getModifiers());
        }
    }

    /** All that was compiled from the file, with Solution first. */
    static List<Class<?>> classes() throws Exception {
        List<String> names = new ArrayList<>();
        for (String file : new File(System.getProperty("java.class.path")).list())
            if (file.endsWith(".class")) names.add(file.substring(0, file.lastIndexOf('.')));
        names.sort(Comparator.comparing(name -> name.equals("Solution") ? "" : name));
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names)
            classes.add(Class.forName(name, false, LeetCodeDriver.class.getClassLoader()));
        return classes;
    }

    static boolean fits(Method method, String problem) {
        List<Class<?>> numbers = Arrays.asList(int.class, long.class, Integer.class, Long.class);
        Class<?> result = method.getReturnType();
        boolean answers = problem.equals("51")
            ? method.getName().equals("solveNQueens") && (Iterable.class.isAssignableFrom(result) || result == String[][].class)
            : method.getName().equals("totalNQueens") && numbers.contains(result);
        return answers && method.getParameterCount() == 1
            && numbers.subList(0, 3).contains(method.getParameterTypes()[0])
            && !method.isBridge() && !Modifier.isAbstract(method.getModifiers());
    }

    /** What can be called with n alone, or null. A private method is the last resort. */
    static Candidate find(String problem) throws Exception {
        Candidate found = null;
        for (Class<?> owner : classes()) {
            List<Method> methods = new ArrayList<>(Arrays.asList(owner.getDeclaredMethods()));
            methods.addAll(Arrays.asList(owner.getMethods()));
            for (Method method : methods) {
                if (!fits(method, problem)) continue;
                if (!Modifier.isStatic(method.getModifiers()) && constructor(owner) == null) continue;
                Candidate candidate = new Candidate();
                candidate.owner = owner;
                candidate.method = method;
                if (!candidate.isPrivate()) return candidate;
                if (found == null) found = candidate;
            }
        }
        return found;
    }

    /** The one that takes nothing but an inner class's outer object, or null. */
    static Constructor<?> constructor(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) return null;
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (isInner && constructor(type.getEnclosingClass()) == null) return null;
        for (Constructor<?> constructor : type.getDeclaredConstructors())
            if (constructor.getParameterCount() == (isInner ? 1 : 0)) return constructor;
        return null;
    }

    static Object create(Class<?> type) throws Exception {
        Constructor<?> constructor = constructor(type);
        constructor.setAccessible(true);
        if (constructor.getParameterCount() == 0) return constructor.newInstance();
        return constructor.newInstance(create(type.getEnclosingClass()));
    }

    static String json(Object value) {
        if (value instanceof Object[]) return json(Arrays.asList((Object[]) value));
        if (value instanceof String) return '"' + ((String) value).replace("\n", "\\n") + '"';
        if (!(value instanceof Iterable)) return String.valueOf(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (Object item : (Iterable<?>) value) items.add(json(item));
        return items.toString();
    }

    static void describe(String problem, PrintWriter answers) throws Exception {
        Candidate found = find(problem);
        if (found == null) return;
        String owner = found.owner.getName().replace('$', '.');
        answers.println(problem + "\t" + owner + "\t0\t" + (found.isPrivate() ? "private" : "public"));
    }

    static void answer(String[] args, PrintWriter answers) throws Exception {
        Candidate candidate = find(args[0]);
        candidate.method.setAccessible(true);
        for (int at = 1; at < args.length; at++) {
            Object solution = Modifier.isStatic(candidate.method.getModifiers()) ? null : create(candidate.owner);
            answers.println(json(candidate.method.invoke(solution, Integer.parseInt(args[at]))));
        }
    }

    /** Cuts the trace after the last line of the solution's own. */
    static Throwable withoutDriver(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int end = frames.length;
        while (end > 0 && !"judged_solution.java".equals(frames[end - 1].getFileName())) end--;
        error.setStackTrace(Arrays.copyOf(frames, end));
        if (error.getCause() != null) withoutDriver(error.getCause());
        return error;
    }

    public static void main(String[] args) {
        try (PrintWriter answers = new PrintWriter("judge-answers", "UTF-8")) {
            if (args[0].equals("find")) {
                describe("51", answers);
                describe("52", answers);
            } else {
                answer(args, answers);
            }
        } catch (Throwable error) {
            withoutDriver(error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
            System.exit(1);
        }
    }
}
