-- A table of every common type: some usual rows, the extremes, and NULLs.
CREATE TYPE mood AS ENUM ('sad', 'so-so', 'glad');
CREATE TYPE pair AS (a int, b text);
CREATE DOMAIN price AS numeric(8,2) CHECK (VALUE >= 0);
CREATE TABLE kinds (
  id int PRIMARY KEY, flag bool, small int2, big int8, single float4, double float8,
  narrow numeric(9,2), medium numeric(18,4), wide numeric(38,10), huge numeric(50,5), free numeric, cost price,
  words text, short varchar(12), padded char(5), feeling mood, key uuid, bytes bytea,
  day date, clock time, local timestamp, instant timestamptz, span interval, zoned timetz,
  plain json, packed jsonb, address inet, bits varbit, stretch int4range, spot point, both_ pair,
  numbers int[], tags text[], amounts numeric(6,2)[], moods mood[], instants timestamptz[], keys uuid[], documents jsonb[],
  "Odd, ""name""" text
);

INSERT INTO kinds
SELECT i, i % 3 = 0, i - 150, hashint4(i)::int8 * 1000003, hashint4(i) / 7.0, hashint4(i) / 7e5,
       hashint4(i) % 1000000 / 100.0, hashint4(i) / 10000.0, hashint4(i)::numeric * hashint4(-i) / 1000, hashint4(i) / 100.0,
       round(hashint4(i) / 1000.0, i % 6), i * 1.5,
       (ARRAY['', ' ', 'a,b', 'say "hi"', E'two\nlines', E'cr\r\nlf', E'tab\t\\', 'Верхняя 😀', '=1+1', '@x', '007', 'NULL', '\.',
              E'\x01\x1f', '_x0041_', '<&>', ' lead', '1.234', '2026-01-02'])[1 + i % 19],
       left(md5(i::text), i % 13), left('é' || i, i % 6), (enum_range(NULL::mood))[1 + i % 3], md5(i::text)::uuid,
       decode(left(md5(i::text), i % 9 * 2), 'hex'),
       date '2000-01-01' + hashint4(i) % 30000, time '00:00' + i * interval '287.123457 s',
       timestamp '2000-01-01' + hashint4(i) * interval '1 s' + i % 2 * interval '0.000001 s',
       timestamptz '2000-01-01Z' + hashint4(i) * interval '1.000001 s', i * interval '1 mon -2 days 3.5 s', '10:00+05:30',
       (ARRAY['{"b": 1,  "a":[ ]}', '"text"', '1.50', '[1, null]', 'true', '"12"'])[1 + i % 6]::json,
       (ARRAY['{"b": 1.0, "a": "é\n"}', '"text"', '12345678901234567890123', '[]', 'false', '"{}"'])[1 + i % 6]::jsonb,
       (ARRAY['10.0.0.1', '10.0.0.0/8', '::1'])[1 + i % 3]::inet, i::bit(9), int4range(i, i + i % 3), point(i, 0.1), (i, 'a b')::pair,
       (ARRAY[i, NULL, -i])[:i % 4], (ARRAY['a b', '', NULL, 'NULL', '"\,{'])[:i % 6], ARRAY[i / 100.0, -1], '{glad,NULL}',
       ARRAY[timestamptz '2026-01-01Z' + i * interval '1.5 s'], ARRAY[md5(i::text)::uuid, NULL], ARRAY['{"a": [1]}', '"b"']::jsonb[], 'x'
FROM generate_series(1, 300) i;

INSERT INTO kinds (id, small, big, single, double, narrow, medium, wide, huge, free, day, clock, local, instant) VALUES
  (-1, -32768, -9223372036854775808, '-Infinity', '-0', -9999999.99, -99999999999999.9999,
   -9999999999999999999999999999.9999999999, 1e44, 'NaN', '0044-03-15 BC', '00:00', '0001-01-01', '1899-12-31 23:59:59.999999Z'),
  (-2, 32767, 9223372036854775807, 'NaN', 'Infinity', 9999999.99, 99999999999999.9999,
   9999999999999999999999999999.9999999999, 'NaN', 1e-40, '12345-06-07', '23:59:59.999999', '9999-12-31 23:59:59', '2300-01-01Z'),
  (-3, 0, 1000000000000001, 3.4028235e38, 5e-324, 0, 0.0001, -0.0000000001, 0, 0.000, '1900-02-28', '12:00', '1900-03-01', 'epoch'),
  (-4, 1, 999999999999999, 1e-10, 0.30000000000000004, 10000, -10000, 18446744073709551616, 1, 1e20, '1900-03-01', NULL, NULL, NULL);
INSERT INTO kinds (id) VALUES (0);
