CREATE TABLE town (code char(3) PRIMARY KEY, name text NOT NULL);
CREATE TABLE street (code char(6) PRIMARY KEY, town char(3) NOT NULL REFERENCES town, name text NOT NULL, post_code text);

-- Last week's image.
INSERT INTO town VALUES ('001', 'Alderby'), ('002', 'Birchford');
INSERT INTO street VALUES
    ('001001', '001', 'Mill Lane', '01100'),
    ('001002', '001', 'Station Road', '01100'),
    ('001003', '001', 'Gas Street', '01101'),
    ('002001', '002', 'Bridge Street', '02200');
