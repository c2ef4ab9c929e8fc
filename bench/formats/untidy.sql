-- Writes the table image as a Russian spreadsheet would: semicolons, decimal commas, the day first, windows-1251.
CREATE TEMP VIEW untidy AS
SELECT code, name, kind, postcode, region, population, replace(area::text, '.', ',') AS area,
       replace(lat::text, '.', ',') AS lat, to_char(changed, 'DD.MM.YYYY') AS changed, active
FROM image;
\copy (TABLE untidy) TO untidy.csv (FORMAT csv, HEADER, DELIMITER ';', ENCODING 'WIN1251')
