ALTER TABLE keys ALTER order_id TYPE order_id;
