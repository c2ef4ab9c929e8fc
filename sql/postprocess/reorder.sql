UPDATE pg_temp.difflog_batch b SET i = m.new FROM unnest($1::bigint[], $2::bigint[]) m (old, new) WHERE b.i = m.old
