{{- /* The values that cut a sample of the table into equal shares, however skewed or sparse the column is. */ -}}
SELECT DISTINCT ON (share) value::text AS bound
FROM (
  SELECT {{ident .Column}} AS value, ntile({{.Shares}}) OVER (ORDER BY {{ident .Column}}) AS share
  FROM {{.Table}} TABLESAMPLE SYSTEM ({{.PagePercent}}) REPEATABLE (0)
  WHERE random() < {{.RowShare}} AND {{ident .Column}} IS NOT NULL
) sample
WHERE share > 1
ORDER BY share, value
