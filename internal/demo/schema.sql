CREATE TABLE street (code text PRIMARY KEY, name text NOT NULL, postcode text, houses int);

CREATE TABLE abbreviation (short text PRIMARY KEY, whole text NOT NULL);
INSERT INTO abbreviation VALUES ('st', 'street'), ('rd', 'road'), ('ave', 'avenue'), ('ln', 'lane'), ('sq', 'square');

CREATE TABLE street_search (code text PRIMARY KEY, name_norm text, keywords text[]);
