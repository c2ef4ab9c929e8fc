-- sync/expert.sql with the joins of invoices/expert.sql. Reads CSV on stdin.
BEGIN;
SET LOCAL temp_buffers = '1GB';
SET LOCAL work_mem = '1GB';
SET LOCAL jit = off;
CREATE TEMP TABLE line (reference uuid, carrier text, country char(2), postcode text, sent timestamptz, grams int) ON COMMIT DROP;
\copy line FROM pstdin CSV HEADER
ANALYZE line;
INSERT INTO carrier (name) SELECT DISTINCT carrier FROM line EXCEPT SELECT name FROM carrier;
ANALYZE carrier;
CREATE TEMP TABLE delta ON COMMIT DROP AS
SELECT s.id, l.* FROM shipment s FULL JOIN (
  SELECT reference, c.id AS carrier_id, p.id AS place_id, sent, grams
  FROM line JOIN carrier c ON c.name = carrier JOIN place p USING (country, postcode)
) l ON l.reference = s.reference
WHERE (s.reference, s.carrier_id, s.place_id, s.sent, s.grams) IS DISTINCT FROM (l.reference, l.carrier_id, l.place_id, l.sent, l.grams);
ANALYZE delta;
DELETE FROM shipment s USING delta d WHERE d.reference IS NULL AND s.id = d.id;
UPDATE shipment s SET (carrier_id, place_id, sent, grams) = (d.carrier_id, d.place_id, d.sent, d.grams)
FROM delta d WHERE s.id = d.id AND d.reference IS NOT NULL;
INSERT INTO shipment (reference, carrier_id, place_id, sent, grams)
SELECT reference, carrier_id, place_id, sent, grams FROM delta WHERE id IS NULL ORDER BY reference;
COMMIT;
