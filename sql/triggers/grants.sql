-- What a reader of any log needs. None of it holds a row's values, and all of it also takes USAGE on the schema.
GRANT SELECT ON difflog.version, difflog.tracked TO PUBLIC;
GRANT EXECUTE ON FUNCTION difflog.relation, difflog.faults, difflog.seen_shapes, difflog.horizon, difflog.later_partitions,
    difflog.page, difflog.log_bytes TO PUBLIC
