-- A table's log: its images, and the view "table$log" that people read and that readers are granted.

CREATE OR REPLACE FUNCTION difflog.create_log(table_id integer) RETURNS void LANGUAGE plpgsql @path@ AS $$
DECLARE
    images text := format('difflog."images$%s"', table_id);
    named text := format('difflog."new$%s"', table_id);
BEGIN
    -- changeset has no foreign key: it would make SERIALIZABLE writers fail. Statistics would keep values after forget.
    -- Compressing images that fit a page would more than double what they cost their writer.
    EXECUTE format($ddl$
        CREATE TABLE %1$s (changeset bigint, n integer, key_hash integer, ro %4$s, rn %4$s, hidden text[], erased boolean)
            WITH (autovacuum_vacuum_scale_factor = 0.05, toast_tuple_target = 8160);
        ALTER TABLE %1$s REPLICA IDENTITY FULL, ALTER ro SET STATISTICS 0, ALTER rn SET STATISTICS 0;
        CREATE INDEX ON %1$s (changeset, n);
        CREATE INDEX ON %1$s (key_hash, changeset) WHERE n <= %5$s;

        CREATE VIEW %2$s WITH (security_barrier) AS
        SELECT difflog.old_image(l.ro, l.rn) AS ro, l.rn, l.hidden, l.erased IS TRUE AS erased,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id AS changeset, l.n, c.ended_at, c.shape
        FROM difflog.changeset c JOIN %1$s l ON l.changeset = c.id WHERE c.table_id = %3$s
        UNION ALL
        SELECT difflog.old_image(l.ro, l.rn), l.rn, l.hidden, false,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id, l.n, c.ended_at, c.shape
        FROM difflog.pending c, LATERAL (SELECT * FROM %1$s WHERE changeset = c.id OFFSET 0) l
        WHERE c.table_id = %3$s AND c.ro IS NULL AND c.rn IS NULL
        UNION ALL
        SELECT difflog.old_image(c.ro, c.rn), c.rn, c.hidden, false,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id, 1, c.ended_at, c.shape
        FROM difflog.pending c WHERE c.table_id = %3$s AND (c.ro IS NOT NULL OR c.rn IS NOT NULL);
    $ddl$, images, named, table_id, pg_typeof(difflog.old_image(NULL, NULL)), difflog.indexed_changes());
    PERFORM difflog.make_private('pg_class', images::regclass), difflog.make_private('pg_class', named::regclass);
    UPDATE difflog.tracked SET log = images::regclass, log_oid = images::regclass, view = named::regclass WHERE id = table_id;
END $$;

-- "kladr$log", or "billing.invoice$log" outside public. A name that is too long or is taken gets a hash.
CREATE OR REPLACE FUNCTION difflog.log_name(base text, table_id integer, is_taken boolean) RETURNS text LANGUAGE plpgsql STABLE @path@ AS $$
DECLARE
    longest CONSTANT integer := current_setting('max_identifier_length');
    suffix text := '$log';
BEGIN
    IF is_taken OR octet_length(base || suffix) > longest THEN
        suffix := '~' || left(encode(sha256(convert_to(concat(base, CASE WHEN is_taken THEN table_id END), 'UTF8')), 'hex'), 8) || suffix;
    END IF;
    WHILE octet_length(base || suffix) > longest LOOP
        base := left(base, -1);
    END LOOP;
    RETURN base || suffix;
END $$;

CREATE OR REPLACE FUNCTION difflog.log_base(relation regclass) RETURNS text LANGUAGE sql STABLE @path@ AS $$
    SELECT concat(nullif(nspname, 'public') || '.', relname) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = relation
$$;

-- Names the view after its table. The log of a table that was dropped or renamed gives the name up.
CREATE OR REPLACE FUNCTION difflog.name_log(table_id integer) RETURNS void LANGUAGE plpgsql @path@ AS $$
DECLARE
    base text := difflog.log_base(difflog.relation(table_id));
    wanted text := difflog.log_name(base, table_id, false);
    own regclass := (SELECT view FROM difflog.tracked WHERE id = table_id);
    holder difflog.tracked;
BEGIN
    SELECT * INTO holder FROM difflog.tracked WHERE view = to_regclass(format('difflog.%I', wanted)) AND id <> table_id;
    IF difflog.log_base(difflog.relation(holder.id)) = base THEN
        wanted := difflog.log_name(base, table_id, true);
    ELSIF holder.id IS NOT NULL THEN
        EXECUTE format('ALTER VIEW %s RENAME TO %I', holder.view, difflog.log_name(base, holder.id, true));
    END IF;
    IF own IS DISTINCT FROM to_regclass(format('difflog.%I', wanted)) THEN
        EXECUTE format('ALTER VIEW %s RENAME TO %I', own, wanted);
    END IF;
END $$;
