CREATE SCHEMA IF NOT EXISTS {{ident .Schema}};
GRANT USAGE ON SCHEMA {{ident .Schema}} TO PUBLIC;

-- OFFSET keeps a row from being built once for each column that a handler reads.
CREATE VIEW {{ident .Schema}}.changes AS
SELECT {{template "changes" .Table}}
FROM difflog.batch() b
ORDER BY b.i
OFFSET 0;

-- It shows only the batch of the session that reads it, and only to those who may call difflog.batch.
GRANT SELECT ON {{ident .Schema}}.changes TO PUBLIC
