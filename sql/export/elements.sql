-- For each of the types in $1, its category and the element type of an ordinary array, or zero.
SELECT t.typcategory::text,
       CASE WHEN t.typinput = 'pg_catalog.array_in'::regproc AND t.typdelim = ',' THEN t.typelem ELSE 0 END
FROM unnest($1::oid[]) WITH ORDINALITY wanted (oid, place) JOIN pg_catalog.pg_type t USING (oid)
ORDER BY place
