INSERT INTO difflog.consumer (id, name, table_id, kind, definition, origin, position, backfill_started)
OVERRIDING SYSTEM VALUE
SELECT id, $1::text, $2, $3::text, $4, $1::text || ' #' || id, difflog.seal(), CASE WHEN $3::text = 'derive' THEN clock_timestamp() END
FROM nextval(pg_get_serial_sequence('difflog.consumer', 'id')) id
RETURNING id
