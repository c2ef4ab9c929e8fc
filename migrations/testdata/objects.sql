-- Each object that pgdifflog made, but for those of the dropped table, whose log is the seventh.
WITH own AS (SELECT oid FROM pg_namespace WHERE nspname LIKE 'difflog%'),
object (line) AS (
    SELECT concat_ws(' ', oid::regclass, relkind, relreplident, reloptions, ARRAY(SELECT unnest(relacl)::text ORDER BY 1), CASE WHEN relkind = 'v' THEN pg_get_viewdef(oid) END,
                     CASE WHEN relkind = 'i' THEN pg_get_indexdef(oid) END)
    FROM pg_class WHERE relnamespace IN (TABLE own)
    UNION ALL
    SELECT concat_ws(' ', attrelid::regclass, attname, format_type(atttypid, atttypmod), attnotnull, attidentity, attstattarget, pg_get_expr(adbin, adrelid))
    FROM pg_attribute JOIN pg_class c ON c.oid = attrelid LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
    WHERE relnamespace IN (TABLE own) AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT concat_ws(' ', conrelid::regclass, pg_get_constraintdef(oid)) FROM pg_constraint WHERE connamespace IN (TABLE own)
    UNION ALL
    SELECT concat_ws(' ', oid::regprocedure, pg_get_function_result(oid), provolatile, prosecdef, proconfig, ARRAY(SELECT unnest(proacl)::text ORDER BY 1))
    FROM pg_proc WHERE pronamespace IN (TABLE own)
    UNION ALL
    SELECT concat_ws(' ', oid::regoperator, oprcode) FROM pg_operator WHERE oprnamespace IN (TABLE own)
    UNION ALL
    SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger WHERE tgname LIKE 'difflog%'
)
SELECT line FROM object WHERE line !~ '(\$7|scrap\$log)' ORDER BY 1
