CREATE TABLE industry (name text PRIMARY KEY, sector text NOT NULL);
CREATE TABLE issuer (code text PRIMARY KEY, industry text REFERENCES industry);
CREATE TABLE holding (
    id          integer PRIMARY KEY,
    feed        integer NOT NULL,
    issuer_code text NOT NULL,
    quantity    integer NOT NULL,
    price       numeric(9,2) NOT NULL,
    industry    text,
    sector      text,
    exposure    numeric(14,2)
);
INSERT INTO industry VALUES ('Banks', 'Financials'), ('Railways', 'Industrials');
INSERT INTO issuer VALUES ('ALD', 'Banks'), ('BIR', 'Railways');
INSERT INTO holding VALUES
    (1, 7, 'ALD', 100, 12.50, NULL),
    (2, 7, 'BIR', 40, 3.10, NULL),
    (3, 7, 'NEW', 5, 80.00, 'Banks'),
    (4, 8, 'ALD', 1, 12.50, NULL);
