import java.io.*;
import java.sql.*;
import java.time.OffsetDateTime;
import java.util.*;

class JdbcDriver {
    public static void main(String[] none) throws IOException, SQLException {
        Map<String, String> env = System.getenv();
        String url = "jdbc:postgresql://%s:%s/%s".formatted(env.get("PGHOST"), env.get("PGPORT"),
                                                            env.get("PGDATABASE"));
        try (Connection connection = DriverManager.getConnection(url, env.get("PGUSER"), "")) {
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
            for (String line; (line = input.readLine()) != null;) {
                String[] words = line.split("\t", -1);
                String[] values = Arrays.copyOfRange(words, 1, words.length);
                System.out.println(String.join(" ", answer(connection, words[0], values)));
            }
        }
    }

    static List<String> answer(Connection connection, String request, String[] values)
        throws SQLException {
        Users users = new Users(connection);
        if (request.equals("keys"))
            return keys(connection, values);
        List<Users.User> found = request.equals("add")    ? users.add(ids(values))
                                 : request.equals("find") ? users.find(values[0])
                                 : request.equals("list") ? users.list(ids(values))
                                 : request.equals("page")
                                     ? users.page(ids(values)[0], 2)
                                     : users.since(OffsetDateTime.parse(values[0]));
        return found.stream()
            .map(u -> u.id() + ":" + u.friends().toString().replaceAll("[^0-9,]", ""))
            .toList();
    }

    static long[] ids(String[] texts) {
        return Arrays.stream(texts).mapToLong(Long::parseLong).toArray();
    }

    static List<String> keys(Connection connection, String[] values) throws SQLException {
        String columns = System.getenv("KEY_COLUMNS");
        String casts = columns.replaceAll("\\w+", "?::$0");
        PreparedStatement insert =
            connection.prepareStatement("INSERT INTO keys VALUES (" + casts + ")");
        PreparedStatement select = connection.prepareStatement("SELECT * FROM keys WHERE (" +
                                                               columns + ") = (" + casts + ")");
        for (int i = 0; i < values.length; i++) {
            insert.setString(i + 1, values[i]);
            select.setString(i + 1, values[i]);
        }
        insert.execute();
        List<String> found = new ArrayList<>();
        for (ResultSet row = select.executeQuery(); row.next();)
            for (int i = 0; i < values.length; i++)
                found.add(row.getString(i + 1));
        return found;
    }
}
