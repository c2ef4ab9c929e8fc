-- Writes v1.csv and v2.csv (0.2% deleted, 0.6% updated, 0.2% new). Places exist; carriers and shipments do not yet.
CREATE TABLE carrier (id smallint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text NOT NULL UNIQUE);
CREATE TABLE place (id int PRIMARY KEY, country char(2), postcode text, zone text, UNIQUE (country, postcode));
CREATE TABLE shipment (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, reference uuid NOT NULL UNIQUE, carrier_id smallint REFERENCES carrier,
  place_id int REFERENCES place, sent timestamptz, grams int, zone text
);
INSERT INTO place
SELECT i, (ARRAY['NO', 'DE', 'FR', 'PL'])[1 + i % 4], lpad((i / 4)::text, 5, '0'), 'zone ' || i % 9 FROM generate_series(0, :rows / 5) i;

CREATE TEMP TABLE image AS
SELECT i, abs(hashint4(i) % 1000) AS lot, md5(i::text)::uuid AS reference, 'Carrier ' || abs(hashint4(i + 1) % 40) AS carrier,
       country, postcode, timestamptz '2026-01-01 00:00+00' + i * interval '17 s' AS sent, abs(hashint4(i + 2) % 30000) AS grams
FROM generate_series(1, (:rows * 1.002)::int) i JOIN place ON id = abs(hashint4(-i) % (:rows / 5));

CREATE TEMP VIEW v1 AS SELECT reference, carrier, country, postcode, sent, grams FROM image WHERE i <= :rows ORDER BY i;
CREATE TEMP VIEW v2 AS
SELECT reference, carrier, country, postcode, sent, grams + (lot < 8)::int AS grams FROM image WHERE lot >= 2 OR i > :rows ORDER BY i;
\copy (TABLE v1) TO v1.csv CSV HEADER
\copy (TABLE v2) TO v2.csv CSV HEADER
VACUUM ANALYZE;
