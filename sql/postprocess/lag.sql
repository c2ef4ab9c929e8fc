{{- /* How many changes the consumer c has yet to handle, and the time of the oldest. */}}
{{- define "lag"}}
    SELECT coalesce(sum(e.changes - e.truncated::integer) FILTER (WHERE e.position IS DISTINCT FROM split.position OR e.position IS NULL), 0)
               + coalesce(min(split.changes), 0) AS changes,
           min(e.at) AS oldest
    FROM (SELECT min(position) AS position, sum(changes) AS changes FROM difflog.consumer_part WHERE consumer_id = c.id) split,
         (SELECT position, changes, truncated, at, origin FROM difflog.changeset WHERE table_id = c.table_id AND position > c.position
          UNION ALL
          SELECT position, changes, truncated, at, origin FROM difflog.pending WHERE table_id = c.table_id) e
    WHERE e.origin IS DISTINCT FROM c.origin
{{- end}}
SELECT lag.changes::bigint FROM difflog.consumer c, LATERAL ({{template "lag"}}) lag WHERE c.name = $1
