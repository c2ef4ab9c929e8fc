{{- /* Leaves the planner only nested loops over an index, which keep the order of their outer side. */ -}}
{{- $value := "DEFAULT"}}{{if .}}{{$value = "off"}}{{end -}}
SET LOCAL enable_hashjoin TO {{$value}};
SET LOCAL enable_mergejoin TO {{$value}};
SET LOCAL enable_material TO {{$value}};
SET LOCAL enable_seqscan TO {{$value}}
