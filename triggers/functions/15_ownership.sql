-- Gives a new object to the schema's owner, and takes back what ALTER DEFAULT PRIVILEGES handed out. Functions that
-- run with their caller's rights stay open to all.
CREATE OR REPLACE FUNCTION difflog.make_private(catalog regclass, object oid) RETURNS void
LANGUAGE plpgsql @path@ AS $$
DECLARE
    owner regrole := (SELECT nspowner FROM pg_namespace WHERE nspname = 'difflog');
    kind text := CASE catalog WHEN 'pg_class'::regclass THEN 'TABLE' WHEN 'pg_proc'::regclass THEN 'ROUTINE' ELSE 'SCHEMA' END;
    name text := (pg_identify_object(catalog, object, 0)).identity;
    grantees text;
BEGIN
    -- A table's own sequence follows the table.
    IF NOT EXISTS (SELECT FROM pg_depend WHERE classid = catalog AND objid = object AND deptype IN ('a', 'i')) THEN
        EXECUTE format('ALTER %s %s OWNER TO %s', kind, name, owner);
    END IF;
    SELECT string_agg(DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', ') INTO grantees
    FROM (SELECT relacl, relowner FROM pg_class WHERE tableoid = catalog AND oid = object
          UNION ALL
          SELECT coalesce(proacl, acldefault('f', proowner)), proowner FROM pg_proc WHERE tableoid = catalog AND oid = object AND prosecdef
          UNION ALL
          SELECT nspacl, nspowner FROM pg_namespace WHERE tableoid = catalog AND oid = object) held (acl, holder),
         aclexplode(acl)
    WHERE grantee <> holder;
    IF grantees IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON %s %s FROM %s', kind, name, grantees);
    END IF;
END $$;
