-- What the handlers write, beside sync/setup.sql's address.
CREATE TABLE address_event (op text, code text, old_name text, new_name text);
CREATE TABLE address_search (code text PRIMARY KEY, name_norm text, keywords text[]);
CREATE TABLE abbreviation (short text PRIMARY KEY, long text);
INSERT INTO abbreviation VALUES ('st', 'street'), ('ул', 'улица');
CREATE TABLE delay (seconds float8);
