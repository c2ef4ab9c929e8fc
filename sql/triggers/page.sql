SELECT changeset, pg_catalog.concat_ws('_', changeset, n), position, at, role, login, actor, run,
       difflog.op(ro, rn), difflog.as_json(ro), difflog.as_json(rn), hidden, erased
FROM difflog.page($1, $2, CASE WHEN $3::text[] IS NOT NULL THEN difflog.spelled($1, $3, $4) END,
                  nullif($5::bigint, 0), $6, $7, nullif($8, ''), nullif($9, ''), $10, nullif($11, ''))
