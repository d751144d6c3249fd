import java.sql.*;
import java.time.OffsetDateTime;
import java.util.*;

record Users(Connection connection) {
    record User(long id, List<Long> friends) {}

    List<User> add(long[] friends) throws SQLException {
        return query("INSERT INTO users (friends) VALUES (?) RETURNING *", friends);
    }

    /** A bad id finds nothing. */
    List<User> find(String text) throws SQLException {
        try {
            return query("SELECT * FROM users WHERE id = ?", Long.parseLong(text));
        } catch (NumberFormatException notAnId) {
            return List.of();
        }
    }

    List<User> list(long[] ids) throws SQLException {
        return query("SELECT * FROM users WHERE id = ANY (?) ORDER BY id", ids);
    }

    List<User> page(long after, int size) throws SQLException {
        return query("SELECT * FROM users WHERE id > ? ORDER BY id LIMIT ?", after, size);
    }

    List<User> since(OffsetDateTime time) throws SQLException {
        return query("SELECT * FROM users WHERE id >= tsid_min(?) ORDER BY id", time);
    }

    List<User> query(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++)
                statement.setObject(i + 1, values[i]);
            List<User> found = new ArrayList<>();
            for (ResultSet row = statement.executeQuery(); row.next();) {
                Long[] friends = (Long[])row.getArray("friends").getArray();
                found.add(new User(row.getLong("id"), List.of(friends)));
            }
            return found;
        }
    }
}
