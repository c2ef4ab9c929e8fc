CREATE TYPE mood AS ENUM ('sad', 'glad');
CREATE TABLE client (id int PRIMARY KEY, name text, mood mood, pin text);
CREATE TABLE reading (id int PRIMARY KEY, level numeric) PARTITION BY RANGE (id);
CREATE TABLE reading_low PARTITION OF reading FOR VALUES FROM (0) TO (10);
CREATE TABLE reading_high PARTITION OF reading FOR VALUES FROM (10) TO (20);
CREATE TABLE scrap (id int PRIMARY KEY);
CREATE TABLE item (id int PRIMARY KEY, a int, b int);
INSERT INTO item SELECT generate_series(1, 1010);
CREATE TABLE price (code text PRIMARY KEY, amount int);
CREATE TABLE price_label (code text PRIMARY KEY, label text);
CREATE TABLE town (id int PRIMARY KEY);
INSERT INTO town SELECT generate_series(1, 5);
CREATE TABLE delivery (id int PRIMARY KEY);
CREATE TABLE stock (id int PRIMARY KEY);
CREATE TABLE tick (id int PRIMARY KEY);

-- What handlers were given, and moments to travel back to.
CREATE TABLE seen (n serial, consumer text, change text);
CREATE TABLE moment (name text, at timestamptz DEFAULT clock_timestamp());

-- While a gate is shut, whatever must pass it fails with its SQLSTATE.
CREATE TABLE shut (gate text, sqlstate text);
INSERT INTO shut VALUES ('items', '42501'), ('towns', '42501'), ('stock', '42501'), ('picky', '23514'), ('flaky', '40001');
CREATE FUNCTION pass(gate text, must boolean) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    code text := (SELECT s.sqlstate FROM public.shut s WHERE s.gate = $1 AND must);
BEGIN
    IF code IS NOT NULL THEN
        RAISE USING ERRCODE = code, MESSAGE = format('gate %s is shut', gate);
    END IF;
    RETURN true;
END $$;
CREATE FUNCTION check_stock() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM public.pass('stock', NEW.id > 2);
    RETURN NULL;
END $$;
CREATE TRIGGER gate AFTER INSERT ON stock FOR EACH ROW EXECUTE FUNCTION check_stock();
