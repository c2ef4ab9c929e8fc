SELECT (SELECT count(*) FROM {{.Chunks}}), count(*), bool_or(_wave$ > 0) IS TRUE FROM {{.Delta}} _d
