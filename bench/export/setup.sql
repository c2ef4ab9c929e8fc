-- Orders, with a customer for every ten and a product for every hundred.
DROP TABLE IF EXISTS orders, customer, product;
CREATE TABLE customer (id int PRIMARY KEY, name text NOT NULL, country text NOT NULL);
CREATE TABLE product (id int PRIMARY KEY, title text NOT NULL, price numeric(10,2) NOT NULL);
CREATE TABLE orders (
  id bigint PRIMARY KEY, reference uuid NOT NULL, customer_id int NOT NULL, product_id int NOT NULL,
  quantity int NOT NULL, total numeric(14,2) NOT NULL, placed timestamptz NOT NULL, shipped date
);

INSERT INTO customer
SELECT i, initcap(substr(md5(i::text), 1, 8 + i % 12)), (ARRAY['NO', 'DE', 'FR', 'US', 'JP'])[1 + i % 5]
FROM generate_series(0, :rows / 10) i;
INSERT INTO product
SELECT i, 'Item ' || substr(md5((-i)::text), 1, 10), abs(hashint4(i) % 100000) / 100.0
FROM generate_series(0, :rows / 100) i;
INSERT INTO orders
SELECT i, md5(i::text)::uuid, abs(hashint4(i) % (:rows / 10)), abs(hashint4(i + 1) % (:rows / 100)),
       1 + abs(hashint4(i + 2) % 20), abs(hashint4(i + 3) % 10000000) / 100.0,
       timestamptz '2020-01-01 00:00+00' + i * interval '13.7 s',
       CASE WHEN i % 11 > 0 THEN date '2020-01-03' + i / 6000 END
FROM generate_series(1, :rows) i;
VACUUM ANALYZE orders, customer, product;
