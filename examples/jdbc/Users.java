import java.sql.*;
import java.time.OffsetDateTime;
import java.util.*;

/** The driver sends a String as varchar, so each key is cast in the SQL. */
record Users(Connection connection) {
    record User(String id, List<String> friends) {}

    List<User> add(String[] friends) throws SQLException {
        return query("INSERT INTO users (friends) VALUES (?::user_id[]) RETURNING *",
                     (Object)friends);
    }

    /** A bad id finds nothing. */
    List<User> find(String text) throws SQLException {
        return query("SELECT * FROM users WHERE id = typeid_try(?)", text);
    }

    List<User> list(String[] ids) throws SQLException {
        return query("SELECT * FROM users WHERE id = ANY (?::typeid[]) ORDER BY id", (Object)ids);
    }

    List<User> page(String after, int size) throws SQLException {
        return query("SELECT * FROM users WHERE id > ?::typeid ORDER BY id LIMIT ?", after, size);
    }

    List<User> since(OffsetDateTime time) throws SQLException {
        return query("SELECT * FROM users WHERE id >= ?::timestamptz ORDER BY id", time);
    }

    List<User> query(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++)
                statement.setObject(i + 1, values[i]);
            List<User> found = new ArrayList<>();
            for (ResultSet row = statement.executeQuery(); row.next();) {
                Object[] friends = (Object[])row.getArray("friends").getArray();
                found.add(new User(row.getString("id"),
                                   Arrays.stream(friends).map(Object::toString).toList()));
            }
            return found;
        }
    }
}
