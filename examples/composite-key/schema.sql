CREATE TABLE stock (
    id         serial PRIMARY KEY,
    warehouse  text NOT NULL,
    sku        text NOT NULL,
    shelf      text,
    quantity   integer NOT NULL CHECK (quantity >= 0),
    counted_on date,
    UNIQUE (warehouse, sku)
);
INSERT INTO stock (warehouse, sku, shelf, quantity) VALUES
    ('north', 'K-1', 'A1', 10), ('north', 'L-2', 'A2', 4), ('south', 'K-1', 'C7', 25);
