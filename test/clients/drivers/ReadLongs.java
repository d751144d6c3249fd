import java.sql.*;

// Prints each id of the table t as getLong reads it, or the error's SQLSTATE.
class ReadLongs {
    public static void main(String[] url) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url[0], "postgres", "")) {
            ResultSet row = connection.createStatement().executeQuery("TABLE t ORDER BY id");
            while (row.next())
                try {
                    System.out.println(row.getLong(1));
                } catch (SQLException error) {
                    System.out.println("!" + error.getSQLState());
                }
        }
    }
}
