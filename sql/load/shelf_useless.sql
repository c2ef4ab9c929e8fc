SELECT {{if .Durable}}NOT EXISTS (SELECT FROM {{.Rows}} WHERE _chunk$ NOT IN (TABLE {{.Chunks}})){{else}}true{{end}}
