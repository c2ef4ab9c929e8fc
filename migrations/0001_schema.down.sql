DO $$
DECLARE
    brought_hstore boolean := (SELECT v.brought_hstore FROM difflog.version v);
    dependants text;
    id integer;
BEGIN
    FOR id IN SELECT c.id FROM difflog.consumer c LOOP
        EXECUTE format('DROP SCHEMA IF EXISTS %I CASCADE', 'difflog_consumer_' || id);
    END LOOP;

    -- CASCADE must take our triggers with it, and nothing of the user's.
    SELECT string_agg(DISTINCT pg_describe_object(owner.classid, owner.objid, 0), ', ') INTO dependants
    FROM pg_depend d
    LEFT JOIN pg_rewrite rule ON d.classid = 'pg_rewrite'::regclass AND rule.oid = d.objid
    CROSS JOIN LATERAL (SELECT CASE WHEN rule.oid IS NULL THEN d.classid ELSE 'pg_class'::regclass END AS classid,
                               coalesce(rule.ev_class, d.objid) AS objid) owner
    WHERE d.deptype = 'n'
      AND (pg_identify_object(d.refclassid, d.refobjid, 0)).schema = 'difflog'
      AND (pg_identify_object(owner.classid, owner.objid, 0)).schema NOT IN ('difflog', 'difflog_staging')
      -- A consumer's empty batch, in a session that a pooler keeps.
      AND NOT EXISTS (SELECT FROM pg_class c WHERE owner.classid = 'pg_class'::regclass AND c.oid = owner.objid
                                               AND c.relpersistence = 't' AND c.relname = 'difflog_batch');
    IF dependants IS NOT NULL THEN
        RAISE dependent_objects_still_exist USING MESSAGE = 'the difflog schema is used by ' || dependants,
            HINT = 'Drop those first.';
    END IF;

    DROP SCHEMA difflog, difflog_staging CASCADE;
    IF brought_hstore THEN
        BEGIN
            DROP EXTENSION IF EXISTS hstore;
        EXCEPTION WHEN dependent_objects_still_exist OR insufficient_privilege THEN
            NULL; -- it has become someone else's too
        END;
    END IF;
END $$;
