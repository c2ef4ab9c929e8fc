{{- /*
Leaves the planner only nested loops over an index, which keep the order of their outer side, or undoes that. It is a
statement, and also a condition: a write undoes it once it is planned, so that its triggers plan as usual.
*/ -}}
(SELECT count(set_config(name, {{if .}}'off'{{else}}NULL{{end}}, true)) >= 0
 FROM unnest('{enable_hashjoin,enable_mergejoin,enable_material,enable_seqscan}'::text[]) name)
