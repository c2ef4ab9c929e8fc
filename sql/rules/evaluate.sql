(SELECT {{.SQL}} AS _value
 FROM (SELECT {{range $i, $_ := .Scope}}{{comma $i}}{{.Expr}} AS {{ident .Name}}{{end}}) {{ident .Table}})
