\set region random(1, 89)
UPDATE address SET population = population + 1 WHERE code = (SELECT code FROM address WHERE region = :region LIMIT 1);
