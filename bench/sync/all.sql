-- Writes all.csv, in which every row of address differs.
CREATE TEMP VIEW changed AS
SELECT code, name, kind, postcode, region, population + 1 AS population, area, lat, changed, active
FROM address ORDER BY hashtext(code);
\copy (TABLE changed) TO all.csv CSV HEADER
