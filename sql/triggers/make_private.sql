SELECT difflog.make_private(tableoid, oid) FROM ({{template "objects"}}) objects WHERE oid <> ALL ($1::oid[])
