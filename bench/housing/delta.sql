-- Works out the changes beforehand, so that the UPDATE can be timed alone. Reads JSON Lines on stdin.
CREATE TEMP TABLE line (doc jsonb);
\copy line FROM pstdin
CREATE UNLOGGED TABLE delta AS
SELECT h.geo_code, h.local_id, doc->>'idbat' AS building_id
FROM housing h JOIN line ON (h.geo_code, h.local_id) = (doc->>'geocode', doc->>'idlocal') ORDER BY 1, 2;
ANALYZE delta;
