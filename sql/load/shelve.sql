{{- /* Updates go by partition and place, and inserts, which have neither, by key. */ -}}
CREATE {{if not .Durable}}UNLOGGED {{end}}TABLE {{.Rows}} AS
SELECT ((row_number() OVER (ORDER BY {{if .Chained}}_wave$, {{end}}_heap$, _at$, {{range .Plan.Key}}{{.Alias}}, {{end}}_line$) - 1) / {{.Load.CommitEvery}})::int AS _chunk$, *
FROM {{.Delta}} WHERE _op$ IN ('i', 'u');
CREATE INDEX ON {{.Rows}} USING brin (_chunk$) WITH (pages_per_range = 8);
CREATE {{if not .Durable}}UNLOGGED {{end}}TABLE {{.Chunks}} (number int PRIMARY KEY);
INSERT INTO {{.Chunks}} SELECT generate_series(0, {{.Count}} - 1)
