CREATE TABLE client (client_id serial PRIMARY KEY, inn text NOT NULL UNIQUE, name text);
CREATE TABLE invoice (
    invoice_id serial PRIMARY KEY,
    client_id  integer NOT NULL REFERENCES client,
    number     text NOT NULL,
    dt         date NOT NULL,
    sum        numeric(12,2) NOT NULL,
    UNIQUE (client_id, number)
);
