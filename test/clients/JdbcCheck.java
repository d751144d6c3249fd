import java.sql.*;
import java.util.*;

class JdbcCheck {
    public static void main(String[] arguments) throws SQLException {
        Map<String, String> env = System.getenv();
        String url = "jdbc:postgresql://%s:%s/%s".formatted(env.get("PGHOST"), env.get("PGPORT"),
                                                            env.get("PGDATABASE"));
        try (Connection connection = DriverManager.getConnection(url, env.get("PGUSER"), "")) {
            // After five runs the driver prepares a statement and changes to binary transfer.
            for (int i = 0; i < 7; i++) {
                checkNative(new Shop(connection));
                checkPlain(new Shop(connection));
            }
        }
    }

    static void checkNative(Shop shop) throws SQLException {
        Shop.Order first = shop.addOrder(), second = shop.addOrder();
        assert first.id().length() == 13 && first.ref().length() == 22;
        assert shop.findOrder(first.id().toLowerCase()).equals(List.of(first));
        assert shop.findOrders(new String[] {second.id(), first.id()})
            .equals(List.of(first, second));
        assert shop.orders("""
            WITH item AS (INSERT INTO items (order_id) VALUES (?) RETURNING *)
            SELECT o.* FROM orders o JOIN item ON order_id = o.id""", second.id()).equals(List.of(second));
        assert shop.findOrder("nope").isEmpty();
        try {
            shop.findOrders(new String[] {"nope"});
            assert false;
        } catch (SQLException error) {
            assert error.getSQLState().equals("22P02");
        }
        assert shop.orders("SELECT ?::bigint::tsid, ''", 32).get(0).id().equals("0000000000010");
    }

    static void checkPlain(Shop shop) throws SQLException {
        Shop.Post first = shop.addPost(), second = shop.addPost();
        assert first.id() < second.id() && first.ref().version() == 4;
        assert first.idText().length() == 13 && first.refText().length() == 22;
        assert shop.findPost(first.idText()).equals(List.of(first));
        assert shop.findPosts(new long[] {second.id(), first.id()}).equals(List.of(first, second));
        String join =
            "WITH c AS (INSERT INTO comments (post_id) VALUES (?) RETURNING post_id) SELECT ";
        assert shop.posts(join + Shop.POST + " FROM posts JOIN c ON post_id = id", second.id())
            .equals(List.of(second));
        assert shop.findPost("nope").isEmpty();
    }
}
