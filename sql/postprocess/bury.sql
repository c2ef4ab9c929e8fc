-- Keeps the changes at the places in $1 as dead letters, with the errors in $2. A replayed letter keeps its id.
WITH present AS (
    SELECT shape, description FROM difflog.seen_shapes({{.TableID}}) WHERE is_present
), recorded AS (
    -- The images have today's columns, which no write may have had yet.
    INSERT INTO difflog.shape (table_id, id, first_at, description)
    SELECT {{.TableID}}, shape, clock_timestamp(), description FROM present
    ON CONFLICT DO NOTHING
), numbered AS (
    SELECT r.i, r.error, coalesce(b.letter, nextval(pg_get_serial_sequence('difflog.dead_letter', 'id'))) AS id
    FROM unnest($1::bigint[], $2::text[]) r (i, error)
    JOIN pg_temp.difflog_batch b ON b.i = r.i
    ORDER BY r.i
), buried AS (
    UPDATE pg_temp.difflog_batch b SET letter = n.id FROM numbered n WHERE b.i = n.i RETURNING b.*, n.error
)
INSERT INTO difflog.dead_letter (id, consumer_id, table_id, changeset, ordinal, shape, ro, rn, hidden, at, role, actor, run, error, attempts)
SELECT letter, {{.ID}}, {{.TableID}}, changeset, ordinal, (SELECT shape FROM present), ro, rn, hidden, at, role,
       actor, run, error, coalesce(attempts, 0) + 1
FROM buried
