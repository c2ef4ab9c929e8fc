-- The names and the values have the letters é, É and ü, which each setting respells in an alphabet that it has.
CREATE SCHEMA dépot;
CREATE TYPE dépot.état AS ENUM ('prét', 'épuisé');

-- Each type here is printed or read by a setting that another client of a pooler may have changed.
CREATE TABLE dépot.thé (
    clé text PRIMARY KEY, libellé text, état dépot.état, jour date, durée interval, poids float8, sceau bytea, mots text[]
);
CREATE TABLE dépot.thé_index (clé text PRIMARY KEY, épuré text, mots text[]);
CREATE TABLE dépot.événement (op text, clé text, libellé text CHECK (libellé <> 'refusé'), changed text[]);

CREATE TABLE société (id serial PRIMARY KEY, siré text NOT NULL UNIQUE, désignation text);
CREATE TABLE relevé (numéro text PRIMARY KEY, société_id int NOT NULL REFERENCES société, somme numeric(9,2), état text);

CREATE TABLE mesüre (id int PRIMARY KEY, libellé text);

CREATE TABLE tick (n int);
CREATE TABLE écho (n int);
