CREATE TABLE product (
    sku        text PRIMARY KEY,
    title      text NOT NULL,
    price      numeric(9,2),
    tags       text[],
    status     text NOT NULL,
    updated_at timestamptz
);
INSERT INTO product VALUES
    ('K-1', 'Kettle', 24.00, '{kitchen}', 'listed'),
    ('L-2', 'Lamp', 18.50, '{light}', 'listed');
