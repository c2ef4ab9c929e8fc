{{- /*
Row ties the expression to its line, or Postgres would compute one such as gen_random_uuid() once for all. A lateral
join need only name it. A lazy subquery must use it.
*/ -}}
(SELECT {{.SQL}} AS _value
 FROM (SELECT {{.Row}} AS _row${{range .Scope}}, {{.Expr}} AS {{ident .Name}}{{end}}) {{ident .Table}}
 {{- if .Lazy}} WHERE num_nulls(_row$) >= 0{{end}})
